"""Each topic's weakest link, when it gives way, and why."""

from datetime import datetime
from functools import partial

from ebb import Fragility
from ebb_desktop import wording
from ebb_desktop.decay.simulation import Simulation
from ebb_desktop.decay.tab import Tab
from ebb_desktop.widgets.bar import Bar
from ebb_desktop.widgets.basics import Button, Card, Chip, Label, column, refill, row
from ebb_desktop.widgets.rows import LazyList, Row
from ebb_desktop.workspace import Workspace

_BAR_WIDTH = 96


class FragileTab(Tab):
    def __init__(self, workspace: Workspace, simulation: Simulation) -> None:
        super().__init__(workspace)
        self._simulation = simulation
        self._list = column()
        self.scroll_through(self._list)
        simulation.changed.connect(self.invalidate)

    def refresh(self) -> None:
        tried = self._simulation.tried
        self.load(
            lambda store: (store.fragility(**tried), store.now()), lambda read: self._display(*read)
        )

    def reset(self) -> None:
        super().reset()
        refill(self._list)

    def _display(self, topics: list[Fragility], now: datetime) -> None:
        if not topics:
            refill(self._list)
            self.answer(self.tr("No topics yet."), self.tr("They form as you add memories."))
            return
        one, many = self.tr("1 topic may collapse."), self.tr("{n} topics may collapse.")
        collapsing = sum(topic.collapsing for topic in topics)
        self.answer(
            wording.counted(collapsing, one, many) if collapsing else self.tr("Every topic holds."),
            self.tr("A topic is as stable as its weakest memory. Click one to select it."),
        )
        rows = LazyList(topics, partial(self._row, now), first=20)
        refill(self._list, Card(rows, margin=8))

    def _crossing(self, at: datetime | None, now: datetime) -> str:
        if at is None:
            return self.tr("Stays above the critical strength.")
        past, future = self.tr("Critical since {day}."), self.tr("Turns critical on {day}.")
        return (past if at <= now else future).format(day=wording.day(at))

    def _row(self, now: datetime, topic: Fragility) -> Row:
        causes = {
            "disuse": self.tr("Disuse"),
            "competition": self.tr("Competition"),
            "interference": self.tr("Interference"),
        }
        cause = Chip(causes[topic.cause], "lost" if topic.collapsing else "muted")
        stability = self.tr("Stability {share}").format(share=wording.percent(topic.stability))
        bar = Bar((topic.stability, "lost" if topic.collapsing else "accent"), width=_BAR_WIDTH)
        select = self.workspace.select
        weakest = Button(self.tr("Weakest memory"), partial(select, [topic.weakest_id]), "link")
        crossing = self._crossing(topic.crosses_at, now)
        return Row(
            wording.heading(topic.label) or self.tr("Unnamed topic"),
            partial(select, topic.memory_ids),
            caption=f"{crossing}\n{wording.translated(topic.explanation)}",
            trail=[
                row(
                    cause, column(None, Label(stability, "small", wrap=False), bar, None, spacing=4)
                ),
                weakest,
            ],
        )
