"""Rewrite the launcher's pins from the versions installed in the running environment.

Run it with that environment's Python after changing the dependencies in pyproject.toml.
"""

import sys
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

HERE = Path(__file__).resolve().parent
HEADER = "# Written by packaging/pin.py from pyproject.toml. Do not edit.\n"


def closure(requirements: Iterable[str]) -> set[str]:
    """The names of these distributions and of all that they need on this platform."""
    visited: set[tuple[str, str]] = set()

    def visit(lines: Iterable[str], extra: str) -> None:
        for requirement in map(Requirement, lines):
            if requirement.marker and not requirement.marker.evaluate({"extra": extra}):
                continue
            name = canonicalize_name(requirement.name)
            for wanted in ("", *requirement.extras):
                if (name, wanted) not in visited:
                    visited.add((name, wanted))
                    visit(metadata.requires(name) or [], wanted)

    visit(requirements, "")
    return {name for name, _ in visited}


def write_pins(path: Path, names: set[str]) -> None:
    # A local label such as "+cpu" names a build that the public index does not have.
    pins = [f"{name}=={Version(metadata.version(name)).public}\n" for name in sorted(names)]
    path.write_text(HEADER + "".join(pins), encoding="utf-8")


def main() -> None:
    settings = tomllib.loads((HERE.parent / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    try:
        runtime = closure(project["dependencies"] + settings["build-system"]["requires"])
        extras = {
            name: closure(project["optional-dependencies"][name]) - runtime
            for name in ("dev", "hnsw")
        }
    except metadata.PackageNotFoundError as error:
        sys.exit(f"{error.name} is not installed in this environment. Install it first.")
    write_pins(HERE / "requirements.txt", runtime)
    for name, names in extras.items():
        write_pins(HERE / f"requirements-{name}.txt", names)


if __name__ == "__main__":
    main()
