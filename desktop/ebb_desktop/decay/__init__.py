"""The Decay view: how memories fade and cool, what a budget keeps, and experiments."""
