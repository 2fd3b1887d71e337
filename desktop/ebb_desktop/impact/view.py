"""The Impact view: previews deleting the selection, and deletes exactly what it previewed."""

from PySide6.QtWidgets import QStackedLayout

from ebb import Store
from ebb.errors import EbbError
from ebb.types import Impact, Outcome, Progress
from ebb_desktop import operations, wording
from ebb_desktop.impact import report
from ebb_desktop.impact.changes import ChangeList
from ebb_desktop.impact.dependents import Dependents
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import (
    PANEL_WIDTH,
    Box,
    Button,
    Label,
    Page,
    append,
    refill,
    row,
)
from ebb_desktop.widgets.empty import EmptyState
from ebb_desktop.widgets.rows import LazyList
from ebb_desktop.workspace import Workspace, existing


class ImpactView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._previewed: Impact | None = None
        self._page, self._details = Page(), Page()
        self._forgive = Button(self.tr("Forgive instead"), self._forgive_previewed)
        self._delete = Button(self.tr("Delete"), self._delete_previewed, "danger")
        buttons = row(self._forgive, None, self._delete, margin=24)
        panel = Box("sidePanel", self._details, buttons, margin=0, spacing=0)
        panel.setFixedWidth(PANEL_WIDTH)
        self._preview = Box("page", row(self._page, panel, spacing=0), margin=0)
        self._empty = EmptyState(
            self.tr("See what a deletion would change, before you make it"),
            self.tr("Select one or more memories, then press Delete."),
        )
        self._empty.offer(
            Button(self.tr("Choose memories"), lambda: workspace.show_view("memories"))
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._empty)
        self._pages.addWidget(self._preview)
        workspace.selection_changed.connect(self.invalidate)

    def refresh(self) -> None:
        self._offer(None)
        ids = self.workspace.selection
        if not ids:
            self.workspace.abandon(self)
            self._display(None)
            return

        def predict(store: Store, progress: Progress) -> Impact | None:
            present = [memory.id for memory in existing(store, ids)]
            return store.impact(present, progress=progress) if present else None

        self._begin(Label(self.tr("Working out what would change…"), "headline", "muted"))
        title = self.tr("Replaying your questions")
        self.workspace.run_task(title, predict, self._display, key=self, failed=self._refuse)

    def _begin(self, *labels: Label) -> None:
        refill(self._page.body, *labels)
        refill(self._details.body)
        self._pages.setCurrentWidget(self._preview)

    def _refuse(self, error: EbbError) -> None:
        self._begin(
            Label(self.tr("Nothing was deleted"), "headline"), Label(wording.translated(error))
        )
        append(self._page.body, row(Button(self.tr("Try again"), self.refresh), None))

    def _display(self, impact: Impact | None) -> None:
        self._offer(impact)
        if impact is None:
            self._begin()
            self._pages.setCurrentWidget(self._empty)
            return
        subject = (
            self.tr("If you delete “{text}”").format(text=wording.shorten(impact.memories[0].text))
            if len(impact.memories) == 1
            else self.tr("If you delete these {n:,} memories").format(n=len(impact.memories))
        )
        self._begin(Label(subject, tone="muted"), Label(report.headline(impact), "headline"))
        append(self._page.body, ChangeList(impact))
        self._describe_dependents(impact)

    def _describe_dependents(self, impact: Impact) -> None:
        body = self._details.body
        append(body, Label(self.tr("What depends on it"), "strong"))
        if impact.changes or impact.derived:
            append(body, Dependents(impact))
        if impact.changes:
            one, many = self.tr("1 answer would change."), self.tr("{n} answers would change.")
            append(body, Label(wording.counted(len(impact.changes), one, many)))
        else:
            append(body, Label(self.tr("No answer draws on it.")))
        if impact.derived:
            lines = [f"○ {wording.translated(each.description)}" for each in impact.derived]
            append(body, LazyList(lines, Label, first=5, spacing=8))
        if len(impact.memories) > 1:
            lines = [f"− {wording.shorten(memory.text, 120)}" for memory in impact.memories]
            title = Label(self.tr("To be deleted"), "strong")
            append(body, title, LazyList(lines, Label, first=4, spacing=8))
        append(body, Box("note", Label(report.finality(impact))))

    def _offer(self, impact: Impact | None) -> None:
        self._previewed = impact
        memories = impact.memories if impact else []
        self._delete.setEnabled(bool(memories))
        self._forgive.setEnabled(any(memory.state != "forgiven" for memory in memories))
        all_core = impact is not None and len(impact.core) == len(memories)
        self._delete.setText(self.tr("Delete in 24 h") if all_core else self.tr("Delete"))

    def _take_previewed(self) -> list[int]:
        """The previewed ids, handed out once, so that a double click acts once."""
        ids = [memory.id for memory in self._previewed.memories] if self._previewed else []
        self._offer(None)
        self.workspace.show_view("memories")
        return ids

    def _forgive_previewed(self) -> None:
        operations.forgive(self.workspace, self._take_previewed())
        self.invalidate()

    def _delete_previewed(self) -> None:
        def finish(outcome: Outcome) -> None:
            self.workspace.notify(operations.describe_deletion(outcome))

        ids = self._take_previewed()
        self.workspace.write(lambda store: store.delete(ids), finish)
        self.invalidate()
