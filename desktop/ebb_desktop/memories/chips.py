"""The chips that narrow the table by tier, grade, source, topic, tag and date."""

import sys
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from PySide6.QtCore import QDate, Signal
from PySide6.QtWidgets import QDateEdit, QWidget

from ebb import Network, Store
from ebb_desktop import wording
from ebb_desktop.memories.listing import TIERS
from ebb_desktop.memories.query import Result
from ebb_desktop.widgets.basics import Button, Label, Pill, row
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.widgets.flow import Flow
from ebb_desktop.widgets.menu import literal, pop_up
from ebb_desktop.widgets.tagging import grade_names
from ebb_desktop.workspace import Workspace

_UNDATED = (float("-inf"), -sys.float_info.max)


class Chips(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.filters: dict[str, Any] = {}
        self.result = Result()
        self._topic = 0
        chips: dict[str, tuple[str, Callable[[], None]]] = {
            "tier": (self.tr("Kept in"), self._offer_tiers),
            "grade": (self.tr("Grade"), self._offer_grades),
            "source": (self.tr("Source"), self._offer_sources),
            "topic": (self.tr("Topic"), partial(self._read_topics, self._offer_topics)),
            "tag": (self.tr("Tag"), self._offer_tags),
            "date": (self.tr("Date"), partial(workspace.read, Store.now, self._offer_dates)),
        }
        self._titles = {name: title for name, (title, _) in chips.items()}
        self._pills = {name: Pill("", partial(self._open, name, chips[name][1])) for name in chips}
        for pill in self._pills.values():
            pill.setCheckable(True)
        self._clear = Button(self.tr("Clear filters"), self.clear, "link")
        self.setLayout(Flow(*self._pills.values(), self._clear))
        self.clear()

    def clear(self) -> None:
        for name in self._pills:
            self._set(name)

    def refresh(self) -> None:
        """A chosen topic may have gained memories."""
        if "topic" in self.filters:
            self._read_topics(self._follow_topic)

    def _open(self, name: str, offer: Callable[[], None]) -> None:
        self._pills[name].setChecked(name in self.filters)
        offer()

    def _set(self, name: str, title: str = "", value: object = None) -> None:
        if value is None:
            self.filters.pop(name, None)
            caption = self._titles[name]
        else:
            self.filters[name] = value
            caption = self.tr("{filter}: {value}").format(
                filter=self._titles[name], value=wording.shorten(title, 28)
            )
        self._pills[name].setText(f"{literal(caption)} ▾")
        self._pills[name].setChecked(value is not None)
        self._clear.setVisible(bool(self.filters))
        self.changed.emit()

    def _offer(
        self, name: str, values: Iterable[tuple[str, object]], *more: tuple[str, Callable[[], None]]
    ) -> None:
        choices = [(self.tr("Any"), None), *values]
        actions = [(title, partial(self._set, name, title, value)) for title, value in choices]
        pop_up(self._pills[name], [*actions, *more])

    def _offer_tiers(self) -> None:
        self._offer("tier", ((wording.tier(tier), tier) for tier in TIERS))

    def _offer_grades(self) -> None:
        self._offer("grade", ((title, grade) for grade, title in grade_names().items()))

    def _offer_sources(self) -> None:
        direct = self.tr("Added directly")
        self._offer("source", ((each or direct, each) for each in _by_count(self.result.origins)))

    def _offer_tags(self) -> None:
        self._offer("tag", ((tag, tag) for tag in _by_count(self.result.tags)))

    def _read_topics(self, done: Callable[[Network], None]) -> None:
        self._workspace.run_task(self.tr("Finding the topics"), Store.network, done, key=self)

    def _offer_topics(self, network: Network) -> None:
        if self.isVisible():
            named = (topic for topic in network.topics if topic.label)
            actions = [
                (wording.heading(topic.label), partial(self._take_topic, network, topic.number))
                for topic in sorted(named, key=lambda topic: topic.label.casefold())
            ]
            self._offer("topic", (), *actions)

    def _follow_topic(self, network: Network) -> None:
        if "topic" in self.filters:
            self._take_topic(network, self._topic)

    def _take_topic(self, network: Network, number: int) -> None:
        self._topic = number
        label = next((topic.label for topic in network.topics if topic.number == number), "")
        members = network.ids[network.topic_numbers == number] if label else None
        self._set("topic", wording.heading(label), members)

    def _offer_dates(self, now: datetime) -> None:
        spans = {7: self.tr("Past week"), 30: self.tr("Past month"), 365: self.tr("Past year")}
        end = (now + timedelta(days=1)).timestamp()
        recent = [(spans[n], ((now - timedelta(days=n)).timestamp(), end)) for n in spans]
        between = self.tr("Between two days…"), partial(self._ask_days, now.astimezone())
        self._offer("date", [*recent, (self.tr("No date"), _UNDATED)], between)

    def _ask_days(self, now: datetime) -> None:
        def take() -> None:
            start, end = sorted((first, last), key=lambda field: field.date().toJulianDay())
            span = start.date().startOfDay(), end.date().addDays(1).startOfDay()
            seconds = tuple(each.toSecsSinceEpoch() for each in span)
            self._set("date", f"{start.text()} – {end.text()}", seconds)

        today = QDate(now.year, now.month, now.day)
        first, last = QDateEdit(today.addMonths(-1)), QDateEdit(today)
        for field, name in (first, self.tr("First day")), (last, self.tr("Last day")):
            field.setAccessibleName(name)
            field.setDisplayFormat(self.tr("d MMM yyyy"))
            field.setCalendarPopup(True)
        fields = row(first, Label("–", wrap=False), last, None)
        dialog = Dialog(self, self.tr("Memories between two days"), fields, verb=self.tr("Show"))
        dialog.go.setDefault(True)
        dialog.accepted.connect(take)
        dialog.open()


def _by_count(counts: Mapping[str, int]) -> list[str]:
    return sorted(counts, key=lambda name: (-counts[name], name))
