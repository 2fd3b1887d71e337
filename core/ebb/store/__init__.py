"""The SQLite file: schema, the one write transaction, undo, and the caches beside it."""
