"""What an embedder does, and the one for models that run in sentence-transformers."""

import math
import threading
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Protocol

import numpy as np

from ebb.storage.index.catalog import Floats
from ebb.text.reader.findings import Findings, Passage

# Sentences in pairs that say the same thing. Neighbouring pairs have nothing in common.
YARDSTICK = (
    "The train leaves at nine.",
    "My train departs at 9 o'clock.",
    "She is baking an apple pie.",
    "She is making a pie with apples.",
    "Our printer is out of ink.",
    "The office printer needs a new cartridge.",
    "He plays the violin beautifully.",
    "He is a fine violinist.",
)
_BATCH = 16
_PADDING_STEP = 8


class Embedder(Protocol):
    def pieces(self, text: str) -> list[str]:
        """The text in parts that each fit the model, with nothing left out."""

    def encode(self, texts: Sequence[str]) -> Floats:
        """A unit vector for each text."""


class Reader(Embedder, Protocol):
    def read(self, passages: Sequence[Passage]) -> list[Findings]:
        """What each passage tells."""


class WindowedEmbedder(ABC):
    """Cuts texts to fit a model that takes only so many tokens."""

    def __init__(self, tokens: int) -> None:
        # Some room is left for special tokens, and for a piece that tokenises longer on its own.
        self._room = min(tokens, 512) - 8

    def pieces(self, text: str) -> list[str]:
        return [text[start:end] for start, end in self.windows(text)]

    def windows(self, text: str) -> list[tuple[int, int]]:
        """Where each of a text's pieces starts and ends."""
        if len(text.encode()) <= self._room or len(offsets := self._offsets(text)) <= self._room:
            return [(0, len(text))]
        # Pieces overlap, so that a sentence on a cut is whole in one of them.
        step = self._room * 3 // 4
        windows = [
            offsets[start : start + self._room]
            for start in range(0, len(offsets) - self._room + step, step)
        ]
        return [(window[0][0], window[-1][1]) for window in windows]

    @abstractmethod
    def _offsets(self, text: str) -> Sequence[Sequence[int]]:
        """Where each of a text's tokens starts and ends."""


class SentenceEmbedder(WindowedEmbedder):
    """Takes seconds to construct. Use from one thread at a time."""

    def __init__(self, folder: Path, *, device: str | None = None) -> None:
        import_libraries()
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        logging.set_verbosity_error()
        self.model = SentenceTransformer(str(folder), local_files_only=True, device=device)
        window = self.model.max_seq_length or 256
        self._padding_step = math.gcd(window, _PADDING_STEP)
        super().__init__(window)

    def _offsets(self, text: str) -> Sequence[Sequence[int]]:
        encoded = self.model.tokenizer(
            text, add_special_tokens=False, truncation=False, return_offsets_mapping=True
        )
        return list(encoded["offset_mapping"])

    def encode(self, texts: Sequence[str]) -> Floats:
        tokens = self.model.tokenizer(list(texts), truncation=True)["input_ids"]
        groups = list(_by_padded_length(map(len, tokens)).values())
        vectors = np.concatenate([self._run([texts[place] for place in group]) for group in groups])
        return vectors[np.argsort(np.concatenate(groups))]

    def _run(self, texts: list[str]) -> Floats:
        vectors = self.model.encode(
            texts,
            batch_size=_BATCH,
            normalize_embeddings=True,
            show_progress_bar=False,
            processing_kwargs={"text": {"pad_to_multiple_of": self._padding_step}},
        )
        return np.asarray(vectors, np.float32)


def _by_padded_length(lengths: Iterable[int]) -> dict[int, list[int]]:
    """Places, grouped. A text is padded by its own length alone, so no batch alters its result."""
    groups: defaultdict[int, list[int]] = defaultdict(list)
    for place, length in enumerate(lengths):
        groups[math.ceil(length / _PADDING_STEP) * _PADDING_STEP].append(place)
    return groups


_MODULES = ("scipy.spatial", "sklearn.cluster", "sklearn.decomposition", "sklearn.manifold")
_importing = threading.Lock()


def import_libraries() -> None:
    """Two threads that import these at once can be handed half-initialised modules."""
    with _importing:
        for name in _MODULES:
            import_module(name)
