"""How many facts Ebb has found, and how far its reading has got."""

from PySide6.QtWidgets import QWidget

from ebb_desktop import fact_wording
from ebb_desktop.widgets.bar import Bar
from ebb_desktop.widgets.basics import Label, Role, column
from ebb_desktop.workspace import Workspace


class Tally(QWidget):
    def __init__(self, workspace: Workspace, role: Role) -> None:
        super().__init__()
        self._workspace, self._count = workspace, 0
        self._headline, self._progress = Label(role=role), Label(role="small")
        self._bar = Bar(height=4)
        self.setLayout(column(self._headline, self._bar, self._progress, spacing=4))
        workspace.status_changed.connect(self._redraw)

    def show_count(self, facts: int) -> None:
        self._count = facts
        self._redraw()

    def _redraw(self) -> None:
        if (status := self._workspace.status) is None:
            return
        words, (done, total) = fact_wording.reading(status)
        if status.model_state in ("downloading", "loading", "unavailable"):
            words = self.tr("More facts will appear once the model is ready.")
        self._headline.setText(fact_wording.headline(self._count, status))
        self._progress.show_text(words if status.unread else "")
        self._bar.setVisible(status.unread > 0)
        self._bar.set_shares((done / max(total, 1), "accent"))
