"""The default embedder with the reader on top.

One pass through the embedder gives a text's vector and the states that the reader starts from.
"""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ebb.storage.index.catalog import Floats
from ebb.storage.models.converted import READER
from ebb.storage.models.onnx_embedder import OnnxEmbedder, States
from ebb.storage.models.reader_network import ReaderNetwork
from ebb.text.reader.decoding import Decoding, Scores
from ebb.text.reader.findings import LONGEST_FACT, Findings, Passage, windowed
from ebb.text.reader.weights import WEIGHTS, WIDTH

Halves = NDArray[np.float16]

_OPENING_TOKENS = 8
_REMEMBERED_TOKENS = 30_000
"""About 45 MB: enough for a batch to be read and then embedded."""


class Encoded(NamedTuple):
    vector: Floats
    states: Halves
    """For each token, the last shared layer's state and then the top layer's."""
    offsets: NDArray[np.int64]
    summary: Halves
    """The text as context: its meaning, and its first words, where an instruction would be."""

    @classmethod
    def of(cls, text: States) -> "Encoded":
        summary = np.concatenate([text.top.mean(0), text.lower[:_OPENING_TOKENS].mean(0)])
        states = np.hstack([text.lower, text.top], dtype=np.float16)
        return cls(text.vector(), states, text.offsets, summary.astype(np.float16))


class ReadingEmbedder(OnnxEmbedder):
    def __init__(self, folder: Path, remembered: int = _REMEMBERED_TOKENS) -> None:
        super().__init__(folder)
        self._folder = folder
        self._recent: OrderedDict[str, Encoded] = OrderedDict()
        self._room_left = remembered

    def encode(self, texts: Sequence[str]) -> Floats:
        encoded = self.encoded(texts)
        return np.stack([encoded[text].vector for text in texts])

    def read(self, passages: Sequence[Passage]) -> list[Findings]:
        texts = [passage.text for passage in passages]
        decodings = list(map(Decoding, texts, self.scores(passages)))
        short = [text for text in texts if len(text) <= LONGEST_FACT]
        encoded = self.encoded(
            [*short, *(words for each in decodings for words in each.wordings())]
        )
        return [each.findings(lambda words: encoded[words].vector) for each in decodings]

    def scores(self, passages: Sequence[Passage]) -> list[Scores]:
        windows = [self.windows(passage.text) for passage in passages]
        parts = [part for pair in zip(passages, windows, strict=True) for part in windowed(*pair)]
        scored = iter(self._score(parts))
        return [_joined([(start, next(scored)) for start, _ in each]) for each in windows]

    def inputs(self, parts: Sequence[Passage]) -> list[tuple[Encoded, Halves]]:
        """For passages that each fit the model: the text's states, and its context."""
        encoded = self.encoded({text: None for part in parts for text in part if text})
        nothing = np.zeros(2 * WIDTH, np.float16)
        return [
            (
                encoded[part.text],
                np.stack([encoded[text].summary if text else nothing for text in part]),
            )
            for part in parts
        ]

    def encoded(self, texts: Iterable[str]) -> dict[str, Encoded]:
        wanted = list(dict.fromkeys(texts))
        new = [text for text in wanted if text not in self._recent]
        for text, states in zip(new, self.states(new), strict=True):
            self._recent[text] = Encoded.of(states)
            self._room_left -= len(states.top)
        found = {text: self._recent[text] for text in wanted}
        for text in wanted:
            self._recent.move_to_end(text)
        while self._room_left < 0:
            self._room_left += len(self._recent.popitem(last=False)[1].states)
        return found

    @cached_property
    def network(self) -> ReaderNetwork:
        """Loaded when first needed, since a recall does without it."""
        return ReaderNetwork(WEIGHTS, self._folder / READER)

    def _score(self, parts: Sequence[Passage]) -> list[Scores]:
        inputs = self.inputs(parts)
        chances = self.network(
            [(text.states.astype(np.float32), around.astype(np.float32)) for text, around in inputs]
        )
        # Less the marks of start and end.
        return [
            Scores(text.offsets[1:-1], tokens[1:-1], whole)
            for (text, _), (tokens, whole) in zip(inputs, chances, strict=True)
        ]


def _joined(windows: list[tuple[int, Scores]]) -> Scores:
    """Where two windows overlap, each speaks for the half that is nearer its middle."""
    if len(windows) == 1:
        return windows[0][1]
    offsets = [scores.offsets + start for start, scores in windows]
    starts = [start for start, _ in windows[1:]]
    cuts = [
        (each.max(initial=0) + start) // 2 for each, start in zip(offsets, starts, strict=False)
    ]
    kept = [
        (each[:, 0] >= low) & (each[:, 0] < high)
        for each, low, high in zip(offsets, [0, *cuts], [*cuts, np.inf], strict=True)
    ]
    return Scores(
        np.concatenate(offsets)[np.concatenate(kept)],
        np.concatenate([scores.tokens for _, scores in windows])[np.concatenate(kept)],
        np.max([scores.whole for _, scores in windows], axis=0),
    )
