"""Embedding models, loaded once for a process and shared by its stores."""

import gc
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar, cast

import numpy as np
from threadpoolctl import threadpool_limits

from ebb.errors import ModelError
from ebb.messages import say
from ebb.storage.index.catalog import Floats
from ebb.storage.models.child_process import ChildEmbedder, embedder_in
from ebb.storage.models.converted import STEPS, CacheError, converted
from ebb.storage.models.embedder import YARDSTICK, Embedder, Reader
from ebb.storage.models.hub import local_folder, model_folder
from ebb.storage.records import Record
from ebb.text.reader.findings import Findings, Passage
from ebb.types.store import ModelState, Settings

NO_MODEL = "none"
_REMEMBERED_TEXTS = 8192

Loaded = TypeVar("Loaded")


_DEFAULT_UNRELATED, _DEFAULT_ALIKE = 0.04, 0.82
"""The default model's mean cosines on the yardstick."""


@dataclass(frozen=True, slots=True)
class Scale:
    """Maps a model's cosines onto those of the default model, on which relevance is calibrated."""

    unrelated: float = _DEFAULT_UNRELATED
    alike: float = _DEFAULT_ALIKE

    def __call__(self, cosines: Floats) -> Floats:
        stretch = (_DEFAULT_ALIKE - _DEFAULT_UNRELATED) / max(self.alike - self.unrelated, 0.01)
        return np.minimum(
            _DEFAULT_UNRELATED + (cosines - self.unrelated) * stretch, 1, dtype=np.float32
        )


