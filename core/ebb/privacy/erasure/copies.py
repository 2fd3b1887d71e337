"""Where else an erased memory's words are, so that the preview lists just what the erasure takes.

In its own conversations that is all that follows from it. Elsewhere it is only Ebb's own records
that quote or name it; other conversations are left alone, unless a whole matter is being erased.
"""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from ebb.privacy.erasure.tombstones import ERASED, without_erased
from ebb.privacy.erasure.traces import Traces
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.fulltext import quoted
from ebb.text.names import mentions
from ebb.text.sentences import sentences
from ebb.text.words import fold, terms

LABELS = ("category", "tags", "forgiven_reason")


@dataclass(frozen=True, slots=True)
class Copy:
    """One cell, with what will stand in it; with None, its row goes."""

    kind: str
    table: str
    column: str
    id: int
    left: str | None
    taken: tuple[str, ...]


def in_conversations(db: Database, ids: Collection[int], traces: Traces) -> Iterator[Copy]:
    """Beside the memories' own words."""
    chats = listed(traces.conversations)
    own = "SELECT id, speaker, text, conversation_id FROM main.turns WHERE conversation_id "
    turns = db.execute(own + IN_LIST, [chats]).fetchall()
    titles = dict(
        db.execute(f"SELECT id, title FROM main.conversations WHERE id {IN_LIST}", [chats])
    )
    if traces.everywhere:
        named = _naming(db, "SELECT id, speaker, text, conversation_id FROM turns", 2, traces)
        turns += [turn for turn in named if turn[3] not in traces.conversations]
        titles |= dict(_naming(db, "SELECT id, title FROM conversations", 1, traces))
    for id_, speaker, text, chat in turns:
        if id_ in traces.following.turns and text != ERASED:
            yield Copy("reply", "turns", "text", id_, ERASED, (text,))
        elif traces.shown_by(text):
            sql = "SELECT text FROM main.memories WHERE conversation_id = ? AND turn_id = ? "
            kept = db.column(f"{sql}AND id NOT {IN_LIST}", chat, id_, listed(ids))
            telling = [
                s for s in sentences(text) if traces.shown_by(s) and not any(s in k for k in kept)
            ]
            if (left := without_erased(text, telling)) != text:
                kind = "reply" if speaker == "assistant" else "turn"
                yield Copy(kind, "turns", "text", id_, left, tuple(telling))
    for id_, title in titles.items():
        if title and (id_ in traces.following.titles or traces.shown_by(title)):
            yield Copy("title", "conversations", "title", id_, "", (title,))


def in_records(db: Database, ids: Collection[int], traces: Traces) -> Iterator[Copy]:
    """Logged questions, saved drafts and questions, and the labels of other memories."""
    sql = f"SELECT question_id FROM question_hits WHERE rank = 0 AND memory_id {IN_LIST}"
    answered, own = set(db.column(sql, listed(ids))), set(terms(" ".join(traces.wordings)))
    for id_, text in db.execute("SELECT id, text FROM main.questions").fetchall():
        if traces.shown_by(text) or (
            id_ in answered and _only_there(db, own.intersection(terms(text)), ids)
        ):
            yield Copy("question", "questions", "text", id_, None, (text,))
    for id_, name, content in db.execute("SELECT id, name, content FROM saved").fetchall():
        held = json.loads(content)
        left = json.dumps(without(held, traces), ensure_ascii=False)
        if traces.shown_by(name) or left == "[]" != content:
            yield Copy("saved", "saved", "name", id_, None, (name, *_strings(held)))
        elif taken := tuple(filter(traces.shown_by, _strings(held))):
            yield Copy("saved", "saved", "content", id_, left, taken)
    # A tag is the user's own filing of another memory, so only a whole matter takes it.
    labels = [column for column in LABELS if column != "tags" or traces.everywhere]
    cells = [("memories", column, "id") for column in labels]
    cells.append(("decisions", "reason", "memory_id"))
    for table, column, memory in cells:
        sql = f"SELECT {column}, json_group_array(id) FROM main.{table} WHERE {column} != '' "
        sql += f"AND {memory} NOT {IN_LIST} GROUP BY 1"
        for text, rows in db.execute(sql, [listed(ids)]).fetchall():
            if (left := without_lines(text, traces)) != text:
                taken = tuple(filter(traces.shown_by, text.split("\n")))
                yield from (Copy("label", table, column, n, left, taken) for n in json.loads(rows))


def emptied(db: Database, ids: Collection[int], traces: Traces) -> list[int]:
    """The conversations that would have no memory left."""
    chats: list[int] = db.column(
        "SELECT value FROM json_each(?) AS chats WHERE NOT EXISTS (SELECT 1 FROM main.memories "
        f"WHERE conversation_id = chats.value AND memories.id NOT {IN_LIST})",
        listed(traces.conversations),
        listed(ids),
    )
    return chats


def without(value: Any, traces: Traces) -> Any:
    """Saved JSON, less the texts that give something away."""

    def tells(part: object) -> bool:
        return isinstance(part, str) and traces.shown_by(part)

    if isinstance(value, dict):
        return {key: without(part, traces) for key, part in value.items() if not tells(part)}
    return [part for part in value if not tells(part)] if isinstance(value, list) else value


def without_lines(text: str, traces: Traces) -> str:
    lines = text.split("\n")
    return "\n".join(line for line in lines if not traces.shown_by(line))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for part in value.values():
            yield from _strings(part)
    else:
        parts = value if isinstance(value, list) else [value]
        yield from (part for part in parts if isinstance(part, str))


def _only_there(db: Database, shared: set[str], ids: Collection[int]) -> bool:
    """Whether a question shares a word with its answer that no other memory has."""
    sql = f"SELECT 1 FROM words WHERE words MATCH ? AND rowid NOT {IN_LIST} LIMIT 1"
    return any(len(term) > 1 and not db.value(sql, quoted([term]), listed(ids)) for term in shared)


def _naming(db: Database, sql: str, place: int, traces: Traces) -> list[Any]:
    def names(text: str) -> bool:
        folded = fold(text)
        return any(mentions(folded, name) for name in traces.everywhere)

    return [row for row in db.execute(sql) if names(row[place])]
