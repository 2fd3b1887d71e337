"""Facts as rows that select them."""

from collections.abc import Sequence
from functools import partial

from ebb import Fact
from ebb_desktop import fact_wording
from ebb_desktop.widgets.basics import Box, Chip, Label, Part, Role, restyle
from ebb_desktop.widgets.rows import LazyList, Row
from ebb_desktop.wording import translate
from ebb_desktop.workspace import Workspace


class FactRow(Row):
    """A fact that is selected when clicked, and lit while it is."""

    def __init__(
        self, workspace: Workspace, fact: Fact, role: Role = "body", *, named: bool = True
    ) -> None:
        """Without `named`, a heading must tell whom it is about."""
        text = fact_wording.statement(fact) if named else fact.text
        super().__init__(Label(text, role), lambda: workspace.select_fact(self.fact))
        self.fact, self._workspace = fact, workspace
        workspace.selection_changed.connect(self._light)
        self._light()

    def _light(self) -> None:
        lit = self._workspace.fact_id == self.fact.id
        if lit != bool(self.property("current")):
            restyle(self, "current", lit)


def brief_row(workspace: Workspace, fact: Fact, *, named: bool = True) -> FactRow:
    line = FactRow(workspace, fact, named=named)
    if caveat := fact_wording.caveat(fact):
        line.lines.addWidget(Label(caveat, "small", "unsure"))
    return line


def overview(workspace: Workspace, facts: Sequence[Fact]) -> Part:
    """The start of each area's list."""

    def group(title: str) -> Box:
        rows = LazyList(groups[title], partial(brief_row, workspace, named=False), first=4)
        return Box("page", Label(title, "strong"), rows, margin=0, spacing=2)

    groups = fact_wording.grouped(facts)
    return LazyList(list(groups), group, first=12, spacing=8)


def sensitive_chip() -> Chip:
    return Chip(translate("facts", "Sensitive"), "unsure")
