"""The map of facts, driven by clicks and keys. The people in it are fiction."""

import time
from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment, QWheelEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QToolTip

from desktop.driver import LEFT
from ebb import Fact, Store, StoreError
from ebb_desktop.map.facts.layout import lay_out
from ebb_desktop.map.facts.web import Tie, Web, ties_between
from ebb_desktop.map.spotlight import Spotlight

AREAS = [
    "you",
    "home",
    "work",
    "people",
    "health",
    "food",
    "leisure",
    "money",
    "plans",
    "assistants",
    "other",
]
ENGLISH = "I teach chemistry to sixth formers at Eastfield College, mostly on weekdays"
CHINESE = "我在城东的一所中学教高中化学已经有很多年了并且还担任班主任"


def fact(number, text="A fact", **fields):
    plain = {"subject": "user", "area": "home", "state": "current", "memory_ids": (number,)}
    unused = dict.fromkeys(("person", "since", "replaced_by"))
    rest = {"facet": "home", "quotes": (), "confirmed": False, "sensitive": False}
    return Fact(id=f"f{number}", text=text, **(plain | unused | rest | fields))


def many(count, text=ENGLISH, areas=AREAS):
    """Facts over the areas, with every seventh about one of four people."""
    return [
        fact(
            number,
            f"{number} {text[: 8 + number * 7 % 70]}",
            area=areas[number % len(areas)],
            subject="user" if number % 7 else ("Nadia", "mum", "Theo", "妹妹")[number % 4],
        )
        for number in range(1, count + 1)
    ]


@pytest.fixture
def view(facts, user):
    user.window.resize(1280, 720)
    user.click("Map")
    return user.window.views["map"]


@pytest.fixture
def show(view, settle, monkeypatch):
    """Call it to have the store list these facts."""

    def show(listed):
        monkeypatch.setattr(Store, "facts", lambda _store, past=False: listed)
        view.invalidate()
        settle()

    return show


def items(view, kind="fact"):
    return [item for item in view.facts.canvas.picture.items if item.node.kind == kind]


def find(view, words):
    return next(item for item in items(view) if words in item.node.text)


def pixel(view, item):
    return (item.label.center() + view.facts.canvas.offset).toPoint()


def click(user, view, item):
    user.qtbot.mouseClick(view.facts.canvas, LEFT, pos=pixel(view, item))
    user.settle()


def test_it_opens_on_facts_and_the_messages_wait_for_the_switch(user, view, store):
    store.remember("Please shorten this paragraph.")
    user.settle()
    assert view.facts.isVisible()
    assert {"Home", "Health"} <= {item.text for item in items(view, "heading")}
    assert view.messages.canvas.graph is None
    assert "other message" in view.switch.text()
    user.click(view.switch.text())
    assert view.messages.canvas.isVisible()
    assert view.messages.canvas.graph
    user.click("Show only the facts")
    assert view.facts.isVisible()


def test_a_click_selects_the_fact(user, view, workspace, facts):
    home = find(view, "Berlin")
    click(user, view, home)
    assert (workspace.fact_id, workspace.selection) == (home.node.key, (facts["home"],))
    assert view.facts.canvas.selected == {home.node.key}
    user.qtbot.mouseClick(view.facts.canvas, LEFT, pos=QPoint(1, 1))
    assert workspace.selection == ()


def test_new_facts_appear_with_their_links_which_hovering_lights(qtbot, user, view, store):
    store.remember("I moved to Leeds.")
    store.remember("My sister lives in Porto.")
    user.settle()
    old, new, canvas = find(view, "Berlin"), find(view, "Leeds"), view.facts.canvas
    assert Tie("replaced", old.node.key, new.node.key) in canvas.ties
    assert {"past", "person", "replaced", "about"} <= view.facts.legend.entries.keys()
    qtbot.mouseMove(canvas, pixel(view, new))
    qtbot.waitUntil(lambda: canvas.lit() == {old.node.key, new.node.key})


def test_a_person_can_be_forgotten_from_the_map(user, view, store):
    store.remember("Nadia lives in Leeds.")
    user.settle()
    assert not view.facts.forget.isVisible()
    click(user, view, items(view, "person")[0])
    user.click("Forget everything about…")
    assert user.visible(QLineEdit)[0].text() == "Nadia"
    user.click("Cancel")


def test_people_are_nodes_and_the_user_is_not():
    web = Web(
        [
            fact(1, "my boss Nadia", area="work", person="Nadia"),
            fact(2, "lives in Porto", subject="nadia"),
            fact(3, memory_ids=(1,)),
            fact(4),
        ]
    )
    nodes = [spot.node for spot in lay_out(web, 800, 500).spots]
    (nadia,) = (node for node in nodes if node.kind == "person")
    assert nodes[nodes.index(nadia) + 1].key == "f2"
    assert {(tie.kind, frozenset((tie.start, tie.end))) for tie in ties_between(nodes)} == {
        ("about", frozenset((nadia.key, "f1"))),
        ("about", frozenset((nadia.key, "f2"))),
        ("together", frozenset(("f1", "f3"))),
    }


