"""A slower look at the best candidates, by a model that reads question and memory together."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ebb.recall.evidence import Evidence
from ebb.recall.view import View
from ebb.storage.index.catalog import Floats
from ebb.storage.models.embedder import import_libraries
from ebb.storage.models.loading import load_pretrained

MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
_DEPTH = 30
_WEIGHT = 0.2


def suits(text: str) -> bool:
    """The model reads English only."""
    letters = [character for character in text if character.isalpha()]
    return 10 * sum(not character.isascii() for character in letters) <= len(letters)


def shortlist(view: View, evidence: Evidence) -> dict[int, str]:
    """The passages to read again, by memory id."""
    best = evidence.ids[np.lexsort((-evidence.ids, -evidence.scores))[:_DEPTH]]
    return {
        record.id: record.text if record.speaker == "user" else f"{record.speaker}: {record.text}"
        for record in view.records(best.tolist())
        if suits(record.text)
    }


def judge(question: str, passages: Sequence[str]) -> Floats:
    """The model's log-odds for each passage. Raises `ModelError` if it cannot be had."""
    pairs = [(question, passage) for passage in passages]
    return np.asarray(_model().predict(pairs, batch_size=8, show_progress_bar=False), np.float32)


def blend(evidence: Evidence, judged: dict[int, float]) -> Evidence:
    """Move each judged candidate by how far its judgement lies from the middle one."""
    middle = float(np.median(list(judged.values())))
    moves = np.array(
        [judged.get(id_, middle) - middle for id_ in evidence.ids.tolist()], np.float32
    )
    return replace(evidence, scores=evidence.scores + _WEIGHT * moves)


@cache
def _model() -> Any:
    return load_pretrained(MODEL, _build, lambda done, total: None)


def _build(folder: Path) -> Any:
    import_libraries()
    import torch
    from sentence_transformers import CrossEncoder

    return CrossEncoder(str(folder), local_files_only=True, activation_fn=torch.nn.Identity())
