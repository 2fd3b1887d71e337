"""Vectors made from words alone, for when no model has read the memories."""

from collections.abc import Sequence
from hashlib import blake2b

import numpy as np

from ebb.network.neighbours import Floats, unit

_DIMENSIONS = 384
_SLOTS = 8  # Each term is hashed to several dimensions, so that one collision means little.


def word_vectors(terms: Sequence[str]) -> Floats:
    """A hashed TF-IDF vector for each string of space-separated search terms."""
    numbers: dict[str, int] = {}
    # Terms that start with "#" are keys for finding updates, and say nothing of a subject.
    lists = [
        [numbers.setdefault(term, len(numbers)) for term in line.split() if term[0] != "#"]
        for line in terms
    ]
    rows = np.repeat(np.arange(len(lists)), [len(each) for each in lists])
    used = np.array([number for each in lists for number in each], np.int64)
    counts = np.bincount(used)
    # A term that occurs once can link nothing.
    weights = (np.log(1 + len(terms) / counts) * (counts > 1)).astype(np.float32)
    hashes = b"".join(blake2b(term.encode(), digest_size=2 * _SLOTS).digest() for term in numbers)
    vectors = np.zeros((len(terms), _DIMENSIONS), np.float32)
    for slot in np.frombuffer(hashes, "<i2").reshape(-1, _SLOTS).T:
        np.add.at(vectors, (rows, slot[used] % _DIMENSIONS), np.copysign(weights, slot)[used])
    return unit(vectors)
