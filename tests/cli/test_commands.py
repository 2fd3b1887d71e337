import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

import ebb
from ebb.cli import cli


@pytest.fixture
def run(tmp_path):
    def invoke(*arguments, **options):
        result = CliRunner().invoke(
            cli, [*map(str, arguments), "--store", tmp_path / "me.db"], **options
        )
        assert result.exit_code == 0, (result.output, result.exception)
        return json.loads(result.stdout) if "--json" in arguments else result.stdout

    return invoke


def test_the_main_job(run):
    assert run("import", "-", "--json", input="[2025-04-15] - I keep bees.\nI row.")["added"] == 2
    assert "15 April 2025" in run("recall", "Do I keep bees?")
    assert run("impact", 1, "--json")["share"] == 1
    assert "- I keep bees." in run("impact", 1)
    assert "+ I sing." in run("sandbox", "--add", "I sing.", "-q", "Do I sing?")
    assert run("apply", "--add", "I sing.", "--forgive", 2, "--json")["added"][0]["id"] == 3
    assert run("delete", 1, "--json")["erased"] == [1]
    assert [(m["id"], m["state"]) for m in run("list", "--json")] == [
        (2, "forgiven"),
        (3, "active"),
    ]


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_every_small_command_prints_its_result(run, form):
    turns = '[{"speaker": "user", "text": "I keep bees."}, {"speaker": "user", "text": "I row."}]'
    run("add-conversation", "-", input=turns)
    for command, expected in [
        (["edit", 1, "I keep wasps."], "wasps"),
        (["versions", 1], "bees"),
        (["conversation", 1], "bees"),
        (["get", 1], "strength"),
        (["connected", 1], "I row."),
        (["compare", "wasps", "--forgive", 1], "unknown"),
        (["questions"], "wasps"),
        (["forgive", 1], "forgiven"),
        (["undo"], "Forgive"),
        (["redo"], "Forgive"),
        (["restore", 1], "wasps"),
        (["configure", "threshold=0.5"], "0.5"),
        (["status"], "active"),
    ]:
        assert expected in str(run(*command, *form))


def test_each_method_has_a_command_of_its_name():
    methods = {name for name in dir(ebb.Store) if not name.startswith("_")}
    without = methods - {name.replace("-", "_") for name in cli.commands}
    assert without == {
        "close",
        "now",
        "path",
        "space",
        "import_path",
        "import_text",
        "preview_import",
    }
    assert all(command.help for command in cli.commands.values())


def test_an_expected_failure_is_a_sentence(tmp_path):
    missing = CliRunner().invoke(cli, ["list", "--store", tmp_path / "typo.db"])
    assert (missing.exit_code, "no store at" in missing.stderr) == (1, True)
    assert not (tmp_path / "typo.db").exists()
    unknown = CliRunner().invoke(cli, ["get", "7"])
    assert (unknown.exit_code, "no memory 7" in unknown.stderr) == (1, True)


def test_a_memory_cannot_drive_the_terminal(run):
    assert "\x1b" not in run("remember", "\x1b]0;owned\x07 [bold]hello", color=True)


def test_the_real_command_prints_chinese_under_an_ascii_locale():
    with ebb.open() as store:
        store.remember("我住在北京。")
    environment = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    output = subprocess.check_output([sys.executable, "-m", "ebb", "list"], env=environment)
    assert "我住在北京。" in output.decode()


def test_help_does_not_load_the_engine():
    script = "import sys, ebb.cli; assert not {'numpy', 'sqlite_utils'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
