"""How far memory has moved the answers to a fixed set of questions, as the store grew."""

from PySide6.QtWidgets import QWidget

from ebb import CancelledError, Drift, EbbError, Memory
from ebb_desktop import wording
from ebb_desktop.decay.chart import Chart
from ebb_desktop.decay.figure import Axis, Figure, Series
from ebb_desktop.sandbox.saved import QuestionSets
from ebb_desktop.view import View
from ebb_desktop.widgets.bar import Bar
from ebb_desktop.widgets.basics import Button, Card, Label, Page, column, refill, row
from ebb_desktop.widgets.rows import LazyList, MemoryRow
from ebb_desktop.workspace import Workspace, existing


class DriftTab(View):
    """Measures only on request: with a language model that takes many replies."""

    def __init__(self, workspace: Workspace, questions: QuestionSets) -> None:
        super().__init__(workspace)
        self._questions = questions
        self._responsible: list[Memory] = []
        self._headline, self._note = Label(role="headline"), Label(tone="muted")
        self._measure = Button(self.tr("Measure drift"), self._start, "primary")
        self.chart, self._causes = Chart(workspace), column(spacing=12)
        self.chart.plot.setFixedHeight(240)
        heading = row(self._headline, self._measure, grow=self._headline)
        self.setLayout(column(Page(heading, self._note, self.chart, self._causes)))
        questions.changed.connect(self.reset)
        self.reset()

    def refresh(self) -> None:
        def check(present: list[Memory]) -> None:
            if [memory.text for memory in present] != [memory.text for memory in named]:
                self.reset()

        named = self._responsible
        ids = [memory.id for memory in named]
        self.workspace.read(lambda store: existing(store, ids), check, key=(self, "check"))

    def reset(self) -> None:
        self._begin(
            self.tr("How far has memory moved your answers?"),
            self.tr("The same questions are answered with and without memory, as your store grew."),
        )

    def _begin(self, headline: str, note: str) -> None:
        self.workspace.abandon(self)
        self._responsible = []
        self._headline.setText(headline)
        self._note.setText(note)
        self._measure.setEnabled(True)
        self.chart.hide()
        refill(self._causes)

    def _start(self) -> None:
        questions = self._questions.chosen
        self._begin(self.tr("Measuring…"), self.tr("Follow or cancel it in the status line."))
        self._measure.setEnabled(False)
        self.workspace.run_task(
            self.tr("Measuring drift"),
            lambda store, progress: store.drift(questions, progress=progress),
            self._display,
            key=self,
            failed=self._stop,
        )

    def _stop(self, error: EbbError) -> None:
        self.reset()
        if not isinstance(error, CancelledError):
            self._begin(self.tr("Drift could not be measured"), wording.translated(error))

    def _display(self, drift: Drift) -> None:
        if not drift.distances:
            hint = self.tr("Add some memories, then ask a question or choose a question set.")
            self._begin(self.tr("There is nothing to measure yet"), hint)
            return
        sentence, note = self.tr("Memory moves your answers by {distance:.2f}"), drift.note
        scale = self.tr("At 0 they are the same; at 1 they are unrelated.")
        self._begin(
            sentence.format(distance=drift.distances[-1]), f"{wording.translated(note)} {scale}"
        )
        self.chart.draw(
            Figure(
                name="drift",
                title=self.tr("Distance from answers without memory"),
                x=Axis(self.tr("Memories in the store"), "number"),
                y=Axis(self.tr("Cosine distance"), "number"),
                series=[Series(self.tr("Drift"), drift.sizes, drift.distances)],
                parameters={"basis": drift.basis, "method": wording.translated(note)},
            )
        )
        self._responsible = [memory for memory, _ in drift.responsible]
        if drift.responsible:
            title = Label(self.tr("Memories most responsible"), "strong")
            refill(
                self._causes, title, Card(LazyList(drift.responsible, self._row, first=5), margin=8)
            )
        self.refresh()

    def _row(self, cause: tuple[Memory, float]) -> QWidget:
        memory, share = cause
        trail = Label(wording.percent(share), "small", wrap=False), Bar((share, "accent"), width=96)
        return MemoryRow(self.workspace, memory, wording.day(memory.at), trail=trail)
