"""What a client is told and may change. The people here are fiction."""

import math
from contextlib import closing

import pytest

import ebb
from ebb.api.visit import Spaces, Visit
from ebb.bench import assistant
from ebb.memory.projects import is_personal, project_of
from ebb.privacy.grants import Caller
from ebb.storage.models import loading
from ebb.text.reader.findings import Span
from support import FAKE_MODEL, ScriptedReader, import_chats

PEANUTS = "I am allergic to peanuts."


@pytest.fixture
def visit(store, clock):
    with closing(Spaces(store.path, None, clock)) as spaces:
        yield lambda name="Helper", project="", space=None: Visit(
            spaces, Caller(name, project, space), math.inf
        )


def told(visit, question, limit=None):
    return [each.text for each in visit.recall(question, limit).told]


@pytest.mark.parametrize(
    "hide",
    [
        lambda store, id_: store.set_grade(id_, "sensitive"),
        lambda store, id_: store.forgive(id_),
        lambda store, id_: store.move(id_, "private"),
        lambda store, id_: store.edit(id_, "I am allergic to peanuts and latex."),
    ],
)
def test_a_client_sees_what_it_saved_until_the_user_hides_it(store, visit, hide):
    id_ = visit().remember(PEANUTS).id
    assert store.get(id_).grade == "sensitive"
    assert told(visit(), "What am I allergic to?") == [PEANUTS]
    assert told(visit("Other"), "What am I allergic to?") == []
    hide(store, id_)
    assert told(visit(), "What am I allergic to?") == []
    assert visit().overview(10) == []


def test_saving_tells_nothing_of_a_hidden_memory(store, visit):
    secret = store.remember("I live in Tromsø.")
    store.set_grade(secret.id, "sensitive")
    for text in (secret.text, "The user lives in Tromsø."):
        saving = visit(text).remember(text)
        assert (saving.outcome, saving.replaced, saving.rivals) == ("saved", [], [])
        assert store.get(saving.id).grade == "sensitive"
    update = visit().remember("I live in Bodø.")
    assert (update.outcome, update.rivals, store.get(secret.id).state) == ("saved", [], "active")
    with pytest.raises(ebb.NotFoundError):
        visit().remember("I live in Alta.", replaces=[secret.id])


@pytest.mark.parametrize("act", ["forgive", "delete"])
def test_a_write_that_is_dropped_is_called_refused(store, visit, act):
    getattr(store, act)(store.remember("I keep bees.").id)
    saving = visit().remember("I keep bees.")
    assert (saving.outcome, saving.id) == ("refused", None)
    assert store.memories(state="active") == []


def test_an_old_value_comes_back_only_by_naming_what_it_replaces(store, visit):
    visit().remember("I live in Oslo.")
    visit().recall("Where do I live?")
    bergen = visit().remember("I moved to Bergen.")
    assert visit().remember("I live in Oslo.").outcome == "refused"
    assert visit().remember("I live in Oslo.", replaces=[bergen.id]).replaced == [bergen.id]
    assert told(visit(), "Where do I live?") == ["I live in Oslo."]


def test_replacing_one_fact_of_a_message_leaves_its_others(store, visit, monkeypatch):
    reader = ScriptedReader()
    monkeypatch.setitem(loading.shared, FAKE_MODEL, loading.Model(FAKE_MODEL, reader))
    store._engine.models._model = None
    reader.finds("my corsa", "transport")
    reader.finds("our beagle", "pet")
    reader.finds("rides a bike", "transport")
    import_chats(store, "will a crate for our beagle fit in my corsa, or is the boot too small")
    store.wait_until_indexed()
    (message,) = store.memories()
    assert told(visit(), "corsa") == ["my corsa"]
    visit().remember("The user gave up the corsa and rides a bike.", replaces=[message.id])
    assert {fact.text for fact in store.facts()} == {"Our beagle", "Rides a bike"}


