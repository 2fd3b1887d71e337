"""What a deletion takes from the relationship: profile entries, commitments and whole topics."""

from collections.abc import Sequence

import numpy as np

from ebb.insight.extracts import labels
from ebb.lifecycle import profile
from ebb.messages import say
from ebb.network.cache import load_layout
from ebb.recall.profile import claims
from ebb.recall.view import View
from ebb.store.caches import Caches
from ebb.store.records import Record
from ebb.types.facts import Fact
from ebb.types.trials import Derived

_MOST_OF_A_TOPIC = 0.5


def losses(
    view: View, caches: Caches, going: Sequence[Record], facts_lost: Sequence[Fact]
) -> list[Derived]:
    active = [record for record in going if record.state == "active"]
    entries = [
        Derived(
            "profile",
            say("{attribute}: {value}", attribute=profile.label(attribute), value=value),
            fact.memory_ids,
        )
        for fact in facts_lost
        if fact.id in view.ledger.by_id
        for _, attribute, value in claims(view.ledger.by_id[fact.id].shown, fact.text)
    ]
    promises = [
        Derived("commitment", r.text, (r.id,)) for r in active if r.standing == "commitment"
    ]
    return [*_topics(view, caches, active), *promises, *entries]


def _topics(view: View, caches: Caches, going: Sequence[Record]) -> list[Derived]:
    """The topics of the saved map that would lose most of their memories."""
    layout = load_layout(caches) if len(going) > 1 else None
    if layout is None:
        return []
    known = layout.ids < len(view.visible)
    ids, topics = layout.ids[known], layout.topics[known]
    sizes = np.bincount(topics, view.visible[ids])
    topic_of = dict(zip(ids.tolist(), topics.tolist(), strict=True))
    groups: dict[int, list[Record]] = {}
    for record in going:
        if record.id in topic_of:
            groups.setdefault(topic_of[record.id], []).append(record)
    lost = {t: group for t, group in groups.items() if len(group) > _MOST_OF_A_TOPIC * sizes[t]}
    return [
        Derived(
            "topic",
            say(
                "{topic}: {lost} of {size} memories",
                topic=label,
                lost=len(lost[t]),
                size=int(sizes[t]),
            ),
            tuple(record.id for record in lost[t]),
        )
        for t, label in labels(lost).items()
    ]
