"""Benchmarks of the window. Unlike the window itself, they reach into the engine."""
