"""What a deletion takes along: commitments, whole topics, gists and summaries."""

from collections.abc import Collection, Sequence

import numpy as np

from ebb.analysis.map.cache import load_layout
from ebb.analysis.reports import extracts, gists
from ebb.analysis.reports.extracts import labels
from ebb.memory import attribute_names
from ebb.messages import Message, say
from ebb.recall.profile import claims
from ebb.recall.view import View
from ebb.storage import records
from ebb.storage.caches import Caches
from ebb.storage.database import IN_LIST, listed
from ebb.storage.records import Record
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
            say("{attribute}: {value}", attribute=attribute_names.label(attribute), value=value),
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


def resting_on(view: View, caches: Caches, ids: Collection[int]) -> list[Derived]:
    """Gists follow the saved map, so a store that was never mapped has none to report."""
    return [*_gists(view, caches, ids), *_summaries(view, ids)]


def _gists(view: View, caches: Caches, ids: Collection[int]) -> list[Derived]:
    faded = gists.faded(view)
    layout = load_layout(caches) if np.isin(list(ids), faded).any() else None
    if layout is None:
        return []
    sources = np.isin(layout.ids, faded)
    chosen = sources & np.isin(layout.ids, list(ids))
    found = []
    for topic in np.unique(layout.topics[chosen]):
        here = layout.topics == topic
        size, own = int((sources & here).sum()), tuple(layout.ids[chosen & here].tolist())
        if size - len(own) >= gists.FEWEST_SOURCES:
            description = say("The gist of {count} faded memories is rebuilt.", count=size)
        elif size >= gists.FEWEST_SOURCES:
            description = say("The gist of {count} faded memories goes too.", count=size)
        else:
            continue
        found.append(Derived("gist", description, own))
    return found


def _summaries(view: View, ids: Collection[int]) -> list[Derived]:
    condition = (
        f"id {IN_LIST} AND {extracts.SPEAKING} AND speaker != 'assistant' AND EXISTS "
        "(SELECT 1 FROM turns WHERE conversation_id = memories.conversation_id "
        "AND speaker = 'assistant') ORDER BY id"
    )
    by_origin: dict[str, list[int]] = {}
    for record in records.select(view.db, condition, listed(ids)):
        by_origin.setdefault(record.origin, []).append(record.id)
    return [Derived("summary", _rebuilt(origin), tuple(own)) for origin, own in by_origin.items()]


def _rebuilt(origin: str) -> Message:
    if origin:
        return say("The summary of your conversations with {name} is rebuilt.", name=origin)
    return say("The summary of your conversations is rebuilt.")
