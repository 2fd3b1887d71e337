import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

import ebb
from ebb.privacy.erasure import rows, scrubbing
from support import stored_bytes

SECRETS = [b"Quillfeather", b"quillfeath", b"884213", b"Vexmoor"]


@pytest.fixture
def secret(store):
    """A memory with a copy of itself everywhere that Ebb keeps one."""
    store.add_conversation(
        [
            ebb.Turn("user", "My landlord Quillfeather lent me 884213 crowns."),
            ebb.Turn("assistant", "Noted. So you owe Quillfeather a lot."),
            ebb.Turn("user", "I keep bees."),
        ],
        "About Quillfeather",
    )
    store.edit(1, "My landlord Quillfeather of Vexmoor lent me 884213 crowns.")
    store.forgive(1, reason="Vexmoor is behind me")
    store.restore(1)
    store.recall("Who is quillfeather?")
    store.recall("Do I keep bees?")
    store.network()
    return 1


def left(store):
    return [needle for needle in SECRETS if needle in stored_bytes(store)]


def test_nothing_is_left_and_the_preview_named_what_goes(store, secret):
    assert left(store) == SECRETS
    derived = {item.kind: item.memory_ids for item in store.impact([secret]).derived}
    assert {"version", "conversation", "reply", "question"} <= set(derived)
    outcome = store.delete(secret, now=True)
    assert outcome.erased == [secret, *derived["reply"]] == [1, 2]
    assert left(store) == []
    assert outcome.receipt.complete and store.receipts() == [outcome.receipt]
    assert not any(needle.decode() in repr(outcome.receipt) for needle in SECRETS)
    assert store.questions() == ["Do I keep bees?"]
    assert [turn.text for turn in store.conversation(3)] == ["[…]", "[…]", "I keep bees."]


@pytest.mark.parametrize(
    "step",
    [rows._redact_conversations, rows._redact_records, rows._delete_undo_records],
)
def test_the_verifier_fails_when_a_step_is_left_out(store, secret, monkeypatch, step):
    monkeypatch.setattr(rows, "STEPS", [each for each in rows.STEPS if each is not step])
    receipt = store.delete(secret, now=True).receipt
    assert left(store) and not receipt.complete and "Incomplete" in receipt.summary


def test_the_verifier_fails_when_the_log_is_not_emptied(store, secret, monkeypatch):
    monkeypatch.setattr(scrubbing, "empty_log", lambda *_: True)
    assert not store.delete(secret, now=True).receipt.complete


def test_a_reader_holds_up_the_scrub_and_it_finishes_later(store, secret, monkeypatch):
    monkeypatch.setattr(scrubbing, "_PATIENCE", 0.01)
    with closing(sqlite3.connect(store.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM memories").fetchone()
        assert not store.delete(secret, now=True).receipt.complete
    assert "verified" in store.receipts()[0].summary
    assert left(store) == []


def test_a_crash_after_the_commit_is_finished_by_the_next_start(store, secret, clock, monkeypatch):
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(
            scrubbing.Scrubber, "finish", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt)
        )
        store.delete(secret, now=True)
    assert left(store)
    with ebb.open(store.path, clock) as restarted:
        assert restarted.receipts()[0].complete
        assert left(restarted) == []


def test_erasure_reaches_backups(store, secret, clock):
    store.close()
    folder = store.path.with_name("me.db-backups")
    folder.mkdir()
    shutil.copy(store.path, folder / "old.db")
    with ebb.open(store.path, clock) as reopened:
        assert reopened.delete(secret, now=True).receipt.complete
        assert left(reopened) == []


def test_chinese_names_and_numbers_leave_the_log(store):
    memory = store.remember("我的房东叫欧阳锋，电话是13800138000。")
    for question in ("欧阳锋是谁？", "13800138000是谁的？", "我住在哪里？"):
        store.recall(question)
    assert store.delete(memory.id, now=True).receipt.complete
    assert store.questions() == ["我住在哪里？"]
    assert "欧阳".encode() not in stored_bytes(store)


def test_words_that_other_memories_hold_do_not_fail_the_receipt(store):
    store.import_text("Ingrid sings.\nIngrid rows.\nMemories Import Delete Active")
    store.recall("Who is Ingrid?")
    assert store.delete([1, 3]).receipt.complete
    assert store.questions() == ["Who is Ingrid?"]


def test_a_cooling_off_in_another_space_is_carried_out(store, clock):
    with ebb.open(store.path, clock, space="work") as work:
        work.pin(work.remember("The vault code is 884213.").id)
        assert work.delete(1).pending == [1]
    clock.time += timedelta(days=1)
    store.status()
    assert left(store) == []
