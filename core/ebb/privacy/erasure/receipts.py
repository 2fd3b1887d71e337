"""Receipts: what an erasure checked and found. They hold ids and counts, never content."""

import json
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from ebb.messages import Message, say
from ebb.storage.database import Database, listed
from ebb.storage.writer import Writer
from ebb.text.checks import moment
from ebb.types.privacy import Receipt

_PLACES = {
    "memories": say("other memories"),
    "versions": say("earlier wordings of other memories"),
    "chats": say("the messages or replies of other chats"),
    "titles": say("the titles of other chats"),
    "tags": say("the tags of other memories"),
    "speakers": say("the name of a speaker"),
    "rules": say("one of your rules"),
}


@dataclass(frozen=True, slots=True)
class Findings:
    trouble: Literal["", "interrupted", "busy", "left", "failed", "damaged"] = "interrupted"
    needles: int | None = None
    """How many strings were searched for; None if the content was no longer at hand."""
    files: int = 0
    size: int = 0
    backups: int = 0
    kept: int = 0
    """How many strings remained, in receipts that name no `places`."""
    places: Sequence[str] = ()


def begin(writer: Writer, ids: Collection[int]) -> int:
    """Written in the erasure's own transaction, so that no crash can lose the need to scrub."""
    operation, writer.operation = writer.operation, None
    receipt_id = writer.insert("receipts", {"at": writer.now, "memory_ids": listed(ids)})
    writer.operation = operation
    return receipt_id


def save(writer: Writer, receipt_id: int, findings: Findings) -> None:
    values = {"complete": not findings.trouble, "findings": json.dumps(asdict(findings))}
    writer.update("receipts", receipt_id, values)


def load(db: Database, receipt_id: int | None = None) -> list[Receipt]:
    rows = db.execute(
        "SELECT id, at, memory_ids, findings FROM receipts "
        "WHERE coalesce(id = ?, 1) ORDER BY id DESC",
        [receipt_id],
    )
    return [
        _receipt(id_, at, json.loads(ids), Findings(**json.loads(found)))
        for id_, at, ids, found in rows
    ]


def _receipt(id_: int, at: float, ids: list[int], findings: Findings) -> Receipt:
    return Receipt(
        id=id_,
        at=moment(at),
        memory_ids=ids,
        complete=not findings.trouble,
        summary=_summary(findings),
        checked=list(_checked(findings)),
        unreachable=[
            say("Exports that you made earlier, and copies of the store that Ebb did not make"),
            say("The file that it was imported from"),
            say("What the assistant's provider keeps"),
            say("The weights of any model trained on it"),
            say("Remnants on the disk itself, in snapshots or in swap"),
        ],
    )


def _summary(findings: Findings) -> Message:
    match findings.trouble:
        case "interrupted":
            return say("Incomplete: the scrub was interrupted. Ebb will finish it.")
        case "busy":
            return say("Incomplete: another program holds the store's files. Ebb will try again.")
        case "left":
            return say("Incomplete: some of it is still in Ebb's files. Ebb will try again.")
        case "failed":
            return say("Incomplete: the disk is full, failing or read-only. Ebb will try again.")
        case "damaged":
            return say("Incomplete: a damaged backup may still hold it. Delete that backup.")
    if findings.places or findings.kept:
        return say("Erased. Some of its words are also in what you kept, and stay there.")
    if findings.needles is None:
        return say(
            "Erased. The scrub was finished later, with the content no longer there to search for."
        )
    return say("Erased and verified: none of it is in any file that Ebb keeps.")


def _checked(findings: Findings) -> list[Message]:
    lines = [
        say("Tables, versions, undo records, source conversations, logged questions, full text")
    ]
    if findings.trouble in ("", "left"):
        lines.append(say("The write-ahead log, free pages, the vector index and the map's layout"))
        lines.append(say("Ebb's backups: {count}", count=findings.backups))
    if findings.needles is not None:
        lines.append(
            say(
                "Files searched: {files} ({size:.1f} MB). Texts, names, vectors sought: {needles}",
                files=findings.files,
                size=findings.size / 1e6,
                needles=findings.needles,
            )
        )
    lines += [say("Its words remain in {place}", place=_PLACES[each]) for each in findings.places]
    if findings.kept:
        lines.append(say("Of those, also in what you kept: {count}", count=findings.kept))
    return lines