@pytest.mark.parametrize("text", [ENGLISH, CHINESE], ids=["English", "Chinese"])
def test_every_label_is_in_sight_and_none_overlap(view, show, text):
    for count, areas in (40, AREAS), (55, AREAS[:3]), (70, AREAS), (70, ["work"]):
        listed = many(count, text, areas)
        show(listed)
        canvas = view.facts.canvas
        boxes = [item.box for item in canvas.picture.items]
        assert len(items(view)) == count
        assert all(QRectF(canvas.rect()).contains(box) for box in boxes)
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
        assert lay_out(Web(listed), 700, 500) == lay_out(Web(listed), 700, 500)


def test_the_tooltip_has_the_whole_text_as_typed(view, show):
    text = f"<b>Bold</b> & {ENGLISH} and at weekends"
    show([fact(1, text), *many(60)[1:]])
    item, canvas = find(view, "Bold"), view.facts.canvas
    assert item.text.startswith("<b>Bold")
    assert item.text.endswith("…")
    at = pixel(view, item)
    QApplication.sendEvent(canvas, QHelpEvent(QEvent.Type.ToolTip, at, canvas.mapToGlobal(at)))
    assert text in QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    QToolTip.hideText()


def test_thousands_show_the_most_said_and_the_rest_on_request(user, view, show, workspace):
    listed = many(5000)
    listed[-1] = replace(listed[-1], memory_ids=(1, 2, 3))
    show(listed)
    assert "f5000" in view.facts.canvas.picture.by_key
    assert len(items(view)) + sum(item.node.hidden for item in items(view, "more")) == 5000
    started = time.process_time()
    lay_out(view.facts.web, 740, 520)
    assert time.process_time() - started < 0.25

    click(user, view, items(view, "more")[0])
    first_page = {item.node.key for item in items(view)}
    assert len({item.node.area for item in items(view)}) == 1
    for key in Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_Return:
        user.press(key)
    assert first_page.isdisjoint(item.node.key for item in items(view))
    user.click("Back to all areas")

    workspace.select_fact(listed[4000])
    assert listed[4000].id in view.facts.canvas.picture.by_key
    workspace.set_search("4321 I")
    user.settle()
    assert find(view, "4321").node.key in view.facts.canvas.lit()


def test_the_search_box_dims_the_rest(user, view):
    user.window.search.setFocus()
    user.type("peanuts")
    user.qtbot.waitUntil(lambda: view.facts.canvas.lit() == {find(view, "peanuts").node.key})
    assert user.sees("Matches on the map: 1.")


def test_keys_reach_every_fact(user, view, workspace):
    assert view.facts.canvas.hasFocus()
    for key in Qt.Key.Key_Down, Qt.Key.Key_PageUp:
        reached = set()
        for _ in view.facts.canvas.picture.items:
            user.press(key)
            reached.add(workspace.fact_id)
        assert {find(view, "Berlin").node.key, find(view, "peanuts").node.key} <= reached
    user.press(Qt.Key.Key_Escape)
    assert workspace.selection == ()


def test_dragging_pans_the_wheel_zooms_and_zero_fits(qtbot, view):
    canvas, at = view.facts.canvas, QPointF(300, 300)
    qtbot.mousePress(canvas, LEFT, pos=QPoint(5, 5))
    qtbot.mouseMove(canvas, QPoint(65, 5))
    qtbot.mouseRelease(canvas, LEFT, pos=QPoint(65, 5))
    assert canvas.offset == QPointF(60, 0)
    plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(at, canvas.mapToGlobal(at), QPoint(), QPoint(0, 360), *plain, False)
    QApplication.sendEvent(canvas, wheel)
    assert canvas.scale > 1.5
    qtbot.keyClick(canvas, Qt.Key.Key_0)
    assert (canvas.scale, canvas.offset) == (pytest.approx(1), QPointF())


def test_without_facts_it_says_that_it_is_reading_then_shows_messages(
    user, view, show, monkeypatch
):
    status = Store.status
    monkeypatch.setattr(Store, "status", lambda store: replace(status(store), unread=3))
    show([])
    assert user.sees("Reading your messages")
    assert view.messages.canvas.graph is None
    monkeypatch.setattr(Store, "status", status)
    user.settle()
    assert view.messages.canvas.isVisible()
    assert not view.switch.isVisible()


def test_a_failure_can_be_retried(user, view, monkeypatch):
    def fail(_store, past=False):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "facts", fail)
        view.invalidate()
        user.settle()
    assert user.sees("The disk is full.")
    user.click("Try again")
    assert view.facts.isVisible()


def test_an_erased_fact_goes_while_the_map_is_hidden(user, view, store, facts):
    user.click("Memories")
    store.delete([facts["home"]], now=True)
    user.settle()
    assert not any("Berlin" in item.node.text for item in items(view))


def test_a_spotlight_borrows_the_messages(user, view, workspace, facts):
    Spotlight.of(workspace).light([facts["tea"]])
    user.settle()
    assert view.messages.isVisible()
    user.click("Memories")
    user.click("Map")
    assert view.facts.isVisible()
