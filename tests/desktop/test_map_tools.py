"""The Map's chips and tools, with real clicks."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit

from analysis.map.stories import fill
from ebb_desktop.bench import map
from ebb_desktop.map.canvas import Canvas
from ebb_desktop.map.graph import Graph
from ebb_desktop.map.links import MAX_DRAWN, Links
from ebb_desktop.map.messages import MessageMap
from ebb_desktop.widgets.dialogs import TextDialog

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def subjects(store):
    return fill(store)


@pytest.fixture
def view(qtbot, subjects, workspace, settle):
    view = MessageMap(workspace)
    qtbot.addWidget(view)
    view.resize(900, 700)
    view.show()
    settle()
    return view


def seen(view):
    return view.canvas.frame(view.canvas.graph)


def shown(view):
    return set(view.canvas.graph.ids[view.canvas.graph.exists].tolist())


def choose(qtbot, chip, text):
    qtbot.mouseClick(chip, LEFT)
    (action,) = [each for each in chip.options.actions() if each.text() == text]
    qtbot.mouseClick(chip.options, LEFT, pos=chip.options.actionGeometry(action).center())


def test_a_lasso_selects_for_export(qtbot, view, workspace, subjects, settle, tmp_path):
    pixels = seen(view).pixels[view.canvas.graph.mask(subjects[1])]
    (left, top), (right, bottom) = (pixels.min(0) - 4).tolist(), (pixels.max(0) + 4).tolist()
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    start, *rest = (QPointF(*corner).toPoint() for corner in corners)
    qtbot.mouseClick(view.chips.lasso, LEFT)
    qtbot.mousePress(view.canvas, LEFT, pos=start)
    for corner in rest:
        qtbot.mouseMove(view.canvas, corner)
    view.grab()
    qtbot.mouseRelease(view.canvas, LEFT, pos=rest[-1])
    assert list(workspace.selection) == subjects[1]
    qtbot.mouseClick(view.tools.export, LEFT)
    view.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "some.txt"))
    view.findChild(QFileDialog).close()
    settle()
    exported = (tmp_path / "some.txt").read_text()
    assert (exported.count("sourdough"), exported.count("Pixel")) == (10, 0)


def test_filters_say_what_they_hide(qtbot, view, store, subjects, settle):
    store.forgive(subjects[0][:2])
    settle()
    choose(qtbot, view.chips.state, "Forgiven")
    assert shown(view) == set(subjects[0][:2])
    assert "Filtered out: 28" in view.note.text()
    choose(qtbot, view.chips.state, "Dormant")
    view.grab()
    assert not view.canvas.labels


def test_the_legend_follows_the_colours(qtbot, view, store, subjects, settle):
    store.set_grade(subjects[0], "sensitive")
    settle()
    expected = {
        "grade": "Sensitive",
        "source": "Added directly",
        "age": "Past week",
        "strength": "90\N{EN DASH}100%",
        "heat": "0\N{EN DASH}5%",
        "topic": "Strong",
    }
    for scheme, entry in expected.items():
        choose(qtbot, view.chips.colour, f"Colour: {scheme}")
        view.grab()
        assert set(expected.values()) & set(view.legend.entries.values()) == {entry}


def test_a_local_graph_grows_with_its_depth(qtbot, view, store, workspace, subjects):
    def around(ids):
        return ids | {link.memory.id for each in ids for link in store.connected(each)}

    workspace.select(subjects[0][:1])
    qtbot.mouseClick(view.tools.local, LEFT)
    assert shown(view) == around({subjects[0][0]})
    qtbot.keyClick(view.tools.reach, Qt.Key.Key_Right)
    view.grab()
    assert shown(view) == around(around({subjects[0][0]}))
    qtbot.mouseClick(view.tools.local, LEFT)
    assert len(shown(view)) == 30


def test_two_memories_can_be_linked_and_parted(qtbot, view, workspace, subjects, settle):
    workspace.select([subjects[0][0], subjects[1][0]])
    for linked in True, False:
        qtbot.mouseClick(view.tools.link, LEFT)
        settle()
        assert ("stated" in view.legend.entries) == linked


def test_a_topic_can_be_renamed(qtbot, view, settle):
    qtbot.keyClick(view.canvas, Qt.Key.Key_PageDown)
    qtbot.mouseClick(view.tools.rename, LEFT)
    dialog = view.findChild(TextDialog)
    dialog.findChild(QPlainTextEdit).setPlainText("<b>Mine</b>")
    qtbot.mouseClick(dialog.go, LEFT)
    settle()
    view.grab()
    assert "<b>Mine</b>" in [label.name for label in view.canvas.labels]


def test_the_zoom_outlives_a_deletion(qtbot, view, store, subjects, settle):
    qtbot.keyClick(view.canvas, Qt.Key.Key_Minus)
    before = seen(view).scale
    store.delete(subjects[0][:1], now=True)
    settle()
    assert len(shown(view)) == 29
    assert seen(view).scale == pytest.approx(before)


def test_subtopics_appear_on_zoom(qtbot):
    canvas = Canvas()
    qtbot.addWidget(canvas)
    canvas.resize(900, 700)
    canvas.show()
    canvas.show_graph(Graph(map.synthetic_network(5000, 0), with_asides=True))
    for expected in False, True:
        canvas.grab()
        assert any(label.is_subtopic for label in canvas.labels) == expected
        canvas.zoom(2.5)


def test_a_hub_is_drawn_with_few_of_its_links():
    links = Links(np.arange(1, 51), {"derived": np.c_[np.ones(49, int), np.arange(2, 51)]})
    assert len(links.drawn["derived"]) == MAX_DRAWN
    assert links.within(0, 1, np.ones(50, bool)).all()


def test_the_benchmark_times_each_gesture_for_both(qtbot, monkeypatch):
    monkeypatch.setattr(map, "apply_theme", lambda _: None)
    rows = map.run([500], frames=2, layout=0, seed=0)
    assert len({(row["action"], row["by"]) for row in rows}) == 8
