"""How much of a matter is gathered from one word, and how much else."""

from collections.abc import Sequence

from ebb.bench.facts import imported
from ebb.bench.histories import History
from ebb.bench.retrieval import Rows
from ebb.types.store import Settings


def run(histories: Sequence[History]) -> Rows:
    rows: Rows = []
    for history in histories:
        with imported(history, Settings().model) as store:
            for words, messages in history.matters.items():
                about = {m.id for m in store.memories() if m.text in messages}
                matter = store.matter(words)
                ticked, offered = set(matter.memory_ids), set(matter.possible_ids)
                rows.append(
                    {
                        "history": history.name,
                        "messages": len(about),
                        "hold the word": len(about.intersection(store.memory_ids(words))),
                        "ticked": len(about & ticked),
                        "ticked or offered": len(about & (ticked | offered)),
                        "strays ticked": len(ticked - about),
                        "strays offered": len(offered - about),
                    }
                )
    return rows
