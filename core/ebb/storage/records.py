"""A memory as it is stored."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from ebb.errors import NotFoundError
from ebb.messages import say
from ebb.storage.corrections import corrections_in, findings_in, pack_findings, spans_of
from ebb.storage.database import IN_LIST, Database, listed
from ebb.text.claims import triple_terms, triples_in
from ebb.text.emotion import charge_of
from ebb.text.facets import facets
from ebb.text.marks import marks_of
from ebb.text.reader import plain, weights
from ebb.text.reader.findings import Span
from ebb.text.stance import kind_of, standing_of
from ebb.text.words import caseless, length_in_words, terms
from ebb.types.memories import Kind, Standing, State

FIRST_STABILITY = 3.0
"""Days after which a memory that was never used has a strength of 0.9."""
FOLLOW_THE_TEXT = (
    "terms",
    "marks",
    "findings",
    "read_by",
    "corrections",
    "screened",
    "second_read",
    "lasts",
)
"""Columns that can change unrecorded, and so must go back with the text when an edit is undone."""
_PART = 0.8


class Record(NamedTuple):
    """One row of `memories`."""

    id: int
    text: str
    terms: str
    length: int
    digest: int
    kind: Kind
    standing: Standing
    speaker: str
    at: float | None
    added_at: float
    ref: str | None = None
    origin: str = ""
    source_digest: int | None = None
    conversation_id: int | None = None
    turn_id: int | None = None
    previous_id: int | None = None
    state: State = "active"
    superseded_by: int | None = None
    forgiven_at: float | None = None
    erase_at: float | None = None
    pinned: bool = False
    stability: float = FIRST_STABILITY
    uses: int = 0
    last_used: float | None = None
    superseded_at: float | None = None
    """The date of the memory that replaced it."""
    outdated_by: int | None = None
    marks: int = 0
    heat: float = 0.0
    heated_at: float | None = None
    """When the user last set the heat. Otherwise it cools from the memory's date."""
    forgiven_until: float | None = None
    forgiven_reason: str = ""
    dormant_at: float | None = None
    sensitive: bool = False
    category: str = ""
    tags: str = ""
    """One to a line."""
    findings: str = ""
    read_by: int = weights.UNREAD
    """The version of the reader that made the findings."""
    corrections: str = ""
    screened: str = ""
    """Each "action:topic" by which a privacy rule has acted on the findings."""
    second_read: bool = False
    """Whether a language model has read it."""
    lasts: float = 1.0
    """How many times as long as a plain memory it takes to fade, going by what it tells."""
    project: str = ""
    """The root folder of the project that it is about, to which assistants' use of it is kept."""
    shown_to: str = ""
    """The client that saved it, and sees it whatever its grade until the user hides it."""

    @property
    def when(self) -> float:
        """Its place in time: its date or, lacking one, when it was stored."""
        return self.added_at if self.at is None else self.at

    @property
    def place(self) -> tuple[float, int]:
        """Its order among the values of a fact."""
        return self.when, self.id

    @property
    def fact_keys(self) -> list[str]:
        """A term for each subject and attribute that it gives a value for."""
        return [term for term in self.terms.split() if term.startswith("#k")]

    @property
    def quotes(self) -> list[str]:
        """The words of the facts that the reader found, where they are only part of the text."""
        spans = self.spans if self.read_by > weights.BY_RULES else ()
        words = (self.text[span.start : span.end] for span in spans)
        return [each for each in dict.fromkeys(words) if len(each) < _PART * len(self.text)]

    @property
    def spans(self) -> tuple[Span, ...]:
        return findings_in(self.findings).spans

    @property
    def topics(self) -> set[str]:
        """The privacy topics that the readers found it to touch."""
        marked = (facets()[each.span.facet].topic for each in corrections_in(self.corrections))
        return {*findings_in(self.findings).topics, *marked} - {""}

    @property
    def tells_fact(self) -> bool:
        if self.speaker != "user" or not (self.findings or self.corrections):
            return False
        return any(c.mark in ("found", "right") for c in spans_of(self.findings, self.corrections))

    def changed(self, **values: Any) -> "Record":
        """A copy with other values, and the state that follows from them."""
        record = self._replace(**values)
        return record._replace(state=_state(record))


def _state(record: Record) -> State:
    # The causes are kept apart, so that lifting one uncovers the next.
    if record.erase_at is not None:
        return "pending"
    if record.forgiven_at is not None:
        return "forgiven"
    if record.superseded_by is not None:
        return "superseded"
    return "active" if record.dormant_at is None else "dormant"


def text_digest(db: Database, text: str) -> int:
    """The same for texts that differ only in case, spacing or closing punctuation."""
    return db.digest(" ".join(caseless(text).split()).rstrip(".。!?"))


def wording(db: Database, text: str, speaker: str) -> dict[str, Any]:
    """The columns that follow from a memory's text."""
    return unkeyed_wording(text, speaker) | {"digest": text_digest(db, text)}


def unkeyed_wording(text: str, speaker: str, *, ruled: bool = True) -> dict[str, Any]:
    """Those that are the same in every store. Unless it is `ruled`, the text makes no claims."""
    found = search_terms(text, speaker, ruled=ruled)
    claims = speaker == "user" and "#k" in found
    return {
        "text": text,
        "terms": found,
        "findings": pack_findings(plain.by_rules(text)) if claims else "",
        "read_by": weights.BY_RULES,
        "screened": "",
        "second_read": False,
        "lasts": 1.0,
        "length": length_in_words([term for term in found.split() if term[0] != "#"]),
        "heat": charge_of(text),
        "marks": marks_of(text),
        "kind": kind_of(text),
        "standing": standing_of(text, speaker),
    }


def search_terms(text: str, speaker: str, *, ruled: bool) -> str:
    """Terms that start with # index the claims that the rules read."""
    return " ".join([*terms(text), *triple_terms(triples_in(text, speaker) if ruled else [])])


def select(db: Database, condition: str, *parameters: object) -> list[Record]:
    """Records that meet an SQL condition."""
    sql = f"SELECT {', '.join(Record._fields)} FROM memories WHERE {condition}"
    return list(map(Record._make, db.execute(sql, parameters)))


def by_id(db: Database, ids: Iterable[int]) -> dict[int, Record]:
    """Those of the records that exist."""
    return {record.id: record for record in select(db, f"id {IN_LIST}", listed(ids))}


def required(db: Database, ids: Collection[int]) -> list[Record]:
    """The records in the order asked for, or a `NotFoundError`."""
    found = by_id(db, ids)
    for memory_id in ids:
        if memory_id not in found:
            raise not_found(memory_id)
    return [found[memory_id] for memory_id in ids]


def not_found(id_: int) -> NotFoundError:
    return NotFoundError(say("There is no memory {id}. It may have been erased.", id=id_))
