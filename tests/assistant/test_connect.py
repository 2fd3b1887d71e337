import json
import os
import stat
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import ebb
from ebb.assistant import connect, connect_jsonc
from ebb.cli import cli
from ebb.cli import connecting as command
from ebb.errors import FormatError, InputError

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes and links")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME", "APPDATA", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path


@pytest.fixture
def file(home):
    return home / ".claude.json"


def link(store="me.db", client="claude-code"):
    return connect.write(connect.plan(client, Path.home() / store))


def servers(text, section="mcpServers"):
    return connect_jsonc.parse(text).value[section]


def only_added_to(before, after):
    rest = iter(after)
    return all(byte in rest for byte in before)


def run(store, *arguments, typed=None):
    return CliRunner().invoke(
        cli, ["connect", "claude-code", "--store", str(store), *arguments], input=typed
    )


@pytest.mark.parametrize(
    ("platform", "client", "place"),
    [
        ("linux", "claude-desktop", "Claude/claude_desktop_config.json"),
        ("linux", "claude-code", ".claude.json"),
        ("linux", "cursor", ".cursor/mcp.json"),
        ("win32", "vscode", "Code/User/mcp.json"),
        ("darwin", "vscode", "Library/Application Support/Code/User/mcp.json"),
    ],
)
def test_each_client_has_its_file(home, monkeypatch, platform, client, place):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        assert connect.settings_file(client) == home / place


def test_packaged_claude_is_preferred_on_windows(home, monkeypatch):
    folder = home / "Packages/Claude_abc/LocalCache/Roaming/Claude"
    folder.mkdir(parents=True)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        assert connect.settings_file("claude-desktop").parent == folder


@pytest.mark.parametrize("client", sorted(connect.CLIENTS.keys() - {"codex"}))
def test_a_missing_file_is_made(home, client):
    assert link("记忆.db", client) is None
    settings = json.loads(connect.settings_file(client).read_bytes())
    entry = settings["servers" if client == "vscode" else "mcpServers"]["ebb"]
    assert entry["command"] == sys.executable
    assert entry["args"] == [
        "-P",
        "-m",
        "ebb",
        "mcp",
        "--store",
        str(home / "记忆.db"),
        "--client",
        client,
    ]


def test_a_frozen_program_runs_itself(home, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert connect.plan("cursor", home / "me.db").entry["args"][0] == "mcp"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "// nothing yet",
        "{}",
        '{"mcpServers":{"a":{"url":"https://example.invalid//x"}},"n":1.50}',
        '{\r\n\t"mcpServers": {\r\n\t\t"a": {}, // 备注 }\r\n\t},\r\n}\r\n',
        '{"mcpServers": { // none  \n}}',
        '{"mcpServers": {"a": 1 /* , */ // last\n}}',
        '{"projects": {"p": {"mcpServers": {"ebb": {"command": "x"}}}}}',
        '{"mcpServers": {}, "mcpServers": {"a": [1,],}}',
    ],
)
def test_all_else_is_kept_and_a_second_run_changes_nothing(file, text, encoding):
    before = text.encode(encoding)
    file.write_bytes(before)
    assert link().read_bytes() == before
    after = file.read_bytes()
    assert only_added_to(before, after)
    assert servers(after.decode(encoding))["ebb"]["command"] == sys.executable
    assert "\r\n" not in text or "\n" not in after.decode(encoding).replace("\r\n", "")
    assert link() is None
    assert file.read_bytes() == after
    assert len(list(file.parent.glob("*.bak"))) == 1


def test_an_addition_follows_the_layout():
    text = '{\n\t"s": {\n\t\t"a": 1 // mine\n\t}\n}\n'
    assert connect_jsonc.with_value(text, ["s", "b"], [2]) == (
        '{\n\t"s": {\n\t\t"a": 1, // mine\n\t\t"b": [\n\t\t\t2\n\t\t]\n\t}\n}\n'
    )


values = st.recursive(
    st.none() | st.integers() | st.text('a"\\/*,{}中'),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("a/"), inner, max_size=3),
    max_leaves=8,
)


@given(st.dictionaries(st.text("ab"), values, max_size=3), st.sampled_from([None, 0, 2, "\t"]))
def test_strict_json_stays_strict(settings, indent):
    text = connect_jsonc.with_value(json.dumps(settings, indent=indent), ["s", "ebb"], [1])
    assert json.loads(text) == {**settings, "s": {"ebb": [1]}}


def test_an_update_keeps_the_users_additions_and_earlier_backups(home, file):
    file.write_text('{"mcpServers": {"ebb": {"command": "old", /* mine */ "env": {"A": "1"}}}}')
    assert connect.plan("claude-code", home / "me.db").change == "update"
    first, second = link(), link("other.db")
    entry = servers(file.read_text())["ebb"]
    assert entry["env"] == {"A": "1"}
    assert str(home / "other.db") in entry["args"]
    assert "/* mine */" in file.read_text()
    assert '"old"' in first.read_text()
    assert '"old"' not in second.read_text()


def test_what_the_client_saved_meanwhile_is_kept(home, file):
    planned = connect.plan("claude-code", home / "me.db")
    file.write_text('{"starts": 2}')
    connect.write(planned)
    assert json.loads(file.read_text())["starts"] == 2


@pytest.mark.parametrize(
    "data",
    [
        b"{",
        b"[]",
        b"null",
        b'{"mcpServers": []}',
        b"{,}",
        b"{} x",
        b"{/* }",
        b"\xff\xfe{",
        b"[" * 999,
    ],
    ids=lambda data: repr(data[:20]),
)
def test_a_broken_file_is_left_alone(file, data):
    file.write_bytes(data)
    with pytest.raises(FormatError, match="left it alone"):
        link()
    assert file.read_bytes() == data
    assert list(file.parent.iterdir()) == [file]


@posix
def test_a_link_and_the_permissions_are_kept(home, file):
    real = home / "dotfiles.json"
    real.write_text("{}")
    real.chmod(0o640)
    file.symlink_to(real)
    backup = link()
    assert file.is_symlink()
    assert "ebb" in servers(real.read_text())
    assert {stat.S_IMODE(each.stat().st_mode) for each in (real, backup)} == {0o640}


def test_a_full_disk_leaves_the_file_whole(file, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    file.write_text("{}")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match="No space left"):
        link()
    assert file.read_text() == "{}"
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(("options", "code"), [(["--dry-run", "--sensitive"], 0), ([], 1)])
def test_without_consent_the_command_only_shows(home, options, code):
    result = run(home / "me.db", *options)
    assert result.exit_code == code
    assert '"--client"' in result.output
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("options", "typed", "granted"),
    [
        (["--yes"], None, [False]),
        (["--yes", "--sensitive"], None, [True]),
        ([], "y\ny\ny\ny\n", [True]),
        ([], "y\n\n\n", [False]),
        ([], "n\n", []),
    ],
)
def test_the_command_asks_and_grants(home, file, monkeypatch, options, typed, granted):
    monkeypatch.setattr(command, "_in_terminal", lambda: True)
    run(home / "me.db", *options, typed=typed)
    assert file.exists() == bool(granted)
    with ebb.open(home / "me.db") as store:
        assert [grant.sensitive for grant in store.clients()] == granted
