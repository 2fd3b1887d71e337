"""Gists and summaries. Everyone in them is fiction."""

from datetime import timedelta

import pytest

from ebb import Turn
from ebb.analysis.reports.losses import resting_on
from support import stored_bytes

GARDEN = [
    "The garden pond has three newts.",
    "The garden shed needs a new roof.",
    "The garden wall is covered in ivy.",
    "花园里的苹果树今年结了很多果子。",
]


def derived(store, ids):
    engine = store._engine
    with engine.read():
        return resting_on(engine.view(), engine.caches, ids)


@pytest.fixture
def garden(store, clock):
    ids = [store.remember(text).id for text in GARDEN]
    clock.advance(days=700)
    return ids


@pytest.fixture
def chat(store, clock):
    said = [
        "I live in Berlin.",
        "I swim in the lake every morning. What should I eat first?",
        "我每天晚上练琴。",
        "I promised Odile that I will fix her bicycle.",
        "I moved to Lisbon.",
    ]
    turns = []
    for number, text in enumerate(said):
        at = clock.time - timedelta(days=10 - number)
        turns += [Turn("user", text, at), Turn("assistant", "I always enjoy zebras.", at)]
    store.add_conversation(turns)
    return {memory.text: memory.id for memory in store.memories()}


def test_an_empty_store_has_nothing_to_sum_up(store):
    assert store.gists() == store.summaries() == store.fragility() == []


def test_only_faded_memories_get_a_gist(store, clock):
    ids = [store.remember(text).id for text in GARDEN]
    assert store.gists() == []
    clock.advance(days=700)
    store.remember("The garden gate is blue.")
    (gist,) = store.gists()
    assert gist.memory_ids == ids
    assert sum(text in gist.text for text in GARDEN) == 3


def test_a_gist_follows_its_sources(store, garden):
    store.forgive(garden[3])
    store.edit(garden[0], "The garden pond has seven frogs.")
    (gist,) = store.gists()
    assert gist.memory_ids == garden[:3]
    assert "seven frogs" in gist.text
    assert "newts" not in gist.text
    assert "苹果" not in gist.text
    store.delete(garden[1], now=True)
    assert store.gists() == []
    assert b"new roof" not in stored_bytes(store)


def test_the_preview_knows_what_becomes_of_a_gist(store, garden):
    store.gists()
    (one,), (two,) = derived(store, garden[:1]), derived(store, garden[:2])
    assert (one.kind, one.memory_ids) == ("gist", (garden[0],))
    assert "rebuilt" in one.description
    assert "goes" in two.description
    assert derived(store, [store.remember("The garden gate is blue.").id]) == []


def test_a_summary_quotes_the_user(store, chat):
    (summary,) = store.summaries()
    assert summary.habits == ["I swim in the lake every morning.", "我每天晚上练琴。"]
    assert summary.commitments == ["I promised Odile that I will fix her bicycle."]
    assert summary.turning_points == ["I moved to Lisbon."]
    assert summary.topics
    assert summary.start < summary.end
    assert not summary.complete
    assert chat["I live in Berlin."] not in summary.memory_ids
    assert "zebra" not in repr(summary).lower()


@pytest.mark.parametrize("remove", ["forgive", "delete"])
def test_a_summary_drops_what_is_out_of_use(store, chat, remove):
    promise = chat["I promised Odile that I will fix her bicycle."]
    assert [each.kind for each in derived(store, [promise])] == ["summary"]
    getattr(store, remove)(promise)
    (summary,) = store.summaries()
    assert "Odile" not in repr(summary)
    assert promise not in summary.memory_ids
    assert derived(store, [promise]) == []


def test_replies_count_towards_each_hundred_thousand_tokens(store):
    turns = []
    for number in range(23):
        turns += [Turn("user", f"Tell me about moon {number}."), Turn("assistant", "la " * 10_000)]
    store.add_conversation(turns)
    summaries = store.summaries()
    assert [summary.complete for summary in summaries] == [True, True, False]
    assert [summary.tokens // 10_000 for summary in summaries] == [10, 10, 3]
    assert summaries[0].start is None


def test_talk_between_people_gets_no_summary(store):
    store.add_conversation([Turn("Odile", "I swim every day."), Turn("user", "I never swim.")])
    assert store.summaries() == []
