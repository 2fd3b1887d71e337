"""Keyed digests of erased memories, which keep an import from bringing them back."""

from collections.abc import Iterable

from ebb.storage.database import Database
from ebb.storage.records import text_digest
from ebb.storage.writer import Writer

ERASED = "[…]"
"""What stands in a source conversation where an erased text was."""


def bury(db: Database, writer: Writer, texts: Iterable[str], sources: Iterable[int]) -> None:
    digests = [*(text_digest(db, text) for text in texts), *sources]
    writer.executemany("INSERT OR IGNORE INTO tombstones VALUES (?)", [[d] for d in digests])


def is_erased(db: Database, text: str, source: int | None) -> bool:
    sql = "SELECT 1 FROM tombstones WHERE digest IN (?, ?)"
    return db.value(sql, text_digest(db, text), source) is not None


def without_erased(text: str, erased: Iterable[str]) -> str:
    for part in sorted(erased, key=len, reverse=True):
        text = text.replace(part, ERASED)
    return text
