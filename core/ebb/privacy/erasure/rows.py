"""Remove memories, and every row that repeats them, from the tables of all spaces."""

from collections.abc import Callable, Collection

from ebb.messages import say
from ebb.privacy.erasure import tombstones
from ebb.privacy.erasure.traces import Traces, replies_repeating, traces_of
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.writer import Writer
from ebb.text.sentences import sentences
from ebb.types.trials import Derived

QUOTING_COLUMNS = [("questions", "text"), ("saved", "content"), ("saved", "name")]
"""Tables whose rows are deleted when the column gives an erased memory away."""

_VECTOR_SAMPLE = 32


def derived(db: Database, ids: Collection[int]) -> list[Derived]:
    """What else goes, or is rewritten, when these memories are erased."""
    edited = db.column(f"SELECT memory_id FROM versions WHERE memory_id {IN_LIST}", listed(ids))
    said = db.column(f"SELECT id FROM memories WHERE turn_id AND id {IN_LIST}", listed(ids))
    replies = replies_repeating(db, ids)
    asked = _rows_showing(db, traces_of(db, ids), "questions", "text")
    found = {
        "version": (edited, say("Earlier wordings go too: {count}.", count=len(edited))),
        "conversation": (said, say("The text is also removed from the conversation it came from.")),
        "reply": (
            replies,
            say("An assistant's replies that repeat it go too: {count}.", count=len(replies)),
        ),
        "question": (
            list(ids) if asked else [],
            say("Logged questions that give it away go too: {count}.", count=len(asked)),
        ),
    }
    return [
        Derived(kind, description, tuple(dict.fromkeys(sources)))
        for kind, (sources, description) in found.items()
        if sources
    ]


def erase(db: Database, writer: Writer, ids: Collection[int]) -> Traces:
    """Run every step inside the write. The file's leftovers are scrubbed after the commit."""
    traces = traces_of(db, ids)
    sql = f"SELECT substr(data, 1, {_VECTOR_SAMPLE}) FROM vectors WHERE memory_id {IN_LIST}"
    traces.vectors = db.column(sql, listed(ids))
    sql = f"SELECT source_digest FROM main.memories WHERE source_digest AND id {IN_LIST}"
    tombstones.bury(db, writer, traces.wordings, db.column(sql, listed(ids)))
    for step in STEPS:
        step(db, writer, listed(ids), traces)
    return traces


def _redact_own_turns(db: Database, writer: Writer, ids: str, traces: Traces) -> None:
    rows = db.execute(
        "SELECT turn_id, coalesce((SELECT text FROM versions WHERE memory_id = memories.id "
        f"ORDER BY id LIMIT 1), text) FROM main.memories WHERE turn_id AND id {IN_LIST}",
        [ids],
    ).fetchall()
    writer.executemany(
        "UPDATE main.turns SET text = replace(text, ?, ?) WHERE id = ?",
        [(as_said, tombstones.ERASED, turn_id) for turn_id, as_said in rows],
    )


def _delete_memories(db: Database, writer: Writer, ids: str, traces: Traces) -> None:
    """Versions, vectors, uses and logged hits follow by cascade."""
    sql = f"SELECT DISTINCT conversation_id FROM main.memories WHERE id {IN_LIST}"
    conversations = listed(filter(None, db.column(sql, ids)))
    writer.execute(f"DELETE FROM main.memories WHERE id {IN_LIST}", [ids])
    writer.execute(f"DELETE FROM main.decisions WHERE memory_id {IN_LIST}", [ids])
    writer.execute(f"DELETE FROM links WHERE from_id {IN_LIST} OR to_id {IN_LIST}", [ids, ids])
    # A conversation with no memory left cannot be opened. Its digests stay, against a re-import.
    emptied = (
        "IN (SELECT value FROM json_each(?) WHERE NOT EXISTS "
        "(SELECT 1 FROM main.memories WHERE conversation_id = value))"
    )
    writer.execute(f"UPDATE main.conversations SET title = '' WHERE id {emptied}", [conversations])
    writer.execute(
        f"UPDATE main.turns SET text = '{tombstones.ERASED}' WHERE conversation_id {emptied}",
        [conversations],
    )


def _redact_conversations(db: Database, writer: Writer, ids: str, traces: Traces) -> None:
    for turn_id, text in _rows_showing(db, traces, "turns", "text").items():
        kept = db.column(
            "SELECT text FROM main.memories WHERE turn_id = ?1 "
            "AND conversation_id = (SELECT conversation_id FROM main.turns WHERE id = ?1)",
            turn_id,
        )
        telling = [
            sentence
            for sentence in sentences(text)
            if traces.shown_by(sentence) and not any(sentence in memory for memory in kept)
        ]
        redacted = tombstones.without_erased(text, telling)
        writer.execute("UPDATE main.turns SET text = ? WHERE id = ?", [redacted, turn_id])
    titled = listed(_rows_showing(db, traces, "conversations", "title"))
    writer.execute(f"UPDATE main.conversations SET title = '' WHERE id {IN_LIST}", [titled])


def _delete_quoting_rows(db: Database, writer: Writer, ids: str, traces: Traces) -> None:
    for table, column in QUOTING_COLUMNS:
        found = listed(_rows_showing(db, traces, table, column))
        writer.execute(f"DELETE FROM main.{table} WHERE id {IN_LIST}", [found])


def _delete_undo_records(db: Database, writer: Writer, ids: str, traces: Traces) -> None:
    writer.execute(f"DELETE FROM steps WHERE table_name = 'memories' AND row_id {IN_LIST}", [ids])
    writer.execute(
        "DELETE FROM steps WHERE operation_id IN (SELECT id FROM main.operations WHERE undone)"
    )
    others = db.execute(
        "SELECT id, image FROM steps WHERE image NOT NULL AND table_name != 'memories'"
    )
    telling = listed(id_ for id_, image in others.fetchall() if traces.shown_by(image))
    writer.execute(f"DELETE FROM steps WHERE id {IN_LIST}", [telling])


def _merge_full_text(db: Database, writer: Writer, ids: str, traces: Traces) -> None:
    """Deleted terms stay in the full-text segments until these are merged."""
    writer.execute("INSERT INTO words (words) VALUES ('optimize')")


STEPS: list[Callable[[Database, Writer, str, Traces], None]] = [
    _redact_own_turns,
    _delete_memories,
    _redact_conversations,
    _delete_quoting_rows,
    _delete_undo_records,
    _merge_full_text,
]


def _rows_showing(db: Database, traces: Traces, table: str, column: str) -> dict[int, str]:
    sieve, clues = traces.sieve(column)
    rows = db.execute(f"SELECT id, {column} FROM main.{table} WHERE {sieve}", clues)
    return {id_: text for id_, text in rows if text and traces.shown_by(text)}
