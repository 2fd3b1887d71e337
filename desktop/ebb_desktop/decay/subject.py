"""Whose curves to show, and the times at which to sample them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox

from ebb import Forecast, Store
from ebb_desktop import wording
from ebb_desktop.theme import theme
from ebb_desktop.workspace import Workspace

translate = QCoreApplication.translate

AHEAD = timedelta(days=365)
_HORIZON = 2 * AHEAD  # As far as the time slider goes.
_MOST_VALUES = 3_000_000
_MOST_JUMPS = 200


@dataclass(frozen=True, slots=True)
class Subject:
    ids: Sequence[int] | None
    """None stands for the whole store."""
    title: str


class SubjectPicker(QComboBox):
    """The whole store, the selection or a topic. It follows the selection as that changes."""

    changed = Signal()

    _STORE, _SELECTION = range(2)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._topics: list[Subject] = []
        self.setObjectName("decaySubject")
        self.setAccessibleName(self.tr("Whose curves to show"))
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(14)
        self.setMinimumWidth(88)
        self.addItems([self.tr("All memories"), self.tr("The selection")])
        self.setCurrentIndex(self._SELECTION if workspace.selection else self._STORE)
        self.activated.connect(self.changed)
        workspace.selection_changed.connect(self._follow_selection)

    def refresh(self) -> None:
        self._workspace.read(_topics, self._take_topics, key=self, slow=True)

    def reset(self) -> None:
        self._take_topics([])

    def subject(self) -> Subject:
        index, selection = self.currentIndex(), self._workspace.selection
        if index == self._STORE:
            return Subject(None, self.currentText())
        if index == self._SELECTION:
            return Subject(selection, wording.memory_count(len(selection)))
        return self._topics[index - self._SELECTION - 1]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        # A style sheet can colour the arrow only by way of an image file.
        with QPainter(self) as painter:
            painter.fillRect(self.rect().adjusted(self.width() - 26, 6, -4, -6), theme().panel)
            painter.setPen(theme().muted)
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(self.rect().adjusted(0, 0, -10, 0), right, "▾")

    def _follow_selection(self) -> None:
        self.setCurrentIndex(self._SELECTION if self._workspace.selection else self._STORE)
        self.changed.emit()

    def _take_topics(self, topics: list[Subject]) -> None:
        if topics == self._topics:
            return
        shown, on_topic = self.currentText(), self.currentIndex() > self._SELECTION
        self._topics = topics
        while self.count() > self._SELECTION + 1:
            self.removeItem(self.count() - 1)
        self.addItems([topic.title for topic in topics])
        if on_topic:
            self.setCurrentIndex(max(self.findText(shown), self._STORE))
            self.changed.emit()


def _topics(store: Store) -> list[Subject]:
    network = store.network()
    return [
        Subject(
            network.ids[network.topic_numbers == topic.number].tolist(),
            translate("SubjectPicker", "Topic: {name}").format(name=wording.heading(topic.label)),
        )
        for topic in network.topics
        if topic.label
    ]


def sample_times(store: Store, ids: Sequence[int] | None) -> list[datetime]:
    """From the oldest memory to the horizon, with today and both sides of each jump."""
    now = store.now()
    probes = [now - timedelta(days=days) for days in np.geomspace(1, 36_500, 24)]
    past = store.forecast(probes, ids)
    counts = past.exists.sum(axis=1)
    start = probes[int(np.argmax(counts == counts[-1]))]
    steps = int(np.clip(_MOST_VALUES // max(len(past.ids), 1), 24, 240))
    times = {start + (now + _HORIZON - start) * step / steps for step in range(steps + 1)}
    if len(past.ids) == 1:
        jumps = [store.get(int(past.ids[0])).at, *(at for _, at in past.uses[-_MOST_JUMPS:])]
        second = timedelta(seconds=1)
        times.update(at + side for at in jumps if at and at > start for side in (-second, second))
    return sorted({now, now + AHEAD, *(at for at in times if at <= now + _HORIZON)})


def average(forecast: Forecast, values: NDArray[np.float32]) -> tuple[list[float], list[float]]:
    """Times in seconds, and the mean over the memories that had been said by each."""
    counts = forecast.exists.sum(axis=1)
    seconds = np.array([at.timestamp() for at in forecast.times])
    some = counts > 0
    return seconds[some].tolist(), (values.sum(axis=1)[some] / counts[some]).tolist()
