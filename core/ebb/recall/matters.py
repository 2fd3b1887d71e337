"""Gather what is about one person or episode, across conversations."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from ebb.recall.question import Question
from ebb.recall.view import View
from ebb.storage import records
from ebb.storage.corrections import findings_in
from ebb.storage.database import IN_LIST, listed
from ebb.storage.index.catalog import Floats, Ids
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
_NEW_SUBJECT = lazy(
    r"\b(?:unrelated|anyway|separately|(?:different|other) (?:thing|question|topic))\b"
    r"|对了|另外|换个|顺便|题外话"
)
_LONGEST_NAME = 3
"""In words, or in Chinese characters. A longer query describes the matter."""
# Cosines, on the default model's scale.
_SAME_THREAD, _ABOUT_IT, _MAYBE_ABOUT_IT, _LIKE_A_PART = 0.25, 0.55, 0.4, 0.5
_MOST_OFFERED, _MOST_COMPARED = 30, 100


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
    for role in _roles(found.names, naming):
        found.sure.update(record.id for record in _holding(view, role))
    for name in found.names:
        found.possible.update(r.id for short in _nicknames(name) for r in _holding(view, short))
    titled = _named_in_chats(view, found)
    if question.vector is not None:
        near = view.nearest(question.vector, view.catalog.present, _MOST_OFFERED)
        closeness = question.scale(view.similarity(near, question.vector))
        is_person = any(_is_someone(record, found.names) for record in naming)
        # A bare name is close in meaning to every other name.
        if not is_person:
            found.sure.update(near[closeness >= _ABOUT_IT].tolist())
            found.possible.update(near[closeness >= _MAYBE_ABOUT_IT].tolist())
    _follow(view, question, found, titled)
    _alike(view, question, found)
    _follow(view, question, found, titled)
    found.possible -= found.sure
    return found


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


def _nicknames(name: str) -> list[str]:
    if has_chinese(name):
        return [f"{prefix}{name[-1]}" for prefix in ("小", "阿", "老", name[-1])]
    return (
        name.split() if " " in name else [name[:length] for length in (3, 4) if length < len(name)]
    )


def _roles(names: list[str], naming: list[Record]) -> set[str]:
    """What the user also calls the person: "my ex"."""
    found = set()
    for name in map(re.escape, names):
        beside = rf"\b(my (?:{_ROLES})),? {name}|{name}\W{{1,3}}(?:is |was )?(my (?:{_ROLES}))\b"
        beside += rf"|({_CHINESE_ROLES})叫?.?{name}|{name}是?我?的?({_CHINESE_ROLES})"
        found |= {"".join(role) for r in naming for role in re.findall(beside, fold(r.text))}
    return found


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


def _follow(view: View, question: Question, found: Gathered, titled: set[int]) -> None:
    """Go through each chat with a sure message, for as long as it keeps to the subject."""
    rows = view.catalog.rows
    chats = {*rows["conversation_id"][list(found.sure)].tolist(), *titled} - {0}
    said: defaultdict[int | None, list[Record]] = defaultdict(list)
    condition = f"conversation_id {IN_LIST} AND standing != 'assistant' ORDER BY id"
    for record in records.select(view.db, condition, listed(chats)):
        said[record.conversation_id].append(record)
    for chat, messages in said.items():
        ids = np.array([message.id for message in messages])
        closeness = _closeness(
            view, question, ids, np.array([i for i in ids if i in found.sure], np.int64)
        )
        in_thread = chat in titled
        for message, close in zip(messages, closeness.tolist(), strict=True):
            goes_on = follows_on(message.text) or close >= _SAME_THREAD or message is messages[0]
            in_thread = in_thread and goes_on and not _NEW_SUBJECT.search(fold(message.text))
            if in_thread := in_thread or message.id in found.sure or close >= _LIKE_A_PART:
                found.sure.add(message.id)
            else:
                found.possible.add(message.id)


def _alike(view: View, question: Question, found: Gathered) -> None:
    """Other chats that never use the name."""
    if question.vector is None or not found.sure:
        return
    rows = view.catalog.rows
    sure = np.array(sorted(found.sure, key=lambda id_: -rows["length"][id_])[:_MOST_COMPARED])
    sure = sure[rows["length"][sure] >= _LONGEST_NAME]
    vectors = view.vectors(sure)
    if not vectors.any():
        return
    centre = vectors.mean(axis=0) / np.linalg.norm(vectors.mean(axis=0))
    others = view.catalog.present & (rows["length"] >= _LONGEST_NAME)
    others[list(found.sure)] = False
    near = view.nearest(centre, others, _MOST_OFFERED)
    overall = question.scale(view.similarity(near, centre))
    closeness = np.maximum(overall, _closeness(view, question, near, sure))
    found.sure.update(near[overall >= _ABOUT_IT].tolist())
    found.possible.update(near[closeness >= _MAYBE_ABOUT_IT].tolist())


def _closeness(view: View, question: Question, ids: Ids, to: Ids) -> Floats:
    """For each memory, its cosine with the closest of some others."""
    if question.vector is None or not len(to) or not len(ids):
        return np.zeros(len(ids), np.float32)
    return question.scale((view.vectors(ids) @ view.vectors(to).T).max(axis=1))
