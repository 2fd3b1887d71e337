"""Separators and the unfilled fields of a template, which say nothing."""

import re
from collections.abc import Iterable, Iterator

from ebb.messages import say
from ebb.text.words import simplified, tokens
from ebb.transfer.formats.items import Item, Note, Skip

# Markdown gives ASCII signs a meaning, so they are left to its parser.
_SEPARATOR = re.compile(r"^[ \t]*(?:[^\w\x00-\x7f\U0001f000-\U0001faff][ \t]*)+$", re.MULTILINE)
_PROMPT = (
    r"(?:optional|required|your|their|e\.?g|fill|add|enter|insert|type|describe|write|pick|list"
    r"|what|how|who|if|to be|tbd|todo|none|not|empty|blank|unknown|placeholder)\b"
    r"|请|可选|选填|必填|待|你的|填|例如"
)
_BLANK = (
    r"tb[dca]|to ?do|n/a|unknown|not (?:set|specified|provided|known)(?: yet)?|x{3,}"
    r"|待[填补定]\w{0,2}"
    rf"|未[填知]\w?|暂无|\{{\{{[^{{}}]*\}}\}}|\$\{{[^{{}}]*\}}|<[\w ,.'-]{{1,60}}>"
    rf"|[(\[（【] ?(?:{_PROMPT})[^()\[\]（）【】]*[)\]）】]"
)
_FIELD = re.compile(
    rf"(?:(?P<label>[^:：\n.。!]{{1,40}})[:：])?[\W_]*?(?P<blank>{_BLANK})?[\W_]*", re.IGNORECASE
)
_LONGEST = 200


def without_separators(text: str) -> str:
    """With empty lines for lines such as "§", so that what they part is not joined."""
    return text if text.isascii() else _SEPARATOR.sub("", text)


def without_scaffolding(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        is_blank = isinstance(item, Note) and _says_nothing(item.unnamed or item.text)
        yield Skip(say("Separators and blank fields")) if is_blank else item


def _says_nothing(text: str) -> bool:
    if len(text) > _LONGEST:
        return False
    found = _FIELD.fullmatch(simplified(text))
    if found is None:
        return False
    label = found["label"] or ""
    # An emoji is a value, and "I love these :)" has no label.
    return not (found["blank"] is None and tokens(text[len(label) :])) and not label.endswith(" ")
