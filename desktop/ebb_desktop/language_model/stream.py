"""Carries a reply from its worker to the window while it is being written."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from ebb import Progress

_FRAME_MS = 60


class Stream(QObject):
    """The worker only appends to a list, so it may outlive the widgets that show the text."""

    grew = Signal(str)
    """All the text so far."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pieces: list[str] = []
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._show)

    def open(self) -> Callable[[Progress, str], None]:
        """Start afresh. The worker calls the result with its task's progress and each piece."""

        def take(progress: Progress, piece: str) -> None:
            progress(0, 0)  # Raises once the task is cancelled.
            if piece:
                pieces.append(piece)

        pieces: list[str] = []
        self._pieces = pieces
        self._timer.start()
        return take

    def close(self) -> str:
        """Stop following, and return what had arrived."""
        self._timer.stop()
        pieces, self._pieces = self._pieces, []
        return "".join(pieces)

    def _show(self) -> None:
        if self._pieces:
            self.grew.emit("".join(self._pieces))