def test_a_limit_gives_more_and_only_what_was_sent_is_logged(store, visit):
    for number in range(8):
        store.remember(f"Crate {number} holds apples of batch b{number}.")
    assert len(told(visit(), "apples")) == len(store.activity()[0].sent) == 3
    assert len(told(visit(), "apples", 6)) == len(store.activity()[0].sent) == 6
    with pytest.raises(ebb.InputError, match="limit"):
        visit().recall("apples", 0)


def test_a_space_that_is_not_granted_shows_only_the_clients_own(store, visit):
    store.move(store.remember("The launch code word is heron.").id, "work")
    at_work = visit(space="work")
    at_work.remember("The launch is on Friday.")
    assert told(at_work, "launch", 9) == ["The launch is on Friday."]
    assert told(visit(), "launch") == []
    store.grant("Helper", spaces=[])
    with pytest.raises(ebb.RefusedError):
        visit(space="work").recall("launch")


def test_the_owner_sees_every_project_and_can_lift_one(store, visit, tmp_path):
    ids = [visit(project=p).remember("Default branch: main").id for p in ("/a/shop", "/b/shop")]
    assert [fact.project for fact in store.facts()] == ["/a/shop", "/b/shop"]
    assert (store.review(), store.copy_facts("claude").text) == ([], "")
    store.export(tmp_path / "out.jsonl")
    with ebb.open(tmp_path / "copy.db") as copy:
        copy.import_path(tmp_path / "out.jsonl")
        assert [m.project for m in copy.memories()] == ["/a/shop", "/b/shop"]
    assert told(visit(), "default branch") == []
    store.set_project(ids[0], None)
    assert told(visit(), "default branch") == ["Default branch: main"]


def test_a_project_is_its_repository_and_home_is_none(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for folder in (".git", "shop/.git/worktrees/fix", "shop/src", "fix", "plain"):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
    (tmp_path / "fix/.git").write_text(f"gitdir: {tmp_path}/shop/.git/worktrees/fix\n")
    found = [project_of(tmp_path / name) for name in ("shop/src", "fix", "plain", ".", "..")]
    assert found == ["~/shop", "~/shop", "~/plain", "", ""]


@pytest.mark.parametrize(
    ("text", "facet", "personal"),
    [
        ("The user prefers tabs.", "tools", True),
        ("Lives in Berlin", None, True),
        ("Wife is called Anna", "partner", True),
        ("用户对花生过敏。", "allergy", True),
        ("In this repo I prefer tabs.", "tools", False),
        ("We deploy on Fridays.", "work", False),
        ("User sessions expire after an hour.", "project", False),
        ("Language: Rust", "language", False),
        ("项目使用 pnpm。", "tools", False),
    ],
)
def test_what_holds_everywhere(text, facet, personal):
    assert is_personal(text, [Span(0, len(text), facet)] if facet else []) == personal


@pytest.mark.model
def test_notes_in_a_developers_words():
    cases = [
        assistant.Case(["Default branch: trunk"], "default branch"),
        assistant.Case(["Standup is at 8:45", "Standup is at 11:00"], "What time is standup?"),
        assistant.Case(["The specs were ported to vitest"], "How do I run the specs?"),
        assistant.Case(["The user is vegan"], "Suggest a dinner"),
    ]
    results = assistant.served(cases, settles=False)
    assert [result.told[0] for result in results] == [case.notes[-1] for case in cases]
    assert results[1].offered


@pytest.mark.model
@pytest.mark.parametrize(
    ("said", "task", "both"),
    [
        (
            "quick dinner ideas, im coeliac and my wife wont eat fish",
            "book a restaurant",
            "coeliac fish",
        ),
        ("幫我想五天的便當菜 我對蝦子過敏 然後不吃牛", "幫我想晚餐", "蝦子過敏 不吃牛"),
    ],
)
def test_a_task_gets_every_fact_that_it_needs_from_one_message(store, visit, said, task, both):
    import_chats(store, said, "why is the sky blue")
    store.wait_until_indexed()
    store.grant("Helper", sensitive=True)
    assert len(store.recall(task, record=False).hits[0].facts) == 2
    assert all(words in told(visit(), task)[0] for words in both.split())
