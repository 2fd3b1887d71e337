"""What a plot shows, apart from how it is drawn, so that it can be made on a worker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ebb_desktop.theme import Tone

Shape = Literal["line", "dashes", "dots", "dash-dots", "marks", "bars"]
Scale = Literal["date", "share", "number"]
"""Dates are seconds since 1970, and shares run from 0 to 1."""


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    x: Sequence[float]
    y: Sequence[float]
    tone: Tone = "accent"
    shape: Shape = "line"


@dataclass(frozen=True, slots=True)
class Axis:
    title: str
    scale: Scale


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
