"""Grants, the activity log and requests to forget. The people here are fiction."""

from datetime import UTC, datetime, timedelta

import pytest

import ebb
from ebb.api.delegate import Delegate
from ebb.privacy.grants import Caller

HELPER = Caller("Helper")


@pytest.fixture
def delegate(store):
    return Delegate(store._engine)


def test_a_new_client_gets_ordinary_memories_of_the_default_space(store):
    store.recall("Anything?", client="Helper")
    assert store.clients() == [ebb.Grant("Helper", ("default",), False, store.now())]
    assert store.grant("helper", spaces=["Work"]).spaces == ("work",)
    assert store.grant("Helper", sensitive=True).spaces == ("work",)
    store.undo()
    assert not store.clients()[0].sensitive


@pytest.mark.parametrize("name", ["you", " You ", "budget", "", "a\nb", 3])
def test_unusable_names_are_refused(store, name):
    with pytest.raises(ebb.InputError):
        store.grant(name, sensitive=True)


def test_a_sensitive_turn_does_not_lift_its_neighbour(store):
    said = [("Mara", "How was the regatta in Kiel?"), ("user", "Wonderful, thanks so much.")]
    store.add_conversation([ebb.Turn(*turn, store.now()) for turn in said], title="Kiel")
    secret, neighbour = store.memories()
    store.set_grade(secret.id, "sensitive")
    assert neighbour.id in [hit.memory.id for hit in store.recall("regatta Kiel").hits]
    answer = store.recall("regatta Kiel", client="Helper")
    assert (answer.hits, answer.left_out) == ([], [])
    assert store.recall("Wonderful thanks", client="Helper").hits[0].memory.conversation_title == ""
    assert "Kiel" not in store.context("Wonderful thanks", client="Helper")


def test_the_past_and_include_stay_within_the_grant(store):
    old = store.remember("I live in Oslo.", store.now() - timedelta(days=90))
    store.remember("I live in Bergen.")
    store.set_grade(old.id, "sensitive")
    assert "Oslo" in store.context("Where did I live before?")
    assert "Oslo" not in store.context("Where did I live before?", client="Helper")
    with pytest.raises(ebb.InputError):
        store.recall("Where do I live?", client="Helper", include=[old.id])


def test_a_context_logs_what_it_holds_and_what_it_withheld(store):
    home, job = store.remember("I live in Oslo."), store.remember("I work at Fjordline.")
    illness = store.remember("I have diabetes.")
    store.context("Where do I live? Do I have diabetes?", client="Helper")
    (entry,) = store.activity()
    assert {memory.id for memory in entry.sent} == {home.id, job.id}
    assert [(out.memory.id, out.reason[:9]) for out in entry.withheld] == [
        (illness.id, "Sensitive")
    ]
    assert store.context("Where do I live?", 1, client="Helper") == ""
    assert store.activity()[0].sent == []


def test_an_entry_outlives_an_erasure_without_its_words(store):
    memory = store.remember("I met Zebulon Quartermaine in Ghent.")
    store.recall(memory.text, client="Helper")
    assert store.delete(memory.id, now=True).receipt.complete
    (entry,) = store.activity()
    assert entry.sent == []
    assert b"Zebulon" not in store.path.read_bytes()


def test_the_log_expires_and_can_be_cleared(tmp_path):
    now = datetime(2030, 1, 1, tzinfo=UTC)
    with ebb.open(tmp_path / "log.db", clock=lambda: now) as store:
        store.recall("First?", client="Helper")
        now += timedelta(days=8)
        store.recall("Second?")
        assert [entry.client for entry in store.activity()] == ["you", "Helper"]
        store.configure(activity_days=7)
        assert [entry.question for entry in store.activity()] == ["Second?"] == store.questions()
        store.clear_activity()
        assert store.activity() == [] == store.questions()


def test_a_guess_replaces_nothing_and_an_echo_adds_nothing(store, delegate):
    home = store.remember("I live in Oslo.")
    delegate.remember(HELPER, "The user lives in Oslo.", False, "")
    delegate.remember(HELPER, "I live in Bergen.", True, "")
    assert [(m.state, m.standing) for m in store.memories()] == [
        ("active", "stated"),
        ("active", "guess"),
    ]
    delegate.remember(HELPER, "I live in Bergen.", False, "")
    assert store.get(home.id).state == "superseded"
    assert store.recall("Where do I live?").verdict == "known"


@pytest.mark.parametrize(("choice", "states"), [("keep", ["active"]), ("erase", [])])
def test_the_user_rules_on_a_request_to_forget(store, delegate, choice, states):
    delegate.forget(HELPER, [store.remember("I keep bees.").id])
    (item,) = store.review()
    assert "Helper" in item.question
    store.settle(item.id, choice)
    assert ([m.state for m in store.memories()], store.review()) == (states, [])


def test_a_request_to_forget_can_be_undone(store, delegate):
    delegate.forget(HELPER, [store.remember("I keep bees.").id])
    store.undo()
    assert (store.memories()[0].state, store.review()) == ("active", [])
    store.redo()
    assert len(store.review()) == 1
