"""The Ebb format: JSON Lines that lose nothing."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ebb.storage.database import Database
from ebb.storage.index.fulltext import counted_size, word_key
from ebb.transfer.archive import fields
from ebb.transfer.archive.fields import Row, Shape, encode
from ebb.transfer.archive.selection import Selection

_WORDS_PER_LINE = 1000


def write(selection: Selection, path: Path) -> int:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for entry in _entries(selection):
            line = json.dumps(entry, ensure_ascii=False)
            for mark in "\x85\u2028\u2029":  # Some readers take these for line ends.
                line = line.replace(mark, f"\\u{ord(mark):04x}")
            file.write(line + "\n")
    return len(selection.ids)


def _entries(selection: Selection) -> Iterator[Row]:
    db = selection.db
    yield {
        "format": "ebb",
        "version": fields.VERSION,
        "exported": fields.iso(db.now()),
        "space": db.space,
        "memories": len(selection.ids),
        "whole": selection.whole,
    }
    if selection.whole:
        for name, value in db.execute("SELECT name, value FROM settings ORDER BY id"):
            yield {"type": "setting", "name": name, "value": json.loads(value)}
        yield from ({"type": "rule", **rule} for rule in _rows(db, fields.RULE, "rules"))
    yield from _conversations(db) if selection.whole else _excerpts(selection)
    words: set[str] = set()
    for record in selection.memories():
        words.update(record.terms.split())
        entry = {"type": "memory", **encode(fields.MEMORY, record._asdict()), "state": record.state}
        for name, (table, shape) in fields.PARTS.items():
            # The reason for a decision can quote another memory.
            if selection.whole or name != "decisions":
                rows = list(_rows(db, shape, f"{table} WHERE memory_id = ?", record.id))
                entry |= {name: rows} if rows else {}
        yield entry
    for link in _rows(db, fields.LINK, "links"):
        if link["from"] in selection and link["to"] in selection:
            yield {"type": "link", **link}
    for pair in _rows(db, fields.SETTLED, "settled_pairs"):
        if pair["one"] in selection and pair["other"] in selection:
            yield {"type": "settled", **pair}
    if selection.whole:
        yield from _questions(db)
        sql = "SELECT kind, name, content FROM saved WHERE space = ? ORDER BY id"
        for kind, name, content in db.execute(sql, [db.space]):
            yield {"type": "saved", "kind": kind, "name": name, "content": json.loads(content)}
        yield from _word_counts(db, words)
        # Last, since what the user typed in again after erasing it is not to be kept out.
        for block in _rows(db, fields.BLOCK, "blocks"):
            digests = {name: json.loads(block[name]) for name in ("names", "texts")}
            yield {"type": "block", **block, **digests}


def _rows(
    db: Database, shape: Shape, source: str, *parameters: object, order: str = "id"
) -> Iterator[Row]:
    for row in db.execute(f"SELECT {', '.join(shape)} FROM {source} ORDER BY {order}", parameters):
        yield encode(shape, dict(zip(shape, row, strict=True)))


def _conversations(db: Database) -> Iterator[Row]:
    for entry in _rows(db, fields.CONVERSATION, "conversations"):
        turns = _rows(db, fields.TURN, "main.turns WHERE conversation_id = ?", entry["id"])
        yield {"type": "conversation", **entry, "turns": list(turns)}


def _excerpts(selection: Selection) -> Iterator[Row]:
    """Conversations that hold nothing but the selected memories, as they were first said."""
    db = selection.db
    said: defaultdict[int, dict[int, list[str]]] = defaultdict(dict)
    for record in selection.memories(report=False):
        if record.conversation_id and record.turn_id:
            first = db.value("SELECT text FROM versions WHERE memory_id = ? ORDER BY id", record.id)
            said[record.conversation_id].setdefault(record.turn_id, []).append(first or record.text)
    for entry in _rows(db, fields.CONVERSATION, "conversations"):
        if texts := said.get(entry["id"]):
            turns = [
                turn | {"text": " ".join(texts[turn["id"]])}
                for turn in _rows(db, fields.TURN, "turns WHERE conversation_id = ?", entry["id"])
                if turn["id"] in texts
            ]
            title = selection.titles.get(entry["id"], "")
            yield {"type": "conversation", **entry, "title": title, "turns": turns}


def _questions(db: Database) -> Iterator[Row]:
    for id_ in db.column("SELECT id FROM questions ORDER BY id"):
        (entry,) = _rows(db, fields.QUESTION, "questions WHERE id = ?", id_)
        hits = _rows(db, fields.HIT, "question_hits WHERE question_id = ?", id_, order="rank")
        yield {"type": "question", **entry, "hits": list(hits)}


def _word_counts(db: Database, words: set[str]) -> Iterator[Row]:
    sql = "SELECT count FROM word_counts WHERE digest = ?"
    counts = [
        (word, count) for word in sorted(words) if (count := db.value(sql, word_key(db, word)))
    ]
    for start in range(0, len(counts) or 1, _WORDS_PER_LINE):
        part = dict(counts[start : start + _WORDS_PER_LINE])
        yield {"type": "words", "among": counted_size(db), "counts": part}
