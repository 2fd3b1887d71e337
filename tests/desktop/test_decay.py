"""The Decay view, on the memories of a fictional person."""

import csv
import threading
from datetime import timedelta
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QSlider

from desktop.driver import LEFT
from ebb import Store
from ebb_desktop import wording

Key = Qt.Key
FORMULA = '=HYPERLINK("x") <b>绿茶</b> & \x07 more'


@pytest.fixture
def ages(store, clock, facts):
    old = {
        "bike": store.remember("My bike is green.", at=clock() - timedelta(days=900)).id,
        "formula": store.remember(FORMULA, at=clock() - timedelta(days=200)).id,
    }
    clock.advance(days=40)
    store.recall("Where do I live?")
    clock.advance(days=20)
    return facts | old


@pytest.fixture
def view(user, ages):
    user.window.resize(1440, 900)
    user.settle()
    user.click("Decay")
    return user.window.views["decay"]


def slide(user, name, key):
    (slider,) = (each for each in user.visible(QSlider) if each.accessibleName() == name)
    user.qtbot.keyClick(slider, key)
    user.settle()


def export(user, path):
    user.click(path.suffix[1:].upper())
    name = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
    name.setText(str(path))
    user.qtbot.keyClick(name, Key.Key_Return)
    user.settle()
    return path


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_curves_follow_the_selection_and_mark_its_uses(user, view, store, ages):
    assert user.sees("These memories average")
    user.select("I live in Berlin.")
    user.click("Decay")
    home = store.get(ages["home"])
    assert user.sees(f"This memory is at {wording.percent(home.strength)} strength today")
    assert view.tabs["curves"].chart.plot.figure.series[2].x[-1] == home.last_used.timestamp()


def test_a_topic_can_be_chosen(user, view):
    user.qtbot.keyClick(view.picker, Key.Key_End)
    user.settle()
    assert view.tabs["curves"].chart.plot.figure.title.startswith("Topic: ")


def test_comparing_models_and_exporting_them(user, view, store, tmp_path):
    user.click("Models")
    rows = table(export(user, tmp_path / "models.csv"))
    for name, model in {
        "Power law": "power",
        "Exponential": "exponential",
        "ACT-R": "actr",
    }.items():
        later = store.forecast([store.now() + timedelta(days=730)], decay=model)
        last = [row for row in rows if row["series"] == name][-1]
        assert float(last["Strength"]) == pytest.approx(later.strength.mean(), abs=1e-5)
    assert rows[0]["decay_exponent"] == "0.1542"
    assert "decay_scale=1.0" in QImage(str(export(user, tmp_path / "m.png"))).text("Description")
    drawing = ElementTree.parse(export(user, tmp_path / "m.svg"))
    assert {"ACT-R", "50%"} <= {text.strip() for text in drawing.getroot().itertext()}


def test_exports_keep_a_memory_as_text(user, view, workspace, ages, tmp_path):
    workspace.select([ages["formula"]])
    user.settle()
    assert table(export(user, tmp_path / "one.csv"))[0]["subject"].startswith("'=HYPERLINK")
    drawing = ElementTree.parse(export(user, tmp_path / "one.svg"))
    assert "<b>绿茶</b>" in "".join(drawing.getroot().itertext())


def test_sliders_simulate_until_saved(user, view, store):
    def last_strength():
        return view.tabs["curves"].chart.plot.figure.series[0].y[-1]

    before, revision = last_strength(), store.status().revision
    slide(user, "Memories last", Key.Key_Home)
    assert last_strength() < before
    assert store.status().revision == revision
    user.click("Reset")
    assert last_strength() == before
    user.pick(view.simulation.curve, "Exponential")
    slide(user, "Heat halves in", Key.Key_End)
    user.click("Save")
    assert (store.settings().decay, store.settings().heat_half_life) == ("exponential", 3650)
    assert not view.simulation.tried


def test_a_bar_selects_its_memories_at_the_time_on_the_slider(user, view, store, workspace, ages):
    user.click("Strengths")
    slide(user, "Days from today", Key.Key_Home)
    plot = view.tabs["strengths"].chart.plot
    assert sum(plot.figure.series[0].y) == 1
    user.click("Today")
    place = (int(store.get(ages["bike"]).strength * 20) + 0.5) / 20
    user.qtbot.mouseClick(plot.viewport(), LEFT, pos=plot.pixel(place, 0.5))
    assert workspace.selection == (ages["bike"],)


def test_a_budget_is_previewed_applied_kept_and_undone_by_waking(user, view, store):
    user.click("Budget")
    slide(user, "Limit", Key.Key_Home)
    plan = store.plan_budget(max_memories=1)
    count, share = len(plan.put_aside), wording.percent(store.sandbox(plan).share)
    assert user.sees(f"Putting aside {count} memories changes {share} of answers.")
    assert not store.memories(state="dormant")
    user.qtbot.keyClick(user.visible(QCheckBox)[0], Key.Key_Space)
    user.click("Apply")
    assert {memory.id for memory in store.memories(state="dormant")} == set(plan.put_aside)
    assert user.sees("Your limit is 1 memory.")
    assert user.sees("Latest decisions")
    user.click("Remove the limit")
    user.click("Wake all")
    assert store.settings().max_memories is None
    assert not store.memories(state="dormant")


def test_a_budget_in_tokens_need_not_be_kept(user, view, store):
    user.click("Budget")
    user.click("In tokens")
    slide(user, "Limit", Key.Key_Home)
    assert user.sees("1 token")
    user.click("Apply")
    assert store.memories(state="dormant")
    assert store.settings().max_tokens is None


def test_fragile_topics_follow_the_simulation_and_select(user, view, store, workspace):
    user.click("Fragile topics")
    slide(user, "Critical strength", Key.Key_End)
    assert user.sees("may collapse.")
    weakest = store.fragility(critical_strength=1.0)[0]
    user.click_row(wording.heading(weakest.label))
    assert workspace.selection == tuple(weakest.memory_ids)


def test_an_experiment_shows_its_finding_and_exports_its_seed(user, view, store, tmp_path):
    user.click("Lab")
    user.click("Experiments")
    user.qtbot.keyClick(view.tabs["lab"].experiments.seed, Key.Key_Up)
    user.click("Run")
    assert user.sees(store.experiment("retention", seed=1).finding)
    assert table(export(user, tmp_path / "run.csv"))[0]["seed"] == "1"


def test_an_experiment_can_be_cancelled(user, view, monkeypatch):
    released, experiment = threading.Event(), Store.experiment

    def held(*arguments, **options):
        released.wait(10)
        return experiment(*arguments, **options)

    monkeypatch.setattr(Store, "experiment", held)
    user.click("Lab")
    user.click("Experiments")
    user.qtbot.mouseClick(user.button("Run"), LEFT)
    user.window.status_line.refresh()
    user.qtbot.mouseClick(user.button("Cancel"), LEFT)
    released.set()
    user.settle()
    assert user.sees("Put forgetting to the test.")


def test_every_tab_copes_with_an_empty_store(user):
    user.click("Decay")
    assert user.sees("No memories to draw.")
    for tab, sentence in {
        "Strengths": "0 of 0 memories",
        "Fragile topics": "No topics yet.",
        "Budget": "In use: 0 memories",
    }.items():
        user.click(tab)
        assert user.sees(sentence)
    user.click("Lab")
    user.click("Experiments")
    user.click("Run")
    assert user.sees("The experiment could not run.")
