"""Find a model's folder in the Hugging Face cache, downloading it if need be."""

import os
import re
import shutil
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING

from ebb.errors import ModelError
from ebb.messages import say
from ebb.text.checks import folder_named

if TYPE_CHECKING:
    from ebb.storage.models.hub_client import File, HubClient

PINNED = {
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
}
"""The commits of Ebb's own models that it was tuned and measured on."""

_WEIGHTS = ("*.safetensors", "pytorch_model.bin")
_OTHER_RUNTIMES = ("onnx/*", "openvino/*", "*.onnx", "*.h5", "*.ot", "*.msgpack", "*.gguf")
_REPORT_SECONDS = 0.1


def model_folder(name: str, report: Callable[[int, int], None], *, again: bool = False) -> Path:
    """The folder of a model given by path or by name.

    A model that is already here causes no request, unless `again` asks to check and complete it.
    `report` hears of bytes downloaded, even while none arrive. Whatever it raises stops the
    download, and the next call resumes it.
    """
    if folder := folder_named(name):
        return folder
    repository = _repository(name)
    if not again and (folder := _cached(repository)):
        return folder
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", repository, re.ASCII):
        raise ModelError(say("{name} is neither a folder nor a model's name.", name=name))
    offline = os.environ.get("HF_HUB_OFFLINE") or os.environ.get("TRANSFORMERS_OFFLINE", "")
    if offline.upper() in ("1", "ON", "YES", "TRUE"):
        raise ModelError(
            say("{name} must be downloaded, and HF_HUB_OFFLINE forbids that.", name=name)
        )
    return _download(repository, report)


def local_folder(name: str) -> Path | None:
    """The folder of a model, or None if it must be downloaded first. Makes no request."""
    return folder_named(name) or _cached(_repository(name))


def _repository(name: str) -> str:
    if name.startswith((".", "/", "~")) or "\\" in name or name.count("/") > 1:
        raise ModelError(say("There is no model folder at {name}. Check the path.", name=name))
    return name if "/" in name else f"sentence-transformers/{name}"


def _home(repository: str) -> Path:
    """Where the hub's library keeps a model. Importing it to ask would slow every start."""
    setting = os.environ.get
    home = setting("HF_HOME") or f"{setting('XDG_CACHE_HOME') or '~/.cache'}/huggingface"
    cache = setting("HF_HUB_CACHE") or setting("HUGGINGFACE_HUB_CACHE") or f"{home}/hub"
    return Path(os.path.expandvars(cache), f"models--{repository.replace('/', '--')}").expanduser()


def _cached(repository: str) -> Path | None:
    home = _home(repository)
    commits = [PINNED.get(repository)]
    with suppress(OSError, ValueError):
        commits.append((home / "refs" / "main").read_text("ascii").strip())
    for commit in filter(None, commits):
        folder = home / "snapshots" / commit
        with suppress(OSError):
            if (folder / "config.json").is_file() and any(
                any(folder.glob(pattern)) for pattern in _WEIGHTS
            ):
                return folder
    return None


def _download(repository: str, report: Callable[[int, int], None]) -> Path:
    """The transfer has a thread of its own, so that a silent server cannot delay cancelling."""
    from ebb.storage.models.hub_client import HubClient

    hub = HubClient(repository)
    outcome: Future[Path] = Future()

    def work() -> None:
        try:
            with closing(hub):
                outcome.set_result(_fetch_alone(hub))
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=work, name="ebb-download", daemon=True).start()
    try:
        while not wait([outcome], _REPORT_SECONDS).done:
            report(hub.received, hub.expected)
    finally:
        hub.cancel()
    folder = outcome.result()
    report(hub.expected, hub.expected)
    return folder


def _fetch_alone(hub: "HubClient") -> Path:
    """The window and an assistant's server may both want the model. One waits for the other."""
    from filelock import FileLock, Timeout

    home = _home(hub.repository)
    try:
        locks = home.parent / ".locks" / home.name
        locks.mkdir(parents=True, exist_ok=True)
        while True:
            with suppress(Timeout), FileLock(locks / "ebb.lock", timeout=0):
                return _fetch(hub, home)
            hub.pause(_REPORT_SECONDS)
    except OSError as error:
        raise ModelError(
            say(
                "The model could not be saved in {folder} ({cause}). Make room, or set HF_HOME to "
                "another folder.",
                folder=str(home.parent),
                cause=error.strerror or type(error).__name__,
            )
        ) from error


def _fetch(hub: "HubClient", home: Path) -> Path:
    # A model that is here stays at its commit, so that stored vectors go on matching it.
    present = _cached(hub.repository)
    commit = hub.commit(present.name if present else PINNED.get(hub.repository))
    folder, staging = home / "snapshots" / commit, home / "incomplete" / commit
    missing = [file for file in _needed(hub.files(commit)) if not file.is_at(folder / file.name)]
    hub.download(commit, missing, staging)
    # The configuration comes last, so that a folder that has it is whole.
    for file in sorted(missing, key=lambda file: file.name == "config.json"):
        (folder / file.name).parent.mkdir(parents=True, exist_ok=True)
        (staging / file.name).replace(folder / file.name)
    shutil.rmtree(staging.parent, ignore_errors=True)
    if _cached(hub.repository) != folder or not (home / "refs" / "main").exists():
        (home / "refs").mkdir(parents=True, exist_ok=True)
        (home / "refs" / "main").write_text(commit, "ascii")
    return folder


def _needed(files: list["File"]) -> list["File"]:
    unused = list(_OTHER_RUNTIMES)
    if any(file.name.endswith(".safetensors") for file in files):
        unused.append("*.bin")
    return [file for file in files if not any(fnmatchcase(file.name, each) for each in unused)]
