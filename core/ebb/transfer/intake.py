"""Turn conversations and notes into memories, adding nothing twice."""

from collections import Counter
from typing import Any

from ebb.memory import changes, echo, paraphrase, updates
from ebb.memory.plan import Plan
from ebb.memory.projects import is_personal
from ebb.messages import say
from ebb.privacy.erasure.tombstones import is_erased, was_moved, without_buried, without_erased
from ebb.storage import links, records
from ebb.storage.corrections import findings_in
from ebb.storage.writer import Writer
from ebb.text.checks import checked_time, storable
from ebb.text.injected import without_injected
from ebb.text.names import follows_on
from ebb.text.patterns import lazy
from ebb.text.reader.plain import by_rules
from ebb.text.words import fold, terms
from ebb.transfer.formats.items import Conversation, Note
from ebb.transfer.sifting import (
    Sifted,
    SiftedTurn,
    note_statements,
    sift,
    statements_of,
    wordings_of,
)
from ebb.types.privacy import Rule

_CHAT_ID = lazy(r"[0-9a-f-]{16,64}")
_BLOCKED = say("it is about a matter that you erased")


class Intake:
    """Counts what it adds and leaves out, over any number of transactions."""

    def __init__(self, *, keep_replies: bool) -> None:
        self.added = 0
        self.duplicates = 0
        self.skipped: Counter[str] = Counter()
        self.refused_by: Counter[str] = Counter()
        self._keep_replies = keep_replies
        self._notes: set[int] = set()
        self._named: dict[str, int] = {}
        self._links: list[tuple[int, str]] = []

    @property
    def kept_out(self) -> int:
        return self.skipped[_BLOCKED]

    def note(self, plan: Plan, note: Note) -> None:
        at = checked_time(note.at)
        given = without_injected(storable(note.text)).strip()
        allowed = self._screened(plan, given)
        if (
            allowed is None
            or self._is_blocked(plan, allowed)
            or self._is_held_unnamed(plan, note, at)
        ):
            return
        pieces = note_statements(allowed)
        # A note is known by what it said before redaction, so that new rules make no duplicates.
        originals = pieces if allowed == given else note_statements(given)
        originals = originals if len(originals) == len(pieces) else pieces
        for text, original in zip(pieces, originals, strict=True):
            source = _source_digest(plan, note.project + original, at)
            if self._was_erased(plan, text, source):
                continue
            sql = "SELECT 1 FROM main.memories WHERE source_digest = ?"
            known = plan.db.value(sql, source) or was_moved(plan.db, text)
            # A date tells a return to an old value from a repeat; without one it is a repeat.
            twins = [twin for twin in plan.with_text(text) if twin.project in ("", note.project)]
            twins = [twin for twin in twins if at is None or twin.at in (at, None)]
            # Within one list, though, the order tells it too.
            returns = bool(twins) and all(
                twin.id in self._notes and twin.superseded_by and at in (None, twin.superseded_at)
                for twin in twins
            )
            when = plan.now if at is None else at
            if not returns and (
                known or twins or echo.source_of(plan, text, when, turned=at is None)
            ):
                self.duplicates += 1
                held = twins[0] if twins else None
            else:
                held = self._add_note(plan, note, text, source)
            if held is not None:
                self._named.setdefault(fold(note.name), held.id)
                self._links += [(held.id, fold(name)) for name in note.links]

    def _is_held_unnamed(self, plan: Plan, note: Note, at: float | None) -> bool:
        """Whether the store has, or has erased, the note as it was imported without its name."""
        for text in note_statements(storable(note.unnamed).strip()) if note.unnamed else []:
            source = _source_digest(plan, text, at)
            if self._was_erased(plan, text, source):
                return True
            if plan.db.value("SELECT 1 FROM memories WHERE source_digest = ?", source):
                self.duplicates += 1
                return True
        return False

    def link(self, writer: Writer) -> None:
        """Join notes to the pages and entities that they name, once all have been read."""
        for from_id, name in self._links:
            if name and (to_id := self._named.get(name, from_id)) != from_id:
                links.join(writer, from_id, to_id)

    def _add_note(self, plan: Plan, note: Note, text: str, source: int) -> records.Record:
        category = plan.screen.cleaned(storable(note.category))
        category = "" if plan.blocks.covering(category) else category
        values: dict[str, Any] = {
            "origin": note.origin,
            "source_digest": source,
            "category": category,
            "project": ""
            if note.project and is_personal(text, by_rules(text).spans)
            else note.project,
        }
        added = plan.add(text, speaker="user", at=checked_time(note.at), **values)
        if note.guess:
            added = plan.change(added, standing="guess")
        if note.inactive:
            changes.put_aside(plan, {added.id: say("It had ended or was set aside at its source")})
        else:
            updates.place(plan, added)
        self._notes.add(added.id)
        self.added += 1
        return added

    def conversation(
        self, plan: Plan, writer: Writer, conversation: Conversation, sifted: Sifted | None = None
    ) -> None:
        db = plan.db
        if sifted is None or sifted.rules != plan.screen.rules:
            sifted = sift(conversation, plan.screen, keep_replies=self._keep_replies)
        identity = db.local_digest("conversation", conversation.origin, conversation.key)
        conversation_id = db.value("SELECT id FROM conversations WHERE digest = ?", identity)
        previous = _last_memory(plan, conversation_id)
        repeats: Counter[tuple[object, ...]] = Counter()
        refused = False
        is_known = conversation_id is not None
        key = (
            conversation.key if conversation.origin and _CHAT_ID.fullmatch(conversation.key) else ""
        )
        in_matter = titled_so = bool(plan.blocks.covering(conversation.title))
        for turn, allowed in zip(conversation.turns, sifted.turns, strict=True):
            text, at = storable(turn.text).strip(), checked_time(turn.at)
            mark = (turn.speaker, text, turn.ref or at)
            repeats[mark] += 1
            digest = db.digest("turn", identity, *mark, repeats[mark])
            follows_gap, refused = refused, allowed.refused_by is not None
            if allowed.refused_by:
                self._count_refusal(allowed.refused_by)
                continue
            text, worth = allowed.text, allowed.statements
            if _is_stored(plan, digest, conversation.origin, turn.ref, text, at):
                self.duplicates += sum(not self._was_erased(plan, s) for s in worth)
                continue
            leans = in_matter and (titled_so or turn.speaker == "assistant" or follows_on(text))
            if in_matter := plan.blocks.keep_out(text) or leans:
                self.skipped.update([_BLOCKED] * (turn.speaker != "assistant"))
                continue
            if conversation_id and is_known and turn.speaker == "assistant":
                text = without_buried(db, conversation_id, text)
                said = statements_of(turn.speaker, text, keep_replies=self._keep_replies)
                worth = [s for s in said if terms(s)]
            if not text:
                continue
            if not worth and turn.speaker != "assistant":
                self.skipped[say("only filler, code or logs; kept in its conversation")] += 1
            if conversation_id is None:
                row = {"title": sifted.title, "origin": conversation.origin, "source_key": key}
                conversation_id = writer.insert("conversations", {"digest": identity, **row})
            kept = [s for s in worth if not self._was_erased(plan, s)]
            text = without_erased(text, [s for s in worth if s not in kept])
            shared: dict[str, Any] = {
                "conversation_id": conversation_id,
                "speaker": turn.speaker,
                "ref": turn.ref,
            }
            turn_id = writer.insert("turns", {"digest": digest, "text": text, "at": at, **shared})
            if turn.speaker == "user" and not follows_gap and paraphrase.agrees(text):
                previous = self._confirm_reply(plan, turn_id, conversation.origin, previous)
            stored = allowed if kept == allowed.statements else SiftedTurn(text, kept)
            wordings = wordings_of(stored, turn.speaker, conversation.origin, plan.screen)
            for statement, wording in zip(kept, wordings, strict=True):
                if turn.speaker == "user" and echo.source_of(plan, statement, at or plan.now):
                    self.duplicates += 1
                    continue
                source: dict[str, Any] = {
                    "origin": conversation.origin,
                    "turn_id": turn_id,
                    "previous_id": previous,
                    "wording": wording,
                    "project": _project(conversation.project, statement, wording["findings"]),
                }
                previous = updates.add(plan, statement, at=at, **shared, **source).id
                self.added += 1

    def _is_blocked(self, plan: Plan, text: str) -> bool:
        if blocked := plan.blocks.keep_out(text):
            self.skipped[_BLOCKED] += 1
        return blocked

    def _screened(self, plan: Plan, text: str) -> str | None:
        allowed, matched = plan.screen.filter(text)
        if allowed is None:
            self._count_refusal(matched[0])
        return allowed

    def _count_refusal(self, rule: Rule) -> None:
        self.refused_by[rule.description] += 1
        self.skipped[say("refused by your rule “{rule}”", rule=rule.description)] += 1

    def _confirm_reply(
        self, plan: Plan, turn_id: int, origin: str, previous: int | None
    ) -> int | None:
        """Confirm what an assistant checked just before a turn. Return the latest memory's id."""
        reply = plan.db.execute(
            "SELECT id, speaker, text, at, ref, conversation_id FROM turns WHERE id < :id "
            "AND conversation_id = (SELECT conversation_id FROM turns WHERE id = :id) "
            "ORDER BY id DESC LIMIT 1",
            {"id": turn_id},
        ).fetchone()
        if reply is None:
            return previous
        reply_id, speaker, text, at, ref, conversation_id = reply
        if speaker != "assistant" or not paraphrase.is_check(text):
            return previous
        record = plan.find(previous)
        if record is None or record.turn_id != reply_id:
            if self._keep_replies or is_erased(plan.db, text, None):
                return previous
            source = {"conversation_id": conversation_id, "turn_id": reply_id, "ref": ref}
            record = plan.add(
                text, speaker=speaker, at=at, origin=origin, previous_id=previous, **source
            )
            self.added += 1
        changes.confirm(plan, record)
        return record.id

    def _was_erased(self, plan: Plan, text: str, source: int | None = None) -> bool:
        erased = is_erased(plan.db, text, source)
        if erased:
            self.skipped[say("you erased it earlier")] += 1
        return erased


def _project(project: str, text: str, findings: str) -> str:
    """What the rules read is weighed at once, so that it can update a fact from elsewhere."""
    spans = findings_in(findings).spans if project else ()
    return "" if spans and is_personal(text, spans) else project


def _source_digest(plan: Plan, text: str, at: float | None) -> int:
    return plan.db.local_digest("note", records.text_digest(plan.db, text), at)


def _is_stored(
    plan: Plan, digest: int, origin: str, ref: str | None, text: str, at: float | None
) -> bool:
    if plan.db.value("SELECT 1 FROM turns WHERE digest = ?", digest):
        return True
    # A turn that came through Ebb's own export has another store's digest.
    sql = "SELECT 1 FROM turns WHERE ref = ? AND text = ? AND at = ?"
    return bool(origin and ref and plan.db.value(sql, ref, text, at))


def _last_memory(plan: Plan, conversation_id: int | None) -> int | None:
    if conversation_id is None:
        return None
    planned = [r.id for r in plan.records.values() if r.conversation_id == conversation_id]
    stored = plan.db.value(
        "SELECT max(id) FROM memories WHERE conversation_id = ?", conversation_id
    )
    return max(planned, default=stored)
