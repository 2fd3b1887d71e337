"""Choosing a language model, and following its replies."""
