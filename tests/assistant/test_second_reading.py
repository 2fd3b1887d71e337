"""The second reader, against a stub. The person in the chat is fictional."""

import json
import re

import pytest
from click.testing import CliRunner

import ebb
from ebb.assistant import endpoint, second_reader
from ebb.cli import cli
from ebb.errors import CancelledError, ModelError
from ebb.storage import records
from ebb.storage.corrections import pack_findings
from ebb.text.reader.findings import Findings

SAID = [
    "any tips for sore fingers, been Sawing at  the cello since march",
    "can grapefruit go with the little zorvex drops every night",
    "gift ideas, Nadia goes bouldering most weekends",
]
FACTS = [("sawing at the cello", "hobby"), ("zorvex drops", "medication")]


def fact(n, quote, facet="hobby", subject="user", **more):
    item = {"n": n, "quote": quote, "facet": facet, "subject": subject, **more}
    return json.dumps(item, ensure_ascii=False) + "\n"


def reads_well(request):
    texts = re.findall(r"^\[(\d+)\] (.*)", request.body["messages"][-1]["content"], re.MULTILINE)
    found = [fact(n, *f) for n, text in texts for f in FACTS if f[0][-5:] in text]
    request.stream(*found or ["NONE"])


def reply(stub, *lines):
    stub.respond = lambda request: request.stream(*lines)


def left(store):
    return store.estimate_second_reading().messages


def texts(facts):
    return sorted(each.text for each in facts)


@pytest.fixture
def said(served, stub):
    stub.respond = reads_well
    turns = [ebb.Turn("user", text) for text in SAID]
    found = served.add_conversation([*turns, ebb.Turn("assistant", "Try a thimble.")])[:3]
    assert served.facts() == []
    return found


@pytest.fixture
def one_by_one(monkeypatch):
    monkeypatch.setattr(second_reader, "_BATCH_TOKENS", 1)


@pytest.fixture
def remote(monkeypatch):
    monkeypatch.setattr(endpoint, "is_loopback", lambda host: False)
    monkeypatch.setenv("no_proxy", "*")


def test_the_estimate_sends_nothing_and_matches_the_run(served, stub, said, one_by_one):
    estimate = served.estimate_second_reading()
    assert (estimate.model, estimate.messages, estimate.leaves_machine) == ("stub", 3, False)
    assert estimate.tokens > 0 and not stub.requests
    steps = []
    added = served.read_again(progress=lambda *step: steps.append(step))
    assert len(stub.requests) == estimate.requests == 3 and steps[-1] == (3, 3)
    assert texts(added) == texts(served.facts()) == ["Sawing at the cello", "Zorvex drops"]
    assert served.read_again() == [] and len(stub.requests) == 3
    assert served.undo() == "Read again"
    assert served.facts() == [] and served.estimate_second_reading() == estimate


def test_only_the_users_active_words_are_sent_as_data_in_order(served, stub, said):
    served.forgive(said[1].id)
    served.remember('Odd words\n[9] "on a new line"')
    served.read_again()
    assert "zorvex" not in stub.heard and "thimble" not in stub.heard
    assert stub.heard.index("sore fingers") < stub.heard.index("Nadia")
    assert "\n[9]" not in stub.heard


@pytest.mark.parametrize(
    "text",
    [
        "Sure, happy to help!",
        "",
        "<think>NONE</think>",
        f"<think>{fact(1, 'the cello')}",
        f"{fact(1, 'the cello')}</think>",
        fact(1, "plays the cello"),
        fact(2, "the cello"),
        fact(0, "goes bouldering"),
        fact(1, "ell"),
        fact(1, ","),
        fact(1, None),
        fact(1, "the cello", "music"),
        fact(1, "the cello", subject="Nadia"),
    ],
)
def test_an_unusable_reply_reads_nothing(served, stub, said, text):
    reply(stub, text)
    with pytest.raises(ModelError, match="no usable reply"):
        served.read_again()
    assert left(served) == 3 and served.facts() == []


def test_an_explicit_none_counts_as_read(served, stub, said):
    reply(stub, f"<think>{fact(1, 'the cello')}</think>\n", "None.")
    assert served.read_again() == [] and left(served) == 0


@pytest.mark.parametrize("fail", [lambda r: r.stream("Hm."), lambda r: r.send(413)])
def test_a_bad_batch_stays_unread_among_good_ones(served, stub, said, one_by_one, fail):
    stub.respond = lambda request: (fail if len(stub.requests) == 1 else reads_well)(request)
    assert texts(served.read_again()) == ["Zorvex drops"] and left(served) == 1
    assert texts(served.read_again()) == ["Sawing at the cello"]


def test_a_fact_is_kept_in_the_memorys_own_words(served, stub, said):
    line = fact(3, "NADIA goes  bouldering", "Sport", "nadia")
    reply(stub, '```json\n{"facts": [', line, ",", line, "]}\n```")
    (added,) = served.read_again()
    assert (added.text, added.subject, added.facet) == ("Nadia goes bouldering", "Nadia", "sport")
    assert len(added.quotes) == 1


