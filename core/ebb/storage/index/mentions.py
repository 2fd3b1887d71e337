"""Every place where a memory tells a fact, in memory and grouped by subject and area."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ebb.storage import records
from ebb.storage.corrections import Mark, spans_of
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.records import Record
from ebb.text.claims.vocabulary import PEOPLE
from ebb.text.facets import facets
from ebb.text.reader.findings import Span
from ebb.text.reader.weights import BY_RULES
from ebb.text.words import fold
from ebb.types.memories import State

Key = tuple[str, str]
"""A subject, and a facet or an area with its project."""

_TELLS = "(findings GLOB '[[][[][[]*' OR corrections != '')"
"""The condition of the index `memories_telling`."""


class Mention(NamedTuple):
    """Sorts by time. It holds all of its memory that decides whether and how it counts."""

    when: float
    memory_id: int
    span: Span
    text: str
    mark: Mark
    marked_at: float
    dated: bool
    deliberate: bool
    """Whether it is from a note and not from a chat."""
    ruled: bool
    """Whether the rules have already weighed it against other plain statements."""
    sensitive: bool
    state: State
    unread: bool
    superseded_by: int
    outdated_by: int
    project: str = ""
    shown_to: str = ""

    @property
    def key(self) -> Key:
        return subject_key(self.span.subject), self.span.facet

    @property
    def group(self) -> Key:
        """Facts are compared across an area, since the reader can mistake neighbouring facets."""
        return subject_key(self.span.subject), facets()[self.span.facet].area + self.project

    @property
    def id(self) -> str:
        return f"{self.memory_id}-{self.span.start}-{self.span.facet}"


def subject_key(subject: str) -> str:
    """The same for "Mum" and "my mother"."""
    name = fold(subject)
    return PEOPLE.get(name, name) if name.isascii() else name


def mentions_in(record: Record) -> tuple[Mention, ...]:
    # One "maybe" makes a whole chat message a guess, though it seldom bears on the fact in it.
    in_passing = record.conversation_id is not None and bool(record.origin)
    if record.speaker != "user" or (record.standing == "guess" and not in_passing):
        return ()
    return tuple(
        Mention(
            record.when,
            record.id,
            span,
            " ".join(record.text[span.start : span.end].split()),
            mark,
            at,
            dated=record.at is not None,
            deliberate=record.conversation_id is None,
            ruled=bool(span.claims) and "#k" in record.terms,
            sensitive=bool(record.sensitive),
            state=record.state,
            unread=record.read_by <= BY_RULES,
            superseded_by=record.superseded_by or 0,
            outdated_by=record.outdated_by or 0,
            project=record.project,
            shown_to=record.shown_to,
        )
        for span, mark, at in spans_of(record.findings, record.corrections)
    )


class Mentions:
    """Those of memories in every state. A view decides which of them count."""

    def __init__(self) -> None:
        self.of: dict[int, tuple[Mention, ...]] = {}
        self.groups: dict[Key, frozenset[Mention]] = {}
        self.derived: dict[object, Any] = {}
        """For whatever is made from the mentions. It is emptied when they change."""

    def sync(self, db: Database, changed: Sequence[int] | None) -> set[int]:
        """Reload some memories, or load all. Return those whose facts may differ now."""
        if changed is None:
            return self._take(records.select(db, _TELLS), [])
        return self._take(
            records.select(db, f"id {IN_LIST} AND +{_TELLS}", listed(changed)), changed
        )

    def with_records(
        self, planned: Iterable[Record], removed: Iterable[int]
    ) -> tuple["Mentions", set[int]]:
        """A copy in which some memories are different, and those whose facts may differ."""
        copy, gone = Mentions(), set(removed)
        copy.of, copy.groups = dict(self.of), dict(self.groups)
        return copy, copy._take([record for record in planned if record.id not in gone], gone)

    def _take(self, found: Iterable[Record], others: Iterable[int]) -> set[int]:
        new: dict[int, tuple[Mention, ...]] = dict.fromkeys(others, ())
        new |= {record.id: mentions_in(record) for record in found}
        moved: dict[Key, set[Mention]] = {}
        for id_, mentions in new.items():
            old = self.of.pop(id_, ())
            if mentions:
                self.of[id_] = mentions
            for mention in set(old) ^ set(mentions):
                moved.setdefault(mention.group, set()).add(mention)
        for key, differing in moved.items():
            self.derived.clear()
            if group := self.groups.pop(key, frozenset()) ^ differing:
                self.groups[key] = group
        # One mention can retire, or stop retiring, any other of its group.
        return {m.memory_id for key in moved for m in (*moved[key], *self.groups.get(key, ()))}
