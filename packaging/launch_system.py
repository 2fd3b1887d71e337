"""What the launcher needs of the machine: Python, a compiler, a display, Qt's libraries."""

from __future__ import annotations

import ctypes
import importlib.util
import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

# What the pinned libraries have wheels for.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
OLDEST_MACOS = (14, 0)
OLDEST_GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}

# Each shared library that Qt links to, and the Debian package that holds it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libX11.so.6": "libx11-6",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
FONT_PACKAGES = ["fontconfig", "fonts-dejavu-core", "fonts-noto-cjk"]


class SetupError(Exception):
    """Something stands in the way. The message says what to do about it."""


def tell(text: str) -> None:
    # Standard output belongs to Ebb: it may be JSON, or a protocol.
    print(text, file=sys.stderr, flush=True)


def require_python(version: tuple[int, int]) -> None:
    if not OLDEST_PYTHON <= version <= NEWEST_PYTHON:
        raise SetupError(
            f"Ebb's libraries are built for Python {_dotted(OLDEST_PYTHON)} to "
            f"{_dotted(NEWEST_PYTHON)}, and this is {_dotted(version)}. Install one of those and "
            "start the launcher with it."
        )


def require_supported_system() -> None:
    """An installer would say only that it found no matching version."""
    if lack := _unsupported():
        raise SetupError(f"Ebb cannot be set up here: its libraries are not built for {lack}.")


def _unsupported() -> str | None:
    system, processor = platform.system(), platform.machine().lower()
    if sys.maxsize < 2**32:
        return "a 32-bit Python. Use a 64-bit one"
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "a free-threaded Python. Use an ordinary one"
    if system == "Darwin":
        if processor != "arm64":
            return "Intel Macs. On Apple silicon, use an arm64 Python, outside Rosetta"
        if _numbers(version := platform.mac_ver()[0]) < OLDEST_MACOS:
            return f"macOS {version}. They need {OLDEST_MACOS[0]} or newer"
    elif system == "Windows":
        if sysconfig.get_platform() != "win-amd64":
            return "Windows on Arm. Use an x86-64 Python"
    elif system == "Linux" and processor in OLDEST_GLIBC:
        library, version = platform.libc_ver()
        if library != "glibc":
            return "a Linux without glibc, such as Alpine"
        if _numbers(version) < OLDEST_GLIBC[processor]:
            return f"glibc {version}. They need {_dotted(OLDEST_GLIBC[processor])} or newer"
    else:
        return f"{system} on {processor}"
    return None


def _dotted(version: tuple[int, int]) -> str:
    return f"{version[0]}.{version[1]}"


def _numbers(version: str) -> tuple[int, ...]:
    return (*(int(part) for part in version.split(".") if part.isdigit()), 0)


def require_venv_module() -> None:
    if not all(importlib.util.find_spec(name) for name in ("venv", "ensurepip")):
        raise SetupError(
            "This Python cannot make virtual environments. On Debian or Ubuntu, run:\n"
            f"    sudo apt-get install {_python_package('venv')}"
        )


def has_compiler() -> bool:
    if sys.platform == "win32":
        return True  # Visual C++ is not on the path, so only a build can tell.
    if sys.platform == "darwin":
        # Until the tools are installed, `c++` is a stub that opens a dialog.
        return subprocess.run(["xcode-select", "-p"], capture_output=True).returncode == 0
    compiler = os.environ.get("CXX") or sysconfig.get_config_var("CXX") or "c++"
    headers = Path(sysconfig.get_path("include"), "Python.h")
    return bool(shutil.which(shlex.split(compiler)[0])) and headers.exists()


def compiler_remedy() -> str:
    return (
        f"    Debian, Ubuntu:  sudo apt-get install build-essential {_python_package('dev')}\n"
        "    Fedora:          sudo dnf install gcc-c++ python3-devel\n"
        "    macOS:           xcode-select --install\n"
        "    Windows:         install Microsoft's C++ Build Tools"
    )


def _python_package(part: str) -> str:
    return f"python3.{sys.version_info.minor}-{part}"


def has_display() -> bool:
    return sys.platform != "linux" or _qt_platform() is not None


def _qt_platform() -> str | None:
    """The plug-in that Qt will draw with on Linux."""
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen and not chosen.startswith(("xcb", "wayland")):
        return chosen
    if os.environ.get("WAYLAND_DISPLAY") and not chosen.startswith("xcb"):
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else None


def prepare_qt() -> None:
    """As root, install what Qt lacks. Otherwise say how; a missing font does not stop Ebb."""
    if sys.platform != "linux":
        return
    libraries, fonts = _missing_libraries(), _missing_fonts()
    if (libraries or fonts) and os.geteuid() == 0 and shutil.which("apt-get"):
        _apt_install([*libraries.values(), *fonts])
        libraries, fonts = _missing_libraries(), _missing_fonts()
    if libraries:
        raise SetupError(f"The window needs more system libraries. {_remedy(libraries, fonts)}")
    if fonts:
        tell(f"No font for Chinese text was found. {_remedy(libraries, fonts)}")


def _missing_libraries() -> dict[str, str]:
    needed = {**QT_LIBRARIES, **(X11_LIBRARIES if _qt_platform() == "xcb" else {})}
    return {library: package for library, package in needed.items() if not _loads(library)}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _missing_fonts() -> list[str]:
    if not shutil.which("fc-list"):
        return FONT_PACKAGES
    listing = subprocess.run(["fc-list", ":lang=zh-cn"], capture_output=True, check=False)
    return [] if listing.stdout.strip() else FONT_PACKAGES


def _apt_install(packages: list[str]) -> None:
    tell(f"Installing system packages for the window: {' '.join(packages)}")
    variables = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    for action in (["update"], ["install", "-y", "--no-install-recommends", *packages]):
        subprocess.call(
            ["apt-get", *action], env=variables, stdin=subprocess.DEVNULL, stdout=sys.stderr
        )


def _remedy(libraries: dict[str, str], fonts: list[str]) -> str:
    if shutil.which("apt-get"):
        packages = " ".join([*libraries.values(), *fonts])
        return f"Run:\n    sudo apt-get update && sudo apt-get install -y {packages}"
    if shutil.which("dnf"):
        provides = [f"{library}()(64bit)" for library in libraries]
        provides += ["fontconfig", "font(:lang=zh-cn)"] if fonts else []
        return f"Run:\n    sudo dnf install -y {shlex.join(provides)}"
    names = [*libraries, *(["Noto Sans CJK"] if fonts else [])]
    return f"Install the packages that provide: {', '.join(names)}"
