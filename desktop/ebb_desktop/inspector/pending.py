"""The cooling-off of a deleted core memory, and the two ways to end it."""

import math
from datetime import datetime
from functools import partial

from ebb import Store
from ebb.types import Memory
from ebb_desktop import operations
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Box, Button, Label, Part, row
from ebb_desktop.wording import counted


class Pending(Section[datetime]):
    def load(self, store: Store, memory: Memory) -> datetime:
        return store.now()

    def build(self, memory: Memory, loaded: datetime) -> list[Part]:
        if memory.erase_at is None:
            return []
        hours = max(math.ceil((memory.erase_at - loaded).total_seconds() / 3600), 1)
        one = self.tr("No longer used. It will be erased for good within the hour.")
        many = self.tr("No longer used. It will be erased for good within {n} hours.")
        restore = partial(operations.restore, self.workspace, [memory.id])
        buttons = row(
            Button(self.tr("Take it back"), restore),
            Button(self.tr("Erase now"), partial(self._erase, memory.id), "danger"),
        )
        return [Box("note", Label(counted(hours, one, many)), buttons)]

    def _erase(self, memory_id: int) -> None:
        self.workspace.write(
            lambda store: store.delete([memory_id], now=True),
            lambda outcome: self.workspace.notify(operations.describe_deletion(outcome)),
        )
