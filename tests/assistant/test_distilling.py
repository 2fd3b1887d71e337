"""Distilling, against a stub. The person in the conversation is fictional."""

import pytest
from click.testing import CliRunner

import ebb
from ebb.assistant import endpoint
from ebb.cli import cli
from ebb.errors import CancelledError, InputError, ModelError

SAID = ["My lessons on the big fiddle start soon.", "I live in Zagreb.", "My bicycle is green."]
FACT = "You play the cello."


@pytest.fixture
def said(served, stub):
    stub.respond = lambda request: request.stream(f"Here you are:\n- {FACT} [1]\n")
    turns = [ebb.Turn("user", text) for text in SAID]
    return served.add_conversation([*turns, ebb.Turn("assistant", "Zagreb is lovely.")])[:3]


def waiting(store):
    return [item for item in store.review() if item.kind == "distilled"]


def answers(store):
    return [hit.memory.text for hit in store.recall("Do I play the cello?", record=False).hits]


def test_a_fact_shapes_answers_only_once_confirmed(served, said):
    (fact,) = served.distil(said[2].id)
    assert (fact.text, fact.standing) == (FACT, "assistant")
    assert FACT not in answers(served)
    (item,) = waiting(served)
    assert [memory.id for memory in item.memories] == [said[0].id, fact.id]
    served.settle(item.id, "confirm")
    assert "I play the cello." in answers(served)
    assert waiting(served) == served.distil(said[0].id) == []
    served.delete([said[0].id], now=True)
    assert served.get(fact.id).standing == "stated"


def test_confirm_brings_a_fact_into_use(served, said):
    (fact,) = served.distil(said[0].id)
    assert served.confirm(fact.id).state == "active"


def test_a_discarded_fact_is_not_offered_again_and_can_be_taken_back(served, said):
    served.distil(said[0].id)
    served.settle(waiting(served)[0].id, "discard")
    assert waiting(served) == served.distil(said[0].id) == []
    assert FACT not in answers(served)
    served.undo()
    assert len(waiting(served)) == 1


def test_erasing_a_source_erases_its_facts_as_the_preview_says(served, said):
    (fact,) = served.distil(said[0].id)
    assert any(fact.id in each.memory_ids for each in served.impact([said[0].id]).derived)
    assert fact.id not in served.delete([said[2].id], now=True).erased
    assert fact.id in served.delete([said[0].id], now=True).erased
    assert b"cello" not in served.path.read_bytes()


def test_a_forgiven_source_holds_its_facts_back(served, said):
    served.distil(said[0].id)
    served.forgive(said[0].id)
    assert waiting(served) == [] and FACT not in answers(served)
    served.restore(said[0].id)
    assert len(waiting(served)) == 1


def test_forgiven_and_pending_text_is_not_sent(served, stub, said):
    served.forgive(said[1].id)
    served.pin(said[2].id)
    assert served.delete([said[2].id]).pending
    served.distil(said[0].id)
    assert "fiddle" in stub.heard
    assert "Zagreb" not in stub.heard and "bicycle" not in stub.heard


def test_a_remote_endpoint_gets_what_its_grant_allows(served, stub, said, monkeypatch):
    monkeypatch.setattr(endpoint, "is_loopback", lambda host: False)
    monkeypatch.setenv("no_proxy", "*")
    served.set_grade(said[1].id, "sensitive")
    served.distil(said[0].id)
    assert "Zagreb" not in stub.heard
    assert [m.text for m in served.activity(client="127.0.0.1")[0].sent] == [SAID[0], SAID[2]]
    served.grant("127.0.0.1", spaces=())
    with pytest.raises(InputError, match="access"):
        served.distil(said[0].id)
    assert len(stub.requests) == 1


def test_a_wrongly_cited_fact_is_still_tied_to_its_sensitive_source(served, stub, said):
    stub.respond = lambda request: request.stream("1. Your home is Zagreb. [3, 99]")
    served.set_grade(said[1].id, "sensitive")
    (fact,) = served.distil(said[0].id)
    assert fact.grade == "sensitive"
    assert said[1].id in [memory.id for memory in waiting(served)[0].memories]


def test_a_source_erased_while_the_model_writes_leaves_no_fact(served, stub, said):
    def respond(request):
        served.delete([said[0].id], now=True)
        request.stream(f"- {FACT} [1]")

    stub.respond = respond
    assert served.distil(said[1].id) == []


def test_cancelling_saves_nothing(served, said):
    def stop(done, total):
        if done == total:
            raise CancelledError

    with pytest.raises(CancelledError):
        served.distil(said[0].id, progress=stop)
    assert waiting(served) == []


def test_it_needs_a_conversation_and_a_model(served, said):
    with pytest.raises(InputError, match="stands alone"):
        served.distil(served.remember("I keep bees.").id)
    served.configure(language_model=None)
    with pytest.raises(ModelError):
        served.distil(said[0].id)


def test_the_command(served, said):
    result = CliRunner().invoke(cli, ["distil", str(said[0].id), "--store", str(served.path)])
    assert result.exit_code == 0 and FACT in result.output
