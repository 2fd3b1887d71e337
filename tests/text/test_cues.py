"""Cues may rule out only texts that a pattern would not match."""

import gc
import re

import pytest

from ebb.bench import importing
from ebb.text.cues import may_match
from ebb.text.patterns import _Lazy


@pytest.mark.parametrize(
    ("pattern", "matched"),
    [
        (r"(?i)\bpass(?:word|code)\b", "My PASSCODE"),
        (r"(?i)secret", "ſecret"),
        (r"(?i)kidney", "\u212aidney"),
        (r"(?i)insulin", "İnsulin"),
        (r"(?:moved|搬)(?: to|到)?", "我搬了"),
        (r"(?<!not )allergic(?= to)", "allergic to nuts"),
        (r"colou?r(?:ful){0,2}", "color"),
    ],
)
def test_a_match_passes_and_another_text_does_not(pattern, matched):
    compiled = re.compile(pattern)
    assert compiled.search(matched)
    assert may_match(compiled)(matched)
    assert not may_match(compiled)("Nothing of the kind.")


def test_no_pattern_of_ebbs_loses_a_match():
    chats = importing.made_up_export(240, seed=0)
    nodes = (node for chat in chats for node in chat["mapping"].values())
    parts = (node["message"]["content"]["parts"][0] for node in nodes)
    texts = {line for part in parts for line in part.splitlines()[:3]}
    texts |= {text.upper() for text in texts}
    tested = 0
    for pattern in [each._compiled for each in gc.get_objects() if type(each) is _Lazy]:
        if passes := may_match(pattern):
            tested += 1
            assert not [text for text in texts if not passes(text) and pattern.search(text)]
    assert tested > 50
