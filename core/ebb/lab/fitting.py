"""Fit curves to observed retention, by least squares, or to reviews, by maximum likelihood."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from ebb.errors import InputError
from ebb.lab.estimating import Estimate, by_least_squares, by_likelihood
from ebb.lab.tables import Retention, read_table
from ebb.memory.decay import registry
from ebb.memory.decay.models import Curve, Parameter
from ebb.memory.decay.past import FORGOT, Numbers, Past
from ebb.messages import say
from ebb.text.checks import checked_number, checked_path
from ebb.types.store import Progress

_CEILING = {"ceiling": Parameter(0.9, 0.01, 1.0)}
_HELD_OUT = 0.2
_SURE = 1e-4
"""No prediction counts as surer than this, so that one surprise cannot cost everything."""
_LEAST_CARDS = 5
_MOST_CELLS = 20_000_000


@dataclass(frozen=True, kw_only=True, eq=False)
class Fit:
    """A curve, with the parameters that fit some observations best."""

    curve: str
    parameters: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    """At 95%. That of a parameter which the data cannot pin down spans its limits."""
    observations: int
    aic: float
    """Lower is better, among fits to the same data."""
    scores: dict[str, float]
    """For retention `rmse` and `r2`; for reviews, held out, `log_loss` and `constant_log_loss`."""
    points: list[tuple[float, float]] = field(repr=False)
    """The observed retention by age. A review log has none."""
    _estimate: Estimate = field(repr=False)

    def predict(self, ages: ArrayLike) -> Numbers:
        """The retention so many days after learning, with no use since."""
        return _retention(registry.required(self.curve), ages)(self._estimate.values)

    def band(self, ages: ArrayLike) -> tuple[Numbers, Numbers]:
        """The lower and upper 95% limits of `predict`."""
        return self._estimate.band(_retention(registry.required(self.curve), ages))


def fit(
    ages: ArrayLike, retained: ArrayLike, curve: str = "power", *, ceiling: bool = False
) -> Fit:
    """Fit a curve to the shares retained at some ages, in days.

    With `ceiling`, retention starts from a fitted level below 1, as savings do.
    """
    chosen = registry.required(curve)
    x, y = _column("ages", ages, np.inf), _column("retained", retained, 1)
    if len(x) != len(y):
        raise InputError(say("Give as many values of retained as of ages."))
    parameters = {**chosen.parameters, **(_CEILING if ceiling else {})}
    found = by_least_squares(parameters, _retention(chosen, x), y)
    squares, count = max(float(found.residuals @ found.residuals), 1e-30), len(found.free) + 1
    spread = float(((y - y.mean()) ** 2).sum())
    return Fit(
        curve=curve,
        parameters={name: found.values[name] for name in found.free},
        intervals=found.intervals(),
        observations=len(x),
        aic=float(len(x) * np.log(squares / len(x)) + 2 * count),
        scores={"rmse": (squares / len(x)) ** 0.5, "r2": 1 - squares / spread if spread else 0.0},
        points=list(zip(x.tolist(), y.tolist(), strict=True)),
        _estimate=found,
    )


def fit_reviews(
    days: Sequence[Sequence[float]],
    ratings: Sequence[Sequence[int]],
    curve: str = "fsrs",
    *,
    seed: int = 0,
) -> Fit:
    """Fit a curve to cards, each with the days of its reviews and ratings from 1 (forgot) to 4.

    Reviews that come a day or more after the last are scored. The `seed` holds out a fifth of the
    cards, on which the log loss is measured.
    """
    chosen = registry.required(curve)
    cards = checked_cards(days, ratings)
    held_out = held_out_cards(len(cards), seed)
    past, recalled, owners = scored_reviews([c for n, c in enumerate(cards) if n not in held_out])
    unseen, outcomes, _ = scored_reviews([cards[n] for n in sorted(held_out)])

    found = by_likelihood(
        chosen.parameters, lambda v: _unsure(chosen.after(past, v)), recalled, owners
    )
    return Fit(
        curve=curve,
        parameters={name: found.values[name] for name in found.free},
        intervals=found.intervals(),
        observations=len(recalled),
        aic=float(found.residuals @ found.residuals) + 2 * len(found.free),
        scores={
            "log_loss": float(log_losses(chosen.after(unseen, found.values), outcomes).mean()),
            "constant_log_loss": float(log_losses(recalled.mean(), outcomes).mean()),
        },
        points=[],
        _estimate=found,
    )


def compare(
    ages: ArrayLike,
    retained: ArrayLike,
    curves: Iterable[str] | None = None,
    *,
    ceiling: bool = False,
) -> list[Fit]:
    """Fit several curves, by default all, and list them by AIC, the best first."""
    return _ranked(lambda name: fit(ages, retained, name, ceiling=ceiling), curves, None)


def fit_file(
    path: str | os.PathLike[str],
    curves: Iterable[str] | None = None,
    *,
    ceiling: bool = False,
    seed: int = 0,
    progress: Progress | None = None,
) -> list[Fit]:
    """`compare` on a CSV file of retention, or the same for one of reviews."""
    table = read_table(checked_path(path))
    if isinstance(table, Retention):
        return _ranked(lambda name: fit(*table, name, ceiling=ceiling), curves, progress)
    return _ranked(lambda name: fit_reviews(*table, name, seed=seed), curves, progress)


Card = tuple[Numbers, Numbers]


def checked_cards(days: Sequence[Sequence[float]], ratings: Sequence[Sequence[int]]) -> list[Card]:
    if not len(days) == len(ratings) >= _LEAST_CARDS:
        raise InputError(
            say("Give days and ratings for at least {count} cards.", count=_LEAST_CARDS)
        )
    cards = []
    for number, pair in enumerate(zip(days, ratings, strict=True)):
        times, given = (
            _column(f"days[{number}]", pair[0], np.inf),
            _column(f"ratings[{number}]", pair[1], 4),
        )
        if len(times) != len(given) or (np.diff(times) < 0).any() or (given < 1).any():
            raise InputError(
                say(
                    "Card {number} needs days in order, each with a rating from 1 to 4.",
                    number=number,
                )
            )
        cards.append((times, given))
    return cards


def held_out_cards(count: int, seed: int) -> set[int]:
    order = np.random.default_rng(checked_number("seed", seed, 0, 2**63 - 1)).permutation(count)
    return set(order[: round(count * _HELD_OUT)].tolist())


def scored_reviews(cards: Sequence[Card]) -> tuple[Past, Numbers, Numbers]:
    """For each review after a day or more: what came before it, its outcome and its card."""
    found = [
        (number, place)
        for number, (days, _) in enumerate(cards)
        for place in (np.flatnonzero(np.diff(days) >= 1) + 1).tolist()
    ]
    if not found:
        raise InputError(say("Too few reviews come a day or more after the one before."))
    if len(found) * max(place for _, place in found) > _MOST_CELLS:
        raise InputError(say("That log is too long to fit. Take a sample of its cards."))
    past = Past.of(
        [(cards[n][0][p] - cards[n][0][:p]).tolist() for n, p in found],
        [cards[n][1][:p].tolist() for n, p in found],
    )
    recalled = np.array([cards[n][1][p] > FORGOT for n, p in found], float)
    return past, recalled, np.array([number for number, _ in found], float)


def log_losses(chances: ArrayLike, recalled: Numbers) -> Numbers:
    return np.asarray(-np.log(np.abs(1 - recalled - _unsure(chances))))


def _unsure(chances: ArrayLike) -> Numbers:
    return np.asarray(_SURE + (1 - 2 * _SURE) * np.asarray(chances, float))


def _ranked(
    one: Callable[[str], Fit], curves: Iterable[str] | None, progress: Progress | None
) -> list[Fit]:
    names = (
        [name for name in registry.every() if name != "none"] if curves is None else list(curves)
    )
    for name in names:
        registry.required(name)
    fits = []
    for done, name in enumerate(names):
        if progress:
            progress(done, len(names))
        fits.append(one(name))
    return sorted(fits, key=lambda each: each.aic)


def _retention(curve: Curve, ages: ArrayLike) -> Callable[[Mapping[str, float]], Numbers]:
    days = np.asarray(ages, float)
    past = Past.once(days.ravel())

    def predict(values: Mapping[str, float]) -> Numbers:
        # Not the state's age, which FSRS rounds down to whole days.
        shares = curve.retention(days.ravel(), curve.state(past, values)[1], values)
        return np.asarray(values.get("ceiling", 1) * shares, float).reshape(days.shape)

    return predict


def _column(name: str, given: ArrayLike, high: float) -> Numbers:
    try:
        values = np.asarray(given, float)
    except (TypeError, ValueError):
        values = np.zeros((0, 0))
    if values.ndim != 1 or not len(values):
        raise InputError(say("Give {name} as a list of numbers.", name=name))
    if len(bad := np.flatnonzero(~((values >= 0) & (values <= high) & np.isfinite(values)))):
        raise InputError(
            say(
                "{name} must be a number from {low} to {high}.",
                name=f"{name}[{bad[0]}]",
                low=0,
                high=high,
            )
        )
    return values
