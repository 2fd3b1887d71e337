"""The settings being tried, and the sliders that change them."""

from dataclasses import fields
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, Signal

from ebb import Settings, Store, lab
from ebb_desktop import wording
from ebb_desktop.decay.controls import Dial
from ebb_desktop.widgets.basics import Button, Card, Line, append, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.workspace import Workspace

translate = QCoreApplication.translate

Tried = dict[str, Any]
"""The settings that differ from the saved ones."""

_OWN_SETTINGS = {name for curve in lab.curves().values() for name in curve.settings}
_NAMES = ("decay", "decay_scale", *sorted(_OWN_SETTINGS), "heat_half_life", "critical_strength")


def in_force(store: Store, tried: Tried) -> dict[str, Any]:
    """Every setting that shapes the curves. Call it on a worker."""
    saved = store.settings()
    return {name: getattr(saved, name) for name in _NAMES} | tried


class Simulation(Card):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(spacing=12)
        self._workspace = workspace
        self._saved: dict[str, Any] = {name: getattr(Settings(), name) for name in _NAMES}
        self.tried: Tried = {}
        self._model = Choices(wording.curve_titles())
        self._model.chosen.connect(partial(self._try, "decay"))
        times, days = self.tr("{n:g}× as long"), self.tr("{n:g} days")
        self._dials = {
            "decay_scale": Dial(self.tr("Memories last"), lambda n: times.format(n=n)),
            "decay_exponent": Dial(self.tr("Steepness"), "{:g}".format),
            "actr_decay": Dial(self.tr("Decay rate"), "{:g}".format),
            "heat_half_life": Dial(self.tr("Heat halves in"), lambda n: days.format(n=n)),
            "critical_strength": Dial(self.tr("Critical strength"), wording.percent),
        }
        for setting in fields(Settings):
            if dial := self._dials.get(setting.name):
                low, high = setting.metadata["range"]
                dial.set_range(low, high, by_ratio=low > 0)
                dial.moved.connect(partial(self._try, setting.name))
        self._note = Line("", "small")
        self._reset = Button(self.tr("Reset"), self.reset)
        self._save = Button(self.tr("Save"), self._keep, "primary")
        heading = row(self._model, self._note, self._reset, self._save, grow=self._note)
        append(self.body, heading, row(*self._dials.values(), spacing=24))
        self._display()

    def refresh(self) -> None:
        self._workspace.read(lambda store: in_force(store, {}), self._take_saved, key=self)

    def reset(self) -> None:
        self.tried = {}
        self._display()
        self.changed.emit()

    def _take_saved(self, saved: dict[str, Any]) -> None:
        self._saved = saved
        self._display()

    def _try(self, name: str, value: object) -> None:
        self.tried = self.tried | {name: value}
        self._display()
        self.changed.emit()

    def _display(self) -> None:
        self.tried = {name: new for name, new in self.tried.items() if new != self._saved[name]}
        values = self._saved | self.tried
        model = values["decay"]
        self._model.show_value(model)
        for name, dial in self._dials.items():
            dial.show_value(values[name])
            if name in _OWN_SETTINGS:
                dial.setVisible(name in lab.curves()[model].settings)
        self._note.setText(
            self.tr("A simulation: nothing is saved yet.")
            if self.tried
            else self.tr("Move a slider to simulate on your memories.")
        )
        for button in (self._reset, self._save):
            button.setEnabled(bool(self.tried))

    def _keep(self) -> None:
        tried, report = self.tried, self.tr("Saved. Your memories now fade this way.")
        self._workspace.write(
            lambda store: store.configure(**tried), lambda _: self._workspace.notify(report)
        )
