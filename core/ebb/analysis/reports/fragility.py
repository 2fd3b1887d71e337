"""Each topic's weakest link, when it gives way, and why it is weak."""

import numpy as np

from ebb.memory.decay import curves
from ebb.messages import Message, say
from ebb.recall.view import View
from ebb.storage.index import catalog
from ebb.storage.index.catalog import DAY, STANDING, Floats, Ids, Mask, Rows
from ebb.storage.models.loading import Scale
from ebb.text.checks import moment
from ebb.text.words import terms
from ebb.types.insight import Cause, Fragility
from ebb.types.network import Network

_HORIZON = 36_525 * DAY
_LAST_DATE = 253_370_764_800.0  # The year 9999.
_NEIGHBOURS = 20
_WORDS_COMPARED = 500
_SIMILAR = 0.6
_ECHO = 0.8
_STRONGER_BY = 0.1


def links(view: View) -> Mask:
    """For each id, whether the memory is a statement that a known answer could rest on."""
    return view.catalog.active & catalog.firm(view.catalog.rows)


def fragility(view: View, network: Network, scale: Scale | None) -> list[Fragility]:
    """Weakest first. A pinned memory holds whatever its strength, so it is never the weak link."""
    stated, found = links(view), []
    for topic in network.topics:
        everything = network.ids[network.topic_numbers == topic.number]
        members = everything[stated[everything]]
        rows = view.catalog.rows[members]
        rows = rows[rows["pinned"] == 0]
        if not len(rows):
            continue
        strengths = curves.strength(rows, view.settings, view.now, view.db)
        weakest, stability = int(rows["id"][strengths.argmin()]), float(strengths.min())
        collapsing = stability < view.settings.critical_strength
        crossing = _crossing(view, view.catalog.rows[[weakest]] if collapsing else rows, collapsing)
        cause, explanation = _cause(view, weakest, *_neighbours(view, weakest, everything, scale))
        found.append(
            Fragility(
                topic=topic.number,
                label=topic.label,
                stability=stability,
                weakest_id=weakest,
                crosses_at=None if crossing is None else moment(crossing),
                cause=cause,
                explanation=explanation,
                collapsing=collapsing,
                memory_ids=members.tolist(),
            )
        )
    return sorted(found, key=lambda each: (each.stability, each.topic))


def _last_use(rows: Rows) -> float:
    return float(np.fmax(rows["last_used"], catalog.when(rows)).min())


def _crossing(view: View, rows: Rows, already: bool) -> float | None:
    """When the first of some memories falls below the critical strength, if left unused."""

    def below(at: float) -> bool:
        return bool(
            curves.strength(rows, view.settings, at, view.db).min()
            < view.settings.critical_strength
        )

    if already:
        early, late = min(_last_use(rows), view.now), view.now
    else:
        early, late = view.now, min(view.now + _HORIZON, _LAST_DATE)
    if not below(late):
        return None
    while late - early > 60:
        middle = (early + late) / 2
        early, late = (early, middle) if below(middle) else (middle, late)
    return late


def _neighbours(view: View, own: int, topic: Ids, scale: Scale | None) -> tuple[Ids, Floats]:
    """Active memories near one, with their cosines: by meaning or, lacking vectors, by words."""
    others = view.catalog.active.copy()
    others[own] = False
    if scale and view.fully_indexed:
        query = view.snapshot.vectors.of(np.array([own]))[0]
        ids = view.nearest(query, others, _NEIGHBOURS)
        return ids, scale(view.similarity(ids, query))
    ids = topic[others[topic]][-_WORDS_COMPARED:]
    words, *theirs = (set(terms(record.text)) for record in view.records([own, *ids.tolist()]))
    cosines = [len(words & held) / max(len(words) * len(held), 1) ** 0.5 for held in theirs]
    return ids, np.array(cosines, np.float32)


def _cause(view: View, own: int, ids: Ids, cosines: Floats) -> tuple[Cause, Message]:
    """The kind of rival that is more numerous, or disuse if there is none."""
    rows, active = view.catalog.rows, view.catalog.active
    older = int((view.catalog.in_state("superseded") & (rows["superseded_by"] == own)).sum())
    disputed = int((active & (rows["outdated_by"] == own)).sum() + active[rows["outdated_by"][own]])
    repeated = rows["standing"][ids] == STANDING["assistant"]
    echoes = int((repeated & (cosines >= _ECHO)).sum())
    strengths = curves.strength(rows[np.append(ids, own)], view.settings, view.now, view.db)
    stronger = strengths[:-1] >= strengths[-1] + _STRONGER_BY
    rivals = int((links(view)[ids] & stronger & (cosines >= _SIMILAR)).sum())
    if older + disputed + echoes >= max(rivals, 1):
        return "interference", say(
            "Its weakest memory has other versions beside it. "
            "Older values: {older}, possibly outdated pairs: {disputed}, echoes: {echoes}.",
            older=older,
            disputed=disputed,
            echoes=echoes,
        )
    if rivals:
        return "competition", say(
            "Its weakest memory competes with similar, stronger ones ({count}).", count=rivals
        )
    since = moment(_last_use(rows[[own]])).date()
    return "disuse", say("Its weakest memory has not come up since {date}.", date=since)
