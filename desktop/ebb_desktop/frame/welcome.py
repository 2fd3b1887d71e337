"""What stands in for the views while the store is opening, refused or empty."""

from PySide6.QtWidgets import QStackedWidget

from ebb_desktop.frame.intake import Intake
from ebb_desktop.frame.stores import Stores
from ebb_desktop.transfer.export_help import export_steps, saved_memory_steps
from ebb_desktop.transfer.histories import Histories
from ebb_desktop.widgets.basics import Box, Button, Card, Label, Page, row
from ebb_desktop.widgets.empty import EmptyState
from ebb_desktop.workspace import Workspace

_WIDEST = 820


class Welcome(QStackedWidget):
    def __init__(self, workspace: Workspace, intake: Intake, stores: Stores) -> None:
        super().__init__()
        self._workspace = workspace
        self._waiting, self._first = EmptyState(), self._first_screen(intake, stores)
        self._retry = Button("", stores.open_own)
        self._demo = Button(self.tr("Explore the demo"), stores.open_demo)
        self._waiting.offer(self._retry, self._demo)
        self.addWidget(self._waiting)
        self.addWidget(self._first)
        workspace.status_changed.connect(self._update)
        self._update()

    def _first_screen(self, intake: Intake, stores: Stores) -> Page:
        private = Label(self.tr("Everything stays on this computer."), tone="muted")
        self._explore = Button(self.tr("Explore the demo"), stores.open_demo)
        whole = Label(self.tr("Bring your whole history"), "title")
        choose = Button(self.tr("Import a file…"), intake.choose_file, "primary")
        quick = Label(self.tr("While you wait, paste its saved memories"), "title")
        paste = Button(self.tr("Paste a list…"), intake.paste)
        parts = Box(
            "page",
            Label(self.tr("See what your assistants remember about you"), "headline"),
            row(private, self._explore, grow=private),
            row(whole, choose, grow=whole),
            export_steps(),
            row(quick, paste, grow=quick),
            Card(Label(saved_memory_steps())),
            Histories(self._workspace),
            margin=0,
            spacing=12,
        )
        parts.setMaximumWidth(_WIDEST)
        centred = row(None, parts, None)
        centred.setStretchFactor(parts, 100)
        return Page(centred)

    def _update(self) -> None:
        workspace, refusal = self._workspace, self._workspace.refusal
        self.setCurrentWidget(self._waiting if refusal or not workspace.status else self._first)
        if refusal:
            self._waiting.set_text(self.tr("Ebb cannot open this store"), refusal)
        else:
            self._waiting.set_text(self.tr("Opening…"))
        self._retry.setText(
            self.tr("Back to my memories") if workspace.demo else self.tr("Try again")
        )
        self._retry.setVisible(bool(refusal))
        self._demo.setVisible(bool(refusal) and not workspace.demo)
        self._explore.setVisible(not workspace.demo)
