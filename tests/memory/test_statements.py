import pytest

import ebb
from ebb.text.statements import statements


@pytest.mark.parametrize(
    "text", ["Thanks!", "ok, got it", "好的，谢谢你！", "continue", "👍", "hi there"]
)
def test_filler_is_no_memory(text):
    assert statements(text) == []


@pytest.mark.parametrize(
    "text", ["Berlin", "No nuts.", "tell me a joke", "I use print(x) a lot", "我对花生过敏"]
)
def test_short_content_is_kept(text):
    assert statements(text) == [text]


@pytest.mark.parametrize(
    "pasted",
    [
        "```python\nbees = 3\n```",
        "def count(hives):\n    total = 0\n\n    return total",
        'Traceback (most recent call last):\n  File "a.py", line 3, in x\n    go()\nValueError: no',
        "2025-04-15 10:00:01 INFO started\n2025-04-15 10:00:02 ERROR stopped",
        '{\n  "hives": 3\n}',
    ],
)
def test_code_and_logs_are_left_out(pasted):
    text = f"My shop runs on a small server.\n{pasted}\nWhy does it fail?"
    assert statements(text) == ["My shop runs on a small server.", "Why does it fail?"]


def test_a_long_message_becomes_statements_that_stand_alone():
    parts = [
        "My sister Ines runs a bakery in the old town of Porto. She opens at five every morning.",
        "I have been learning the oboe since the spring before last. It is harder than I expected.",
        "Our allotment flooded twice this year and we lost the potatoes and most of the leeks.",
        "Can you help me plan a weekend that fits all of this?",
    ]
    assert statements(" ".join(parts)) == parts


def test_a_preview_stores_nothing_and_counts_what_rules_hold_back(store):
    store.add_rule("canoe", kind="phrase")
    found = store.preview_import(
        text="[2024-05-01] I keep bees.\n[2025-01-02] I sing.\nI row a canoe."
    )
    assert (found.memories, found.first.year, found.last.year) == (2, 2024, 2025)
    assert [turn.text for turn in found.samples] == ["I keep bees.", "I sing."]
    assert sum(found.held_back.values()) == 1 and found.formats and store.memories() == []


def test_links_of_ones_own(store):
    store.import_text("I keep bees.\nI row.")
    store.link(1, 2)
    assert [(link.memory.id, link.kind) for link in store.connected(2)] == [(1, "stated")]
    store.link(2, 1, linked=False)
    assert store.network().links["stated"].size == 0
    with pytest.raises(ebb.InputError):
        store.link(1, 1)
