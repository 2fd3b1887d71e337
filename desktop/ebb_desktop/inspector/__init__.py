"""The panel that shows the selection, one section to a file."""
