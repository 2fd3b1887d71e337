"""Trying changes without saving them."""
