"""How to recognise an erased memory in other text: by a quote, or a name or number of its own."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from ebb.storage.corrections import findings_in
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.fulltext import quoted
from ebb.storage.provenance import Following, following
from ebb.text.claims.vocabulary import PEOPLE
from ebb.text.names import mentions, names_in
from ebb.text.sentences import sentences
from ebb.text.words import fold, terms

_QUOTED_SHARE = 0.75
SEARCHABLE_BYTES = 5
"""Shorter strings turn up by chance, inside other words and in binary data."""


@dataclass
class Traces:
    """The content of memories that are being erased. It lives in this process's memory only."""

    wordings: list[str]
    names: set[str]
    """Folded names and numbers that no remaining memory holds."""
    vectors: list[bytes] = field(default_factory=list)
    following: Following = field(default_factory=Following)
    conversations: set[int] = field(default_factory=set)
    """Those in which nothing of it may stay, but in the memories that are kept."""
    everywhere: set[str] = field(default_factory=set)
    """The names of a matter, which the user asked to have out of every conversation."""

    def __post_init__(self) -> None:
        self._exact = {fold(text) for text in self.wordings}
        self._quotes: defaultdict[str, list[frozenset[str]]] = defaultdict(list)
        for text in self.wordings:
            for found in (terms(sentence) for sentence in sentences(text)):
                if len(found) > 1:
                    # A quote lacks at most a quarter of the terms, so it holds one of these.
                    for term in sorted(found, key=len, reverse=True)[: len(found) // 4 + 1]:
                        self._quotes[term].append(frozenset(found))

    def shown_by(self, text: str) -> bool:
        """Whether a text quotes the erased memories or holds one of their own names."""
        folded = fold(text)
        if folded in self._exact or any(mentions(folded, name) for name in self.names):
            return True
        held = set(terms(text))
        quotes = (quote for term in held for quote in self._quotes.get(term, ()))
        return any(len(quote & held) >= _QUOTED_SHARE * len(quote) for quote in quotes)

    def __or__(self, other: "Traces") -> "Traces":
        return replace(
            self,
            wordings=self.wordings + other.wordings,
            names=self.names | other.names,
            conversations=self.conversations | other.conversations,
            everywhere=self.everywhere | other.everywhere,
        )


def traces_of(db: Database, ids: Collection[int]) -> Traces:
    """Collect them while the memories are still there."""
    wordings = db.column(f"SELECT text FROM main.memories WHERE id {IN_LIST}", listed(ids))
    wordings += db.column(f"SELECT text FROM versions WHERE memory_id {IN_LIST}", listed(ids))
    after, going = following(db, ids), set(ids)
    names = after.names.union(*map(names_in, wordings))
    for (column,) in db.execute(
        f"SELECT findings FROM main.memories WHERE id {IN_LIST}", [listed(ids)]
    ):
        people = (
            name for span in findings_in(column).spans for name in (span.subject, span.person)
        )
        names |= {
            name
            for name in map(fold, people)
            if len(name) > 1 and name != "user" and name not in PEOPLE
        }
    sql = f"SELECT conversation_id FROM main.memories WHERE conversation_id AND id {IN_LIST}"
    return Traces(
        wordings,
        {name for name in names if terms(name) and not _held_elsewhere(db, name, going)},
        following=after,
        conversations=set(db.column(sql, listed(ids))),
    )


def traces_in(db: Database, wordings: list[str]) -> Traces:
    """For texts that the store does not hold."""
    names = {name for text in wordings for name in names_in(text)}
    return Traces(wordings, {name for name in names if not _held_elsewhere(db, name, set())})


def _held_elsewhere(db: Database, name: str, going: set[int]) -> bool:
    holders = db.execute(
        "SELECT id FROM main.memories WHERE standing != 'assistant' "
        "AND id IN (SELECT rowid FROM words WHERE words MATCH ?)",
        [quoted(terms(name))],
    )
    return any(id_ not in going for (id_,) in holders)


def naming(names: Collection[str]) -> Traces:
    """The traces of a whole matter."""
    return Traces([], set(names), everywhere=set(names))
