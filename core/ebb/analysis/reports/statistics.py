"""Histograms with differential privacy, and the ledger that limits how many are released."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, get_args

from ebb.errors import InputError
from ebb.memory import settings
from ebb.memory.decay.curves import strength
from ebb.messages import say
from ebb.privacy.grades import grade_of
from ebb.storage import records
from ebb.storage.database import Database
from ebb.storage.index.catalog import DAY, rows_of
from ebb.storage.records import Record
from ebb.text.labels import label
from ebb.types.memories import Grade, Standing, State
from ebb.types.privacy import Ledger, Statistics

TOTAL_EPSILON = 3.0
LEAST_EPSILON = 0.01

# Each band, with the value at which it begins.
_AGES: dict[str, int] = {
    say("under a week"): 0,
    say("1 week to 1 month"): 7,
    say("1 to 6 months"): 30,
    say("6 to 12 months"): 182,
    say("1 to 2 years"): 365,
    say("over 2 years"): 730,
}
_STRENGTHS = {"0-20%": 0.0, "20-40%": 0.2, "40-60%": 0.4, "60-80%": 0.6, "80-100%": 0.8}
_USES: dict[str, int] = {"0": 0, "1": 1, "2-4": 2, "5-9": 5, say("10 or more"): 10}

CATEGORIES: dict[str, tuple[str, ...]] = {
    "state": get_args(State),
    "grade": get_args(Grade),
    "standing": get_args(Standing),
    "age": (*_AGES, "undated"),
    "strength": tuple(_STRENGTHS),
    "uses": tuple(_USES),
}
"""The same for every store: a category taken from the data would itself give something away."""

_CELLS = [f"{name}:{category}" for name, found in CATEGORIES.items() for category in found]


def ledger(db: Database) -> Ledger:
    charges = db.column("SELECT epsilon FROM releases")
    return Ledger(total=TOTAL_EPSILON, spent=float(_sum(charges)), releases=len(charges))


def release(db: Database, epsilon: float) -> Statistics:
    """Count, add noise and charge the ledger in one write, which leaves nothing to undo."""
    epsilon = _checked(epsilon)
    with db.read():
        _refuse_overdraft(db, epsilon)
    # Loading OpenDP takes a while, so it is done before other writers are made to wait.
    noisy_counts = mechanism(epsilon)
    with db.write(None) as writer:
        _refuse_overdraft(db, epsilon)
        counts = dict(zip(_CELLS, noisy_counts(_cells(db, writer.now)), strict=True))
        writer.insert("releases", {"at": writer.now, "epsilon": epsilon})
    return Statistics(
        epsilon=epsilon,
        histograms={
            name: {label(category): max(0, counts[f"{name}:{category}"]) for category in categories}
            for name, categories in CATEGORIES.items()
        },
        note=say(
            "Random noise was added to these counts (differential privacy, epsilon {epsilon:g} "
            "per memory). This protects these aggregates only, not the store, its exports or its "
            "answers. It hides one memory's part in the counts; what many memories have in common "
            "can still show.",
            epsilon=epsilon,
        ),
    )


def mechanism(epsilon: float) -> Any:
    """The OpenDP measurement with the least noise for which its privacy map allows `epsilon`.

    A memory falls into one cell of each histogram, so the histograms share epsilon equally.
    """
    from opendp import domains, measurements, metrics, mod, transformations

    mod.enable_features("contrib")
    counts = transformations.make_count_by_categories(
        domains.vector_domain(domains.atom_domain(T=str)),
        metrics.symmetric_distance(),
        categories=_CELLS,
        null_category=False,
    )
    return mod.binary_search_chain(
        lambda scale: counts >> measurements.then_laplace(scale),
        d_in=len(CATEGORIES),
        d_out=epsilon,
        T=float,
    )


def age_of(record: Record, now: float) -> str:
    return "undated" if record.at is None else _band(_AGES, (now - record.at) / DAY)


def _cells(db: Database, now: float) -> list[str]:
    found = records.select(db, "1")
    strengths = strength(rows_of(found), settings.load(db), now, db).tolist()
    return [
        cell
        for record, value in zip(found, strengths, strict=True)
        for cell in (
            f"state:{record.state}",
            f"grade:{grade_of(record)}",
            f"standing:{record.standing}",
            f"age:{age_of(record, now)}",
            f"strength:{_band(_STRENGTHS, value)}",
            f"uses:{_band(_USES, record.uses)}",
        )
    ]


def _band(bands: dict[str, Any], value: float) -> str:
    return list(bands)[max(0, bisect_right(list(bands.values()), value) - 1)]


def _checked(epsilon: float) -> float:
    number = isinstance(epsilon, int | float) and not isinstance(epsilon, bool)
    if number and LEAST_EPSILON <= epsilon <= TOTAL_EPSILON:
        return float(epsilon)
    limits = {"low": LEAST_EPSILON, "high": TOTAL_EPSILON}
    raise InputError(say("{name} must be a number from {low} to {high}.", name="epsilon", **limits))


def _refuse_overdraft(db: Database, epsilon: float) -> None:
    left = _sum([TOTAL_EPSILON]) - _sum(db.column("SELECT epsilon FROM releases"))
    if left < _sum([LEAST_EPSILON]):
        raise InputError(
            say(
                "This store's privacy budget of {total:g} is spent. More statistics would let the "
                "noise be averaged away, so share those that you already have.",
                total=TOTAL_EPSILON,
            )
        )
    if left < _sum([epsilon]):
        raise InputError(
            say(
                "Only {left:g} of this store's privacy budget is left. Choose an epsilon no "
                "larger than that.",
                left=float(left),
            )
        )


def _sum(charges: Sequence[float]) -> Fraction:
    """As decimals, so that thirty charges of 0.1 come to exactly 3."""
    return sum((Fraction(repr(charge)) for charge in charges), Fraction())
