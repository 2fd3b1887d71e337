"""The link from something Ebb wrote to the memories it was made from."""

from collections.abc import Sequence
from functools import partial

from ebb_desktop.widgets.basics import Button
from ebb_desktop.wording import counted, translate
from ebb_desktop.workspace import Workspace


def sources_link(workspace: Workspace, ids: Sequence[int]) -> Button:
    """Selects the sources, so that the inspector lists them and the map rings them."""
    one, many = translate("sources", "1 source"), translate("sources", "{n} sources")
    link = Button(counted(len(ids), one, many), partial(workspace.select, ids), "link")
    link.setEnabled(bool(ids))
    return link
