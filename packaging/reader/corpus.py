"""Turn labelled chats into the tensors that training takes, cut up just as an import cuts them."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from ebb.bench.real_prompts import LABELLED_HEAD, LABELLED_TAIL, Labelled
from ebb.storage.models.reading_embedder import ReadingEmbedder
from ebb.text.reader import labels
from ebb.text.reader.findings import Passage, in_context, windowed
from ebb.text.statements import statements

IGNORED = -100
_VOICES = {voice[0]: code for code, voice in enumerate(labels.VOICES)}
_AT_A_TIME = 512


class Part(NamedTuple):
    """A passage that fits the model, and where it starts in its message."""

    passage: Passage
    message: Labelled
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.passage.text)

    @property
    def tells(self) -> bool:
        return any(start < self.end and self.start < end for start, end, _ in self.message.facts)

    @property
    def was_labelled(self) -> bool:
        unseen = LABELLED_HEAD, len(self.message.text) - LABELLED_TAIL
        return self.tells or unseen[0] >= unseen[1] or not unseen[0] < self.end <= unseen[1]


class Example(NamedTuple):
    states: torch.Tensor
    context: torch.Tensor
    tokens: torch.Tensor
    """A column for each of `TOKEN_HEADS`."""
    whole: torch.Tensor


def parts_of(embedder: ReadingEmbedder, chat: Sequence[Labelled]) -> Iterator[Part]:
    cut = [statements(message.text) for message in chat]
    passages = iter(in_context(cut))
    for message, texts in zip(chat, cut, strict=True):
        at = 0
        for text in texts:
            at = max(message.text.find(text, at), 0)
            windows = embedder.windows(text)
            for passage, (start, _) in zip(windowed(next(passages), windows), windows, strict=True):
                yield Part(passage, message, at + start)


def among_others(parts: Sequence[Part], others: Sequence[Part], dice: random.Random) -> list[Part]:
    """Put half of the messages that open a chat into the middle of an everyday one.

    Notes and many examples stand alone, and the reader would learn that facts come first.
    """
    moved = []
    for part in parts:
        if not part.passage.chat_opening and dice.random() < 0.5:
            other = dice.choice(others).passage
            earlier = {"chat_opening": other.chat_opening or other.text, "last_message": other.text}
            part = part._replace(passage=part.passage._replace(**earlier))
        moved.append(part)
    return moved


def examples(embedder: ReadingEmbedder, parts: Sequence[Part]) -> Iterator[Example]:
    for first in range(0, len(parts), _AT_A_TIME):
        some = parts[first : first + _AT_A_TIME]
        inputs = embedder.inputs([part.passage for part in some])
        for part, (encoded, context) in zip(some, inputs, strict=True):
            tokens = _token_labels(part.message, encoded.offsets + part.start)
            states, around, wanted = map(torch.from_numpy, (encoded.states, context, tokens))
            yield Example(states, around, wanted, _whole_labels(part))


def _token_labels(message: Labelled, offsets: NDArray[np.int64]) -> NDArray[np.int64]:
    column = {name: np.full(len(offsets), IGNORED) for name in labels.TOKEN_HEADS}
    for name in ("span", "voice", "person"):
        column[name][1:-1] = 0

    def within(start: int, end: int) -> NDArray[np.intp]:
        return np.flatnonzero((offsets[1:-1, 0] < end) & (offsets[1:-1, 1] > start)) + 1

    for start, end, voice in message.voices:
        column["voice"][within(start, end)] = _VOICES[voice]
    for start, end in message.people:
        column["person"][within(start, end)] = 1
    for start, end, label in message.facts:
        facet, *flags = label.split()
        tokens = within(start, end)
        column["span"][tokens] = labels.INSIDE
        column["span"][tokens[:1]] = labels.BEGINS
        column["voice"][tokens] = 0
        column["facet"][tokens] = labels.FACETS.index(facet)
        changes = [code for code, change in enumerate(labels.CHANGES) if change in flags]
        column["change"][tokens] = max(changes, default=0)
        column["other"][tokens] = "@" in flags
    return np.stack(list(column.values()), axis=1)


def _whole_labels(part: Part) -> torch.Tensor:
    """A topic is marked on a whole message, so it says nothing sure of one part of several."""
    passage = part.passage
    present = IGNORED if passage.before or passage.message_ending else 1
    topics = [present if topic in part.message.private else 0 for topic in labels.TOPICS]
    return torch.tensor([*topics, part.tells], dtype=torch.float)
