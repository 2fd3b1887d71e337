"""Text to unit vectors, through a converted model."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ebb.storage.index.catalog import Floats
from ebb.storage.models import converted
from ebb.storage.models.embedder import WindowedEmbedder
from ebb.storage.models.runtime import Session
from ebb.storage.models.tokens import Ints, Tokeniser

_AT_A_TIME = 128


class States(NamedTuple):
    """A row for each of a text's tokens."""

    lower: Floats
    """After the last layer that the reader shares."""
    top: Floats
    offsets: Ints

    def vector(self) -> Floats:
        mean: Floats = self.top.mean(0)
        return mean / np.linalg.norm(mean)


class OnnxEmbedder(WindowedEmbedder):
    """Use from one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self._session = Session(folder / converted.GRAPH)
        self._tokenise = Tokeniser(folder)
        self._words = np.asarray(np.load(folder / converted.WORDS, mmap_mode="r"))
        with np.load(folder / converted.TABLES) as tables:
            self._steps, self._places = tables["steps"], tables["places"]
        super().__init__(len(self._places))

    def encode(self, texts: Sequence[str]) -> Floats:
        return np.stack([each.vector() for each in self.states(texts)])

    def states(self, texts: Sequence[str]) -> Iterator[States]:
        for start in range(0, len(texts), _AT_A_TIME):
            whole = self._tokenise(texts[start : start + _AT_A_TIME])
            tokens = [each.cut_to(len(self._places)) for each in whole]
            outputs = self._session.run([self._inputs(each.ids) for each in tokens])
            for (lower, top), each in zip(outputs, tokens, strict=True):
                yield States(lower, top, each.offsets)

    def _inputs(self, ids: Ints) -> dict[str, Floats]:
        words = self._words[ids] * self._steps[ids, None]
        return {"words": words, "places": self._places[: len(ids)]}

    def _offsets(self, text: str) -> Sequence[Sequence[int]]:
        return list(self._tokenise([text])[0].offsets[1:-1].tolist())
