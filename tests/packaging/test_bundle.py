"""Quick checks of the bundle's recipe. The bundle itself takes minutes to build."""

import configparser
import os
import platform
import shutil
import subprocess
import sys
from importlib import import_module, metadata
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

PACKAGING = Path(__file__).parents[2] / "packaging"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the install script is for Linux")


@pytest.fixture
def bundle(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    return import_module("bundle")


@pytest.fixture
def libraries(bundle):
    return bundle.bundle_libraries


@pytest.mark.skipif(
    platform.machine() != "x86_64" or not (shutil.which("cc") and shutil.which("objdump")),
    reason="needs a compiler and objdump for x86-64",
)
def test_hnswlib_compiled_for_a_newer_processor_is_refused(bundle, tmp_path, monkeypatch):
    source, built = tmp_path / "add.c", tmp_path / "add.o"
    source.write_text("float add(float a, float b) { return a + b; }")
    monkeypatch.setattr(bundle, "find_spec", lambda _: SimpleNamespace(origin=str(built)))

    subprocess.run(["cc", "-c", "-march=x86-64", source, "-o", built], check=True)
    bundle.require_portable_hnswlib()

    subprocess.run(["cc", "-c", "-march=haswell", source, "-o", built], check=True)
    with pytest.raises(SystemExit, match=r"HNSWLIB_NO_NATIVE=1 .* --no-cache-dir"):
        bundle.require_portable_hnswlib()


@pytest.mark.parametrize(
    ("path", "copied"),
    [
        ("opendp/lib/opendp.abi3.so", True),
        ("torch/bin/torch_shm_manager", True),
        ("torch/testing/__init__.py", True),
        ("jinja2/tests.py", True),
        ("ebb/resources/icons/app.svg", True),
        ("torch/bin/test_api", False),
        ("scipy/linalg/tests/test_basic.py", False),
        ("PySide6/QtCore.abi3.so", False),
        ("../../../bin/keyring", False),
        ("ebb_memory-0.1.0.dist-info/direct_url.json", False),
    ],
)
def test_only_what_runs_is_copied(libraries, path, copied):
    assert libraries.is_copied(path) == copied


def test_a_copied_library_keeps_its_entry_points_and_times(libraries, tmp_path):
    installed = metadata.distribution("keyring")
    libraries.copy(installed, tmp_path)
    [copy] = metadata.distributions(path=[str(tmp_path)])
    assert copy.entry_points.select(group="keyring.backends")
    module = "keyring/core.py"
    assert (tmp_path / module).stat().st_mtime == installed.locate_file(module).stat().st_mtime


@pytest.mark.skipif(not find_spec("hnswlib"), reason="a bundle is built where there is a compiler")
def test_each_module_is_either_frozen_or_copied(libraries):
    frozen, copied = set(libraries.standard_modules()), libraries.copied_modules()
    assert {"sqlite3", "unittest.mock", "xml.etree.ElementTree"} <= frozen
    assert {"ebb", "hnswlib", "opendp", "sentence_transformers", "torch"} <= copied
    assert not copied & (frozen | {"PySide6", "pytest"})
    assert "readline" not in frozen


@pytest.mark.parametrize("prefix", [[], ["-m", "ebb"]])
def test_the_executable_is_the_command_line(prefix):
    command = [sys.executable, PACKAGING / "bundle_main.py", *prefix, "--version"]
    assert metadata.version("ebb-memory") in subprocess.check_output(command, text=True)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "家 of 100% $me"


@pytest.fixture
def install(bundle, tmp_path, home):
    folder = tmp_path / "unpacked"
    folder.mkdir()
    (folder / "ebb").write_text("#!/bin/sh\necho bundled\n")
    (folder / "ebb").chmod(0o755)
    bundle.add_desktop_files(folder)

    def run(*arguments, script=folder / "install.sh"):
        variables = {"HOME": str(home), "PATH": os.defpath}
        subprocess.run([script, *arguments], env=variables, check=True)

    return run


@on_linux
def test_installing_adds_a_command_and_a_menu_entry(install, home, tmp_path):
    install()
    shutil.rmtree(tmp_path / "unpacked")
    install(script=home / ".local/lib/ebb/install.sh")
    assert subprocess.check_output([home / ".local/bin/ebb"], text=True) == "bundled\n"
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(home / ".local/share/applications/ebb.desktop", encoding="utf-8")
    entry = parser["Desktop Entry"]
    assert entry["Exec"] == rf'"{tmp_path}/家 of 100%% \\$me/.local/lib/ebb/ebb"'
    assert (home / f".local/share/icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file()


@on_linux
@pytest.mark.parametrize("kept", [".local/share/ebb/ebb.db", ".local/bin/ebb"])
def test_uninstalling_leaves_only_what_was_there_before(install, home, kept):
    (home / kept).parent.mkdir(parents=True)
    (home / kept).write_text("mine")
    install()
    install("--uninstall")
    assert [path for path in home.rglob("*") if not path.is_dir()] == [home / kept]
    assert (home / kept).read_text() == "mine"
