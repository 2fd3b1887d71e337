from itertools import permutations

import pytest

import ebb
from ebb.memory import updates
from support import day

BERLIN, LISBON, OSLO = "I live in Berlin.", "I moved to Lisbon.", "I live in Oslo."


def active(store):
    return [memory.text for memory in store.memories(state="active")]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_dates_decide_whatever_the_order(store, order):
    homes = [BERLIN, LISBON, OSLO]
    for n in order:
        store.remember(homes[n], day(2020 + n, 1, 1))
    values = store.timeline(1)
    assert [memory.text for memory in values] == homes
    assert [memory.superseded_by for memory in values] == [values[1].id, values[2].id, None]


@pytest.mark.parametrize(
    "way",
    [
        lambda store, lines: [store.remember(line) for line in lines],
        lambda store, lines: store.remember("; ".join(lines)),
        lambda store, lines: store.import_text("; ".join(lines)),
        lambda store, lines: store.add_conversation([ebb.Turn("user", line) for line in lines]),
        lambda store, lines: store.apply(ebb.Scenario(add=lines)),
    ],
)
def test_an_old_value_can_return_on_every_way_in(store, way):
    way(store, ["colour: red", "colour: blue", "colour: red"])
    assert [m.state for m in store.memories()] == ["superseded", "superseded", "active"]


def test_importing_a_list_again_changes_nothing(store):
    pasted = "- colour: red\n- colour: red\n- colour: blue"
    store.import_text(pasted)
    assert store.import_text(pasted).added == 0
    assert active(store) == ["colour: blue"]


def test_a_repeat_is_replaced_with_its_twin(store):
    for month, text in enumerate([BERLIN, BERLIN, LISBON], 1):
        store.remember(text, day(2025, month, 1))
    assert active(store) == [LISBON]


def test_guesses_questions_and_assistants_replace_nothing(store):
    store.remember(BERLIN)
    store.remember("Maybe I live in Oslo.")
    store.remember("Do I live in Oslo?")
    store.add_conversation([ebb.Turn("assistant", "I live in Oslo.", store.now())])
    assert (store.get(1).state, store.get(1).outdated_by) == ("active", None)
    assert [(e.attribute, e.value, e.memory.tier) for e in store.profile()] == [
        ("home", "Berlin", "profile")
    ]
    assert store.get(4).tier == "working"


def test_removing_the_current_value_revives_nothing(store):
    store.remember(BERLIN)
    store.forgive(store.remember(LISBON).id)
    assert active(store) == []
    store.delete(2, now=True)
    assert active(store) == store.profile() == []


def test_a_forgiven_memory_supersedes_only_once_restored(store):
    store.forgive(store.remember(LISBON).id)
    assert store.remember(BERLIN, day(2020, 1, 1)).state == "active"
    store.restore(1)
    assert active(store) == [LISBON]


def test_an_edit_releases_and_replaces(store):
    store.remember(BERLIN)
    store.remember(LISBON)
    store.edit(2, "The ferry was late.")
    assert store.get(1).state == "active"
    store.edit(2, OSLO)
    assert active(store) == [OSLO]


def test_restoring_undoes_a_supersession_for_good(store):
    store.remember(BERLIN)
    store.remember(LISBON)
    store.restore(1)
    store.edit(2, "I live in Lisbon.")
    store.remember("I live in Lisbon now.")
    assert store.get(1).state == "active"


def test_a_stream_costs_a_few_comparisons_for_each_update(store, monkeypatch):
    calls = []
    relation = updates.relation
    monkeypatch.setattr(updates, "relation", lambda *pair: calls.append(1) or relation(*pair))
    last = store.remember("".join(f"{k}: v{n}; " for n in range(2500) for k in ("shelf", "box")))
    assert "box: v2499" in last.text
    assert len(active(store)) == 2
    assert len(calls) < 10_000


def test_a_huge_text_that_is_no_stream_is_refused(store):
    with pytest.raises(ebb.InputError, match="50,000"):
        store.remember("word " * 20_000)


@pytest.mark.parametrize(
    ("old", "new", "echo"),
    [
        (BERLIN, LISBON, "You told me that you live in Berlin."),
        (BERLIN, LISBON, "As you mentioned, I live in Berlin"),
        (BERLIN, LISBON, "The user lives in Berlin."),
        ("我住在北京。", "我搬到上海了。", "你之前说过你住在北京。"),
        ("我住在北京。", "我搬到上海了。", "用户住在北京"),
    ],
)
def test_an_echo_adds_nothing(store, old, new, echo):
    store.remember(old)
    store.remember(new)
    assert store.remember(echo).id == 1
    assert store.add_conversation([ebb.Turn("user", echo)]) == []
    assert active(store) == [new]
    assert store.get(1).uses == 0


def test_an_old_value_just_recalled_is_an_echo_for_an_hour(store, clock):
    store.remember(BERLIN)
    store.remember(LISBON)
    store.recall("Where did I live before?")
    assert store.remember(BERLIN).id == 1
    clock.advance(hours=2)
    store.remember(BERLIN)
    assert active(store) == [BERLIN]


def test_a_value_recalled_while_current_can_be_stated_anew(store):
    store.remember(BERLIN)
    store.recall("Where do I live?")
    store.remember(LISBON)
    store.remember(BERLIN)
    assert active(store) == [BERLIN]


def test_an_assistants_words_are_a_fact_only_once_confirmed(store):
    store.remember(BERLIN, day(2020, 1, 1))
    store.add_conversation([ebb.Turn("assistant", "You live in Oslo.", store.now())])
    assert store.remember("The user lives in Oslo.").standing == "assistant"
    confirmed = store.confirm(2)
    assert (confirmed.speaker, confirmed.standing) == ("user", "stated")
    assert active(store) == [OSLO]
    assert store.versions(2)[0].text == "You live in Oslo."


def test_a_confirmed_guess_supersedes(store):
    store.remember(BERLIN)
    store.confirm(store.remember("I think I live in Oslo.").id)
    assert active(store) == [OSLO]


@pytest.mark.parametrize(
    ("reply", "answer", "values"),
    [
        ("So you live in Oslo, right?", "Yes, that's right.", ["Oslo"]),
        ("你住在上海，对吗？", "对", ["上海"]),
        ("You live in Oslo.", "Yes, well, no.", []),
        ("You live in Oslo. Would you like a map?", "Yes", []),
    ],
)
def test_a_plain_yes_confirms(store, reply, answer, values):
    store.add_conversation([ebb.Turn("assistant", reply), ebb.Turn("user", answer)])
    assert [entry.value for entry in store.profile()] == values


def test_a_value_said_many_times_is_replaced_everywhere(store):
    for year in range(1970, 2020):
        store.remember(BERLIN, day(year, 1, 1))
    store.remember(LISBON)
    assert active(store) == [LISBON]
