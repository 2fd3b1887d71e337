"""Studies on a small made-up conversation."""

import csv
import json
from xml.etree import ElementTree

import numpy as np
import pytest
from click.testing import CliRunner

import ebb
from ebb import lab
from ebb.cli import cli
from ebb.lab import lifetime, material, policies
from ebb.lab.study import read_study
from support import write_locomo

DATA = '[data]\nkind = "locomo"\npath = "locomo.json"\n'


@pytest.fixture
def study(tmp_path, monkeypatch):
    monkeypatch.setattr(policies, "_own", {})
    write_locomo(tmp_path / "locomo.json")

    def write(top="", grid="", data=DATA):
        (tmp_path / "s.toml").write_text(f"{top}\n{data}[grid]\n{grid}", "utf-8")
        return tmp_path / "s.toml"

    return write


def means(results, measure, *columns):
    rows = (row for row in results.rows if row["measure"] == measure)
    return {tuple(row[name] for name in columns): row["mean"] for row in rows}


def test_time_passes_and_the_control_does_not_feel_it(study, tmp_path):
    lab.register_curve("cliff", lambda age, stability, edge=45.0: age < edge)
    top = 'title = "$a$ <b>遗忘"\ncurves = ["cliff"]\nby = "age"'
    results = lab.run(study(top, "recall_floor = 0.5\npractice = 0"))
    recall = means(results, "recall", "curve", "age")
    assert {age: mean for (curve, age), mean in recall.items() if curve == "cliff"} == {
        age: float(age < 45) for curve, age in recall
    }
    assert {mean for (curve, _), mean in recall.items() if curve == "none"} == {1}
    assert "cliff -0.667" in results.finding
    folder = tmp_path / "s-results"
    with (folder / "results.csv").open(encoding="utf-8") as file:
        assert [float(row["mean"]) for row in csv.DictReader(file)] == list(recall.values())
    assert "$a$ <b>遗忘" in "".join(ElementTree.parse(folder / "figure.svg").getroot().itertext())
    assert (folder / "figure.pdf").read_bytes().startswith(b"%PDF")
    assert lab.load_results(folder).rows == results.rows
    assert results.provenance["versions"]["numpy"] == np.__version__


def test_policies_meet_the_same_budget_and_never_the_future(study):
    seen = []
    lab.register_policy("mine", lambda held: seen.append(held) or held.uses)
    top = f'curves = ["none"]\npolicies = {json.dumps(policies.names())}\n'
    top += 'measures = ["kept", "kept_tokens"]'
    results = lab.run(study(top, 'budget = 0.5\nunit = ["tokens", "count"]'))
    for measure, unit in (("kept", "count"), ("kept_tokens", "tokens")):
        kept = {
            p: m for (p, u), m in means(results, measure, "policy", "unit").items() if u == unit
        }
        assert kept.pop("none") == 1
        assert all(0.42 < share <= 0.505 for share in kept.values()), kept
    assert means(results, "kept_tokens", "policy", "unit")["longest", "count"] > 0.53
    assert all(held.age.min() == 0 for held in seen)
    assert not any("gadget6" in text for text in seen[0].texts)
    assert any(held.uses.any() for held in seen)
    fifo = [t for t in results.trials if (t["policy"], t["unit"]) == ("fifo", "count")]
    assert all(trial["recall"] == (trial["age"] < 70) for trial in fifo)


def test_a_stopped_study_resumes_embeds_once_and_repeats_itself(study, tmp_path, monkeypatch):
    def stop(done, total):
        if done == 3:
            raise ebb.CancelledError

    file = study('policies = ["random"]\nseeds = [0, 1, 2]', "budget = 0.5")
    with pytest.raises(ebb.CancelledError):
        lab.run(file, progress=stop)
    calls = []
    for module, name in ((lifetime, "live"), (material, "prepare")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, n=name, f=real: calls.append(n) or f(*a))
    resumed = lab.run(file)
    assert calls == ["prepare", "live", "live", "live"]
    assert resumed.trials == lab.run(file, tmp_path / "afresh").trials
    assert all(row["low"] < row["mean"] < row["high"] for row in resumed.rows)


