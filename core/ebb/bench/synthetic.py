"""Seeded stores of any size, of made-up but varied sentences about nobody real."""

import random
import zlib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

import numpy as np

from ebb.api.demo import story
from ebb.api.store import Store
from ebb.api.store import open as open_store
from ebb.lab.datasets import TIDY_STORY, Case, Probe
from ebb.storage.index.catalog import Floats
from ebb.storage.models import loading
from ebb.text.words import has_chinese, key_words, terms
from ebb.transfer.formats.items import Conversation
from ebb.types.memories import Turn

MODEL = "synthetic"
_END = datetime(2026, 1, 1, tzinfo=UTC)
_SYLLABLES = [
    first + second for first in "bdfgklmnprstvz" for second in ("a", "e", "i", "o", "un", "ar")
]
_TURNS = 8
_DIMENSION = 384
_FRAMES = (
    "We talked about the {} and the {} with {}, mostly because of the {}.",
    "The {} near the {} reminded {} of a {}.",
    "Last week the {} and a {} kept {} busy, then came the {}.",
    "There was a {} beside the {}, and {} wanted the {} as well.",
)


def case(size: int, questions: int, seed: int) -> Case:
    """Everyday words come from a story, at frequencies that follow Zipf's law."""
    chance = random.Random(seed)
    said = (turn.text for _, turns in story(_END, TIDY_STORY) for turn in turns)
    told = [text for text in said if not has_chinese(text)]
    words = sorted({word for text in told for word in key_words(text) if word.islower()})
    chance.shuffle(words)
    weights = list(accumulate(1 / (rank + 20) for rank in range(len(words))))
    names = ["".join(chance.choices(_SYLLABLES, k=3)).title() for _ in range(size // 5 + 1)]
    conversations: list[list[Turn]] = []
    subjects = []
    for number, at in enumerate(_times(size)):
        if number % _TURNS == 0:
            conversations.append([])
        first, second, third = chance.choices(words, cum_weights=weights, k=3)
        name = chance.choice(names)
        text = chance.choice(_FRAMES).format(first, second, name, third)
        conversations[-1].append(Turn("user", text, at, str(number)))
        subjects.append(f"What did {name} say about the {first} and the {third}?")
    asked = chance.sample(range(size), min(questions, size))
    return Case(conversations, [Probe(subjects[n], frozenset([str(n)])) for n in asked])


def register() -> None:
    """Make the stand-in available to stores under the name `MODEL`."""
    loading.shared.setdefault(MODEL, loading.Model(MODEL, WordEmbedder()))


def opened(path: Path) -> Store:
    """A store with synthetic vectors, whose clock stands at the end of every case."""
    register()
    return open_store(path, lambda: _END, model=MODEL)


def fill(store: Store, content: Case) -> None:
    numbered = enumerate(content.conversations)
    store._import(Conversation("bench", str(number), "", turns) for number, turns in numbered)


def _times(size: int) -> Iterator[datetime]:
    step = timedelta(days=730) / size
    return (_END - step * (size - number) for number in range(size))


class WordEmbedder:
    """Stands in for the model in stores too large to embed: texts that share words lie close."""

    def pieces(self, text: str) -> list[str]:
        return [text]

    def encode(self, texts: Sequence[str]) -> Floats:
        vectors = np.array(
            [np.sum([_direction(t) for t in terms(text) or [text]], 0) for text in texts]
        )
        unit: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        return unit


@lru_cache(maxsize=1 << 15)
def _direction(term: str) -> Floats:
    return np.random.default_rng(zlib.crc32(term.encode())).standard_normal(_DIMENSION, np.float32)
