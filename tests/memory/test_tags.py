import json

import pytest
from click.testing import CliRunner

import ebb
from ebb.cli import cli
from ebb.errors import InputError, RefusedError
from support import stored_bytes


@pytest.fixture
def bees(store):
    return store.remember("I keep bees.").id


def test_tags_ignore_case_and_can_be_undone(store, bees):
    for tag in ("Garden", " garden ", "爱好\n🐝"):
        store.tag(bees, tag)
    assert store.get(bees).tags == ("Garden", "爱好 🐝")
    store.tag([bees], "GARDEN", tagged=False)
    assert store.get(bees).tags == ("爱好 🐝",)
    assert store.undo() == "Remove a tag"
    assert store.get(bees).tags == ("Garden", "爱好 🐝")


@pytest.mark.parametrize("tag", ["", " \n", "x" * 61, None])
def test_a_bad_tag_is_refused(store, bees, tag):
    with pytest.raises(InputError):
        store.tag(bees, tag)


def test_the_rules_screen_new_and_old_tags(store, bees):
    store.tag(bees, "for Quillon")
    store.tag(bees, "garden")
    store.add_rule("Quillon", kind="phrase", action="redact")
    store.add_rule("Zanzibar", kind="phrase")
    with pytest.raises(RefusedError):
        store.tag(bees, "Zanzibar")
    store.apply(store.rescan())
    assert store.get(bees).tags == ("for [redacted]", "garden")
    assert b"for Quillon" not in stored_bytes(store)


def test_erasure_takes_the_tags_and_passes_over_those_of_others(store, bees):
    secret = store.remember("I owe money to Thaddeus.").id
    store.tag(secret, "embarrassments")
    store.tag(secret, "later")
    store.tag(bees, "Thaddeus")
    receipt = store.delete(secret, now=True).receipt
    assert receipt.complete and "verified" not in receipt.summary
    assert "Its words remain in the tags of other memories" in receipt.checked
    assert b"embarrassments" not in stored_bytes(store)
    assert store.get(bees).tags == ("Thaddeus",)


def test_tags_survive_an_export(store, bees, tmp_path):
    store.tag(bees, "garden, mostly")
    store.tag(bees, "爱好")
    store.export(tmp_path / "all.jsonl")
    with ebb.open(tmp_path / "other.db") as other:
        other.import_path(tmp_path / "all.jsonl")
        assert other.memories()[0].tags == ("garden, mostly", "爱好")


def test_the_command(store, bees):
    command = ["tag", "garden", str(bees), "--store", str(store.path)]
    assert json.loads(CliRunner().invoke(cli, [*command, "--json"]).stdout)[0]["tags"] == ["garden"]
    assert "No tags." in CliRunner().invoke(cli, [*command, "--remove"]).stdout
