"""The predicted effect of a deletion: a bar, and each answer before and after."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from ebb import Answer, Change, Hit, Impact, Trial
from ebb_desktop import wording
from ebb_desktop.impact import facts, opening
from ebb_desktop.sandbox.reply_offer import ReplyOffer
from ebb_desktop.theme import Tone
from ebb_desktop.widgets.bar import Bar, Share
from ebb_desktop.widgets.basics import Card, Chip, Label, Part, Role, append, column, halves, row
from ebb_desktop.widgets.rows import LazyList, Mark

translate = QCoreApplication.translate

_LEADING_HITS = 2
_MOST_AT_FIRST = 3
_TONES: tuple[Tone, Tone] = ("lost", "unsure")


class Severity(NamedTuple):
    changes: list[Change]
    title: str
    share: Share


def lead(trial: Trial, role: Role) -> list[Part]:
    extent = Label(opening.extent(trial), tone="muted")
    return [Label(opening.headline(trial), role), extent, *facts.listed(trial)]


def headline(trial: Trial) -> str:
    """The share of answers that change. Where none does, a lost fact is still named."""
    if not trial.changes:
        return opening.headline(trial)
    sentence = translate("impact", "{share} of your answers would change")
    return sentence.format(share=wording.percent(trial.share))


def loses_a_fact(trial: Trial, change: Change) -> bool:
    """Whether the answer loses a memory with a fact that nothing else tells."""
    last_sources = {id_ for fact in trial.facts_lost for id_ in fact.memory_ids}
    return any(hit.memory.id in last_sources for hit in change.lost)


def change_chip(trial: Trial, change: Change) -> Chip:
    if not change.major and loses_a_fact(trial, change):
        return Chip(translate("impact", "loses a fact"), "lost")
    return Chip(*wording.change(change))


def severities(trial: Trial) -> list[Severity]:
    """The major changes, then the minor ones."""
    major: list[Change] = []
    minor: list[Change] = []
    for change in trial.changes:
        (major if change.major or loses_a_fact(trial, change) else minor).append(change)
    majors = translate("impact", "1 major change"), translate("impact", "{n} major changes")
    minors = translate("impact", "1 minor change"), translate("impact", "{n} minor changes")
    asked = trial.asked or 1
    return [
        Severity(group, "● " + wording.counted(len(group), *words), (len(group) / asked, tone))
        for group, words, tone in zip((major, minor), (majors, minors), _TONES, strict=True)
    ]


def summary(trial: Trial) -> list[Part]:
    """The bar of major and minor changes, with its legend and what it is based on."""
    groups = severities(trial)
    counts = [Label(g.title, tone=g.share[1], wrap=False) for g in groups if g.changes]
    return [*explained(trial, Bar(*(group.share for group in groups)), counts), *cautions(trial)]


def explained(trial: Trial, bar: Bar, counts: Sequence[Part]) -> list[Part]:
    basis = Label(wording.translated(trial.basis_note), "small")
    if trial.changes:
        basis.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    bar.setToolTip(
        translate(
            "impact",
            "A change is major when a fact is lost, or the verdict or main source differs.",
        )
    )
    return [bar, row(*counts, basis, grow=basis)] if trial.changes else [basis]


def cautions(trial: Trial) -> list[Part]:
    text = translate("impact", "Matched by words only, so the real effect may differ.")
    return [Label(text, "small", "unsure")] if trial.words_only else []


def finality(impact: Impact) -> str:
    """When the memories would be erased, and until when that can be taken back."""
    core, total = len(impact.core), len(impact.memories)
    if not core:
        return translate(
            "impact",
            "Deleting erases at once and cannot be undone. Forgiving keeps the record "
            "but leaves it out of every answer.",
        )
    if total == 1:
        return translate(
            "impact",
            "This is a core memory. It stops being used now and is erased in 24 hours; "
            "until then you can take it back.",
        )
    cooling = translate(
        "impact",
        "Core memories ({core:,} of these {total:,}) stop being used now and are erased in "
        "24 hours; until then you can take them back.",
    ).format(core=core, total=total)
    rest = translate("impact", "The rest are erased at once, which cannot be undone.")
    return f"{cooling} {rest}" if core < total else cooling


class ChangeCard(Card):
    def __init__(self, trial: Trial, replies: ReplyOffer, change: Change) -> None:
        super().__init__()
        question = Label(wording.shorten(change.question), "strong")
        now = _side(self.tr("Now"), change.before, lost=change.lost, gained=[])
        after = _side(self.tr("After"), change.after, lost=[], gained=change.gained)
        button, compared = replies.parts(change.question)
        heading = row(question, *button, change_chip(trial, change), grow=question)
        append(self.body, heading, halves(now, after, spacing=24), *compared)
        self.body.setContentsMargins(16, 12, 16, 12)
        self.body.setSpacing(4)


def _side(title: str, answer: Answer, *, lost: list[Hit], gained: list[Hit]) -> QBoxLayout:
    """The leading hits and those that change; the others are only counted."""
    side = column(Label(title, "small"), spacing=4)
    shown = [
        hit for rank, hit in enumerate(answer.hits) if rank < _LEADING_HITS or hit in lost + gained
    ]

    def line(hit: Hit) -> QWidget:
        text, holder = Label(wording.shorten(hit.memory.text, 160)), QWidget()
        mark = Mark(gained=hit in gained, lost=hit in lost)
        holder.setLayout(row(mark, text, spacing=4, grow=text))
        return holder

    side.addWidget(LazyList(shown, line, first=len(shown) if lost else _MOST_AT_FIRST, spacing=4))
    if hidden := len(answer.hits) - len(shown):
        more = Label(translate("impact", "and {n} more, unchanged").format(n=hidden), "small")
        more.setIndent(16)
        side.addWidget(more)
    if not answer.hits:
        side.addWidget(Label(translate("impact", "Nothing is known about this."), tone="muted"))
    side.addStretch()
    return side
