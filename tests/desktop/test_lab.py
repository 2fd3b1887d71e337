"""Studies, fits and the Map under a tried curve, in the Decay view."""

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from ebb import lab
from support import write_locomo

STUDY = """
curves = ["power", "exponential"]
measures = ["recall"]
data = { kind = "locomo", path = "locomo.json" }
"""


@pytest.fixture
def tab(user, facts):
    user.click("Decay")
    user.click("Lab")
    return user.window.views["decay"].tabs["lab"]


def open_file(user, button, path):
    user.click(button)
    dialog = QApplication.activeModalWidget()
    assert isinstance(dialog, QFileDialog)
    dialog.findChild(QLineEdit).setText(str(path))
    dialog.accept()
    user.settle()


def test_a_table_is_fitted_and_a_bad_one_explained(user, tab, tmp_path):
    rows = "".join(f"{days},{0.5 ** (days / 9):.3f}\n" for days in (1, 2, 4, 8, 12, 20, 30, 45))
    (path := tmp_path / "kept.csv").write_text(f"days,retained\n{rows}")
    user.click("Fit to data")
    open_file(user, "Choose a table…", path)
    assert user.sees("fits best.")
    best, *_, observed = tab.fit.chart.plot.figure.series
    assert best.y[-1] == pytest.approx(observed.y[-1], abs=0.01)
    path.write_text("when,how much\n1,2\n")
    open_file(user, "Choose a table…", path)
    assert user.sees("needs the columns days")


def test_a_study_runs_and_its_results_open_again(user, tab, tmp_path):
    (study := tmp_path / "mine.toml").write_text(STUDY)
    write_locomo(tmp_path / "locomo.json")
    open_file(user, "Open a study or its results…", study)
    results = lab.load_results(tmp_path / "mine-results")
    assert user.sees(results.finding)
    drawn = [list(series.y) for series in tab.studies.chart.plot.figure.series]
    assert drawn == [list(line.mean) for line in results.panels()[0].lines]
    study.write_text("curves = [")
    open_file(user, "Open a study or its results…", study)
    assert user.sees("not valid TOML")
    open_file(user, "Open a study or its results…", tmp_path / "mine-results" / "results.json")
    assert user.sees(results.finding)


def test_the_map_is_shown_under_a_curve_that_is_not_saved(user, facts, store):
    user.click("Decay")
    user.pick(user.window.views["decay"].simulation.curve, "MemoryBank")
    user.click("See it on the Map")
    assert user.window.views["map"].messages.isVisible()
    assert user.sees("Simulated under MemoryBank.")
    assert store.settings().decay == "power"
