"""The base of the dialogs that list facts with a tick each."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ebb import EbbError, Fact
from ebb_desktop import fact_wording, operations, wording
from ebb_desktop.facts.rows import sensitive_chip
from ebb_desktop.facts.told import Told
from ebb_desktop.widgets.basics import Box, Label, Page, Part, append, refill
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.widgets.excerpt import ExcerptLabel
from ebb_desktop.widgets.rows import LazyList, Row
from ebb_desktop.widgets.tick_box import TickBox
from ebb_desktop.workspace import Workspace

AT_ONCE = 60


class TickingDialog(Dialog):
    def __init__(
        self, workspace: Workspace, parent: QWidget, title: str, *above: Part, verb: str
    ) -> None:
        page, outcome, problem = Page(margin=8), Label(), Label(tone="lost")
        super().__init__(
            parent, title, *above, Box("card", page, margin=1), outcome, problem, verb=verb
        )
        self.workspace, self.outcome = workspace, outcome
        self._page, self._problem = page, problem
        self._listed: list[Fact] = []
        self._ticked: set[str] = set()
        problem.hide()
        self.go.setEnabled(False)
        self.resize(680, min(720, parent.height()))
        workspace.switched.connect(self.reject)
        operations.on_erasure(workspace, lambda: self.reject() if isValid(self) else None)

    def describe(self) -> None:
        """Say what going ahead would do with the ticks as they are."""
        raise NotImplementedError

    def offer(self, listed: Sequence[Told], ticked: Iterable[Fact]) -> None:
        def build(place: int) -> QWidget:
            line = self._row(listed[place])
            if place and titles[place] == titles[place - 1]:
                return line
            title = Label(titles[place], "strong")
            title.setContentsMargins(4, 8, 0, 2)
            return Box("page", title, line, margin=0, spacing=0)

        self._listed, self._ticked = [told.fact for told in listed], {fact.id for fact in ticked}
        titles = [fact_wording.group_title(fact) for fact in self._listed]
        refill(self._page.body, LazyList(range(len(listed)), build, first=AT_ONCE))
        self._page.verticalScrollBar().setValue(0)
        self.describe()

    def ids(self, *, ticked: bool) -> list[str]:
        return [fact.id for fact in self._listed if (fact.id in self._ticked) == ticked]

    def refuse(self, error: EbbError) -> None:
        if isValid(self) and self.isVisible():
            self._problem.show_text(wording.translated(error))
            self.describe()
        else:
            self.workspace.notify(wording.translated(error), error=True)

    def done(self, result: int) -> None:
        self.workspace.abandon(self)
        super().done(result)

    def _row(self, told: Told) -> Row:
        fact, box = told.fact, TickBox()
        box.setAccessibleName(fact.text)
        box.setChecked(fact.id in self._ticked)
        box.toggled.connect(partial(self._tick, fact.id))
        chips = [sensitive_chip()] if fact.sensitive else []
        line = Row(fact.text, box.toggle, lead=[box], trail=chips)
        line.setFocusProxy(box)
        words = [source.words for source in told.sources if not source.words.says_only(fact.text)]
        append(line.lines, *map(ExcerptLabel, words))
        if caveat := fact_wording.caveat(fact, told.newer):
            append(line.lines, Label(caveat, "small", "unsure"))
        return line

    def _tick(self, fact_id: str, ticked: bool) -> None:
        (self._ticked.add if ticked else self._ticked.discard)(fact_id)
        self.describe()
