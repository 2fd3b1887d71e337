"""Erasing for good, and verifying it."""
