"""Rules for what stays when memories exceed a budget."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from ebb.errors import InputError
from ebb.memory.decay.past import Numbers
from ebb.messages import say
from ebb.text.checks import checked_text

GROUP = "ebb.policies"
NO_BUDGET, EBBS = "none", "ebb"


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Held:
    """The memories in use, for a policy to score: one value for each, the oldest first."""

    texts: list[str]
    age: Numbers
    """Days since it was said."""
    idle: Numbers
    """Days since it was said or last used."""
    uses: Numbers
    tokens: Numbers
    strength: Numbers
    alignment: Numbers
    """Its highest cosine with one of the last twenty questions, or 0."""
    chance: "np.random.Generator"


Policy = Callable[[Held], ArrayLike]

_BUILT_IN: dict[str, Policy] = {
    "fifo": lambda held: -held.age,
    "lru": lambda held: -held.idle,
    "random": lambda held: held.chance.random(len(held.age)),
    "longest": lambda held: held.tokens,
    # The logarithm of MemoryBank's retention, which itself would round to 0.
    "ebbinghaus": lambda held: -held.idle / (1 + held.uses),
    "three-term": lambda held: held.strength + held.uses / (1 + held.uses) + held.alignment,
}
_own: dict[str, Policy] = {}


def register_policy(name: str, score: Policy) -> None:
    """Add a policy for studies. It scores the memories that are `Held`, and the lowest leave."""
    if (name := checked_text(name, 60)) in (NO_BUDGET, EBBS, *_BUILT_IN) or not callable(score):
        raise InputError(say("A policy needs a function, and a name that is not built in."))
    _own[name] = score


def names() -> list[str]:
    return [NO_BUDGET, *_BUILT_IN, EBBS, *_installed() | _own]


def function_of(name: str) -> Policy | None:
    return (_BUILT_IN | _installed() | _own).get(name)


def leaving(name: str, held: Held, costs: Numbers, limit: float) -> list[int]:
    """The places of those that must go, for the rest to fit. Among equals the oldest goes first."""
    score = function_of(name)
    assert score
    try:
        scores = np.asarray(score(held), float).reshape(len(costs))
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError(
            say(
                "The policy {name} failed ({cause}). It must give a number for each memory.",
                name=name,
                cause=cause,
            )
        ) from error
    order = np.argsort(scores, kind="stable")
    return list(order[: np.searchsorted(costs[order].cumsum(), costs.sum() - limit) + 1].tolist())


@cache
def _installed() -> dict[str, Policy]:
    from importlib.metadata import entry_points

    found = {}
    for point in entry_points(group=GROUP):
        try:
            found[point.name] = point.load()
        except Exception as error:  # A broken package must cost no other policy.
            warnings.warn(f"The policy {point.name} could not be loaded: {error!r}", stacklevel=1)
    return {
        name: score for name, score in found.items() if name not in (NO_BUDGET, EBBS, *_BUILT_IN)
    }
