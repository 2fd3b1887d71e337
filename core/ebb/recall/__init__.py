"""The one recall. It ranks over a view and only reads."""
