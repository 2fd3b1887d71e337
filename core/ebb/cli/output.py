"""Printing: JSON, safe text and progress."""

import dataclasses
import json
import re
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from ebb.types.store import Progress

if TYPE_CHECKING:
    from ebb import Store

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show(text: str, *, error: bool = False) -> None:
    click.echo(spelled_out(text), err=error)


def spelled_out(text: str) -> str:
    """Text without control characters, so that it cannot drive the terminal."""
    return _CONTROL.sub(lambda match: f"\\u{ord(match.group()):04x}", text)


def as_json(value: object) -> str:
    return json.dumps(value, default=_plain, ensure_ascii=False, indent=2)


def _plain(value: Any) -> object:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    names = [field.name for field in dataclasses.fields(value)]
    names += [name for name in dir(type(value)) if isinstance(getattr(type(value), name), property)]
    return {name: getattr(value, name) for name in names}


def table(rows: Sequence[Mapping[str, object]]) -> str:
    """Rows as a Markdown table."""
    from tabulate import tabulate

    return str(tabulate(rows, headers="keys", tablefmt="github", floatfmt=".3f"))


@contextmanager
def progress_bar(label: str, store: "Store | None" = None) -> Iterator[Progress]:
    """A bar on standard error. With a store, its model's download and conversion show too."""
    finished = threading.Event()

    def watch_model(store: "Store") -> None:
        said = ""
        while not finished.wait(0.25):
            status = store.status()
            news = status.model_note if status.model_state == "loading" else ""
            if status.model_state == "downloading":
                bars("Downloading", *status.download)
                news = f"Downloading {status.model} ({status.download[1] / 1e6:.0f} MB), once."
            if news not in ("", said):
                show(said := news, error=True)

    watcher = threading.Thread(target=watch_model, args=[store])
    with _bars(label) as bars:
        if store:
            watcher.start()
        try:
            yield partial(bars, label)
        finally:
            finished.set()
            if store:
                watcher.join()


@contextmanager
def _bars(first: str) -> Iterator[Callable[[str, int, int], None]]:
    """Bars by their labels, if there is a terminal to draw them on."""
    if not sys.stderr.isatty():
        yield lambda label, done, total: None
        return
    from rich import progress
    from rich.console import Console

    display = progress.Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    tasks = {first: display.add_task(first, total=None)}

    def move(label: str, done: int, total: int) -> None:
        if label not in tasks:
            tasks[label] = display.add_task(label)
        display.update(tasks[label], completed=done, total=total or None)

    with display:
        yield move
