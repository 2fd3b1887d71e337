"""What a plot shows, apart from how it is drawn, so that it can be made on a worker."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from typing import Literal

from ebb_desktop.theme import Tone

Shape = Literal["line", "dashes", "dots", "dash-dots", "marks", "bars", "points"]
Scale = Literal["date", "share", "number"]
"""Dates are seconds since 1970, and shares run from 0 to 1."""


def looks() -> Iterator[tuple[Tone, Shape]]:
    """Results often coincide, so each line has a pattern that lets the others show through."""
    tones: tuple[Tone, ...] = ("accent", "unsure", "text", "lost", "muted")
    shapes: tuple[Shape, ...] = ("line", "dashes", "dots", "dash-dots")
    return zip(cycle(tones), cycle(shapes))


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    x: Sequence[float]
    y: Sequence[float]
    tone: Tone = "accent"
    shape: Shape = "line"
    band: tuple[Sequence[float], Sequence[float]] | None = None
    """The lower and upper ends of an interval."""
    parameters: Mapping[str, object] = field(default_factory=dict)
    """Those of the figure's that differ for this series."""


@dataclass(frozen=True, slots=True)
class Axis:
    title: str
    scale: Scale
    names: Sequence[str] = ()
    """What 0, 1, 2 and so on stand for, if they are no amounts."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Figure:
    name: str
    """Names its exported files."""
    title: str
    x: Axis
    y: Axis
    series: Sequence[Series]
    parameters: Mapping[str, object]
    """Whatever is needed to make it again. It goes into every export."""
    guides: Mapping[str, float] = field(default_factory=dict)
    """Labelled vertical lines."""
    levels: Mapping[str, float] = field(default_factory=dict)
    """Labelled horizontal lines."""
