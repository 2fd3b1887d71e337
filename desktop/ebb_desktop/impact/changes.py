"""The answers that change, under a bar and counts that filter them."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ebb import Trial
from ebb_desktop.impact import report
from ebb_desktop.sandbox.reply_offer import ReplyOffer
from ebb_desktop.widgets.bar import LinkedBar
from ebb_desktop.widgets.basics import Button, column, refill
from ebb_desktop.widgets.rows import LazyList
from ebb_desktop.wording import counted

_BLIND = -1


class ChangeList(QWidget):
    def __init__(self, trial: Trial, replies: ReplyOffer) -> None:
        super().__init__()
        self._trial, self._groups = trial, report.severities(trial)
        self._card = partial(report.ChangeCard, trial, replies)
        self._lists = {number: group.changes for number, group in enumerate(self._groups)}
        self._only: int | None = None
        self._counts: dict[int, Button] = {}
        for number, group in enumerate(self._groups):
            if group.changes:
                count = Button(group.title, partial(self._toggle, number), "link")
                count.setProperty("tone", group.share[1])
                count.setCheckable(True)
                self._counts[number] = count
        self._add_blind_spots()
        self._all = Button(self.tr("Show all"), partial(self._show, None), "link")
        bar = LinkedBar(*(group.share for group in self._groups))
        bar.chosen.connect(self._toggle)
        self._cards = column()
        heading = report.explained(trial, bar, [*self._counts.values(), self._all])
        self.setLayout(column(*heading, self._cards, spacing=12))
        self._show(None)

    def _add_blind_spots(self) -> None:
        """They are among the major changes, so they have a count but no share of the bar."""
        if blind := [change for change in self._trial.changes if change.blind_spot]:
            one, many = self.tr("1 blind spot"), self.tr("{n} blind spots")
            title = "○ " + counted(len(blind), one, many)
            count = Button(title, partial(self._toggle, _BLIND), "link")
            count.setProperty("tone", "lost")
            count.setCheckable(True)
            count.setToolTip(self.tr("Questions about which nothing would be known any more."))
            self._counts[_BLIND], self._lists[_BLIND] = count, blind

    def _toggle(self, number: int) -> None:
        self._show(number if number in self._counts and number != self._only else None)

    def _show(self, only: int | None) -> None:
        self._only = only
        for number, count in self._counts.items():
            count.setChecked(number == only)
        self._all.setVisible(only is not None)
        changes = self._trial.changes if only is None else self._lists[only]
        refill(self._cards, LazyList(changes, self._card, first=5, spacing=12))
