"""Having the language model read the whole history: the estimate, then the reading."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from ebb import CancelledError, EbbError, Fact, SecondReading, Store
from ebb_desktop import wording
from ebb_desktop.theme import Tone
from ebb_desktop.transfer.meter import Meter
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Label, column, restyle, row
from ebb_desktop.workspace import Workspace


class SecondReader(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._key = key = object()
        self.destroyed.connect(lambda: workspace.abandon(key))
        self._running = False
        about = self.tr(
            "Your language model reads your messages for facts that Ebb missed. A fact counts only"
            " if it quotes your own words. If you cancel or close this, what was read is kept and"
            " you can resume later."
        )
        self._estimate = Label(self.tr("Estimating…"), "strong")
        self._reach, self._outcome, self._meter = Label(), Label(), Meter(workspace)
        self._start = Button(self.tr("Start reading"), self._read, "primary")
        self._cancel = Button(self.tr("Cancel"), self._meter.cancel)
        parts = self._estimate, self._reach, self._meter, self._outcome
        buttons = row(self._start, self._cancel, None)
        self.setLayout(column(Label(about, tone="muted"), *parts, buttons, spacing=16))
        for widget in (self._reach, self._outcome, self._start, self._cancel):
            widget.hide()

    def refresh(self) -> None:
        if not self._running:  # Every saved batch changes the store, and estimating is slow.
            estimate = Store.estimate_second_reading
            self.workspace.read(estimate, self._fill, key=self._key, slow=True, failed=self._refuse)

    def reset(self) -> None:
        self._start.setText(self.tr("Start reading"))
        self._finish("", "muted")

    def _fill(self, left: SecondReading) -> None:
        size = self.tr(
            "Left for {model} to read: {messages}, in {requests} of about {tokens} tokens in all."
        ).format(
            model=left.model,
            messages=wording.counted(left.messages, self.tr("1 message"), self.tr("{n} messages")),
            requests=wording.counted(left.requests, self.tr("1 request"), self.tr("{n} requests")),
            tokens=f"{left.tokens:,}",
        )
        nothing = self.tr("Nothing is left that {model} may read.").format(model=left.model)
        remote = self.tr(
            "The text of these messages leaves your computer, and the service may charge for it."
            " Only what its grant allows is sent, and Activity lists it."
        )
        reach = remote if left.leaves_machine else self.tr("The text stays on your computer.")
        if not left.messages and (status := self.workspace.status) and status.unindexed:
            nothing += " " + self.tr("Messages that Ebb is still indexing will be added.")
        self._estimate.setText(size if left.messages else nothing)
        self._reach.show_text(reach if left.messages else "")
        restyle(self._reach, "tone", "unsure" if left.leaves_machine else "muted")
        self._start.setVisible(bool(left.messages))

    def _refuse(self, error: EbbError) -> None:
        self._estimate.setText(wording.translated(error))
        self._reach.hide()
        self._start.hide()

    def _read(self) -> None:
        self._running = True
        self.workspace.abandon(self._key)
        self._start.hide()
        self._start.setText(self.tr("Resume"))
        self._outcome.hide()
        self._cancel.show()
        self.workspace.run_task(
            self.tr("Reading your history"),
            lambda store, progress: store.read_again(progress=progress),
            self._succeed,
            key=self._meter.key,
            failed=self._fail,
        )
        self._meter.start()

    def _succeed(self, facts: list[Fact]) -> None:
        added = wording.counted(len(facts), self.tr("1 new fact."), self.tr("{n} new facts."))
        self._finish(added if facts else self.tr("No new facts."), "gained" if facts else "muted")
        self.refresh()

    def _fail(self, error: EbbError) -> None:
        tone: Tone = "muted" if isinstance(error, CancelledError) else "lost"
        self._finish(wording.translated(error), tone)
        self.refresh()

    def _finish(self, outcome: str, tone: Tone) -> None:
        self._running = False
        self._meter.stop()
        self._cancel.hide()
        self._start.hide()  # Until there is a fresh estimate to agree to.
        self._outcome.show_text(outcome)
        restyle(self._outcome, "tone", tone)


class SecondReadingDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Read my history again"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        reader = SecondReader(workspace)
        reader.setFixedWidth(512)
        heading = row(Label(self.windowTitle(), "title", wrap=False), None)
        heading.addWidget(Button(self.tr("Close"), self.accept))
        layout = column(heading, reader, margin=24, spacing=16)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
