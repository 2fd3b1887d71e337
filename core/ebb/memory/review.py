"""What only the user can settle: pairs of memories, requests to forget, and distilled facts."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ebb.errors import NotFoundError
from ebb.memory import changes, correcting, paraphrase, updates
from ebb.memory.facts import Ledger
from ebb.memory.judging import Entry
from ebb.memory.plan import Plan
from ebb.memory.reading import UNDER_A_RULE
from ebb.messages import say
from ebb.storage import records
from ebb.storage.records import Record
from ebb.text.checks import checked_choice
from ebb.text.facets import facets
from ebb.text.reader.values import brief
from ebb.types.facts import Fact

_MOST_OF_A_KIND = 200
_FACT = "fact-"
_ITEM_ID = re.compile(r"(update|duplicate)-([0-9]{1,18})-([0-9]{1,18})")
_PROPOSAL_ID = re.compile(r"distilled-([0-9]{1,18})")

QUESTIONS = {
    "update": say("Does the newer memory replace the older one?"),
    "duplicate": say("Do these two say the same thing?"),
}
CHOICES: dict[str, dict[str, str]] = {
    "update": {
        "replace": say("Keep the newer"),
        "keep-both": say("Both are true"),
        "keep-older": say("Keep the older"),
    },
    "duplicate": {"merge": say("Merge"), "keep-both": say("Keep both")},
    "forget": {"erase": say("Erase"), "keep": say("Keep")},
    "distilled": {"confirm": say("Confirm"), "discard": say("Discard")},
}


class Pair(NamedTuple):
    kind: str
    older: Record
    newer: Record

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.older.id}-{self.newer.id}"


class Item(NamedTuple):
    id: str
    kind: str
    question: str
    records: list[Record]


class Proposal(NamedTuple):
    fact: Record
    sources: list[Record]

    @property
    def id(self) -> str:
        return f"distilled-{self.fact.id}"


def waiting(plan: Plan, ledger: Ledger, alike: Iterable[tuple[Record, Record]]) -> list[Item]:
    """Everything to review, given the pairs of memories that are alike."""
    items = requested(plan)
    pairs = doubted(plan)
    asked = {(pair.older.id, pair.newer.id) for pair in pairs}
    for id_, (old, new) in _doubtful_facts(ledger).items():
        sources = old.mentions[-1].memory_id, new.mentions[0].memory_id
        if sources not in asked:
            items.append(Item(id_, "update", _which(old.fact, new.fact), plan.get(sources)))
    for pair in pairs + repeated(plan, alike):
        items.append(Item(pair.id, pair.kind, QUESTIONS[pair.kind], [pair.older, pair.newer]))
    for proposal in proposed(plan):
        question = say("Is this true? “{fact}”", fact=proposal.fact.text)
        items.append(Item(proposal.id, "distilled", question, [*proposal.sources, proposal.fact]))
    return [item for item in items if not any(r.id in plan.erased for r in item.records)]


def _doubtful_facts(ledger: Ledger) -> dict[str, tuple[Entry, Entry]]:
    """Each with the fact that casts the doubt, by the id of its item."""
    doubtful = [entry for entry in ledger.entries if entry.fact.state == "doubtful"]
    return {
        f"{_FACT}{entry.fact.id}": (entry, ledger.by_id[entry.fact.replaced_by])
        for entry in doubtful[-_MOST_OF_A_KIND:]
        if entry.fact.replaced_by in ledger.by_id
    }


def _which(old: Fact, new: Fact) -> str:
    if (
        facets()[old.facet].values == "one"
        and (before := brief(old.text))
        and (after := brief(new.text))
    ):
        return say("{old} or {new}?", old=before, new=after)
    return say("“{old}” or “{new}”?", old=old.text, new=new.text)


def propose(plan: Plan, text: str, sources: list[Record]) -> Record | None:
    """Add a distilled fact, dormant until it is confirmed. None if the store has it already."""
    if plan.with_text(text) or plan.with_text(paraphrase.affirmed(text, addressed=True)):
        return None
    last = max(sources, key=lambda source: source.place)
    fact = plan.add(text, speaker="assistant", at=last.at, conversation_id=last.conversation_id)
    plan.decide(fact, say("distilled"), say("A language model drew this from a conversation."))
    sensitive = any(record.sensitive for record in (fact, *sources))
    return plan.change(fact, dormant_at=plan.now, sensitive=sensitive)


def proposed(plan: Plan, only: int | None = None) -> list[Proposal]:
    """The distilled facts that wait, latest first, less those with a source that is held back."""
    facts = records.select(
        plan.db,
        "id IN (SELECT from_id FROM links WHERE kind = 'derived') AND id = coalesce(?, id) "
        "AND standing = 'assistant' AND +state IN ('active', 'dormant') AND NOT EXISTS "
        "(SELECT 1 FROM links JOIN main.memories AS source ON source.id = to_id WHERE from_id = "
        "memories.id AND links.kind = 'derived' AND source.state IN ('forgiven', 'pending')) "
        "ORDER BY id DESC LIMIT ?",
        only,
        _MOST_OF_A_KIND,
    )
    sources = "id IN (SELECT to_id FROM links WHERE kind = 'derived' AND from_id = ?) ORDER BY id"
    return [Proposal(fact, records.select(plan.db, sources, fact.id)) for fact in facts]


def requested(plan: Plan) -> list[Item]:
    """Every open request to forget: assistants' and then the privacy rules', latest first."""
    rows = plan.db.execute(
        "SELECT memory_id, client, max(asked.id) FROM forget_requests AS asked JOIN memories "
        "ON memories.id = memory_id AND state = 'forgiven' AND forgiven_at = asked.at "
        "GROUP BY memory_id ORDER BY 3 DESC"
    ).fetchall()
    found = plan.get([row[0] for row in rows])
    asked = [
        (say("{client} asked to forget this. Erase it?", client=row[1]), record)
        for row, record in zip(rows, found, strict=True)
    ]
    caught = "state = 'forgiven' AND forgiven_reason = ? ORDER BY id DESC"
    asked += [
        (say("This seems to fall under a rule of yours, and is out of use. Erase it?"), record)
        for record in records.select(plan.db, caught, str(UNDER_A_RULE))
    ]
    return [Item(f"forget-{record.id}", "forget", question, [record]) for question, record in asked]


def doubted(plan: Plan) -> list[Pair]:
    """Possibly outdated memories, each with the one that casts the doubt."""
    older = records.select(
        plan.db,
        "outdated_by NOT NULL AND +state = 'active' AND EXISTS (SELECT 1 FROM memories AS newer "
        "WHERE newer.id = memories.outdated_by AND newer.state IN ('active', 'superseded')) "
        "ORDER BY outdated_by DESC, id DESC LIMIT ?",
        _MOST_OF_A_KIND,
    )
    newer = plan.get([record.outdated_by or 0 for record in older])
    return [Pair("update", *pair) for pair in zip(older, newer, strict=True)]


def repeated(plan: Plan, alike: Iterable[tuple[Record, Record]]) -> list[Pair]:
    """The unsettled duplicates, with no memory in two pairs."""
    found: list[Pair] = []
    taken: set[int] = set()
    for older, newer in alike:
        if taken.isdisjoint((older.id, newer.id)) and not plan.is_decided(older.id, newer.id):
            taken |= {older.id, newer.id}
            found.append(Pair("duplicate", older, newer))
            if len(found) == _MOST_OF_A_KIND:
                break
    return found


def settle(plan: Plan, item_id: str, choice: str, ledger: Callable[[], Ledger]) -> None:
    if str(item_id).startswith(_FACT) and (facts := _doubtful_facts(ledger()).get(item_id)):
        checked_choice("choice", choice, CHOICES["update"])
        correcting.mark(plan, facts[0].mentions, "past" if choice == "replace" else "right")
        if choice == "keep-older":
            correcting.mark(plan, facts[1].mentions, "past")
        return
    if asked := [item.records[0].id for item in requested(plan) if item.id == item_id]:
        checked_choice("choice", choice, CHOICES["forget"])
        if choice == "erase":
            changes.delete(plan, asked, now=False)
        else:
            changes.restore(plan, asked)
        return
    if (match := _PROPOSAL_ID.fullmatch(str(item_id))) and (found := proposed(plan, int(match[1]))):
        _settle_proposal(plan, found[0], choice)
        return
    kind, older, newer = _open_pair(plan, item_id)
    checked_choice("choice", choice, CHOICES[kind])
    plan.mark_decided(older.id, newer.id)
    if kind == "update":
        plan.change(older, outdated_by=None)
    if choice == "keep-older":
        updates.supersede(plan, newer, older)
    elif choice != "keep-both":
        updates.supersede(plan, older, newer)
    if choice == "merge" and older.pinned:
        plan.change(newer, pinned=True)


def _settle_proposal(plan: Plan, proposal: Proposal, choice: str) -> None:
    checked_choice("choice", choice, CHOICES["distilled"])
    fact, sources = proposal
    if choice == "confirm":
        sensitive = any(record.sensitive for record in (fact, *sources))
        changes.confirm(plan, plan.change(fact, dormant_at=None, sensitive=sensitive))
    else:
        # Erasing it would also cut what it repeats out of conversations and logged questions.
        changes.forgive(plan, [fact.id], str(say("Discarded in the review")))


def _open_pair(plan: Plan, item_id: str) -> Pair:
    if match := _ITEM_ID.fullmatch(str(item_id)):
        kind, older, newer = match[1], plan.find(int(match[2])), plan.find(int(match[3]))
        if older and newer and older.state == "active" and older.place < newer.place:
            in_doubt = older.outdated_by == newer.id
            unsettled = newer.state == "active" and not plan.is_decided(older.id, newer.id)
            if in_doubt if kind == "update" else unsettled:
                return Pair(kind, older, newer)
    raise NotFoundError(
        say("There is nothing to review under {id}. It may have been settled.", id=item_id)
    )
