"""What a budget costs in recall, beside simple rules. No method sees a question beforehand."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import fmean

from ebb.api.store import Store
from ebb.bench.retrieval import Result, Rows, ask
from ebb.bench.stores import filled
from ebb.lab.datasets import Case
from ebb.text.words import count_tokens
from ebb.types.memories import Memory
from ebb.types.trials import Scenario

_SHARES = (0.5, 0.25)
_WHOLE = ("no budget", 1.0)


def recall_kept(cases: Sequence[Case], seed: int) -> Rows:
    """Context tokens are those of the ten hits; store tokens those of all active memories."""
    results: defaultdict[tuple[str, float], list[Result]] = defaultdict(list)
    sizes: defaultdict[tuple[str, float], list[int]] = defaultdict(list)
    chance = random.Random(seed)
    for case in cases:
        with filled(case) as store:
            for name, scenario in _scenarios(store, chance).items():
                with _applied(store, scenario):
                    results[name] += [ask(store, probe) for probe in case.probes]
                    sizes[name].append(_tokens(store.memories(state="active")))
    recall = {name: fmean(result.recall for result in found) for name, found in results.items()}
    return [
        {
            "method": name[0],
            "size": name[1],
            "questions": len(found),
            "recall@10": recall[name],
            "share kept": recall[name] / recall[_WHOLE] if recall[_WHOLE] else None,
            "context tokens": round(fmean(_tokens([m for m, _ in r.hits]) for r in found)),
            "store tokens": round(fmean(sizes[name])),
        }
        for name, found in results.items()
    ]


def false_memories(cases: Sequence[Case]) -> Rows:
    """How often a stale top hit is called known, without and with a budget."""
    results: defaultdict[tuple[str, float], list[Result]] = defaultdict(list)
    for case in cases:
        with filled(case) as store:
            active = store.status().counts["active"]
            scenarios = {_WHOLE: Scenario()} | {
                ("Ebb", share): store.plan_budget(_kept(active, share)) for share in _SHARES
            }
            for name, scenario in scenarios.items():
                with _applied(store, scenario):
                    results[name] += [ask(store, probe) for probe in case.probes]
    return [
        {
            "method": f"{method}, MultiWOZ",
            "size": share,
            "questions": len(found),
            "current": fmean(r.leads_with(r.probe.evidence) for r in found),
            "false memories": fmean(
                r.verdict == "known" and r.leads_with(r.probe.stale) for r in found
            ),
        }
        for (method, share), found in results.items()
    ]


def _scenarios(store: Store, chance: random.Random) -> dict[tuple[str, float], Scenario]:
    memories = store.memories(state="active")
    first_to_stay = {
        "random": chance.sample(memories, len(memories)),
        "newest first": memories[::-1],
        "least recently used": _by_last_use(store, memories),
    }
    scenarios = {_WHOLE: Scenario()}
    for share in _SHARES:
        kept = _kept(len(memories), share)
        scenarios["Ebb", share] = store.plan_budget(kept)
        for method, order in first_to_stay.items():
            scenarios[method, share] = Scenario(put_aside={m.id: method for m in order[kept:]})
    return scenarios


def _by_last_use(store: Store, memories: list[Memory]) -> list[Memory]:
    """With no questions to go by, a memory counts as used when a later turn recalls it first."""
    last_use = {memory.id: memory.id for memory in memories}
    for turn in memories:
        hits = store.recall(turn.text, record=False).hits
        if earlier := [hit.memory.id for hit in hits if hit.memory.id < turn.id]:
            last_use[earlier[0]] = turn.id
    return sorted(memories, key=lambda memory: (last_use[memory.id], memory.id), reverse=True)


@contextmanager
def _applied(store: Store, scenario: Scenario) -> Iterator[None]:
    store.apply(scenario)
    yield
    if scenario.put_aside:
        store.undo()


def _kept(count: int, share: float) -> int:
    return max(1, round(count * share))


def _tokens(memories: Sequence[Memory]) -> int:
    return sum(count_tokens(memory.text) for memory in memories)
