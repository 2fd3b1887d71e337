from unittest.mock import patch

import numpy as np
import pytest

import ebb
from ebb.recall import reranker
from support import day, texts


def test_the_person_asked_about_is_preferred(store):
    store.add_conversation([ebb.Turn("Ines", "I adopted a tortoise.")])
    store.add_conversation([ebb.Turn("Tomas", "I adopted a parrot.")])
    hit = store.recall("What did Ines adopt?").hits[0]
    assert hit.memory.speaker == "Ines" and "Said by Ines" in hit.reasons


@pytest.mark.parametrize("question", ["Which museum did I visit in March?", "我三月去的 museum"])
def test_a_date_in_the_question_picks_the_memory(store, question):
    store.remember("I visited the tram museum.", day(2026, 3, 9))
    store.remember("I visited the glass museum.", day(2026, 5, 20))
    hit = store.recall(question).hits[0]
    assert "tram" in hit.memory.text and "From the time you asked about" in hit.reasons
    assert hit.source == "your note of 9 March 2026"


def test_a_reply_is_found_through_the_question_before_it(store):
    turns = [ebb.Turn("Ines", "Which instrument do you practise?"), ebb.Turn("Tomas", "The oboe.")]
    store.add_conversation(turns)
    assert texts(store.recall("Which instrument does Tomas practise?"))[0] == "The oboe."


def test_a_forgiven_turn_lends_nothing_to_its_neighbour(store):
    turns = [ebb.Turn("Ines", "Which instrument do you practise?"), ebb.Turn("Tomas", "The oboe.")]
    asked, _ = store.add_conversation(turns)
    store.forgive(asked.id)
    answer = store.recall("Which instrument do you practise?")
    assert answer.verdict == "unknown"


def test_old_values_are_left_out_until_asked_for(store):
    store.remember("I live in Porto.", day(2024, 1, 5))
    store.remember("I moved to Leeds.", day(2026, 2, 1))
    now = store.recall("Where do I live?")
    assert (now.verdict, texts(now)) == ("known", ["I moved to Leeds."])
    assert [(item.memory.text, item.reason) for item in now.left_out] == [
        ("I live in Porto.", "Replaced by a newer value")
    ]
    assert texts(store.recall("Where did I live before?"))[0] == "I live in Porto."
    assert texts(store.recall("Where did I live in 2025?"))[0] == "I live in Porto."
    assert texts(store.recall("Where do I live?", as_of=day(2025, 1, 1))) == ["I live in Porto."]
    assert store.recall("Where do I live?", as_of=day(2023, 1, 1)).verdict == "unknown"


def test_a_newer_count_comes_first_and_the_older_is_marked(store):
    store.remember("I have knitted three scarves.", day(2026, 1, 5))
    store.remember("I have knitted five scarves by now, all wool.", day(2026, 4, 5))
    answer = store.recall("How many scarves have I knitted?")
    assert "five" in texts(answer)[0] and answer.verdict == "unsure"
    assert [hit.possibly_outdated for hit in answer.hits] == [False, True]
    assert answer.hits[0].score >= answer.hits[1].score


def test_a_guess_and_an_assistants_claim_are_never_known(store):
    store.remember("I might keep bees.")
    store.add_conversation([ebb.Turn("assistant", "You own a canoe.")])
    assert store.recall("Do I keep bees?").caveats[0] == "This was only a guess."
    answer = store.recall("own canoe")
    assert answer.verdict == "unsure" and "An assistant said this" in answer.caveats[0]


def test_the_only_answer_is_not_buried_by_age(store, clock):
    store.remember("My locker code is 4711.")
    clock.advance(days=3650)
    store.remember("My locker is blue.")
    assert store.recall("What is my locker code?").hits[0].memory.id == 1


@pytest.mark.parametrize("question", ["", "  ", "why " * 5000])
def test_an_empty_or_huge_question_is_refused(store, question):
    with pytest.raises(ebb.InputError):
        store.recall(question)


def test_deep_reorders_english_and_says_when_it_cannot(store):
    store.import_text("The kayak is in the shed.\nThe kayak is in the barn.")
    first, second = texts(store.recall("kayak", record=False))
    with patch.object(
        reranker, "judge", lambda _, found: np.array([9 * (t == second) for t in found])
    ):
        assert texts(store.recall("kayak", record=False, deep=True)) == [second, first]
        assert "English only" in store.recall("皮划艇 kayak", deep=True).caveats[-1]
    with patch.object(reranker, "judge", side_effect=ebb.ModelError("No network.")):
        assert store.recall("kayak", deep=True).caveats[-1] == "No network."


@pytest.mark.model
def test_verdicts_with_the_real_models(store):
    store.import_text(
        "I live in Leeds.\nMy sister lives in Porto.\nI am allergic to peanuts.\n"
        "I am allergic to shellfish.\nMy dog is called Pepper.\nI run 18 km on Sundays.\n"
        "我每周三晚上学吉他。"
    )
    for question, expected in {
        "Where do I live?": "Leeds",
        "我住在哪里？": "Leeds",
        "Where does my sister live?": "Porto",
        "What is my dog called?": "Pepper",
        "How far do I run on Sundays?": "18 km",
        "我什么时候学吉他？": "吉他",
    }.items():
        answer = store.recall(question)
        assert (answer.verdict, expected in texts(answer)[0]) == ("known", True), question
    moved = store.sandbox(ebb.Scenario(add=["I moved to Lisbon."]), ["What is my dog called?"])
    assert moved.changes == []
    allergies = store.recall("What am I allergic to?", deep=True)
    assert allergies.verdict == "known" and all("allergic" in t for t in texts(allergies)[:2])
    assert store.recall("Where does my brother live?").verdict != "known"
    for question in (
        "Who wrote Hamlet?",
        "What is the capital of Peru?",
        "光速是多少？",
        "🙂🙂",
        '"',
    ):
        assert store.recall(question).hits == [], question
