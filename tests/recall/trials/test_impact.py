import ebb
from ebb.bench import impact as bench


def test_what_would_still_give_the_fact_away(store):
    store.import_text(
        "I am allergic to peanuts.\nI am allergic to shellfish.\nI keep bees.\n"
        "Tell the caterer that Ines knows I am allergic to peanuts and more."
    )
    store.forgive(4)
    assert [memory.id for memory in store.impact([1]).giveaways] == [4]
    assert store.impact([1, 4]).giveaways == []


def test_what_the_relationship_loses(store):
    store.import_text("I live in Leeds.\nI promised Ines a cake.\nThe weather is mild.")
    store.network()
    losses = {item.kind: item for item in store.impact([1, 2]).losses}
    assert "Leeds" in losses["profile"].description and losses["commitment"].memory_ids == (2,)
    assert "2 of 3" in losses["topic"].description
    assert store.impact([3]).losses == []


def test_a_main_source_of_many_questions_is_core(store):
    memory = store.remember("I keep bees.")
    for question in ("bees", "Do I keep bees?", "Where are the bees?"):
        assert store.impact([memory.id]).core == []
        store.recall(question)
    assert store.impact([memory.id]).core == store.delete(memory.id).pending == [memory.id]


def test_a_repeating_reply_shares_the_cooling_off(store):
    turns = [ebb.Turn("user", "My code is 884213."), ebb.Turn("assistant", "Noted: 884213.")]
    store.add_conversation(turns)
    store.pin(1)
    assert store.delete(1).pending == [1, 2] and store.recall("884213").hits == []
    store.restore(1)
    assert {memory.state for memory in store.memories()} == {"active"}


def test_the_benchmark_finds_predictions_exact():
    figures = {row["measure"]: row["value"] for row in bench.run(200, 30, 6, 30, seed=1)}
    assert figures["hit sets that agree"] == 1
    assert figures["major changes"] == figures["major changes predicted"] > 0
