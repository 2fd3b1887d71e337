"""The parts that show facts and correct them, wherever they appear."""
