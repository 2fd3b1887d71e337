"""Choose the questions that a trial replays."""

import re
from collections.abc import Iterable, Sequence

from ebb.memory import activity, settings
from ebb.messages import Message, say
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.catalog import Floats
from ebb.storage.index.vectors import pack, unpack
from ebb.storage.writer import Writer
from ebb.text.checks import LONGEST_QUESTION
from ebb.text.marks import Mark
from ebb.text.reader.weights import BY_RULES
from ebb.text.sentences import sentences
from ebb.text.stance import is_question
from ebb.text.words import has_chinese, terms
from ebb.types.trials import Basis

_MOST_LOGGED = 2000
_MOST_IMPORTED = 500
_LONGEST_TASK = 200
_MOST_PROBES = 200
_PROBE_WORDS = 4


def choose(db: Database, changing: Iterable[str] = ()) -> tuple[Basis, list[str]]:
    """The best basis the store has. Probes always cover the texts that are `changing`."""
    logged = db.column(
        "SELECT text FROM questions WHERE at >= ? GROUP BY text ORDER BY max(id) DESC LIMIT ?",
        activity.kept_since(settings.load(db), db.now()),
        _MOST_LOGGED,
    )
    if logged:
        return "logged", logged
    if imported := _asked_in_conversations(db):
        return "imported", imported
    # The digest is as good as random, and picks the same sample every time.
    sample = db.column(
        "SELECT text FROM memories WHERE state = 'active' AND kind = 'statement' "
        "ORDER BY digest LIMIT ?",
        _MOST_PROBES,
    )
    texts = [*list(changing)[:_MOST_PROBES], *sample]
    return "probes", list(dict.fromkeys(filter(None, map(_probe, texts))))


def keep_vector(writer: Writer, question_id: int, text: str, model: str, vector: Floats) -> None:
    """Store a logged question's vector, so that a replay in a new process need not embed it."""
    writer.execute(
        "UPDATE main.questions SET model = ?, vector = ? WHERE id = ? AND text = ?",
        [model, pack(vector), question_id, text],
    )


def kept_vectors(db: Database, model: str, texts: Sequence[str]) -> dict[str, Floats]:
    sql = f"SELECT text, vector FROM questions WHERE model = ? AND text {IN_LIST}"
    return {text: unpack(data) for text, data in db.execute(sql, [model, listed(texts)])}


def describe(basis: Basis, count: int) -> Message:
    match basis:
        case "given":
            return say("Replayed on the questions you gave ({count})", count=count)
        case "logged":
            return say("Replayed on the questions asked so far ({count})", count=count)
        case "imported":
            return say("Replayed on the requests in your imported chats ({count})", count=count)
    return say(
        "Nothing has been asked yet, so Ebb made questions from your memories ({count})",
        count=count,
    )


def _asked_in_conversations(db: Database) -> list[str]:
    found: dict[str, None] = {}
    for (text,) in db.execute(
        "SELECT text FROM memories WHERE conversation_id AND speaker = 'user' AND state = 'active' "
        "AND (kind = 'question' OR instr(text, '?') OR instr(text, '？')) ORDER BY id DESC LIMIT ?",
        [4 * _MOST_IMPORTED],
    ):
        asked = " ".join(filter(is_question, sentences(text)))[:LONGEST_QUESTION]
        if terms(asked):
            found[asked] = None
    tasks = db.column(
        "SELECT text FROM memories WHERE conversation_id AND previous_id IS NULL AND speaker = "
        "'user' AND state = 'active' AND read_by > ? AND NOT marks & ? AND length(text) <= ? "
        "AND kind != 'question' ORDER BY id DESC LIMIT ?",
        BY_RULES,
        int(Mark.TELLS | Mark.BORROWED | Mark.ASKS),
        _LONGEST_TASK,
        _MOST_IMPORTED // 2,
    )
    return list(dict.fromkeys([*list(found)[: _MOST_IMPORTED - len(tasks)], *tasks]))


def _probe(text: str) -> str | None:
    """A question about a memory's subject, made of its first few telling words."""
    if has_chinese(text):
        import rjieba

        words = [word for word in rjieba.cut(text[:200]) if len(word) > 1 and terms(word)]
        return f"关于{'、'.join(words[:_PROBE_WORDS])}，你知道什么？" if words else None
    words = [word for word in re.findall(r"[\w'’+#-]+", text[:400]) if terms(word)]
    return f"What about {', '.join(words[:_PROBE_WORDS])}?" if words else None
