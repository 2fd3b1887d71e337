"""The settings that a trial can change, and its jump in time."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from ebb import Settings
from ebb_desktop import wording
from ebb_desktop.decay.controls import Dial
from ebb_desktop.widgets.basics import Label, Part, column, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.wording import translate

_YEAR, _MONTH = 365.25, 30.44
_REST_MS = 250
_RANGES = {"threshold": (0.0, 1.0), "critical_strength": (0.0, 1.0), "decay_scale": (0.1, 10.0)}


def describe_setting(name: str, value: object) -> str:
    return f"{_title(name)}: {_spell(name, value)}"


def _title(name: str) -> str:
    return {
        "threshold": translate("tuning", "Relevance needed to count as known"),
        "critical_strength": translate("tuning", "Strength needed to count as known"),
        "decay_scale": translate("tuning", "How long memories last"),
        "decay": translate("tuning", "How memories fade"),
    }.get(name, name)


def _spell(name: str, value: object) -> str:
    if name in _RANGES and isinstance(value, float | int):
        return f"{value:g}×" if name == "decay_scale" else wording.percent(value)
    return wording.curve_titles().get(str(value), str(value)) if name == "decay" else str(value)


class SettingsDialog(Dialog):
    """`values` holds the settings to try, including those drafted earlier."""

    def __init__(self, parent: QWidget, saved: Settings, drafted: Mapping[str, object]) -> None:
        values = dict(drafted)

        def change(name: str, value: object) -> None:
            values[name] = value
            if value == getattr(saved, name):
                del values[name]

        curve = Choices(wording.curve_titles())
        curve.show_value(str(values.get("decay", saved.decay)))
        curve.chosen.connect(partial(change, "decay"))
        parts: list[Part] = [column(Label(_title("decay"), "small"), row(curve, None))]
        for name, (low, high) in _RANGES.items():
            dial = Dial(_title(name), partial(_spell, name))
            dial.set_range(low, high, by_ratio=low > 0)
            dial.show_value(float(str(values.get(name, getattr(saved, name)))))
            dial.moved.connect(partial(change, name))
            parts.append(dial)
        title, verb = translate("tuning", "Try other settings"), translate("tuning", "Try them")
        super().__init__(parent, title, *parts, verb=verb)
        self.values = values


class TimeJump(QWidget):
    changed = Signal()
    """The slider has come to rest."""

    def __init__(self) -> None:
        super().__init__()
        self.days = 0.0
        self.dial = Dial(self.tr("Jump in time"), self._spell)
        self.dial.set_range(0, 5 * _YEAR)
        self.dial.moved.connect(self._move)
        self._timer = QTimer(self, interval=_REST_MS, singleShot=True)
        self._timer.timeout.connect(self.changed)
        first, last = (Label(self._spell(days), "small", wrap=False) for days in (0, 5 * _YEAR))
        self.setLayout(column(self.dial, row(first, None, last), spacing=0))
        self.set_days(0)

    def set_days(self, days: float) -> None:
        self._timer.stop()
        self.days = days
        self.dial.show_value(days)

    def _move(self, days: float) -> None:
        self.days = days
        self._timer.start()

    def _spell(self, days: float) -> str:
        if not days:
            return self.tr("Today")
        if days < 2 * _MONTH:
            return wording.counted(round(days), self.tr("+1 day"), self.tr("+{n} days"))
        if days < 2 * _YEAR:
            return self.tr("+{n} months").format(n=round(days / _MONTH))
        return self.tr("+{n} years").format(n=f"{days / _YEAR:.2g}")
