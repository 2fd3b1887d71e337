"""All that an erasure would take beside the memories themselves, word for word."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from ebb.messages import Message, say
from ebb.privacy.erasure import copies
from ebb.privacy.erasure.tombstones import ERASED
from ebb.privacy.erasure.traces import naming, traces_of
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.provenance import replies_to
from ebb.types.trials import Derived


def derived(db: Database, ids: Collection[int], everywhere: Collection[str] = ()) -> list[Derived]:
    """What else goes, or is rewritten, when these memories are erased."""
    replies = replies_to(db, ids)
    going = [*ids, *replies]
    traces = traces_of(db, going) | naming(everywhere)
    cells = [*copies.in_conversations(db, going, traces), *copies.in_records(db, going, traces)]
    taken: defaultdict[str, list[str]] = defaultdict(list)
    for cell in cells:
        taken[cell.kind] += cell.taken
    taken["reply"] += _unlisted(_texts(db, replies), taken["reply"])
    taken["turn"] = _unlisted(taken["turn"], traces.wordings)

    said = tuple(db.column(f"SELECT id FROM memories WHERE turn_id AND id {IN_LIST}", listed(ids)))
    sql = f"SELECT memory_id, text FROM versions WHERE memory_id {IN_LIST} ORDER BY id"
    versions = db.execute(sql, [listed(ids)]).fetchall()
    emptied = copies.emptied(db, going, traces)
    sql = f"SELECT text FROM main.turns WHERE conversation_id {IN_LIST} ORDER BY id"
    shown = [*traces.wordings, *taken["reply"], *taken["turn"], ERASED]
    rest = _unlisted(db.column(sql, listed(emptied)), shown)
    titled = listed({*emptied, *(cell.id for cell in cells if cell.kind == "title")})
    sql = f"SELECT title FROM conversations WHERE title != '' AND id {IN_LIST}"

    found = []
    if versions:
        edited, wordings = zip(*versions, strict=True)
        line = say("Earlier wordings go too: {count}.", count=len(wordings))
        found.append(Derived("version", line, tuple(dict.fromkeys(edited)), wordings))
    if said:
        line = say("The text is also removed from the conversation it came from.")
        found.append(Derived("conversation", line, said, tuple(taken["turn"])))
    if emptied:
        line = say("Chats with no other memory in them go whole: {count}.", count=len(emptied))
        found.append(Derived("chat", line, said, tuple(rest)))
    found += [
        Derived("title", say("The chat's title goes too: “{title}”", title=title), said)
        for title in db.column(sql, titled)
    ]
    for kind in ("reply", "question", "saved", "label"):
        if texts := tuple(dict.fromkeys(taken[kind])):
            sources = tuple(replies if kind == "reply" else ids)
            found.append(Derived(kind, _line(kind, len(texts)), sources, texts))
    return found


def _texts(db: Database, ids: Collection[int]) -> list[str]:
    texts: list[str] = db.column(f"SELECT text FROM main.memories WHERE id {IN_LIST}", listed(ids))
    return texts


def _unlisted(texts: Iterable[str], shown: Iterable[str]) -> list[str]:
    exact = set(shown)
    others = [text for text in texts if text not in exact]
    whole = "\0".join(exact) if others else ""
    return [text for text in others if text not in whole]


def _line(kind: str, count: int) -> Message:
    return {
        "reply": say("An assistant's replies that follow from it go too: {count}.", count=count),
        "question": say("Logged questions that give it away go too: {count}.", count=count),
        "saved": say(
            "It is taken out of saved questions, scenarios and topic names: {count}.", count=count
        ),
        "label": say(
            "It is taken out of other memories' tags, headings and reasons: {count}.", count=count
        ),
    }[kind]
