"""Keyed digests of erased memories, which keep an import from bringing them back."""

import re
from collections.abc import Collection, Iterable

from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.records import text_digest
from ebb.storage.writer import Writer
from ebb.text.names import names_in
from ebb.text.sentences import sentences
from ebb.text.words import tokens

ERASED = "[…]"
"""What stands in a source conversation where an erased text was."""
_MOST_NAMES = 50


def bury(db: Database, writer: Writer, texts: Iterable[str], sources: Iterable[int]) -> None:
    digests = [*(text_digest(db, text) for text in texts), *sources]
    writer.executemany("INSERT OR IGNORE INTO tombstones VALUES (?)", [[d] for d in digests])


def bury_names(db: Database, writer: Writer, chats: Iterable[int], names: Collection[str]) -> None:
    """Later replies in these conversations may repeat what was erased from them."""
    digests = [
        [db.digest("name", chat, n)] for chat in chats for n in ("", *list(names)[:_MOST_NAMES])
    ]
    writer.executemany("INSERT OR IGNORE INTO tombstones VALUES (?)", digests)


def without_buried(db: Database, chat: int, reply: str) -> str:
    """A new reply in a conversation, less its sentences that repeat what was erased from it."""
    sql = f"SELECT 1 FROM tombstones WHERE digest {IN_LIST}"
    if not db.value(sql, listed([db.digest("name", chat, "")])):
        return reply

    def repeats(sentence: str) -> bool:
        named = [db.digest("name", chat, word) for word in {*tokens(sentence), *names_in(sentence)}]
        quoted = [
            text_digest(db, part)
            for part in (sentence, *re.split(r"[:：“”\"]", sentence))
            if part.strip()
        ]
        return bool(db.value(sql, listed([*named, *quoted])))

    return without_erased(reply, filter(repeats, sentences(reply)))


def note_move(db: Database, writer: Writer, text: str) -> None:
    writer.execute(
        "INSERT OR IGNORE INTO tombstones VALUES (?)",
        [db.local_digest("moved", text_digest(db, text))],
    )


def was_moved(db: Database, text: str) -> bool:
    """Whether the text was moved out of this space, and is still in another."""
    digest = text_digest(db, text)
    sql = "SELECT 1 FROM main.memories WHERE digest = ? AND space != ? "
    sql += "AND EXISTS (SELECT 1 FROM tombstones WHERE digest = ?)"
    return bool(db.value(sql, digest, db.space, db.local_digest("moved", digest)))


def is_erased(db: Database, text: str, source: int | None) -> bool:
    sql = "SELECT 1 FROM tombstones WHERE digest IN (?, ?)"
    return db.value(sql, text_digest(db, text), source) is not None


def without_erased(text: str, erased: Iterable[str]) -> str:
    for part in sorted(erased, key=len, reverse=True):
        text = text.replace(part, ERASED)
    return text
