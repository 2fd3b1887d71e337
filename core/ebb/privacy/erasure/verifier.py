"""Search the bytes of every file that Ebb keeps for what was erased."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ebb.privacy.erasure.traces import SEARCHABLE_BYTES, Traces
from ebb.storage import handles
from ebb.storage.database import Database, listed
from ebb.storage.index.vectors import unpack

_CHUNK = 1 << 21
_LONGEST_NEEDLE = 48
"""A long text may be split between pages, so only its beginning is searched for."""
_MOST_NEEDLES = 200

# Where a string may rightly remain: in what the user kept, and in Ebb's own vocabulary.
_ELSEWHERE = "NOT IN (SELECT value FROM json_each(:chats))"
_PLACES = {
    "memories": "SELECT text || ' ' || terms || findings || corrections AS kept FROM main.memories",
    "versions": "SELECT text AS kept FROM versions UNION ALL SELECT json_extract(image, '$.text') "
    "|| json_extract(image, '$.terms') FROM steps WHERE table_name = 'memories' "
    "AND row_id IN (SELECT id FROM main.memories)",
    "chats": f"SELECT text AS kept FROM main.turns WHERE conversation_id {_ELSEWHERE}",
    "titles": f"SELECT title AS kept FROM main.conversations WHERE id {_ELSEWHERE}",
    "tags": "SELECT DISTINCT tags AS kept FROM main.memories",
    "speakers": "SELECT DISTINCT speaker AS kept FROM main.turns",
    "rules": "SELECT value AS kept FROM rules WHERE NOT builtin",
}
_VOCABULARY = (
    "SELECT DISTINCT speaker || origin || space || coalesce(ref, '') || kind || standing || state "
    "|| screened || project || shown_to AS kept FROM main.memories",
    "SELECT DISTINCT category || forgiven_reason AS kept FROM main.memories",
    "SELECT image AS kept FROM steps WHERE table_name = 'memories' "
    "AND row_id IN (SELECT id FROM main.memories)",
    "SELECT speaker || coalesce(ref, '') AS kept FROM main.turns",
    "SELECT origin || source_key AS kept FROM main.conversations",
    "SELECT action || actor AS kept FROM main.operations",
    "SELECT action || reason AS kept FROM main.decisions",
    "SELECT client || verdict AS kept FROM main.questions",
    "SELECT findings || space AS kept FROM main.receipts",
    "SELECT name || value AS kept FROM settings",
    "SELECT name || spaces AS kept FROM clients",
    "SELECT client || kind || coalesce(verdict, '') AS kept FROM main.activity",
    "SELECT DISTINCT withheld AS kept FROM main.activity_items",
    "SELECT client AS kept FROM main.forget_requests",
    "SELECT DISTINCT kind AS kept FROM links",
    "SELECT kind || value || action AS kept FROM rules",
    "SELECT DISTINCT model AS kept FROM vectors",
    "SELECT name || applied_at AS kept FROM _sqlite_migrations",
    "SELECT sql || ' SQLite format counted revision version' AS kept FROM sqlite_master",
)


def files_of(store: Path) -> list[Path]:
    """The store, its log, its caches and its backups. The -shm file holds only page numbers."""
    folders = [store.with_name(f"{store.name}-{kind}") for kind in ("cache", "backups")]
    found = [store, store.with_name(f"{store.name}-wal")]
    found += [path for folder in folders for path in folder.rglob("*")]
    return [p for p in found if p.is_file() and p.name != "lock" and not p.name.endswith("-shm")]


def needles_of(traces: Traces) -> list[bytes]:
    """Byte strings whose presence would show that something is left."""
    texts = [text[:_LONGEST_NEEDLE] for text in traces.wordings]
    texts += [
        form for name in sorted(traces.names) for form in (name, name.capitalize(), name.upper())
    ]
    needles = [text.encode() for text in texts]
    needles += [form for vector in traces.vectors for form in (vector, unpack(vector).tobytes())]
    usable = list(dict.fromkeys(needle for needle in needles if len(needle) >= SEARCHABLE_BYTES))
    return usable[:: len(usable) // _MOST_NEEDLES + 1]


def leftovers(
    db: Database, needles: Sequence[bytes], chats: Collection[int]
) -> tuple[list[Path], list[str]]:
    """The files in which something is left, and the places where the user has kept some of it.

    Nothing may be left in `chats`, but inside a memory.
    """
    found = {path: set(_search(path, needles)) for path in files_of(db.path)}
    places: dict[str, None] = {}
    kept = set()
    with db.read():
        for needle in set().union(*found.values()):
            held = [place for place, rows in _PLACES.items() if _holds(db, rows, needle, chats)]
            places |= dict.fromkeys(held)
            if held or _is_vocabulary(db, needle):
                kept.add(needle)
    return [path for path, present in found.items() if present - kept], [
        p for p in _PLACES if p in places
    ]


def _holds(db: Database, rows: str, needle: bytes, chats: Collection[int] = ()) -> bool:
    sql = f"SELECT 1 FROM ({rows}) WHERE instr(CAST(kept AS BLOB), :needle) LIMIT 1"
    return db.execute(sql, {"needle": needle, "chats": listed(chats)}).fetchone() is not None


def _search(path: Path, needles: Sequence[bytes]) -> Iterator[bytes]:
    overlap, start = max(map(len, needles), default=0), 0
    with suppress(FileNotFoundError):
        while chunk := handles.read(path, start, _CHUNK + overlap):
            yield from (needle for needle in needles if needle in chunk)
            start += _CHUNK


def _is_vocabulary(db: Database, needle: bytes) -> bool:
    if any(_holds(db, rows, needle) for rows in _VOCABULARY):
        return True
    # A memory with the same words has the same vector.
    starts = db.execute("SELECT substr(data, 1, ?) FROM vectors", [len(needle) // 2 * 2])
    return any(needle == start or unpack(start).tobytes().startswith(needle) for (start,) in starts)
