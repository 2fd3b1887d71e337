"""Starts the window."""

import os
import platform
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QApplication

from ebb_desktop.display import has_display
from ebb_desktop.frame.help import versions
from ebb_desktop.frame.menus import saved_theme
from ebb_desktop.frame.notice import Failure
from ebb_desktop.frame.preferences import preferences
from ebb_desktop.frame.stores import Stores
from ebb_desktop.frame.window import Window
from ebb_desktop.language import chosen_language, install_language, spoken_language
from ebb_desktop.screenshots import save_screenshots
from ebb_desktop.workspace import Workspace

_TASK_WAIT_MS = 250


def run(
    store: Path | None,
    *,
    demo: bool = False,
    screenshots: Path | None = None,
    model: str | None = None,
) -> int:
    """Show the window until it is closed, or until its screenshots are saved."""
    if screenshots and not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    shell = Shell(open_window(store, demo=demo, model=model, as_left=not screenshots))
    try:
        with visible_errors(lambda: shell.window.workspace):
            if screenshots:
                save_screenshots(shell.window, screenshots)
                return 0
            # Python would otherwise report Ctrl+C as an error in whichever slot ran next.
            for request in (signal.SIGINT, signal.SIGTERM):
                signal.signal(request, lambda *_: QApplication.quit())
            code = QApplication.exec()
            shell.window.save_layout()
            return code
    finally:
        shell.window.close()
        shell.window.workspace.close()
        shell.window.deleteLater()


class Shell:
    """Holds the window, and builds it anew for another language: widgets keep their words."""

    def __init__(self, window: Window) -> None:
        self._adopt(window)

    def _adopt(self, window: Window) -> None:
        self.window = window
        window.workspace.language_requested.connect(self._choose_language)

    def _choose_language(self, code: str) -> None:
        preferences().setValue("language", code)
        QTimer.singleShot(0, self.window, lambda: self._speak(code or chosen_language()))

    def _speak(self, code: str) -> None:
        old = self.window
        if code == spoken_language():
            return
        if old.workspace.tasks():  # An import is not cut short for this.
            QTimer.singleShot(_TASK_WAIT_MS, old, lambda: self._speak(code))
            return
        old.save_layout()
        old.workspace.close()
        path, model, demo = old.stores.path, old.stores.model, old.workspace.demo
        self._adopt(open_window(path, demo=demo, model=model, as_left=True, language=code))
        old.close()
        old.deleteLater()


def open_window(
    store: Path | None,
    *,
    demo: bool = False,
    model: str | None = None,
    as_left: bool = False,
    language: str | None = None,
) -> Window:
    """Show the window, and start opening a store in it."""
    app = QApplication.instance() or QApplication(["ebb"])
    app.setApplicationName("Ebb")
    install_language(language)
    workspace = Workspace()
    workspace.set_theme(saved_theme())
    stores = Stores(workspace, store, model)
    window = Window(workspace, stores)
    if as_left:
        window.restore_layout()
    window.show()
    (stores.open_demo if demo else stores.open_own)()
    return window


@contextmanager
def visible_errors(workspace: Callable[[], Workspace]) -> Iterator[None]:
    """Show unexpected errors in the window, since few people watch its terminal."""

    def report(kind: type[BaseException], error: BaseException, at: TracebackType | None) -> None:
        # The message may quote a memory, so the terminal gets only the place and the kind.
        print("".join(traceback.format_tb(at)) + kind.__name__, file=sys.stderr)
        text = QCoreApplication.translate(
            "app", "Something went wrong inside Ebb ({kind}). You can carry on working."
        )
        trace = "".join(traceback.format_exception(kind, error, at))
        details = f"{versions()} · {platform.platform()}\n{trace}"
        sentence = text.format(kind=kind.__name__)
        workspace().noticed.emit(Failure(sentence, error=True, details=details))

    previous, sys.excepthook = sys.excepthook, report
    try:
        yield
    finally:
        sys.excepthook = previous
