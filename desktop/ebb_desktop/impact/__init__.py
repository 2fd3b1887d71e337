"""What a deletion would change, shown before it is made."""
