"""Apply the rules to what was stored before them."""

from collections.abc import Collection, Iterator

from ebb.privacy.erasure import rows as erasure
from ebb.privacy.erasure.tombstones import ERASED
from ebb.privacy.erasure.traces import Traces
from ebb.privacy.rules.screen import Screen
from ebb.storage import records
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.records import Record
from ebb.storage.writer import Writer
from ebb.text.words import fold
from ebb.types.store import Progress
from ebb.types.trials import Scenario

_BATCH = 200
_CONVERSATIONS = f"IN (SELECT conversation_id FROM main.memories WHERE id {IN_LIST})"
_OWN_HISTORY = [
    ("versions", "text", f"memory_id {IN_LIST}"),
    ("memories", "forgiven_reason", f"id {IN_LIST}"),
    ("memories", "tags", f"id {IN_LIST}"),
]
_SHARED_HISTORY = [
    ("turns", "text", f"conversation_id {_CONVERSATIONS}"),
    ("conversations", "title", f"id {_CONVERSATIONS}"),
]
_Places = list[tuple[str, str, str]]


def rescan(db: Database, progress: Progress | None) -> Scenario:
    """A memory with something in its history alone gets an edit that keeps its text."""
    with db.read():
        screen, ids = Screen(db), db.column("SELECT id FROM memories ORDER BY id")
    edit, delete, mark = {}, [], []
    conversations: set[int | None] = {None}
    for start in range(0, len(ids), _BATCH):
        if progress:
            progress(start, len(ids))
        with db.read():
            for record in records.by_id(db, ids[start : start + _BATCH]).values():
                found = screen.check(record.text)
                actions = {
                    action
                    for action, topic in screen.covering(record.topics)
                    if f"{action}:{topic}" not in record.screened.split()
                }
                if found.text is None or "refuse" in actions:
                    delete += [record.id] if record.state != "pending" else []
                    continue
                shared = [] if record.conversation_id in conversations else _SHARED_HISTORY
                conversations.add(record.conversation_id)
                if found.text != record.text or _trips(db, screen, record, _OWN_HISTORY + shared):
                    edit[record.id] = found.text
                if (found.sensitive or "sensitive" in actions) and not record.sensitive:
                    mark.append(record.id)
    return Scenario(edit=edit, delete=tuple(delete), mark_sensitive=tuple(mark))


def is_redaction(db: Database, screen: Screen, record: Record, text: str) -> bool:
    """Whether an edit does just what the rules ask, so that nothing earlier may be kept."""
    if text == record.text:
        return _trips(db, screen, record, _OWN_HISTORY + _SHARED_HISTORY)
    return text == screen.filter(record.text)[0]


def purge(db: Database, writer: Writer, screen: Screen, ids: Collection[int]) -> Traces:
    """Clear the history of memories whose redaction has just been saved."""
    secrets: set[str] = set()
    rows = list(_rows(db, ids, _OWN_HISTORY + _SHARED_HISTORY))
    for table, column, row_id, text in rows:
        if (saved := screen.filter(text, secrets)[0]) != text:
            saved = saved or (ERASED if column == "text" else "")
            writer.execute(f"UPDATE main.{table} SET {column} = ? WHERE id = ?", [saved, row_id])
    writer.execute(
        f"DELETE FROM versions WHERE memory_id {IN_LIST} "
        "AND text IN (?, (SELECT text FROM main.memories WHERE id = memory_id))",
        [listed(ids), ERASED],
    )
    writer.execute(
        f"DELETE FROM steps WHERE table_name = 'memories' AND row_id {IN_LIST} AND "
        "(json_extract(image, '$.text') NOT NULL OR json_extract(image, '$.forgiven_reason') > '' "
        "OR json_extract(image, '$.tags') > '' OR json_extract(image, '$.corrections') > '')",
        [listed(ids)],
    )
    asked = db.execute("SELECT id, text FROM questions").fetchall()
    telling = listed(id_ for id_, text in asked if screen.cleaned(text) != text)
    writer.execute(f"DELETE FROM main.questions WHERE id {IN_LIST}", [telling])
    names = set(map(fold, secrets))
    traces = Traces(sorted(secrets), names, everywhere=names)
    for step in erasure.STEPS:
        step(db, writer, [], traces)
    return traces


def _trips(db: Database, screen: Screen, record: Record, places: _Places) -> bool:
    return any(screen.filter(text)[0] != text for *_, text in _rows(db, [record.id], places))


def _rows(
    db: Database, ids: Collection[int], places: _Places
) -> Iterator[tuple[str, str, int, str]]:
    for table, column, condition in places:
        sql = f"SELECT id, {column} FROM main.{table} WHERE {column} NOT IN ('', ?) AND {condition}"
        for row_id, text in db.execute(sql, [ERASED, listed(ids)]).fetchall():
            yield table, column, row_id, text
