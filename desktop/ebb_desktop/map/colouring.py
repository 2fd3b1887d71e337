"""What the colours of the map stand for."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QCoreApplication

from ebb_desktop.map.graph import Graph, Rows
from ebb_desktop.theme import Tokens
from ebb_desktop.wording import shorten

Scheme = Literal["topic", "strength", "heat", "grade", "source", "age"]

translate = QCoreApplication.translate

# Each ramp runs through lightness as well as hue, so it reads without colour vision.
_COOL = ("#5b63b8", "#3f9bc4", "#56cfa4", "#e3ee7a"), ("#b79a2a", "#2a9470", "#1c6499", "#35186b")
_WARM = ("#5f6f8c", "#c0628f", "#f58a4b", "#fde07a"), ("#8794aa", "#d9822b", "#c2361f", "#6b0f3a")
_STRENGTHS = 0.5, 0.7, 0.9
_HEATS = 0.05, 0.3, 0.6
_DAYS = 7, 30, 365
_SOURCES = 6


@dataclass(frozen=True, slots=True, eq=False)
class Colouring:
    """A class for each row, and a colour and a name for each class."""

    classes: Rows
    colours: list[str]
    names: list[str]
    """Empty for topics, which are named on the map itself."""


def scheme_names() -> dict[Scheme, str]:
    return {
        "topic": translate("Map", "Colour: topic"),
        "strength": translate("Map", "Colour: strength"),
        "heat": translate("Map", "Colour: heat"),
        "grade": translate("Map", "Colour: grade"),
        "source": translate("Map", "Colour: source"),
        "age": translate("Map", "Colour: age"),
    }


def source_name(origin: str) -> str:
    return shorten(origin, 28) or translate("Map", "Added directly")


def topic_colours(graph: Graph, tokens: Tokens) -> list[str]:
    return [tokens.topics[number] for number in graph.colour_numbers(len(tokens.topics))]


def colour_by(scheme: Scheme, graph: Graph, tokens: Tokens) -> Colouring:
    cool, warm = list(_COOL[not tokens.dark]), list(_WARM[not tokens.dark])
    match scheme:
        case "topic":
            return Colouring(graph.topics, topic_colours(graph, tokens), [])
        case "strength":
            return Colouring(_bands(graph.strengths, _STRENGTHS), cool, _shares(_STRENGTHS))
        case "heat":
            return Colouring(_bands(graph.heats, _HEATS), warm, _shares(_HEATS))
        case "grade":
            names = [
                translate("Map", "Ordinary"),
                translate("Map", "Sensitive"),
                translate("Map", "Core"),
            ]
            return Colouring(graph.grades, [tokens.muted, tokens.unsure, tokens.topics[0]], names)
        case "source":
            names = [source_name(origin) for origin in graph.origins[:_SOURCES]]
            return Colouring(
                np.minimum(graph.sources, len(names)),
                [*tokens.topics[: len(names)], tokens.muted],
                [*names, translate("Map", "Other sources")],
            )
        case "age":
            names = [
                translate("Map", "Past week"),
                translate("Map", "Past month"),
                translate("Map", "Past year"),
                translate("Map", "Older"),
            ]
            ages = graph.ages + (graph.moment.days_ahead if graph.moment else 0)
            return Colouring(_bands(ages, _DAYS), cool[::-1], names)


def _bands(values: NDArray[np.floating], edges: tuple[float, ...]) -> Rows:
    return np.asarray(np.sum([values >= edge for edge in edges], axis=0))


def _shares(edges: tuple[float, ...]) -> list[str]:
    bounds = [round(100 * edge) for edge in (0, *edges, 1)]
    return [f"{low}\N{EN DASH}{high}%" for low, high in pairwise(bounds)]
