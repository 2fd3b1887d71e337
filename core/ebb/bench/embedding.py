"""How fast Ebb indexes, and what that costs in recall, beside plain sentence-transformers."""

import time
from collections.abc import Sequence
from statistics import fmean

from ebb.bench.retrieval import Rows, ask
from ebb.bench.stores import filled, unindexed
from ebb.lab.datasets import Case
from ebb.storage.models import loading
from ebb.storage.models.child_process import embedder_in
from ebb.storage.models.converted import converted
from ebb.storage.models.embedder import SentenceEmbedder
from ebb.storage.models.hub import model_folder
from ebb.types.store import Settings

_QUICK, _EXACT = "quick", "exact"


def run(cases: Sequence[Case]) -> Rows:
    """Ebb's time includes writing the vectors to the store, but not reading for facts."""
    folder = model_folder(Settings().model, lambda *_: None)
    loading.shared[_QUICK] = loading.Model(_QUICK, embedder_in(folder, converted(folder), False))
    loading.shared[_EXACT] = loading.Model(_EXACT, SentenceEmbedder(folder))
    from sentence_transformers import SentenceTransformer

    plain = SentenceTransformer(str(folder), local_files_only=True)
    plain_seconds = own_seconds = 0.0
    recalls: dict[str, list[float]] = {_QUICK: [], _EXACT: []}
    # The two take turns, so that a busy machine slows both alike.
    for case in cases:
        start = time.perf_counter()
        plain.encode([turn.text for turn in case.turns], show_progress_bar=False)
        plain_seconds += time.perf_counter() - start
        with unindexed(case, _QUICK) as store:
            start = time.perf_counter()
            store.wait_until_indexed()
            own_seconds += time.perf_counter() - start
            recalls[_QUICK] += [ask(store, probe).recall for probe in case.probes]
        with filled(case, _EXACT) as store:
            recalls[_EXACT] += [ask(store, probe).recall for probe in case.probes]
    texts = sum(len(case.turns) for case in cases)
    return [
        {
            "method": method,
            "texts a second": texts / seconds,
            "times plain": plain_seconds / seconds,
            "recall@10": fmean(recalls[model]),
        }
        for method, seconds, model in (
            ("Ebb", own_seconds, _QUICK),
            ("plain sentence-transformers", plain_seconds, _EXACT),
        )
    ]
