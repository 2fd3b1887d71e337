"""Train the networks that tell what a question asks for, and which facts a task needs."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from ebb.storage.models.embedder import Embedder
from ebb.text.reader.aims import COLUMNS, KIND_COLUMNS, LIKENESS_WEIGHT
from ebb.text.reader.heads import one_hot
from ebb.text.reader.labels import FACETS
from heads import Head, classifier, fit

Rows = Sequence[Sequence[str]]

_SHARED_WIDTH = 64
_SAME_KIND_AND_FACET = 0.15
"""How much of a match a fact counts as, if another of its facet is needed by the same kind."""


def train(
    embedder: Embedder, questions: Rows, needs: Rows, no_need: Sequence[str], steps: int
) -> dict[str, Head]:
    def vectors(texts: Sequence[str]) -> Tensor:
        return torch.from_numpy(embedder.encode(texts))

    pairs = [
        (facet, fact, *map(str.strip, request.split(":", 1)))
        for facet, fact, *requests in needs
        for request in requests
    ]
    facets, facts, kinds, requests = zip(*pairs, strict=True)
    direct = [*no_need, *(question for wanted, _, question in questions if wanted != "none")]
    classes = [*map(KIND_COLUMNS.index, kinds), *[0] * len(direct)]
    asked = [*questions, *(("none", "user", request) for request in requests[::3])]
    kind = Head(384, 256, len(KIND_COLUMNS))
    return {
        "aims": _aims(vectors([question for _, _, question in asked]), asked, steps),
        "kinds": classifier(kind, vectors([*requests, *direct]), classes, steps),
        "usual": _usual(vectors(requests), facets, steps),
        **_matched(vectors(requests), vectors(facts), facets, kinds, steps),
    }


def _aims(vectors: Tensor, questions: Rows, steps: int) -> Head:
    wanted = torch.tensor(
        [[name in (*asked.split(), whom) for name in COLUMNS] for asked, whom, _ in questions],
        dtype=torch.float,
    )
    head = Head(384, 384, len(COLUMNS))

    def loss(rows: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(head(vectors[rows]), wanted[rows])

    fit([head], len(vectors), loss, steps)
    return head


def _usual(requests: Tensor, facets: Sequence[str], steps: int) -> Head:
    """For each facet, the log of how much likelier this request needs it than any request does."""
    wanted = torch.stack([torch.from_numpy(one_hot(facet, FACETS)) for facet in facets])
    prior = wanted.mean(0).clamp(min=1e-3).logit()
    head = Head(384, 128, len(FACETS), noise=0.07)

    def loss(rows: Tensor) -> Tensor:
        odds = head(requests[rows]) + prior
        return functional.binary_cross_entropy_with_logits(odds, wanted[rows])

    fit([head], len(requests), loss, steps // 2)
    return head


def _matched(
    requests: Tensor, facts: Tensor, facets: Sequence[str], kinds: Sequence[str], steps: int
) -> dict[str, Head]:
    """A score is the log of how much likelier a pair is than a request with any fact."""
    by_facet = torch.stack([torch.from_numpy(one_hot(facet, FACETS)) for facet in facets])
    by_kind = torch.stack([torch.from_numpy(one_hot(kind, KIND_COLUMNS)) for kind in kinds])
    need, offer = (Head(384 + extra, 256, _SHARED_WIDTH, noise=0.055) for extra in (0, len(FACETS)))
    described = torch.cat([facts, by_facet], 1)

    def loss(rows: Tensor) -> Tensor:
        scores = need(requests[rows]) @ offer(described[rows]).T
        scores += LIKENESS_WEIGHT * requests[rows] @ facts[rows].T
        alike = (by_kind[rows] @ by_kind[rows].T) * (by_facet[rows] @ by_facet[rows].T)
        wanted = torch.maximum(torch.eye(len(rows)), _SAME_KIND_AND_FACET * alike)
        odds = scores - torch.tensor(float(len(rows))).log()
        summed = functional.binary_cross_entropy_with_logits(odds, wanted, reduction="sum")
        return summed / len(rows)

    fit([need, offer], len(requests), loss, steps // 2)
    return {"need": need, "offer": offer}
