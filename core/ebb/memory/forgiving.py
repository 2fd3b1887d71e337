"""Forgive an episode, and keep the person and the plain facts about them."""

from collections.abc import Collection

from ebb.memory import changes, correcting, updates
from ebb.memory.facts import Ledger
from ebb.memory.judging import Entry
from ebb.memory.plan import Plan
from ebb.text.emotion import charge_of
from ebb.text.facets import facets

_CALM = 0.2
_OF_THE_EPISODE = ("history", "trait", "ailment", "plan", "travel", "money", "legal", "intimate")
_WHOLE = 0.7
"""A memory of which a fact makes up this share says nothing else."""


def forgive_episode(plan: Plan, ledger: Ledger, ids: Collection[int]) -> None:
    """A plain fact that only the episode told is written down again by itself."""
    going = set(ids)
    plain = [e for e in ledger.entries if _is_plain(e) and not going.isdisjoint(e.fact.memory_ids)]
    for mention in (mention for entry in plain for mention in entry.mentions):
        (record,) = plan.get([mention.memory_id])
        if record.id in going and len(mention.text) >= _WHOLE * len(record.text):
            going.remove(record.id)
    changes.forgive(plan, sorted(going))
    for entry in plain:
        if going.issuperset(entry.fact.memory_ids):
            said, text = entry.shown, entry.fact.text
            note = updates.add(plan, text, speaker="user", at=said.when if said.dated else None)
            note = plan.change(note, sensitive=note.sensitive or entry.fact.sensitive)
            correcting.note(plan, note, said.span._replace(start=0, end=len(text)), "found")


def _is_plain(entry: Entry) -> bool:
    fact = entry.fact
    about_people = fact.subject != "user" or facets()[fact.facet].area == "people"
    lasting = fact.state != "past" and fact.facet not in _OF_THE_EPISODE
    return about_people and lasting and charge_of(fact.text) < _CALM
