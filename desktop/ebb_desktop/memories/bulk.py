"""The bar of things to do with several memories at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QFrame, QToolButton

from ebb_desktop import operations, wording
from ebb_desktop.forgiving import ForgiveDialog
from ebb_desktop.memories.listing import STATES, TAGS, Listing
from ebb_desktop.widgets import tagging
from ebb_desktop.widgets.basics import Label, column
from ebb_desktop.widgets.flow import Flow
from ebb_desktop.widgets.menu import pop_up
from ebb_desktop.workspace import Workspace


class BulkBar(QFrame):
    """Acts on the whole selection, including any of it that a filter hides."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("card")
        self._workspace = workspace
        self._listing = Listing()
        self._chosen = np.zeros(0, bool)
        self._count = Label(role="strong", wrap=False)
        self._forgive = _tool(self.tr("Forgive…"), self._ask_to_forgive)
        self._restore = _tool(self.tr("Restore"), self._restore_absent)
        self._pin = _tool("", self._toggle_pin)
        self._grade = _tool(self.tr("Grade") + " ▾", self._offer_grades)
        self._tag = _tool(self.tr("Tag") + " ▾", self._offer_tags)
        export = _tool(self.tr("Export…"), self._ask_for_file)
        delete = _tool(self.tr("Delete…"), partial(workspace.show_view, "impact"))
        delete.setProperty("kind", "danger")
        tools = self._forgive, self._restore, self._pin, self._grade, self._tag, export, delete
        layout = column(self._count, Flow(*tools), spacing=2)
        self._count.setIndent(8)
        layout.setContentsMargins(6, 10, 6, 6)
        self.setLayout(layout)
        self.hide()

    def follow(self, listing: Listing) -> None:
        self._listing, self._chosen = listing, listing.rows_of(self._workspace.selection)
        count = int(self._chosen.sum())
        self.setVisible(count > 1)
        self._count.setText(self.tr("{n:,} selected").format(n=count))
        self._forgive.setEnabled(bool(self._ids("active", "superseded", "dormant")))
        self._restore.setEnabled(bool(self._ids("forgiven", "dormant", "pending")))
        self._pin.setText(self.tr("Unpin") if self._all_pinned() else self.tr("Pin"))

    def _ids(self, *states: str) -> list[int]:
        facts = self._listing.facts
        wanted = np.array([not states or state in states for state in STATES])
        ids: list[int] = facts["id"][self._chosen & wanted[facts["state"]]].tolist()
        return ids

    def _all_pinned(self) -> bool:
        return bool(self._listing.facts["pinned"][self._chosen].all())

    def _ask_to_forgive(self) -> None:
        ForgiveDialog(self._workspace, self, self._ids("active", "superseded", "dormant")).open()

    def _restore_absent(self) -> None:
        # Not the replaced ones: a sweep of the mouse must not make old values current again.
        operations.restore(self._workspace, self._ids("forgiven", "dormant", "pending"))

    def _toggle_pin(self) -> None:
        operations.pin(self._workspace, self._ids(), not self._all_pinned())

    def _offer_grades(self) -> None:
        grade = partial(operations.set_grade, self._workspace, self._ids())
        names = tagging.grade_names()
        pop_up(self._grade, [(title, partial(grade, name)) for name, title in names.items()])

    def _offer_tags(self) -> None:
        workspace, ids = self._workspace, self._ids()
        tag_sets = set(self._listing.words[self._chosen, TAGS].tolist())
        held = sorted({tag for tags in tag_sets for tag in tags.splitlines()})
        remove = self.tr("Remove “{tag}”")
        pop_up(
            self._tag,
            [
                (self.tr("Add a tag…"), lambda: tagging.TagDialog(workspace, self, ids).open()),
                *((remove.format(tag=t), partial(tagging.untag, workspace, ids, t)) for t in held),
            ],
        )

    def _ask_for_file(self) -> None:
        suffixes = {
            self.tr("Ebb, with nothing lost") + " (*.jsonl)": "jsonl",
            self.tr("A spreadsheet") + " (*.csv)": "csv",
            self.tr("A list for an assistant") + " (*.txt)": "txt",
            "GraphML (*.graphml)": "graphml",
        }
        dialog = QFileDialog(self, self.tr("Export these memories"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(suffixes))
        dialog.setDefaultSuffix("jsonl")
        dialog.selectFile("ebb-memories")
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(suffixes[name]))
        dialog.fileSelected.connect(partial(self._export, self._ids()))
        dialog.open()

    def _export(self, ids: list[int], path: str) -> None:
        def report(count: int) -> None:
            memories = wording.memory_count(count)
            self._workspace.notify(sentence.format(memories=memories, name=Path(path).name))

        sentence = self.tr("Saved {memories} to {name}. Deleting will not reach that copy.")
        self._workspace.run_task(
            self.tr("Exporting"),
            lambda store, progress: store.export(path, ids=ids, progress=progress),
            report,
        )


def _tool(title: str, action: Callable[[], object]) -> QToolButton:
    button = QToolButton()
    button.setText(title)
    button.setObjectName("tool")
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    button.clicked.connect(lambda: action())
    return button
