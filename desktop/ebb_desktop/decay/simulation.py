"""The settings being tried, and the sliders that change them."""

from dataclasses import fields
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QGridLayout

from ebb import Settings, Store, lab
from ebb_desktop import wording
from ebb_desktop.decay.controls import Dial
from ebb_desktop.widgets.basics import Button, Card, Line, append, row
from ebb_desktop.widgets.picker import Picker
from ebb_desktop.workspace import Workspace

translate = QCoreApplication.translate

Tried = dict[str, Any]
"""The settings that differ from the saved ones."""

_OWN_SETTINGS = ("decay_exponent", "actr_decay")
_NAMES = (
    *("decay", "decay_scale", *_OWN_SETTINGS, "decay_parameters"),
    *("heat_half_life", "critical_strength", "recall_floor", "strength_weight"),
)
_DIALS_IN_A_ROW = 3
_HEAVIEST_WEIGHT = 5.0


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
        self.curve = Picker[str](self.tr("The forgetting curve"), partial(self._try, "decay"))
        self._own_dials: dict[tuple[str, str], Dial] = {}
        times, days = self.tr("{n:g}× as long"), self.tr("{n:g} days")
        self._dials = {
            "decay_scale": Dial(self.tr("Memories last"), lambda n: times.format(n=n)),
            "decay_exponent": Dial(self.tr("Steepness"), "{:g}".format),
            "actr_decay": Dial(self.tr("Decay rate"), "{:g}".format),
            "heat_half_life": Dial(self.tr("Heat halves in"), lambda n: days.format(n=n)),
            "critical_strength": Dial(self.tr("Critical strength"), wording.percent),
            "recall_floor": Dial(self.tr("Not recalled below"), wording.percent),
            "strength_weight": Dial(self.tr("Weight in ranking"), "{:g}".format),
        }
        for setting in fields(Settings):
            if dial := self._dials.get(setting.name):
                low, high = setting.metadata["range"]
                high = _HEAVIEST_WEIGHT if setting.name == "strength_weight" else high
                dial.set_range(low, high, by_ratio=low > 0)
                dial.moved.connect(partial(self._try, setting.name))
        self._note = Line("", "small")
        self._reset = Button(self.tr("Reset"), self.reset)
        self._save = Button(self.tr("Save"), self._keep, "primary")
        to_map = Button(self.tr("See it on the Map"), self._show_on_map, "link")
        heading = row(self.curve, self._note, to_map, self._reset, self._save, grow=self._note)
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(24)
        append(self.body, heading, self._grid)
        self._shown: list[Dial] = []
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
        self.curve.offer(wording.curve_titles(), model)
        curve, shown = lab.curves()[model], []
        for name, dial in self._dials.items():
            dial.show_value(values[name])
            shown += [dial] if name not in _OWN_SETTINGS or name in curve.settings else []
        for name, limits in curve.parameters.items():
            if name != "stability" and name not in curve.settings.values():
                shown.append(dial := self._own_dial(model, name, limits))
                dial.show_value(values["decay_parameters"].get(name, limits.default))
        self._arrange(shown)
        self._note.setText(
            self.tr("A simulation: nothing is saved yet.")
            if self.tried
            else self.tr("Move a slider to simulate on your memories.")
        )
        for button in (self._reset, self._save):
            button.setEnabled(bool(self.tried))

    def _own_dial(self, curve: str, name: str, limits: lab.Parameter) -> Dial:
        def move(value: float) -> None:
            held = (self._saved | self.tried)["decay_parameters"]
            self._try("decay_parameters", {**held, name: min(max(value, limits.low), limits.high)})

        if (curve, name) not in self._own_dials:
            dial = self._own_dials[curve, name] = Dial(name, "{:g}".format)
            dial.set_range(limits.low, limits.high, by_ratio=limits.low > 0)
            dial.moved.connect(move)
        return self._own_dials[curve, name]

    def _arrange(self, shown: list[Dial]) -> None:
        if shown == self._shown:  # Or a slider would be taken from under the pointer.
            return
        for dial in self._shown:
            self._grid.removeWidget(dial)
            dial.hide()
        self._shown = shown
        for place, dial in enumerate(shown):
            self._grid.addWidget(dial, *divmod(place, _DIALS_IN_A_ROW))
            dial.show()

    def _show_on_map(self) -> None:
        self._workspace.show_view("map")
        self._workspace.simulate(self.tried)

    def _keep(self) -> None:
        tried, report = self.tried, self.tr("Saved. Your memories now fade this way.")
        self._workspace.write(
            lambda store: store.configure(**tried), lambda _: self._workspace.notify(report)
        )
