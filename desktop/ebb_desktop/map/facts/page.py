"""The map of facts with its legend: follows the shared selection and search."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ebb_desktop.forget.dialog import ForgetDialog
from ebb_desktop.map.canvas import ZOOM_STEP
from ebb_desktop.map.chips import chip
from ebb_desktop.map.facts.canvas import FactCanvas
from ebb_desktop.map.facts.layout import Opened, lay_out
from ebb_desktop.map.facts.legend import FactLegend
from ebb_desktop.map.facts.listing import FactList
from ebb_desktop.map.facts.web import Node, Web
from ebb_desktop.widgets.basics import Box, Pill, column, row
from ebb_desktop.workspace import Workspace


class FactMap(QWidget):
    changed = Signal()
    """`matching` or `opened` may be different."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.web = Web()
        self.opened: Opened | None = None
        self.matching: set[str] | None = None
        self._summoned: set[str] = set()
        """A fact that was selected elsewhere while "+N more" stood for it."""
        self._search = ""
        self.canvas, self.legend = FactCanvas(), FactLegend()
        self.all_areas = Pill(self.tr("Back to all areas"), lambda: self._open(None))
        self._person = ""
        self.forget = Pill(self.tr("Forget everything about…"), self._forget_person)
        self.list = FactList()
        self.list.hide()
        self.as_list = Pill(self.tr("As a list"), lambda: None)
        self.as_list.setCheckable(True)
        self.as_list.toggled.connect(self._show_list)
        bottom = row(
            self.legend,
            chip("−", self.tr("Zoom out"), lambda: self.canvas.zoom(1 / ZOOM_STEP)),
            chip("+", self.tr("Zoom in"), lambda: self.canvas.zoom(ZOOM_STEP)),
            chip(self.tr("Fit"), self.tr("Show the whole map"), self.canvas.fit),
            grow=self.legend,
        )
        bottom.setContentsMargins(16, 0, 16, 6)
        self._picture = Box("page", self.canvas, bottom, margin=0, spacing=0)
        self._picture.body.setStretchFactor(self.canvas, 1)
        self.setLayout(column(self._picture, self.list, spacing=0))
        self.list.picked.connect(self._pick)
        self.canvas.picked.connect(self._pick)
        self.canvas.resized.connect(self._arrange)
        workspace.selection_changed.connect(self._follow_selection)
        workspace.filter_changed.connect(self._follow_search)
        workspace.theme_changed.connect(self.update)

    def show_web(self, web: Web) -> None:
        self.web = web
        if self.opened and len(web.areas.get(self.opened.area, ())) <= self.opened.skipped:
            self.opened = None
        self._follow_search()

    def reset(self) -> None:
        self.show_web(Web())
        self.canvas.fit()

    @property
    def has_person(self) -> bool:
        """Whether a person is selected."""
        return bool(self._person)

    def _forget_person(self) -> None:
        ForgetDialog(self._workspace, self.window(), self._person).open()

    def _show_list(self, listed: bool) -> None:
        self._picture.setVisible(not listed)
        self.list.setVisible(listed)

    def _follow_search(self) -> None:
        search, found = self._workspace.search, self._workspace.matches
        if search != self._search:  # Its matches may be in any area.
            self._search, self.opened = search, None
        self.matching = None if found is None else self.web.matching(search, found)
        self._arrange()
        self.list.show_web(self.web, self.matching)
        self._follow_selection()

    def _follow_selection(self) -> None:
        fact_id, selection = self._workspace.fact_id, self._workspace.selection
        if fact_id and fact_id in self.web.facts:
            keys = {fact_id}
            is_new = keys != self.canvas.selected
            if is_new and fact_id not in self.canvas.picture.by_key:
                self._summoned, self.opened = keys, None
                self._arrange()
        else:
            people = {key for key, node in self.web.people.items() if node.memory_ids == selection}
            keys = (self.web.matching("", selection) & self.web.facts.keys()) | people
        chosen = [self.web.people[key].text for key in keys if key in self.web.people]
        self._person = min(chosen, default="")
        self.canvas.show_selection(keys)
        self.list.show_selection(fact_id)
        self.changed.emit()

    def _arrange(self) -> None:
        canvas = self.canvas
        first = (self.matching or set()) | self._summoned
        layout = lay_out(self.web, canvas.width(), canvas.height(), first, self.opened)
        canvas.show_layout(layout)
        nodes = [spot.node for spot in layout.spots]
        if self.matching is None:
            canvas.show_matches(None)
        else:
            unseen = (self.matching & self.web.facts.keys()) - canvas.picture.by_key.keys()
            areas = {self.web.facts[key].area for key in unseen}
            more = {node.key for node in nodes if node.kind == "more" and node.area in areas}
            canvas.show_matches(self.matching | more)
        marks = {node.fact.state if node.fact else node.kind for node in nodes}
        self.legend.describe({"message", *marks, *(tie.kind for tie in canvas.ties)})

    def _pick(self, node: Node | None) -> None:
        if node is None:
            self._workspace.select(())
        elif node.fact:
            self._workspace.select_fact(node.fact)
        elif node.kind == "person":
            self._workspace.select(node.memory_ids)
        else:
            seen = len(self.web.areas[node.area]) - node.hidden
            self._open(Opened(node.area, seen if self.opened else 0))

    def _open(self, opened: Opened | None) -> None:
        self.opened = opened
        self._arrange()
        self.canvas.fit()
        self.canvas.setFocus()
        self.changed.emit()
