"""The words on the map: topic labels, texts when zoomed in, and the card under the pointer.

All are painted as plain text, so markup in a memory shows as it was typed.
"""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QCoreApplication, QLocale, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextOption

from ebb_desktop.map.frame import Frame, tint
from ebb_desktop.map.graph import Island
from ebb_desktop.map.links import MAX_DRAWN

_PADDING = 6
_TEXT_SCALE = 34  # Pixels between neighbours at which their texts begin to appear.
_SUBTOPIC_ZOOM = 1.8
_TEXT_WIDTHS = 230, 520
_MAX_TEXTS = 40
_CARD_WIDTH = 300
_CARD_CHARACTERS = 280
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


@dataclass(frozen=True, slots=True)
class Label:
    """A topic's name and count, and where they are drawn."""

    island: Island
    name: str
    count: str
    warning: str
    """How many of its memories are close to collapse, or empty."""
    rect: QRectF
    is_subtopic: bool = False


def topic_name(island: Island) -> str:
    """What to call a topic, even one without a label."""
    return island.label or QCoreApplication.translate("Map", "Other")


def place_labels(frame: Frame, font: QFont) -> list[Label]:
    """Put labels above or below their topics, largest first. One without room is left out."""
    bold, plain = QFontMetricsF(_bold(font)), QFontMetricsF(_small(font))
    topics_in_sight = np.bincount(
        frame.graph.topics[frame.in_sight], minlength=len(frame.label_colours)
    )
    labels: list[Label] = []
    for island in frame.graph.islands:
        if not topics_in_sight[island.topic]:
            continue
        name, count = topic_name(island), QLocale().toString(len(frame.graph.members(island)))
        collapsing = int(frame.graph.collapsing[island.rows].sum())
        warning = f"  ▼ {QLocale().toString(collapsing)}" if collapsing else ""
        width = (
            bold.horizontalAdvance(name) + plain.horizontalAdvance(count + warning) + 3 * _PADDING
        )
        height = bold.height() + 4
        (left, top), (right, bottom) = (
            (corner * frame.scale + frame.offset).tolist() for corner in frame.graph.outline(island)
        )
        x = max(4, min((left + right - width) / 2, frame.rect.width() - width - 4))
        gap = frame.dot_radius + 4
        for y in top - height - gap, bottom + gap, (top + bottom - height) / 2:
            rect = QRectF(x, max(4, min(y, frame.rect.height() - height - 4)), width, height)
            if not any(rect.intersects(other.rect) for other in labels):
                labels.append(Label(island, name, count, warning, rect))
                break
    if frame.zoom >= _SUBTOPIC_ZOOM and frame.graph.sieve.centre is None:
        _add_subtopics(frame, plain, labels)
    return labels


def _add_subtopics(frame: Frame, metrics: QFontMetricsF, labels: list[Label]) -> None:
    for part in frame.graph.parts:
        centre = QPointF(*(part.centre * frame.scale + frame.offset).tolist())
        if not (frame.rect.contains(centre) and frame.graph.exists[part.rows].any()):
            continue
        rect = QRectF(
            0, 0, metrics.horizontalAdvance(part.label) + 2 * _PADDING, metrics.height() + 4
        )
        rect.moveCenter(centre)
        if frame.rect.contains(rect) and not any(rect.intersects(each.rect) for each in labels):
            labels.append(Label(part, part.label, "", "", rect, is_subtopic=True))


def draw_labels(painter: QPainter, frame: Frame, labels: list[Label], font: QFont) -> None:
    """Draw topic labels. Those of topics with nothing lit are dimmed with their memories."""
    bold, small = _bold(font), _small(font)
    for label in labels:
        dimmed = frame.lit is not None and not frame.lit[label.island.rows].any()
        painter.setOpacity(0.45 if dimmed else 1)
        _draw_plate(painter, frame, label.rect)
        inner = label.rect.adjusted(_PADDING, 0, -_PADDING + 1, 0)
        painter.setFont(small if label.is_subtopic else bold)
        plain = label.is_subtopic or frame.colouring.names
        painter.setPen(
            QColor(frame.tokens.text if plain else frame.label_colours[label.island.topic])
        )
        painter.drawText(inner, _LEFT, label.name)
        if label.is_subtopic:
            continue
        painter.setFont(small)
        painter.setPen(QColor(frame.tokens.lost))
        painter.drawText(inner, _RIGHT, label.warning)
        inner.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(label.warning), 0)
        painter.setPen(QColor(frame.tokens.muted))
        painter.drawText(inner, _RIGHT, label.count)
    painter.setOpacity(1)


