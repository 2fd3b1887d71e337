"""What follows from a memory within its own conversation: replies, and the chat's title.

It is worked out from the turns and never stored. It errs toward including too much.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ebb.storage.database import IN_LIST, Database, listed
from ebb.text.names import follows_on, mentions, names_in
from ebb.text.words import fold, has_chinese, terms, tokens

_SHARED = 0.5
"""A later reply with this share of a memory's words repeats it."""


@dataclass
class Following:
    turns: set[int] = field(default_factory=set)
    """Assistants' turns."""
    titles: set[int] = field(default_factory=set)
    """The ids of conversations."""
    names: set[str] = field(default_factory=set)
    """The memories' words that they, or what follows from them, write as names."""


@dataclass(frozen=True)
class _Turn:
    id: int
    is_reply: bool
    text: str

    @cached_property
    def terms(self) -> frozenset[str]:
        return _telling(self.text)

    @cached_property
    def folded(self) -> str:
        return fold(self.text)


def following(db: Database, ids: Collection[int]) -> Following:
    found = Following()
    for each in by_source(db, ids).values():
        found.turns |= each.turns
        found.titles |= each.titles
        found.names |= each.names
    return found


def replies_to(db: Database, ids: Collection[int]) -> list[int]:
    """The stored words of an assistant that follow from some memories, distilled facts included."""
    if not ids or not db.value("SELECT 1 FROM main.memories WHERE standing = 'assistant' LIMIT 1"):
        return []
    found = db.column(
        "SELECT id FROM main.memories WHERE standing = 'assistant' AND conversation_id IN "
        f"(SELECT conversation_id FROM main.memories WHERE id {IN_LIST}) AND turn_id {IN_LIST} "
        "UNION SELECT from_id FROM links JOIN main.memories ON memories.id = from_id "
        f"WHERE links.kind = 'derived' AND standing = 'assistant' AND to_id {IN_LIST} ORDER BY 1",
        listed(ids),
        listed(following(db, ids).turns),
        listed(ids),
    )
    return [id_ for id_ in found if id_ not in ids]


def by_source(db: Database, ids: Collection[int]) -> dict[int, Following]:
    """For each of the memories that someone other than an assistant said in a conversation."""
    chats: defaultdict[int, list[tuple[int, int, str]]] = defaultdict(list)
    for chat, *said in db.execute(
        "SELECT conversation_id, id, turn_id, coalesce((SELECT text FROM versions "
        "WHERE memory_id = memories.id ORDER BY id LIMIT 1), text) FROM main.memories "
        f"WHERE turn_id AND standing != 'assistant' AND id {IN_LIST}",
        [listed(ids)],
    ):
        chats[chat].append(tuple(said))
    found: dict[int, Following] = {}
    for chat, sources in chats.items():
        sql = "SELECT id, speaker = 'assistant', text FROM main.turns WHERE conversation_id = ?"
        turns = [_Turn(*row) for row in db.execute(f"{sql} ORDER BY id", [chat])]
        title = _Turn(
            chat, True, db.value("SELECT title FROM main.conversations WHERE id = ?", chat) or ""
        )
        found |= {id_: _of(text, turn_id, turns, title) for id_, turn_id, text in sources}
    return found


def _of(text: str, turn_id: int, turns: Sequence[_Turn], title: _Turn) -> Following:
    found, own = Following(), _telling(text)
    found.names.update(names_in(text))
    words, subject = set(tokens(text)), set(own & title.terms)
    in_thread = True
    for turn in turns:
        if turn.id <= turn_id:
            continue
        if not turn.is_reply:
            in_thread = in_thread and follows_on(turn.text)
        elif in_thread:
            found.turns.add(turn.id)
            if echoed := own & turn.terms:
                found.names.update(words.intersection(names_in(turn.text[:2000])))
                subject |= echoed
        elif _repeats(turn, own, subject, found.names):
            found.turns.add(turn.id)
    opens = turn_id == next((turn.id for turn in turns if not turn.is_reply), None)
    if title.text and (opens or own & title.terms):
        found.titles.add(title.id)
    return found


def _repeats(turn: _Turn, own: frozenset[str], subject: set[str], names: set[str]) -> bool:
    shared = own & turn.terms
    if any(mentions(turn.folded, name) for name in names) or shared & subject:
        return True
    return len(shared) > 1 and len(shared) >= _SHARED * len(own)


def _telling(text: str) -> frozenset[str]:
    """Its search terms, less single Chinese characters and small numbers."""
    found = terms(text)
    return frozenset(
        t for t in found if len(t) >= (4 if t.isdigit() else 2 if has_chinese(t) else 3)
    )
