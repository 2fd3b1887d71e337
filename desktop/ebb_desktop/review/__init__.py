"""What Ebb is unsure of, for the user to settle."""
