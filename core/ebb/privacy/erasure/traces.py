"""How to recognise an erased memory in other text: by a quote, or a name or number of its own."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from ebb.storage import records
from ebb.storage.database import IN_LIST, Database, listed
from ebb.storage.index.fulltext import quoted
from ebb.text.claims import triples_in
from ebb.text.patterns import lazy
from ebb.text.sentences import sentences
from ebb.text.words import CJK, fold, has_chinese, terms, tokens

_WORD = lazy(rf"[^\W_{CJK}]+")
_DIGIT_GROUPS = lazy(r"\d+(?:[ ./:-]\d+)+")
_CALLED = lazy(rf"\b(?:called|named|nicknamed)\s+(\w+)|(?:名叫|叫做|叫|名字是|姓)([{CJK}]{{2,3}})")
_CHINESE_NAME_TAGS = ("nr", "ns", "nt", "nz")
_QUOTED_SHARE = 0.75
_SHORTEST_NAME = 3
SEARCHABLE_BYTES = 5
"""Shorter strings turn up by chance, inside other words and in binary data."""
_FEW = 40


@dataclass
class Traces:
    """The content of memories that are being erased. It lives in this process's memory only."""

    wordings: list[str]
    names: set[str]
    """Folded names and numbers that no remaining memory holds."""
    vectors: list[bytes] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._exact = {fold(text) for text in self.wordings}
        self._quotes: defaultdict[str, list[frozenset[str]]] = defaultdict(list)
        for text in self.wordings:
            for found in (terms(sentence) for sentence in sentences(text)):
                if len(found) > 1:
                    # A quote lacks at most a quarter of the terms, so it holds one of these.
                    for term in sorted(found, key=len, reverse=True)[: len(found) // 4 + 1]:
                        self._quotes[term].append(frozenset(found))
        inner = [name for name in self.names if len(name.encode()) >= SEARCHABLE_BYTES]
        phrases = [text for text in self._exact if len(text.encode()) >= 2 * SEARCHABLE_BYTES]
        self._inner = [*inner, *phrases] if len(self.wordings) <= _FEW else []

    def shown_by(self, text: str) -> bool:
        """Whether a text quotes the erased memories or holds one of their own names."""
        folded = fold(text)
        if folded in self._exact or any(part in folded for part in self._inner):
            return True
        held = set(terms(text))
        if not (self.names.isdisjoint(held) and self.names.isdisjoint(tokens(text))):
            return True
        quotes = (quote for term in held for quote in self._quotes.get(term, ()))
        return any(len(quote & held) >= _QUOTED_SHARE * len(quote) for quote in quotes)

    def sieve(self, column: str) -> tuple[str, list[str]]:
        """An SQL condition that lets through at least the rows that `shown_by` would accept."""
        # A stem's last letters may differ from the word's, and LIKE folds only ASCII.
        clues = [
            *self.names,
            *(term[: max(2, len(term) - 2)] for term in self._quotes),
            *self._exact,
        ]
        if len(clues) > _FEW or not all(clue.isascii() or has_chinese(clue) for clue in clues):
            return "1", []
        likes = [f"{column} LIKE ?" for _ in clues]
        accented = f"{column} GLOB '*[À-ɏ]*'"
        return " OR ".join([*likes, accented]), [f"%{clue[:80]}%" for clue in clues]


def traces_of(db: Database, ids: Collection[int]) -> Traces:
    """Collect them while the memories are still there."""
    wordings = db.column(f"SELECT text FROM main.memories WHERE id {IN_LIST}", listed(ids))
    wordings += db.column(f"SELECT text FROM versions WHERE memory_id {IN_LIST}", listed(ids))
    going = set(ids)
    names = {name for text in wordings for name in _names_in(text)}
    return Traces(wordings, {name for name in names if not _held_elsewhere(db, name, going)})


def replies_repeating(db: Database, ids: Collection[int]) -> list[int]:
    """The stored words of an assistant that repeat some memories, or were distilled from them."""
    if not ids or not db.value("SELECT 1 FROM memories WHERE standing = 'assistant' LIMIT 1"):
        return []
    stated = [
        id_ for id_, record in records.by_id(db, ids).items() if record.speaker != "assistant"
    ]
    traces = traces_of(db, stated)
    sieve, clues = traces.sieve("text")
    rows = db.execute(
        f"SELECT id, text FROM memories WHERE standing = 'assistant' AND ({sieve})", clues
    )
    repeating = [id_ for id_, text in rows if traces.shown_by(text)]
    distilled = db.column(
        "SELECT id FROM memories WHERE standing = 'assistant' "
        f"AND id IN (SELECT from_id FROM links WHERE kind = 'derived' AND to_id {IN_LIST})",
        listed(ids),
    )
    return [id_ for id_ in dict.fromkeys([*repeating, *distilled]) if id_ not in ids]


def _names_in(text: str) -> Iterator[str]:
    """Words that can identify: capitalised ones, numbers, and what is stated as a value."""
    words = [word for word in _WORD.findall(text) if not word.islower() or not word.isalpha()]
    words += [word for match in _CALLED.findall(text) for word in match]
    words += [
        word for fact in triples_in(text) if fact.single for word in _WORD.findall(fact.value)
    ]
    words += _DIGIT_GROUPS.findall(text)
    if has_chinese(text):
        import rjieba

        words += [word for word, tag in rjieba.tag(text) if tag.startswith(_CHINESE_NAME_TAGS)]
    for word in words:
        if terms(word) and len(word) >= (2 if has_chinese(word) else _SHORTEST_NAME):
            yield fold(word)


def _held_elsewhere(db: Database, name: str, going: set[int]) -> bool:
    holders = db.execute(
        "SELECT id FROM main.memories WHERE standing != 'assistant' "
        "AND id IN (SELECT rowid FROM words WHERE words MATCH ?)",
        [quoted(terms(name))],
    )
    return any(id_ not in going for (id_,) in holders)
