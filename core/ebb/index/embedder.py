"""Text to unit vectors, through sentence-transformers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np

from ebb.index.catalog import Floats
from ebb.index.libraries import import_libraries


class Embedder(Protocol):
    def pieces(self, text: str) -> list[str]:
        """The text in parts that each fit the model, with nothing left out."""

    def encode(self, texts: Sequence[str]) -> Floats:
        """A unit vector for each text."""


class SentenceEmbedder:
    """Takes seconds to construct. Use from one thread at a time."""

    def __init__(self, folder: Path) -> None:
        import_libraries()
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        logging.set_verbosity_error()
        self._model = SentenceTransformer(str(folder), local_files_only=True)
        # Some room is left for special tokens, and for a piece that tokenises longer on its own.
        self._room = min(self._model.max_seq_length or 256, 512) - 8

    def pieces(self, text: str) -> list[str]:
        if len(text.encode()) <= self._room:
            return [text]
        encoded = self._model.tokenizer(
            text, add_special_tokens=False, truncation=False, return_offsets_mapping=True
        )
        offsets = encoded["offset_mapping"]
        if len(offsets) <= self._room:
            return [text]
        # Pieces overlap, so that a sentence on a cut is whole in one of them.
        step = self._room * 3 // 4
        windows = [
            offsets[start : start + self._room]
            for start in range(0, len(offsets) - self._room + step, step)
        ]
        return [text[window[0][0] : window[-1][1]] for window in windows]

    def encode(self, texts: Sequence[str]) -> Floats:
        vectors = self._model.encode(
            list(texts), normalize_embeddings=True, show_progress_bar=False
        )
        return np.asarray(vectors, np.float32)
