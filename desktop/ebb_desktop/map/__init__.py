"""The Map: memories as a network."""
