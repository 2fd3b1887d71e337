"""The launcher's virtual environment, built in steps that each run only when out of date."""

from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import launch_system
from launch_installer import Installer
from launch_system import SetupError, tell


class Step(NamedTuple):
    name: str
    arguments: list[str]
    inputs: list[str]
    """Patterns, from the checkout's root, of the files whose change repeats the step."""


_PINS = "packaging/requirements.txt"
_DEV_PINS = "packaging/requirements-dev.txt"
_HNSW_PINS = "packaging/requirements-hnsw.txt"
_WHEELS = ["--only-binary", ":all:"]

CPU_TORCH = Step("PyTorch for the CPU", [*_WHEELS, "--no-deps"], [_PINS])
LIBRARIES = Step("libraries", [*_WHEELS, "-r", _PINS], [_PINS])
DEV_TOOLS = Step("development tools", [*_WHEELS, "-c", _PINS, "-r", _DEV_PINS], [_PINS, _DEV_PINS])
HNSWLIB = Step("hnswlib", ["--no-deps", "-r", _HNSW_PINS], [_HNSW_PINS])
EBB = Step(
    "Ebb",
    ["--no-deps", "--no-build-isolation", "-e", "."],
    # The built scorer counts too, so that it is built again after `git clean`.
    ["pyproject.toml", "setup.py", "core/**/*.[ch]", "core/**/*.so", "core/**/*.pyd"],
)
BYTECODE = Step(
    "bytecode",
    ["-m", "compileall", "-qq", "core", "desktop"],
    ["core/**/*.py", "desktop/**/*.py"],
)

# More than half of the libraries' source. Python compiles any of it that is imported after all.
_SELDOM_IMPORTED = (
    r"\W(tests?|examples|benchmarks|testing\W_internal|backend\Wtest)[/\\]"
    r"|transformers\Wmodels\W(?!auto\W|bert\W)\w+[/\\]"
)

_COMPILED = {
    "hnswlib": "hnswlib: searches scan every vector, which is exact, but slower past 20,000.",
    "ebb.memory.decay._native": "the C scorer: NumPy computes the same strengths, more slowly.",
}

_NO_CPU_TORCH = """\
PyTorch's CPU build could not be installed; the cause is shown above. Do one of these, then run the
same command:
    set PIP_EXTRA_INDEX_URL to PyTorch's CPU index, or to a mirror of it
    set EBB_GPU_LIBRARIES=1 to take the default build, with about 3 GB of unused GPU libraries"""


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
        compiler = launch_system.has_compiler()
        steps = [
            # Only on Linux does the default build bring GPU libraries.
            *([CPU_TORCH] if sys.platform == "linux" else []),
            LIBRARIES,
            *([DEV_TOOLS] if dev_tools else []),
            *([HNSWLIB] if compiler else []),
            EBB,
        ]
        pending = [step for step in steps if done.get(step.name) != self._fingerprint(step)]
        if HNSWLIB in pending and EBB not in pending:
            pending.append(EBB)  # A compiler has arrived, so the scorer can be built too.
        if pending:
            self._take(pending, done)
        # Python would do this at every start, where PYTHONDONTWRITEBYTECODE keeps it from saving.
        if done.get(BYTECODE.name) != (fingerprint := self._fingerprint(BYTECODE)):
            command = [str(self.python), *BYTECODE.arguments]
            subprocess.call(command, cwd=self._root, stdin=subprocess.DEVNULL, stdout=sys.stderr)
            self._write_stamp({**done, BYTECODE.name: fingerprint})

    def _take(self, pending: list[Step], done: dict[str, str]) -> None:
        installer = Installer(self._root, self.python, self.program("uv"))
        last_of_the_wheels = DEV_TOOLS if DEV_TOOLS in pending else LIBRARIES
        with ExitStack() as background:
            for number, step in enumerate(pending, start=1):
                tell(f"[{number}/{len(pending)}] Installing {step.name}")
                self._install(step, installer)
                if step is last_of_the_wheels:
                    background.enter_context(self._compile_bytecode())
                done[step.name] = self._fingerprint(step)
                self._write_stamp(done)
        if EBB in pending:
            self._tell_what_was_left_out()

    def _install(self, step: Step, installer: Installer) -> None:
        if step is CPU_TORCH:
            self._install_cpu_torch(installer)
        elif not installer.install(step.arguments) and step is not HNSWLIB:
            raise _failed(f"Installing {step.name}")

    def _install_cpu_torch(self, installer: Installer) -> None:
        """From the user's own sources if they have it, else from PyTorch's index."""
        if os.environ.get("EBB_GPU_LIBRARIES") == "1":
            tell("Skipped, because EBB_GPU_LIBRARIES is set.")
            return
        [pin] = re.findall(r"^torch==\S+", (self._root / _PINS).read_text("utf-8"), re.MULTILINE)
        arguments = [*CPU_TORCH.arguments, f"{pin}+cpu"]
        if not installer.install_torch(arguments):
            raise SetupError(_NO_CPU_TORCH)

    def _compile_bytecode(self) -> subprocess.Popen[bytes]:
        """uv leaves this to the first import. Here it uses the cores that hnswlib leaves idle."""
        command = [str(self.python), "-m", "compileall", "-qq", "-j", "0", "-x", _SELDOM_IMPORTED]
        folder = "Lib" if os.name == "nt" else "lib"
        return subprocess.Popen([*command, folder], cwd=self._folder, stderr=subprocess.DEVNULL)

    def _tell_what_was_left_out(self) -> None:
        lacking = [effect for module, effect in _COMPILED.items() if not self._can_import(module)]
        if lacking:
            tell("Ebb is set up, without these parts, which could not be compiled:")
            tell("\n".join(f"    {effect}" for effect in lacking))
            tell("They need a C++ compiler and Python's header files:")
            tell(launch_system.compiler_remedy())
            tell(f"To add them later, delete {self._stamp} and run the launcher.")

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
        launch_system.require_supported_system()
        launch_system.require_venv_module()
        tell(f"Setting Ebb up in {self._folder}. This takes a minute or two, once.")
        self._folder.mkdir(parents=True, exist_ok=True)
        self._write_stamp({})
        # venv would keep links to a Python that is gone.
        shutil.rmtree(self._programs, ignore_errors=True)
        if subprocess.call([sys.executable, "-m", "venv", str(self._folder)], stdout=sys.stderr):
            raise _failed("Making the environment")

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


def _failed(action: str) -> SetupError:
    return SetupError(
        f"{action} failed; the cause is shown above. Once that is mended, run the same command to "
        "carry on from here."
    )
