"""Curves fitted to people's forgetting: savings in relearning, and one person's Anki reviews."""

from datetime import UTC, datetime, timedelta
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from ebb import lab
from ebb.bench.changes import rows_of_set
from ebb.bench.retrieval import Rows
from ebb.lab import fitting
from ebb.memory.decay.models import BUILT_IN
from ebb.memory.decay.past import FORGOT


def savings(data: Path) -> Rows:
    rows: Rows = []
    for person in rows_of_set(data, "savings-curves"):
        days, row = np.array(person["hours"]) / 24, {"savings of": person["person"]}
        for curve, ceiling in (("power", False), ("exponential", True), ("actr", False)):
            fitted = lab.fit(days, person["savings"], curve, ceiling=ceiling)
            row[f"{curve} R²"] = fitted.scores["r2"]
            if curve == "power":
                row["exponent"] = "{:.3f} ({:.3f} to {:.3f})".format(
                    fitted.parameters["exponent"], *fitted.intervals["exponent"]
                )
        rows.append(row)
    return rows


def reviews(data: Path, seed: int) -> Rows:
    log = rows_of_set(data, "anki-reviews")
    days, ratings = [card["days"] for card in log], [card["ratings"] for card in log]
    cards = fitting.checked_cards(days, ratings)
    held_out = [cards[number] for number in sorted(fitting.held_out_cards(len(cards), seed))]
    past, recalled, _ = fitting.scored_reviews(held_out)
    losses = {}
    for name, curve in BUILT_IN.items():
        if name != "none":
            scores = lab.fit_reviews(days, ratings, name, seed=seed).scores
            unfitted = fitting.log_losses(curve.after(past, curve.defaults()), recalled).mean()
            losses[name] = float(unfitted), scores["log_loss"]
    rows: Rows = [{"model": name, "defaults": a, "fitted": b} for name, (a, b) in losses.items()]
    if find_spec("fsrs"):
        rows.append({"model": "py-fsrs", "defaults": _by_py_fsrs(held_out)})
    rows.append({"model": "constant", "fitted": scores["constant_log_loss"]})
    return [row | {"held-out reviews": len(recalled)} for row in rows]


def _by_py_fsrs(cards: list[fitting.Card]) -> float:
    import fsrs

    scheduler, start = fsrs.Scheduler(enable_fuzzing=False), datetime(2025, 1, 1, tzinfo=UTC)
    chances, outcomes = [], []
    for days, ratings in cards:
        card = fsrs.Card(card_id=1)
        for day, gap, rating in zip(days, np.diff(days, prepend=days[0]), ratings, strict=True):
            at = start + timedelta(days=day)
            if gap >= 1:
                chances.append(scheduler.get_card_retrievability(card, at))
                outcomes.append(rating > FORGOT)
            card, _ = scheduler.review_card(card, fsrs.Rating(int(rating)), at)
    return float(fitting.log_losses(chances, np.array(outcomes, float)).mean())
