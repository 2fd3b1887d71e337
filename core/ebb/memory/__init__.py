"""How memories come in and change: plans, facts, updates, the budget and decay."""
