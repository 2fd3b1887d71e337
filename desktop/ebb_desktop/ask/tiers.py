"""The three tiers of memory that the latest reply had at hand."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from ebb import Memory, Tier
from ebb_desktop import wording
from ebb_desktop.ask.chat import Exchange
from ebb_desktop.widgets.basics import Card, refill, row
from ebb_desktop.widgets.rows import Row
from ebb_desktop.workspace import Workspace


class Tiers(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._cards = workspace, row()
        self.setLayout(self._cards)

    def show_chat(self, exchanges: Sequence[Exchange]) -> None:
        self.setVisible(bool(exchanges))
        if not exchanges:
            return refill(self._cards)
        latest = exchanges[-1]
        hits = [hit.memory for hit in latest.shown.hits] if latest.shown else []
        profile = [entry.memory for entry in latest.profile]
        messages = self.tr("1 message in this chat"), self.tr("{n} messages in this chat")
        recalled = self.tr("1 memory recalled"), self.tr("{n} memories recalled")
        facts = self.tr("1 current fact"), self.tr("{n} current facts")
        return refill(
            self._cards,
            self._card("working", wording.counted(len(exchanges), *messages), []),
            self._card("long-term", wording.counted(len(hits), *recalled), hits),
            self._card("profile", wording.counted(len(profile), *facts), profile),
        )

    def _card(self, tier: Tier, count: str, memories: list[Memory]) -> Card:
        select = partial(self._workspace.select, [m.id for m in memories]) if memories else None
        return Card(Row(wording.tier(tier), select, caption=count, wrap=False), margin=4)
