"""The views of the window, each built when it is first wanted."""

from collections.abc import Callable, Iterator, Mapping

from PySide6.QtWidgets import QWidget

from ebb_desktop.views import Entry
from ebb_desktop.workspace import Workspace


class Pages(Mapping[str, QWidget]):
    """Views by name. Looking one up builds it, and hands it to `add`."""

    def __init__(
        self, workspace: Workspace, entries: Mapping[str, Entry], add: Callable[[QWidget], object]
    ) -> None:
        self._workspace, self._entries, self._add = workspace, entries, add
        self._built: dict[str, QWidget] = {}
        self._entrances: dict[QWidget, QWidget] = {}

    def __getitem__(self, name: str) -> QWidget:
        if name not in self._built:
            view = self._built[name] = self._entries[name].build(self._workspace)
            self._entrances[view] = _take_entrance(view)
            self._add(view)
        return self._built[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def entrance(self, name: str) -> QWidget:
        """Where a view wants the focus."""
        return self._entrances[self[name]]


def _take_entrance(view: QWidget) -> QWidget:
    """Left as the view's focus proxy, its entrance would make Tab skip all before it."""
    entrance = view.focusProxy() or view
    view.setFocusProxy(None)  # type: ignore[arg-type]
    return entrance
