"""Which gists and summaries rest on some memories, without making any of them."""

from collections.abc import Collection

import numpy as np

from ebb.insight import extracts, gists
from ebb.messages import Message, say
from ebb.network.cache import load_layout
from ebb.recall.view import View
from ebb.store import records
from ebb.store.caches import Caches
from ebb.store.database import IN_LIST, listed
from ebb.types.trials import Derived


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
