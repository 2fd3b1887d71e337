"""The user's word on facts, as steps of a plan."""

from collections.abc import Iterable

from ebb.errors import InputError
from ebb.memory import updates
from ebb.memory.plan import Plan
from ebb.messages import say
from ebb.storage.corrections import Correction, Mark, corrected
from ebb.storage.index.mentions import Mention
from ebb.storage.records import Record
from ebb.text.checks import checked_text
from ebb.text.reader.findings import LONGEST_FACT, Span

_WHOLE = 0.8
"""A memory of which a fact makes up this share says nothing else."""


def mark(plan: Plan, mentions: Iterable[Mention], given: Mark) -> None:
    for mention in mentions:
        (record,) = plan.get([mention.memory_id])
        note(plan, record, mention.span, given)


def note(plan: Plan, record: Record, span: Span, given: Mark) -> Record:
    correction = Correction(span, given, plan.now)
    return plan.change(record, corrections=corrected(plan.latest(record).corrections, correction))


def affirm(plan: Plan, mentions: tuple[Mention, ...]) -> None:
    """Mark a fact right. If all its memories were superseded, the latest comes back."""
    mark(plan, mentions, "right")
    sources = plan.get([mention.memory_id for mention in mentions])
    if all(source.superseded_by for source in sources):
        updates.reinstate(plan, sources[-1])


def reword(plan: Plan, mentions: tuple[Mention, ...], text: str) -> Record:
    """Put new words in a fact's place, as a memory of today. Its sources stay as they were said."""
    text = plan.screen.admit(" ".join(checked_text(text, LONGEST_FACT).split()))
    if len(text) > LONGEST_FACT:
        raise InputError(say("Without what your rules take out, that is too long. Shorten it."))
    mark(plan, mentions, "reworded")
    was = mentions[-1].span
    span = Span(0, len(text), was.facet, was.subject, was.person if was.person in text else "")
    added = updates.add(plan, text, speaker="user", at=plan.now, project=mentions[-1].project)
    new = note(plan, added, span, "right")
    if any(mention.sensitive for mention in mentions):
        plan.change(new, sensitive=True)
    for mention in mentions:
        (old,) = plan.get([mention.memory_id])
        if old.state == "active" and len(mention.text) >= _WHOLE * len(old.text):
            plan.mark_decided(old.id, new.id)
            updates.supersede(plan, old, new)
    return plan.latest(new)
