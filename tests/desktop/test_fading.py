"""Time, heat, forgiving and dormancy, as the window offers them."""

from datetime import timedelta

import pytest
from PySide6.QtCore import QDate, QPoint, QPointF, Qt
from PySide6.QtWidgets import QApplication

from analysis.map.stories import fill
from desktop.driver import LEFT
from ebb.types.memories import Turn
from ebb.types.trials import Scenario
from ebb_desktop.widgets.time_slider import TimeSlider

HOME, CAT = "I live in Berlin.", "My cat is called Miso."


@pytest.fixture
def years(store, clock):
    """The ids of an old memory and of a new one."""
    old = store.remember(HOME).id
    clock.advance(days=400)
    return old, store.remember(CAT).id


@pytest.fixture
def chart(years, user):
    user.click("Map")
    user.click("Show all messages")
    return user.window.views["map"].messages


def drag_to(user, slider, share):
    track = slider.track
    user.qtbot.mouseClick(track, LEFT, pos=QPoint(round(share * (track.width() - 1)), 12))
    user.settle()


def drawn(chart):
    graph = chart.canvas.graph
    return graph.ids[chart.canvas.frame(graph).in_sight].tolist()


def put_aside(store, memory_id):
    store.apply(Scenario(put_aside={memory_id: "Rarely <b>used</b>"}))


def test_memories_appear_on_their_date(user, chart, years, workspace):
    drag_to(user, chart.slider, 0)
    assert drawn(chart) == [years[0]]
    assert user.sees("As it was on")
    hidden = QPointF(*chart.canvas.frame(chart.canvas.graph).pixels[1]).toPoint()
    user.qtbot.mouseClick(chart.canvas, LEFT, pos=hidden)
    assert years[1] not in workspace.selection
    user.click("Today")
    assert workspace.time is None
    assert drawn(chart) == list(years)


def test_the_forecast_marks_what_will_collapse(user, chart, store, workspace):
    store.configure(critical_strength=float(chart.canvas.graph.strengths.min()) - 0.01)
    user.settle()
    assert "collapsing" not in chart.legend.entries
    drag_to(user, chart.slider, 1)
    expected = store.forecast([workspace.time]).strength[0]
    assert chart.canvas.graph.strengths == pytest.approx(expected)
    assert "collapsing" in chart.legend.entries
    chart.grab()
    assert any(label.warning for label in chart.canvas.labels)
    store.pin(chart.canvas.graph.ids.tolist(), True)
    user.settle()
    assert "collapsing" not in chart.legend.entries


def test_play_starts_at_the_first_memory_and_pauses(qtbot, user, chart, workspace, clock):
    other = TimeSlider(workspace)
    qtbot.addWidget(other)
    other.show()
    user.settle()
    qtbot.mouseClick(chart.slider.play, LEFT)
    assert workspace.time == clock() - timedelta(days=400)
    qtbot.waitUntil(lambda: other.track.value() > -400)
    qtbot.mouseClick(chart.slider.play, LEFT)
    paused = workspace.time
    qtbot.wait(200)
    assert workspace.time == paused


def test_heat_is_set_in_the_inspector_and_glows_on_the_map(user, chart, store, years):
    def beside_the_dot():
        frame = chart.canvas.frame(chart.canvas.graph)
        at = QPointF(*frame.pixels[1]) + QPointF(0, frame.dot_radius * 2.5)
        return chart.canvas.grab().toImage().pixelColor(at.toPoint())

    calm = beside_the_dot()
    user.select(CAT)
    user.click("Hot")
    assert store.get(years[1]).heat == pytest.approx(1)
    assert user.sees("Heat 100%")
    user.click("Map")
    assert "hot" in chart.legend.entries
    assert beside_the_dot().blue() < calm.blue()


def test_forgiving_previews_then_keeps_the_reason_and_end(facts, user, store):
    user.select(HOME)
    user.click("Forgive…")
    assert user.sees("everyday requests")
    assert user.sees("Where do I live?")
    assert store.get(facts["home"]).state == "active"
    dialog = QApplication.activeModalWidget()
    user.type("<i>Too soon</i>")
    user.click("Set an end date")
    dialog.day.setDate(QDate(2026, 9, 1))
    user.press(Qt.Key.Key_Return)
    assert QApplication.activeModalWidget() is None
    assert user.sees("Forgiven until 1 Sep")
    assert user.sees("Reason: <i>Too soon</i>")
    user.click("Restore")
    assert store.get(facts["home"]).state == "active"


def test_a_selection_is_forgiven_by_enter_and_not_by_escape(facts, user, store):
    user.select(HOME, CAT)
    user.click("Forgive…")
    user.press(Qt.Key.Key_Escape)
    assert not store.memories(state="forgiven")
    user.click("Forgive…")
    user.press(Qt.Key.Key_Return)
    assert [m.forgiven_until for m in store.memories(state="forgiven")] == [None, None]


@pytest.mark.parametrize(("state", "verb"), [("forgiven", "Restore"), ("dormant", "Wake")])
def test_a_withheld_match_is_brought_in_once_or_for_good(facts, user, store, state, verb):
    if state == "forgiven":
        store.forgive(facts["cat"])
    else:
        put_aside(store, facts["cat"])
    user.ask("What is my cat called?")
    assert user.sees(f"1 {state} memory would have matched")
    user.click("Bring in for this question")
    assert user.sees("Your memories answer this")
    assert store.get(facts["cat"]).state == state
    user.ask("What is my cat called now?")
    assert not user.sees("brought in")
    user.click(verb)
    assert store.get(facts["cat"]).state == "active"
    assert not user.sees("would have matched")


def test_a_dormant_memory_is_found_explained_and_woken(facts, user, store):
    put_aside(store, facts["cat"])
    user.click("Map")
    user.qtbot.mouseClick(user.window.views["map"].switch, LEFT)
    user.settle()
    assert "dormant" in user.window.views["map"].messages.legend.entries
    user.click("Memories")
    user.click("Dormant 1")
    assert user.listed() == [CAT]
    user.select(CAT)
    assert user.sees("Rarely <b>used</b>")
    assert user.sees("Put aside by you")
    user.click("Wake")
    assert user.listed() == []
    user.click("All states")
    assert len(user.listed()) == len(facts)


def test_a_gist_links_to_its_sources_and_back(user, store, workspace):
    sources = fill(store)[0]
    store.apply(Scenario(put_aside=dict.fromkeys(sources, "Rarely used")))
    user.click("About you")
    gist = store.gists()[0]
    assert user.sees(gist.text)
    user.click(f"{len(gist.memory_ids)} sources")
    assert workspace.selection == tuple(gist.memory_ids)
    user.select(store.get(gist.memory_ids[0]).text)
    assert user.sees("Part of a gist")
    store.forgive(sources)
    user.settle()
    assert not user.sees("Part of a gist")


def test_a_summary_drops_what_is_forgiven(user, store, workspace):
    habit = "I usually swim before work."
    store.add_conversation([Turn("user", habit), Turn("assistant", "That sounds refreshing.")])
    user.click("About you")
    assert user.sees("Habits")
    user.click("1 source")
    assert store.get(*workspace.selection).text == habit
    user.click("Forgive…")
    user.press(Qt.Key.Key_Return)
    assert not user.sees("Habits")
