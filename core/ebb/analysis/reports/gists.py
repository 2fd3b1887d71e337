"""A few sentences for the faded part of each topic."""

from collections.abc import Mapping

from ebb.analysis.reports import extracts
from ebb.memory.decay import curves
from ebb.recall.view import View
from ebb.storage.index import catalog
from ebb.storage.index.catalog import Ids
from ebb.storage.records import Record
from ebb.text.marks import Mark
from ebb.types.insight import Gist

FEWEST_SOURCES = 3
_FADED = 0.5
_SENTENCES = 3


def faded(view: View) -> Ids:
    """The statements that have lost half their strength, or that the budget has put aside."""
    ids = view.catalog.ids()
    rows = view.catalog.rows[ids]
    limit = max(_FADED, view.settings.critical_strength)
    weak = view.catalog.active[ids] & (
        curves.strength(rows, view.settings, view.now, view.db) < limit
    )
    stated = catalog.firm(rows)
    stated &= (rows["marks"] & int(Mark.BORROWED)) == 0
    dormant = rows["state"] == catalog.STATE["dormant"]
    found: Ids = ids[(weak | dormant) & stated & (rows["pinned"] == 0)]
    return found


def gists(sources: list[Record], topics: Mapping[int, int]) -> list[Gist]:
    """One gist for each topic that has enough faded sources, the largest first."""
    groups = extracts.by_topic(sorted(sources, key=lambda record: record.place), topics)
    groups = {topic: group for topic, group in groups.items() if len(group) >= FEWEST_SOURCES}
    labels = extracts.labels(groups)
    return [
        Gist(label=labels[topic], text=_text(group), memory_ids=[record.id for record in group])
        for topic, group in groups.items()
    ]


def _text(group: list[Record]) -> str:
    chosen = extracts.central(extracts.claims(extracts.sample(group)), _SENTENCES)
    return " ".join(text if not text[-1].isalnum() else f"{text}." for text in chosen)
