"""How the table's cells are painted and edited."""

import unicodedata

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QKeyEvent, QPainter, QTextCursor, QTextOption
from PySide6.QtWidgets import QPlainTextEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ebb_desktop.memories.model import STRENGTH, TEXT, Index, MemoryModel, Role
from ebb_desktop.theme import theme
from ebb_desktop.widgets.bar import paint_bar

_PADDING = 11
_EDITOR_HEIGHT = 96
_ELIDE = Qt.TextElideMode.ElideRight


class Cells(QStyledItemDelegate):
    """Paints over the backgrounds that the table has drawn."""

    def __init__(self, model: MemoryModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, column = option.rect, index.column()
        box = cell.adjusted(_PADDING, 0, -4, 0)
        text = str(self._model.data(index))
        painter.save()
        painter.setFont(option.font)
        painter.setPen(self._model.data(index, Role.ForegroundRole))
        if column == TEXT and (marks := self._model.marks(index.row())):
            _write(painter, box.adjusted(0, 4, 0, -20), text)
            small = QFont(option.font)
            small.setPixelSize(12)
            painter.setFont(small)
            painter.setPen(theme().colour("muted"))
            _write(painter, box.adjusted(0, 26, 0, -4), marks)
        else:
            _write(painter, box, text)
        painter.restore()
        if column == STRENGTH:
            bar = QRectF(cell.left() + 56, cell.center().y() - 2, cell.width() - 64, 6)
            paint_bar(painter, bar, [(index.data(Role.UserRole), "accent")])

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QPlainTextEdit(parent)
        editor.setAccessibleName(self.tr("The memory's wording"))
        editor.setToolTip(self.tr("Enter saves, Shift+Enter starts a line, Esc cancels."))
        editor.setTabChangesFocus(True)
        return editor

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        box = QRect(option.rect)
        box.setHeight(_EDITOR_HEIGHT)
        if (viewport := editor.parentWidget()) and box.top() < viewport.height() < box.bottom():
            box.moveBottom(option.rect.bottom())
        editor.setGeometry(box)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        assert isinstance(editor, QPlainTextEdit)
        editor.setPlainText(index.data(Role.EditRole))
        editor.moveCursor(QTextCursor.MoveOperation.End)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QPlainTextEdit)
        if editor.document().isUndoAvailable():
            # The plain text would have its no-break spaces replaced.
            model.setData(index, editor.document().toRawText().replace("\u2029", "\n"))

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and isinstance(editor, QPlainTextEdit)
        ):
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                editor.insertPlainText("\n")
            else:
                self.commitData.emit(editor)
                self.closeEditor.emit(editor, self.EndEditHint.NoHint)
            return True
        return super().eventFilter(editor, event)


def _write(painter: QPainter, box: QRect, text: str) -> None:
    style = QTextOption(Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft)
    style.setWrapMode(QTextOption.WrapMode.NoWrap)
    style.setTextDirection(_direction(text))
    painter.drawText(
        QRectF(box), painter.fontMetrics().elidedText(text, _ELIDE, box.width()), style
    )


def _direction(text: str) -> Qt.LayoutDirection:
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    backwards = next(strong, "L") != "L"
    return Qt.LayoutDirection.RightToLeft if backwards else Qt.LayoutDirection.LeftToRight
