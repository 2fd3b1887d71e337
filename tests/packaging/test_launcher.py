import importlib
import os
import platform
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

PACKAGING = Path(__file__).parents[2] / "packaging"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="imitates a Linux machine")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """The real launcher in a small checkout, on a machine that only records its commands."""
    monkeypatch.syspath_prepend(PACKAGING)
    launch, system, venv = map(importlib.import_module, ["launch", "launch_system", "launch_venv"])
    root = tmp_path / "checkout"
    for name in ("packaging/requirements.txt", "pyproject.toml", "core/a.h", "core/a.so"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("torch==2.0\n")
    state = SimpleNamespace(root=root, commands=[], started=None, failing=None, absent=set())
    state.user, state.system, state.pip_settings, state.variables = 1000, system, "", {}

    def call(command, **options):
        state.commands.append(" ".join(command))
        if state.failing and state.failing in command:
            return 1
        if command[1:3] == ["-m", "venv"]:
            Path(command[3], "pyvenv.cfg").touch()
        if "pip" in command:
            state.variables = options["env"]
            assert options["env"]["HNSWLIB_NO_NATIVE"] == "1"
        if command[:2] == ["apt-get", "install"]:
            state.absent.clear()
        return 0

    def hand_over(command):
        state.started = [Path(command[0]).name, *command[1:]]
        return 0

    def can_import(environment, module):
        return (
            module not in state.absent and (environment.python.parents[1] / "pyvenv.cfg").exists()
        )

    def run(*arguments):
        state.commands, state.started = [], None
        return launch.main(list(arguments))

    state.run = run
    state.installed = lambda: [
        line.split()[-1] for line in state.commands if " pip " in line and "uv==" not in line
    ]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(launch, "ROOT", root)
    monkeypatch.setattr(launch, "hand_over", hand_over)
    monkeypatch.setattr(venv.Environment, "_can_import", can_import)
    monkeypatch.setattr(system, "_loads", lambda library: library not in state.absent)
    monkeypatch.setattr(system, "_missing_fonts", lambda: sorted(state.absent & {"font"}))
    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: state.pip_settings)
    monkeypatch.setattr(venv.Environment, "_compile_bytecode", lambda _: nullcontext())
    monkeypatch.setattr(system, "has_compiler", lambda: "c++" not in state.absent)
    monkeypatch.setattr(platform, "libc_ver", lambda: ("glibc", "2.40"))
    monkeypatch.setattr(shutil, "which", lambda name: name not in state.absent)
    monkeypatch.setattr(os, "geteuid", lambda: state.user)
    monkeypatch.setattr(os, "environ", {"DISPLAY": ":0", "CXX": "c++"})
    return state


EVERYTHING = [
    "torch==2.0+cpu",
    "packaging/requirements.txt",
    "packaging/requirements-hnsw.txt",
    ".",
]


def test_the_first_start_installs_and_the_second_does_not(machine, capsys):
    assert machine.run("recall", "Where do I live?") == 0
    assert machine.installed() == EVERYTHING
    assert machine.started == ["ebb", "recall", "Where do I live?"]
    output = capsys.readouterr()
    assert output.out == ""
    assert "[1/4] Installing PyTorch" in output.err

    assert machine.run() == 0
    assert (machine.commands, machine.started) == ([], ["ebb"])


def test_a_failed_install_resumes(machine, capsys):
    machine.failing = "-r"
    assert machine.run() == 1
    assert machine.started is None
    assert "Installing libraries failed" in capsys.readouterr().err
    machine.failing = None
    assert machine.run() == 0
    assert machine.installed() == EVERYTHING[1:]


@pytest.mark.parametrize(
    ("changed", "repeated"),
    [
        ("packaging/requirements.txt", EVERYTHING[:2]),
        ("pyproject.toml", ["."]),
        ("core/a.h", ["."]),
        ("core/a.so", ["."]),
        ("core/a.py", []),
        (".venv/ebb-launcher.json", EVERYTHING),
    ],
)
def test_a_change_repeats_only_its_steps(machine, changed, repeated):
    machine.run()
    (machine.root / changed).write_text("torch==2.0\n# changed")
    machine.run()
    assert machine.installed() == repeated


def test_a_broken_environment_is_made_again(machine):
    machine.run()
    (machine.root / ".venv/pyvenv.cfg").unlink()
    assert machine.run() == 0
    assert machine.installed() == EVERYTHING


def test_a_folder_with_other_contents_is_left_alone(machine, tmp_path, capsys):
    (tmp_path / "mine/bin").mkdir(parents=True)
    os.environ["EBB_VENV"] = "mine"
    assert machine.run() == 1
    assert [path.name for path in (tmp_path / "mine").iterdir()] == ["bin"]
    assert "set EBB_VENV" in capsys.readouterr().err


def test_tests_add_the_tools_and_run_offscreen(machine):
    machine.run()
    machine.run("test")
    assert machine.installed() == ["packaging/requirements-dev.txt"]
    assert machine.started == ["python", "-m", "pytest", "-n", "2"]
    assert os.environ["QT_QPA_PLATFORM"] == "offscreen"
    machine.run("test", "-k", "decay")
    assert machine.started == ["python", "-m", "pytest", "-k", "decay"]


