"""A program that converts one model for ONNX Runtime, and reports in lines of JSON.

It is the only part of a running Ebb that needs torch for the default model. It finishes even if
whoever started it has left.
"""

import json
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from ebb.storage.models import bert_graph, converted, tokens
from ebb.storage.models.embedder import YARDSTICK, SentenceEmbedder
from ebb.storage.models.onnx_embedder import OnnxEmbedder
from ebb.text.reader import weights

_PROBES = (*YARDSTICK, "我下个月搬到杭州，ＯＫ？", "def f(x):\n    return x  # ¿qué? " * 40)
_TOLERANCE = 0.01
"""A vector may move by this share of the usual distance between two texts."""


def convert(model: Path, on_step: Callable[[int], None]) -> None:
    final = converted.folder_for(model)
    draft = final.with_suffix(".draft")
    final.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(final.with_suffix(".lock")):
        if converted.is_whole(model):
            return
        on_step(1)
        try:
            exact = SentenceEmbedder(model, device="cpu")
        except OSError as error:  # This one is about the model's files, not the cache.
            raise ValueError(error) from error
        try:
            on_step(2)
            if _is_plain_bert(exact.model):
                _write(exact.model, _emptied(draft))
                on_step(3)
            if not (draft.exists() and _agrees(OnnxEmbedder(draft), exact)):
                _emptied(draft)
            (draft / converted.MANIFEST).write_text(json.dumps(converted.manifest(model, draft)))
            shutil.rmtree(final, ignore_errors=True)
            draft.rename(final)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    return folder


def _is_plain_bert(model: Any) -> bool:
    """Any other difference, such as in pooling or a prompt, shows when vectors are compared."""
    encoder = getattr(model[0], "auto_model", None)
    return (
        type(encoder).__name__ == "BertModel"
        and hasattr(model.tokenizer, "backend_tokenizer")
        and all(type(module).__name__ in ("Pooling", "Normalize") for module in list(model)[1:])
    )


def _write(model: Any, folder: Path) -> None:
    config = model[0].auto_model.config
    given = {name: each.float().numpy() for name, each in model[0].auto_model.state_dict().items()}
    layers = bert_graph.embedder(
        given, config.num_hidden_layers, config.num_attention_heads, config.layer_norm_eps
    )
    (folder / converted.GRAPH).write_bytes(layers)
    if config.hidden_size == weights.WIDTH:
        (folder / converted.READER).write_bytes(bert_graph.reader(weights.WEIGHTS))

    # The table of words is most of a model. Outside the graph, only the rows in use are loaded.
    words, steps = bert_graph.rounded(given["embeddings.word_embeddings.weight"])
    places = given["embeddings.position_embeddings.weight"][: model.max_seq_length]
    places = places + given["embeddings.token_type_embeddings.weight"][0]
    np.save(folder / converted.WORDS, words)
    np.savez(folder / converted.TABLES, steps=steps, places=places)
    tokens.save(model.tokenizer.backend_tokenizer, folder)


def _agrees(quick: OnnxEmbedder, exact: SentenceEmbedder) -> bool:
    wanted, got = exact.encode(_PROBES), quick.encode(_PROBES)
    usual_distance = 1 - (wanted @ wanted.T)[np.triu_indices(len(wanted), 1)].mean()
    return bool((1 - (wanted * got).sum(1)).max() <= _TOLERANCE * usual_distance)


def main() -> None:
    # Whatever a library prints must stay out of the reports.
    reports = os.dup(1)
    os.dup2(2, 1)

    def report(**values: object) -> None:
        with suppress(OSError):
            os.write(reports, f"{json.dumps(values)}\n".encode())

    try:
        convert(Path(sys.argv[1]), lambda step: report(step=step))
    except OSError as error:
        report(unsaved=error.strerror or str(error))
        raise
    except Exception as error:
        report(failed=type(error.__cause__ or error).__name__)
        raise


if __name__ == "__main__":
    main()
