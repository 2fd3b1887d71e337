"""The memory's own words, which can be edited in place."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ebb import Memory
from ebb_desktop.widgets.basics import Box, Button, Label, column, restyle, row
from ebb_desktop.workspace import Workspace

_LONGEST_TITLE = 140


class MemoryText(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._memory: Memory | None = None
        self._unsaved: dict[int, str] = {}
        """Edits under way, kept while the user looks at other memories."""
        self._label = Label(role="title")
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._editor = QPlainTextEdit()
        self._editor.setAccessibleName(self.tr("Text of the memory"))
        self._editor.setTabChangesFocus(True)
        self._editor.setFixedHeight(128)
        buttons = row(
            None,
            Button(self.tr("Cancel"), self._end_edit),
            Button(self.tr("Save"), self._save, "primary"),
        )
        self._form = Box("page", self._editor, buttons, margin=0)
        self.setLayout(column(self._label, self._form))
        for keys, action in (("Ctrl+Return", self._save), ("Esc", self._end_edit)):
            shortcut = QShortcut(QKeySequence(keys), self._editor)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(action)
        self._editor.textChanged.connect(self._keep_typed)
        workspace.switched.connect(self._forget_edits)

    def display(self, memory: Memory) -> None:
        self._memory = memory
        self._label.setText(memory.text)
        restyle(self._label, "role", "title" if len(memory.text) <= _LONGEST_TITLE else "body")
        typed = self._unsaved.get(memory.id)
        if typed is not None and typed != self._editor.toPlainText():
            self._editor.setPlainText(typed)
        self._label.setVisible(typed is None)
        self._form.setVisible(typed is not None)

    def edit(self) -> None:
        if memory := self._memory:
            self._unsaved.setdefault(memory.id, memory.text)
            self.display(memory)
            self._editor.setFocus()
            self._editor.moveCursor(QTextCursor.MoveOperation.End)

    def _keep_typed(self) -> None:
        if self._memory and self._memory.id in self._unsaved:
            self._unsaved[self._memory.id] = self._editor.toPlainText()

    def _forget_edits(self) -> None:
        self._unsaved.clear()

    def _end_edit(self) -> None:
        if self._memory:
            self._editor.clearFocus()
            self._unsaved.pop(self._memory.id, None)
            self.display(self._memory)

    def _save(self) -> None:
        memory, text = self._memory, self._editor.toPlainText()
        if memory is None or text == memory.text:
            self._end_edit()
            return

        def finish(edited: Memory) -> None:
            self._editor.clearFocus()
            self._unsaved.pop(edited.id, None)
            if self._memory and self._memory.id == edited.id:
                self.display(edited)
            self._workspace.notify(self.tr("Saved. The earlier wording is kept."), undo=True)

        self._workspace.write(lambda store: store.edit(memory.id, text), finish)
