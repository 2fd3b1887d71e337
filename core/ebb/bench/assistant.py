"""Notes and updates in assistants' wording, through the calls that the MCP tools make."""

import json
import math
import tempfile
from contextlib import closing
from dataclasses import asdict
from importlib.resources import files
from pathlib import Path
from statistics import median
from typing import NamedTuple

from ebb.api.visit import Spaces, Visit
from ebb.bench.retrieval import Rows
from ebb.mcp.results import Recalled, Recollection, notice
from ebb.privacy.grants import Caller

_BYTES_PER_TOKEN = 4


class Case(NamedTuple):
    notes: list[str]
    """The last is the one that holds."""
    query: str


class Result(NamedTuple):
    case: Case
    told: list[str]
    tokens: float
    offered: bool
    """Whether saving the update retired the old note, or named it as a possible contradiction."""


def people(split: str) -> list[list[Case]]:
    content = (files("ebb.resources") / "benchmarks" / "assistant" / f"{split}.txt").read_text(
        "utf-8"
    )
    lines = (part.splitlines()[1:] for part in content.split("\n== ")[1:])
    return [[Case(p[:-1], p[-1]) for p in (ln.split(" | ") for ln in each)] for each in lines]


def run(split: str) -> Rows:
    rows: Rows = []
    for name, settles in (("never passes replaces", False), ("settles what it is shown", True)):
        results = [result for cases in people(split) for result in served(cases, settles)]
        updated = [result for result in results if result.case.notes[1:]]
        rows.append(
            {
                "assistant": name,
                "queries": len(results),
                "right first": sum(r.told[:1] == r.case.notes[-1:] for r in results) / len(results),
                "updates": len(updated),
                "stale first": sum(r.told[:1] == r.case.notes[:1] for r in updated) / len(updated),
                "old note named": sum(result.offered for result in updated) / len(updated),
                "median tokens": round(median(result.tokens for result in results)),
            }
        )
    return rows


def served(cases: list[Case], settles: bool) -> list[Result]:
    """One sitting: all first notes, then the updates, then the queries."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Spaces(Path(folder, "b.db"), None)) as spaces,
    ):
        visit = Visit(spaces, Caller("bench"), math.inf)
        ids = [visit.remember(case.notes[0]).id for case in cases]
        offered = set()
        for id_, case in zip(ids, cases, strict=True):
            for update in case.notes[1:]:
                saving = visit.remember(update)
                if id_ in (*saving.replaced, *(told.memory.id for told in saving.rivals)):
                    offered.add(case.query)
                    if settles and id_ and id_ not in saving.replaced:
                        visit.remember(update, replaces=[id_])
        return [_asked(visit, case, case.query in offered) for case in cases]


def _asked(visit: Visit, case: Case, offered: bool) -> Result:
    verdict, caveats, told = visit.recall(case.query)
    reply = Recollection(notice(visit.grant), verdict, caveats, list(map(Recalled.of, told)))
    sent = json.dumps(asdict(reply), ensure_ascii=False, separators=(",", ":")).encode()
    return Result(case, [each.text for each in told], len(sent) / _BYTES_PER_TOKEN, offered)
