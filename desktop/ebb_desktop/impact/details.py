"""The panel beside a preview: what depends on it, what gives it away, and what is lost."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from ebb import Impact, Memory
from ebb_desktop import wording
from ebb_desktop.impact.preview import Preview
from ebb_desktop.map.spotlight import Spotlight
from ebb_desktop.widgets.along import going_along
from ebb_desktop.widgets.basics import Button, Card, Label, Part, column, row
from ebb_desktop.widgets.rows import LazyList, Row
from ebb_desktop.widgets.tick_box import TickBox
from ebb_desktop.wording import translate
from ebb_desktop.workspace import Workspace

Tick = Callable[[int, bool], object]

_LARGE = 5


def details(workspace: Workspace, preview: Preview, tick: Tick) -> list[Part]:
    impact = preview.impact
    return [
        *_dependents(workspace, impact),
        *_giveaways(preview, tick),
        *_going(impact),
    ]


def is_weighty(impact: Impact) -> bool:
    return bool(impact.core) or len(impact.memories) >= _LARGE


def losses(impact: Impact, offer: Button | None) -> Card:
    """What the relationship loses, with a way to keep a copy."""
    kinds = {
        "topic": translate("impact", "Topics"),
        "commitment": translate("impact", "Commitments"),
    }
    lists: list[Part] = []
    for kind, name in kinds.items():
        if lines := [_lost(each.description) for each in impact.losses if each.kind == kind]:
            listed = LazyList(lines, Label, first=3, spacing=4)
            lists.append(column(Label(name, "small"), listed, None, spacing=4))
    none = Label(
        translate("impact", "The facts above, but no whole topic or commitment.")
        if impact.facts_lost
        else translate("impact", "No fact, topic or commitment is lost.")
    )
    title = Label(translate("impact", "What your assistants would no longer know"), "strong")
    advice = translate("impact", "Forgiving leaves it out of answers too, and can be undone.")
    heading = row(title, *([offer] if offer else []), grow=title)
    card = Card(heading, row(*lists, spacing=24) if lists else none, Label(advice, "small"))
    card.body.setContentsMargins(16, 12, 16, 12)
    return card


def _lost(text: str) -> str:
    return f"− {wording.shorten(wording.translated(text), 120)}"


def _dependents(workspace: Workspace, impact: Impact) -> list[Part]:
    title = Label(translate("impact", "What depends on it"), "strong")
    light = partial(_show_on_map, workspace, impact)
    link = Button(translate("impact", "Show on the Map"), light, "link")
    parts: list[Part] = [row(title, link, grow=title)]
    one = translate("impact", "1 answer would change.")
    many = translate("impact", "{n} answers would change.")
    none = translate("impact", "None of the questions tried draws on it.")
    changed = len(impact.situations) + len(impact.changes)
    parts.append(Label(wording.counted(changed, one, many) if changed else none))
    return [*parts, going_along(impact.derived)] if impact.derived else parts


def _show_on_map(workspace: Workspace, impact: Impact) -> None:
    ids = {memory.id for memory in (*impact.memories, *impact.giveaways)}
    ids.update(each for derived in impact.derived for each in derived.memory_ids)
    workspace.show_view("map")
    Spotlight.of(workspace).light(ids)


def _giveaways(preview: Preview, tick: Tick) -> list[Part]:
    def build(memory: Memory) -> Row:
        box = TickBox()
        box.setAccessibleName(wording.shorten(memory.text))
        box.setChecked(memory in preview.ticked)
        # Queued, because the new preview replaces this box.
        box.toggled.connect(lambda on: tick(memory.id, on), Qt.ConnectionType.QueuedConnection)
        line = Row(memory.text, box.toggle, lead=[box])
        line.align_with_text()
        return line

    offered = [*preview.ticked, *preview.impact.giveaways]
    if not offered:
        return []
    hint = translate("impact", "These would still give it away. Tick one to delete it as well.")
    title = Label(translate("impact", "Said elsewhere too"), "strong")
    boxes = LazyList(offered, build, first=len(preview.ticked) + 4)
    return [column(title, boxes, Label(hint, "small"), spacing=4)]


def _going(impact: Impact) -> list[Part]:
    if len(impact.memories) == 1:
        return []
    lines = [_lost(memory.text) for memory in impact.memories]
    title = Label(translate("impact", "To be deleted"), "strong")
    return [title, LazyList(lines, Label, first=4, spacing=8)]
