"""A deleted memory that is cooling off: a countdown, and the two ways to end it."""

import math
import time
from datetime import datetime

from PySide6.QtCore import QTimer

from ebb import EbbError, Memory, Store
from ebb_desktop import operations, wording
from ebb_desktop.widgets.basics import Button, Card, Label, append, row
from ebb_desktop.workspace import Workspace


class PendingCard(Card):
    """Without `quote` it leaves out the memory's text, for a place that shows it already."""

    def __init__(self, workspace: Workspace, memory: Memory, *, quote: bool = True) -> None:
        super().__init__()
        self.memory, self._workspace = memory, workspace
        self._lead = 0.0
        """Seconds by which the store's clock is ahead of the system's."""
        self._countdown = Label(self.tr("No longer used."), tone="lost")
        self._buttons = (
            Button(self.tr("Take it back"), self._take_back),
            Button(self.tr("Erase now"), self._erase, "danger"),
        )
        if quote:
            append(self.body, Label(wording.shorten(memory.text), "strong"))
        append(self.body, self._countdown, row(*self._buttons, None))
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self._tick)
        key = object()
        workspace.read(Store.now, self._start, key=key)
        self.destroyed.connect(lambda: workspace.abandon(key))

    def _start(self, now: datetime) -> None:
        self._lead = now.timestamp() - time.time()
        self._timer.start()
        self._tick()

    def _tick(self) -> None:
        if self.memory.erase_at is None:
            return
        left = math.ceil(self.memory.erase_at.timestamp() - time.time() - self._lead)
        if left > 0:
            clock = f"{left // 3600}:{left // 60 % 60:02}:{left % 60:02}"
            sentence = self.tr("No longer used. Erased for good in {time}.")
            self._countdown.setText(sentence.format(time=clock))
        else:
            self._show_erasing()
            # Reading the receipts carries out whatever is due.
            self._workspace.write(Store.receipts, slow=True)

    def _take_back(self) -> None:
        operations.restore(self._workspace, [self.memory.id])

    def _erase(self) -> None:
        def refuse(error: EbbError) -> None:
            workspace.notify(wording.translated(error), error=True)
            workspace.changed.emit()  # Whoever lists this card builds it anew.

        workspace = self._workspace
        self._show_erasing()
        operations.erase_pending(workspace, [self.memory.id], failed=refuse)

    def _show_erasing(self) -> None:
        self._timer.stop()
        self._countdown.setText(self.tr("Erasing, then checking Ebb's files…"))
        for button in self._buttons:
            button.setEnabled(False)
