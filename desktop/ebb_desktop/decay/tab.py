"""What the tabs have in common."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog

from ebb import EbbError, Store
from ebb_desktop import wording
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Label, Page, Part, column
from ebb_desktop.workspace import Workspace

T = TypeVar("T")


class Tab(View):
    """The answer in a sentence, a line that explains it, and whatever backs it up."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._answer, self._detail = Label("", "title"), Label(tone="muted")
        self._loading = self._overtaken = False
        self.reset_answer()

    def scroll_through(self, *parts: Part) -> None:
        self.setLayout(column(Page(self._heading(), *parts, margin=0)))

    def fill_with(self, *parts: Part) -> None:
        """Lay out the parts without scrolling; the last one takes the spare height."""
        body = column(self._heading(), *parts, spacing=12)
        body.setStretch(len(parts), 1)
        body.addStretch(0)
        self.setLayout(body)

    def answer(self, sentence: str, detail: str = "") -> None:
        self._answer.setText(sentence)
        self._detail.show_text(detail)

    def reset_answer(self) -> None:
        self.answer(wording.translate("Tab", "Working it out…"))

    def reset(self) -> None:
        self._loading = self._overtaken = False
        self.reset_answer()

    def load(self, work: Callable[[Store], T], done: Callable[[T], object]) -> None:
        """One read at a time, then the newest, so that a plot follows a slider as it is dragged."""
        self._overtaken = self._loading
        if self._loading:
            return

        def attempt(store: Store) -> Callable[[], object]:
            try:
                result = work(store)
            except Exception as error:
                return partial(self._fail, error)
            return partial(done, result)

        self._loading = True
        self.workspace.read(attempt, self._finish, slow=True)

    def _finish(self, display: Callable[[], object]) -> None:
        self._loading = False
        if self._overtaken:
            self.invalidate()
        display()

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, EbbError):
            raise error
        self.answer(
            wording.translate("Tab", "This could not be worked out."), wording.translated(error)
        )

    def _heading(self) -> Part:
        return column(self._answer, self._detail, spacing=4)


class FileTab(Tab):
    """A tab that works on a file, which can be chosen or dropped on it."""

    SUFFIXES: tuple[str, ...]

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.setAcceptDrops(True)

    def take_file(self, path: Path) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        """Nothing here depends on the store."""

    def choose_file(self) -> None:
        dialog = QFileDialog(self)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilter(" ".join(f"*{suffix}" for suffix in self.SUFFIXES))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda name: self.take_file(Path(name)))
        dialog.open()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self._dropped(event):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := self._dropped(event):
            event.acceptProposedAction()
            self.take_file(path)

    def _dropped(self, event: QDropEvent) -> Path | None:
        paths = (Path(url.toLocalFile()) for url in event.mimeData().urls())
        return next((path for path in paths if path.suffix.lower() in self.SUFFIXES), None)
