"""Changes, requests and situations, with the shipped weights. The people are fiction."""

from datetime import timedelta

import pytest

import ebb
from support import import_chats, texts

pytestmark = pytest.mark.model

HISTORY = (
    "what antibiotic would they give for an ear infection, im allergic to penicillin",
    "packed lunch ideas pls, im vegan",
    "best way to get hair off a sofa, our beagle moults all year",
    "why is the sky blue",
    "rename these columns in excel",
)


def states(store):
    return [fact.state for fact in sorted(store.facts(past=True), key=lambda f: f.memory_ids)]


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("I love sushi.", "I hate sushi.", "Do I like sushi?"),
        ("I am allergic to walnuts.", "I am not allergic to walnuts.", "Am I allergic to walnuts?"),
        ("我对花生过敏。", "我对花生不过敏。", "我对花生过敏吗？"),
        ("User reports to Helga.", "User now reports to Tomasz.", "Who does the user report to?"),
        ("用户喜欢吃辣。", "用户现在不吃辣了。", "用户吃辣吗？"),
    ],
)
def test_an_announced_change_retires_the_old_fact(store, clock, old, new, question):
    store.remember(old, clock() - timedelta(days=60))
    store.remember(new)
    assert states(store) == ["past", "current"]
    assert texts(store.recall(question))[0] == new


def test_two_of_a_kind_stay_side_by_side(store):
    import_chats(
        store,
        "snack ideas, im allergic to peanuts",
        "is surimi ok, im allergic to shellfish",
        "easy songs for ukulele, i play every evening",
        "cheap clay supplier? i do pottery on sundays",
    )
    assert states(store) == ["current"] * 4


@pytest.mark.parametrize(
    ("choice", "after"),
    [
        ("replace", ["past", "current"]),
        ("keep-both", ["current", "current"]),
        ("keep-older", ["current", "past"]),
    ],
)
def test_a_change_in_passing_is_asked_about(store, choice, after):
    import_chats(store, "good cafes near me in manchester", "any dentist near me in glasgow")
    assert states(store) == ["doubtful", "current"]
    answer = store.recall("Where do I live?")
    assert (answer.hits[0].memory.id, answer.verdict) == (2, "unsure")
    (item,) = store.review()
    assert item.question == "Manchester or Glasgow?"
    store.settle(item.id, choice)
    assert (states(store), store.review()) == (after, [])


def test_a_change_leaves_the_other_facts_of_its_message_alone(store):
    import_chats(
        store,
        "which tyres for winter, i live in hull and i drive a golf",
        "we've just moved to exeter, where do i register to vote",
    )
    assert {f.facet for f in store.facts() if f.memory_ids == (1,)} == {"transport"}


def test_what_a_memory_tells_sets_how_fast_it_fades(store, clock):
    turns = ["ive had a cold since monday, what helps", HISTORY[4], HISTORY[0]]
    for text in turns:
        store.add_conversation([ebb.Turn("user", text, clock())])
    store.wait_until_indexed()
    clock.advance(weeks=6)
    cold, chatter, allergy = (memory.strength for memory in store.memories())
    assert cold < store.settings().critical_strength < chatter < 0.6 < 0.99 < allergy


def test_a_task_gets_the_facts_that_it_needs_and_no_chatter(store):
    import_chats(store, *HISTORY)
    answer = store.recall("Suggest a dinner for tonight.")
    assert answer.hits[0].fact.facet == "diet"
    assert "Diet matters for recipes" in answer.hits[0].reasons
    assert all(hit.fact for hit in answer.hits)
    assert 3 in [hit.memory.id for hit in store.recall("Find a holiday cottage for May.").hits]


def test_deleting_an_allergy_changes_what_is_told_about_medicines(store):
    import_chats(store, *HISTORY)
    impact = store.impact(1)
    assert [fact.facet for fact in impact.facts_lost] == ["allergy"]
    assert impact.situations[0].kind == "health and medicines"
    assert len(impact.situations) < impact.situations_asked / 4
    store.delete(1)
    for change in impact.situations:
        assert texts(store.recall(change.question, record=False)) == texts(change.after)


def test_a_fact_that_another_memory_tells_is_kept(store):
    import_chats(store, *HISTORY, "is honey ok, im vegan")
    impact = store.impact(2)
    assert (impact.facts_lost, [fact.facet for fact in impact.facts_kept]) == ([], ["diet"])


def test_a_draft_is_predicted_exactly(store):
    import_chats(store, *HISTORY)
    scenario = ebb.Scenario(add=["I'm pregnant."])
    trial = store.sandbox(scenario)
    assert "health and medicines" in {change.kind for change in trial.situations}
    store.apply(scenario)
    assert set(trial.facts_gained) == {f for f in store.facts() if f.facet == "pregnancy"} != set()
    for change in trial.situations:
        assert store.recall(change.question, record=False).hits == change.after.hits


def test_situations_come_in_the_language_of_the_store(store):
    import_chats(store, "晚饭吃啥 我对海鲜过敏")
    assert store.impact(1).situations[0].question[0] > "\u4e00"


def test_a_question_that_sounds_like_a_task_gets_the_value_that_it_names(store):
    store.remember("condiment: romesco sauce; festival: Viking longship; dance: swing dancer; ")
    for key, value in (("festival", "Viking"), ("dance", "swing")):
        assert value in texts(store.recall(f"What is the current value of {key}?"))[0]


def test_a_fact_of_the_same_broad_facet_is_not_the_answer(store):
    store.remember("My favourite author is John McGahern.")
    assert store.recall("Who is my favourite singer?").verdict != "known"
    assert store.recall("Who is my favourite author?").verdict == "known"


def test_a_repeated_allergy_does_not_put_another_in_doubt(store, clock):
    for text in (
        "I have a severe sesame allergy.",
        "tonsillitis thats not shifting. i'm allergic to penicillin if that matters",
        "complaint to a cafe. i'm severely allergic to sesame and i carry two adrenaline pens",
    ):
        store.add_conversation([ebb.Turn("user", text, clock())])
        clock.advance(weeks=9)
    allergies = [fact for fact in store.facts(past=True) if fact.facet == "allergy"]
    assert len(allergies) >= 2 and {fact.state for fact in allergies} == {"current"}


def test_where_a_sister_lives_is_not_the_users_home(store):
    import_chats(store, "whats 7pm uk in vancouver? my sister Ruolan lives there")
    assert [(f.subject, f.facet) for f in store.facts()] == [("Ruolan", "home")]


@pytest.mark.parametrize(
    ("said", "question"),
    [
        ("book the restaurant for 7pm, table for four", "What is the restaurant time?"),
        ("the guest house charged us 140 a night, is that a lot", "What was the hotel's price?"),
        (
            "got the red boots for 85 in the sale, how do i break them in",
            "How much did I pay for the red boots?",
        ),
    ],
)
def test_a_look_up_is_no_task_and_no_call_for_any_fact_of_its_kind(store, said, question):
    import_chats(store, *HISTORY, "i earn 41k, what is that monthly", said)
    store.wait_until_indexed()
    hits = store.recall(question).hits
    assert hits[0].memory.text == said
    assert not any(hit.needed for hit in hits)


@pytest.mark.parametrize("task", ["What is the best dinner for tonight?", "What should I cook?"])
def test_a_task_may_be_put_as_a_question(store, task):
    import_chats(store, *HISTORY)
    store.wait_until_indexed()
    assert HISTORY[1] in [hit.memory.text for hit in store.recall(task).hits if hit.needed]
