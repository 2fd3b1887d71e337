"""What a scenario predicts is what happens once it is applied."""

import tempfile
from pathlib import Path
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

import ebb
from ebb.recall import candidates
from ebb.recall.trials import replay
from support import FAKE_MODEL, Clock

WORDS = ["bees", "honey", "canoe", "river", "rye", "bread", "choir", "Oslo", "北京", "咖啡", "red"]
phrases = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join)
statements = st.one_of(
    phrases,
    st.builds("I live in {}.".format, st.sampled_from(["Oslo", "Porto", "Leeds"])),
    st.builds("colour: {}".format, st.sampled_from(["red", "blue", "green"])),
)


def outline(answer):
    hits = [(hit.memory.id, hit.memory.text) for hit in answer.hits]
    return answer.verdict, hits[:1], set(hits)


def exactly(answer):
    return answer.verdict, [(h.memory.id, h.memory.text, h.relevance) for h in answer.hits]


def said(facts):
    return {fact.text for fact in facts}


@settings(max_examples=50)
@given(st.data(), st.sampled_from([FAKE_MODEL, "none"]))
def test_a_prediction_is_what_happens(data, model):
    clock = Clock()
    with (
        tempfile.TemporaryDirectory() as folder,
        ebb.open(Path(folder, "me.db"), clock, model=model) as store,
        # Small pools put the cuts, where a short cut could go wrong, inside this small store.
        patch.object(candidates, "POOL", 2),
        patch.object(replay, "HITS", 2),
    ):
        for texts in data.draw(
            st.lists(st.lists(statements, min_size=1, max_size=9), min_size=1, max_size=5)
        ):
            store.add_conversation([ebb.Turn("user", text, clock()) for text in texts])
            clock.advance(days=20)
        questions = data.draw(st.lists(phrases, min_size=1, max_size=6, unique=True))
        questions += ["Where do I live?", "Where did I live before?", "What is the colour?"]
        store.recall(questions[0])
        store.pin(1)
        for _ in range(3):
            known = [memory.id for memory in store.memories()]
            if not known:
                break
            some = st.lists(st.sampled_from(known), max_size=2)
            scenario = ebb.Scenario(
                add=data.draw(st.lists(statements, max_size=2)),
                delete=data.draw(some),
                forgive=data.draw(some),
                restore=data.draw(some),
                edit={id_: data.draw(statements) for id_ in data.draw(some)},
            )
            before = {q: store.recall(q, 2, record=False) for q in questions}
            trial, facts = store.sandbox(scenario, questions), store.facts()
            predicted = {change.question: change for change in trial.changes}
            store.apply(scenario)
            expected = said(facts) - said(trial.facts_lost) | said(trial.facts_gained)
            assert said(store.facts()) == expected
            for question in questions:
                after = store.recall(question, 2, record=False)
                assert (question in predicted) == (outline(before[question]) != outline(after))
                if question in predicted:
                    assert exactly(predicted[question].before) == exactly(before[question])
                    assert exactly(predicted[question].after) == exactly(after)


def test_only_the_facts_that_a_deletion_changes_are_replayed(store):
    for text in ("I like jazz.", "Name three good albums. I like jazz.", "I like opera."):
        store.add_conversation([ebb.Turn("user", text)])
    store.wait_until_indexed()
    opera, jazz = sorted(store.facts(), key=lambda fact: len(fact.memory_ids))
    assert opera.area == jazz.area and len(jazz.memory_ids) == 2
    with patch.object(replay, "may_differ", wraps=replay.may_differ) as asked:
        store.impact(jazz.memory_ids[0], ["What do I like?"])
    assert {frozenset(call.args[-1]) for call in asked.call_args_list} == {
        frozenset(jazz.memory_ids)
    }
