"""A Hugging Face chat model that runs in this process."""

import threading
from pathlib import Path
from typing import Any

from ebb.assistant.backend import CutShortError, Line, Listener, Prompt, TooLongError
from ebb.errors import ModelError
from ebb.messages import say
from ebb.storage.models.embedder import import_libraries
from ebb.storage.models.loading import load_pretrained
from ebb.text.checks import folder_named
from ebb.types.store import Progress

_running = threading.Lock()
_loaded: dict[Path, tuple[Any, Any]] = {}
"""The tokenizer and weights last used. One model at a time, since each takes gigabytes."""


class LocalModel:
    client: str | None = None

    def __init__(self, name: str) -> None:
        self.name = name

    def fetch(self, progress: Progress | None) -> str:
        if "/" not in self.name and not folder_named(self.name):
            raise ModelError(
                say(
                    "{name} is not a Hugging Face name like owner/model. Correct it, or set the "
                    "endpoint that serves it.",
                    name=self.name,
                )
            )
        load_pretrained(self.name, _load_alone, progress or (lambda done, total: None))
        return say("{name} is ready on this computer.", name=self.name)

    def write(self, prompt: Prompt, emit: Listener, stop: threading.Event) -> None:
        folder = self._folder()
        with _running:
            try:
                tokenizer, model = _load(folder)
                if not stop.is_set():
                    _write(tokenizer, model, prompt, emit, stop)
            except ModelError:
                raise
            except Exception as error:  # Damaged files and full memory surface as any kind.
                raise ModelError(
                    say(
                        "{name} could not run ({cause}). Fetch it again, or choose a smaller one.",
                        name=self.name,
                        cause=type(error).__name__,
                    )
                ) from error

    def _folder(self) -> Path:
        """Where the model is. This makes no request."""
        from huggingface_hub import try_to_load_from_cache

        if folder := folder_named(self.name):
            return folder
        try:
            config = try_to_load_from_cache(self.name, "config.json")
        except ValueError:
            config = None
        if not isinstance(config, str):
            raise ModelError(
                say(
                    "{name} is not on this computer yet. Download it in the settings, or with "
                    "ebb fetch-language-model.",
                    name=self.name,
                )
            )
        return Path(config).parent


def _load_alone(folder: Path) -> None:
    with _running:
        _load(folder)


def _load(folder: Path) -> tuple[Any, Any]:
    if folder not in _loaded:
        import_libraries()
        from transformers import AutoModelForCausalLM, AutoTokenizer
        from transformers.utils import logging

        logging.disable_progress_bar()
        logging.set_verbosity_error()
        _loaded.clear()
        options = {"local_files_only": True, "trust_remote_code": False}
        _loaded[folder] = (
            AutoTokenizer.from_pretrained(folder, **options),
            AutoModelForCausalLM.from_pretrained(folder, **options),
        )
    return _loaded[folder]


def _write(
    tokenizer: Any, model: Any, prompt: Prompt, emit: Listener, stop: threading.Event
) -> None:
    import torch
    from transformers import TextStreamer

    class Streamer(TextStreamer):  # type: ignore[misc]
        def on_finalized_text(self, text: str, stream_end: bool = False) -> None:
            emit(text)

    def stopped(ids: Any, *_: Any, **__: Any) -> Any:
        return torch.full((len(ids),), stop.is_set())

    inputs = _encode(tokenizer, prompt)
    length = inputs["input_ids"].shape[1]
    window = getattr(model.config, "max_position_embeddings", None) or length + prompt.max_tokens
    if length >= window:
        raise TooLongError(
            say(
                "The prompt has {length:,} tokens, and the model reads {limit:,}. Shorten it, or "
                "choose a model with a longer context.",
                length=length,
                limit=window,
            )
        )
    sampling = {"temperature": prompt.temperature} if prompt.temperature else {}
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(prompt.seed)
        written = model.generate(
            **inputs,
            **sampling,
            do_sample=bool(sampling),
            max_new_tokens=(room := min(prompt.max_tokens, window - length)),
            streamer=Streamer(tokenizer, skip_prompt=True, skip_special_tokens=True),
            stopping_criteria=[stopped],
        )
    if written.shape[1] - length >= room:
        raise CutShortError


def _encode(tokenizer: Any, prompt: Prompt) -> Any:
    from jinja2 import TemplateError

    if not tokenizer.chat_template:
        raise ModelError(say("This is not a chat model. Choose an instruction-tuned one."))
    options = {"add_generation_prompt": True, "enable_thinking": False, "return_tensors": "pt"}
    try:
        return tokenizer.apply_chat_template(prompt.messages, return_dict=True, **options)
    except TemplateError:  # Some templates allow no system message.
        whole = Line("user", "\n\n".join(line.content for line in prompt.lines))
        return tokenizer.apply_chat_template([whole._asdict()], return_dict=True, **options)
