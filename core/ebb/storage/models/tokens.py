"""A converted model's tokenizer.

The default model has 250,000 word pieces, which take over a second and 300 MB to load. Only those
that occur in a text can affect how it is cut, so each batch gets a tokenizer with just those.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer, models

from ebb.storage.models.converted import PIECES, TOKENIZER

Ints = NDArray[np.int64]


class Tokens(NamedTuple):
    """A whole text's, between the marks of start and end."""

    ids: Ints
    offsets: Ints

    def cut_to(self, length: int) -> "Tokens":
        if len(self.ids) <= length:
            return self
        kept = np.r_[: length - 1, -1]
        return Tokens(self.ids[kept], self.offsets[kept])


def save(tokenizer: Tokenizer, folder: Path) -> None:
    spec = json.loads(tokenizer.to_str()) | {"truncation": None, "padding": None}
    model = spec["model"]
    if model["type"] == "Unigram" and spec["normalizer"] and spec["pre_tokenizer"]:
        rows = sorted((piece, score, id_) for id_, (piece, score) in enumerate(model["vocab"]))
        width = max(len(piece) for piece, *_ in rows)
        columns = [("piece", f"U{width}"), ("score", "f8"), ("id", "i8")]
        np.save(folder / PIECES, np.array(rows, columns))
        # An unknown letter's score is reckoned from that of the rarest piece.
        rarest = min(model["vocab"], key=lambda entry: entry[1])
        model |= {"vocab": [model["vocab"][model["unk_id"]], rarest], "unk_id": 0}
    (folder / TOKENIZER).write_text(json.dumps(spec), encoding="utf-8")


class Tokeniser:
    """Use from one thread at a time."""

    def __init__(self, folder: Path) -> None:
        spec = (folder / TOKENIZER).read_text(encoding="utf-8")
        self._tokenizer = Tokenizer.from_str(spec)
        self._pieces = None
        if (folder / PIECES).exists():
            self._pieces = np.asarray(np.load(folder / PIECES, mmap_mode="r"))
            self._names = np.ascontiguousarray(self._pieces["piece"])
            self._always = [piece for piece, _ in json.loads(spec)["model"]["vocab"]]
            self._marks = [each["content"] for each in json.loads(spec)["added_tokens"]]

    def __call__(self, texts: Sequence[str]) -> list[Tokens]:
        if self._pieces is None:
            encodings = map(self._tokenizer.encode, texts)
            return [Tokens(np.array(each.ids), np.array(each.offsets)) for each in encodings]
        rows = self._pieces[self._rows_for(texts)]
        names = rows["piece"].tolist()
        ids = dict(zip(names, rows["id"].tolist(), strict=True))
        unknown = self._always[0]
        vocabulary = list(zip(names, rows["score"].tolist(), strict=True))
        self._tokenizer.model = models.Unigram(vocabulary, names.index(unknown), False)
        found = []
        for encoding in map(self._tokenizer.encode, texts):
            # A mark comes with the spaces that it swallowed.
            own = [
                ids.get(piece, ids.get(piece.strip(), ids[unknown])) for piece in encoding.tokens
            ]
            found.append(Tokens(np.array(own), np.array(encoding.offsets)))
        return found

    def _rows_for(self, texts: Sequence[str]) -> Ints:
        """The rows of every piece that occurs in the texts. A match grows a letter at a time."""
        normalise = self._tokenizer.normalizer.normalize_str
        split = self._tokenizer.pre_tokenizer.pre_tokenize_str
        words = {word for text in texts for word, _ in split(normalise(self._unmarked(text)))}
        width = self._names.itemsize // 4
        joined = "\0".join([*words, *self._always, *self._marks]) + "\0" * width
        letters = np.frombuffer(joined.encode("utf-32-le"), np.uint32)
        starts = np.arange(len(letters) - width)
        grown = np.zeros((len(starts), width), np.uint32)
        rows = []
        for length in range(width):
            if not len(starts):
                break
            grown[:, length] = letters[starts + length]
            near = np.searchsorted(self._names, grown.view(self._names.dtype)[:, 0])
            near = near.clip(max=len(self._names) - 1)
            spelt = self._names[near].view(np.uint32).reshape(-1, width)
            rows.append(near[(spelt == grown).all(1)])
            growing = (spelt == grown)[:, : length + 1].all(1) & (grown[:, length] != 0)
            starts, grown = starts[growing], grown[growing]
        return np.unique(np.concatenate(rows))

    def _unmarked(self, text: str) -> str:
        """The tokenizer starts a new word after a mark such as <s>."""
        for mark in self._marks:
            text = text.replace(mark, " ")
        return text
