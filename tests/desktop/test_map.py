"""The map of all messages, driven by clicks and keys."""

from itertools import combinations
from threading import Event

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from analysis.map.stories import QUESTION, fill
from ebb.analysis.map import atlas
from ebb_desktop.map import frame, marks
from ebb_desktop.map.messages import MessageMap

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def subjects(store):
    return fill(store)


@pytest.fixture
def empty_view(qtbot, workspace):
    view = MessageMap(workspace)
    qtbot.addWidget(view)
    view.resize(900, 700)
    return view


@pytest.fixture
def view(subjects, empty_view, settle):
    empty_view.show()
    settle()
    empty_view.grab()
    return empty_view


def seen(view):
    return view.canvas.frame(view.canvas.graph)


def pixel(view, memory_id):
    (at,) = seen(view).pixels[view.canvas.graph.ids == memory_id]
    return QPointF(*at).toPoint()


def lit_ids(view):
    return set(view.canvas.graph.ids[seen(view).lit].tolist())


def test_an_empty_store_says_what_to_do(empty_view, settle):
    empty_view.show()
    settle()
    assert empty_view.placeholder.isVisible()
    assert empty_view.placeholder.title.text() == "Nothing to map yet"


def test_a_first_layout_can_be_cancelled_and_retried(
    qtbot, subjects, empty_view, settle, monkeypatch
):
    settle()
    go_on, lay_out = Event(), atlas.lay_out
    monkeypatch.setattr(atlas, "lay_out", lambda *args: go_on.wait(30) and lay_out(*args))
    empty_view.show()
    assert empty_view.placeholder.bar.isVisible()
    qtbot.mouseClick(empty_view.placeholder.button, LEFT)
    go_on.set()
    assert empty_view.placeholder.title.text() == "The map was stopped"
    qtbot.mouseClick(empty_view.placeholder.button, LEFT)
    settle()
    assert empty_view.canvas.isVisible()


def test_click_selects_and_ctrl_adds(qtbot, view, workspace, subjects):
    first, second, surface = subjects[0][0], subjects[1][0], view.canvas
    qtbot.mouseClick(surface, LEFT, pos=pixel(view, first))
    assert workspace.selection == (first,)
    qtbot.mouseClick(surface, LEFT, Qt.KeyboardModifier.ControlModifier, pixel(view, second))
    assert workspace.selection == (first, second)
    qtbot.mouseClick(surface, LEFT, pos=QPoint(2, 2))
    assert workspace.selection == ()


def test_a_label_selects_its_memories(qtbot, view, workspace, subjects):
    (label,) = [label for label in view.canvas.labels if label.name.startswith("Pets")]
    qtbot.mouseClick(view.canvas, LEFT, pos=label.rect.center().toPoint())
    assert (label.count, list(workspace.selection)) == ("10", subjects[0])


def test_labels_never_overlap(qtbot, view):
    view.resize(300, 300)
    for _ in range(3):
        view.grab()
        assert view.canvas.labels
        assert not any(a.rect.intersects(b.rect) for a, b in combinations(view.canvas.labels, 2))
        qtbot.keyClick(view.canvas, Qt.Key.Key_Minus)


def test_hover_lights_the_neighbours(qtbot, view, store, subjects):
    memory_id = subjects[0][4]
    qtbot.mouseMove(view.canvas, pixel(view, memory_id))
    qtbot.waitUntil(lambda: view.canvas.hovered is not None)
    view.grab()
    assert lit_ids(view) == {memory_id, *(link.memory.id for link in store.connected(memory_id))}


def test_dragging_pans_and_keeps_the_selection(qtbot, view, workspace, subjects):
    workspace.select(subjects[0])
    before, surface = pixel(view, subjects[0][0]), view.canvas
    qtbot.mousePress(surface, LEFT, pos=QPoint(5, 5))
    for x in 25, 45, 65:
        qtbot.wait(20)
        qtbot.mouseMove(surface, QPoint(x, 5))
    qtbot.mouseRelease(surface, LEFT, pos=QPoint(65, 5))
    assert pixel(view, subjects[0][0]).x() - before.x() == pytest.approx(60, abs=2)
    assert list(workspace.selection) == subjects[0]


def test_the_wheel_zooms_and_zero_fits(qtbot, view):
    fitted, at = seen(view).scale, QPointF(300, 300)
    plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(at, view.canvas.mapToGlobal(at), QPoint(), QPoint(0, 360), *plain, False)
    QApplication.sendEvent(view.canvas, wheel)
    assert seen(view).scale > 1.5 * fitted
    view.grab()
    qtbot.keyClick(view.canvas, Qt.Key.Key_0)
    assert seen(view).scale == pytest.approx(fitted)


def test_keys_walk_through_memories_and_topics(qtbot, view, workspace, subjects):
    leftmost = view.canvas.graph.ids[seen(view).pixels[:, 0].argmin()]
    workspace.select([leftmost])
    qtbot.keyClick(view.canvas, Qt.Key.Key_Right)
    assert pixel(view, workspace.selection[0]).x() > pixel(view, leftmost).x()
    visited = []
    for _ in subjects:
        qtbot.keyClick(view.canvas, Qt.Key.Key_PageDown)
        visited.append(list(workspace.selection))
    assert sorted(visited) == subjects
    qtbot.keyClick(view.canvas, Qt.Key.Key_Escape)
    assert workspace.selection == ()


def test_search_matches_stay_lit(view, workspace, subjects, settle):
    workspace.set_search("sourdough")
    settle()
    assert lit_ids(view) == set(subjects[1])
    assert "Matches on the map: 10" in view.note.text()


def test_hidden_questions_are_counted_and_can_be_shown(qtbot, view, store, settle):
    before = view.canvas.graph.points
    question = store.remember(QUESTION)
    settle()
    assert "hidden: 1" in view.note.text()
    assert np.array_equal(view.canvas.graph.points, before)
    qtbot.mouseClick(view.asides, LEFT)
    settle()
    assert question.id in view.canvas.graph.ids


def test_a_forgiven_memory_is_a_hollow_ring(view, store, subjects, settle):
    def centre_is_background():
        image = view.canvas.grab().toImage()
        centre, ground = image.pixelColor(pixel(view, subjects[0][0])), image.pixelColor(0, 0)
        return abs(centre.lightness() - ground.lightness()) < 90

    assert not centre_is_background()
    store.forgive(subjects[0][0])
    settle()
    assert centre_is_background()
    assert "forgiven" in view.legend.entries


def test_a_crowded_map_says_what_it_leaves_out(qtbot, view, workspace, subjects, monkeypatch):
    monkeypatch.setattr(frame, "MAX_DOTS", 5)
    monkeypatch.setattr(marks, "MAX_DOTS", 5)
    workspace.select(subjects[0])
    view.grab()
    qtbot.waitUntil(lambda: "Zoom in" in view.note.text())
