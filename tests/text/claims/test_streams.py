"""Streams of updates in any wording."""

import pytest

from support import texts

UPDATES = [("bird", "emu"), ("tree", "oak"), ("bird", "owl"), ("tree", "elm"), ("bird", "emu")]


@pytest.mark.parametrize("between", ["; ", "\n"])
@pytest.mark.parametrize(
    "wording",
    [
        "{key} becomes {value}",
        "{key} is now {value}",
        "Update the value of {key} by making it {value}",
        "assign {value} to {key}",
        "{key} -> {value}",
        "把{key}换成{value}吧",
    ],
)
def test_only_the_last_value_of_each_key_stays(store, wording, between):
    items = [wording.format(key=key, value=value) for key, value in UPDATES]
    store.remember(between.join(items))
    assert [memory.text for memory in store.memories(state="active")] == items[-2:]
    assert texts(store.recall("What is the current value of tree?"))[0] == items[-2]


@pytest.mark.parametrize(
    "text",
    [
        "Sam likes tea; Ada likes jazz; Sam likes chess; Sam likes rain",
        "Sam is now five; Ada is now nine; Bo is now two",
        "I made soup; I made bread; I made a shelf; I made jam",
        "I now like tea; I now like jazz; I now like chess",
        "Sam made soup; Ada made bread; Sam made jam; Ada made pie",
    ],
)
def test_a_list_is_no_stream(store, text):
    store.remember(text)
    assert store.memories(state="superseded") == []
