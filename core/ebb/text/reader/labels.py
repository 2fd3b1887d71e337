"""The columns of the reader's outputs. Training and decoding both go by these."""

from itertools import accumulate, pairwise
from typing import get_args

from ebb.text.facets import OTHER, facets
from ebb.text.reader.findings import Change

FACETS = tuple(name for name in facets() if name != OTHER)
CHANGES: tuple[Change, ...] = get_args(Change)
VOICES = ("own", "handed", "fiction", "supposed", "code")
OUTSIDE, BEGINS, INSIDE = range(3)

_CHOICES = {
    "span": 3,
    "voice": len(VOICES),
    "person": 2,
    "facet": len(FACETS),
    "change": len(CHANGES),
    "other": 2,
}
TOKEN_HEADS = {
    name: slice(*ends)
    for name, ends in zip(_CHOICES, pairwise([0, *accumulate(_CHOICES.values())]), strict=True)
}
"""For each token, one choice under each of these."""
TOKEN_COLUMNS = sum(_CHOICES.values())

TOPICS = ("health", "money", "intimate", "legal", "religion", "politics")
WHOLE = (*TOPICS, "tells")
"""For the text as a whole, a yes or no to each of these."""
