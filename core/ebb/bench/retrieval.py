"""Recall benchmarks, through the public API with default settings, beside the baselines."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from ebb.api.store import Store
from ebb.bench.baselines import BASELINES, Ranked
from ebb.bench.stores import filled, without_evidence
from ebb.lab.datasets import Case, Probe

Rows = list[dict[str, object]]


@dataclass(frozen=True)
class Result:
    """How one method answered one probe. A baseline always answers, and has no verdict."""

    probe: Probe
    hits: Ranked
    verdict: str | None = None

    @property
    def recall(self) -> float:
        found = self.probe.evidence.intersection(memory.ref for memory, _ in self.hits)
        return len(found) / len(self.probe.evidence)

    @property
    def confidence(self) -> float:
        return self.hits[0][1] if self.hits else 0.0

    def leads_with(self, refs: frozenset[str]) -> bool:
        return bool(self.hits) and self.hits[0][0].ref in refs


def ask(store: Store, probe: Probe, *, deep: bool = False) -> Result:
    answer = store.recall(probe.text, record=False, deep=deep)
    return Result(probe, [(hit.memory, hit.relevance) for hit in answer.hits], answer.verdict)


def recall_at_ten(cases: Sequence[Case], *, deep: bool = False) -> Rows:
    return [
        {"method": method, "questions": len(results), "recall@10": fmean(r.recall for r in results)}
        for method, results in _run(cases, None, deep).items()
    ]


def updates(cases: Sequence[Case]) -> Rows:
    """Whether the top hit holds the current value. A false memory is a stale one called known."""
    rows: Rows = []
    for method, results in _run(cases, "update", False).items():
        current = [result.leads_with(result.probe.evidence) for result in results]
        stale = [result for result in results if result.leads_with(result.probe.stale)]
        false = sum(result.verdict in ("known", None) for result in stale)
        row = {"method": method, "questions": len(results), "current": fmean(current)}
        rows.append(
            row | {"stale": len(stale) / len(results), "false memories": false / len(results)}
        )
    return rows


def blind_spots(cases: Sequence[Case]) -> Rows:
    """Ask each single-hop question with and without the sittings that hold its evidence."""
    from sklearn.metrics import roc_auc_score

    full: dict[str, list[Result]] = defaultdict(list)
    blind: dict[str, list[Result]] = defaultdict(list)
    for case in cases:
        with filled(case) as store:
            searches = {method: build(store) for method, build in BASELINES.items()}
            for probe in (probe for probe in case.probes if probe.kind == "4"):
                full["Ebb"].append(ask(store, probe))
                with without_evidence(store, probe.evidence) as hidden:
                    blind["Ebb"].append(ask(store, probe))
                for method, search in searches.items():
                    full[method].append(Result(probe, search(probe.text, ())))
                    blind[method].append(Result(probe, search(probe.text, hidden)))
    rows: Rows = []
    for method, results in full.items():
        truth = [True] * len(results) + [False] * len(results)
        auroc = roc_auc_score(truth, [result.confidence for result in results + blind[method]])
        rows.append({"method": method, "questions": len(results), "AUROC": float(auroc)})
    known = [result for result in full["Ebb"] if result.verdict == "known"]
    rows[0] |= {
        "known": len(known) / len(full["Ebb"]),
        "known, with evidence": _share(result.recall > 0 for result in known),
        "known without it": _share(result.verdict == "known" for result in blind["Ebb"]),
    }
    return rows


def verdicts(cases: Sequence[Case]) -> Rows:
    """Ebb's verdicts by kind of question."""
    by_kind = defaultdict(list)
    for result in _run(cases, None, False)["Ebb"]:
        by_kind[result.probe.kind].append(result)
    return [
        {"kind": kind, "questions": len(results)}
        | {
            name: _share(r.verdict == name for r in results)
            for name in ("known", "unsure", "unknown")
        }
        | {"evidence first": _share(r.leads_with(r.probe.evidence) for r in results)}
        for kind, results in by_kind.items()
    ]


def _run(cases: Sequence[Case], kind: str | None, deep: bool) -> dict[str, list[Result]]:
    results = defaultdict(list)
    for case in cases:
        probes = [probe for probe in case.probes if kind in (None, probe.kind)]
        with filled(case) as store:
            for method, result in _every_method(store, probes, deep):
                results[method].append(result)
    return results


def _every_method(store: Store, probes: list[Probe], deep: bool) -> Iterator[tuple[str, Result]]:
    yield from (("Ebb", ask(store, probe)) for probe in probes)
    if deep:
        yield from (("Ebb, deep", ask(store, probe, deep=True)) for probe in probes)
    for method, build in BASELINES.items():
        search = build(store)
        yield from ((method, Result(probe, search(probe.text, ()))) for probe in probes)


def _share(truths: Iterable[bool]) -> float:
    return fmean(list(truths) or [0])
