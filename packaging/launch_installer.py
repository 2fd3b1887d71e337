"""Install packages with uv, which is several times faster, from wherever pip would take them."""

from __future__ import annotations

import ast
import os
import subprocess
import sys
from pathlib import Path

from launch_system import tell

UV = "uv==0.13.15"

# pip's settings, the variables that tell uv the same, and what joins a list in them. An address
# may hold a password, so it stays off the command line.
_UV_VARIABLES = [
    ("index-url", "UV_DEFAULT_INDEX", None),
    ("extra-index-url", "UV_INDEX", " "),
    ("find-links", "UV_FIND_LINKS", ","),
    ("trusted-host", "UV_INSECURE_HOST", " "),
    ("constraint", "UV_CONSTRAINT", " "),
    ("cert", "SSL_CERT_FILE", None),
    ("client-cert", "SSL_CLIENT_CERT", None),
    ("keyring-provider", "UV_KEYRING_PROVIDER", None),
    ("proxy", "HTTP_PROXY", None),
    ("proxy", "HTTPS_PROXY", None),
    ("timeout", "UV_HTTP_TIMEOUT", None),
    ("default-timeout", "UV_HTTP_TIMEOUT", None),
]
# Like pip, uv is to look in every index and to trust the system's certificates.
_UV_DEFAULTS = {"UV_INDEX_STRATEGY": "unsafe-best-match", "UV_SYSTEM_CERTS": "1"}


class Installer:
    """Whatever uv cannot do is left to pip, which knows all of its own settings."""

    def __init__(self, root: Path, python: Path, uv: Path) -> None:
        self._root = root
        self._python = str(python)
        self._uv_program = str(uv)
        self._settings = pip_settings(self._python)
        self._offline = self._settings.get("no-index", "").lower() in ("1", "true", "yes", "on")
        self._has_uv = not self._offline and self._pip(["--quiet", "--only-binary", ":all:", UV])

    def install(self, arguments: list[str]) -> bool:
        if self._has_uv:
            if self._uv(arguments):
                return True
            tell("Trying again with pip.")
        return self._pip(arguments)

    def install_torch(self, arguments: list[str]) -> bool:
        """Look in the user's own sources, quietly since few have it, then in PyTorch's index."""
        if self._has_uv and (
            self._uv(arguments, hidden=True) or self._uv(["--torch-backend", "cpu", *arguments])
        ):
            return True
        return self._pip(arguments)

    def _uv(self, arguments: list[str], *, hidden: bool = False) -> bool:
        command = [self._uv_program, "pip", "install", "--python", self._python]
        variables = {**_UV_DEFAULTS, **os.environ, **uv_variables(self._settings)}
        return self._run([*command, *arguments], variables, hidden=hidden)

    def _pip(self, arguments: list[str]) -> bool:
        command = [self._python, "-m", "pip", "install", "--disable-pip-version-check"]
        return self._run([*command, *arguments], dict(os.environ))

    def _run(self, command: list[str], variables: dict[str, str], *, hidden: bool = False) -> bool:
        # Left alone, hnswlib compiles for this very processor and crashes on older ones.
        variables["HNSWLIB_NO_NATIVE"] = "1"
        # Debugging symbols only make its build slower.
        variables["CPPFLAGS"] = f"-g0 {variables.get('CPPFLAGS', '')}".strip()
        output = subprocess.DEVNULL if hidden else sys.stderr
        return not subprocess.call(
            command,
            cwd=self._root,
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )


def pip_settings(python: str) -> dict[str, str]:
    """What `pip install` would take from its files and variables."""
    listing = subprocess.check_output([python, "-m", "pip", "config", "list"], text=True)
    settings = {}
    for section in ("global.", "install.", ":env:."):  # Each overrides those before it.
        for line in listing.splitlines():
            if line.startswith(section):
                name, _, value = line[len(section) :].partition("=")
                settings[name] = ast.literal_eval(value)
    return settings


def uv_variables(settings: dict[str, str]) -> dict[str, str]:
    return {
        variable: joint.join(settings[name].split()) if joint else settings[name]
        for name, variable, joint in _UV_VARIABLES
        if settings.get(name)
    }
