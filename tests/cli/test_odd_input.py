import json

import numpy as np
import pytest
from click.testing import CliRunner

import ebb
from ebb.cli import cli


def run(path, *arguments):
    result = CliRunner().invoke(cli, ["--store", str(path), *map(str, arguments)], color=True)
    assert result.exception is None or isinstance(result.exception, SystemExit)
    return result


@pytest.mark.parametrize("name", ["~nosuchuser/x.zip", "x" * 300, "a\x1b]0;title\x07.json"])
@pytest.mark.parametrize("command", [["import"], ["status", "--store"], ["status"]])
def test_an_odd_name_gets_a_harmless_sentence(store, command, name):
    result = run(store.path, *command, name)
    assert result.exit_code and "Error" in result.output and "\x1b" not in result.output


@pytest.mark.parametrize(
    "damage", [(b"I keep bees", b"I k\xe5ep bees"), (b'["work"]', b'["work"}')]
)
def test_a_garbled_value_leads_to_the_doctor(store, damage):
    store.remember("I keep bees on the roof.")
    store.grant("Helper", spaces=["work"])
    store.close()
    store.path.write_bytes(store.path.read_bytes().replace(*damage))
    assert "ebb doctor" in run(store.path, "list").output + run(store.path, "clients").output
    assert run(store.path, "doctor").exit_code == 1
    assert "Memories saved in" in run(store.path, "doctor", "--repair").output


def test_an_endless_number_costs_only_its_record(store, tmp_path):
    digits = "9" * 5000
    kept = json.dumps({"text": f"My lucky number is {digits}."})
    (file := tmp_path / "notes.json").write_text(f'[{{"text": "I row.", "n": {digits}}}, {kept}]')
    assert store.import_path(file).skipped == 1
    assert digits in "".join(memory.text for memory in store.memories())


def test_a_scenario_is_saved_however_its_ids_are_given(store):
    id_ = store.remember("I keep bees.").id
    store.save_scenario("x", ebb.Scenario(delete=id_, put_aside={np.int64(id_): "Old"}))
    assert store.scenarios()["x"].delete == [id_]


def test_undo_names_its_flag(store):
    store.grant("Helper", spaces=[])
    assert "--force" in run(store.path, "undo").output
    assert "Undone" in run(store.path, "undo", "--force").output
