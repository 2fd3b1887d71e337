"""Choosing the few sentences that best stand for many memories."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from math import sqrt

from ebb.analysis.map.labels import name_topics
from ebb.storage.corrections import findings_in
from ebb.storage.records import Record
from ebb.text.sentences import passages, sentences
from ebb.text.stance import is_question
from ebb.text.words import length_in_words, terms
from ebb.types.network import Network

SPEAKING = "state IN ('active', 'dormant')"
"""SQL for the memories that may contribute to anything derived."""

_LONGEST = 160
_MOST_READ = 300
_FEWEST_TERMS = 3


def topics_of(network: Network) -> dict[int, int]:
    """The topic of each memory."""
    return dict(zip(network.ids.tolist(), network.topic_numbers.tolist(), strict=True))


def by_topic(found: Iterable[Record], topics: Mapping[int, int]) -> dict[int, list[Record]]:
    """Memories grouped by topic, the largest group first. One with no topic yet is left out."""
    groups: dict[int, list[Record]] = {}
    for record in found:
        if record.id in topics:
            groups.setdefault(topics[record.id], []).append(record)
    return dict(sorted(groups.items(), key=lambda item: (-len(item[1]), item[0])))


def labels(groups: Mapping[int, Sequence[Record]]) -> dict[int, str]:
    """A label for each group, from the words of its own memories alone."""
    return name_topics({n: list(map(own_words, sample(group))) for n, group in groups.items()})


def sample(found: Sequence[Record]) -> Sequence[Record]:
    """Few enough to read quickly, from every period."""
    return found[:: 1 + len(found) // _MOST_READ]


def claims(found: Iterable[Record]) -> list[str]:
    """The speakers' own sentences in some memories, less the questions."""
    return [each for r in found for each in sentences(own_words(r)) if not is_question(each)]


def own_words(record: Record) -> str:
    """A memory's text without what was pasted, played or supposed."""
    edges = [0, *chain(*findings_in(record.findings).borrowed), len(record.text)]
    parts = (record.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return "\n".join(part for part in parts if len(edges) == 2 or terms(part))


def central(texts: Sequence[str], count: int) -> list[str]:
    """The texts that cover most of the words that recur among them, in their own order."""
    words = {text: set(terms(text)) for text in map(shortened, texts)}
    worth = Counter(word for held in words.values() for word in held)
    left = [text for text, held in words.items() if len(held) >= _FEWEST_TERMS] or list(words)

    def coverage(text: str) -> float:
        # A Chinese word makes several terms, so the sum is scaled to words.
        held = sorted(words[text])
        length = length_in_words(held)
        return (
            sum(sqrt(worth[word]) for word in held) * length / (len(held) or 1) / sqrt(length + 4)
        )

    chosen: set[str] = set()
    while left and len(chosen) < count:
        best = max(left, key=coverage)
        chosen.add(best)
        left.remove(best)
        for word in words[best]:
            worth[word] = 0  # So that the next choice says something else.
    return [text for text in words if text in chosen]


def shortened(text: str) -> str:
    """A text on one line, cut between sentences or words if it is long."""
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST else f"{passages(line, _LONGEST)[0]} …"
