"""What holds around every read and write, whichever method is called. The people are fiction."""

import inspect
import sqlite3
from contextlib import closing, contextmanager
from datetime import timedelta

import pytest
from click.testing import CliRunner

import ebb
from ebb.api.delegate import Delegate
from ebb.cli import cli
from ebb.recall.evidence import fitted
from support import stored_bytes, texts


@contextmanager
def locked(store):
    """As if another program were in the middle of a long write."""
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


READS = {
    "profile": lambda store: [entry.memory.text for entry in store.profile()],
    "facts": lambda store: [f"{fact.text}." for fact in store.facts()],
    "recall": lambda store: texts(store.recall("Where do I live?", record=False)),
    "memories": lambda store: [memory.text for memory in store.memories(state="active")],
    "get": lambda store: [store.get(1).text] * (store.get(1).state == "active"),
    "status": lambda store: ["I live in Oslo."] * store.status().counts["active"],
}


@pytest.mark.parametrize("read", READS.values(), ids=READS)
def test_a_forgiving_that_has_ended_is_over_even_if_that_cannot_be_written(store, clock, read):
    store.forgive(store.remember("I live in Oslo.").id, until=clock() + timedelta(days=1))
    assert read(store) == []
    clock.advance(days=2)
    with locked(store):
        assert read(store) == ["I live in Oslo."]
    assert read(store) == ["I live in Oslo."]


def test_what_has_cooled_off_is_out_of_sight_before_it_can_be_erased(store, clock):
    store.pin(store.remember("My kayak is orange.").id)
    store.delete(1)
    clock.advance(days=2)
    with locked(store):
        assert store.memories() == store.memory_ids("kayak") == []
        assert sum(store.status().counts.values()) == 0
        with pytest.raises(ebb.NotFoundError):
            store.get(1)
    store.spaces()
    assert b"kayak" not in stored_bytes(store)


def test_an_expired_log_is_out_of_sight_before_it_can_be_dropped(store, clock):
    store.configure(activity_days=1)
    store.recall("Where is the kayak?")
    clock.advance(days=2)
    with locked(store):
        assert store.activity() == store.questions() == []


@pytest.mark.parametrize("limit", [{"max_memories": 3}, {"max_tokens": 22}])
@pytest.mark.parametrize("really", ["apply", "remember"])
def test_a_trial_shows_what_the_budget_would_put_aside(store, limit, really):
    said = ["I keep bees on the roof.", "I row on Fridays.", "The spare key is blue."]
    for text in said:
        store.remember(text)
    store.configure(**limit)
    draft = "My choir meets in Tromsø."
    trial = store.sandbox(ebb.Scenario(add=[draft]), said)
    assert trial.put_aside
    assert {change.question for change in trial.changes} >= {m.text for m in trial.put_aside}
    store.apply(ebb.Scenario(add=[draft])) if really == "apply" else store.remember(draft)
    assert [m.id for m in store.memories(state="dormant")] == sorted(m.id for m in trial.put_aside)
    assert {decision.actor for decision in store.decisions()} == {"budget"}


def test_the_groups_of_methods_are_flat():
    groups = ebb.Store.__bases__
    names = [name for group in groups for name in vars(group) if not name.startswith("__")]
    assert len(names) == len(set(names))
    assert {group.__bases__ for group in groups} == {groups[0].__bases__}


def test_a_client_can_do_no_more_than_its_tools():
    offered = {name for name, _ in inspect.getmembers(Delegate) if not name.startswith("_")}
    writes = {"greet", "remember", "capture", "forgive", "forget", "log_answer", "log_sent"}
    reads = {"ask", "impact", "known_to", "overview", "profile"}
    assert offered == {"close", "has_reader_at_hand", "is_personal", "read", *reads, *writes}


def test_a_signal_without_a_weight_fails():
    with pytest.raises(LookupError, match="renamed"):
        fitted("meaning", ("renamed",))


def test_changes_keep_a_copy_current(store):
    store.remember("I row.")
    start = store.changes()
    assert start.memories == []
    store.remember("I sing.")
    store.delete(1)
    found = store.changes(start.cursor)
    assert ([m.text for m in found.memories], found.gone, found.erasures) == (["I sing."], [1], 1)
    assert store.changes(found.cursor).memories == []


def test_the_help_lists_each_command_once_and_the_everyday_ones_first():
    lines = CliRunner().invoke(cli, ["--help"]).output.partition("Everyday:\n")[2].splitlines()
    listed = [line.split()[0] for line in lines if line.startswith("  ") and line[2] != " "]
    assert listed[:3] == ["gui", "import", "facts"]
    assert sorted(listed) == sorted(cli.commands)
