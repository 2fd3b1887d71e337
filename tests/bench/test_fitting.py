import json
from importlib.resources import files

from click.testing import CliRunner

from ebb.cli import cli
from ebb.lab import datasets


def test_fitting_writes_a_weight_for_each_signal_and_cross_validates(tmp_path, monkeypatch):
    few = datasets.personal()[:4]
    monkeypatch.setattr(datasets, "personal", lambda: few)
    out = tmp_path / "weights.json"
    result = CliRunner().invoke(cli, ["bench", "fit", "--folds", "2", "--out", str(out), "--json"])
    assert result.exit_code == 0, result.exception
    rows = json.loads(result.stdout)
    assert [row["by"] for row in rows] == ["meaning", "words"]
    assert all(0.3 < row["evidence first, held out"] <= 1 for row in rows)
    shipped = json.loads((files("ebb.resources") / "relevance.json").read_text("utf-8"))
    assert json.loads(out.read_text("utf-8"))["words"].keys() == shipped["words"].keys()
