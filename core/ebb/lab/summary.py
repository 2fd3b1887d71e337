"""From trials to means with bootstrap intervals, and a sentence on what decay did."""

from collections import defaultdict
from typing import Any

import numpy as np

from ebb.lab.results import Results, Row
from ebb.lab.study import CONTROL, MEASURES, Study
from ebb.messages import Message, say

_RESAMPLES = 2000
_AGE_BINS = 6


def summarise(study: Study, trials: list[Row], provenance: dict[str, Any]) -> Results:
    columns = ["curve", "policy", *study.grid, *filter(None, [study.by])]
    groups: defaultdict[tuple[Any, ...], list[Row]] = defaultdict(list)
    for trial in _binned(trials) if study.by == "age" else trials:
        groups[tuple(trial[name] for name in columns)].append(trial)
    rows = []
    for key, group in groups.items():
        for measure in study.measures:
            mean, low, high, count = _interval([(_question(t), t[measure]) for t in group])
            found = {"measure": measure, "mean": mean, "low": low, "high": high, "questions": count}
            rows.append(dict(zip(columns, key, strict=True)) | found)
    return Results(
        title=study.title,
        finding=_finding(study, trials),
        x=study.x,
        rows=rows,
        trials=trials,
        provenance=provenance,
    )


def _question(trial: Row) -> tuple[int, int]:
    return trial["conversation"], trial["question"]


def _interval(values: list[tuple[tuple[int, int], float]]) -> tuple[float, float, float, int]:
    """Questions are resampled, each with all its seeds, since those are not independent."""
    by_question: defaultdict[tuple[int, int], list[float]] = defaultdict(list)
    for question, value in values:
        by_question[question].append(value)
    means = np.array([np.mean(by_question[question]) for question in sorted(by_question)])
    drawn = np.random.default_rng(0).choice(means, (_RESAMPLES, len(means))).mean(axis=1)
    low, high = np.percentile(drawn, [2.5, 97.5]).tolist()
    return float(means.mean()), low, high, len(means)


def _binned(trials: list[Row]) -> list[Row]:
    """With each age as the median of one of some equally full bins."""
    ages = np.array([trial["age"] for trial in trials])
    bins = np.searchsorted(np.quantile(ages, np.linspace(0, 1, _AGE_BINS + 1)[1:-1]), ages)
    medians = {each: round(float(np.median(ages[bins == each])), 1) for each in set(bins.tolist())}
    return [
        trial | {"age": medians[each]} for trial, each in zip(trials, bins.tolist(), strict=True)
    ]


def _finding(study: Study, trials: list[Row]) -> Message:
    measure = study.measures[0]
    effects = {curve: _effect(study, trials, curve) for curve in study.curves if curve != CONTROL}
    clear = {curve: mean for curve, (mean, low, high) in effects.items() if low > 0 or high < 0}
    listed = ", ".join(f"{curve} {mean:+.3f}" for curve, mean in clear.items())
    found = say("{measure}: no curve differs clearly from no decay.", measure=MEASURES[measure])
    if clear:
        found = say(
            "{measure}, against no decay: {effects}.", measure=MEASURES[measure], effects=listed
        )
    if study.by != "cluster":
        return found
    near = [trial for trial in trials if trial["cluster"] == "neighbours"]
    far = [trial for trial in trials if trial["cluster"] == "elsewhere"]
    # Neighbours fade too. A spread is a loss beyond that of memories elsewhere.
    if (
        near
        and far
        and any(_effect(study, near, c)[2] < min(_effect(study, far, c)[1], 0) for c in effects)
    ):
        return say("{finding} The collapse spread to its neighbours.", finding=found)
    return say("{finding} The collapse did not spread to its neighbours.", finding=found)


def _effect(study: Study, trials: list[Row], curve: str) -> tuple[float, float, float]:
    """The mean difference from the control on the same question, condition and seed."""

    def place(trial: Row) -> tuple[Any, ...]:
        return _question(trial), *(trial[name] for name in ("seed", "policy", *study.grid))

    measure = study.measures[0]
    control = {place(trial): trial[measure] for trial in trials if trial["curve"] == CONTROL}
    own = (trial for trial in trials if trial["curve"] == curve)
    return _interval([(_question(t), t[measure] - control[place(t)]) for t in own])[:3]
