"""Seeded experiments on a copy of the store."""

from functools import partial

from PySide6.QtWidgets import QSpinBox

from ebb import CancelledError, EbbError, Experiment
from ebb_desktop import wording
from ebb_desktop.decay.chart import Chart
from ebb_desktop.decay.figure import Axis, Figure, Series, looks
from ebb_desktop.decay.tab import Tab
from ebb_desktop.widgets.basics import Button, Card, Label, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.workspace import Workspace


class ExperimentsTab(Tab):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._titles = {
            "retention": self.tr("Retention by age"),
            "updates": self.tr("Many updates"),
            "weakening": self.tr("Weaken one memory"),
        }
        self._involved: list[int] = []
        self._kind = Choices(self._titles)
        self._kind.chosen.connect(self.invalidate)
        self.seed = QSpinBox()
        self.seed.setObjectName("decaySeed")
        self.seed.setRange(0, 2**31 - 1)
        self.seed.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.seed.setAccessibleName(self.tr("Seed"))
        self._run = Button(self.tr("Run"), self._start, "primary")
        self._question = Label(role="small")
        self.chart = Chart(workspace)
        self._select = Button("", lambda: workspace.select(self._involved), "link")
        self.chart.body.addLayout(row(self._select, None))
        seed = Label(self.tr("Seed"), "small", wrap=False)
        running = row(self._question, seed, self.seed, self._run, grow=self._question)
        controls = Card(row(self._kind, None), running)
        self.fill_with(controls, self.chart)
        self.reset()
        workspace.selection_changed.connect(self.invalidate)

    def refresh(self) -> None:
        weakening = (
            self.tr("As the selected memory weakens, does its topic fail gradually or in a step?")
            if len(self.workspace.selection) == 1
            else self.tr(
                "As a memory weakens, does its topic fail gradually or in a step? Select one,"
                " or the seed picks a well-connected one."
            )
        )
        questions = {
            "retention": self.tr("Are old memories recalled as well as new ones?"),
            "updates": self.tr("Does the latest value still come first after many changes?"),
            "weakening": weakening,
        }
        self._question.setText(questions[self._kind.value])

    def reset(self) -> None:
        self.chart.hide()
        self.answer(
            self.tr("Put forgetting to the test."),
            self.tr("Experiments run on a copy, with your saved settings. A seed repeats a run."),
        )

    def _start(self) -> None:
        name, seed, selection = self._kind.value, self.seed.value(), self.workspace.selection
        memory_id = selection[0] if name == "weakening" and len(selection) == 1 else None
        self.chart.hide()
        self.answer(
            self.tr("Running on a copy…"), self.tr("Follow or cancel it in the status line.")
        )
        self.workspace.run_task(
            self._titles[name],
            lambda store, progress: store.experiment(
                name, seed=seed, memory_id=memory_id, progress=progress
            ),
            partial(self._display, self._titles[name]),
            key=self,
            failed=self._stop,
        )

    def _stop(self, error: EbbError) -> None:
        self.reset()
        if not isinstance(error, CancelledError):
            self.answer(self.tr("The experiment could not run."), wording.translated(error))

    def _display(self, title: str, result: Experiment) -> None:
        self.answer(wording.translated(result.finding))
        self._involved = result.memory_ids
        self._select.setVisible(bool(result.memory_ids))
        self._select.setText(
            self.tr("Select the memory and its stand-ins")
            if result.name == "weakening"
            else self.tr("Select the memories that did not come first")
        )
        self.chart.draw(
            Figure(
                name=result.name,
                title=title,
                x=Axis(wording.translated(result.x_label), "number"),
                y=Axis(wording.translated(result.y_label), "share"),
                series=[
                    Series(wording.translated(name), result.x, values, *look)
                    for (name, values), look in zip(result.series.items(), looks(), strict=False)
                ],
                parameters={"experiment": result.name, **result.parameters},
            )
        )
