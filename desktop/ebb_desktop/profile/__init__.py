"""What currently holds about the user and the people around them."""
