"""The dialog that forgives memories, after showing what that would change."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QDateEdit, QLineEdit, QWidget

from ebb import EbbError, Scenario, Trial
from ebb_desktop import operations, wording
from ebb_desktop.impact import report
from ebb_desktop.widgets.basics import Button, Card, Label, Line, Part, refill, row
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.workspace import Workspace

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_CHANGES_SHOWN = 3


class ForgiveDialog(Dialog):
    """Enter confirms at once: forgiving can be undone, so nobody has to wait for the preview."""

    def __init__(self, workspace: Workspace, parent: QWidget, ids: Sequence[int]) -> None:
        title = wording.translate("ForgiveDialog", "Forgive {memories}")
        hint, preview, problem = Label(tone="muted"), Card(), Label(tone="lost")
        reason, day = QLineEdit(), QDateEdit()
        ends = Button("", day.setFocus)
        super().__init__(
            parent,
            title.format(memories=wording.memory_count(len(ids))),
            *(hint, reason, row(ends, day, None), preview, problem),
            verb=wording.translate("ForgiveDialog", "Forgive"),
        )
        self._workspace, self._ids = workspace, ids
        self.reason, self.ends, self.day = reason, ends, day
        self._preview, self._problem = preview, problem
        self._job = object()
        self._open = True
        hint.setText(self.tr("The record stays whole, but shapes no answer until it comes back."))
        reason.setPlaceholderText(self.tr("Reason (optional)"))
        reason.setAccessibleName(reason.placeholderText())
        reason.setFocus()
        ends.setText(self.tr("Set an end date"))
        ends.setToolTip(self.tr("On that day it comes back by itself."))
        ends.setCheckable(True)
        ends.toggled.connect(day.setVisible)
        day.setAccessibleName(self.tr("End date"))
        day.setDisplayFormat(self.tr("d MMM yyyy"))
        day.setCalendarPopup(True)
        day.setMinimumSize(144, ends.sizeHint().height())
        day.hide()
        problem.hide()
        self.go.setDefault(True)
        self.finished.connect(self._leave)
        workspace.switched.connect(self.reject)
        workspace.read(lambda store: store.now(), self._offer_days)
        self._show_preview(Label(self.tr("Finding the answers that would change…"), tone="muted"))
        workspace.run_task(
            self.tr("Previewing the effect"),
            lambda store, progress: store.sandbox(Scenario(forgive=ids), progress=progress),
            self._describe,
            key=self._job,
            failed=lambda error: self._show_preview(Label(wording.translated(error), tone="muted")),
        )

    def submit(self) -> None:
        seconds = self.day.date().startOfDay().toSecsSinceEpoch()
        self.go.setEnabled(False)
        operations.forgive(
            self._workspace,
            self._ids,
            reason=self.reason.text(),
            until=_EPOCH + timedelta(seconds=seconds) if self.ends.isChecked() else None,
            done=self._finish,
            failed=self._refuse,
        )

    def _leave(self) -> None:
        self._open = False  # Answers may still arrive, after the widgets are gone.
        self._workspace.abandon(self._job)

    def _finish(self) -> None:
        if self._open:
            self.accept()

    def _refuse(self, error: EbbError) -> None:
        if self._open:
            self._problem.show_text(wording.translated(error))
            self.go.setEnabled(True)
        else:
            self._workspace.notify(wording.translated(error), error=True)

    def _offer_days(self, now: datetime) -> None:
        if self._open:
            local = now.astimezone()
            today = QDate(local.year, local.month, local.day)
            self.day.setMinimumDate(today.addDays(1))
            self.day.setDate(today.addMonths(1))

    def _describe(self, trial: Trial) -> None:
        changes: list[Part] = []
        for change in trial.changes[:_CHANGES_SHOWN]:
            question = Line(change.question)
            changes.append(row(question, report.change_chip(trial, change), grow=question))
        if (more := len(trial.changes) - len(changes)) > 0:
            changes.append(Label(self.tr("and {n:,} more").format(n=more), "small"))
        self._show_preview(*report.lead(trial, "strong"), *report.summary(trial), *changes)

    def _show_preview(self, *parts: Part) -> None:
        refill(self._preview.body, *parts)
        for child in self._preview.findChildren(QWidget):
            if not child.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
                child.show()  # Now, so that they count towards the height.
        self.resize(self.width(), self.heightForWidth(self.width()))
