"""What an import has taught Ebb so far."""

from collections.abc import Callable

from ebb import Fact, Store
from ebb_desktop.facts.quick_pass import invitation
from ebb_desktop.facts.tally import Tally
from ebb_desktop.facts.told import unchecked
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Card, column, row
from ebb_desktop.workspace import Workspace


class Found(View):
    def __init__(self, workspace: Workspace, check: Callable[[], object]) -> None:
        super().__init__(workspace)
        self._tally, self._check = Tally(workspace, "title"), Button("", check)
        self.setLayout(column(Card(row(self._tally, self._check, spacing=24, grow=self._tally))))
        self._check.hide()
        workspace.facts_found.connect(self.invalidate)

    def refresh(self) -> None:
        self.workspace.read(Store.facts, self._display, key=self)

    def _display(self, facts: list[Fact]) -> None:
        waiting = len(unchecked(facts))
        self._tally.show_count(len(facts))
        self._check.setText(invitation(waiting))
        self._check.setVisible(waiting > 0)
