"""What each stretch of conversation with an assistant was about."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ebb.analysis.reports import extracts
from ebb.storage import records
from ebb.storage.database import Database
from ebb.storage.records import Record
from ebb.text.checks import optional_moment
from ebb.text.words import count_tokens, fold
from ebb.types.insight import Summary

TOKENS_PER_SUMMARY = 100_000
_ASSISTED = "conversation_id IN (SELECT conversation_id FROM turns WHERE speaker = 'assistant')"

_ITEMS = 5
_CHARGED = 0.5
_OWN = re.compile(r"\b(?:i|we|my|our)\b|[\u3400-\u9fff]")
_HABIT = re.compile(
    r"\b(?:usually|always|often|normally|regularly|daily|weekly|routine|habit|tend to"
    r"|(?:every|each|most) (?:other |single )?(?:\w*day|morning|evening|night|week\w*|month|year)s?"
    r"|on (?:\w+days|weekends)|(?:once|twice|times) a (?:day|week|month|year))\b"
    r"|每[天周晚日月年]|每个?(?:星期|周末|月)|经常|常常|通常|总是|习惯"
)


@dataclass(slots=True)
class Stretch:
    """Consecutive turns with one assistant."""

    origin: str
    tokens: int = 0
    dates: list[float] = field(default_factory=list)
    sources: list[Record] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Transcript:
    """Everything that summaries are made from, so that the store is free while they are made."""

    turns: list[tuple[int, str, float | None, str]]
    """Id, origin, date and text, oldest first. The text is empty if memories stand for it."""
    memories: list[Record]
    successors: set[int]
    """The memories that replaced an earlier value."""


def read(db: Database) -> Transcript:
    turns = db.execute(
        "SELECT turns.id, origin, at, "
        "iif(turns.id IN (SELECT turn_id FROM memories WHERE turn_id), '', text) "
        f"FROM turns JOIN conversations ON conversations.id = conversation_id WHERE {_ASSISTED} "
        "ORDER BY coalesce(at, min(at) OVER (PARTITION BY conversation_id)), turns.id"
    ).fetchall()
    memories = records.select(db, f"{extracts.SPEAKING} AND {_ASSISTED} ORDER BY id")
    successors = db.column("SELECT superseded_by FROM memories WHERE state = 'superseded'")
    return Transcript(turns, memories, set(successors))


def summaries(transcript: Transcript, topics: Mapping[int, int]) -> list[Summary]:
    """Oldest first."""
    return [_summary(each, topics, transcript.successors) for each in _stretches(transcript)]


def _stretches(transcript: Transcript) -> list[Stretch]:
    stretches: list[Stretch] = []
    latest: dict[str, Stretch] = {}
    for origin, at, tokens, said in _counted(transcript):
        if origin not in latest or latest[origin].tokens >= TOKENS_PER_SUMMARY:
            latest[origin] = Stretch(origin)
            stretches.append(latest[origin])
        stretch = latest[origin]
        stretch.tokens += tokens
        stretch.dates += [] if at is None else [at]
        stretch.sources += [record for record in said if record.speaker != "assistant"]
    return stretches


def _counted(transcript: Transcript) -> Iterator[tuple[str, float | None, int, list[Record]]]:
    by_turn = defaultdict(list)
    for record in transcript.memories:
        by_turn[record.turn_id].append(record)
    for turn_id, origin, at, text in transcript.turns:
        said = by_turn.get(turn_id, [])
        if tokens := count_tokens(text) + sum(count_tokens(record.text) for record in said):
            yield origin, at, tokens, said


def _summary(stretch: Stretch, topics: Mapping[int, int], successors: set[int]) -> Summary:
    labels = extracts.labels(extracts.by_topic(stretch.sources, topics))
    statements = [record for record in stretch.sources if record.kind == "statement"]
    # Standing and heat are judged on a whole text, so pasted words may be their cause.
    own = [record for record in statements if extracts.own_words(record) == record.text]
    stated = [record for record in statements if record.standing == "stated"]
    promised = [record for record in own if record.standing == "commitment"]
    return Summary(
        origin=stretch.origin,
        start=optional_moment(min(stretch.dates, default=None)),
        end=optional_moment(max(stretch.dates, default=None)),
        tokens=stretch.tokens,
        topics=list(dict.fromkeys(filter(None, labels.values())))[:_ITEMS],
        habits=extracts.central(list(filter(_is_habit, extracts.claims(stated))), _ITEMS),
        commitments=_quoted(promised)[-_ITEMS:],
        turning_points=_quoted(
            _turning_points([r for r in own if r.standing == "stated"], successors)
        ),
        memory_ids=[record.id for record in stretch.sources],
        complete=stretch.tokens >= TOKENS_PER_SUMMARY,
    )


def _is_habit(sentence: str) -> bool:
    folded = fold(sentence)
    return bool(_HABIT.search(folded) and _OWN.search(folded))


def _turning_points(stated: list[Record], successors: set[int]) -> list[Record]:
    """What changed a fact, or was charged when it was said, in order of time."""

    def weight(record: Record) -> float:
        return record.heat + _CHARGED * (record.id in successors)

    telling = sorted((r for r in stated if weight(r) >= _CHARGED), key=weight)
    return sorted(telling[-_ITEMS:], key=lambda record: record.place)


def _quoted(found: list[Record]) -> list[str]:
    return list(dict.fromkeys(extracts.shortened(record.text) for record in found))
