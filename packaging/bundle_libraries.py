"""The libraries that go into the bundle as they were installed, with their metadata and licences.

Transformers imports a model's code by its name and reads its own sources; PyTorch, OpenDP, keyring
and ijson also find their parts at run time. PyInstaller's analysis is slow on them and misses some,
so they are copied instead, and any model that works in a plain install has its code in the bundle.
"""

import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import pin

_PYPROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"

_FROZEN = ("PySide6/*", "shiboken6/*")
"""PyInstaller knows which parts of Qt are used."""

_UNUSED = (
    "../*",  # Scripts, which name the build machine's Python.
    "*.dist-info/direct_url.json",
    "*.pth",
    "networkx/*tests/*",
    "numpy/*tests/*",
    "pip/*",
    "pyqtgraph/examples/*",
    "scipy/*tests/*",
    "sklearn/*tests/*",
    "sympy/*tests/*",
    "torch/bin/*",
    "torch/include/*",
    "torch/test/*",
)
_CHECKED_ON_IMPORT = "torch/bin/torch_shm_manager"

UNUSED_STANDARD_MODULES = frozenset(
    {"antigravity", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "this", "venv"}
    | {"_tkinter", "distutils", "tkinter", "turtle", "turtledemo"}
    | {"_dbm", "_gdbm", "readline"}  # These link to libraries under the GPL.
)


def needed() -> list[metadata.Distribution]:
    project = tomllib.loads(_PYPROJECT.read_text(encoding="utf-8"))["project"]
    names = pin.closure(project["dependencies"] + project["optional-dependencies"]["hnsw"])
    return [metadata.distribution(name) for name in sorted(names)]


def is_copied(path: str) -> bool:
    """Whether a file, named as in its distribution's record, goes into the bundle."""
    if path == _CHECKED_ON_IMPORT:
        return True
    return not any(fnmatchcase(path, pattern) for pattern in (*_FROZEN, *_UNUSED))


def copy(library: metadata.Distribution, folder: Path) -> None:
    for file in library.files or []:
        source = Path(file.locate())
        if is_copied(file.as_posix()) and source.is_file():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            # Bytecode stays valid only while its source keeps its time of change.
            shutil.copy2(source, folder / file)


def copied_modules() -> set[str]:
    """The top-level names that PyInstaller must leave alone: a frozen part would hide the whole."""
    paths = (file.as_posix() for library in needed() for file in library.files or [])
    names = {path.split("/")[0].split(".")[0] for path in paths if is_copied(path)}
    return {"ebb", "ebb_desktop", *filter(str.isidentifier, names)} - {"__pycache__"}


def standard_modules() -> Iterator[str]:
    """Nearly the whole standard library, since what the copied code imports is not analysed."""
    home = Path(sysconfig.get_path("stdlib"))
    for name in filter(find_spec, sorted(sys.stdlib_module_names - UNUSED_STANDARD_MODULES)):
        yield name
        for path in sorted((home / name).rglob("[!_]*.py")):
            parts = path.relative_to(home).with_suffix("").parts
            if "test" not in parts:
                yield ".".join(parts)
