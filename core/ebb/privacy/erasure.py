"""Remove memories from the tables, and then from the file's leftovers."""

from collections.abc import Collection

from ebb.messages import say
from ebb.privacy import tombstones
from ebb.store import records
from ebb.store.database import IN_LIST, Database, listed
from ebb.store.writer import Writer
from ebb.types import Derived


def derived(db: Database, ids: Collection[int]) -> list[Derived]:
    """What else goes, or is rewritten, when these memories are erased."""
    found = []
    edited = db.column(f"SELECT memory_id FROM versions WHERE memory_id {IN_LIST}", listed(ids))
    if edited:
        description = say("Earlier wordings go too: {count}.", count=len(edited))
        found.append(Derived("version", description, tuple(dict.fromkeys(edited))))
    said = db.column(f"SELECT id FROM memories WHERE turn_id AND id {IN_LIST}", listed(ids))
    if said:
        description = say("The text is also removed from the conversation it came from.")
        found.append(Derived("conversation", description, tuple(said)))
    return found


def erase(db: Database, writer: Writer, ids: Collection[int]) -> None:
    """Delete memories and every row that holds their text. Call `scrub` after the commit."""
    memories = records.by_id(db, ids).values()
    wordings = {memory.id: [memory.text] for memory in memories}
    for memory_id, text in db.execute(
        f"SELECT memory_id, text FROM versions WHERE memory_id {IN_LIST}", [listed(ids)]
    ):
        wordings[memory_id].append(text)
    sources = [memory.source_digest for memory in memories if memory.source_digest]
    tombstones.bury(db, writer, [text for texts in wordings.values() for text in texts], sources)
    for memory in memories:
        if said := db.value("SELECT text FROM turns WHERE id = ?", memory.turn_id):
            redacted = tombstones.without_erased(said, wordings[memory.id])
            writer.execute("UPDATE turns SET text = ? WHERE id = ?", [redacted, memory.turn_id])
    writer.execute(f"DELETE FROM memories WHERE id {IN_LIST}", [listed(ids)])
    writer.execute(
        f"DELETE FROM steps WHERE table_name = 'memories' AND row_id {IN_LIST}", [listed(ids)]
    )
    writer.execute(f"DELETE FROM decisions WHERE memory_id {IN_LIST}", [listed(ids)])
    # Deleted terms stay in the full-text segments until these are merged.
    writer.execute("INSERT INTO words (words) VALUES ('optimize')")


def scrub(db: Database) -> None:
    """Empty the write-ahead log, which still holds the pages as they were."""
    with db.exclusive():
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
