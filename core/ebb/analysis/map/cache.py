"""The layout's file beside the store. It holds ids, positions and numbers, but no meaning."""

from collections.abc import Collection
from dataclasses import asdict
from io import BytesIO

import numpy as np

from ebb.analysis.map.layout import Layout
from ebb.storage.caches import Caches

_NAME = "layout-2"  # The number changes with the file's format.


def load_layout(caches: Caches) -> Layout | None:
    """The saved layout, unless it is missing or damaged."""
    if (content := caches.read(_NAME)) is None:
        return None
    with np.load(BytesIO(content)) as arrays:
        values = dict(arrays)
    return Layout(
        model=str(values.pop("model")), first_size=int(values.pop("first_size")), **values
    )


def save_layout(caches: Caches, layout: Layout) -> None:
    """Replace the saved layout."""
    content = BytesIO()
    np.savez(content, **asdict(layout))
    caches.write(_NAME, content.getvalue())


def drop_from_layout(caches: Caches, ids: Collection[int]) -> None:
    """Remove every trace of erased memories, moving no other. Call it outside the store's lock."""
    if not caches.folder.exists():
        return
    with caches.locked():
        layout = load_layout(caches)
        caches.clear("layout-*")  # First, so that nothing remains if the file cannot be rewritten.
        if layout is not None:
            save_layout(caches, layout.only(~np.isin(layout.ids, list(ids))))
