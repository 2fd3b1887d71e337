"""Gather what is about one person or episode, across conversations."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import numpy as np

from ebb.recall.question import Question
from ebb.recall.view import View
from ebb.storage import records
from ebb.storage.corrections import findings_in
from ebb.storage.database import IN_LIST, listed
from ebb.storage.index.catalog import Floats
from ebb.storage.records import Record
from ebb.text.names import follows_on, mentions, names_in, points_at_person
from ebb.text.patterns import lazy
from ebb.text.words import STOP_WORDS, fold, has_chinese, terms, tokens

_ROLES = (
    "ex(?:[ -](?:boyfriend|girlfriend|husband|wife|partner))?|boyfriend|girlfriend|bf|gf"
    "|husband|wife|partner|fiancee?|landlord|landlady|boss|manager"
    "|flatmate|roommate|neighbou?r|sister|brother"
)
_CHINESE_ROLES = (
    "前男友|前女友|前夫|前妻|前任|男朋友|女朋友|老公|老婆|房东|房東|老板|领导|室友|邻居|婆婆"
)
_PARTED = lazy(
    r"\b(?:broke up|break ?up|split|dumped|cheated|divorc|left me|ended it)|分手|离婚|出轨"
)
_NEW_SUBJECT = lazy(
    r"\b(?:unrelated|anyway|separately|(?:different|other) (?:thing|question|topic))\b"
    r"|对了|算了|另外|换个|顺便|题外话"
)
_LONGEST_NAME = 3
"""In words, or in Chinese characters. A longer query describes the matter."""
_EX = ("my ex", "前任", "前男友", "前女友", "前夫", "前妻")
_SAME_THREAD, _LIKE_A_PART = 0.12, 0.45
_SAME_MATTER, _MAYBE_THE_MATTER = 0.5, 0.25
"""Cosines, once what all of a store's memories have in common is taken away."""
_SUBSTANTIAL = 4
"""In words. Shorter messages are all alike in meaning."""
_NEAREST, _SAMPLE = 60, 2000


@dataclass
class Gathered:
    names: list[str]
    sure: set[int] = field(default_factory=set)
    possible: set[int] = field(default_factory=set)
    chats: set[int] = field(default_factory=set)
    """Every conversation that names it, if only in a reply or the title."""


def gather(view: View, question: Question) -> Gathered:
    found = Gathered(_names(question.text))
    naming = [r for name in found.names for r in _holding(view, name)]
    found.names += _other_parts(found.names, naming)
    found.sure = {r.id for name in found.names for r in _holding(view, name)}
    if not found.names and (wanted := terms(question.text)):
        found.sure = set.intersection(*(set(view.holders(term).tolist()) for term in wanted))
        found.sure = {id_ for id_ in found.sure if view.catalog.present[id_]}
    titled, meaning = _named_in_chats(view, found), _Meaning(view)
    _follow(view, meaning, found, titled)
    for role in _roles(found.names, view.records(sorted(found.sure))):
        found.sure.update(record.id for record in _holding(view, role))
    is_person = any(_is_someone(record, found.names) for record in naming)
    short = [
        r for name in found.names for each in _nicknames(name, naming) for r in _holding(view, each)
    ]
    closeness = meaning.closeness([record.id for record in short], found.sure)
    for record, close in zip(short, closeness, strict=True):
        (found.sure if close >= _SAME_THREAD else found.possible).add(record.id)
    # A bare name is close in meaning to every other name.
    alike = _alike_chats(view, meaning, found, None if is_person else question.vector)
    _follow(view, meaning, found, titled | alike)
    found.possible -= found.sure
    return found