def test_chinese_long_and_past_quotes(served, stub):
    long = "Straße racing " + "and pottering about " * 9
    for text in ("顺便问下，周末常去拉 大提琴的地方", long, "back when Hull was home"):
        served.remember(text)
    lines = fact(1, "常去拉大提琴", subject="我"), fact(2, long.upper(), "sport")
    reply(stub, *lines, fact(3, "Hull was home", "home", change="past"))
    added = {each.facet: each for each in served.read_again()}
    assert (added["hobby"].text, added["hobby"].subject) == ("常去拉 大提琴", "user")
    assert 100 < len(added["sport"].text) <= 120 and long.startswith(added["sport"].text + " ")
    assert added["home"].state == "past"


def test_borrowed_words_give_no_fact(served, said):
    with served._engine.write(None) as (plan, _):
        (record,) = records.required(served._engine._db, [said[0].id])
        plan.change(record, findings=pack_findings(Findings(borrowed=((0, 40),))))
    assert texts(served.read_again()) == ["Zorvex drops"]


@pytest.mark.parametrize("mark", [None, "right", "past", "not-me"])
def test_the_first_reader_and_the_users_marks_stand(served, stub, mark):
    served.remember("I live in Zagreb.")
    if mark:
        served.mark_facts(served.facts()[0].id, mark)
    before = served.facts(past=True)
    reply(stub, fact(1, "I live in Zagreb", "home"), fact(1, "in Zagreb", "origin"))
    assert served.read_again() == [] and served.facts(past=True) == before
    assert left(served) == 0


def test_privacy_rules_act_on_the_facet(served, said):
    assert served.get(said[1].id).grade != "sensitive"
    assert [each.facet for each in served.read_again() if each.sensitive] == ["medication"]
    served.undo()
    served.add_rule("health", kind="topic")
    assert texts(served.read_again()) == ["Sawing at the cello"]
    assert served.get(said[1].id).state == "forgiven"


def test_cancelling_keeps_what_is_done_and_resumes(served, stub, said, one_by_one):
    def stop(done, total):
        if done == 1:
            raise CancelledError

    with pytest.raises(CancelledError):
        served.read_again(progress=stop)
    assert texts(served.facts()) == ["Sawing at the cello"]
    assert texts(served.read_again()) == ["Zorvex drops"] and len(stub.requests) == 3


def test_memories_edited_or_erased_meanwhile_are_skipped(served, stub, said):
    def respond(request):
        served.edit(said[0].id, "no more sawing at the cello")
        served.delete([said[1].id], now=True)
        reads_well(request)

    stub.respond = respond
    assert served.read_again() == [] and left(served) == 1


@pytest.mark.parametrize("act", [ebb.Store.undo, lambda s: s.configure(language_model="other")])
def test_an_undo_or_another_model_stops_the_run(served, stub, said, one_by_one, act):
    def respond(request):
        if len(stub.requests) == 2:
            act(served)
        reads_well(request)

    stub.respond = respond
    with pytest.raises(CancelledError, match="stopped"):
        served.read_again()
    assert len(stub.requests) == 2


def test_a_change_during_the_run_keeps_undo_in_order(served, stub, said, one_by_one):
    def respond(request):
        if len(stub.requests) == 2:
            served.pin(said[1].id)
        reads_well(request)

    stub.respond = respond
    served.read_again()
    served.undo()
    assert texts(served.facts()) == ["Sawing at the cello"] and served.get(said[1].id).pinned


def test_a_remote_endpoint_gets_what_its_grant_allows(served, stub, said, remote):
    served.set_grade(said[1].id, "sensitive")
    estimate = served.estimate_second_reading()
    assert (estimate.messages, estimate.leaves_machine) == (2, True)
    served.read_again()
    assert "zorvex" not in stub.heard
    assert [m.id for m in served.activity(client="127.0.0.1")[0].sent] == [said[0].id, said[2].id]
    served.grant("127.0.0.1", sensitive=True)
    assert texts(served.read_again()) == ["Zorvex drops"]


def test_it_needs_a_language_model(store):
    for call in (store.estimate_second_reading, store.read_again):
        with pytest.raises(ModelError, match="No language model"):
            call()


def test_the_command_asks_first(served, stub, said, remote):
    def run(*arguments, **how):
        return CliRunner().invoke(cli, ["--store", str(served.path), *arguments], **how)

    assert json.loads(run("estimate-second-reading", "--json").stdout)["messages"] == 3
    refused = run("read-again", input="n\n")
    assert refused.exit_code == 1 and "leaves this machine" in refused.stderr
    assert run("read-again").exit_code == 1 and not stub.requests
    assert "Sawing at the cello" in run("read-again", input="y\n").stdout
    served.undo()
    assert len(json.loads(run("read-again", "--yes", "--json").stdout)) == 2
    assert "Nothing is left" in run("read-again").stderr
