"""How memories come in and change state."""
