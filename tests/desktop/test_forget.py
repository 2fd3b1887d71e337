import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QPushButton

QUARREL = "I had a terrible fight with Marek last night and I am furious."
MONEY = "Marek still owes me 300 euros for the deposit."
BEES = "I keep bees on the roof of my building."


def chat(key, title, *texts):
    said = [
        {"sender": sender, "text": text, "created_at": "2025-03-04T12:00:00Z"}
        for each in texts
        for sender, text in (("human", each), ("assistant", "I see."))
    ]
    return {
        "uuid": key * 8,
        "name": title,
        "created_at": "2025-03-04T12:00:00Z",
        "chat_messages": said,
    }


@pytest.fixture
def export(tmp_path, store):
    path = tmp_path / "conversations.json"
    chats = [
        chat("a1", "<b>A bad evening</b>", QUARREL),
        chat("b2", "The deposit", MONEY),
        chat("c3", "Honey", BEES),
    ]
    path.write_text(json.dumps(chats))
    store.import_path(path)
    store.wait_until_indexed()
    return path


def texts(store, state="active"):
    return {memory.text for memory in store.memories(state=state) if memory.speaker == "user"}


def ticks(user):
    return {box.accessibleName(): box.isChecked() for box in user.visible(QCheckBox)}


def usable(user):
    return {button.text() for button in user.visible(QPushButton) if button.isEnabled()}


def gather(user, words):
    user.choose("Forget Everything About…")
    user.type(words)
    user.press(Qt.Key.Key_Return)
    user.settle()


def erase(user):
    user.click("Erase…")
    user.click("Erase for good")


def test_an_erased_matter_stays_out_until_its_block_is_lifted(export, user, store):
    gather(user, "Marek")
    assert ticks(user)[QUARREL] and ticks(user)[MONEY] and not ticks(user).get(BEES)
    assert user.sees("<b>A bad evening</b>") and user.sees("4 Mar 2025")
    assert user.sees("What else goes")
    user.click("Erase…")
    assert user.sees("Delete them at the provider") and QUARREL in texts(store)
    user.click("Erase for good")
    assert not user.sees("write-ahead log")
    user.click("Show what was checked")
    assert user.sees("write-ahead log") and user.sees("The deposit")
    user.click("Close")
    assert texts(store) == {BEES}
    user.drop(export)
    user.click("Import")
    assert texts(store) == {BEES}
    user.press(Qt.Key.Key_Escape)
    export.write_text(json.dumps([chat("d4", "A call", "Marek rang me again this morning.")]))
    user.drop(export)
    user.click("Import")
    assert texts(store) == {BEES}
    user.press(Qt.Key.Key_Escape)
    user.click("Privacy")
    user.click("Erasures")
    (block,) = store.blocks()
    assert block.kept_out == 1 and user.sees("Kept out 1")
    user.click("Lift")
    assert store.blocks() == [] and not user.sees("Kept out")
    user.click("Undo")
    assert store.blocks() == [block]


def test_the_provider_list_follows_the_ticks_and_opens_only_on_click(
    export, user, store, monkeypatch
):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    gather(user, "Marek")
    assert user.sees("title goes too: “The deposit”") and user.sees("“I see.”")
    user.click_row(MONEY)
    assert not user.sees("title goes too: “The deposit”")
    erase(user)
    assert opened == [] and not user.sees("The deposit")
    user.click("Open in browser")
    assert opened == [f"https://claude.ai/chat/{'a1' * 8}"]
    user.click("Copy")
    copied = f"<b>A bad evening</b> (Claude · 4 Mar 2025) {opened[0]}"
    assert QApplication.clipboard().text() == copied
    user.click("Close")
    assert texts(store) == {MONEY, BEES}


def test_keys_alone_never_confirm_an_erasure(export, user, store):
    gather(user, "Marek")
    user.click_row(MONEY)
    user.click("Erase…")
    user.press(Qt.Key.Key_Return)
    user.click("Back")
    assert not ticks(user)[MONEY]
    user.press(Qt.Key.Key_Escape)
    assert texts(store) == {QUARREL, MONEY, BEES} and store.blocks() == []


def test_forgiving_can_be_undone(export, user, store):
    gather(user, "Marek")
    assert user.sees("plain facts")
    user.click("Forgive")
    assert QUARREL in texts(store, "forgiven")
    user.click("Undo")
    assert texts(store) == {QUARREL, MONEY, BEES}


def test_nothing_can_be_done_with_words_that_were_not_gathered(export, user):
    gather(user, "Marek")
    user.type("x" * 199)
    assert ticks(user) == {} and usable(user) == {"Find", "Cancel"}
    user.click("Find")
    assert user.sees("200") and usable(user) == {"Find", "Cancel"}
    user.click("Cancel")


def test_a_core_memory_cools_off(user, store):
    store.set_grade(store.remember(MONEY).id, "core")
    gather(user, "Marek")
    user.click("Erase…")
    assert user.sees("erased in 24 hours")
    user.click("Erase for good")
    assert user.sees("24 hours to take that back") and texts(store, "pending") == {MONEY}
    user.click("Close")


def test_what_is_erased_elsewhere_leaves_the_list(export, user, store):
    gather(user, "Marek")
    store.delete([m.id for m in store.memories() if m.text == MONEY])
    user.settle()
    assert QUARREL in ticks(user) and MONEY not in ticks(user)
    user.click("Cancel")


@pytest.mark.parametrize(
    ("text", "words"), [("Nadia lives in Leeds.", "Nadia"), ("I live in Berlin.", None)]
)
def test_a_fact_fills_in_the_words(user, store, workspace, text, words):
    store.remember(text)
    user.click("Memories")
    fact = store.facts()[0]
    workspace.select_fact(fact)
    user.settle()
    user.click("Forget everything about…")
    assert user.visible(QLineEdit)[0].text() == (words or fact.text) and ticks(user)[text]
    user.click("Cancel")


def test_a_person_s_heading_fills_in_the_name(user, store):
    store.remember("Nadia lives in Leeds.")
    user.click("About you")
    user.click("Forget everything about…")
    assert user.visible(QLineEdit)[0].text() == "Nadia"
    user.click("Cancel")


def check_rules(user):
    user.click("Privacy")
    user.click("Check what is stored")


def test_a_clean_up_spares_what_is_unticked(facts, user, store):
    allergy = store.get(facts["allergy"]).text
    store.add_rule("peanuts", kind="phrase")
    store.add_rule("Miso", kind="phrase")
    check_rules(user)
    user.click_row(allergy)
    assert user.sees("To delete: 1.") and not user.sees("Am I allergic to peanuts?")
    store.remember("I row on Sundays.")
    store.add_rule("Berlin", kind="phrase", action="redact")
    user.click("Apply and delete")
    user.settle()
    assert not ticks(user)[allergy], "A second look keeps the ticks."
    user.click("Apply and delete")
    assert allergy in texts(store) and "My cat is called Miso." not in texts(store)


def test_an_unchanged_text_is_not_shown_as_a_redaction(facts, user, store):
    store.edit(facts["home"], "I live in Leeds.")
    store.add_rule("Berlin", kind="phrase", action="redact")
    check_rules(user)
    assert user.sees("only earlier wordings") and not user.sees("Leeds") and ticks(user) == {}
    user.click("Apply")
    assert not store.rescan().edit and "I live in Leeds." in texts(store)