def test_an_edited_curve_is_run_again(study):
    found = []
    for level in (0.25, 0.5):
        lab.register_curve("flat", lambda age, stability, level=level: level)
        found.append(lab.run(study('curves = ["flat"]\nmeasures = ["strength"]')).rows[0]["mean"])
    assert found == [0.25, 0.5]


def test_a_store_is_studied_on_a_copy_and_a_neglected_cluster_falls_alone(study, store):
    store.import_text("\n".join(f"Crate c{n} holds item i{n}." for n in range(20)))
    store.wait_until_indexed()
    before = store.status().revision
    grid = "wait = 200\nrehearse = 10\nrecall_floor = 0.5\npractice = 0"
    data = '[data]\nkind = "store"\npath = "me.db"\n'
    results = lab.run(study('curves = ["exponential"]\nby = "cluster"', grid, data))
    recall = means(results, "recall", "curve", "cluster")
    assert (recall["exponential", "neglected"], recall["none", "neglected"]) == (0, 1)
    assert "did not spread" in results.finding
    assert store.status().revision == before


def test_an_erasure_reaches_the_copies_that_a_study_makes_of_a_store(study, store, monkeypatch):
    secret = store.remember("My sister Zanthippe hides in Tromso.").id
    store.remember("I keep bees on the roof.")

    def erase_meanwhile(prepared, *_):
        assert b"Zanthippe" in prepared.path.read_bytes()
        store.delete(secret)
        assert not prepared.path.exists()
        return []

    monkeypatch.setattr(lifetime, "live", erase_meanwhile)
    with pytest.raises(ebb.StoreError, match="erased while"):
        lab.run(study(data='[data]\nkind = "store"\npath = "me.db"\n'))


@pytest.mark.parametrize(
    ("top", "grid", "data", "words"),
    [
        ("curvs = []", "", DATA, "no key curvs"),
        ('curves = ["os:system"]', "", DATA, "curves: “os:system”"),
        ('policies = ["lfu"]', "", DATA, "policies"),
        ("seeds = [1.5]", "", DATA, "seeds"),
        ("measures = []", "", DATA, "measures needs"),
        ("", "budget = [0.5, 50]", DATA, "grid.budget"),
        ("", "recall_floor = 2", DATA, "recall_floor"),
        ("", "edge = 1", DATA, "no key grid.edge"),
        ("", "", DATA.replace("locomo.json", "gone.json"), "data.path"),
        ("", "", f"{DATA}conversations = [3]\n", "data.conversations"),
        ("", "", "", "data.kind"),
        ("title = ", "", DATA, "line 1"),
    ],
)
def test_a_bad_study_names_its_key_before_any_work(study, tmp_path, top, grid, data, words):
    with pytest.raises(ebb.EbbError, match=words):
        lab.run(study(top, grid, data))
    assert not (tmp_path / "s-results").exists()


def test_every_shipped_study_is_sound_and_has_a_control():
    studies = {name: read_study(file) for name, file in lab.shipped_studies().items()}
    assert studies.keys() == {"age", "budget", "cluster", "interference"}
    assert all("none" in study.curves for study in studies.values())


def test_the_command_takes_a_plugin_and_other_data(study, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from ebb import lab\nlab.register_curve('flat', lambda a, s: 0.5)"
    )
    file = study('curves = ["flat"]\nmeasures = ["strength"]', data='[data]\nkind = "demo"\n')
    options = ["--plugin", str(tmp_path / "mine.py"), "--data", str(tmp_path / "locomo.json")]
    done = CliRunner().invoke(cli, ["study", str(file), *options, "--json"])
    assert [(row["mean"], row["questions"]) for row in json.loads(done.stdout)] == [
        (0.5, 12),
        (1, 12),
    ]
