"""Releasing counts with noise added, and the ledger that limits how often."""

import csv
import io
import json
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QGridLayout

from ebb import EbbError, InputError, Ledger, Statistics, Store
from ebb_desktop import wording
from ebb_desktop.privacy.saving import choose_target
from ebb_desktop.view import View
from ebb_desktop.widgets.bar import Bar
from ebb_desktop.widgets.basics import Box, Button, Card, Label, Line, Page, column, refill, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.wording import cannot_write, translate
from ebb_desktop.workspace import Workspace

_EPSILONS = ("0.1", "0.25", "0.5", "1")
_COLUMNS = 3


def as_csv(found: Statistics) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["histogram", "category", "count", "epsilon"])
    for name, counts in found.histograms.items():
        writer.writerows([name, category, n, found.epsilon] for category, n in counts.items())
    return text.getvalue()


def as_json(found: Statistics) -> str:
    plain = {"epsilon": found.epsilon, "histograms": found.histograms, "note": str(found.note)}
    return json.dumps(plain, indent=2) + "\n"


class StatisticsTab(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._headline, self._left = Label(role="headline"), Bar()
        self._ledger, self._problem = Label(role="small"), Label(tone="lost")
        self._problem.hide()
        self._epsilon = Choices({each: each for each in _EPSILONS})
        self._epsilon.show_value("0.5")
        # Of the kind "choice", so that a double click does not spend the budget twice.
        self._release = Button(self.tr("Release statistics"), self._begin_release, "choice")
        self._result = column(spacing=12)
        note = self.tr(
            "Researchers can share counts of memories by age, grade and the like, with random "
            "noise that hides any one memory. This protects those counts only: not your store, "
            "its exports or its answers."
        )
        cost = self.tr(
            "A smaller epsilon adds more noise and spends less. What is spent never comes back."
        )
        controls = row(Label(self.tr("Epsilon"), wrap=False), self._epsilon, None, self._release)
        card = Card(self._left, self._ledger, controls, Label(cost, "small"), self._problem)
        self.setLayout(column(Page(self._headline, Label(note, tone="muted"), card, self._result)))

    def refresh(self) -> None:
        self.workspace.read(Store.ledger, self._show_ledger, key=self)

    def reset(self) -> None:
        self._problem.hide()
        self._release.setEnabled(True)
        refill(self._result)

    def _show_ledger(self, ledger: Ledger) -> None:
        left = round(ledger.total - ledger.spent, 6)
        sentence = self.tr("{left:g} of a privacy budget of {total:g} is left")
        self._headline.setText(sentence.format(left=left, total=ledger.total))
        self._left.set_shares((left / ledger.total, "accent"))
        spent = self.tr("Spent: {spent:g}. Releases, in all spaces together: {releases:,}.")
        self._ledger.setText(spent.format(**asdict(ledger)))

    def _begin_release(self) -> None:
        epsilon = float(self._epsilon.value)
        self._release.setEnabled(False)
        self.workspace.write(
            lambda store: store.statistics(epsilon), self._display, slow=True, failed=self._refuse
        )

    def _refuse(self, error: EbbError) -> None:
        self._release.setEnabled(True)
        self._problem.show_text(wording.translated(error))

    def _display(self, found: Statistics) -> None:
        self.reset()
        self.refresh()
        grid = QGridLayout()
        grid.setSpacing(12)
        for number, (name, counts) in enumerate(found.histograms.items()):
            grid.addWidget(_histogram(name, counts), *divmod(number, _COLUMNS))
            grid.setColumnStretch(number % _COLUMNS, 1)
        heading = row(
            Label(self.tr("Save these counts: Ebb keeps no copy"), "strong", wrap=False),
            None,
            Button(self.tr("Save as CSV…"), partial(self._save, found, "csv", as_csv)),
            Button(self.tr("Save as JSON…"), partial(self._save, found, "json", as_json)),
        )
        refill(self._result, heading, grid, Box("note", Label(wording.translated(found.note))))

    def _save(self, found: Statistics, suffix: str, spell: Callable[[Statistics], str]) -> None:
        def write(path: Path) -> None:
            self.workspace.write(
                lambda _: _write(path, spell(found)),
                lambda _: self.workspace.notify(self.tr("Saved {path}.").format(path=path)),
            )

        choose_target(self, self.tr("Save statistics"), f"ebb-statistics.{suffix}", write)


def _histogram(name: str, counts: dict[str, int]) -> Card:
    """Its bars link nowhere, since no set of memories lies behind a count with noise."""
    most = max(1, *counts.values())
    lines = []
    for category, count in counts.items():
        label, number = Line(wording.heading(category), "small"), Label(f"{count:,}", wrap=False)
        lines.append(row(label, number, Bar((count / most, "accent"), width=56), grow=label))
    return Card(Label(_titles()[name], "strong"), *lines, None, spacing=4)


def _titles() -> dict[str, str]:
    return {
        "state": translate("statistics", "State"),
        "grade": translate("statistics", "Grade"),
        "standing": translate("statistics", "Standing"),
        "age": translate("statistics", "Time since it was said"),
        "strength": translate("statistics", "Strength"),
        "uses": translate("statistics", "Times used"),
    }


def _write(path: Path, text: str) -> None:
    try:
        path.write_bytes(text.encode())
    except OSError as error:
        raise InputError(cannot_write(path)) from error
