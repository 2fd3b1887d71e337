"""The second reading of an export: its memories, conversations and questions become rows."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from ebb.privacy.erasure.tombstones import ERASED, without_erased
from ebb.privacy.erasure.traces import traces_in
from ebb.storage import links, records
from ebb.storage.corrections import carried_over
from ebb.storage.database import Database
from ebb.storage.records import Record
from ebb.storage.writer import Writer
from ebb.text.reader import weights
from ebb.text.sentences import sentences
from ebb.transfer.archive import fields
from ebb.transfer.archive.fields import Row
from ebb.transfer.archive.survey import POINTERS, Survey, source_digest


class Loader:
    """One method for each type of line. Call them inside writes."""

    def __init__(self, db: Database, survey: Survey, shared_rules: set[int]) -> None:
        self._db = db
        self._survey = survey
        self._screen = survey.screen
        self._shared_rules = shared_rules
        self._traces = traces_in(db, survey.withheld_texts)
        self._questions_before = db.next_id("questions")
        self.added: list[int] = []

    def cleaned(self, text: str) -> str:
        """Empty if a rule refuses the text, or it quotes a memory that was left out."""
        return "" if self._tells(text) else self._screen.cleaned(text)

    def stored_id(self, file_id: int) -> int | None:
        """The store's id for one of the file's memories, if it has that memory."""
        found: int | None = self._db.value(
            "SELECT id FROM memories WHERE id = ?", self._survey.ids.get(file_id)
        )
        return found

    def conversation(self, writer: Writer, row: Row) -> None:
        db, survey, turns = self._db, self._survey, row["parts"]["turns"]
        touched = row["id"] in survey.withheld_from
        if not turns or (touched and survey.kept_turns.isdisjoint(turn["id"] for turn in turns)):
            return
        digest = db.local_digest("archive", row["id"], row["origin"], *_mark(turns[0]))
        digest = db.digest(digest, turns[0]["text"])
        id_ = survey.conversations.get(row["id"])
        id_ = id_ or db.value("SELECT id FROM conversations WHERE digest = ?", digest)
        if id_ is None:
            title = "" if touched else self.cleaned(row["title"])
            values = {"digest": digest, "title": title, "origin": row["origin"]}
            values["source_key"] = row["source_key"]
            if survey.unused and row["id"] >= db.next_id("conversations"):
                values["id"] = row["id"]
            id_ = writer.insert("conversations", values)
        survey.conversations[row["id"]] = id_
        self._turns(writer, id_, turns)

    def _turns(self, writer: Writer, conversation_id: int, turns: list[Row]) -> None:
        survey = self._survey
        # Not told apart by their text, from which something may since have been erased.
        stored: defaultdict[tuple[object, ...], list[int]] = defaultdict(list)
        sql = "SELECT id, speaker, at, ref FROM turns WHERE conversation_id = ? ORDER BY id DESC"
        for turn_id, *mark in self._db.execute(sql, [conversation_id]):
            stored[tuple(mark)].append(turn_id)
        secrets: set[str] = set()
        after_gap = False
        for turn in turns:
            same, withheld = stored[_mark(turn)], survey.withheld_turns.get(turn["id"], [])
            kept = turn["id"] in survey.kept_turns
            if (known := survey.turns.get(turn["id"])) in same:
                same.remove(known)
            elif same:
                survey.turns[turn["id"]] = same.pop()
            elif known is None:
                text = without_erased(turn["text"], withheld)
                if not kept and (survey.withheld or survey.blocks):
                    text = without_erased(text, filter(self._tells, sentences(text)))
                    text = ERASED if withheld or after_gap else text
                text = self._screen.filter(text, secrets)[0] or ERASED
                values = turn | {"id": None, "conversation_id": conversation_id, "text": text}
                survey.turns[turn["id"]] = writer.insert("turns", values)
            after_gap = bool(withheld)

    def memory(self, writer: Writer, row: Row) -> None:
        db, survey = self._db, self._survey
        if row["id"] in survey.known:
            self._mend(writer, row)
        if row["id"] not in survey.new:
            return
        survey.new.remove(row["id"])
        text = self._screen.admit(row["text"])
        values = records.wording(db, text, row["speaker"])
        values |= {
            name: row[name]
            for name in fields.MEMORY
            if name != "text" and (row[name] is not None or name not in values)
        }
        values |= {name: survey.ids.get(row[name]) for name in ("id", *POINTERS)}
        if (row["previous_id"] or 0) >= row["id"]:
            values["previous_id"] = None
        # Under a rule that both stores have, the grade is as the user left it.
        marked = any(rule.id not in self._shared_rules for rule in self._screen.marking(text))
        record = Record(**values).changed(
            source_digest=source_digest(db, row),
            conversation_id=survey.conversations.get(row["conversation_id"]),
            turn_id=survey.turns.get(row["turn_id"]),
            category=self.cleaned(row["category"]),
            tags="\n".join(filter(None, map(self.cleaned, row["tags"].splitlines()))),
            forgiven_reason=self.cleaned(row["forgiven_reason"]),
            sensitive=row["sensitive"] or marked,
            shown_to="" if marked else row["shown_to"],
            corrections=carried_over(row["corrections"], row["text"], text),
            # Whether the rules may read a chat message depends on the whole of it.
            read_by=weights.UNREAD if row["turn_id"] else weights.BY_RULES,
        )
        writer.insert("memories", record._asdict())
        self.added.append(record.id)
        owner = {"memory_id": record.id}
        for version in row["parts"]["versions"]:
            if wording := self._screen.cleaned(version["text"]):
                writer.insert("versions", version | owner | {"text": wording})
        for decision in row["parts"]["decisions"]:
            reason = self.cleaned(decision["reason"])
            # Its id keeps its place among those of the same moment.
            taken = db.value("SELECT 1 FROM main.decisions WHERE id = ?", decision["id"])
            id_ = decision["id"] if survey.unused and not taken else None
            writer.insert("decisions", decision | owner | {"id": id_, "reason": reason})
        with _unrecorded(writer):
            for use in row["parts"]["uses"]:
                writer.insert("uses", use | owner)

    def _mend(self, writer: Writer, row: Row) -> None:
        """Point a memory from an interrupted import at successors that only come now."""
        survey = self._survey
        for twin in records.by_id(self._db, [survey.ids[row["id"]]]).values():
            for name in ("superseded_by", "outdated_by"):
                target = getattr(twin, name)
                if target and row[name] in survey.new and not records.by_id(self._db, [target]):
                    writer.update("memories", twin.id, {name: survey.ids[row[name]]})

    def link(self, writer: Writer, row: Row) -> None:
        one, other = self.stored_id(row["from_id"]), self.stored_id(row["to_id"])
        if one and other and one != other:
            links.join(writer, one, other, row["kind"])

    def settled(self, writer: Writer, row: Row) -> None:
        low, high = sorted(self.stored_id(row[name]) or 0 for name in fields.SETTLED)
        sql = "SELECT 1 FROM settled_pairs WHERE low_id = ? AND high_id = ?"
        if 0 < low < high and not self._db.value(sql, low, high):
            writer.insert("settled_pairs", {"low_id": low, "high_id": high})

    def question(self, writer: Writer, row: Row) -> None:
        hits, text = row["parts"]["hits"], self.cleaned(row["text"])
        if not text or any(hit["memory_id"] in self._survey.withheld for hit in hits):
            return
        sql = "SELECT 1 FROM questions WHERE id < ? AND at = ? AND text = ?"
        if self._db.value(sql, self._questions_before, row["at"], text):
            return
        values = {name: row[name] for name in fields.QUESTION} | {"text": text}
        question_id = writer.insert("questions", values)
        with _unrecorded(writer):
            for hit in {hit["rank"]: hit for hit in hits}.values():
                if memory_id := self.stored_id(hit["memory_id"]):
                    ids = {"question_id": question_id, "memory_id": memory_id}
                    writer.insert("question_hits", hit | ids)

    def _tells(self, text: str) -> bool:
        withheld = bool(self._survey.withheld) and self._traces.shown_by(text)
        return withheld or self._survey.blocks.covering(text) is not None


def _mark(turn: Row) -> tuple[object, ...]:
    return turn["speaker"], turn["at"], turn["ref"]


@contextmanager
def _unrecorded(writer: Writer) -> Iterator[None]:
    """For rows without lasting ids, which undo removes by cascade."""
    operation, writer.operation = writer.operation, None
    try:
        yield
    finally:
        writer.operation = operation
