"""The facts of a memory impact assessment. Text that is withheld never leaves this module."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import get_args

from ebb.analysis.reports import statistics
from ebb.errors import InputError
from ebb.messages import say
from ebb.privacy.erasure import receipts
from ebb.privacy.erasure.traces import traces_of
from ebb.privacy.grades import core_among
from ebb.privacy.rules import stored
from ebb.privacy.rules.screen import Screen
from ebb.storage import records
from ebb.storage.database import Database
from ebb.storage.records import Record
from ebb.text.labels import label
from ebb.text.words import terms
from ebb.types.memories import Grade, State
from ebb.types.privacy import Ledger, Receipt, Rule
from ebb.types.store import Progress

_MOST_INFLUENTIAL = 10
_MOST_SOURCES = 7
_MEMORIES_PER_CLIENT = 3
_QUESTIONS_PER_CLIENT = 8


@dataclass(frozen=True, slots=True)
class Entry:
    """A memory as the assessment shows it."""

    text: str | None
    """None if it is withheld."""
    grade: Grade
    state: State
    at: float | None
    erase_at: float | None


@dataclass(slots=True)
class Asked:
    """A logged question, and the memories in its answer, best first."""

    text: str
    at: float
    verdict: str
    hits: list[int] = field(default_factory=list)


@dataclass(frozen=True, slots=True, kw_only=True)
class Client:
    name: str
    asked: int
    reached: int
    sensitive: int
    """How many of the memories it reached are sensitive."""
    last_at: float
    favourites: list[tuple[Entry, int]]
    latest: list[Asked]
    withheld: int
    """How many of its questions are left out."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Assessment:
    at: float
    space: str
    include_sensitive: bool
    total: int
    held: dict[str, dict[str, int]]
    asked: int
    influential: list[tuple[Entry, int, int]]
    """Each with the number of answers that it was in, and that it led."""
    clients: list[Client]
    rules: list[Rule]
    """One that is withheld has no value and no description."""
    pending: list[Entry]
    receipts: list[Receipt]
    ledger: Ledger


class _Discretion:
    """Decides which text may be shown. In doubt, it is not."""

    def __init__(self, db: Database, held: dict[int, Record], include_sensitive: bool) -> None:
        self._open = include_sensitive
        self._held = held
        self._screen = Screen(db)
        hidden = [] if include_sensitive else list(filter(_is_private, held.values()))
        self._hidden = {record.id for record in hidden}
        self._traces = traces_of(db, self._hidden)
        self._telling = {term for text in self._traces.wordings for term in terms(text)}
        for record in held.values():
            if self._telling and record.id not in self._hidden and record.standing != "assistant":
                self._telling.difference_update(record.terms.split())

    def shows_memory(self, record: Record) -> bool:
        return self._open or not (record.id in self._hidden or self._tells(record.text))

    def shows_question(self, question: Asked) -> bool:
        # A hit that is not held has moved to another space, and its grade cannot be seen from here.
        drew_on = any(id_ in self._hidden or id_ not in self._held for id_ in question.hits)
        return self._open or not (drew_on or self._tells(question.text))

    def veiled(self, rule: Rule) -> Rule:
        """What a person wants kept out says as much as a memory would."""
        return rule if self._open or rule.builtin else replace(rule, value="", description="")

    def _tells(self, text: str) -> bool:
        """Whether it quotes hidden memories, uses a word that only they hold, or trips a rule."""
        if self._traces.shown_by(text) or not self._telling.isdisjoint(terms(text)):
            return True
        try:
            return bool(self._screen.check(text).matched)
        except InputError:
            return True


def gather(db: Database, include_sensitive: bool, progress: Progress | None) -> Assessment:
    report = progress or (lambda done, total: None)
    report(0, 1)
    with db.read():
        now = db.now()
        held = {record.id: record for record in records.select(db, "1")}
        core = core_among(db, held.values())
        discretion = _Discretion(db, held, include_sensitive)
        log, issued, ledger = _log(db), receipts.load(db), statistics.ledger(db)
        listed_rules = list(map(discretion.veiled, stored.load(db)))

    def grade(record: Record) -> Grade:
        return "sensitive" if record.sensitive else "core" if record.id in core else "ordinary"

    def entry(id_: int) -> Entry:
        record = held[id_]
        text = record.text if discretion.shows_memory(record) else None
        return Entry(text, grade(record), record.state, record.at, record.erase_at)

    def reached(questions: Iterable[Asked], depth: int | None = None) -> Counter[int]:
        return Counter(id_ for asked in questions for id_ in asked.hits[:depth] if id_ in held)

    clients: list[Client] = []
    for name, questions in sorted(log.items(), key=lambda item: -len(item[1])):
        report(len(clients) + 1, len(log) + 1)
        counts = reached(questions)
        shown = list(filter(discretion.shows_question, questions))
        clients.append(
            Client(
                name=name,
                asked=len(questions),
                reached=len(counts),
                sensitive=sum(held[id_].sensitive for id_ in counts),
                last_at=questions[0].at,
                favourites=[(entry(id_), n) for id_, n in counts.most_common(_MEMORIES_PER_CLIENT)],
                latest=shown[:_QUESTIONS_PER_CLIENT],
                withheld=len(questions) - len(shown),
            )
        )
    report(len(log) + 1, len(log) + 1)

    everything = [asked for questions in log.values() for asked in questions]
    answers, led = reached(everything), reached(everything, 1)
    ranked = sorted(answers, key=lambda id_: (led[id_], answers[id_], id_), reverse=True)
    ages = (statistics.age_of(record, now) for record in held.values())
    return Assessment(
        at=now,
        space=db.space,
        include_sensitive=include_sensitive,
        total=len(held),
        held={
            "grade": _tally(map(grade, held.values()), get_args(Grade)),
            "source": _sources(held.values()),
            "age": _tally(ages, statistics.CATEGORIES["age"]),
            "state": _tally((record.state for record in held.values()), get_args(State)),
        },
        asked=len(everything),
        influential=[(entry(id_), answers[id_], led[id_]) for id_ in ranked[:_MOST_INFLUENTIAL]],
        clients=clients,
        rules=listed_rules,
        pending=[entry(id_) for id_, record in held.items() if record.state == "pending"],
        receipts=issued,
        ledger=ledger,
    )


def _is_private(record: Record) -> bool:
    return bool(record.sensitive) or record.state in ("pending", "forgiven")


def _log(db: Database) -> dict[str, list[Asked]]:
    """Each client's questions, latest first."""
    log: defaultdict[str, list[Asked]] = defaultdict(list)
    by_id = {}
    sql = "SELECT id, client, text, at, verdict FROM questions ORDER BY at DESC, id DESC"
    for id_, client, text, at, verdict in db.execute(sql):
        by_id[id_] = Asked(text, at, verdict)
        log[client].append(by_id[id_])
    sql = "SELECT question_id, memory_id FROM question_hits ORDER BY question_id, rank"
    for question_id, memory_id in db.execute(sql):
        if question_id in by_id:
            by_id[question_id].hits.append(memory_id)
    return log


def _tally(values: Iterable[str], categories: Iterable[str]) -> dict[str, int]:
    counts = Counter(values)
    return {label(category): counts[category] for category in categories}


def _sources(held: Iterable[Record]) -> dict[str, int]:
    counts = Counter(
        record.origin or (say("conversations") if record.conversation_id else say("added directly"))
        for record in held
    )
    largest = Counter(dict(counts.most_common(_MOST_SOURCES)))
    return dict(largest + Counter({say("other sources"): counts.total() - largest.total()}))
