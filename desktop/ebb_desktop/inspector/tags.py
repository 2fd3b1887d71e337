"""The tags of the selected memories."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from ebb import Memory, Store
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Button, Label, Part, Pill, row, tooltip
from ebb_desktop.widgets.flow import Flow
from ebb_desktop.widgets.menu import literal
from ebb_desktop.widgets.tagging import TagDialog, untag
from ebb_desktop.wording import shorten, translate
from ebb_desktop.workspace import Workspace

_MOST_SHOWN = 50


class Tags(Section[None]):
    def load(self, store: Store, memory: Memory) -> None:
        return None

    def build(self, memory: Memory, loaded: None) -> list[Part]:
        return tag_controls(self.workspace, self, [memory])


def tag_controls(workspace: Workspace, parent: QWidget, memories: Sequence[Memory]) -> list[Part]:
    def pill(tag: str) -> Pill:
        made = Pill(f"{literal(shorten(tag, 32))} ×", partial(untag, workspace, ids, tag))
        made.setAccessibleName(translate("tags", "Remove “{tag}”").format(tag=tag))
        made.setToolTip(tooltip(made.accessibleName()))
        return made

    kept = [memory for memory in memories if memory.state != "pending"]
    if not (ids := [memory.id for memory in kept]):
        return []
    add = Button(
        translate("tags", "Add a tag…"), lambda: TagDialog(workspace, parent, ids).open(), "link"
    )
    title = row(Label(translate("tags", "Tags"), "small", wrap=False), None, add)
    tags = list(dict.fromkeys(tag for memory in kept for tag in memory.tags))
    if not tags:
        return [title]
    pills = QWidget()
    pills.setLayout(Flow(*map(pill, tags[:_MOST_SHOWN])))
    return [title, pills]
