"""The sentences above the map, which say what it shows and what it leaves out."""

from PySide6.QtCore import QCoreApplication, QLocale

from ebb_desktop.map.graph import Graph
from ebb_desktop.wording import counted, curve_titles, day

translate = QCoreApplication.translate


def about_time(graph: Graph) -> str:
    if not (graph.moment and graph.moment.time):
        return ""
    template = (
        translate("Map", "Forecast for {day}, if nothing is used again.")
        if graph.moment.days_ahead > 0
        else translate("Map", "As it was on {day}, with today's topics and states.")
    )
    return template.format(day=day(graph.moment.time))


def about_curve(graph: Graph) -> str:
    if not (graph.moment and graph.moment.simulated):
        return ""
    if curve := curve_titles().get(graph.moment.simulated.get("decay", "")):
        return translate("Map", "Simulated under {curve}.").format(curve=curve)
    return translate("Map", "Simulated with your unsaved settings.")


def about_matches(count: int) -> str:
    return _counted(translate("Map", "Matches on the map: {count}."), count)


def about_filters(graph: Graph) -> str:
    if not graph.filtered_out:
        return ""
    template = (
        translate("Map", "Filtered out: {count}.")
        if graph.sieve.centre is None
        else translate("Map", "Outside this local graph: {count}.")
    )
    return _counted(template, graph.filtered_out)


def about_asides(graph: Graph, shown: bool) -> str:
    template = (
        translate("Map", "Questions and assistant replies shown: {count}.")
        if shown
        else translate("Map", "Questions and assistant replies hidden: {count}.")
    )
    return _counted(template, graph.aside_count) if graph.aside_count else ""


def other_messages(count: int) -> str:
    """The words on the switch from the facts to the messages."""
    if count <= 0:
        return translate("Map", "Show all messages")
    one = translate("Map", "Show the 1 other message")
    return counted(count, one, translate("Map", "Show the {n} other messages"))


def _counted(template: str, count: int) -> str:
    return template.format(count=QLocale().toString(count))
