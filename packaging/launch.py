#!/usr/bin/env python3
"""Set Ebb up in a virtual environment of its own, then run it. Standard library only.

launch.py [ARGUMENTS]        open the window, or pass the arguments to `ebb`
launch.py test [ARGUMENTS]   run pytest
launch.py check              run ruff, mypy and import-linter
launch.py train [ARGUMENTS]  rebuild the reader's weights
"""

# The launcher must import on Pythons too old for Ebb, to be able to say so.
from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

import launch_system
from launch_system import SetupError, tell
from launch_venv import Environment

ROOT = Path(__file__).resolve().parent.parent

CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    # Not its script, whose first line goes stale when the checkout is moved.
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
}

NO_DISPLAY = """\
There is no display, so the window cannot open. The command line needs none:
    python3 packaging/launch.py --help
To save pictures of the window instead:
    python3 packaging/launch.py gui --demo --screenshots DIR"""


def main(arguments: list[str]) -> int:
    try:
        launch_system.require_python(sys.version_info[:2])
        folder = Path(os.environ.get("EBB_VENV") or ROOT / ".venv").expanduser().resolve()
        environment = Environment(ROOT, folder)
        environment.prepare(dev_tools=arguments[:1] in (["test"], ["check"], ["train"]))
        if arguments[:1] == ["test"]:
            return run_tests(environment, arguments[1:])
        if arguments[:1] == ["check"]:
            return run_checks(environment)
        if arguments[:1] == ["train"]:
            script = ROOT / "packaging" / "reader" / "train.py"
            return hand_over([str(environment.python), str(script), *arguments[1:]])
        return run_ebb(environment, arguments)
    except (SetupError, OSError, subprocess.CalledProcessError) as error:
        tell(str(error))
        return 1
    except KeyboardInterrupt:
        tell("Interrupted. Run the same command to carry on.")
        return 130


def run_tests(environment: Environment, arguments: list[str]) -> int:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    launch_system.prepare_qt()
    os.chdir(ROOT)
    return hand_over([str(environment.python), "-m", "pytest", *(arguments or ["-n", "2"])])


def run_checks(environment: Environment) -> int:
    """Run every check, so that one failure does not hide the next."""
    failed = []
    for name, arguments in CHECKS.items():
        tell(f"== {name}")
        if subprocess.call([str(environment.python), *arguments], cwd=ROOT):
            failed.append(name)
    tell(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return 1 if failed else 0


def run_ebb(environment: Environment, arguments: list[str]) -> int:
    if opens_window(arguments):
        if not launch_system.has_display():
            if not any(argument.partition("=")[0] == "--screenshots" for argument in arguments):
                raise SetupError(NO_DISPLAY)
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        launch_system.prepare_qt()
    return hand_over([str(environment.program("ebb")), *arguments])


def opens_window(arguments: list[str]) -> bool:
    if {"--help", "-h", "--version"} & set(arguments):
        return False
    words = iter(arguments)
    for word in words:
        if word == "--store":
            next(words, None)
        elif not word.startswith("-"):
            return word == "gui"
    return True


def hand_over(command: list[str]) -> int:
    """Become the command where the system allows it, so that signals reach it directly."""
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
