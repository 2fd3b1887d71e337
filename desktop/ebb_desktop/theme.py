"""Light and dark looks, both made from the tokens in `resources/themes`."""

import tomllib
from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from string import Template
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

Mode = Literal["system", "light", "dark"]
Tone = Literal["text", "muted", "accent", "gained", "unsure", "lost"]

_RESOURCES = files("ebb.resources")


@dataclass(frozen=True, slots=True, kw_only=True)
class Tokens:
    """The colours of one look, as hex strings."""

    dark: bool
    background: str
    panel: str
    border: str
    text: str
    muted: str
    accent: str
    gained: str
    unsure: str
    lost: str
    topics: tuple[str, ...]

    def colour(self, tone: Tone) -> QColor:
        return QColor(getattr(self, tone))


@cache
def _tokens(dark: bool) -> Tokens:
    looks = tomllib.loads((_RESOURCES / "themes" / "tokens.toml").read_text("utf-8"))
    look = looks["dark" if dark else "light"]
    return Tokens(dark=dark, topics=tuple(look.pop("topics")), **look)


_current = _tokens(dark=False)


def theme() -> Tokens:
    """The look in use. Read it when painting, so that a switch needs only a repaint."""
    return _current


def apply_theme(mode: Mode) -> None:
    """Restyle the whole application."""
    global _current
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = _tokens(dark=system_is_dark if mode == "system" else mode == "dark")
    if not app.styleSheet():
        app.setStyle("Fusion")
        app.setFont(_body_font())
    # Many platforms ignore a requested colour scheme, so the palette is spelled out.
    app.setPalette(_palette(_current))
    sheet = Template((_RESOURCES / "themes" / "window.qss").read_text("utf-8"))
    app.setStyleSheet(sheet.substitute(asdict(_current) | tints(_current)))


def icon(name: str, tone: Tone = "muted", size: int = 64) -> QIcon:
    """An icon from `resources/icons`, in a colour of the current look."""
    drawing = (_RESOURCES / "icons" / f"{name}.svg").read_text("utf-8")
    drawing = drawing.replace("currentColor", theme().colour(tone).name())
    drawing = drawing.replace("<svg ", f'<svg width="{size}" height="{size}" ', 1)
    pixmap = QPixmap()
    pixmap.loadFromData(drawing.encode())
    return QIcon(pixmap)


def app_icon() -> QIcon:
    """The application's icon, drawn at each size so that the small ones stay crisp."""
    drawn = QIcon()
    for size in (16, 32, 64, 128, 256, 512):
        drawn.addPixmap(icon("app", size=size).pixmap(QSize(size, size), 1))
    return drawn


def _body_font() -> QFont:
    font = QApplication.font()
    # DejaVu is what Linux falls back on when no desktop has chosen a font, and it is very wide.
    if QFontInfo(font).family() == "DejaVu Sans" and QFontDatabase.hasFamily("Inter"):
        font.setFamily("Inter")
    font.setPixelSize(14)
    return font


def _mix(base: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def tints(tokens: Tokens) -> dict[str, str]:
    """The colours that are mixed from the tokens."""
    return {
        "selected": _mix(tokens.panel, tokens.accent, 0.15),
        "hover": _mix(tokens.panel, tokens.text, 0.06),
        "alarm": _mix(tokens.panel, tokens.lost, 0.14),
        "disabled": _mix(tokens.panel, tokens.muted, 0.6),
    }


def _palette(tokens: Tokens) -> QPalette:
    role = QPalette.ColorRole
    roles = {
        tokens.background: (role.Window, role.AlternateBase),
        tokens.panel: (role.Base, role.Button, role.ToolTipBase, role.HighlightedText),
        tokens.text: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        tokens.muted: (role.PlaceholderText,),
        tokens.accent: (role.Highlight, role.Link, role.Accent),
    }
    palette = QPalette(QColor(tokens.panel), QColor(tokens.background))
    for colour, painted in roles.items():
        for each in painted:
            palette.setColor(each, QColor(colour))
    for each in roles[tokens.text]:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(tints(tokens)["disabled"]))
    return palette
