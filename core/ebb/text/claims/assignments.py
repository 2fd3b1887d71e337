"""Read `key: value`, `key = value`, `key - value` and orders to set a value."""

import re

from ebb.text.claims import vocabulary as known
from ebb.text.claims.keys import canonical, forms, is_single, relative
from ebb.text.claims.kinds import is_name
from ebb.text.claims.notes import split_note
from ebb.text.claims.requests import is_request
from ebb.text.claims.types import Claim, Owner, Triple
from ebb.text.patterns import lazy
from ebb.text.stance import is_hedged
from ebb.text.words import has_chinese

_LONGEST = 2000
_CUE = lazy(r"[:：=]|\s[-–—]\s|^\s*(?i:please|set|update|change) ")
_KEY = r"(?P<key>[^\W\d][\w'’ ./-]{0,59}?)"
_PAIR = lazy(
    rf"(?:[-*•] +)?{_KEY}(?: ?= ?| ?: | ?：|:(?=[^\W\d])|(?<=[一-鿿]):| [-–—] )(?P<value>.+)"
)
_ORDER = lazy(
    r"(?:please )?(?:(?:set|update|change) (?=the value of |my )|(?P<bare>set|update|change) )"
    rf"(?:the value of )?{_KEY} (?:by \w+ing it (?:(?:in)?to )?|to )(?P<value>.+)",
    re.IGNORECASE,
)
_NOT_A_KEY = lazy(
    r"""\b(?:i|we|you|he|she|it|they|me|is|are|was|were|am|be|said|says|asked|wrote|this|that|these
        |here|there|what|how|why|if|and|but|so|not|thanks|thank|hi|hey|hello|yes|yeah|yep|no|oh|wow
        |ok|okay|sure|sorry|great|cool|nice|awesome|agreed|absolutely|definitely|exactly|totally
        |well|please|up|out|off|https?|mailto|old|previous|former)\b
    | ^(?:an?|step|day|option|chapter|item|tip|note|question)\ | [说问是了]|如下|以下
    | ^[小老阿][^区时费说组名家板师]$""",
    re.IGNORECASE | re.VERBOSE,
)
_SPEECH = lazy(
    r"""\b(?:I|[Ww]e|[Yy]ou|[Yy]our|[Hh]e|[Ss]he|[Tt]hey|[Ii]t|[Mm]y|me|is|are|was|were|[Tt]hat
        |[Tt]his|[Ll]et's)\b
    | (?i:^(?:hi|hello|hey|thanks|thank|sounds|good\ (?:morning|night)|see\ you)\b)""",
    re.VERBOSE,
)
_NOT_A_VALUE = lazy(r"[?!？！]$|^[=/]|[我你他她吗吧呢]|: | = |^(?i:hi|hello|hey|thanks)$")
_OF_THE_TASK = lazy(r"(?:the|your|language|tone|title|name)\b", re.IGNORECASE)
_POSSESSIVE = lazy(r"(?:my )?(.+?)['’]s (.+)|我?的?(.+?)的(.+)", re.IGNORECASE)


def assignment(text: str, speaker: str) -> Claim | None:
    """The claim of a text that is one assignment and nothing else."""
    if len(text) > _LONGEST or not _CUE.search(text) or split_note(text):
        return None
    text = " ".join(text.split()).rstrip(" ;；.。")
    found = _ORDER.fullmatch(text) or _PAIR.fullmatch(text)
    if not found:
        return None
    key, value = found["key"].strip(), found["value"].strip()
    if key.count(" ") > 4 or (_NOT_A_KEY.search(key) and len(key) > 1) or not _is_value(value):
        return None
    if is_request(key) or (found.groupdict().get("bare") and _OF_THE_TASK.match(key)):
        # "Change the tone to formal" asks for a task; it records nothing.
        return None
    owner, attribute = _owned(key, speaker)
    if not attribute or (attribute in known.LABELS and (attribute != "a" or key == "A")):
        return None
    single = attribute not in known.MULTI_VALUED and not _heads_entries(key, attribute, value)
    fact = Triple(owner.subject, attribute, value, single)
    return Claim(fact, owner.which, changed=True, assigned=True)


def _heads_entries(key: str, attribute: str, value: str) -> bool:
    """Whether a key is a label under which a list has many entries: "Decision: use SQLite"."""
    head = attribute.rpartition(" ")[2] if attribute.isascii() else attribute[-2:]
    if is_single(attribute) or attribute in known.SINGLE_ROLES or head in known.SETTINGS:
        return False
    heads = forms(head)
    if heads & known.ENTRIES or (heads - {head}) & (known.LABELS | known.MULTI_VALUED):
        return True
    # Streams of updates have lower-case keys, or terms and figures for values.
    if key[0].islower():
        return False
    if forms(attribute) & known.TOPICS or head in known.LABELS | known.MULTI_VALUED:
        return True
    if attribute in known.ATTRIBUTES or re.search(r"\d", value):
        return False
    if has_chinese(value):
        return len(value) > 4
    return " " in value and not is_name(value) and (" " not in key or value.count(" ") > 1)


def _is_value(value: str) -> bool:
    if _NOT_A_VALUE.search(value) or value.count(" ") > 7:
        return False
    if " " not in value:
        return value.isascii() or not (is_hedged(value) or "，" in value)
    return not (_SPEECH.search(value) or is_hedged(value))


def _owned(key: str, speaker: str) -> tuple[Owner, str]:
    if found := _POSSESSIVE.fullmatch(key):
        who, what = (found[1] or found[3]).lower(), found[2] or found[4]
        if who in known.PEOPLE:
            return relative(who, speaker), canonical(what)
        if found[1]:
            return Owner(who.removeprefix("the ")), canonical(what)
    return Owner(speaker), canonical(key.removeprefix("我"))
