"""What the map of facts says of its nodes."""

from PySide6.QtCore import QCoreApplication

from ebb_desktop.fact_wording import area_title
from ebb_desktop.map.facts.web import Node
from ebb_desktop.wording import counted, heading

translate = QCoreApplication.translate


def mark_names() -> dict[str, str]:
    return {
        "current": translate("FactMap", "Fact"),
        "message": translate("FactMap", "A message that says it"),
        "doubtful": translate("FactMap", "May be out of date"),
        "past": translate("FactMap", "No longer true"),
        "person": translate("FactMap", "Person"),
        "replaced": translate("FactMap", "Replaced by"),
        "about": translate("FactMap", "About this person"),
        "together": translate("FactMap", "Said in the same message"),
    }


def label(node: Node) -> str:
    if node.kind == "heading":
        return area_title(node.area)
    if node.kind == "more":
        return translate("FactMap", "+{n} more").format(n=f"{node.hidden:,}")
    return heading(node.text) if node.kind == "person" else node.text


def details(node: Node) -> list[str]:
    """The whole label, and what its mark shows, for a tooltip or a screen reader."""
    if node.kind == "person":
        return [label(node), mark_names()["person"]]
    if node.fact is None:
        return [label(node), area_title(node.area)] if node.kind == "more" else [label(node)]
    said = counted(
        len(node.memory_ids),
        translate("FactMap", "Said in 1 message"),
        translate("FactMap", "Said in {n} messages"),
    )
    whose = [] if node.fact.subject == "user" else [node.fact.subject]
    state = [] if node.fact.state == "current" else [mark_names()[node.fact.state]]
    return [node.text, " · ".join([*whose, area_title(node.fact.area), *state, said])]
