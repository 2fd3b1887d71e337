"""Asking a question, and seeing which memories answer it."""
