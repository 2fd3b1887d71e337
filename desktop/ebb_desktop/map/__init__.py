"""The Map: facts by area of life, and all messages as a network."""
