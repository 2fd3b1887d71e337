"""Facts as the engine lists them, given what a reader found. The people are fiction."""

import json

import pytest
from click.testing import CliRunner

import ebb
from ebb.cli import cli
from ebb.text.reader import weights
from support import import_chats, stored_bytes

BINS = "which bin is glass, new to leeds"
DENTIST = "good dentist near me in leeds? also i keep bees"


@pytest.fixture
def told(reader, store):
    reader.finds("new to leeds", "home")
    reader.finds("near me in leeds", "home")
    reader.finds("i keep bees", "hobby")
    import_chats(store, [BINS, "shorter"], DENTIST)
    store.wait_until_indexed()
    return store


def listed(store, past=False):
    return {fact.text: fact.state for fact in store.facts(past)}


def named(store, facet):
    return next(fact for fact in store.facts(past=True) if fact.facet == facet)


def test_repeats_merge_and_each_source_is_quoted(told):
    home, bees = told.facts()
    assert (home.subject, home.facet, home.area, home.memory_ids) == (
        "user",
        "home",
        "home",
        (1, 3),
    )
    assert [told.get(q.memory_id).text[q.start : q.end] for q in home.quotes] == [
        "new to leeds",
        "near me in leeds",
    ]
    assert bees.text == "I keep bees" and told.status().unread == 0


def test_the_reader_sees_the_chat_so_far(told, reader):
    (follow_up,) = [passage for passage in reader.seen if passage.text == "shorter"]
    assert follow_up.chat_opening == follow_up.last_message == BINS


def test_the_profile_and_the_context_rest_on_facts(told):
    assert [(e.attribute, e.value) for e in told.profile()] == [
        ("hobby", "I keep bees"),
        ("home", "Near me in leeds"),
    ]
    context = told.context("zebra")
    assert "i keep bees" in context and "dentist" not in context


@pytest.mark.parametrize(
    "hide",
    [
        lambda store: store.forgive(3),
        lambda store: store.move([3], "other"),
        lambda store: store.delete(3),
        lambda store: store.apply(ebb.Scenario(put_aside={3: "Room"})),
    ],
)
def test_a_fact_is_as_hidden_as_its_sources(told, hide):
    hide(told)
    assert [(fact.text, fact.memory_ids) for fact in told.facts(past=True)] == [
        ("New to leeds", (1,))
    ]


def test_erasure_leaves_nothing_of_a_marked_fact(reader, store):
    reader.finds("Ottoline breeds axolotls", "hobby", subject="Ottoline")
    import_chats(store, "gift ideas, Ottoline breeds axolotls")
    store.mark_facts(store.facts()[0].id, "right")
    assert store.delete(1).receipt.complete
    assert b"ttoline" not in stored_bytes(store) and b"axolotl" not in stored_bytes(store)


def test_a_fact_returns_when_its_forgiving_ends(told, clock):
    told.forgive(3, until=clock.time.replace(day=16))
    clock.advance(days=2)
    assert "I keep bees" in [entry.value for entry in told.profile()]


@pytest.mark.parametrize(
    ("mark", "after"), [("right", "current"), ("past", "past"), ("not-me", None)]
)
def test_a_mark_undoes_and_outlives_reading_and_export(told, monkeypatch, tmp_path, mark, after):
    told.mark_facts(named(told, "hobby").id, mark)
    assert listed(told, past=True).get("I keep bees") == after
    told.undo()
    assert listed(told)["I keep bees"] == "current" and not named(told, "hobby").confirmed
    told.redo()
    monkeypatch.setattr(weights, "VERSION", weights.VERSION + 1)
    assert told.status().unread == 3
    told.export(tmp_path / "all.jsonl")
    with ebb.open(tmp_path / "copy.db") as copy:
        copy.import_path(tmp_path / "all.jsonl")
        for each in (told, copy):
            assert listed(each, past=True).get("I keep bees") == after
            assert named(each, "home").state == "current"


def test_a_confirmed_fact_outlives_a_reader_that_misses_it(told, reader, monkeypatch):
    told.mark_facts(named(told, "hobby").id, "right")
    reader.spans.clear()
    monkeypatch.setattr(weights, "VERSION", weights.VERSION + 1)
    assert listed(told) == {"I keep bees": "current"}


def test_a_disowned_fact_stays_out_of_old_imports_but_can_be_said_again(told, clock):
    told.mark_facts(named(told, "hobby").id, "not-me")
    import_chats(told, "honey labels please, i keep bees")
    assert "I keep bees" not in listed(told)
    assert told.recall("bees").verdict != "known"
    clock.advance(days=1)
    told.remember("i keep bees")
    assert "I keep bees" in listed(told)


def test_what_is_no_longer_true_is_never_known(store):
    store.remember("I live in Oslo.")
    store.mark_facts(store.facts()[0].id, "past")
    answer = store.recall("Where do I live?")
    assert answer.verdict == "unsure" and answer.hits[0].possibly_outdated
    store.remember("I live in Oslo.")
    assert store.recall("Where do I live?").verdict == "known"


def test_an_edit_is_said_today_and_undoes(told, clock):
    edited = told.edit_fact(named(told, "home").id, "I live in Headingley, Leeds")
    assert (edited.since, edited.confirmed, edited.facet) == (clock.time, True, "home")
    assert set(listed(told, past=True)) == {"I live in Headingley, Leeds", "I keep bees"}
    assert told.get(1).text == BINS
    told.undo()
    assert set(listed(told)) == {"Near me in leeds", "I keep bees"}


