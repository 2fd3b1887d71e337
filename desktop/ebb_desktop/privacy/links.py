"""From a count to the memories behind it."""

from collections.abc import Sequence

from ebb_desktop.workspace import Workspace


def show_memories(workspace: Workspace, ids: Sequence[int]) -> None:
    workspace.select(ids)
    workspace.show_view("memories")
