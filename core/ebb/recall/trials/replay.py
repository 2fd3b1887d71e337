"""Answer questions on the store as it is and as it would be, and keep the differences."""

from collections import OrderedDict
from collections.abc import Sequence

from ebb.recall.answer import explain
from ebb.recall.candidates import Candidates, find, may_differ
from ebb.recall.evidence import Evidence, gather, weigh
from ebb.recall.question import Question
from ebb.recall.ranking import Ranking, rank
from ebb.recall.view import View
from ebb.types.store import Progress
from ebb.types.trials import Change

HITS = 10
_REMEMBERED_QUESTIONS = 4096


class Baseline:
    """What the unchanged store offers each question, kept until something bears on it."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Question, tuple[int, Candidates, Evidence | None]] = OrderedDict()

    def candidates(self, view: View, question: Question) -> Candidates:
        generation, found, evidence = self._kept.pop(question, (0, None, None))
        if found is not None and generation != view.snapshot.generation:
            touched = view.snapshot.touched_since(generation)
            if touched is None or may_differ(found, view, question, touched):
                found = evidence = None
        found = found or find(view, question, view.visible_to(question.reading), HITS)
        self._kept[question] = (view.snapshot.generation, found, evidence)
        if len(self._kept) > _REMEMBERED_QUESTIONS:
            self._kept.popitem(last=False)
        return found

    def evidence(self, view: View, question: Question) -> Evidence:
        """Weighing costs more than finding, and few questions need it."""
        found = self.candidates(view, question)
        evidence = self._kept[question][2] or weigh(view, question, found)
        self._kept[question] = (view.snapshot.generation, found, evidence)
        return evidence


def changes(
    baseline: Baseline,
    before: View,
    after: View,
    questions: Sequence[Question],
    progress: Progress | None,
) -> list[Change]:
    """The answers that differ between two views, biggest change first."""
    found, touched = [], after.changed_from(before)
    # With a floor, the candidates change with time and use, so none can be kept.
    has_floor = bool(before.settings.recall_floor or after.settings.recall_floor)
    for done, question in enumerate(questions):
        if progress and done % 32 == 0:
            progress(done, len(questions))
        reached = has_floor or may_differ(
            baseline.candidates(before, question), after, question, touched
        )
        if not reached and (before.now, before.settings) == (after.now, after.settings):
            continue
        evidence = (
            gather(before, question, HITS) if has_floor else baseline.evidence(before, question)
        )
        old = rank(before, question, evidence, HITS)
        new = rank(after, question, gather(after, question, HITS) if reached else evidence, HITS)
        if _outline(before, old) != _outline(after, new):
            answers = explain(before, question, old), explain(after, question, new)
            found.append(Change(question.text, *answers))
    return sorted(found, key=_size, reverse=True)


def compare(before: View, after: View, question: Question) -> Change:
    """One question on both views, whether or not its answer differs."""
    old, new = (
        explain(view, question, rank(view, question, gather(view, question, HITS), HITS))
        for view in (before, after)
    )
    return Change(question.text, old, new)


def _outline(view: View, ranking: Ranking) -> object:
    """What must stay the same for an answer to count as unchanged."""
    hits = list(zip(ranking.ids, view.catalog.rows["digest"][ranking.ids].tolist(), strict=True))
    return ranking.verdict, hits[:1], set(hits)


def _size(change: Change) -> tuple[bool, bool, float]:
    moved = max((hit.relevance for hit in change.lost + change.gained), default=0.0)
    return change.blind_spot, change.major, moved
