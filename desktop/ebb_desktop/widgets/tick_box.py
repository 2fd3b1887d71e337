"""A check box that can be seen in both looks."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QStyle, QStyleOptionButton

from ebb_desktop.theme import theme


class TickBox(QCheckBox):
    """The style derives its outline from the background, so in the dark look there is none."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        option = QStyleOptionButton()
        self.initStyleOption(option)
        box = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
        with QPainter(self) as painter:
            painter.setPen(theme().colour("text" if self.hasFocus() else "muted"))
            painter.drawRect(QRectF(box).adjusted(0, 0, -1, -1))
