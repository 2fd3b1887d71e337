"""What the tour shows. The memories it points at are named in `resources/demo/tour.txt`."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from ebb.demo import tour
from ebb_desktop.forget.dialog import ForgetDialog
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
    act: Callable[[Workspace, QWidget], object] | None = None
    """What the button labelled `verb` does."""
    posed: bool = False
    """Whether the view is filled with the demo's draft and question."""
    as_fact: bool = False
    """Whether the memory's fact is selected, with its sources."""


def stops() -> list[Stop]:
    return [
        Stop(
            translate("tour", "A fact, and where it came from"),
            translate(
                "tour",
                "Nora only asked how to fill in a form. Ebb found the allergy that she mentioned, "
                "and shows her own words on the right.",
            ),
            view="map",
            memory="passing",
            as_fact=True,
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
            translate("tour", "Preview a deletion"),
            translate(
                "tour",
                "Ebb replays her questions and everyday requests without this allergy, to show "
                "what an assistant would stop knowing. Nothing has been deleted.",
            ),
            view="impact",
            memory="passing",
            as_fact=True,
        ),
        Stop(
            translate("tour", "Try a new memory"),
            translate(
                "tour",
                "Here is a draft, and the requests that would go differently with it. Nothing is "
                "saved until you apply it.",
            ),
            view="sandbox",
            memory="home",
            posed=True,
        ),
        Stop(
            translate("tour", "Forget a whole matter"),
            translate(
                "tour",
                "Nora fell out with a friend. Ebb gathers all of it, to forgive or to erase, and "
                "says what to delete at the assistant too.",
            ),
            view="map",
            memory="quarrel",
            verb=translate("tour", "Forget everything about…"),
            act=_forget,
        ),
    ]


def _move(workspace: Workspace, _parent: QWidget) -> None:
    workspace.write(lambda store: store.remember(NEW_HOME).id, lambda id_: workspace.select([id_]))


def _forget(workspace: Workspace, parent: QWidget) -> None:
    ForgetDialog(workspace, parent, tour()["matter"]).open()
