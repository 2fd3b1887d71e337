"""Grades and erasure."""