class Model:
    """An embedder that may not be here yet. Any thread may use it."""

    def __init__(
        self, name: str, embedder: Embedder | None = None, *, in_child: bool = False
    ) -> None:
        self.name = name
        self._in_child = in_child
        self.state: ModelState = "idle" if embedder is None else "ready"
        self.is_default = Path(name).name == Settings().model
        """Whether it is the model that the reader and `aim_of` were trained on."""
        self.reads = self.is_default or hasattr(embedder, "read")
        self._given = embedder is not None
        self.note = ""
        self.download = (0, 0)
        self._embedder = embedder
        self._used_at = time.monotonic()
        self._loading = threading.Lock()
        self._running = threading.Lock()
        self._recent: OrderedDict[str, Floats] = OrderedDict()
        if name == NO_MODEL:
            self.state, self.note = "unavailable", say("No embedding model is chosen.")

    @property
    def ready(self) -> bool:
        return self.state == "ready"

    @cached_property
    def reader(self) -> "Model | None":
        """The model that finds facts beside this one. None is downloaded for that alone."""
        if self.reads:
            return self
        if self._given or self.name == NO_MODEL or not local_folder(Settings().model):
            return None
        return model_named(Settings().model, in_child=self._in_child)

    def load(self) -> bool:
        """Wait for the model and return whether it is ready. A failure is kept in `note`."""
        with self._loading:
            if self.state not in ("ready", "unavailable"):
                self.state = "loading"
                try:
                    # NumPy's BLAS threads spin against the model's, and halve its speed.
                    threadpool_limits(1, user_api="blas")
                    self._embedder = load_pretrained(self.name, self._build, self._on_download)
                    self.state = "ready"
                except ModelError as error:
                    self.state, self.note = "unavailable", error.args[0]
        return self.ready

    @cached_property
    def scale(self) -> Scale:
        vectors = np.array([pieces[0] for pieces in self.embed(YARDSTICK)])
        cosines = vectors[::2] @ vectors[1::2].T
        same = np.eye(len(cosines), dtype=bool)
        return Scale(round(float(cosines[~same].mean()), 2), round(float(cosines[same].mean()), 2))

    def embed(self, texts: Sequence[str]) -> list[Floats]:
        """For each text, a vector for each of its pieces.

        Recent results are reused: some models embed a text a little differently in another batch,
        and a draft must get the very vectors in the store that it had in the sandbox.
        """
        with self._running:
            new = [text for text in dict.fromkeys(texts) if text not in self._recent]
            if new:
                self._recent.update(zip(new, self._run(new), strict=True))
            for text in texts:
                self._recent.move_to_end(text)
            vectors = [self._recent[text] for text in texts]
            while len(self._recent) > _REMEMBERED_TEXTS:
                self._recent.popitem(last=False)
            return vectors

    def rest(self, idle_seconds: float) -> None:
        """Free the weights if they have long been unused. The next text loads them again."""
        with self._running:
            if self._embedder is not None and time.monotonic() - self._used_at >= idle_seconds:
                self._embedder = None
                gc.collect()

    def strange(self, texts: Sequence[str]) -> list[str]:
        """The texts that `embed` would have to run the model on."""
        return [text for text in texts if text not in self._recent]

    def adopt(self, vectors: Mapping[str, Floats]) -> None:
        """Take vectors that this model made earlier as recent results."""
        with self._running:
            self._recent.update(vectors)

    def embed_memories(self, found: Sequence[Record]) -> list[Floats]:
        """For each memory, vectors for the pieces of its text and then for its facts' words."""
        texts = [[record.text, *record.quotes] for record in found]
        vectors = iter(self.embed([text for own in texts for text in own]))
        return [np.concatenate([next(vectors) for _ in own]) for own in texts]

    def read(self, passages: Sequence[Passage]) -> list[Findings]:
        """Only for a model that `reads`."""
        with self._running, self._in_use() as embedder:
            return cast(Reader, embedder).read(passages)

    def _run(self, texts: list[str]) -> list[Floats]:
        with self._in_use() as embedder:
            pieces = [embedder.pieces(text) for text in texts]
            flat = embedder.encode([piece for parts in pieces for piece in parts])
        as_stored = flat.astype(np.float16).astype(np.float32)
        return np.split(as_stored, np.cumsum([len(parts) for parts in pieces])[:-1])

    @contextmanager
    def _in_use(self) -> Iterator[Embedder]:
        self._used_at = time.monotonic()
        if self._embedder is None:
            self._embedder = load_pretrained(self.name, self._build, lambda *_: None)
        try:
            yield self._embedder
        except ModelError:
            self._embedder = None  # Its process has gone. The next text starts another.
            raise

    def _build(self, folder: Path) -> Embedder:
        quick = converted(folder, self._on_conversion)
        self.note = ""
        return (ChildEmbedder if self._in_child else embedder_in)(folder, quick, self.reads)

    def _on_conversion(self, step: int) -> None:
        self.note = say(
            "Preparing the model for this computer, once: step {step} of {steps}.",
            step=step,
            steps=STEPS,
        )

    def _on_download(self, done: int, total: int) -> None:
        self.download = (done, total)
        self.state = "downloading" if done < total else "loading"


def load_pretrained(
    name: str, build: Callable[[Path], Loaded], report: Callable[[int, int], None]
) -> Loaded:
    """Build something from a model's folder, completing the download once if that fails."""
    failure = None
    for again in (False, True):
        folder = model_folder(name, report, again=again)
        try:
            return build(folder)
        except CacheError:
            raise
        except Exception as error:  # Damaged files surface as almost any kind of error.
            failure = error
    raise ModelError(
        say(
            "The model in {folder} could not be loaded ({cause}). Remove it, or choose another.",
            folder=str(folder),
            cause=cause_of(failure),
        )
    ) from failure


def cause_of(error: Exception | None) -> str:
    """The kind of an error, since its words could be anything. The converter's comes by name."""
    return str(error) if isinstance(error, ChildProcessError) else type(error).__name__


shared: dict[str, Model] = {}


def model_named(name: str, *, in_child: bool = False) -> Model:
    """The process's one instance of a model. One that failed to load gets another try."""
    if name not in shared or shared[name].state == "unavailable":
        shared[name] = Model(name, in_child=in_child)
    return shared[name]
