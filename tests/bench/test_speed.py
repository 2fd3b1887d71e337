"""The speed benchmark runs, at its smallest. No time is held to a bound here."""

from ebb.bench import speed


def test_speed_reports_each_cost_and_a_tiny_store_is_scored_exhaustively():
    figures = {row["measure"]: row["100"] for row in speed.run([100], 0, None)}
    assert figures["top ten as with exhaustive scoring"] > 0.95
    assert figures["impact, median, ms"] > 0