def test_undoing_an_edit_of_a_memory_brings_its_own_findings_back(reader, store):
    reader.finds("i keep bees", "hobby")
    import_chats(store, "so, i keep bees")
    store.edit(1, "a much longer opening, and then: i keep bees")
    store.wait_until_indexed()
    store.undo()
    assert listed(store) == {"I keep bees": "current"}


def test_bad_input_is_named_and_changes_nothing(told):
    bees = named(told, "hobby").id
    with pytest.raises(ebb.NotFoundError, match="no fact 9-9-pet"):
        told.mark_facts([bees, "9-9-pet"], "not-me")
    with pytest.raises(ebb.InputError, match="not-me"):
        told.mark_facts(bees, "wrong")
    with pytest.raises(ebb.InputError, match="120"):
        told.edit_fact(bees, "bees " * 40)
    assert len(listed(told)) == 2


@pytest.mark.parametrize(
    ("old", "new", "facet", "change", "state"),
    [
        ("here in hull", "just moved to perth", "home", "new", "past"),
        ("here in hull", "near me in perth", "home", "", "doubtful"),
        ("here in hull", "i used to live in perth", "home", "past", "current"),
        ("my corsa", "sold the corsa", "transport", "end", "past"),
        ("i love sushi", "i hate sushi", "food", "", "past"),
        ("我对花生过敏", "我对花生不过敏", "allergy", "", "past"),
        ("allergic to kiwi", "allergic to latex", "allergy", "", "current"),
        ("i play darts", "quit the choir", "hobby", "end", "current"),
    ],
)
def test_newer_words_retire_doubt_or_leave_a_fact(reader, store, old, new, facet, change, state):
    reader.finds(old, facet)
    reader.finds(new, facet, change=change)
    reader.finds("my cat", "pet")
    import_chats(store, f"tips please? {old}, and my cat", f"one more thing? {new}")
    states = {text.lower(): found for text, found in listed(store, past=True).items()}
    assert (states[old], states["my cat"]) == (state, "current")


def test_confirming_a_doubtful_fact_makes_it_current(reader, store):
    reader.finds("here in hull", "home")
    reader.finds("near me in perth", "home")
    import_chats(store, "weather here in hull", "cafes near me in perth")
    hull, perth = store.facts()
    assert hull.replaced_by == perth.id
    store.mark_facts(hull.id, "right")
    assert set(listed(store).values()) == {"current"}


def test_trials_predict_the_facts_exactly(told, reader):
    impact = told.impact([3])
    assert [fact.text for fact in impact.facts_lost] == ["I keep bees"]
    reader.finds("just moved to perth", "home", change="new")
    scenario = ebb.Scenario(add=["so we just moved to perth"])
    before, trial = listed(told), told.sandbox(scenario, ["leeds", "perth"])
    told.apply(scenario)
    assert {fact.text for fact in trial.facts_lost} == before.keys() - listed(told).keys() != set()
    assert {fact.text for fact in trial.facts_gained} == listed(told).keys() - before.keys()
    assert len(trial.changes) == 2
    for change in trial.changes:
        assert change.after == told.recall(change.question, record=False)


def test_asking_for_everything_gives_the_list(told):
    answer = told.recall("What do you know about me?")
    assert answer.overview == told.facts() and answer.verdict == "known"
    assert told.recall("bees").hits[0].fact.text == "I keep bees"


def test_a_question_can_be_logged_without_strengthening(told):
    told.recall("bees", strengthen=False)
    assert told.get(3).uses == 0 and told.questions() == ["bees"]


def test_plain_statements_are_facts_without_a_model(tmp_path):
    with ebb.open(tmp_path / "me.db", model="none") as store:
        for text in ("I live in Oslo.", "I moved to Lisbon.", "My sister lives in Porto."):
            store.remember(text)
        assert [(f.subject, f.facet, f.text, f.state) for f in store.facts(past=True)] == [
            ("user", "home", "I live in Oslo", "past"),
            ("user", "home", "I moved to Lisbon", "current"),
            ("sister", "home", "My sister lives in Porto", "current"),
        ]


def test_the_list_for_an_assistant_leaves_sensitive_facts_out(store):
    for text in ("I live in Oslo.", "I am allergic to penicillin.", "My sister lives in Porto."):
        store.remember(text)
    store.set_grade(2, "sensitive")
    copied = store.copy_facts("ChatGPT")
    assert copied.text.splitlines()[2:] == [
        "- I live in Oslo",
        "",
        "About sister:",
        "- My sister lives in Porto",
    ]
    assert "ChatGPT" in copied.where
    assert "penicillin" in store.copy_facts("claude", [named(store, "allergy").id]).text


def test_the_commands_list_mark_edit_and_copy(store):
    def run(*words):
        result = CliRunner().invoke(cli, [*words, "--store", str(store.path)])
        assert result.exit_code == 0, result.output
        return result.stdout

    store.remember("I live in Oslo.")
    (fact,) = json.loads(run("facts", "--json"))
    edited = json.loads(run("edit-fact", fact["id"], "I live in Bergen", "--json"))
    assert "- I live in Bergen" in run("copy-facts", "gemini")
    run("mark-facts", "past", edited["id"])
    assert run("facts") == "No facts yet.\n"
    assert "(past) I live in Bergen" in run("facts", "--past")
