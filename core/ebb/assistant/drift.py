"""How far answers with memory lie from answers without it, and which memories moved them."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from ebb.messages import Message, say
from ebb.storage.index.catalog import Catalog, Floats
from ebb.storage.models.loading import Model
from ebb.text.words import terms
from ebb.types.answers import Answer
from ebb.types.memories import Memory

Outcome = tuple[Answer, str, str]
"""A recall, and the response without it and with it."""

_MOST_RESPONSIBLE = 10


def stages(catalog: Catalog, now: float, points: int) -> list[tuple[float, int]]:
    """Times that split the store's growth evenly, each with the memories said by then."""
    said = catalog.rows["at"][catalog.active | catalog.in_state("superseded")]
    dated = np.sort(said[said <= now])
    undated = int(np.isnan(said).sum())
    places = np.linspace(0, len(dated) - 1, points if len(dated) else 0).round().astype(int)
    sizes = {float(dated[n]): int(np.searchsorted(dated, dated[n], "right")) for n in places}
    earlier = [(time, undated + size) for time, size in sizes.items() if size < len(dated)]
    return [*earlier, (now, undated + len(dated))]


def measure(
    model: Model | None, outcomes: Sequence[Outcome]
) -> tuple[float, list[tuple[Memory, float]]]:
    """The mean distance, and the memories with the largest shares of it."""
    texts = [text for _, *responses in outcomes for text in responses]
    texts += [hit.memory.text for answer, _, _ in outcomes for hit in answer.hits]
    vectors = _directions(model, texts)
    total = sum(_distance(vectors, bare, informed) for _, bare, informed in outcomes)
    return total / len(outcomes), _responsible(vectors, outcomes)


def describe(language_model: str | None, count: int, by_meaning: bool) -> Message:
    if not count:
        return say("There are no questions to measure drift on. Ask some first.")
    how = say("by meaning") if by_meaning else say("by words only")
    if language_model:
        return say(
            "Replies of {name} with and without memory, compared {how}. Questions: {count}.",
            name=language_model,
            how=how,
            count=count,
        )
    return say(
        "No language model is set, so each question is compared {how} with and without its "
        "packed context. Questions: {count}.",
        how=how,
        count=count,
    )


def _directions(model: Model | None, texts: Sequence[str]) -> dict[str, Floats]:
    """A unit vector for each text: its meaning, or without a model its word counts."""
    texts = list(dict.fromkeys(texts))
    if model:
        vectors = [pieces.sum(axis=0) for pieces in model.embed(texts)]
    else:
        counts = [Counter(terms(text) or [text]) for text in texts]
        words = list(set().union(*counts))
        vectors = [np.array([count[word] for word in words], np.float32) for count in counts]
    return {t: v / max(float(np.linalg.norm(v)), 1e-9) for t, v in zip(texts, vectors, strict=True)}


def _distance(vectors: Mapping[str, Floats], one: str, other: str) -> float:
    return 0.0 if one == other else max(0.0, 1 - float(vectors[one] @ vectors[other]))


def _responsible(
    vectors: Mapping[str, Floats], outcomes: Sequence[Outcome]
) -> list[tuple[Memory, float]]:
    """A hit's share grows with its relevance and with how far the response moved towards it."""
    shares: dict[int, float] = {}
    memories = {hit.memory.id: hit.memory for answer, _, _ in outcomes for hit in answer.hits}
    for answer, bare, informed in outcomes:
        shift = vectors[informed] - vectors[bare]
        relevance = np.array([hit.relevance for hit in answer.hits])
        pull = np.array([vectors[hit.memory.text] @ shift for hit in answer.hits]).clip(min=0)
        weights = relevance * pull if pull.any() else relevance
        moved = _distance(vectors, bare, informed) / len(outcomes)
        for hit, weight in zip(answer.hits, weights, strict=True):
            if moved and weight:
                share = moved * float(weight / weights.sum())
                shares[hit.memory.id] = shares.get(hit.memory.id, 0.0) + share
    leading = sorted(shares, key=lambda id_: (-shares[id_], -id_))[:_MOST_RESPONSIBLE]
    return [(memories[id_], shares[id_]) for id_ in leading]
