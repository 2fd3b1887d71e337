"""The launcher's virtual environment, built in steps that each run only when out of date."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import launch_system
from launch_system import SetupError, tell


class Step(NamedTuple):
    name: str
    pip_arguments: list[str]
    inputs: list[str]
    """Patterns, from the checkout's root, of the files whose change repeats the step."""


_PINS = "packaging/requirements.txt"
_DEV_PINS = "packaging/requirements-dev.txt"

# PyTorch is by far the largest download, so it is a step that an interruption need not repeat.
TORCH = Step("PyTorch", ["-c", _PINS, "torch"], [_PINS])
LIBRARIES = Step("libraries", ["-r", _PINS], [_PINS])
DEV_TOOLS = Step("development tools", ["-c", _PINS, "-r", _DEV_PINS], [_PINS, _DEV_PINS])
EBB = Step(
    "Ebb",
    ["--no-deps", "--no-build-isolation", "-e", "."],
    # The built scorer counts too, so that it is built again after `git clean`.
    ["pyproject.toml", "setup.py", "core/**/*.[ch]", "core/**/*.so", "core/**/*.pyd"],
)


class Environment:
    def __init__(self, root: Path, folder: Path) -> None:
        self._root = root
        self._folder = folder
        self._programs = folder / ("Scripts" if os.name == "nt" else "bin")
        self._stamp = folder / "ebb-launcher.json"
        self.python = self.program("python")

    def program(self, name: str) -> Path:
        return self._programs / (f"{name}.exe" if os.name == "nt" else name)

    def prepare(self, *, dev_tools: bool) -> None:
        if not self._can_import("pip"):
            self._create()
        done = self._read_stamp()
        steps = [TORCH, LIBRARIES, *([DEV_TOOLS] if dev_tools else []), EBB]
        pending = [step for step in steps if done.get(step.name) != self._fingerprint(step)]
        if LIBRARIES in pending and not self._can_import("hnswlib"):
            launch_system.require_compiler()
        for number, step in enumerate(pending, start=1):
            tell(f"[{number}/{len(pending)}] Installing {step.name}")
            self._install(step)
            done[step.name] = self._fingerprint(step)
            self._write_stamp(done)

    def _can_import(self, module: str) -> bool:
        """False also when the environment is half made, or its Python was upgraded or removed."""
        if not (self._folder / "pyvenv.cfg").exists() or not self.python.exists():
            return False
        command = [str(self.python), "-I", "-c", f"import {module}"]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0

    def _create(self) -> None:
        if self._folder.exists() and not self._stamp.exists() and any(self._folder.iterdir()):
            raise SetupError(
                f"{self._folder} is not empty and is no working virtual environment with pip. "
                "Move it away, or set EBB_VENV to another folder."
            )
        launch_system.require_venv_module()
        tell(f"Setting Ebb up in {self._folder}. This takes a few minutes, once.")
        self._folder.mkdir(parents=True, exist_ok=True)
        self._write_stamp({})
        # venv would keep links to a Python that is gone.
        shutil.rmtree(self._programs, ignore_errors=True)
        self._run([sys.executable, "-m", "venv", str(self._folder)], "Making the environment")

    def _install(self, step: Step) -> None:
        pip = [str(self.python), "-m", "pip", "install", "--disable-pip-version-check"]
        self._run([*pip, *step.pip_arguments], f"Installing {step.name}")

    def _run(self, command: list[str], action: str) -> None:
        # Left alone, hnswlib compiles for this very processor and crashes on older ones.
        variables = {**os.environ, "HNSWLIB_NO_NATIVE": "1"}
        if subprocess.call(
            command, cwd=self._root, env=variables, stdin=subprocess.DEVNULL, stdout=sys.stderr
        ):
            raise SetupError(
                f"{action} failed; the cause is shown above. Check the network and free disk "
                "space, then run the same command to carry on from here."
            )

    def _fingerprint(self, step: Step) -> str:
        digest = hashlib.sha256()
        if step is EBB:
            # An editable install and its script hold these two paths.
            digest.update(bytes(self._root) + bytes(self._folder))
        for pattern in step.inputs:
            for path in sorted(self._root.glob(pattern)):
                digest.update(path.read_bytes())
        return digest.hexdigest()

    def _read_stamp(self) -> dict[str, str]:
        try:
            done = json.loads(self._stamp.read_bytes())
        except (FileNotFoundError, ValueError):
            return {}
        return done if isinstance(done, dict) else {}

    def _write_stamp(self, done: dict[str, str]) -> None:
        self._stamp.write_text(json.dumps(done, indent=2), encoding="utf-8")
