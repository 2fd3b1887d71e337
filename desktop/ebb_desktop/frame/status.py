"""The quiet line at the bottom: counts on the left, background work on the right."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from ebb import Status
from ebb_desktop.fact_wording import reading
from ebb_desktop.frame.stores import Stores
from ebb_desktop.widgets.bar import Bar
from ebb_desktop.widgets.basics import Box, Button, Label, row, tooltip
from ebb_desktop.wording import memory_count, shorten, translated
from ebb_desktop.workspace import Workspace

_NO_PROGRESS = (0, 0)


class StatusLine(Box):
    def __init__(self, workspace: Workspace, stores: Stores, tour: Callable[[], object]) -> None:
        super().__init__("statusLine")
        self._workspace = workspace
        self._counts = Label(role="small", wrap=False)
        self._activity = Label(role="small", wrap=False)
        self._activity.setMinimumWidth(1)
        self._bar = Bar(width=120, height=4)
        self._cancel = Button(self.tr("Cancel"), self._cancel_tasks, "link")
        self._for_demo = (
            Button(self.tr("Take the tour"), tour, "link"),
            Button(self.tr("Reset the demo"), partial(stores.open_demo, reset=True), "link"),
        )
        work = (self._activity, self._bar, self._cancel)
        self.body.addLayout(row(self._counts, *self._for_demo, None, *work))
        self.body.setContentsMargins(16, 0, 16, 0)
        self.setFixedHeight(28)
        # Tasks are polled, so that a quick one ends before it can flicker here.
        timer = QTimer(self, interval=250)
        timer.timeout.connect(self.refresh)
        timer.start()
        workspace.status_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        status, tasks = self._workspace.status, self._workspace.tasks()
        activity, (done, total) = "", _NO_PROGRESS
        if tasks:
            activity, (done, total) = tasks[0].title, tasks[0].progress
        elif status:
            activity, (done, total) = self._describe_model(status)
        self._counts.setText(self._describe_counts(status) if status else "")
        self._activity.setText(shorten(activity, 140))
        self._activity.setToolTip(tooltip(activity))
        self._bar.setVisible(total > 0)
        self._bar.set_shares((done / total if total else 0, "accent"))
        self._cancel.setVisible(bool(tasks))
        for button in self._for_demo:
            button.setVisible(self._workspace.demo and status is not None)

    def _cancel_tasks(self) -> None:
        for task in self._workspace.tasks()[:1]:
            task.cancel()

    def _describe_counts(self, status: Status) -> str:
        parts = [memory_count(sum(status.counts.values()))]
        if forgiven := status.counts.get("forgiven"):
            parts.append(self.tr("{n} forgiven").format(n=forgiven))
        if dormant := status.counts.get("dormant"):
            parts.append(self.tr("{n:,} dormant").format(n=dormant))
        if pending := status.counts.get("pending"):
            parts.append(self.tr("{n} being deleted").format(n=pending))
        parts.append(
            self.tr("a demo: the people in it are fictional")
            if self._workspace.demo
            else self.tr("all on this computer")
        )
        return " · ".join(parts)

    def _describe_model(self, status: Status) -> tuple[str, tuple[int, int]]:
        words_only = self.tr("Matching words only: {reason}")
        if status.model_state == "downloading":
            done, total = (round(size / 1e6) for size in status.download)
            reason = (
                self.tr("downloading the model, {done} of {total} MB")
                if total
                else self.tr("downloading the model")
            )
            return words_only.format(reason=reason.format(done=done, total=total)), status.download
        if status.model_state == "loading":
            reason = translated(status.model_note) or self.tr("the model is loading")
            return words_only.format(reason=reason), _NO_PROGRESS
        if status.model_state == "unavailable" or status.model is None:
            reason = translated(status.model_note) or self.tr("no model is chosen")
            return words_only.format(reason=reason), _NO_PROGRESS
        if status.unread:
            return reading(status)
        if status.unindexed:
            total = sum(status.counts.values())
            done = max(total - status.unindexed, 0)
            text = self.tr("Reading for meaning: {done:,} of {total:,}")
            return text.format(done=done, total=total), (done, total)
        return "", _NO_PROGRESS
