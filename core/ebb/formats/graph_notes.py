"""Wording the entities and relations of a knowledge graph as notes."""

import re

from ebb.formats.items import Note, Skip
from ebb.formats.subjects import about, spoken
from ebb.messages import say

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def observation(origin: str, entity: str, text: str, category: str) -> Note:
    return Note(origin, about(entity, text), category=category, name=entity)


def relation(origin: str, source: str, kind: str, target: str) -> Note | Skip:
    if not (source and kind and target):
        return Skip(say("Damaged records"))
    verb = spoken(_CAMEL_HUMP.sub(" ", kind)).lower()
    return Note(origin, f"{spoken(source)} {verb} {spoken(target)}", links=(source, target))
