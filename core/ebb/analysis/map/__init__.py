"""The map of a store: topics, positions and links."""
