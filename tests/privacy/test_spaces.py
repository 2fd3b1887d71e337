import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ebb
from support import Clock, texts

TEXTS = [
    "I live in Oslo.",
    "I live in Porto.",
    "I keep bees.",
    "I keep bees on a roof.",
    "bees honey",
]
QUESTIONS = ["Where do I live?", "Do I keep bees?", "honey"]


def everything_shown(store):
    """What a space shows, without ids, which all spaces draw from one sequence."""
    answers = [store.recall(question, record=False) for question in QUESTIONS]
    return {
        "memories": [(m.text, m.state, m.uses) for m in store.memories()],
        "answers": [
            (
                a.verdict,
                a.considered,
                [(h.memory.text, h.relevance) for h in a.hits],
                len(a.left_out),
            )
            for a in answers
        ],
        "context": store.context(QUESTIONS[0]),
        "status": replace(store.status(), revision=0),
        "questions": sorted(store.questions()),
        "profile": [entry.value for entry in store.profile()],
        "review": [[m.text for m in item.memories] for item in store.review()],
        "map": list(store.network().texts),
        "links": [
            sorted(link.memory.text for link in store.connected(m.id)) for m in store.memories()
        ],
        "summaries": [(summary.tokens, summary.topics) for summary in store.summaries()],
    }


def act(store, clock, action, text):
    if action == "remember":
        store.remember(text)
    elif action == "converse":
        store.add_conversation(
            [ebb.Turn("user", text, clock()), ebb.Turn("user", "I row.", clock())]
        )
    elif action == "import":
        store.import_text(text)
    else:
        store.recall(text)


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(
            st.booleans(),
            st.sampled_from(["remember", "converse", "import", "ask"]),
            st.sampled_from(TEXTS),
        ),
        max_size=14,
    )
)
def test_a_space_shows_what_it_would_show_if_it_were_alone(actions):
    clock = Clock()
    with (
        tempfile.TemporaryDirectory() as folder,
        ebb.open(Path(folder, "both.db"), clock) as home,
        ebb.open(Path(folder, "both.db"), clock, space="it's work") as work,
        ebb.open(Path(folder, "alone.db"), clock) as alone,
    ):
        for at_work, action, text in actions:
            for store in [work] if at_work else [home, alone]:
                act(store, clock, action, text)
            clock.advance(hours=2)
        assert everything_shown(home) == everything_shown(alone)


def test_a_memory_of_another_space_cannot_be_reached_until_it_is_moved(store, clock):
    with ebb.open(store.path, clock, space="Work") as work:
        memory, _ = work.add_conversation(
            [ebb.Turn("user", "I keep bees."), ebb.Turn("user", "I row.")]
        )
        work.wait_until_indexed()
        for reach in (store.get, store.delete, store.forgive, store.impact, store.conversation):
            with pytest.raises(ebb.NotFoundError):
                reach(memory.id)
        assert (store.spaces(), store.undo()) == (["default", "work"], None)
        work.move(memory.id, "default")
        assert texts(store.recall("bees")) == ["I keep bees."]
        assert work.recall("bees").hits == [] and work.conversation(2)[0].text == "[…]"
        work.undo()
        assert texts(work.recall("bees"))[0] == "I keep bees." and store.memories() == []


def test_grades(store):
    store.import_text("I keep bees.\nI row.")
    store.set_grade([1, 2], "core")
    store.set_grade(2, "sensitive")
    assert [(m.grade, m.pinned) for m in store.memories()] == [("core", True), ("sensitive", True)]
    store.set_grade([1, 2], "ordinary")
    assert {m.grade for m in store.memories()} == {"ordinary"}
