"""What a deletion takes from the relationship: profile entries, commitments and whole topics."""

from collections.abc import Sequence

import numpy as np

from ebb.insight.extracts import labels
from ebb.lifecycle import profile
from ebb.messages import say
from ebb.network.cache import load_layout
from ebb.recall.view import View
from ebb.store.caches import Caches
from ebb.store.records import Record
from ebb.text.facts import facts_in
from ebb.types.trials import Derived

_MOST_OF_A_TOPIC = 0.5


def losses(view: View, caches: Caches, going: Sequence[Record]) -> list[Derived]:
    active = [record for record in going if record.state == "active"]
    entries = [
        Derived(
            "profile",
            say("{attribute}: {value}", attribute=profile.label(fact.attribute), value=fact.value),
            (record.id,),
        )
        for record in filter(profile.is_profile, active)
        for fact in facts_in(record.text, record.speaker)
        if not fact.ended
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
