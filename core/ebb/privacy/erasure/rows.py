"""Remove memories, and every row that repeats them, from the tables of all spaces."""

import json
from collections.abc import Callable, Collection, Iterable

from ebb.privacy.erasure import copies, tombstones
from ebb.privacy.erasure.traces import Traces, traces_of
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.writer import Writer

_VECTOR_SAMPLE = 32
_TEXT_COLUMNS = (*copies.LABELS, "text", "title", "name", "content", "reason")


def erase(db: Database, writer: Writer, ids: Collection[int], also: Traces | None = None) -> Traces:
    """Run every step inside the write. The file's leftovers are scrubbed after the commit."""
    traces = traces_of(db, ids) | (also or Traces([], set()))
    sql = f"SELECT substr(data, 1, {_VECTOR_SAMPLE}) FROM vectors WHERE memory_id {IN_LIST}"
    traces.vectors = db.column(sql, listed(ids))
    sql = f"SELECT source_digest FROM main.memories WHERE source_digest AND id {IN_LIST}"
    tombstones.bury(db, writer, traces.wordings, db.column(sql, listed(ids)))
    tombstones.bury_names(db, writer, traces.conversations, traces.names)
    for step in STEPS:
        step(db, writer, list(ids), traces)
    return traces


def _redact_own_turns(db: Database, writer: Writer, ids: list[int], traces: Traces) -> None:
    rows = db.execute(
        "SELECT turn_id, coalesce((SELECT text FROM versions WHERE memory_id = memories.id "
        f"ORDER BY id LIMIT 1), text) FROM main.memories WHERE turn_id AND id {IN_LIST}",
        [listed(ids)],
    ).fetchall()
    writer.executemany(
        "UPDATE main.turns SET text = replace(text, ?, ?) WHERE id = ?",
        [(as_said, tombstones.ERASED, turn_id) for turn_id, as_said in rows],
    )


def _redact_conversations(db: Database, writer: Writer, ids: list[int], traces: Traces) -> None:
    _rewrite(writer, copies.in_conversations(db, ids, traces))
    # A conversation with no memory left cannot be opened. Its digests stay, against a re-import.
    emptied = listed(copies.emptied(db, ids, traces))
    writer.execute(
        f"UPDATE main.conversations SET title = '', source_key = '' WHERE id {IN_LIST}", [emptied]
    )
    writer.execute(
        f"UPDATE main.turns SET text = ? WHERE conversation_id {IN_LIST}",
        [tombstones.ERASED, emptied],
    )


def _redact_records(db: Database, writer: Writer, ids: list[int], traces: Traces) -> None:
    _rewrite(writer, copies.in_records(db, ids, traces))


def _delete_memories(db: Database, writer: Writer, ids: list[int], traces: Traces) -> None:
    """Versions, vectors, uses and logged hits follow by cascade."""
    going = listed(ids)
    writer.execute(f"DELETE FROM main.memories WHERE id {IN_LIST}", [going])
    writer.execute(f"DELETE FROM main.decisions WHERE memory_id {IN_LIST}", [going])
    writer.execute(f"DELETE FROM links WHERE from_id {IN_LIST} OR to_id {IN_LIST}", [going, going])


def _delete_undo_records(db: Database, writer: Writer, ids: list[int], traces: Traces) -> None:
    """Another memory's step loses only the label that gives something away."""
    writer.execute(
        f"DELETE FROM steps WHERE table_name = 'memories' AND row_id {IN_LIST}", [listed(ids)]
    )
    writer.execute(
        "DELETE FROM steps WHERE operation_id IN (SELECT id FROM main.operations WHERE undone)"
    )
    blanked = listed(traces.following.turns)
    writer.execute(f"DELETE FROM steps WHERE table_name = 'turns' AND row_id {IN_LIST}", [blanked])
    for id_, table, image in db.execute(
        "SELECT id, table_name, image FROM steps WHERE image NOT NULL"
    ).fetchall():
        row = json.loads(image)
        columns = copies.LABELS if table == "memories" else _TEXT_COLUMNS
        telling = [
            c for c in columns if isinstance(row.get(c), str) and row[c] and traces.shown_by(row[c])
        ]
        if telling and table == "memories":
            row |= {column: copies.without_lines(row[column], traces) for column in telling}
            writer.execute(
                "UPDATE steps SET image = ? WHERE id = ?",
                [json.dumps(row, ensure_ascii=False), id_],
            )
        elif telling:
            writer.execute("DELETE FROM steps WHERE id = ?", [id_])


def _merge_full_text(db: Database, writer: Writer, ids: list[int], traces: Traces) -> None:
    """Deleted terms stay in the full-text segments until these are merged."""
    writer.execute("INSERT INTO words (words) VALUES ('optimize')")


STEPS: list[Callable[[Database, Writer, list[int], Traces], None]] = [
    _redact_own_turns,
    _redact_conversations,
    _redact_records,
    _delete_memories,
    _delete_undo_records,
    _merge_full_text,
]


def _rewrite(writer: Writer, found: Iterable[copies.Copy]) -> None:
    for copy in list(found):
        if copy.left is None:
            writer.execute(f"DELETE FROM main.{copy.table} WHERE id = ?", [copy.id])
        else:
            sql = f"UPDATE main.{copy.table} SET {copy.column} = ? WHERE id = ?"
            writer.execute(sql, [copy.left, copy.id])
