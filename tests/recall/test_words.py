import pytest

from ebb.text.sentences import sentences
from ebb.text.stance import kind_of, standing_of
from ebb.text.words import terms
from support import texts


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I bought the Cafés' C++ books", ["buy", "cafe", "c++", "book"]),
        ("我在北京", ["北", "京", "在北", "北京"]),
        ("ＡＢＣ don't 🐝", ["abc", "🐝"]),
    ],
)
def test_terms(text, expected):
    assert terms(text) == expected


def test_sentences():
    assert list(sentences("Dr. Ames paid 3.50. Why? 好的。走吧！")) == [
        "Dr. Ames paid 3.50.",
        "Why?",
        "好的。",
        "走吧！",
    ]


@pytest.mark.parametrize(
    ("text", "kind", "standing"),
    [
        ("I keep bees. Is that odd?", "statement", "stated"),
        ("how do I keep bees", "question", "stated"),
        ("I might move in spring.", "statement", "guess"),
        ("我可能对猫过敏。", "statement", "guess"),
        ("I promised Ines a cake.", "statement", "commitment"),
        ("我答应妈妈回家过年。", "statement", "commitment"),
    ],
)
def test_stance(text, kind, standing):
    assert (kind_of(text), standing_of(text, "user")) == (kind, standing)


@pytest.mark.parametrize(
    "question", ['"', "NEAR(", "a AND", "*", "'; DROP TABLE x", "🙂", "\0\ud800"]
)
def test_operators_in_a_question_are_text(store, question):
    store.remember("I keep bees.")
    assert store.recall(question).verdict != "known"
    assert len(store.memories(matching=question)) == 0


def test_symbols_that_belong_to_a_word_are_kept(store):
    for text in ("I write C++ at work.", "I take vitamin C.", "I dabble in C#."):
        store.remember(text)
    assert texts(store.recall("C++")) == ["I write C++ at work."]


def test_matching_finds_parts_of_words_and_other_forms(store):
    store.import_text("I bought 100% wool.\n我住在北京。\nI keep bees.")
    for words, expected in {"buy": [1], "北京": [2], "KEE be": [3], "%": [1], "_": []}.items():
        assert [memory.id for memory in store.memories(matching=words)] == expected
