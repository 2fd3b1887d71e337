"""The facts that a change would take away, bring or put in doubt."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt

from ebb import Fact, Impact, Trial
from ebb_desktop import fact_wording
from ebb_desktop.widgets.basics import Card, Chip, Label, Part
from ebb_desktop.widgets.rows import LazyList, Mark, Row
from ebb_desktop.wording import translate


def sentence(trial: Trial) -> str:
    """Empty if the facts stay as they are."""
    lost, gained, doubted = trial.facts_lost, trial.facts_gained, trial.facts_doubted
    if lost and gained:
        words = translate("impact", "Assistants would learn {gained} and no longer know {lost}")
    elif lost:
        words = translate("impact", "Assistants would no longer know {lost}")
    elif gained:
        words = translate("impact", "Assistants would learn {gained}")
    else:
        words = translate("impact", "Assistants would doubt {doubted}") if doubted else ""
    return words.format(lost=named(lost), gained=named(gained), doubted=named(doubted))


def named(facts: Sequence[Fact]) -> str:
    return fact_wording.quoted(facts[0]) if len(facts) == 1 else fact_wording.fact_count(len(facts))


def sources(trial: Trial) -> list[str]:
    """Whether other memories tell what the deleted ones do."""
    said = []
    if isinstance(trial, Impact) and trial.facts_lost:
        said.append(
            translate("impact", "It is the only memory that says so.")
            if len(trial.memories) == 1
            else translate("impact", "No other memory says so.")
        )
    if trial.facts_kept and sentence(trial):
        kept = translate("impact", "Another memory still tells {facts}.")
        said.append(kept.format(facts=named(trial.facts_kept)))
    elif trial.facts_kept:
        said.append(translate("impact", "Another memory still tells the same."))
    return said


def listed(trial: Trial) -> list[Part]:
    """The facts that the sentence only counts."""
    sides = ((trial.facts_lost, False), (trial.facts_gained, True))
    return [
        LazyList(facts, partial(_line, gained=gained, lost=not gained), first=4)
        for facts, gained in sides
        if len(facts) > 1
    ]


def reading(trial: Trial, *, worded: bool) -> list[Part]:
    """Every fact that drafts would move. They are `worded` if they add or reword a memory."""
    gone, doubted = translate("impact", "no longer holds"), translate("impact", "put in doubt")
    groups = [
        (trial.facts_gained, partial(_line, gained=True)),
        (trial.facts_lost, partial(_line, lost=True, fate=gone)),
        (trial.facts_doubted, partial(_line, fate=doubted)),
    ]
    parts: list[Part] = []
    if worded and not trial.facts_gained:
        none = translate("impact", "Ebb found no new lasting fact in it.")
        parts.append(Label(none, tone="muted"))
    parts += [LazyList(facts, line, first=4) for facts, line in groups if facts]
    title = translate("impact", "How Ebb read it") if worded else translate("impact", "Facts")
    return [Card(Label(title, "strong"), *parts, spacing=4)] if parts else []


def _line(fact: Fact, *, gained: bool = False, lost: bool = False, fate: str = "") -> Row:
    chips = [Chip(fate, "lost" if lost else "unsure")] if fate else []
    chips.append(Chip(fact_wording.area_title(fact.area)))
    mark = Mark(gained=gained, lost=lost)
    mark.setAlignment(Qt.AlignmentFlag.AlignVCenter)
    made = Row(fact_wording.statement(fact), None, lead=[mark], trail=chips)
    made.align_with_text()
    return made
