"""Printing: JSON, safe text and progress."""

import dataclasses
import json
import re
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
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
    """A bar on standard error. With a store, a download of its model gets a bar too."""
    from rich import progress as bars
    from rich.console import Console

    display = bars.Progress(
        *bars.Progress.get_default_columns(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
        redirect_stdout=False,
    )
    task = display.add_task(label, total=None)
    finished = threading.Event()

    def watch_download(store: "Store") -> None:
        download = None
        while not finished.wait(0.25):
            status = store.status()
            if status.model_state == "downloading":
                done, total = status.download
                if download is None:
                    show(f"Downloading {status.model} ({total / 1e6:.0f} MB), once.", error=True)
                    download = display.add_task("Downloading", total=total)
                display.update(download, completed=done)

    watcher = threading.Thread(target=watch_download, args=[store])
    with display:
        if store:
            watcher.start()
        try:
            yield lambda done, total: display.update(task, completed=done, total=total or None)
        finally:
            finished.set()
            if store:
                watcher.join()
