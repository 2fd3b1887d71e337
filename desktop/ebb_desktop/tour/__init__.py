"""A guided tour of the demo."""
