"""A chat with the store, which shows the memories behind every reply."""
