"""Find a model's folder, downloading it if need be. This is the only code that reaches the hub."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ebb.errors import ModelError
from ebb.messages import say
from ebb.text.checks import folder_named

_WEIGHTS = ("*.safetensors", "pytorch_model.bin")
_OTHER_RUNTIMES = ["onnx/*", "openvino/*", "*.onnx", "*.h5", "*.ot", "*.msgpack", "*.gguf"]


def model_folder(name: str, report: Callable[[int, int], None], *, again: bool = False) -> Path:
    """The folder of a model given by path or by name. `report` hears of bytes downloaded.

    A model that is already here causes no request, unless `again` asks to complete it.
    """
    if folder := folder_named(name):
        return folder
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    repository = _repository(name)
    try:
        return (not again and _cached(repository)) or _download(repository, report)
    except Exception as error:  # The hub client raises many kinds, from several HTTP libraries.
        raise ModelError(
            say(
                "The model {name} could not be fetched ({cause}). Check its name and the network.",
                name=name,
                cause=type(error).__name__,
            )
        ) from error


def local_folder(name: str) -> Path | None:
    """The folder of a model, or None if it must be downloaded first. Makes no request."""
    if folder := folder_named(name):
        return folder
    repository = _repository(name)
    try:
        return _cached(repository)
    except ValueError:  # The hub client refuses the name.
        return None


def _repository(name: str) -> str:
    if name.startswith((".", "/", "~")) or "\\" in name or name.count("/") > 1:
        raise ModelError(say("There is no model folder at {name}. Check the path.", name=name))
    return name if "/" in name else f"sentence-transformers/{name}"


def _cached(repository: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    config = try_to_load_from_cache(repository, "config.json")
    if isinstance(config, str):
        folder = Path(config).parent
        if any(any(folder.glob(pattern)) for pattern in _WEIGHTS):
            return folder
    return None


def _download(repository: str, report: Callable[[int, int], None]) -> Path:
    from huggingface_hub import hf_hub_download, snapshot_download
    from huggingface_hub.utils import tqdm

    files = snapshot_download(repository, dry_run=True, ignore_patterns=_OTHER_RUNTIMES)
    if any(file.filename.endswith(".safetensors") for file in files):
        files = [file for file in files if not file.filename.endswith(".bin")]
    total = sum(file.file_size for file in files)
    done = 0

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **options: Any) -> None:
            self.received = options.get("initial", 0)
            super().__init__(*args, **{**options, "disable": True})

        def update(self, count: int = 1) -> None:
            self.received += count
            report(min(done + self.received, total), total)

    # The weights come last, so that a folder that has them is whole.
    for file in sorted(files, key=lambda file: file.filename.endswith((".safetensors", ".bin"))):
        report(done, total)
        path = Path(hf_hub_download(repository, file.filename, tqdm_class=Bar))
        done += file.file_size
    report(total, total)
    return path.parents[str(file.filename).count("/")]
