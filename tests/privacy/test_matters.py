"""Provenance, and forgetting a whole matter. The people are fiction."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

import ebb
from ebb.api.delegate import Delegate
from ebb.api.demo import as_exported
from ebb.cli import cli
from ebb.privacy.grants import Caller
from support import day, stored_bytes, texts

BREAKUP = (
    "Breakup with Declan",
    "declan cheated on me and left, what do i say when he comes for his stuff",
    'I\'m so sorry Declan was unfaithful. You could say: "Declan, your boxes are by the door."',
    "make it two lines",
    "Your things are packed. After the affair I have nothing more to say.",
    "unrelated, a recipe for rye bread with caraway seeds",
    "Mix 500 g of rye flour with a starter.",
)
ELSEWHERE = ("Film night", "suggest a film for a rainy evening", "You said Declan liked Westerns.")
CHAT_ID = "0a1b2c3d-0000-4000-8000-00000000000"


def turns(said):
    speakers = ("user", "assistant")
    return [ebb.Turn(speakers[n % 2], text, day(2025, 3, 1 + n)) for n, text in enumerate(said)]


def load(store, *chats):
    exported = [as_exported(n, title, turns(said)) for n, (title, *said) in enumerate(chats)]
    file = store.path.parent.parent / f"{store.path.parent.name}-conversations.json"
    file.write_text(json.dumps([c | {"id": f"{CHAT_ID}{n}"} for n, c in enumerate(exported)]))
    return store.import_path(file)


def holds(store, word):
    return word.encode() in stored_bytes(store).lower()


def test_a_name_in_lower_case_goes_from_the_title_and_the_replies(store):
    load(store, BREAKUP)
    kinds = {each.kind for each in store.impact(1).derived}
    assert {"title", "reply"} <= kinds
    assert "verified" in store.delete(1).receipt.summary
    assert not holds(store, "declan") and not holds(store, "affair")
    assert store.conversation(3)[-1].text == BREAKUP[-1]


def test_impact_quotes_every_text_that_goes_and_no_other(store):
    load(store, BREAKUP, ELSEWHERE)
    store.recall("why did declan leave")
    store.save_questions("checks", ["Is Declan coming?", "Is rye healthy?"])
    listed = {each.kind: each.texts for each in store.impact(1).derived if each.texts}
    assert listed == {
        "reply": (BREAKUP[2], BREAKUP[4]),
        "question": ("why did declan leave",),
        "saved": ("Is Declan coming?",),
    }
    store.delete(1)
    left = {turn.text for turn in store.conversation(3)}
    assert set(BREAKUP[2:]) - left == set(listed["reply"])
    assert store.question_sets() == {"checks": ["Is rye healthy?"]}


def test_what_goes_with_a_matter_follows_the_ticks(store):
    load(store, BREAKUP, ("Soup", "a quick lentil soup please", "Simmer red lentils."))
    soup = store.memories()[-1].id
    assert soup not in store.matter("declan").possible_ids
    matter = store.matter("declan", ticked=[soup])
    assert matter.memory_ids == [soup] and 1 in matter.possible_ids
    assert "Simmer red lentils." in {text for each in matter.derived for text in each.texts}
    command = ["erase", "declan", "--tick", str(soup), "--store", str(store.path)]
    shown = CliRunner().invoke(cli, command, input="n\n").output
    assert "a quick lentil soup please" in shown and "  - Simmer red lentils." in shown


def test_a_mention_elsewhere_stays_and_the_receipt_says_so(store):
    load(store, BREAKUP, ELSEWHERE)
    receipt = store.delete(1).receipt
    assert receipt.complete and "verified" not in receipt.summary
    assert "Its words remain in the messages or replies of other chats" in receipt.checked
    assert store.conversation(store.memories()[-1].id)[1].text == ELSEWHERE[2]


def test_a_shared_number_or_capital_destroys_nothing(store):
    note = store.remember("Please remind me about the dentist. Remember it costs 100.")
    store.add_conversation(turns(["A bread recipe?", "Remember to use 100 g of starter."]))
    store.save_questions("checks", ["Is 100 a lot?", "Please remind me about the dentist."])
    assert store.delete(note.id).erased == [note.id]
    assert store.question_sets() == {"checks": ["Is 100 a lot?"]}


@pytest.mark.parametrize("hide", ["forgive", "sensitive", "move", "cool off"])
@pytest.mark.parametrize(
    ("said", "reply", "question"),
    [
        ("my sister zanthippe hides in tromso", "So Zanthippe hides in Tromso.", "zanthippe"),
        ("我妹妹躲在特罗姆瑟", "好的，你妹妹躲在特罗姆瑟。", "妹妹躲在哪里"),
        ("сестра прячется в тромсё", "Понял, сестра прячется в Тромсё.", "сестра прячется"),
    ],
)
def test_a_reply_shares_its_memorys_fate(store, hide, said, reply, question):
    store.add_conversation(turns([said, reply, "I also bake a dense rye loaf.", "Rye is tasty."]))
    assert reply in texts(store.recall(question, client="Helper"))
    {
        "forgive": lambda: store.forgive(1),
        "sensitive": lambda: store.set_grade(1, "sensitive"),
        "move": lambda: store.move(1, "private"),
        "cool off": lambda: (store.pin(1), store.delete(1)),
    }[hide]()
    assert {said, reply}.isdisjoint(texts(store.recall(question, client="Helper")))
    assert "Rye is tasty." in texts(store.recall("rye", client="Helper"))
    store.undo()
    assert reply in texts(store.recall(question, client="Helper"))


def test_erased_or_moved_text_does_not_come_back_by_import_or_a_client(store):
    erased, moved = "My sister Zanthippe hides in Tromso.", "The vault is under the stairs."
    store.import_text(f"{erased}\n{moved}")
    store.delete(1)
    store.move(2, "private")
    store.import_text(f"{erased}\n{moved}")
    for text in (erased, moved):
        Delegate(store._engine).remember(Caller("Helper"), text, False, "")
    assert store.memories() == []


def test_a_later_reply_does_not_bring_back_what_was_erased_from_its_chat(store):
    load(store, BREAKUP)
    store.delete(1)
    load(store, (*BREAKUP, "and a soup with lentils", "Lentil soup. It may help you over Declan."))
    assert not holds(store, "declan") and holds(store, "lentil soup")


def test_a_moved_memory_takes_its_place_in_the_other_space(store, clock):
    store.remember("I live in Berlin.", day(2020, 1, 1))
    with ebb.open(store.path, clock, space="work") as work:
        work.remember("I live in Oslo.", day(2021, 1, 1))
        work.move(work.remember("I moved to Lisbon.").id, "default")
        assert [[e.value for e in each.profile()] for each in (store, work)] == [
            ["Lisbon"],
            ["Oslo"],
        ]
        work.undo()
        assert [[e.value for e in each.profile()] for each in (store, work)] == [
            ["Berlin"],
            ["Lisbon"],
        ]


def test_erasure_reaches_labels_and_a_backup_with_other_ids_past_a_damaged_one(store, clock):
    text = "## Zanthippe\n- My sister Zanthippe hides in Tromso.\n- I should buy a warm coat."
    damaged = store.backup()
    damaged.write_bytes(damaged.read_bytes()[:9000])
    store.import_text(text)
    clock.advance(days=1)
    store.backup()
    store.undo()
    store.import_text(text)
    secret, other = store.memories()
    store.forgive(other.id, reason=secret.text)
    assert "label" in {each.kind for each in store.impact(secret.id).derived}
    assert store.delete(secret.id).receipt.complete
    assert not holds(store, "zanthippe")


def test_a_matter_is_gathered_through_its_chat_and_names_what_is_out_of_reach(store):
    load(store, BREAKUP, ELSEWHERE)
    matter = store.matter("Declan")
    assert (matter.memory_ids, matter.possible_ids) == ([1, 2], [3, 4])
    links = [(chat.title, chat.link) for chat in matter.chats]
    assert links[0] == ("Breakup with Declan", f"https://chatgpt.com/c/{CHAT_ID}0")


def test_any_part_of_a_name_finds_it(store):
    store.import_text("I met Callum Reid at work.\nreid owes me a tenner.\nI called the plumber.")
    assert store.matter("callum").memory_ids == store.matter("Callum Reid").memory_ids == [1, 2]


def test_an_erased_matter_stays_out_until_its_block_is_lifted(store, clock, tmp_path):
    load(store, BREAKUP, ELSEWHERE)
    store.recall("is declan coming back")
    outcome = store.erase(store.matter("declan"))
    assert outcome.erased == [1, 2] and "verified" in outcome.receipt.summary
    assert [memory.id for memory in store.memories()] == [3, 4]

    later = ("Advice", "declan texted again last night", "Ignore him.", "should i block him")
    assert load(store, BREAKUP, ELSEWHERE, later).reasons == {
        "you erased it earlier": 2,
        "it is about a matter that you erased": 2,
    }
    with ebb.open(store.path, clock, space="work") as work:
        assert work.import_text("Declan's birthday is in May.").added == 0
    Delegate(store._engine).remember(Caller("Helper"), "The user's ex is Declan.", False, "")
    store.recall("who is declan", client="Helper")
    assert not holds(store, "declan")

    store.export(file := tmp_path / "all.jsonl")
    assert "declan" not in file.read_text("utf-8").lower()
    with ebb.open(tmp_path / "new" / "me.db", clock) as new:
        new.import_path(file)
        assert new.import_text("declan rang").added == 0

    (block,) = store.blocks()
    assert block.kept_out == 3
    assert store.remember("Declan is a name that I like.").id
    store.lift_block(block.id)
    assert store.import_text("Declan's birthday is in May.").added == 1


def test_what_is_unticked_stays(store):
    load(store, BREAKUP)
    store.erase(replace(store.matter("declan"), memory_ids=[1]))
    assert [memory.id for memory in store.memories()] == [2, 3]


def test_forgiving_a_quarrel_keeps_the_person(store):
    said = [
        "My sister Nadia lives in Leeds.",
        "Nadia lied to me at the wedding and I shouted at her.",
        "I am still furious with her.",
    ]
    store.add_conversation([ebb.Turn("user", text) for text in said])
    store.forgive_matter(store.matter("nadia"))
    assert [memory.text for memory in store.memories(state="active")] == said[:1]


def test_the_commands_ask_before_they_erase(store):
    def run(*arguments, **options):
        return CliRunner().invoke(cli, [*arguments, "--store", str(store.path)], **options)

    load(store, BREAKUP)
    assert "[x]" in run("matter", "declan").output
    asked = run("erase", "declan", input="n\n")
    assert "chatgpt.com" in asked.output and len(store.memories()) == 3
    assert "Erased: 1, 3." in run("erase", "declan", "--yes", "--tick", "3", "--untick", "2").output
    assert "kept out 0" in run("blocks").output
    assert "No matter" in run("lift-block", "1").output
