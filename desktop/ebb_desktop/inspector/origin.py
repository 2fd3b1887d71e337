"""What kind of memory it is, and where it came from."""

from functools import partial

from ebb import Memory, Store
from ebb_desktop import operations, wording
from ebb_desktop.inspector.conversation import open_conversation
from ebb_desktop.inspector.filing import grades
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Button, Chip, Label, Part, column, row, tooltip


class Origin(Section[None]):
    def load(self, store: Store, memory: Memory) -> None:
        return None

    def build(self, memory: Memory, loaded: None) -> list[Part]:
        chips = [Chip(wording.standing(memory))]
        if memory.state == "active":
            chips.append(Chip(wording.tier(memory.tier)))
        else:
            chips.append(Chip(*wording.state(memory.state)))
        toggle = partial(operations.pin, self.workspace, [memory.id], not memory.pinned)
        pin = Button(self.tr("Unpin") if memory.pinned else self.tr("Pin"), toggle, "link")
        pin.setToolTip(self.tr("A pinned memory gets a day's grace when it is deleted."))
        pin.setEnabled(memory.state != "pending")
        source = Label(wording.source(memory), "small")
        day = Label(wording.day(memory.at), "small", wrap=False)
        marks = [Chip(self.tr("Core"), "accent")] if "core" in grades(memory) else []
        if memory.pinned:
            marks.append(Chip(self.tr("Pinned"), "accent"))
        if memory.grade == "sensitive":
            marks.append(Chip(self.tr("Sensitive"), "unsure"))
        if memory.category:
            category = Chip(wording.shorten(memory.category, 24 - 6 * len(marks)))
            category.setToolTip(tooltip(self.tr("Filed under {name}").format(name=memory.category)))
            marks.append(category)
        graded = [row(*marks, None)] if marks else []
        links = []
        if memory.conversation_id is not None:
            show = partial(open_conversation, self.workspace, self.window(), memory.id)
            links.append(Button(self.tr("Open in its conversation"), show, "link"))
        place = column(source, row(day, None, *links, pin, spacing=4), spacing=0)
        return [column(row(*chips, None), *graded, place)]
