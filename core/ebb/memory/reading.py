"""Take in what the reader found: facts, borrowed words and private matters."""

from collections.abc import Sequence
from itertools import groupby

from ebb.memory import projects, updates
from ebb.memory.plan import Plan
from ebb.messages import say
from ebb.storage import records
from ebb.storage.corrections import pack_findings
from ebb.storage.database import Database
from ebb.storage.records import Record
from ebb.text.facets import facets
from ebb.text.marks import Mark, marks_of
from ebb.text.reader import plain, weights
from ebb.text.reader.findings import Findings, Passage, in_context

UNDER_A_RULE = say("It falls under one of your rules about what may be saved")
_CHATTER_LASTS = 0.15


def passages(db: Database, found: Sequence[Record]) -> list[Passage]:
    """Each memory, with the same speaker's words around it in its conversation."""
    placed: dict[int, Passage] = {}
    texts = {record.id: record.text for record in found}
    for chat, speaker in {(r.conversation_id, r.speaker) for r in found if r.conversation_id}:
        rows = db.execute(
            "SELECT turn_id, id, text FROM memories WHERE conversation_id = ? AND speaker = ? "
            "ORDER BY id",
            [chat, speaker],
        ).fetchall()
        messages = [
            [texts.get(id_, text) for _, id_, text in message]
            for _, message in groupby(rows, key=lambda row: row[0])
        ]
        placed.update(zip((row[1] for row in rows), in_context(messages), strict=True))
    return [placed.get(record.id) or Passage(record.text) for record in found]


def take_in(plan: Plan, record: Record, found: Findings | None) -> None:
    """Replace a memory's findings; with None, by the rules' alone.

    This can release a memory that the rules retired, and never has the memory retire another:
    reading is no step of the undo history, so undoing an import could not take that back.
    """
    text, imported = record.text, record.conversation_id is not None and bool(record.origin)
    message = plan.db.value("SELECT text FROM turns WHERE id = ?", record.turn_id) or ""
    ruled = not (imported and text in message) or plain.speaks_plainly(message)
    if found is None:
        findings = plain.by_rules(text) if ruled else Findings()
    elif record.speaker == "user":
        ruled = ruled and plain.claims_stand(text, found, imported=imported)
        findings = plain.with_claims(text, found, deliberate=ruled and not imported)
    else:
        findings = Findings(topics=found.topics)
    borrowed = 2 * sum(end - start for start, end in findings.borrowed) > len(text)
    borrowed = borrowed and not findings.spans and (imported or not ruled)
    marks = marks_of(text) | Mark.BORROWED.value * borrowed
    marks |= Mark.TELLS.value * bool(found and found.spans)
    read = plan.change(
        record,
        terms=records.search_terms(text, record.speaker, ruled=ruled),
        marks=marks,
        lasts=_lasts(record, findings) if found else 1.0,
        findings=pack_findings(findings) if record.speaker == "user" or found else "",
        read_by=weights.BY_RULES if found is None else weights.VERSION,
    )
    if record.conversation_id and read.project and findings.spans:
        personal = projects.is_personal(text, findings.spans)
        read = plan.change(read, project="" if personal else read.project)
    if read.fact_keys != record.fact_keys or (record.read_by == weights.UNREAD and read.fact_keys):
        updates.release(plan, read)
    screen(plan, plan.latest(read), findings.topics)


def _lasts(record: Record, findings: Findings) -> float:
    """A memory lasts as long as its most lasting fact."""
    is_chatter = record.speaker == "user" and record.conversation_id is not None
    lasting = (facets()[span.facet].lasts for span in findings.spans)
    return max(
        lasting, default=_CHATTER_LASTS if is_chatter and record.standing != "commitment" else 1.0
    )


def screen(plan: Plan, record: Record, topics: Sequence[str]) -> None:
    """Each rule acts on a memory once, so that the user can overrule it for good."""
    done = set(record.screened.split())
    due = {f"{action}:{topic}" for action, topic in plan.screen.covering(topics)} - done
    if not due:
        return
    record = plan.change(record, screened=" ".join(sorted(done | due)))
    actions = {entry.partition(":")[0] for entry in due}
    # A memory that the rules' own words would mark, and that is not marked, was unmarked by hand.
    if "sensitive" in actions and not plan.screen.marking(record.text):
        plan.change(record, sensitive=True)
    if actions - {"sensitive"} and record.state not in ("forgiven", "pending"):
        plan.change(record, forgiven_at=plan.now, forgiven_reason=str(UNDER_A_RULE))
