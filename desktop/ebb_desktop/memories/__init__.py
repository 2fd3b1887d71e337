"""The table of all memories."""
