"""Taking memories out of a store and bringing them back: exports and backups."""
