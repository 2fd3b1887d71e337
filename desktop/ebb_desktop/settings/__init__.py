"""The settings of the store and of the window."""
