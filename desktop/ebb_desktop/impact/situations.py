"""The everyday requests for which an assistant would be told something else, by kind."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from ebb import Change, Hit, Trial
from ebb_desktop import fact_wording, wording
from ebb_desktop.sandbox.reply_offer import ReplyOffer
from ebb_desktop.widgets.basics import Card, Label, Part, append, column, row
from ebb_desktop.widgets.rows import LazyList
from ebb_desktop.wording import translate

_REQUESTS_AT_FIRST = 2
_MOST_NAMED = 2


def by_kind(trial: Trial) -> list[list[Change]]:
    return [list(group) for _, group in groupby(trial.situations, lambda change: change.kind)]


def cards(trial: Trial, replies: ReplyOffer, *, first: int) -> list[Part]:
    """A card for each kind, of which the `first` few show at once."""
    parts: list[Part] = []
    if kinds := by_kind(trial):
        parts.append(LazyList(kinds, partial(KindCard, replies), first=first, spacing=12))
    return [*parts, *replies.note()] if kinds or trial.changes else []


class KindCard(Card):
    def __init__(self, replies: ReplyOffer, changes: Sequence[Change]) -> None:
        super().__init__()
        title = Label(wording.heading(changes[0].kind), "strong")
        number = wording.counted(len(changes), self.tr("1 request"), self.tr("{n} requests"))
        count = Label(number, "small", "accent", wrap=False)
        build = partial(Request, replies)
        requests = LazyList(changes, build, first=_REQUESTS_AT_FIRST, spacing=12)
        append(self.body, row(title, count, grow=title), requests)
        self.body.setContentsMargins(16, 12, 16, 12)


class Request(QWidget):
    def __init__(self, replies: ReplyOffer, change: Change) -> None:
        super().__init__()
        question = Label(change.question)
        button, compared = replies.parts(change.question)
        heading = row(question, *button, grow=question)
        self.setLayout(column(heading, *_told(change), *compared, spacing=2))


def _told(change: Change) -> list[Label]:
    """Compared by words, so that a fact which only changes its source is not shown as lost."""
    before, after = _words(change.before.hits), _words(change.after.hits)
    firm = _words(hit for hit in change.before.hits if not _is_dated(hit))
    dated = [words for words in _words(filter(_is_dated, change.after.hits)) if words in firm]
    lost = [words for words in before if words not in after]
    gained = [words for words in after if words not in before]
    still = [words for words in after if words in before and words not in dated]
    lines = [Label(f"− {_joined(lost)}", "small", "lost")] if lost else []
    if gained:
        lines.append(Label(f"+ {_joined(gained)}", "small", "gained"))
    if dated:
        warning = translate("impact", "Now told as possibly outdated: {facts}")
        lines.append(Label(warning.format(facts=_joined(dated)), "small", "unsure"))
    if still:
        rest = translate("impact", "Still told: {facts}").format(facts=_joined(still))
        lines.append(Label(rest, "small"))
    elif not dated:
        lines.append(Label(translate("impact", "Nothing else about you applies"), "small"))
    return lines


def _is_dated(hit: Hit) -> bool:
    return hit.fact.state != "current" if hit.fact else hit.possibly_outdated


def _words(hits: Iterable[Hit]) -> list[str]:
    said = (
        w for hit in hits for w in [*map(fact_wording.statement, hit.facts)] or [hit.memory.text]
    )
    return list(dict.fromkeys(words.rstrip(".。") for words in said))


def _joined(words: Sequence[str]) -> str:
    named = [wording.shorten(each, 120) for each in words[:_MOST_NAMED]]
    if others := len(words) - len(named):
        named.append(translate("impact", "and {n} more").format(n=others))
    return " · ".join(named)
