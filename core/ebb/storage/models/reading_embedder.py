"""The default embedder with the reader on top. Importing this module imports torch.

One pass through the embedder gives a text's vector and the states that the reader starts from.
"""

from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from ebb.storage.index.catalog import Floats
from ebb.storage.models.embedder import BATCH, SentenceEmbedder, by_padded_length
from ebb.storage.models.int8 import quantise
from ebb.text.reader import network
from ebb.text.reader.decoding import Decoding, Scores
from ebb.text.reader.findings import LONGEST_FACT, Findings, Passage, windowed
from ebb.text.reader.labels import TOKEN_HEADS
from ebb.text.reader.weights import WEIGHTS

_REMEMBERED_TOKENS = 30_000
"""About 45 MB: enough for a batch to be read and then embedded."""


class Encoded(NamedTuple):
    vector: Floats
    states: torch.Tensor
    """For each token, the last shared layer's state and then the top layer's."""
    offsets: NDArray[np.int64]
    summary: torch.Tensor


class ReadingEmbedder(SentenceEmbedder):
    def __init__(
        self, folder: Path, weights: Path = WEIGHTS, remembered: int = _REMEMBERED_TOKENS
    ) -> None:
        super().__init__(folder, device="cpu")
        # Some models lose much in int8, and only this one's loss has been measured.
        quantise(self._model)
        self._weights = weights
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

    def inputs(self, parts: Sequence[Passage]) -> list[tuple[Encoded, torch.Tensor]]:
        """For passages that each fit the model: the text's states, and its context."""
        encoded = self.encoded({text: None for part in parts for text in part if text})
        nothing = torch.zeros(network.SUMMARY_WIDTH, dtype=torch.half)
        return [
            (
                encoded[part.text],
                torch.stack([encoded[text].summary if text else nothing for text in part]),
            )
            for part in parts
        ]

    def encoded(self, texts: Iterable[str]) -> dict[str, Encoded]:
        wanted = list(dict.fromkeys(texts))
        for text, result in self._pass([text for text in wanted if text not in self._recent]):
            self._recent[text] = result
            self._room_left -= len(result.states)
        found = {text: self._recent[text] for text in wanted}
        for text in wanted:
            self._recent.move_to_end(text)
        while self._room_left < 0:
            self._room_left += len(self._recent.popitem(last=False)[1].states)
        return found

    @cached_property
    def _network(self) -> network.Network:
        loaded = network.load(self._weights)
        quantise(loaded.blocks)
        return loaded

    def _pass(self, texts: list[str]) -> Iterator[tuple[str, Encoded]]:
        if not texts:
            return
        tokenizer, model = self._model.tokenizer, self._model[0].auto_model
        tokens = tokenizer(texts, truncation=True, return_offsets_mapping=True)
        ids = tokens["input_ids"]
        for length, places in _batches(map(len, ids)):
            given = {"input_ids": [ids[place] for place in places]}
            batch = tokenizer.pad(given, "max_length", length, return_tensors="pt")
            with torch.no_grad():
                layers = model(**batch, output_hidden_states=True).hidden_states
            for row, place in enumerate(places):
                top = layers[-1][row, : len(ids[place])]
                lower = layers[network.SHARED_LAYERS][row, : len(top)]
                yield (
                    texts[place],
                    Encoded(
                        torch.nn.functional.normalize(top.mean(0), dim=0).numpy(),
                        torch.cat([lower, top], 1).half(),
                        np.array(tokens["offset_mapping"][place], np.int64),
                        network.summary(lower, top).half(),
                    ),
                )

    def _score(self, parts: Sequence[Passage]) -> list[Scores]:
        inputs = self.inputs(parts)
        scores: dict[int, Scores] = {}
        for length, places in _batches(len(encoded.states) for encoded, _ in inputs):
            states, present = network.padded([inputs[place][0].states for place in places], length)
            context = torch.stack([inputs[place][1] for place in places]).float()
            with torch.no_grad():
                tokens, whole = self._network(states, present, context)
            tokens = torch.cat([tokens[..., head].softmax(-1) for head in TOKEN_HEADS.values()], -1)
            for row, place in enumerate(places):
                offsets = inputs[place][0].offsets[1:-1]  # Less the marks of start and end.
                chances = tokens[row, 1 : len(offsets) + 1].numpy()
                scores[place] = Scores(offsets, chances, whole[row].sigmoid().numpy())
        return [scores[place] for place in range(len(parts))]


def _batches(lengths: Iterable[int]) -> Iterator[tuple[int, list[int]]]:
    for length, places in by_padded_length(lengths).items():
        for start in range(0, len(places), BATCH):
            yield length, places[start : start + BATCH]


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
