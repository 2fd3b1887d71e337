"""Every store and export that a release wrote must open whole. The people in them are fiction.

To add a format, run this file with its NAME and `PYTHONPATH=tests`. Never rewrite one.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

import ebb
from support import Clock, day

RELEASED = Path(__file__).parent / "released"
FORMATS = sorted(path.parent.name for path in RELEASED.glob("*/expected.json"))
_FIELDS = "text at speaker ref state standing grade tags uses conversation_title"


def contents(store):
    """What an export holds as well."""
    return {
        "memories": [
            {name: getattr(memory, name) for name in _FIELDS.split()}
            | {
                "versions": [version.text for version in store.versions(memory.id)],
                "conversation": [turn.text for turn in store.conversation(memory.id)],
                "timeline": [value.text for value in store.timeline(memory.id)],
            }
            for memory in store.memories()
        ],
        "questions": sorted(store.questions()),
        "scenarios": {name: saved.add for name, saved in store.scenarios().items()},
        "rules": [rule.value for rule in store.rules() if not rule.builtin],
        "threshold": store.settings().threshold,
    }


def belongings(store):
    """What only the store holds."""
    return {
        "spaces": store.spaces(),
        "clients": {grant.client: grant.sensitive for grant in store.clients()},
        "receipts": [receipt.complete for receipt in store.receipts()],
        "undo": store.status().undo,
    }


def plain(value):
    return json.loads(json.dumps(value, default=str))


def expected(name):
    return json.loads((RELEASED / name / "expected.json").read_text("utf-8"))


def assert_answers(store):
    for question, answer in (("Where do I live?", "I moved to Porto."), ("绿茶", "我喜欢喝绿茶。")):
        assert store.recall(question, record=False).hits[0].memory.text == answer


def test_a_format_has_been_kept():
    assert FORMATS


@pytest.mark.parametrize("name", FORMATS)
def test_a_released_store_opens_whole(name, tmp_path, clock):
    with ebb.open(shutil.copy(RELEASED / name / "store.sqlite", tmp_path), clock) as store:
        assert plain(contents(store)) == expected(name)["contents"]
        assert plain(belongings(store)) == expected(name)["belongings"]
        assert_answers(store)
        assert store.import_text("The safe is behind the mirror.").added == 0
        assert store.undo()


@pytest.mark.parametrize("name", FORMATS)
def test_a_released_export_imports_whole(name, store):
    store.import_path(RELEASED / name / "export.jsonl")
    assert plain(contents(store)) == expected(name)["contents"]
    assert_answers(store)


def _fill(store):
    store.configure(threshold=0.7)
    store.add_rule("never save anything about politics")
    store.remember("I live in Leeds.", day(2024, 3, 1))
    store.remember("I moved to Porto.", day(2025, 9, 1))
    store.tag(store.remember("我喜欢喝绿茶。").id, "drinks")
    store.edit(store.remember("I row on Mondays.").id, "I row on Fridays.")
    store.forgive(store.remember("I quarrelled with Ingrid.").id, reason="Long ago")
    store.set_grade(store.remember("I keep a diary.").id, "sensitive")
    store.apply(ebb.Scenario(put_aside={store.remember("Maybe I like jazz.").id: "Unused"}))
    cooling = store.remember("My kayak is orange.").id
    store.pin(cooling)
    store.delete(cooling)
    store.delete(store.remember("The safe is behind the mirror.").id, now=True)
    store.move(store.remember("The launch is in May.").id, "work")
    turns = [("user", "I promised to call Ingrid."), ("assistant", "I can remind you.")]
    store.add_conversation(
        [ebb.Turn(*turn, day(2026, 1, 5), f"m{n}") for n, turn in enumerate(turns)], "Plans"
    )
    store.grant("helper", sensitive=True)
    store.recall("Where do I live?")
    store.save_scenario("Choir", ebb.Scenario(add=["I sing in a choir."]))
    store.remember("I play the cello.")


def keep(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        with ebb.open(Path(scratch, "me.db"), Clock()) as store:
            _fill(store)
            store.wait_until_indexed()
            store.export(folder / "export.jsonl")
            held = plain({"contents": contents(store), "belongings": belongings(store)})
        shutil.copy(Path(scratch, "me.db"), folder / "store.sqlite")
    (folder / "expected.json").write_text(json.dumps(held, ensure_ascii=False, indent=1), "utf-8")


if __name__ == "__main__":
    keep(RELEASED / sys.argv[1])
