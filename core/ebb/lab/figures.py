"""Figures for print: one column wide for each panel, and readable without colour."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib import font_manager
from matplotlib.figure import Figure

from ebb.lab.results import Panel

_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#882255", "#999933")
"""Okabe and Ito's, and two of Tol's."""
_MARKERS = "osD^vP<>"
_CHINESE_FONTS = ("Noto Sans CJK SC", "Noto Sans CJK JP", "PingFang SC", "Microsoft YaHei")
_INCHES, _MOST_COLUMNS, _MOST_PANELS = (3.3, 2.5), 3, 36
_STYLE = {
    "font.size": 8,
    "axes.titlesize": 8,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "text.parse_math": False,  # A name may hold dollar signs.
    "pdf.fonttype": 42,
    "svg.fonttype": "none",
    "svg.hashsalt": "ebb",
}


def draw_study(title: str, panels: Sequence[Panel], paths: Sequence[Path]) -> None:
    panels = panels[:_MOST_PANELS]
    columns = min(sum(panel.y_label == panels[0].y_label for panel in panels), _MOST_COLUMNS)
    columns = min(len(panels), 2) if columns == 1 or len(panels) == 4 else columns
    rows = -(-len(panels) // columns)
    with matplotlib.rc_context(_STYLE | _fonts(title, panels)):
        figure = Figure((_INCHES[0] * columns, _INCHES[1] * rows + 0.6), layout="constrained")
        for number, panel in enumerate(panels, 1):
            _draw(figure.add_subplot(rows, columns, number), panel)
        figure.suptitle(title)
        handles = figure.axes[0].lines
        names = [line.name for line in panels[0].lines]
        figure.legend(handles, names, loc="outside lower center", ncols=3 * columns, frameon=False)
        for path in paths:
            undated = {"Date": None} if path.suffix == ".svg" else {"CreationDate": None}
            figure.savefig(path, metadata=undated)


def _fonts(title: str, panels: Sequence[Panel]) -> dict[str, Any]:
    """A Chinese font is named only where it is needed, since a PDF embeds it."""
    texts = title + "".join(line.name for panel in panels for line in panel.lines)
    here = {font.name for font in font_manager.fontManager.ttflist}
    extra = [] if texts.isascii() else [name for name in _CHINESE_FONTS if name in here]
    return {"font.family": ["DejaVu Sans", *extra[:1], "sans-serif"]} | (
        {"pdf.fonttype": 3} if extra else {}
    )


def _draw(axes: Any, panel: Panel) -> None:
    for line, colour, marker in zip(panel.lines, cycle(_COLOURS), cycle(_MARKERS)):
        is_control, has_order = line.name == "none", not isinstance(line.x[0], str)
        colour = "black" if is_control else colour
        style = "none" if not has_order else "--" if is_control else "-"
        axes.plot(line.x, line.mean, color=colour, marker=marker, markersize=3, lw=1, ls=style)
        if has_order and len(line.x) > 1:
            axes.fill_between(line.x, line.low, line.high, color=colour, alpha=0.12, lw=0)
        else:
            axes.vlines(line.x, line.low, line.high, color=colour, lw=1)
    axes.set(title=panel.title, xlabel=str(panel.x_label), ylabel=str(panel.y_label))
    if max(value for line in panel.lines for value in line.high) <= 1:
        axes.set_ylim(-0.02, 1.02)
