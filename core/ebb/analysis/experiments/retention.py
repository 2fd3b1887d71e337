"""Are old memories recalled as well as new ones?"""

from statistics import fmean

import numpy as np

from ebb.analysis.experiments.trial_store import TrialStore, is_first, is_known, percent
from ebb.memory.decay import curves
from ebb.messages import say
from ebb.storage.index import catalog
from ebb.types.insight import Experiment

BINS = 6
_PROBES_PER_BIN = 50


def retention(trial: TrialStore) -> Experiment:
    """Probe memories in bins of age that hold equally many."""
    ids = np.array(trial.statements())
    with trial.copy.read():
        view = trial.copy.view()
        rows = view.catalog.rows[ids]
        strengths = curves.strength(rows, view.settings, view.now, view.db)
    ages = np.maximum(view.now - catalog.when(rows), 0) / catalog.DAY
    bins = np.array_split(np.lexsort((-ids, ages)), min(BINS, len(ids)))
    x, found, first, known, strength, missed, asked = [], [], [], [], [], [], 0
    control = []
    for stage, members in enumerate(bins):
        places = trial.some(members.tolist(), _PROBES_PER_BIN)
        probed = ids[places].tolist()
        probes = trial.probes(probed)
        pairs = list(zip(trial.answers(probes, stage, len(bins)), probed, strict=True))
        control.append(fmean(map(is_first, trial.without_decay(probes), probed)))
        x.append(float(np.median(ages[places])))
        found.append(fmean(id_ in answer.ids for answer, id_ in pairs))
        first.append(fmean(is_first(*pair) for pair in pairs))
        known.append(fmean(is_known(*pair) for pair in pairs))
        strength.append(float(strengths[places].mean()))
        missed += [id_ for answer, id_ in pairs if not is_first(answer, id_)]
        asked += len(pairs)
    return Experiment(
        name="retention",
        finding=say(
            "At an age of {young} days, {young_first}% of memories came first when asked for; at "
            "{old} days, {old_first}%. With no decay it is {young_control}% and "
            "{old_control}%. Mean strength went from {young_strength} to {old_strength}.",
            young_control=percent(control[0]),
            old_control=percent(control[-1]),
            young=round(x[0]),
            young_first=percent(first[0]),
            old=round(x[-1]),
            old_first=percent(first[-1]),
            young_strength=f"{strength[0]:.2f}",
            old_strength=f"{strength[-1]:.2f}",
        ),
        x_label=say("Age in days"),
        y_label=say("Share of questions, or strength"),
        x=x,
        series={
            say("Among the first ten"): found,
            say("First"): first,
            say("First and known"): known,
            say("Mean strength"): strength,
            say("First, with no decay"): control,
        },
        parameters={"questions": asked},
        memory_ids=missed,
    )
