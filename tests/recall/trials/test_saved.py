import pytest

import ebb
from support import stored_bytes


def test_a_scenario_comes_back_as_saved_less_what_was_erased(store):
    store.import_text("I keep bees.\nI row.")
    scenario = ebb.Scenario(
        add=["I sing."],
        edit={1: "I keep wasps."},
        forgive=[2],
        days_ahead=9,
        settings={"threshold": 0.5},
    )
    store.save_scenario("Spring", scenario)
    assert store.sandbox(store.scenarios()["Spring"]) == store.sandbox(scenario)
    store.delete(2)
    saved = store.scenarios()["Spring"]
    assert (saved.forgive, saved.edit) == ([], {1: "I keep wasps."})
    store.save_scenario("Spring", None)
    assert store.scenarios() == {}


def test_an_impossible_scenario_is_not_saved(store):
    with pytest.raises(ebb.NotFoundError):
        store.save_scenario("Odd", ebb.Scenario(forgive=[9]))


def test_erasure_reaches_saved_questions(store):
    memory = store.remember("My landlord is Quillfeather.")
    store.save_questions("House", ["Who is Quillfeather?"])
    store.save_questions("Pets", ["Do I keep bees?"])
    assert store.delete(memory.id).receipt.complete
    assert store.question_sets() == {"Pets": ["Do I keep bees?"]}
    assert b"Quillfeather" not in stored_bytes(store)


def test_a_jump_in_time_and_settings_are_tried_without_being_saved(store):
    store.remember("I live in Leeds.")
    for scenario in (ebb.Scenario(days_ahead=5000), ebb.Scenario(settings={"threshold": 1})):
        (change,) = store.sandbox(scenario, ["Where do I live?"]).changes
        assert (change.before.verdict, change.after.verdict) == ("known", "unsure")
    assert store.settings() == ebb.Settings()
