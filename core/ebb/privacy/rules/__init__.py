"""Rules about what may be saved."""
