"""What can be read off a store: the map, reports and experiments."""
