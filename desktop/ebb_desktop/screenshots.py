"""Saves a picture of every view in both looks, without changing the store."""

import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer

from ebb import EbbError, InputError, Store, StoreError
from ebb.demo import tour
from ebb_desktop.frame.window import Window
from ebb_desktop.theme import Mode
from ebb_desktop.view import Scene, View
from ebb_desktop.wording import cannot_write, translate
from ebb_desktop.workspace import Notice, Workspace

_LOOKS: tuple[Mode, ...] = ("light", "dark")


def save_screenshots(window: Window, folder: Path) -> None:
    workspace = window.workspace
    notices: list[Notice] = []
    workspace.noticed.connect(lambda notice: notices.append(notice))
    window.setFixedSize(1440, 900)
    window.tour.hide()
    # Or whatever lies under the pointer would be pictured as hovered.
    window.content.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    workspace.write(_wait_for_model)
    _wait_until_idle(workspace)
    if workspace.refusal:
        raise StoreError(workspace.refusal)

    scenes: list[Scene] = []
    workspace.read(lambda store: _choose(store, workspace.demo), scenes.append)
    _wait_until_idle(workspace)
    if not scenes:
        raise EbbError(notices[-1].text)
    for look in _LOOKS:
        workspace.set_theme(look)
        for name, view in window.views.items():
            workspace.select(scenes[0].selection)
            if isinstance(view, View):
                view.pose(scenes[0])
            workspace.show_view(name)
            _wait_until_idle(workspace)
            if failures := [notice.text for notice in notices if notice.error]:
                raise EbbError(failures[0])
            _save(window, folder / f"{name}-{look}.png")


def _wait_for_model(store: Store) -> None:
    store.wait_until_indexed()
    # A store that was indexed already still needs the model, to read the questions.
    while store.status().model_state not in ("ready", "unavailable"):
        time.sleep(0.1)


def _choose(store: Store, demo: bool) -> Scene:
    """A memory to select, and a question and a draft to go with it."""
    memories = store.memories(state="active")
    if not memories:
        return Scene((), "", (), "")
    if demo:
        stops = tour()
        if ids := [memory.id for memory in memories if memory.text == stops["passing"]]:
            return _scene(store, ids[0], stops["question"], stops["draft"])
    answers = (store.recall(question, record=False) for question in store.questions()[:30])
    leads = [(answer.hits[0], answer.question) for answer in answers if answer.hits]
    if leads:
        hit, question = max(leads, key=lambda lead: (lead[0].memory.uses, lead[0].relevance))
        memory = hit.memory
    else:
        memory = max(memories, key=lambda memory: memory.uses)
        question = memory.text[:200]
    draft = translate("screenshots", "This is no longer true: {text}").format(
        text=memory.text[:200]
    )
    return _scene(store, memory.id, question, draft)


def _scene(store: Store, memory_id: int, question: str, draft: str) -> Scene:
    best = store.recall(question, record=False).hits[:1]
    return Scene((memory_id,), question, tuple(hit.memory.id for hit in best), draft)


def _save(window: Window, path: Path) -> None:
    problem = InputError(cannot_write(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise problem from error
    window.status_line.refresh()
    if not window.grab().save(str(path)):
        raise problem


def _wait_until_idle(workspace: Workspace) -> None:
    """Run the event loop until the work is done and has stayed so long enough to be laid out."""
    loop, quiet = QEventLoop(), 0
    while quiet < 4:
        QTimer.singleShot(30, loop.quit)
        loop.exec()
        quiet = quiet + 1 if workspace.is_idle() else 0
