import json

import pytest
from click.testing import CliRunner

import ebb
from ebb.bench.budget import false_memories, recall_kept
from ebb.cli import cli
from ebb.lab.datasets import Case, Probe
from ebb.memory.budget import worth
from ebb.text.words import count_tokens
from support import day, texts

TELLING = [
    "We spotted a kingfisher near the Ghent lock yesterday.",
    "Our choir performed Fauré at the cathedral last week.",
    "上周我们在苏州看了昆曲演出。",
]
CHATTER = ["Sounds good.", "Good, thanks.", "Thanks, sounds fine."]


def fill(store, lines):
    return [store.remember(line).id for line in lines]


def active(store):
    return [memory.text for memory in store.memories(state="active")]


def test_a_plan_only_reads_and_keeps_what_tells_most(store):
    fill(store, TELLING + CHATTER)
    revision = store.status().revision
    scenario = store.plan_budget(3)
    assert scenario == store.plan_budget(3)
    assert store.status().revision == revision
    store.apply(scenario)
    assert active(store) == TELLING
    assert {d.memory_id: d.reason for d in store.decisions()} == scenario.put_aside


def test_without_a_limit_or_within_it_nothing_is_put_aside(store):
    assert store.plan_budget(1, 1) == ebb.Scenario()
    fill(store, CHATTER)
    assert store.plan_budget() == store.plan_budget(3) == ebb.Scenario()


@pytest.mark.parametrize("limit", [0, -1, 1.5, "3", True, float("nan")])
def test_a_bad_limit_is_refused(store, limit):
    with pytest.raises(ebb.InputError, match="max_tokens"):
        store.plan_budget(max_tokens=limit)


def test_a_token_limit_follows_edits_and_erasures(store):
    ids = fill(store, TELLING + CHATTER)
    total = sum(map(count_tokens, active(store)))
    assert not store.plan_budget(max_tokens=total).put_aside
    store.edit(ids[3], "Sounds good, " * 20)
    assert store.plan_budget(max_tokens=total).put_aside
    store.delete(ids[3])
    assert not store.plan_budget(max_tokens=total).put_aside
    store.apply(store.plan_budget(4, 40))
    assert 0 < sum(map(count_tokens, active(store))) <= 40


def test_core_memories_and_commitments_stay_even_over_the_limit(store):
    kept = ["Sounds good.", "I promised Ana to call."]
    store.pin(fill(store, kept + TELLING)[0])
    store.apply(store.plan_budget(1))
    assert active(store) == kept


def test_profile_facts_go_last(store):
    fill(store, ["I live in Oslo.", "I am allergic to nuts.", *TELLING])
    store.apply(store.plan_budget(2))
    assert active(store) == ["I live in Oslo.", "I am allergic to nuts."]
    assert len(store.plan_budget(1).put_aside) == 1


@pytest.mark.parametrize("favoured", [0, 1])
@pytest.mark.parametrize("signal", ["asked", "recent", "calm"])
def test_each_signal_decides_between_equals(store, signal, favoured):
    words = ["heron", "otter"]
    dates = [day(2026, 6, 1)] * 2
    if signal == "recent":
        dates[1 - favoured] = day(2020, 1, 1)
    ids = [store.remember(f"{w} sighting", at).id for w, at in zip(words, dates, strict=True)]
    if signal == "asked":
        store.recall(words[favoured])
    if signal == "calm":
        store.set_heat(ids[1 - favoured], 1)
    assert list(store.plan_budget(1).put_aside) == [ids[1 - favoured]]


@pytest.mark.parametrize("all_pairs", [3000, 2])
def test_one_of_two_like_memories_goes_first(store, monkeypatch, all_pairs):
    monkeypatch.setattr(worth, "_ALL_PAIRS", all_pairs)
    monkeypatch.setattr(worth, "_BLOCK", 3)
    twins = fill(store, ["Herons nest beside old canals.", "Beside old canals, herons nest."])
    fill(store, ["Fine weather."])
    store.wait_until_indexed()
    assert store.plan_budget(2).put_aside == {twins[0]: "Another memory says much the same"}


def test_an_addition_makes_room_in_a_step_of_its_own(store):
    fill(store, TELLING)
    store.configure(max_memories=3)
    assert store.remember("Sounds good.").state == "active"
    (decision,) = store.decisions()
    assert (decision.actor, decision.action) == ("budget", "put aside")
    assert store.get(decision.memory_id).text not in texts(store.recall("kingfisher choir 昆曲"))
    assert store.undo() == "Keep to the budget"
    assert len(active(store)) == 4


def test_a_woken_memory_is_left_alone_for_a_day(store, clock):
    store.configure(max_memories=2)
    first, *_ = fill(store, ["Sounds good.", *TELLING[:2]])
    store.restore(first)
    store.remember(TELLING[2])
    assert active(store) == ["Sounds good.", TELLING[2]]
    assert [d.action for d in store.decisions(first)] == ["woken", "put aside"]
    assert len(store.decisions(limit=1)) == 1
    clock.advance(days=2)
    store.remember("Fine.")
    assert store.get(first).state == "dormant"


def test_large_additions_compete_with_what_is_there(store):
    fill(store, TELLING[:2])
    store.configure(max_memories=3)
    added = store.add_conversation([ebb.Turn("user", line) for line in CHATTER])
    assert [memory.state for memory in added] == ["dormant", "dormant", "active"]
    store.import_text("- Nice.\n- Very nice indeed.\n- Right.")
    assert active(store) == [*TELLING[:2], "Right."]


def test_a_reason_stays_text(store):
    (id_,) = fill(store, ["Fine."])
    store.apply(ebb.Scenario(put_aside={id_: "{odd} reason"}))
    assert store.decisions(id_)[0].reason == "{odd} reason"
    with pytest.raises(ebb.NotFoundError):
        store.decisions(99)


def test_the_command_previews_before_it_applies(store):
    def run(*arguments):
        return CliRunner().invoke(cli, [*arguments, "--store", str(store.path)]).output

    fill(store, TELLING + CHATTER)
    assert "No budget is set" in run("plan-budget")
    assert "answers would change" in run("plan-budget", "--max-memories", "3")
    assert len(active(store)) == 6
    assert json.loads(run("plan-budget", "--max-memories", "3", "--apply", "--json"))["kept"] == 3
    assert active(store) == TELLING
    assert run("decisions").count("put aside") == 3


def test_the_benchmark_compares_methods_at_equal_sizes():
    lines = [TELLING[0], *CHATTER]
    turns = [ebb.Turn("Ana", line, day(2025, 1, 1), str(n)) for n, line in enumerate(lines)]
    cases = [Case([turns], [Probe("Where was the kingfisher spotted?", frozenset("0"))])]
    kept = {(row["method"], row["size"]): row["share kept"] for row in recall_kept(cases, 0)}
    assert (kept["Ebb", 0.25], kept["newest first", 0.5], len(kept)) == (1, 0, 9)
    assert [row["current"] for row in false_memories(cases)] == [1, 1, 1]


def test_a_correction_outlasts_what_it_corrects(store):
    lines = ["Book the Grand Meridian in Ghent for our choir on Friday.", "Actually, Sunday."]
    store.add_conversation([ebb.Turn("user", line) for line in lines])
    store.apply(store.plan_budget(1))
    assert active(store) == lines[1:]
