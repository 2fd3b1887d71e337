"""Find memories that say the same thing in other words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from ebb.storage import records
from ebb.storage.database import Database
from ebb.storage.index.catalog import Floats
from ebb.storage.records import Record
from ebb.text.claims import relation
from ebb.text.words import fold

_RECENT = 2000
"""Only so many of the latest memories are compared, which bounds the cost in a large store."""
_SAME_MEANING = 0.9
_SAME_WORDS = 0.75
_NEAREST = 5
_DECISIVE = re.compile(r"\d+|\b(?:not|no|never)\b|n't|[不没]")


def candidates(db: Database) -> list[Record]:
    """The statements to compare, oldest first."""
    found = records.select(
        db,
        "state = 'active' AND kind = 'statement' AND standing != 'assistant' AND length > 1 "
        "ORDER BY id DESC LIMIT ?",
        _RECENT,
    )
    return sorted(found, key=lambda record: record.place)


def pairs(found: Sequence[Record], vectors: Floats) -> Iterator[tuple[Record, Record]]:
    """Older and newer memories that seem to say the same, latest first."""
    words = [{term for term in r.terms.split() if term[0] != "#"} for r in found]
    holders: defaultdict[str, list[int]] = defaultdict(list)
    neighbours = []
    for row, record in enumerate(found):
        rarest = sorted(words[row], key=lambda term: (len(holders[term]), term))
        # Whatever shares most of the words holds one of the rarest among those seen so far.
        telling = [*[term for term in rarest if holders[term]][:2], *record.fact_keys]
        neighbours.append({other for term in telling for other in holders[term][-_NEAREST:]})
        for term in chain(words[row], record.fact_keys):
            holders[term].append(row)
    close = vectors @ vectors.T >= _SAME_MEANING
    for row in reversed(range(len(found))):
        by_meaning = np.flatnonzero(close[row, :row])[-_NEAREST:].tolist()
        for other in sorted(neighbours[row].union(by_meaning), reverse=True):
            shared = len(words[row] & words[other]) / len(words[row] | words[other])
            if _say_the_same(
                found[other], found[row], other in by_meaning or shared >= _SAME_WORDS
            ):
                yield found[other], found[row]


def _say_the_same(old: Record, new: Record, alike: bool) -> bool:
    if (old.speaker, old.standing) != (new.speaker, new.standing) or old.outdated_by == new.id:
        return False
    if old.project != new.project:
        return False
    if old.fact_keys and new.fact_keys:
        # A fact repeated inside a longer story is not a duplicate of that story.
        brief = max(old.length, new.length) <= 2 * min(old.length, new.length)
        return (alike or brief) and relation(old.text, new.text, new.speaker) == "repeats"
    return alike and _decisive(old) == _decisive(new)


def _decisive(record: Record) -> list[str]:
    """Numbers and negations, which change a meaning while hardly changing the text."""
    found = _DECISIVE.findall(fold(record.text))
    return sorted(word if word.isdigit() else "not" for word in found)
