"""What would change: the one recall on two views, compared."""
