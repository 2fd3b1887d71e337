"""Wording the entities and relations of a knowledge graph as notes."""

import re

from ebb.formats.items import Note, Skip
from ebb.messages import say

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def spoken(name: str) -> str:
    return " ".join(name.replace("_", " ").split())


def observation(origin: str, entity: str, text: str, category: str) -> Note:
    """A note that names its entity, so that it makes sense alone."""
    label = spoken(entity)
    # Chinese has no spaces, so only Latin letters and digits can continue a name.
    mention = rf"(?<![a-z0-9]){re.escape(label.casefold())}(?![a-z0-9])"
    if not re.search(mention, spoken(text).casefold()):
        text = f"{label}: {text}"
    return Note(origin, text, category=category, name=entity)


def relation(origin: str, source: str, kind: str, target: str) -> Note | Skip:
    if not (source and kind and target):
        return Skip(say("Damaged records"))
    verb = spoken(_CAMEL_HUMP.sub(" ", kind)).lower()
    return Note(origin, f"{spoken(source)} {verb} {spoken(target)}", links=(source, target))
