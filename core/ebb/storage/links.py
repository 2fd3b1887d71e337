"""Links between memories that a source or the user states."""

from ebb.storage.database import Database
from ebb.storage.writer import Writer

_BETWEEN = (
    "SELECT id FROM links WHERE (from_id = ?1 AND to_id = ?2) OR (from_id = ?2 AND to_id = ?1)"
)


def join(writer: Writer, from_id: int, to_id: int, kind: str = "stated") -> None:
    if not writer.execute(_BETWEEN, [from_id, to_id]).fetchone():
        writer.insert("links", {"from_id": from_id, "to_id": to_id, "kind": kind})


def part(writer: Writer, one: int, other: int) -> None:
    for (link_id,) in writer.execute(_BETWEEN, [one, other]).fetchall():
        writer.delete("links", link_id)


def pairs(db: Database, kind: str) -> list[tuple[int, int]]:
    """The links of a kind whose two ends are in this space."""
    return db.execute(
        "SELECT from_id, to_id FROM links WHERE kind = ? "
        "AND EXISTS (SELECT 1 FROM memories WHERE id = from_id) "
        "AND EXISTS (SELECT 1 FROM memories WHERE id = to_id) ORDER BY id",
        [kind],
    ).fetchall()