def draw_texts(painter: QPainter, frame: Frame, labels: list[Label], font: QFont) -> None:
    """When zoomed in, write out as many memories as fit, the selected and the strongest first."""
    few = len(frame.in_sight) <= _MAX_TEXTS and frame.graph.filtered_out
    if not (few or (frame.scale > _TEXT_SCALE and frame.detailed)):
        return
    graph, rows = frame.graph, frame.in_sight
    dots = np.zeros((int(frame.rect.height()), int(frame.rect.width())), bool)
    x, y = frame.pixels[rows].astype(np.int64).T
    dots[y, x] = True
    if frame.lit is not None:
        rows = rows[frame.lit[rows]]
    painter.setFont(_small(font))
    painter.setOpacity(1 if few else min(1, (frame.scale - _TEXT_SCALE) / 8))
    metrics = QFontMetricsF(painter.font())
    widest = float(np.clip(3.5 * frame.scale, *_TEXT_WIDTHS))
    taken = [label.rect for label in labels]
    for row in rows[np.argsort(-graph.strengths[rows] - frame.selected[rows])][:_MAX_TEXTS]:
        text = _opening(graph.texts[row], 100)
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, widest)
        size = QSizeF(metrics.horizontalAdvance(text) + _PADDING, metrics.height() + 2)
        for rect in _places_beside(
            QPointF(*frame.pixels[row].tolist()), size, frame.dot_radius + 4
        ):
            if not frame.rect.contains(rect) or any(map(rect.intersects, taken)):
                continue
            near = rect.toRect().adjusted(-3, -3, 3, 3)
            if not dots[
                max(near.top(), 0) : near.bottom(), max(near.left(), 0) : near.right()
            ].any():
                taken.append(rect)
                _draw_plate(painter, frame, rect)
                faded = graph.states[row] != "active"
                painter.setPen(QColor(frame.tokens.muted if faded else frame.tokens.text))
                painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
                break
    painter.setOpacity(1)


def draw_card(painter: QPainter, frame: Frame, row: int, font: QFont) -> None:
    """Show one memory's text, state and strength, on the side that hides fewest of its links."""
    text, note = _opening(frame.graph.texts[row], _CARD_CHARACTERS), _note(frame, row)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    painter.setFont(font)
    body = painter.boundingRect(QRectF(0, 0, _CARD_WIDTH, 1000), text, option)
    small = QFontMetricsF(_small(font))
    width = max(body.width(), small.horizontalAdvance(note)) + 25
    height = body.height() + small.height() + 20
    x, y = frame.pixels[row].tolist()
    cards = [
        QRectF(
            max(4, min(left, frame.rect.width() - width - 4)),
            max(4, min(top, frame.rect.height() - height - 4)),
            width,
            height,
        )
        for left in (x + 14, x - width - 14)
        for top in (y + 14, y - height - 14)
    ]
    linked = [QPointF(*at) for at in frame.pixels[frame.graph.around(row)].tolist()]
    card = min(cards, key=lambda rect: sum(map(rect.adjusted(-8, -8, 8, 8).contains, linked)))
    painter.setPen(QColor(frame.tokens.border))
    painter.setBrush(QColor(frame.tokens.panel))
    painter.drawRoundedRect(card, 8, 8)
    inner = card.adjusted(12, 8, -12, -8)
    painter.setPen(QColor(frame.tokens.text))
    painter.drawText(inner, text, option)
    painter.setFont(_small(font))
    painter.setPen(QColor(frame.tokens.muted))
    painter.drawText(inner, Qt.AlignmentFlag.AlignBottom, note)


def _note(frame: Frame, row: int) -> str:
    strength = QCoreApplication.translate("Map", "Strength {share:.0%}")
    state = {
        "forgiven": QCoreApplication.translate("Map", "Forgiven"),
        "superseded": QCoreApplication.translate("Map", "Replaced"),
        "dormant": QCoreApplication.translate("Map", "Dormant"),
        "pending": QCoreApplication.translate("Map", "Being deleted"),
    }.get(frame.graph.states[row])
    if frame.graph.collapsing[row]:
        state = QCoreApplication.translate("Map", "Close to collapse")
    parts = [state, strength.format(share=frame.graph.strengths[row])]
    if frame.graph.hot[row]:
        heat = QCoreApplication.translate("Map", "Heat {share:.0%}")
        parts.append(heat.format(share=frame.graph.heats[row]))
    links = frame.graph.links.of(row, frame.graph.exists).values()
    if undrawn := sum(max(len(pairs) - MAX_DRAWN, 0) for pairs in links):
        more = QCoreApplication.translate("Map", "Links not drawn: {count:,}")
        parts.append(more.format(count=undrawn))
    return " · ".join(filter(None, parts))


def _places_beside(dot: QPointF, size: QSizeF, gap: float) -> list[QRectF]:
    width, height = size.width(), size.height()
    corners = (
        (gap, -height / 2),
        (-gap - width, -height / 2),
        (-width / 2, gap),
        (-width / 2, -gap - height),
    )
    return [QRectF(dot + QPointF(*corner), size) for corner in corners]


def _draw_plate(painter: QPainter, frame: Frame, rect: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tint(frame.tokens.background, 0.8))
    painter.drawRoundedRect(rect, 5, 5)


def _opening(text: str, limit: int) -> str:
    return " ".join(text[:limit].split()) + ("…" if len(text) > limit else "")


def _bold(font: QFont) -> QFont:
    bold = QFont(font)
    bold.setWeight(QFont.Weight.DemiBold)
    return bold


def _small(font: QFont) -> QFont:
    small = QFont(font)
    if font.pixelSize() > 0:
        small.setPixelSize(round(font.pixelSize() * 0.88))
    else:
        small.setPointSizeF(font.pointSizeF() * 0.88)
    return small
