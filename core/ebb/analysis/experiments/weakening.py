"""Weaken one memory in steps, and watch its topic."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle, islice, pairwise
from statistics import fmean

import numpy as np

from ebb.analysis.experiments.trial_store import TrialStore, Weighed, is_first, is_known, percent
from ebb.errors import InputError
from ebb.memory.decay import curves
from ebb.memory.plan import Plan
from ebb.messages import Message, say
from ebb.recall.ranking import Ranking
from ebb.recall.view import View
from ebb.storage import records
from ebb.storage.index import catalog
from ebb.storage.records import Record
from ebb.types.insight import Experiment
from ebb.types.network import Network

_STRENGTHS = np.linspace(1, 0.05, 20)
_STABILITIES = np.geomspace(1e-6, 1e9, 3000)
_OWN_PROBES = 12
_OTHERS_PROBED = 40
_HUBS = 30
_STAGES = 3
_STEP_SHARE = 0.6
"""A fall is a step if this share of it comes between two neighbouring strengths."""
_SPREAD = say("It reached its neighbours' answers.")
_NO_SPREAD = say("The collapse did not spread to its neighbours.")


def weakening(trial: TrialStore, network: Network, memory_id: int | None) -> Experiment:
    """Without an id, take one of the memories with the most similar neighbours."""
    statements = trial.statements()
    own = _best_connected(trial, network, statements) if memory_id is None else memory_id
    with trial.copy.read() as db:
        (record,) = records.required(db, [own])
    if own not in statements:
        raise InputError(say("Only an active statement can be weakened. Choose another memory."))
    topic = network.ids[network.topic_numbers == network.topic_numbers[network.ids == own]]
    members = set(topic.tolist())
    near = trial.some([id_ for id_ in statements if id_ in members and id_ != own], _OTHERS_PROBED)
    far = trial.some([id_ for id_ in statements if id_ not in members], _OTHERS_PROBED)
    if not (own_probes := _passed(trial, own)):
        raise InputError(
            say("That memory answers none of its probes even at full strength. Choose another.")
        )
    sources = [own] * _OWN_PROBES + near + far
    weighed = trial.weigh(own_probes + trial.probes(near + far), 1, _STAGES)
    steps, decay = _answers_by_strength(trial, record, weighed)
    x, answers = list(steps), list(steps.values())

    def accuracy(ids: list[int]) -> list[float]:
        return [fmean(_known_share(step, sources, id_) for id_ in ids) for step in answers]

    first = [fmean(is_first(answer, own) for answer in step[:_OWN_PROBES]) for step in answers]
    series: dict[str, list[float]] = {
        say("Its topic"): (in_topic := accuracy([own, *near])),
        say("The memory itself"): accuracy([own]),
        say("The memory comes first"): first,
    }
    if far:
        series[say("Other topics")] = accuracy(far)
    changed = [
        source
        for source, strong, weak in zip(sources, answers[0], answers[-1], strict=True)
        if (strong.ids[:1], strong.verdict) != (weak.ids[:1], weak.verdict)
    ]
    spread = {
        "changed_in_topic": len(set(changed).intersection(near)),
        "changed_elsewhere": len(set(changed).intersection(far)),
    }
    fillers = _fillers(own, answers[0], answers[-1])
    waiting = [id_ for id_ in _next_in_line(own, answers[-1]) if id_ not in fillers]
    shape, sentence = shape_of(x, in_topic)
    return Experiment(
        name="weakening",
        finding=say(
            "{shape} {spread} Other answers that changed: {near} of {asked_near} in its topic, "
            "{far} of {asked_far} elsewhere. Memories that took its place: {fillers}; next in "
            "line: {waiting}.",
            shape=sentence,
            spread=_SPREAD if spread["changed_in_topic"] else _NO_SPREAD,
            near=spread["changed_in_topic"],
            asked_near=len(near),
            far=spread["changed_elsewhere"],
            asked_far=len(far),
            fillers=len(fillers),
            waiting=len(waiting),
        ),
        x_label=say("Strength of the memory"),
        y_label=say("Share of questions answered right"),
        x=x,
        series=series,
        parameters={"memory_id": own, "questions": len(sources), "decay": decay, "shape": shape}
        | spread
        | {"replaced_by": fillers, "next_in_line": waiting},
        memory_ids=[own, *fillers, *waiting],
    )


def shape_of(strengths: Sequence[float], accuracy: Sequence[float]) -> tuple[str, Message]:
    """Whether accuracy is "flat", or falls in a "step" or is "smooth", with a sentence."""
    falls = [before - after for before, after in pairwise(accuracy)]
    start, end = round(100 * accuracy[0], 1), round(100 * accuracy[-1], 1)
    if end >= start:
        return "flat", say("The topic's accuracy did not fall from {start}%.", start=start)
    if max(falls) < _STEP_SHARE * sum(falls):
        return "smooth", say(
            "The topic's accuracy fell gradually from {start}% to {end}%.", start=start, end=end
        )
    place = falls.index(max(falls))
    return "step", say(
        "The topic's accuracy fell from {start}% to {end}%, with {share}% of the fall in one step "
        "between strengths {high} and {low}.",
        start=start,
        end=end,
        share=percent(min(max(falls) / sum(falls), 1)),
        high=f"{strengths[place]:.2f}",
        low=f"{strengths[place + 1]:.2f}",
    )


def _best_connected(trial: TrialStore, network: Network, statements: list[int]) -> int:
    degree = Counter(network.links["similar"].ravel().tolist())
    hubs = sorted(statements, key=lambda id_: -degree[id_])[:_HUBS]
    # A memory that answers nothing to begin with has nothing to lose.
    drawn = trial.some(hubs, len(hubs))
    return next((id_ for id_ in drawn if _passed(trial, id_)), drawn[0])


def _passed(trial: TrialStore, id_: int) -> list[str]:
    """Probes that the memory answers as known at full strength; none if it fails them all."""
    if id_ not in trial.passed:
        probes = trial.probes([id_] * 2 * _OWN_PROBES)
        answers = zip(probes, trial.without_decay(probes), strict=True)
        right = [probe for probe, answer in answers if is_known(answer, id_)]
        trial.passed[id_] = list(islice(cycle(right), _OWN_PROBES))
    return trial.passed[id_]


def _answers_by_strength(
    trial: TrialStore, record: Record, weighed: list[Weighed]
) -> tuple[Mapping[float, list[Ranking]], str]:
    """Every answer at each strength that the curve can reach, and the curve's name."""
    steps = {}
    with trial.copy.read() as db:
        # Strength is lowered through stability. That needs a curve that has one, and some age.
        now = max(db.now(), max(record.when, record.last_used or 0) + catalog.DAY)
        plan = Plan(db, now)
        if curves.curve_in(trial.copy.view().settings)[0].stretch is None:
            plan.settings["decay"] = "power"
        view = trial.copy.view(now=now, plan=plan)
        levels = _stabilities(view, record)
        for done, (strength, stability) in enumerate(levels.items(), 1):
            plan.change(record, stability=stability, pinned=False)
            weaker = trial.copy.view(now=now, plan=plan)
            steps[strength] = [each.ranked(weaker) for each in weighed]
            trial.progress(200 + 100 * done // len(levels), 100 * _STAGES)
    return steps, view.settings.decay


def _stabilities(view: View, record: Record) -> dict[float, float]:
    """The stability that gives a memory each strength, strongest first."""
    rows = catalog.rows_of([record]).repeat(len(_STABILITIES))
    rows["stability"] = _STABILITIES / record.lasts
    reached = curves.strength(rows, view.settings, view.now, view.db)
    places = [np.abs(reached - wanted).argmin() for wanted in _STRENGTHS]
    return {round(float(reached[place]), 4): float(rows["stability"][place]) for place in places}


def _known_share(answers: list[Ranking], sources: list[int], memory_id: int) -> float:
    own = (answer for answer, source in zip(answers, sources, strict=True) if source == memory_id)
    return fmean(is_known(answer, memory_id) for answer in own)


def _fillers(own: int, strong: list[Ranking], weak: list[Ranking]) -> list[int]:
    """The memories that lead the answers which one used to lead, the most frequent first."""
    leaders = Counter(
        after.ids[0]
        for before, after in zip(strong, weak, strict=True)
        if is_first(before, own) and not is_first(after, own)
    )
    return [id_ for id_, _ in leaders.most_common()]


def _next_in_line(own: int, answers: list[Ranking]) -> list[int]:
    """The memories that come second where one still leads, the most frequent first."""
    seconds = Counter(id_ for each in answers if is_first(each, own) for id_ in each.ids[1:2])
    return [id_ for id_, _ in seconds.most_common()]
