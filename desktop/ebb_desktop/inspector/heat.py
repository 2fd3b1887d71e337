"""Lets the user say how charged a memory feels."""

from functools import partial

from ebb import Memory, Store
from ebb_desktop import wording
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Label, Part, Pill, row


class Heat(Section[None]):
    def load(self, store: Store, memory: Memory) -> None:
        return None

    def build(self, memory: Memory, loaded: None) -> list[Part]:
        if memory.state == "pending":
            return []
        names = {
            0.0: self.tr("Calm"),
            0.3: self.tr("Mild"),
            0.6: self.tr("Warm"),
            1.0: self.tr("Hot"),
        }
        nearest = min(names, key=lambda heat: abs(heat - memory.heat))
        pills = []
        for heat, name in names.items():
            pill = Pill(name, partial(self._set, memory, heat))
            pill.setCheckable(True)
            pill.setChecked(heat == nearest)
            tip = self.tr("Set its heat to {share}. It cools from there.")
            pill.setToolTip(tip.format(share=wording.percent(heat)))
            pills.append(pill)
        return [row(Label(self.tr("Feels"), "small", wrap=False), None, *pills, spacing=4)]

    def _set(self, memory: Memory, heat: float) -> None:
        def finish(changed: Memory) -> None:
            if self.workspace.selection == (changed.id,):
                self.display(changed, None)  # The same level again is no change to the store.
            report = self.tr("Heat set to {share}.").format(share=wording.percent(heat))
            self.workspace.notify(report, undo=True)

        def work(store: Store) -> Memory:
            store.set_heat(memory.id, heat)
            return store.get(memory.id)

        self.workspace.write(work, finish)
