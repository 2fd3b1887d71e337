"""Facts as attributes and values, each with the memory that states it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ebb.memory.attribute_names import label
from ebb.memory.judging import Entry
from ebb.recall.answer import as_shown
from ebb.recall.memories import as_memories
from ebb.recall.view import View
from ebb.storage.index.mentions import Mention
from ebb.text.claims import locate
from ebb.text.words import has_chinese
from ebb.types.memories import Memory, ProfileEntry

MOST_PACKED = 200
"""How many facts are offered to a prompt, which has room for far fewer."""


def profile(view: View, most: int | None = None) -> list[ProfileEntry]:
    """The user's own come first. `most` keeps those that were said last."""
    held = [(entry, _source(view, entry)) for entry in view.ledger.entries if _holds(entry)]
    if most is not None and len(held) > most:
        cut = sorted(mention for _, mention in held)[-most]
        held = [(entry, mention) for entry, mention in held if mention >= cut]
    found = view.records(list({mention.memory_id for _, mention in held}))
    memories = {
        m.id: as_shown(view, m) for m in as_memories(view.db, found, view.settings, view.now)
    }
    entries = [
        ProfileEntry(
            subject=label(subject),
            attribute=label(attribute),
            value=value,
            memory=memories[mention.memory_id],
            fact=entry.fact,
        )
        for entry, mention in held
        for subject, attribute, value in claims(mention, entry.fact.text)
    ]
    return sorted(_once(entries), key=lambda e: (e.subject != "user", e.subject, e.attribute))


def claims(mention: Mention, words: str) -> tuple[tuple[str, str, str], ...]:
    """The subjects, attributes and values of a mention."""
    return mention.span.claims or ((*mention.key, words),)


def as_told(entries: Iterable[ProfileEntry]) -> list[Memory]:
    """The entries' memories, each chat message cut down to the facts in it."""
    memories: dict[int, Memory] = {}
    words: dict[int, dict[str, None]] = {}
    for entry in entries:
        memory = memories.setdefault(entry.memory.id, entry.memory)
        if entry.fact and memory.conversation_id is not None:
            for quote in entry.fact.quotes:
                if quote.memory_id == memory.id:
                    words.setdefault(memory.id, {})[memory.text[quote.start : quote.end]] = None
    return [
        replace(memory, text=" … ".join(words[id_])) if id_ in words else memory
        for id_, memory in memories.items()
    ]


def _holds(entry: Entry) -> bool:
    return entry.fact.state != "past" and entry.shown.span.change != "end"


def _source(view: View, entry: Entry) -> Mention:
    current = [mention for mention in entry.mentions if view.visible[mention.memory_id]]
    return entry.shown if entry.shown in current else current[-1]


def _once(entries: list[ProfileEntry]) -> Iterator[ProfileEntry]:
    """Without a home that is already listed in the other language."""
    homes: dict[tuple[object, ...], bool] = {}
    for entry in entries:
        place, chinese = entry.attribute == "home" and locate(entry.value), has_chinese(entry.value)
        if not place or homes.setdefault((entry.subject, *place), chinese) == chinese:
            yield entry
