"""Works the window as a person does: by what is visible, with the mouse and the keyboard."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QPushButton

from ebb_desktop.widgets.rows import Row

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
CTRL = Qt.KeyboardModifier.ControlModifier


class User:
    def __init__(self, qtbot, window, settle):
        self.qtbot, self.window, self.settle = qtbot, window, settle
        self.table = window.views["memories"].table

    def visible(self, kind):
        scope = QApplication.activeModalWidget() or self.window
        return [widget for widget in scope.findChildren(kind) if widget.isVisible()]

    def sees(self, text):
        return any(text in label.text() for label in self.visible(QLabel))

    def button(self, text):
        (found,) = (each for each in self.visible(QPushButton) if each.text().strip() == text)
        assert found.isEnabled()
        return found

    def click(self, text):
        self.qtbot.mouseClick(self.button(text), LEFT)
        self.settle()

    def click_row(self, text):
        row = next(each for each in self.visible(Row) if each.accessibleName() == text)
        self.qtbot.mouseClick(row, LEFT)
        self.settle()

    def pick(self, picker, title):
        self.qtbot.mouseClick(picker, LEFT)
        menu = picker.choices
        (action,) = (each for each in menu.actions() if each.text() == title)
        self.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.settle()

    def choose(self, title):
        bar = self.window.menuBar()
        ((menu, action),) = (
            (menu, action)
            for menu in bar.findChildren(QMenu)
            for action in menu.actions()
            if action.text() == title
        )
        menu.ensurePolished()
        menu.adjustSize()
        menu.setActiveAction(action)
        self.qtbot.keyClick(menu, Qt.Key.Key_Return)
        self.settle()

    def press(self, key, modifier=PLAIN):
        self.qtbot.keyClick(self._focused(), key, modifier)
        self.settle()

    def type(self, text):
        """Type ASCII key by key; paste anything else, which the test keyboard lacks."""
        if text.isascii() and text.isprintable() and len(text) < 200:
            self.qtbot.keyClicks(self._focused(), text)
            self.settle()
        else:
            QApplication.clipboard().setText(text)
            self.press(Qt.Key.Key_V, CTRL)

    def ask(self, question):
        self.press(Qt.Key.Key_K, CTRL)
        self.type(question)
        self.press(Qt.Key.Key_Return)

    def listed(self):
        model = self.table.model()
        return [model.index(row, 0).data() for row in range(model.rowCount())]

    def select(self, *texts):
        self.click("Memories")
        for number, text in enumerate(texts):
            cell = self.table.visualRect(self.table.model().index(self.listed().index(text), 0))
            modifier = CTRL if number else PLAIN
            self.qtbot.mouseClick(self.table.viewport(), LEFT, modifier, cell.center())
        self.settle()

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        how = (Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(400, 300), *how))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(400, 300), *how))
        self.settle()

    def _focused(self):
        scope = QApplication.activeModalWidget() or self.window
        if not scope.isActiveWindow():
            with self.qtbot.waitActive(scope):
                scope.activateWindow()
        return scope.focusWidget() or scope