def test_one_failed_check_fails_the_run_but_the_rest_still_run(machine, capsys):
    assert machine.run("check") == 0
    machine.failing = "format"
    assert machine.run("check") == 1
    assert len(machine.commands) == 4
    assert "Failed: ruff format." in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [[], ["gui", "--demo"], ["--store", "me.db"]])
def test_without_a_display_the_window_points_to_the_command_line(machine, capsys, arguments):
    del os.environ["DISPLAY"]
    assert machine.run(*arguments) == 1
    assert "launch.py --help" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [["--screenshots", "out"], ["--screenshots=out"]])
def test_screenshots_need_no_display(machine, arguments):
    del os.environ["DISPLAY"]
    machine.absent = {"libxcb-cursor.so.0"}
    assert machine.run("gui", *arguments) == 0
    assert os.environ["QT_QPA_PLATFORM"] == "offscreen"


@pytest.mark.parametrize("arguments", [["--help"], ["gui", "--help"], ["recall", "gui"]])
def test_commands_need_neither_display_nor_qt(machine, arguments):
    del os.environ["DISPLAY"]
    machine.absent = {"libEGL.so.1"}
    assert machine.run(*arguments) == 0


@pytest.mark.parametrize(
    ("absent", "remedy"),
    [
        (set(), "sudo apt-get install -y libxcb-cursor0\n"),
        ({"apt-get"}, "sudo dnf install -y 'libxcb-cursor.so.0()(64bit)'\n"),
        ({"apt-get", "dnf"}, "provide: libxcb-cursor.so.0\n"),
    ],
)
def test_an_ordinary_user_is_told_how_to_get_missing_libraries(machine, capsys, absent, remedy):
    machine.absent = {"libxcb-cursor.so.0", *absent}
    assert machine.run() == 1
    assert capsys.readouterr().err.endswith(remedy)


def test_root_gets_missing_libraries_installed(machine):
    machine.user, machine.absent = 0, {"libEGL.so.1", "font"}
    assert machine.run() == 0
    assert machine.commands[-1] == "apt-get install -y --no-install-recommends libegl1 font"


def test_a_missing_font_only_warns(machine, capsys):
    machine.absent = {"font"}
    assert machine.run() == 0
    assert "No font for Chinese" in capsys.readouterr().err


def test_without_a_compiler_it_sets_up_and_says_what_was_left_out(machine, capsys):
    machine.absent = {"c++", "hnswlib", "ebb.memory.decay._native"}
    assert machine.run() == 0
    assert machine.installed() == [*EVERYTHING[:2], "."]
    told = capsys.readouterr().err
    assert all(part in told for part in ("scan every vector", "NumPy", "build-essential"))
    machine.absent = set()
    machine.run()
    assert machine.installed() == EVERYTHING[2:]


def test_gpu_libraries_come_only_when_asked_for(machine, capsys):
    machine.failing = "torch==2.0+cpu"
    assert machine.run() == 1
    assert set(machine.installed()) == {"torch==2.0+cpu"}
    assert "EBB_GPU_LIBRARIES=1" in capsys.readouterr().err
    os.environ["EBB_GPU_LIBRARIES"] = "1"
    assert machine.run() == 0
    assert machine.installed() == EVERYTHING[1:]


def test_uv_takes_pips_mirror_and_keeps_it_off_the_command_line(machine):
    machine.pip_settings = "global.index-url='https://me:secret@mirror.example/simple'"
    machine.run()
    assert machine.variables["UV_DEFAULT_INDEX"] == "https://me:secret@mirror.example/simple"
    assert any("uv pip install" in line for line in machine.commands)
    assert not any("secret" in line for line in machine.commands)


def test_pip_takes_over_where_uv_fails(machine):
    machine.failing = "--python"
    assert machine.run() == 0
    by_pip = [line.split()[-1] for line in machine.commands if " -m pip " in line]
    assert by_pip[1:] == EVERYTHING


@pytest.mark.parametrize(
    ("system", "processor", "version", "cause"),
    [
        ("Darwin", "x86_64", "15.1", "Intel Macs"),
        ("Darwin", "arm64", "13.6", "macOS 13.6"),
        ("Linux", "x86_64", "2.31", "glibc 2.31"),
        ("FreeBSD", "amd64", "14", "FreeBSD"),
    ],
)
def test_an_unsupported_system_is_named_before_any_download(
    machine, monkeypatch, capsys, system, processor, version, cause
):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: processor)
    monkeypatch.setattr(platform, "mac_ver", lambda: (version,))
    monkeypatch.setattr(platform, "libc_ver", lambda: ("glibc", version))
    assert machine.run() == 1
    assert machine.commands == []
    assert cause in capsys.readouterr().err


def test_a_missing_venv_module_names_its_package(machine, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    assert machine.run() == 1
    assert f"python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


@pytest.mark.parametrize("minor", [9, 15])
def test_a_python_without_wheels_is_refused(machine, minor):
    with pytest.raises(machine.system.SetupError, match=rf"3\.11 to 3\.14, and this is 3\.{minor}"):
        machine.system.require_python((3, minor))