class _Meaning:
    """Vectors less their mean, without which any two short Chinese messages seem alike."""

    def __init__(self, view: View) -> None:
        self._view, ids = view, view.catalog.ids()
        vectors = view.vectors(ids[:: len(ids) // _SAMPLE + 1])
        self._mean = vectors.sum(axis=0) / (len(vectors) + _NEAREST // 4)

    def centred(self, vectors: Floats) -> Floats:
        apart = (vectors - self._mean) * vectors.any(axis=-1, keepdims=True)
        return apart / np.maximum(np.linalg.norm(apart, axis=-1, keepdims=True), 1e-6)  # type: ignore[no-any-return]

    def of(self, ids: Collection[int]) -> Floats:
        """The vectors of those that are long enough to mean something."""
        chosen = np.array(sorted(ids), np.int64)
        long = self._view.catalog.rows["length"][chosen] >= _SUBSTANTIAL
        return self.centred(self._view.vectors(chosen[long]))

    def closeness(self, ids: Sequence[int], to: Collection[int]) -> list[float]:
        """For each memory, its cosine with the closest of some others."""
        cosines = self.centred(self._view.vectors(np.array(ids, np.int64))) @ self.of(to).T
        return list(cosines.max(axis=1, initial=0).tolist())


def _names(query: str) -> list[str]:
    """The query and its parts, if it is a name or a term."""
    words = tokens(query)
    if len(words) == 1 and has_chinese(words[0]):
        (name,) = words
        is_full_name = len(name) == _LONGEST_NAME and name in names_in(name)
        return (
            [name, name[1:]] if is_full_name else [name] if len(name) <= 2 * _LONGEST_NAME else []
        )
    if len(words) > _LONGEST_NAME or (len(words) > 1 and not STOP_WORDS.isdisjoint(words)):
        return []
    return [" ".join(words)] if words else []


def _other_parts(names: list[str], naming: list[Record]) -> list[str]:
    """The rest of a name, where a memory writes it with capitals: "Callum Reid" for "callum"."""
    parts = []
    for record in naming:
        proper = set(names_in(record.text)) | set(" ".join(names).split())
        for pair in re.findall(r"(?=\b([^\W\d]+) ([^\W\d]+))", record.text):
            folded = [fold(word) for word in pair]
            if all(word.istitle() for word in pair) and proper.issuperset(folded):
                parts += folded if {" ".join(folded), *folded} & {*names} else []
    return [part for part in dict.fromkeys(parts) if part not in names and len(part) > 2]


def _nicknames(name: str, naming: list[Record]) -> list[str]:
    if has_chinese(name):
        full = {n for r in naming for n in names_in(r.text) if n.endswith(name) and len(n) == 3}
        formal = [form for n in full for form in (f"老{n[0]}", f"{n[0]}先生", f"{n[0]}女士")]
        return [*formal, *(f"{prefix}{name[-1]}" for prefix in ("小", "阿", name[-1]))]
    if " " in name:
        return name.split()
    titled = [f"{title} {name[0]}" for title in ("mr", "mrs", "ms")]
    return [*titled, *(name[:n] for n in (3, 4, 5) if n < len(name) and terms(name[:n]))]


def _roles(names: list[str], sure: list[Record]) -> set[str]:
    """What the user also calls the person: "my ex"."""
    texts, found = [fold(record.text) for record in sure], set()
    for name in map(re.escape, names):
        beside = rf"\b(my (?:{_ROLES})),? {name}|{name}\W{{1,3}}(?:is |was )?(my (?:{_ROLES}))\b"
        beside += rf"|({_CHINESE_ROLES})叫?.?{name}|{name}是?我?的?({_CHINESE_ROLES})"
        found |= {"".join(role) for text in texts for role in re.findall(beside, text)}
    parted = any(_PARTED.search(text) for text in texts if any(name in text for name in names))
    return found | set(_EX) if parted or any(role.startswith(_EX) for role in found) else found


def _is_someone(record: Record, names: list[str]) -> bool:
    people = {fold(n) for s in findings_in(record.findings).spans for n in (s.subject, s.person)}
    return points_at_person(record.text) or not {*people, *names_in(record.text)}.isdisjoint(names)


def _holding(view: View, name: str) -> list[Record]:
    """In any state. The index narrows them, unless the name is a common word or is declined."""
    if (wanted := terms(name)) and (name.isascii() or has_chinese(name)):
        ids = np.union1d(view.holders(wanted[-1]), view.holders(f"{wanted[-1]}s"))
        held = list(records.by_id(view.db, ids.tolist()).values())
    else:
        held = records.select(view.db, "1")
    return [record for record in held if mentions(fold(record.text), name)]


def _named_in_chats(view: View, found: Gathered) -> set[int]:
    """Offer what was said just before a reply that names it. Return the chats titled for it."""

    def names(text: str) -> bool:
        folded = fold(text)
        return any(mentions(folded, name) for name in found.names)

    db = view.db
    titled = {
        id_ for id_, title in db.execute("SELECT id, title FROM conversations") if names(title)
    }
    turns = db.execute("SELECT conversation_id, id, text FROM turns") if found.names else ()
    for chat, turn in [(chat, turn) for chat, turn, text in turns if names(text)]:
        found.chats.add(chat)
        sql = "SELECT max(id) FROM memories WHERE conversation_id = ? AND turn_id <= ? AND "
        found.possible.update(filter(None, db.column(f"{sql}speaker != 'assistant'", chat, turn)))
    found.chats |= titled
    return titled


def _follow(view: View, meaning: _Meaning, found: Gathered, opened: set[int]) -> None:
    """Go through each chat with a sure message, for as long as it keeps to the subject.

    The chats in `opened` are about it from their start.
    """
    chats = {*view.catalog.rows["conversation_id"][list(found.sure)].tolist(), *opened} - {0}
    for chat, messages in _messages(view, chats).items():
        ids, in_thread = [message.id for message in messages], chat in opened
        known = found.sure | set(ids[:1] * in_thread)
        for message, close in zip(messages, meaning.closeness(ids, known), strict=True):
            goes_on = follows_on(message.text) or close >= _SAME_THREAD or message is messages[0]
            in_thread = in_thread and goes_on and not _NEW_SUBJECT.search(fold(message.text))
            returns = close >= _LIKE_A_PART and message.length >= _SUBSTANTIAL
            in_thread = in_thread or returns or message.id in found.sure
            (found.sure if in_thread else found.possible).add(message.id)


def _alike_chats(view: View, meaning: _Meaning, found: Gathered, asked: Floats | None) -> set[int]:
    """Other chats that never use the name. Doubtful ones, and notes, are offered."""
    vectors = meaning.of(found.sure)
    if asked is not None and vectors.shape[1] == len(asked) and not (found.names and len(vectors)):
        vectors = np.vstack([vectors, meaning.centred(asked)])
    if not vectors.any():
        return set()
    centre, rows = vectors.sum(axis=0) / np.linalg.norm(vectors.sum(axis=0)), view.catalog.rows
    near = view.nearest(centre, view.catalog.present & (rows["length"] >= _SUBSTANTIAL), _NEAREST)
    groups = {-id_: [id_] for id_ in near[rows["conversation_id"][near] == 0].tolist()}
    for chat, messages in _messages(
        view, set(rows["conversation_id"][near].tolist()) - {0}
    ).items():
        groups[chat] = [message.id for message in messages]
    sure = set()
    for group, ids in groups.items():
        whole = meaning.of(ids).sum(axis=0)
        close = float(whole @ centre / max(float(np.linalg.norm(whole)), 1e-6))
        if found.sure.isdisjoint(ids) and close >= _MAYBE_THE_MATTER:
            found.possible.update(ids)
            sure |= {group} if group > 0 and close >= _SAME_MATTER else set()
    return sure


def _messages(view: View, chats: set[int]) -> dict[int, list[Record]]:
    said = defaultdict(list)
    condition = f"conversation_id {IN_LIST} AND standing != 'assistant' ORDER BY id"
    for record in records.select(view.db, condition, listed(chats)):
        said[record.conversation_id or 0].append(record)
    return said
