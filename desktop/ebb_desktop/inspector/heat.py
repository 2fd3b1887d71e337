"""Lets the user say how charged one memory or many feel."""

from collections.abc import Sequence
from functools import partial

from ebb import Memory, Store
from ebb_desktop import wording
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Label, Part, Pill, row
from ebb_desktop.wording import translate
from ebb_desktop.workspace import Workspace


class Heat(Section[None]):
    def load(self, store: Store, memory: Memory) -> None:
        return None

    def build(self, memory: Memory, loaded: None) -> list[Part]:
        return heat_controls(self.workspace, [memory])


def levels() -> dict[float, str]:
    return {
        0.0: translate("heat", "Calm"),
        0.3: translate("heat", "Mild"),
        0.6: translate("heat", "Warm"),
        1.0: translate("heat", "Hot"),
    }


def heat_controls(workspace: Workspace, memories: Sequence[Memory]) -> list[Part]:
    kept, names = [memory for memory in memories if memory.state != "pending"], levels()
    if not kept:
        return []
    nearest = {min(names, key=lambda heat: abs(heat - memory.heat)) for memory in kept}
    pills = []
    for heat, name in names.items():
        pill = Pill(name, partial(set_heat, workspace, [memory.id for memory in kept], heat))
        pill.setCheckable(True)
        pill.setChecked(on := nearest == {heat})
        # It shows what the store holds, not what was clicked.
        pill.clicked.connect(lambda _, pill=pill, on=on: pill.setChecked(on))
        tip = translate("heat", "Set its heat to {share}. It cools from there.")
        pill.setToolTip(tip.format(share=wording.percent(heat)))
        pills.append(pill)
    return [row(Label(translate("heat", "Feels"), "small", wrap=False), None, *pills, spacing=4)]


def set_heat(workspace: Workspace, ids: Sequence[int], heat: float) -> None:
    report = translate("heat", "Heat set to {share}.").format(share=wording.percent(heat))
    workspace.write(
        lambda store: store.set_heat(ids, heat), lambda _: workspace.notify(report, undo=True)
    )
