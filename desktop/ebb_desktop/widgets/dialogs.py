"""Dialogs that call back when accepted, so that no nested event loop is needed."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from ebb import EbbError
from ebb_desktop.widgets.basics import Button, Kind, Label, Part, column, row
from ebb_desktop.wording import translated


class Dialog(QDialog):
    """A title, some content, Cancel and one button that goes ahead."""

    def __init__(
        self, parent: QWidget, title: str, *content: Part, verb: str, kind: Kind = "primary"
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(560)
        self.go = Button(verb, self.submit, kind)
        buttons = row(None, Button(self.tr("Cancel"), self.reject), self.go)
        self.setLayout(column(Label(title, "title"), *content, buttons, margin=24, spacing=16))
        self.resize(self.minimumWidth(), self.heightForWidth(self.minimumWidth()))

    def submit(self) -> None:
        self.accept()


class TextDialog(Dialog):
    """Asks for text. It stays open until `save` accepts it, so a refusal loses nothing."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        hint: str,
        *,
        verb: str,
        save: Callable[["TextDialog"], object],
        text: str = "",
    ) -> None:
        editor, problem = QPlainTextEdit(), Label(tone="lost")
        super().__init__(parent, title, Label(hint, tone="muted"), editor, problem, verb=verb)
        self._editor, self._problem, self._save = editor, problem, save
        self._saving = False
        problem.hide()
        editor.setPlainText(text)
        editor.setTabChangesFocus(True)
        editor.setAccessibleName(title)
        editor.setFocus()
        editor.textChanged.connect(self._update_button)
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.go.click)
        self._update_button()

    def text(self) -> str:
        return self._editor.toPlainText().strip()

    def submit(self) -> None:
        self._saving = True
        self._update_button()
        self._save(self)

    def refuse(self, error: EbbError) -> None:
        self._saving = False
        self._problem.show_text(translated(error))
        self._update_button()

    def _update_button(self) -> None:
        # It must outlive Cancel, because the answer to a save may arrive afterwards.
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, not self._saving)
        self.go.setEnabled(bool(self.text()) and not self._saving)

    def saved(self) -> None:
        self.accept()
        self.deleteLater()
