import json

import numpy as np
import pytest
from click.testing import CliRunner

import ebb
from ebb import lab
from ebb.cli import cli

DAYS = np.geomspace(0.1, 60, 25)


def noisy(values, seed=0):
    return np.clip(values + np.random.default_rng(seed).normal(0, 0.01, len(values)), 0, 1)


def test_the_truth_is_found_and_its_model_wins():
    retained = noisy(np.exp(-DAYS / 25))
    fit = lab.fit(DAYS, retained, curve="exponential")
    low, high = fit.intervals["stability"]
    assert 23 < low < fit.parameters["stability"] < high < 27
    assert fit.predict([0, 25]) == pytest.approx([1, np.exp(-1)], abs=0.02)
    assert (fit.band(DAYS)[0] <= fit.predict(DAYS)).all()
    ranked = lab.compare(DAYS, noisy((1 + DAYS) ** -0.4), ["exponential", "power"])
    assert [each.curve for each in ranked] == ["power", "exponential"]
    assert ranked[0].parameters["exponent"] == pytest.approx(0.4, abs=0.03)


def test_intervals_cover_the_truth_about_as_often_as_they_say():
    fits = [
        lab.fit(DAYS[8:20], noisy(np.exp(-DAYS[8:20] / 9), seed), "exponential")
        for seed in range(40)
    ]
    assert 34 <= sum(low < 9 < high for low, high in (f.intervals["stability"] for f in fits)) < 40


def test_a_ceiling_and_a_curve_with_a_step():
    fit = lab.fit(DAYS, 0.6 * np.exp(-DAYS / 25), "exponential", ceiling=True)
    assert fit.parameters == pytest.approx({"stability": 25, "ceiling": 0.6}, rel=1e-3)
    lab.register_curve("cliff", lambda age, stability, edge=30.0: age < edge)
    fit = lab.fit(DAYS, DAYS < 5, "cliff")
    assert (fit.parameters.keys(), fit.predict(DAYS).tolist()) == ({"edge"}, (DAYS < 5).tolist())


@pytest.mark.parametrize(
    ("ages", "retained", "words"),
    [
        ([1, 2, 3], [0.5, 50, 0.1], r"retained\[1\]"),
        ([1, np.nan, 3], [0.5, 0.4, 0.1], r"ages\[1\]"),
        ([1, 2, 3], [0.5], "as many"),
        ([1, 2], [0.5, 0.4], "at least 3"),
        ("123", [0.5], "list of numbers"),
    ],
)
def test_bad_observations_are_named(ages, retained, words):
    with pytest.raises(ebb.InputError, match=words):
        lab.fit(ages, retained)


def test_a_review_log_is_fitted_and_scored_on_other_cards(tmp_path):
    chance, lines = np.random.default_rng(0), ["card_id,review_time,review_rating"]
    for card in range(300):
        gap = float(chance.integers(1, 40))
        rating = 3 if chance.random() < np.exp(-gap / 15) else 1
        lines += [f"{card},{1.7e12 + gap * 864e5:.0f},{rating}", f"{card},1700000000000,3"]
    (tmp_path / "log.csv").write_text("\n".join(lines))
    (fit,) = lab.fit_file(tmp_path / "log.csv", ["memorybank"], seed=np.int64(1))
    low, high = fit.intervals["stability"]
    assert (low < 15 < high, fit.observations) == (True, 240)
    assert fit.scores["log_loss"] < fit.scores["constant_log_loss"]


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("days,retained\n1,0.5\n2,0.25\n3,0.125\n", "utf-8"),
        ("Hours;Savings\r\n24;0,5\r\n\r\n48;25%\r\n72;0,125\r\n", "utf-16"),
    ],
)
def test_the_command_reads_tables_as_people_save_them(tmp_path, content, encoding):
    (tmp_path / "t.csv").write_bytes(content.encode(encoding))
    done = CliRunner().invoke(
        cli, ["fit", str(tmp_path / "t.csv"), "--curve", "half-life", "--json"]
    )
    assert json.loads(done.stdout)[0]["parameters"]["stability"] == pytest.approx(1, rel=1e-3)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("days,retained\n1,0.5\n2,oops\n", "Row 3: retained"),
        ("a,b\n1,2\n", "It has: a, b"),
        ("", "needs"),
    ],
)
def test_a_bad_table_names_its_row(tmp_path, content, words):
    (tmp_path / "t.csv").write_text(content)
    with pytest.raises(ebb.FormatError, match=words):
        lab.fit_file(tmp_path / "t.csv")
