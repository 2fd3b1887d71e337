"""What the tour shows. The memories it points at are named in `resources/demo/tour.txt`."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from ebb import Memory
from ebb_desktop.forgiving import ForgiveDialog
from ebb_desktop.workspace import Workspace

translate = QCoreApplication.translate

# Part of the demo's story, which is told in English whatever the window's language.
NEW_HOME = "I moved to Bristol, and I now live in a house by the river."


@dataclass(frozen=True, slots=True)
class Stop:
    title: str
    text: str
    view: str
    memory: str
    """The name of the memory to select."""
    verb: str = ""
    act: Callable[[Workspace, QWidget, int], object] | None = None
    """What the button labelled `verb` does, given the id of that memory."""
    posed: bool = False
    """Whether the view is filled with the demo's draft and question."""
    messages: bool = False
    """Whether the Map shows all the messages, since the memory tells no fact."""


def stops() -> list[Stop]:
    return [
        Stop(
            translate("tour", "Watch a memory fade"),
            translate(
                "tour",
                "Nobody has asked about these capers, so the memory weakens, but is never "
                "deleted. Go back to when it was fresh, then press Play under the map.",
            ),
            view="map",
            memory="fading",
            verb=translate("tour", "Go back in time"),
            act=_go_back,
            messages=True,
        ),
        Stop(
            translate("tour", "Change a fact"),
            translate(
                "tour",
                "Tell Ebb about a move. The new home takes over, and the old one is kept as "
                "history.",
            ),
            view="profile",
            memory="home",
            verb=translate("tour", "Move to Bristol"),
            act=_move,
        ),
        Stop(
            translate("tour", "Forgive a quarrel"),
            translate(
                "tour",
                "These words were said in anger. Once forgiven they stay whole, but shape no "
                "answer until you restore them.",
            ),
            view="map",
            memory="quarrel",
            verb=translate("tour", "Forgive it…"),
            act=_forgive,
            messages=True,
        ),
        Stop(
            translate("tour", "Preview a deletion"),
            translate(
                "tour",
                "Ebb asks the past questions again without this allergy, to show what deleting it "
                "would change. Nothing has been deleted.",
            ),
            view="impact",
            memory="allergy",
        ),
        Stop(
            translate("tour", "Try a new memory"),
            translate(
                "tour",
                "Here is a draft of another move, and the answers with and without it. Nothing is "
                "saved until you apply it.",
            ),
            view="sandbox",
            memory="home",
            posed=True,
        ),
    ]


def _go_back(workspace: Workspace, _parent: QWidget, memory_id: int) -> None:
    workspace.read(
        lambda store: (store.get(memory_id).at or store.now()) + timedelta(days=1),
        workspace.set_time,
    )


def _move(workspace: Workspace, _parent: QWidget, _memory_id: int) -> None:
    def finish(memory: Memory) -> None:
        workspace.select([memory.id])
        workspace.notify(translate("tour", "Remembered."), undo=True)

    workspace.write(lambda store: store.remember(NEW_HOME), finish)


def _forgive(workspace: Workspace, parent: QWidget, memory_id: int) -> None:
    ForgiveDialog(workspace, parent, [memory_id]).open()
