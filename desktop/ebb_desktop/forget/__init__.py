"""Forgetting everything about a person or an episode."""
