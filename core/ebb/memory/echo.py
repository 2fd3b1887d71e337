"""Recognise text that only hands back what Ebb or an assistant has said."""

from ebb.memory import paraphrase
from ebb.memory.holders import HOLDS
from ebb.memory.plan import Plan
from ebb.storage import records
from ebb.storage.database import OWNER
from ebb.storage.index.fulltext import quoted
from ebb.storage.records import Record
from ebb.text.sentences import sentences
from ebb.text.words import terms

_JUST_RECALLED_SECONDS = 3600
_CANDIDATES = 20
_SHORTEST_ECHO = 3
"""Fewer words than this, such as a greeting or an option picked, are the user's own."""


def source_of(plan: Plan, text: str, when: float, *, turned: bool = True) -> Record | None:
    """The memory that a text of the user's echoes, if any.

    Without `turned`, the third person alone is no sign: it is how memory lists are written.
    """
    twins = plan.with_text(text)
    for twin in reversed(twins):
        if twin.when <= when and _is_handed_back(plan, twin, when):
            return twin
    claim = paraphrase.unquoted(text)
    # The user's own words again, unprompted, are a statement in whichever person they are put.
    if claim != text or (turned and not twins and paraphrase.is_turned(text)):
        return _with_gist(plan, claim, when)
    return None


def _is_handed_back(plan: Plan, twin: Record, when: float) -> bool:
    if twin.speaker == "assistant":
        return len(paraphrase.gist(twin.text)) >= _SHORTEST_ECHO
    if twin.state != "superseded":
        return False
    # Having seen a value while it was current does not stop the owner from returning to it.
    sql = (
        "SELECT 1 FROM question_hits JOIN questions ON questions.id = question_id "
        "WHERE memory_id = ? AND at BETWEEN ? AND ? AND (superseded OR client != ?)"
    )
    return bool(plan.db.value(sql, twin.id, when - _JUST_RECALLED_SECONDS, when, OWNER))


def _with_gist(plan: Plan, claim: str, when: float) -> Record | None:
    wanted, words = paraphrase.gist(claim), terms(paraphrase.impersonal(claim))
    if not words:
        return None
    stored = records.select(
        plan.db, f"{HOLDS} ORDER BY length, id DESC LIMIT ?", quoted(words), _CANDIDATES
    )
    sources = [
        record
        for record in map(plan.latest, stored + plan.get(plan.added[-_CANDIDATES:]))
        if record.when <= when
        and record.kind == "statement"
        and record.speaker in ("user", "assistant")
        and record.id not in plan.erased
        and set(words) <= set(record.terms.split())
        and any(
            paraphrase.gist(paraphrase.unquoted(part)) == wanted
            for part in {record.text, *sentences(record.text)}
        )
    ]
    return max(sources, key=lambda r: (r.speaker == "user", r.place), default=None)
