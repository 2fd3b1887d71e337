"""SQLite and its caches: the schema, the one write transaction, the index and the models."""
