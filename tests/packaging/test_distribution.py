import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def pins(name):
    lines = (ROOT / "packaging" / name).read_text(encoding="utf-8").splitlines()
    return dict(line.split("==") for line in lines if not line.startswith("#"))


def test_the_pins_satisfy_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    runtime = pins("requirements.txt")
    for lines, pinned in [
        (project["dependencies"], runtime),
        (project["optional-dependencies"]["dev"], runtime | pins("requirements-dev.txt")),
        (project["optional-dependencies"]["hnsw"], pins("requirements-hnsw.txt")),
    ]:
        for requirement in map(Requirement, lines):
            version = pinned.get(canonicalize_name(requirement.name))
            assert version and version in requirement.specifier, f"run pin.py for {requirement}"


def build(kind, source, **variables):
    script = f"from setuptools import build_meta; build_meta.build_{kind}('dist')"
    subprocess.run(
        [sys.executable, "-c", script], cwd=source, env=os.environ | variables, check=True
    )
    [product] = (source / "dist").iterdir()
    return product


@pytest.fixture(scope="module")
def sdist(tmp_path_factory):
    copy = tmp_path_factory.mktemp("checkout")
    for name in ("core", "desktop", "resources"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md"):
        shutil.copy(ROOT / name, copy)
    return build("sdist", copy)


def wheel_from(sdist, folder, **variables):
    shutil.unpack_archive(sdist, folder)
    [source] = folder.iterdir()
    wheel = build("wheel", source, **variables)
    with zipfile.ZipFile(wheel) as archive:
        return wheel.name, set(archive.namelist())


def has_scorer(names):
    return any(
        name.startswith("ebb/memory/decay/") and name.endswith((".so", ".pyd")) for name in names
    )


def test_a_wheel_built_from_the_sdist_is_complete(sdist, tmp_path):
    wheel, names = wheel_from(sdist, tmp_path)
    assert "-cp311-abi3-" in wheel
    assert has_scorer(names)
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {
        "ebb",
        "ebb_desktop",
    }
    for folder, prefix, pattern in [
        ("core", "", "*.py"),
        ("desktop", "", "*.py"),
        ("resources", "ebb/resources/", "[!.]*.*"),
    ]:
        paths = [path for path in (ROOT / folder).rglob(pattern) if path.suffix != ".pyc"]
        assert {prefix + path.relative_to(ROOT / folder).as_posix() for path in paths} <= names


@pytest.mark.skipif(sys.platform == "win32", reason="MSVC is not chosen through CC")
def test_a_wheel_builds_without_a_compiler(sdist, tmp_path):
    _, names = wheel_from(sdist, tmp_path, CC="false")
    assert "ebb/memory/decay/numpy_scorer.py" in names
    assert not has_scorer(names)
