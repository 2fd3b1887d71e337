"""Does the latest value of a fact still come first after many updates?"""

from statistics import fmean

from ebb.analysis.experiments.trial_store import TrialStore, is_first, percent
from ebb.memory import updates
from ebb.messages import say
from ebb.types.insight import Experiment

UPDATES = (0, 1, 2, 4, 8, 16, 32)
_HOUR = 3600
# Made-up facts. Plain statements can be recognised as updates; passing remarks usually cannot.
_PLAIN = "My {thing} code is {value}."
PASSING = "Someone at the desk handed over {value} as the code for the {thing}."
QUESTIONS = ("What is my {thing} code?", "Which code opens the {thing}?", "{thing} code")
THINGS = (
    *("locker", "garage", "greenhouse", "boathouse", "cellar", "attic", "workshop", "mailbox"),
    *("suitcase", "darkroom", "sauna", "toolshed", "pantry", "archive", "stable", "kiosk"),
)


def interference(trial: TrialStore) -> Experiment:
    """Add facts among the store's own memories, update them hourly, and ask as they pile up."""
    things = list(THINGS)
    trial.chance.shuffle(things)
    half, rounds = len(things) // 2, UPDATES[-1] + 1
    wordings = dict(zip(things, [_PLAIN] * half + [PASSING] * half, strict=True))
    values = iter(trial.chance.sample(range(1000, 10_000), rounds * len(things)))
    questions = [QUESTIONS[0].format(thing=thing) for thing in things]
    plain, passing, false = [], [], []
    earlier: set[int] = set()
    for count in range(rounds):
        with trial.copy.write(None) as (plan, _):
            at = plan.now - (rounds - count) * _HOUR
            texts = [wordings[thing].format(thing=thing, value=next(values)) for thing in things]
            latest = [updates.add(plan, text, speaker="user", at=at).id for text in texts]
        if count in UPDATES:
            answers = trial.answers(questions, UPDATES.index(count), len(UPDATES))
            right = list(map(is_first, answers, latest))
            plain.append(fmean(right[:half]))
            passing.append(fmean(right[half:]))
            false.append(fmean(a.verdict == "known" and a.ids[0] in earlier for a in answers))
        earlier.update(latest)
    return Experiment(
        name="updates",
        finding=say(
            "After {count} updates, the latest value came first for {plain}% of plain statements "
            "and {passing}% of passing remarks. An old value was called known in {false}% of "
            "answers.",
            count=UPDATES[-1],
            plain=percent(plain[-1]),
            passing=percent(passing[-1]),
            false=percent(false[-1]),
        ),
        x_label=say("Updates"),
        y_label=say("Share of questions"),
        x=[float(count) for count in UPDATES],
        series={
            say("Latest first, plain statements"): plain,
            say("Latest first, passing remarks"): passing,
            say("Old value called known"): false,
        },
        parameters={"questions": len(questions)},
        memory_ids=[],
    )
