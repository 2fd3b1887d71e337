"""The facts that a change would take away or bring."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from ebb import Fact, Trial
from ebb_desktop import fact_wording
from ebb_desktop.widgets.basics import Part
from ebb_desktop.widgets.rows import LazyList, Mark, Row
from ebb_desktop.wording import translate


def sentence(trial: Trial) -> str:
    """Empty if the facts stay as they are."""
    lost, gained = trial.facts_lost, trial.facts_gained
    if lost and gained:
        words = translate("impact", "Assistants would learn {gained} and no longer know {lost}")
    elif lost:
        words = translate("impact", "Assistants would no longer know {lost}")
    else:
        words = translate("impact", "Assistants would learn {gained}") if gained else ""
    return words.format(lost=_named(lost), gained=_named(gained))


def listed(trial: Trial) -> list[Part]:
    """The facts that the sentence only counts."""

    def line(fact: Fact, gained: bool) -> QWidget:
        mark = Mark(gained=gained, lost=not gained)
        made = Row(fact_wording.statement(fact), None, lead=[mark])
        made.align_with_text()
        return made

    sides = ((trial.facts_lost, False), (trial.facts_gained, True))
    return [
        LazyList(facts, partial(line, gained=gained), first=4)
        for facts, gained in sides
        if len(facts) > 1
    ]


def _named(facts: Sequence[Fact]) -> str:
    return fact_wording.quoted(facts[0]) if len(facts) == 1 else fact_wording.fact_count(len(facts))
