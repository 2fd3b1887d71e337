"""Benchmarks. Each returns the rows of a table."""
