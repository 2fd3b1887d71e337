"""Naming whom a note is about, so that another person's facts do not become the user's."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import PurePosixPath

from ebb.errors import FormatError
from ebb.messages import say
from ebb.text.claims import note_subject, triples_in
from ebb.text.claims.notes import is_self, may_be_name
from ebb.text.words import fold, has_chinese
from ebb.transfer.formats.items import Conversation, Item, Note, Notice, Skip

_HELD = 100_000
"""How many notes and turns wait for a second user to appear, which bounds the memory used."""
_SHOWN = 5
_PERSON = re.compile(
    r"\b(?:persons?|people|contacts?|friends?|colleagues?|pets?|crm)\b|人物|联系人|人脉|朋友|同事",
    re.IGNORECASE,
)
_PEOPLE = re.compile(rf"{_PERSON.pattern}|\bfamily\b|家人", re.IGNORECASE)
_ENTITIES = re.compile(r"\b(?:company|organi[sz]ation|client|character)\b", re.IGNORECASE)
_KIND_FIELDS = ("type", "kind", "category", "categories", "tags", "tag", "类型", "标签")
_PERSON_FIELDS = {"birthday", "born", "relationship", "relation", "生日", "关系"}
_NOBODY = re.compile(
    r"\b(?:me|my|myself|self|user|about|profile|bio|memory|memories|notes?|facts|index|readme|page"
    r"|claude|agents|gemini|chatgpt|untitled|inbox|journal|diary|overview|summary|identity|list"
    r"|export|saved|basics?|daily|log|ideas|templates?)\b|\d{4}|我|个人|自己|简介|档案|日记|资料",
    re.IGNORECASE,
)
_NAME = re.compile(r"(?:[^\W\d_](?:[^\W\d_]|['’.-])*+ ?){1,4}")
_BIOGRAPHY = {"home", "address", "employer", "job title", "age", "birthday", "partner", "allergy"}
_FIRST_PERSON = re.compile(r"(?:I|[Mm]y|[Ww]e|[Oo]ur)\b|我")


def spoken(name: str) -> str:
    return " ".join(name.replace("_", " ").split())


def about(name: str, text: str) -> str:
    """A text that names its subject, so that it makes sense alone."""
    label = spoken(name)
    # Chinese has no spaces, so only Latin letters and digits can continue a name.
    pattern = rf"(?<![a-z0-9]){re.escape(label.casefold())}(?![a-z0-9])"
    mention = re.search(pattern, spoken(text).casefold())
    if mention and (mention.start() == 0 or is_self(label) or not _tells_of_user(text)):
        return text
    text = " ".join(text.split())
    # Capitals and a full stop keep "tove: cellist" from reading as a value of the key "tove".
    # They make no difference to which memories count as the same.
    name, sentence = " ".join(map(_capital, label.split())), _capital(text)
    stop = "。" if has_chinese(text) else "."
    spellings = [
        f"{label}: {text}",
        f"{name}: {sentence}",
        f"{name}: {sentence.rstrip(stop)}{stop}",
    ]
    return next(filter(note_subject, spellings), spellings[0])


def on_page(note: Note, subject: str) -> Note:
    """A note from someone's page. What it says in the first person is still its writer's."""
    if not subject or _FIRST_PERSON.match(note.text):
        return note
    return _named(note, subject)


def page_subject(file: str, fields: Mapping[str, str], title: str, texts: list[str]) -> str:
    """The person whom a page is about, if it is someone other than the user."""
    path = PurePosixPath(file)
    stem = spoken(path.stem).lstrip("@") if path.suffix else ""
    kinds = " ".join(fields.get(key, "") for key in _KIND_FIELDS)
    names = [fields.get("title", ""), fields.get("name", ""), title, stem]
    if re.search(r"\b(?:user|me|self|feedback)\b", kinds) or stem.casefold() in (
        "me",
        "about me",
        "user",
    ):
        return ""
    # A folder or a tag such as "family" also holds pages about trips and chores.
    marked = _PERSON.search(f"{kinds} {path.parent.name}") or _ENTITIES.search(kinds)
    if marked or fields.keys() & _PERSON_FIELDS:
        return next(filter(_is_name, names), "")
    name = next(filter(None, names), "")
    # Unmarked, it takes a name for a title and a life told without a subject.
    is_proper = name.istitle() or (has_chinese(name) and len(name) <= 3)
    return name if is_proper and _is_name(name) and any(map(_is_biography, texts)) else ""


def section_subject(page: str, heading: str) -> str:
    """The person whom a section is about, on a page such as "People"."""
    return heading if _PEOPLE.search(page) and _is_name(heading) else ""


def with_owners(items: Iterable[Item]) -> Iterator[Item]:
    """Name the user of each note and chat, if there prove to be several."""
    owners: dict[str, str] = {}
    held: list[Item] = []
    waiting = 0
    try:
        for item in items:
            if isinstance(item, Note | Conversation) and item.owner:
                owners.setdefault(fold(item.owner), item.owner)
                waiting += len(item.turns) if isinstance(item, Conversation) else 1
            held.append(item)
            if len(owners) != 1 or waiting > _HELD:
                yield from map(_owned, held) if len(owners) > 1 else held
                held = []
    except FormatError:
        yield from held
        raise
    yield from held
    if len(owners) > 1:
        yield Notice(
            say(
                "This import holds the memories of {count} users, by user_id or a like field "
                "({names}). Each is kept under its user's name, and none is taken as yours.",
                count=len(owners),
                names=", ".join([*owners.values()][:_SHOWN]) + ", …" * (len(owners) > _SHOWN),
            )
        )


def _owned(item: Item) -> Item:
    if not isinstance(item, Note | Conversation) or not item.owner or is_self(item.owner):
        return item
    name = item.owner if may_be_name(spoken(item.owner)) else f"User-{item.owner}"
    if isinstance(item, Note):
        return _named(item, name)
    turns = [replace(t, speaker=name) if t.speaker == "user" else t for t in item.turns]
    return replace(item, key=f"{item.key}/{name}", turns=turns)


def _named(note: Note, name: str) -> Note:
    text = about(name, note.text)
    return note if text == note.text else replace(note, text=text, unnamed=note.text)


def _is_name(text: str) -> bool:
    name = spoken(text)
    common = _NOBODY.search(name) or _PEOPLE.search(name) or re.search(r"\w{5}ing$|tions?$", name)
    return bool(_NAME.fullmatch(name)) and not common and may_be_name(name)


def _is_biography(text: str) -> bool:
    if _FIRST_PERSON.match(text) or re.match(r"(?:The )?[Uu]ser|用户", text):
        return False
    return any(f.subject == "user" and f.attribute in _BIOGRAPHY for f in triples_in(text))


def _tells_of_user(text: str) -> bool:
    return any(fact.subject == "user" for fact in triples_in(text))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def observation(origin: str, entity: str, text: str, category: str) -> Note:
    return Note(origin, about(entity, text), category=category, name=entity)


def relation(origin: str, source: str, kind: str, target: str) -> Note | Skip:
    if not (source and kind and target):
        return Skip(say("Damaged records"))
    verb = spoken(_CAMEL_HUMP.sub(" ", kind)).lower()
    return Note(origin, f"{spoken(source)} {verb} {spoken(target)}", links=(source, target))
