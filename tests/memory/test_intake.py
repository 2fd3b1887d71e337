import ebb
from ebb.demo import open_demo, tour
from support import day

TURNS = [
    ebb.Turn("user", "I adopted a tortoise.", day(2025, 4, 15), "m1"),
    ebb.Turn("assistant", "Tortoises live long.", day(2025, 4, 15), "m2"),
    ebb.Turn("Ines", "Call him Pebble!", None, "m3"),
]


def test_turns_keep_their_order_speaker_date_and_ref(store):
    store.add_conversation(TURNS, "Pets")
    assert [ebb.Turn(m.speaker, m.text, m.at, m.ref) for m in store.memories()] == TURNS
    assert store.get(2).standing == "assistant"
    assert store.conversation(1) == TURNS


def test_a_conversation_passed_again_adds_only_its_new_turns(store):
    store.add_conversation(TURNS[:2], "Pets")
    assert [memory.ref for memory in store.add_conversation(TURNS, "Pets")] == ["m3"]
    assert store.conversation(3) == TURNS


def test_a_long_message_is_split_without_loss(store):
    text = " ".join(f"Sentence number {n} is about my garden." for n in range(80))
    added = store.add_conversation([ebb.Turn("user", text, ref="long")])
    assert len(added) > 1
    assert " ".join(memory.text for memory in added) == text


def test_importing_again_keeps_edits_and_erasures(store):
    pasted = "[2024-05-01] - I keep bees.\nI row on Fridays.\nI bake rye bread."
    assert store.import_text(pasted).added == 3
    store.edit(1, "I keep two hives.")
    store.delete(2)
    report = store.import_text(pasted)
    assert (report.added, report.duplicates, report.skipped) == (0, 2, 1)
    assert store.remember("I row on Fridays.").state == "active"


def test_an_import_of_many_batches_is_undone_as_one(store):
    assert store.import_text("\n".join(f"Shelf {n} holds jam." for n in range(900))).added == 900
    assert store.undo() == "Import"
    assert store.memories() == []


def test_the_demo_is_two_years_up_to_today_in_a_store_of_its_own():
    with open_demo() as demo, ebb.open() as mine:
        memories = demo.memories()
        ages = [(demo.now() - memory.at).days for memory in memories]
        assert len(memories) >= 250
        assert 0 <= min(ages) < 30 and 700 < max(ages) < 740
        assert {"guess", "commitment"} <= {memory.standing for memory in memories}
        assert tour()["allergy"] in [memory.text for memory in memories]
        assert len(demo.questions()) > 50
        assert demo.undo() is None
        assert mine.memories() == []
