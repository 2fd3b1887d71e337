"""What stands in for the views while the store is opening, refused or empty."""

from ebb_desktop.frame.intake import Intake
from ebb_desktop.frame.stores import Stores
from ebb_desktop.widgets.basics import Button
from ebb_desktop.widgets.empty import EmptyState
from ebb_desktop.workspace import Workspace


class Welcome(EmptyState):
    def __init__(self, workspace: Workspace, intake: Intake, stores: Stores) -> None:
        super().__init__()
        self._workspace = workspace
        self._import = Button(self.tr("Import a file…"), intake.choose_file, "primary")
        self._paste = Button(self.tr("Paste a list…"), intake.paste)
        self._retry = Button("", stores.open_own)
        self._demo = Button(self.tr("Explore the demo"), stores.open_demo)
        self.offer(self._import, self._paste, self._retry, self._demo)
        workspace.status_changed.connect(self._update)
        self._update()

    def _update(self) -> None:
        refusal, is_open = self._workspace.refusal, self._workspace.status is not None
        if refusal:
            self.set_text(self.tr("Ebb cannot open this store"), refusal)
        elif is_open:
            self.set_text(
                self.tr("See what your assistants remember about you"),
                self.tr(
                    "Drop an export from ChatGPT, Claude or Gemini on this window, or notes or a "
                    "table.\n"
                    "Everything stays on this computer."
                ),
            )
        else:
            self.set_text(self.tr("Opening…"))
        self._import.setVisible(is_open)
        self._paste.setVisible(is_open)
        self._retry.setText(
            self.tr("Back to my memories") if self._workspace.demo else self.tr("Try again")
        )
        self._retry.setVisible(bool(refusal))
        self._demo.setVisible((is_open or bool(refusal)) and not self._workspace.demo)
