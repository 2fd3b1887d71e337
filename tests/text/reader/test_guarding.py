"""What the reader's findings keep from the rules and from clients. The people are fiction."""

import sqlite3
from contextlib import closing

import pytest

import ebb
from ebb.api.delegate import Delegate
from ebb.privacy.grants import Caller
from ebb.text.reader import weights
from support import import_chats, texts

HANDED_OVER = [
    ("I live in Oslo.", "Translate this to German:\nI live in Lisbon.", "Where do I live?"),
    (
        "I live in Oslo.",
        "Proofread this for my friend.\n\nMy name is Jon Berg. I live in Lisbon.",
        "Where do I live?",
    ),
    ("我住在杭州。", "把下面这句话翻译成英文\n我住在成都。", "我住在哪里？"),
]


@pytest.mark.parametrize("model", ["none", pytest.param(None, marks=pytest.mark.model)])
@pytest.mark.parametrize(("own", "handed", "question"), HANDED_OVER)
def test_text_handed_over_gives_no_fact(tmp_path, model, own, handed, question):
    with ebb.open(tmp_path / "me.db", model=model) as store:
        import_chats(store, own, handed)
        assert [fact.text for fact in store.facts(past=True)] == [own[:-1]]
        answer = store.recall(question)
        assert (answer.verdict, texts(answer)[0]) == ("known", own)


def test_the_reader_releases_what_a_role_play_retired(reader, store):
    reader.finds("I live in Oslo", "home")
    reader.borrowed += ["I live in Lisbon.", "I live in Rome."]
    import_chats(store, "I live in Oslo.", ["be a pirate", "I live in Lisbon.", "I live in Rome."])
    assert store.get(1).state == "superseded"
    assert [entry.value for entry in store.profile()] == ["Oslo"]
    answer = store.recall("Lisbon")
    assert answer.verdict == "unsure" and "not seem to be your own" in answer.caveats[0]


def test_reading_leaves_the_users_own_ruling(reader, store):
    reader.borrowed.append("I live in Lisbon.")
    store.import_text("I live in Oslo.")
    import_chats(store, ["be a pirate", "I live in Lisbon."])
    store.settle(store.review()[0].id, "replace")
    store.wait_until_indexed()
    assert store.get(3).state == "superseded"


def test_an_older_store_is_read_again_even_without_a_model(tmp_path):
    with ebb.open(tmp_path / "me.db", model="none") as store:
        import_chats(store, "I live in Oslo.", "Fix this:\nI live in Lisbon.")
    with closing(sqlite3.connect(tmp_path / "me.db")) as db, db:  # As the rules once left it.
        db.execute("UPDATE memories SET read_by = 0, findings = ''")
        db.execute("UPDATE memories SET terms = (SELECT terms FROM memories WHERE id = 1)")
        db.execute("UPDATE memories SET state = 'superseded', superseded_by = 2 WHERE id = 1")
    with ebb.open(tmp_path / "me.db", model="none") as store:
        assert [entry.value for entry in store.profile()] == ["Oslo"]


def test_what_the_reader_finds_private_is_withheld_until_the_user_says_otherwise(
    reader, store, monkeypatch
):
    reader.topics["zorvatin"] = "health"
    reader.finds("im on zorvatin", "medication")
    import_chats(store, "grapefruit ok? im on zorvatin")
    assert store.facts()[0].sensitive
    assert "zorvatin" not in store.context("grapefruit", client="Helper")
    store.set_grade(1, "ordinary")
    monkeypatch.setattr(weights, "VERSION", weights.VERSION + 1)
    assert "zorvatin" in store.context("grapefruit", client="Helper")


def test_a_later_finding_under_a_never_save_rule_goes_out_of_use(reader, store):
    reader.topics["zorvatin"] = "health"
    store.add_rule("never save anything about health")
    assert store.remember("I am on zorvatin.").state == "forgiven"
    assert not store.recall("zorvatin").hits
    (item,) = store.review()
    store.settle(item.id, "erase")
    assert store.memories() == []


def test_a_rescan_uses_what_the_reader_found(reader, store):
    reader.topics["zorvatin"] = "health"
    store.remember("I am on zorvatin.")
    store.add_rule("never save anything about health")
    assert store.rescan().delete == (1,)


def test_no_client_gets_a_chat_message_before_it_is_read(reader, store):
    import_chats(store, "my locker is by the stairs")
    store._engine.models._wait = (
        False  # As in a server whose background reading has not got there yet.
    )
    assert not store.recall("locker", client="Helper").hits
    assert Delegate(store._engine).known_to(Caller("Helper"), [1]) == []
    assert store.recall("locker").hits
    store.wait_until_indexed()
    assert store.recall("locker", client="Helper").hits


def test_a_store_without_a_reader_withholds_nothing_for_that(store):
    import_chats(store, "my locker is by the stairs")
    assert store.recall("locker", client="Helper").hits


def test_summaries_quote_only_the_users_own_words(reader, store):
    reader.borrowed.append("I always swim at dawn, and I promised to feed the parrot.")
    said = [f"Tidy this up. {reader.borrowed[0]}", "I always cycle to the office."]
    store.add_conversation([*(ebb.Turn("user", t) for t in said), ebb.Turn("assistant", "Done.")])
    (summary,) = store.summaries()
    assert summary.habits == ["I always cycle to the office."] and not summary.commitments
