"""The Ebb window. Nothing in this package is public API."""
