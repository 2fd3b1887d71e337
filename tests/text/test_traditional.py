"""Traditional characters get what simplified ones get, and stay as they were written."""

import pytest

import ebb
from ebb.storage.records import text_digest
from support import day, texts


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("我的密碼是hunter2x9", "我的密碼是[redacted]"),
        ("我的身分證字號是A123456789", "我的身分證字號是[redacted]"),
        ("護照號碼：E12345678", "護照號碼：[redacted]"),
        ("我的銀行帳號是 0123456789012", "我的銀行帳號是 [redacted]"),
    ],
)
def test_secrets_are_redacted(store, said, kept):
    assert store.remember(said).text == kept


@pytest.mark.parametrize("said", ["我懷孕了。", "我有憂鬱症。", "我還欠銀行貸款。", "我離婚了。"])
def test_private_matters_are_sensitive(store, said):
    assert store.remember(said).grade == "sensitive"


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("不要保存任何關於健康的內容", "我有糖尿病"),
        ("不要記錄「陳偉」", "陈伟来了"),
        ("不要记录“陈伟”", "陳偉來了"),
    ],
)
def test_rules_hold_across_scripts(store, rule, said):
    store.add_rule(rule)
    with pytest.raises(ebb.RefusedError):
        store.remember(said)


@pytest.mark.parametrize(
    "first", ["我在星河科技工作。", "我在華興銀行工作。", "我在华兴银行工作。"]
)
def test_a_change_is_noticed(store, first):
    old = store.remember(first, at=day(2025, 3, 10))
    new = store.remember("我現在在遠山電子工作。", at=day(2025, 5, 10))
    assert store.get(old.id).state == "superseded"
    assert [entry.value for entry in store.profile()] == ["遠山電子"]
    assert texts(store.recall("我在哪裡工作？")) == [new.text]


def test_either_script_finds_the_other(store):
    ids = {store.remember(text).id for text in ("週末去圖書館", "图书馆八点开门")}
    assert set(store.memory_ids("图书馆")) == set(store.memory_ids("圖書館")) == ids


def test_the_digests_of_erased_texts_keep_their_script(store):
    with store._engine.read() as db:
        assert text_digest(db, "我養貓。") == db.digest("我養貓")
