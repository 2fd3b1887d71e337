"""The command palette: every menu action, found by typing."""
