"""The Impact view: previews a deletion, deletes exactly what it previewed, and shows the proof."""

from functools import partial

from PySide6.QtWidgets import QStackedLayout

from ebb import EbbError, Memory, Outcome, Progress, Receipt, Scenario, Store
from ebb_desktop import operations, wording
from ebb_desktop.impact import details, opening, report, situations
from ebb_desktop.impact.aftermath import aftermath
from ebb_desktop.impact.changes import ChangeList
from ebb_desktop.impact.exporting import export_button
from ebb_desktop.impact.preview import Preview, Scope, carry_out, foresee
from ebb_desktop.sandbox.reply_offer import ReplyOffer, has_model
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import (
    PANEL_WIDTH,
    Box,
    Button,
    Label,
    Page,
    Part,
    Pill,
    append,
    column,
    refill,
    row,
)
from ebb_desktop.widgets.empty import EmptyState
from ebb_desktop.workspace import Workspace


class ImpactView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._previewed: Preview | None = None
        self._scope: Scope = "selection"
        self._ticked: list[int] = []
        self._erasing = False
        self._earlier_receipt = 0
        """Receipts up to this one are from before the last deletion made here."""
        self._page, self._details = Page(), Page()
        self._forgive = Button(self.tr("Forgive instead"), self._forgive_previewed)
        self._delete = Button(self.tr("Delete"), self._delete_previewed, "danger")
        self._finality = Label()
        self._note = Box("note", self._finality, margin=12)
        buttons = column(self._note, row(self._forgive, None, self._delete), spacing=12)
        buttons.setContentsMargins(24, 8, 24, 24)
        self._panel = Box("sidePanel", self._details, buttons, margin=0, spacing=0)
        self._panel.setFixedWidth(PANEL_WIDTH)
        self._content = Box("page", row(self._page, self._panel, spacing=0), margin=0)
        self._empty = EmptyState(
            self.tr("See what a deletion would change, before you make it"),
            self.tr("Select one or more memories, then press Delete."),
        )
        self._empty.offer(
            Button(self.tr("Choose memories"), lambda: workspace.show_view("memories"))
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._empty)
        self._pages.addWidget(self._content)
        workspace.selection_changed.connect(self._start_over)
        operations.on_erasure(workspace, self._drop_preview)

    def refresh(self) -> None:
        def predict(store: Store, progress: Progress) -> tuple[Preview | None, bool]:
            return foresee(store, progress, ids=ids, scope=scope, ticked=ticked), has_model(store)

        if self._erasing:
            return
        ids, scope, ticked = self.workspace.selection, self._scope, tuple(self._ticked)
        if not ids:
            self._display(None)
            return
        self._begin(Label(self.tr("Working out what would change…"), "headline", "muted"))
        title = self.tr("Replaying your questions")
        self.workspace.run_task(
            title, predict, lambda found: self._display(*found), key=self, failed=self._refuse
        )

    def reset(self) -> None:
        self._erasing, self._earlier_receipt = False, 0
        self._begin(panel=False)

    def _drop_preview(self) -> None:
        if not self._erasing:
            self.workspace.abandon(self)
            self._begin(panel=False)

    def _start_over(self) -> None:
        self._scope, self._ticked = "selection", []
        self.invalidate()

    def _begin(self, *parts: Part, panel: bool = True) -> None:
        """Replace all that is shown. Until a new preview is offered, nothing can be deleted."""
        self._offer(None)
        refill(self._page.body, *parts)
        refill(self._details.body)
        self._panel.setVisible(panel)
        self._pages.setCurrentWidget(self._content)

    def _refuse(self, error: EbbError) -> None:
        self._erasing = False
        self._begin(
            Label(self.tr("That could not be finished"), "headline"),
            Label(wording.translated(error)),
            row(Button(self.tr("Try again"), self.refresh), None),
        )

    def _display(self, preview: Preview | None, with_model: bool = False) -> None:
        if preview is None:
            self._begin(panel=False)
            self.workspace.read(_erasures, self._show_erasures, key=self, failed=self._refuse)
            return
        impact, subject = preview.impact, Label(self._subject(preview), tone="muted")
        heading = row(subject, *self._scopes(preview), spacing=4, grow=subject)
        self._begin(heading, *report.lead(impact, "headline"), *report.cautions(impact))
        replies = ReplyOffer(self.workspace, Scenario(delete=preview.ids), with_model)
        append(self._page.body, *situations.cards(impact, replies, first=3))
        if details.is_weighty(impact):
            export = export_button(self.workspace, self, preview.ids)
            append(self._page.body, details.losses(impact, export))
        if impact.changes:
            append(self._page.body, opening.own_heading(impact), ChangeList(impact, replies))
        append(self._details.body, *details.details(self.workspace, preview, self._tick))
        self._offer(preview)

    def _show_erasures(self, found: tuple[list[Memory], list[Receipt]]) -> None:
        pending, receipts = found
        latest = next((each for each in receipts if each.id > self._earlier_receipt), None)
        if pending or latest:
            self._begin(*aftermath(self.workspace, pending, latest), panel=False)
        else:
            self._pages.setCurrentWidget(self._empty)

    def _subject(self, preview: Preview) -> str:
        memories = preview.impact.memories
        if len(memories) == 1:
            return self.tr("If you delete “{text}”").format(text=wording.shorten(memories[0].text))
        if not preview.scope_name or preview.ticked:
            sentence = self.tr("If you delete these {n:,} memories")
        elif preview.scope == "topic":
            sentence = self.tr("If you delete the {n:,} memories of the topic “{name}”")
        else:
            sentence = self.tr("If you delete the {n:,} memories of the conversation “{name}”")
        return sentence.format(n=len(memories), name=wording.heading(preview.scope_name))

    def _scopes(self, preview: Preview) -> list[Pill]:
        if len(self.workspace.selection) != 1:
            return []
        names: dict[Scope, str] = {"selection": self.tr("This memory")}
        if preview.selected[0].conversation_id is not None:
            names["conversation"] = self.tr("Whole conversation")
        names["topic"] = self.tr("Whole topic")
        pills = []
        for scope, name in names.items():
            pill = Pill(name, partial(self._widen, scope))
            pill.setCheckable(True)
            pill.setChecked(scope == preview.scope)
            pills.append(pill)
        return pills

    def _widen(self, scope: Scope) -> None:
        self._scope, self._ticked = scope, []
        self.invalidate()

    def _tick(self, memory_id: int, ticked: bool) -> None:
        others = [each for each in self._ticked if each != memory_id]
        self._ticked = [*others, memory_id] if ticked else others
        self.invalidate()

    def _offer(self, preview: Preview | None) -> None:
        self._previewed = preview
        self._finality.setText(report.finality(preview.impact) if preview else "")
        self._note.setVisible(preview is not None)
        memories = preview.impact.memories if preview else []
        self._delete.setEnabled(bool(memories))
        self._forgive.setEnabled(any(memory.state != "forgiven" for memory in memories))
        all_core = preview is not None and len(preview.impact.core) == len(memories)
        self._delete.setText(self.tr("Delete in 24 h") if all_core else self.tr("Delete"))

    def _forgive_previewed(self) -> None:
        if preview := self._previewed:
            self._offer(None)
            self.workspace.show_view("memories")
            operations.forgive(self.workspace, preview.ids)
            self.invalidate()

    def _delete_previewed(self) -> None:
        def work(store: Store) -> tuple[int, Outcome | None]:
            return max((each.id for each in store.receipts()), default=0), carry_out(store, preview)

        def finish(result: tuple[int, Outcome | None]) -> None:
            self._erasing = False
            self._earlier_receipt, outcome = result
            if outcome is None:
                self.workspace.notify(
                    self.tr("Your memories changed, so nothing was deleted. Check the new preview.")
                )
            else:
                self.workspace.notify(operations.describe_deletion(outcome))
                if self.workspace.selection == selection:
                    self.workspace.select(())
            self.invalidate()

        if self._previewed is None:
            return
        preview, selection, self._erasing = self._previewed, self.workspace.selection, True
        self._begin(
            Label(self.tr("Deleting, then checking Ebb's files…"), "headline", "muted"),
            Label(self.tr("You can go on working meanwhile."), tone="muted"),
            panel=False,
        )
        self.workspace.write(work, finish, slow=True, failed=self._refuse)


def _erasures(store: Store) -> tuple[list[Memory], list[Receipt]]:
    return store.memories(state="pending"), store.receipts()
