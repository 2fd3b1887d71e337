"""The values that an attribute has had, and the way back to an earlier one."""

from functools import partial

from ebb import Memory, Store
from ebb_desktop import wording
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Button, Label, Part, append, column, row
from ebb_desktop.widgets.rows import LazyList, MemoryRow


class Timeline(Section[list[Memory]]):
    def load(self, store: Store, memory: Memory) -> list[Memory]:
        return store.timeline(memory.id)

    def build(self, memory: Memory, loaded: list[Memory]) -> list[Part]:
        # A memory stays replaced when its successor is erased, and is then alone.
        values = loaded[::-1] or ([memory] if memory.state == "superseded" else [])
        if not values:
            return []
        return [Label(self.tr("Over time"), "strong"), LazyList(values, self._row, first=4)]

    def _row(self, memory: Memory) -> MemoryRow:
        if memory.state != "active":
            state, dot = wording.state(memory.state)[0], Label("○", tone="muted", wrap=False)
        elif memory.outdated_by is not None:
            state, dot = self.tr("Possibly outdated"), Label("●", tone="unsure", wrap=False)
        else:
            state, dot = self.tr("Current"), Label("●", tone="accent", wrap=False)
        caption = f"{wording.day(memory.at)} · {state}"
        line = MemoryRow(self.workspace, memory, caption, lead=[column(dot, None)])
        if memory.state == "superseded":
            back = Button(self.tr("Make current again"), partial(self._restore, memory.id), "link")
            append(line.lines, row(back, None))
        return line

    def _restore(self, memory_id: int) -> None:
        report = self.tr("It is current again, beside any newer value.")
        self.workspace.write(
            lambda store: store.restore(memory_id),
            lambda _: self.workspace.notify(report, undo=True),
        )
