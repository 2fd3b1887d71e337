"""How memories fade: the curves, and the scorer that evaluates them."""
