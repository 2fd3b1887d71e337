"""The learned judge of two facts about one person: the same, replaced, or both true."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ebb.text.facets import facets
from ebb.text.reader import heads
from ebb.text.reader.heads import Vector
from ebb.text.reader.labels import CHANGES, FACETS
from ebb.text.reader.values import value_of


class Said(NamedTuple):
    """A fact as the reader found it."""

    text: str
    facet: str
    change: str
    sense: str


class Verdict(NamedTuple):
    """Chances that sum to 1."""

    same: float
    announced: float
    """The newer says that the older no longer holds."""
    implied: float
    """The newer only shows it."""
    both: float


@lru_cache(maxsize=1 << 16)
def judge(older: Said, newer: Said) -> Verdict:
    return Verdict(*heads.softmax(heads.run("judge", features(older, newer))).tolist())


def features(older: Said, newer: Said) -> Vector:
    old, new = heads.vector_of(older.sense), heads.vector_of(newer.sense)
    was, now = value_of(older.text), value_of(newer.text)
    shared = len(was.terms & now.terms)
    signs = [
        2 * float(old @ new),
        shared > 0,
        shared / (len(was.terms) or 1),
        shared / (len(now.terms) or 1),
        was.negative,
        now.negative,
        was.negative != now.negative and shared > 0,
        older.facet == newer.facet,
    ]
    return np.concatenate(
        [
            np.array(signs, np.float32),
            heads.one_hot(older.change, CHANGES),
            heads.one_hot(newer.change, CHANGES),
            heads.one_hot(facets()[older.facet].values, ("one", "few", "many")),
            heads.one_hot(older.facet, FACETS),
            new - old,
            new,
        ]
    )
