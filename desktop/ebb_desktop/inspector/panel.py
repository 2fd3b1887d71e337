"""The inspector: the selected fact, or memory section by section, and what can be done with it."""

from typing import Any

from PySide6.QtWidgets import QStackedWidget

from ebb import EbbError, Fact, Memory, NotFoundError, Store
from ebb_desktop import operations, wording
from ebb_desktop.facts import corrections
from ebb_desktop.facts.told import Told, one_fact
from ebb_desktop.forgiving import ForgiveDialog
from ebb_desktop.inspector.absence import Absence
from ebb_desktop.inspector.connected import Connected
from ebb_desktop.inspector.doubts import Doubts
from ebb_desktop.inspector.fact import FactPage, Tells
from ebb_desktop.inspector.filing import Filing, filing_controls
from ebb_desktop.inspector.gist import InGist
from ebb_desktop.inspector.heat import Heat, heat_controls
from ebb_desktop.inspector.origin import Origin
from ebb_desktop.inspector.pending import Pending
from ebb_desktop.inspector.section import Section
from ebb_desktop.inspector.strength import Strength, Uses
from ebb_desktop.inspector.tags import Tags, tag_controls
from ebb_desktop.inspector.text import MemoryText
from ebb_desktop.inspector.timeline import Timeline
from ebb_desktop.inspector.versions import Versions
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import PANEL_WIDTH, Box, Button, Label, Page, column, refill, row
from ebb_desktop.widgets.empty import EmptyState
from ebb_desktop.widgets.rows import LazyList, MemoryRow
from ebb_desktop.workspace import Workspace, existing

SECTIONS: tuple[type[Section[Any]], ...] = (
    Origin,
    Pending,
    Absence,
    Doubts,
    Tells,
    Timeline,
    Strength,
    Heat,
    Filing,
    Tags,
    Uses,
    InGist,
    Connected,
    Versions,
)


class Inspector(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.setFixedWidth(PANEL_WIDTH)
        self._memories: list[Memory] = []
        self._fact: Fact | None = None
        self._fact_page = FactPage(workspace)
        self._text = MemoryText(workspace)
        self._sections = [section(workspace) for section in SECTIONS]
        self._none = EmptyState(
            self.tr("Nothing selected"),
            self.tr("Click a fact or a memory to see where it came from."),
        )
        self._one, self._several = Page(self._text, *self._sections, spacing=16), Page()
        self._pages = QStackedWidget()
        for page in (self._none, self._one, self._several, self._fact_page):
            self._pages.addWidget(page)

        self._edit = Button(self.tr("Edit"), self._begin_edit)
        self._pin = Button("", self._toggle_pin)
        self._wake = Button(self.tr("Wake the dormant ones"), self._wake_dormant)
        self._forgive = Button("", self._toggle_forgiven)
        delete = Button(self.tr("Delete…"), lambda: workspace.show_view("impact"), "danger")
        buttons = row(self._edit, self._pin, self._forgive, None, delete)
        self._actions = Box("page", self._wake, buttons, margin=24)
        self._actions.body.setContentsMargins(24, 8, 24, 24)
        self._actions.hide()
        self.setLayout(column(Box("sidePanel", self._pages, self._actions, margin=0, spacing=0)))
        workspace.selection_changed.connect(self.invalidate)
        operations.on_erasure(workspace, self.reset)

    def refresh(self) -> None:
        def load(store: Store) -> tuple[list[Memory], list[object], tuple[Told, list[Fact]] | None]:
            memories = existing(store, ids)
            # A fact that is gone leaves its memories on show, and Undo brings it back.
            fact = one_fact(store, fact_id) if fact_id else None
            sections = self._sections if len(memories) == 1 and not fact else []
            return memories, [section.load(store, memories[0]) for section in sections], fact

        ids, fact_id = self.workspace.selection, self.workspace.fact_id
        self.workspace.read(load, lambda got: self._display(*got), key=self, failed=self._refuse)

    def reset(self) -> None:
        self.workspace.abandon(self)
        self._display([], [], None)

    def _refuse(self, error: EbbError) -> None:
        self.reset()
        if not isinstance(error, NotFoundError):  # Erased by another process while loading.
            self.workspace.notify(wording.translated(error), error=True)

    def _display(
        self, memories: list[Memory], loaded: list[object], fact: tuple[Told, list[Fact]] | None
    ) -> None:
        self._memories, self._fact = memories, fact[0].fact if fact else None
        self._fact_page.display(fact)
        several = len(memories) > 1 and not fact
        if self._fact:
            if self._fact.id == self.workspace.fact_id:
                self.workspace.select_fact(self._fact)  # It may have gained or lost a source.
        elif len(memories) == 1:
            self._text.display(memories[0])
            for section, data in zip(self._sections, loaded, strict=True):
                section.display(memories[0], data)
        elif memories:
            title = Label(self.tr("{n:,} memories selected").format(n=len(memories)), "title")
            controls = heat_controls(self.workspace, memories)
            controls += filing_controls(self.workspace, self, memories)
            controls += tag_controls(self.workspace, self, memories)
            refill(self._several.body, title, *controls, LazyList(memories, self._row, first=8))
        self._pages.setCurrentIndex(3 if fact else min(len(memories), 2))
        # A pending memory has its own two buttons, in its section.
        self._actions.setVisible([memory.state for memory in memories] not in ([], ["pending"]))
        self._edit.setVisible(not several)
        self._pin.setVisible(several)
        self._pin.setText(self.tr("Unpin") if self._all_pinned() else self.tr("Pin"))
        self._wake.setVisible(several and bool(self._dormant()))
        self._forgive.setText(self.tr("Forgive…") if self._in_use() else self.tr("Restore"))

    def _begin_edit(self) -> None:
        if self._fact:
            corrections.edit(self.workspace, self, self._fact)
        else:
            self._text.edit()

    def _row(self, memory: Memory) -> MemoryRow:
        return MemoryRow(self.workspace, memory, wording.day(memory.at))

    def _all_pinned(self) -> bool:
        return all(memory.pinned for memory in self._memories)

    def _in_use(self) -> list[int]:
        return [each.id for each in self._memories if each.state not in ("forgiven", "pending")]

    def _dormant(self) -> list[int]:
        return [each.id for each in self._memories if each.state == "dormant"]

    def _wake_dormant(self) -> None:
        operations.wake(self.workspace, self._dormant())

    def _toggle_pin(self) -> None:
        ids = [memory.id for memory in self._memories]
        operations.pin(self.workspace, ids, not self._all_pinned())

    def _toggle_forgiven(self) -> None:
        if ids := self._in_use():
            ForgiveDialog(self.workspace, self, ids).open()
        else:
            operations.restore(self.workspace, [memory.id for memory in self._memories])
