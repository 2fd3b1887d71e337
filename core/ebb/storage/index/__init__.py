"""What recall searches: the catalog, the full-text index, and vectors with their model."""
