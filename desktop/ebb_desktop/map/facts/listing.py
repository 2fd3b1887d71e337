"""The map's facts as a list, for the keyboard and for screen readers."""

from PySide6.QtCore import QModelIndex, QStringListModel, Qt, Signal
from PySide6.QtWidgets import QListView

from ebb_desktop import fact_wording
from ebb_desktop.map.facts.web import Node, Web


class FactList(QListView):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._nodes: list[Node] = []
        self._lines = QStringListModel(self)
        self.setModel(self._lines)
        self.setObjectName("factList")
        self.setAccessibleName(self.tr("Facts"))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.selectionModel().selectionChanged.connect(self._pick)

    def show_web(self, web: Web, matching: set[str] | None) -> None:
        nodes = (node for area in web.areas.values() for node in area)
        listed = [node for node in nodes if matching is None or node.key in matching]
        if listed != self._nodes:
            self._nodes = listed
            self._lines.setStringList(list(map(self._line, listed)))

    def show_selection(self, fact_id: str | None) -> None:
        place = next((n for n, node in enumerate(self._nodes) if node.key == fact_id), None)
        self.setCurrentIndex(QModelIndex() if place is None else self._lines.index(place))

    def enter(self) -> None:
        self.setFocus()
        self.setCurrentIndex(self._lines.index(0))

    def _line(self, node: Node) -> str:
        if node.fact is None:
            return node.text
        states = {"doubtful": self.tr("May be out of date"), "past": self.tr("No longer true")}
        parts = fact_wording.group_title(node.fact), node.text, states.get(node.fact.state)
        return " · ".join(filter(None, parts))

    def _pick(self) -> None:
        for index in self.selectedIndexes():
            self.picked.emit(self._nodes[index.row()])
