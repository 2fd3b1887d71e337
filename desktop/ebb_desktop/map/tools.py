"""What the map offers for the selection. The inspector forgives, grades and deletes it."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QSlider, QWidget

from ebb_desktop.map.captions import topic_name
from ebb_desktop.map.chips import chip
from ebb_desktop.map.graph import Graph, Island
from ebb_desktop.widgets.basics import Label, row
from ebb_desktop.widgets.dialogs import TextDialog
from ebb_desktop.workspace import Workspace

_DEEPEST = 5


class Tools(QWidget):
    """Each chip appears when the selection suits it."""

    local_changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._island: Island | None = None
        self._linked = False
        self.centre: int | None = None
        """The id of the memory whose local graph is shown."""
        purpose = self.tr("Show only what is linked to this memory")
        self.local = chip(self.tr("Local graph"), purpose, self._toggle_local, toggle=True)
        self.reach = QSlider(Qt.Orientation.Horizontal)
        self.reach.setRange(1, _DEEPEST)
        self.reach.setPageStep(1)
        self.reach.setObjectName("decayDial")
        self.reach.setFixedWidth(72)
        self.reach.setAccessibleName(self.tr("Depth of the local graph"))
        self.reach.valueChanged.connect(self._toggle_local)
        self._depth_name = Label(role="small", wrap=False)
        self.link = chip("", self.tr("Draw or remove a link of your own"), self._toggle_link)
        self.rename = chip(self.tr("Rename…"), self.tr("Rename this topic"), self._ask_name)
        self.automatic = chip(
            self.tr("Reset name"), self.tr("Let Ebb name this topic"), self._reset_name
        )
        self.export = chip(self.tr("Export…"), self.tr("Export the selection"), self._ask_path)
        parts = self._depth_name, self.reach, self.local, self.link, self.rename, self.automatic
        self.setLayout(row(*parts, self.export))
        self.describe(None)

    def describe(self, graph: Graph | None) -> None:
        """Follow the selection. A local graph moves to a memory that is selected alone."""
        selection = self._workspace.selection if graph else ()
        selected = graph.mask(selection) if graph else None
        alone = len(selection) == 1 and selected is not None and selected.any()
        if alone and self.local.isChecked():
            self.centre = selection[0]
        if not (graph and self.local.isChecked() and self.centre in graph.ids):
            self.centre = None
            self.local.setChecked(False)
        self._island, self._linked = None, False
        if graph and selected is not None:
            self._island = graph.topic_filling(selected)
            self._linked = bool(selected[graph.links.all["stated"]].all(axis=1).any())
        self.local.setVisible(bool(alone) or self.centre is not None)
        self._depth_name.setText(self.tr("Depth {n}").format(n=self.reach.value()))
        for widget in self.reach, self._depth_name:
            widget.setVisible(self.centre is not None)
        self.link.setText(self.tr("Unlink") if self._linked else self.tr("Link these two"))
        self.link.setVisible(len(selection) == 2)
        self.rename.setVisible(self._island is not None)
        self.automatic.setVisible(self._island is not None and self._island.renamed)
        self.export.setVisible(len(selection) > 1)

    def _toggle_local(self) -> None:
        self.local_changed.emit()

    def _toggle_link(self) -> None:
        (one, other), linked = self._workspace.selection, not self._linked
        report = self.tr("Linked.") if linked else self.tr("Removed the link.")
        self._workspace.write(
            lambda store: store.link(one, other, linked),
            lambda _: self._workspace.notify(report, undo=True),
        )

    def _ask_name(self) -> None:
        def save(dialog: TextDialog) -> None:
            def finish(_: None) -> None:
                dialog.saved()
                self._workspace.notify(self.tr("Renamed the topic."), undo=True)

            name = dialog.text()
            self._workspace.write(
                lambda store: store.rename_topic(number, name),
                finish,
                slow=True,
                failed=dialog.refuse,
            )

        if self._island:
            number, old = self._island.topic, topic_name(self._island)
            title, hint = self.tr("Rename topic"), self.tr("The name stays as the map grows.")
            TextDialog(self, title, hint, verb=self.tr("Rename"), save=save, text=old).open()

    def _reset_name(self) -> None:
        if island := self._island:
            self._workspace.write(
                lambda store: store.rename_topic(island.topic, None),
                lambda _: self._workspace.notify(self.tr("Renamed the topic."), undo=True),
                slow=True,
            )

    def _ask_path(self) -> None:
        def export(path: str) -> None:
            report = self.tr("Saved {name}.").format(name=Path(path).name)
            self._workspace.write(
                lambda store: store.export(path, ids=ids),
                lambda _: self._workspace.notify(report),
                slow=True,
            )

        ids = self._workspace.selection
        dialog = QFileDialog(self, self.tr("Export these memories"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("jsonl")
        dialog.selectFile("ebb-memories.jsonl")
        dialog.fileSelected.connect(export)
        dialog.open()
