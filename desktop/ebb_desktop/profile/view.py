"""About you: facts by area of life, and other people's under their names."""

from functools import partial

from ebb_desktop import operations
from ebb_desktop.facts.handback import HandbackDialog
from ebb_desktop.facts.quick_pass import QuickPass, invitation
from ebb_desktop.facts.tally import Tally
from ebb_desktop.facts.told import Told, every_fact, unchecked
from ebb_desktop.profile.groups import Group
from ebb_desktop.profile.history import History
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Box, Button, Page, column, row
from ebb_desktop.widgets.empty import EmptyState
from ebb_desktop.widgets.kept import Kept
from ebb_desktop.widgets.tick_box import TickBox
from ebb_desktop.workspace import Workspace


class ProfileView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._found: list[Told] = []
        self._tally = Tally(workspace, "headline")
        self._check = Button("", lambda: QuickPass(workspace, self.window()).open(), "primary")
        self._copy = Button(
            self.tr("Copy for ChatGPT…"), lambda: HandbackDialog(workspace, self.window()).open()
        )
        self._copy.setToolTip(self.tr("Or for Claude or Gemini. You see the list first."))
        self._past = TickBox(self.tr("Show past facts"))
        self._past.toggled.connect(self._list)
        jump = Button(self.tr("Your history ↓"), self._scroll_to_history, "link")
        heading = row(self._tally, jump, grow=self._tally)
        tools = row(self._check, self._copy, None, self._past)
        self._top = Box("page", heading, tools, margin=0, spacing=12)
        self._groups: Kept[list[Told], Group] = Kept(
            partial(Group, workspace), Group.display, first=16, step=12, spacing=12
        )
        self._empty = EmptyState(
            self.tr("No facts yet"),
            self.tr("Where you live, what you do and what you like will gather here."),
        )
        hint = self.tr("Something about you, such as “I live in Leeds.”")
        add = partial(operations.add_memory, workspace, self, hint)
        self._empty.offer(Button(self.tr("Add a memory"), add))
        self._empty.setMinimumHeight(240)
        self._history = History(workspace)
        self._history.setContentsMargins(0, 16, 0, 0)
        self._page = Page(self._top, self._empty, self._groups, self._history)
        self.setLayout(column(self._page))
        self.reset()
        workspace.facts_found.connect(self.invalidate)

    def refresh(self) -> None:
        self.workspace.read(every_fact, self._display, key=self)

    def reset(self) -> None:
        self._found = []
        self._groups.display({})
        self._top.hide()
        self._empty.hide()
        self._history.hide()  # Until the facts are there to lie above it.

    def _display(self, found: list[Told]) -> None:
        self._found, status = found, self.workspace.status
        holding = [told.fact for told in found if told.fact.state != "past"]
        waiting = len(unchecked(holding))
        self._tally.show_count(len(holding))
        self._check.setText(invitation(waiting))
        self._check.setVisible(waiting > 0)
        self._copy.setEnabled(bool(holding))
        self._past.setEnabled(len(holding) < len(found))
        self._top.setVisible(bool(found or (status and status.unread)))
        self._list()
        self._history.show()

    def _list(self) -> None:
        groups: dict[str, list[Told]] = {}
        for told in self._found:
            fact = told.fact
            if fact.state != "past" or self._past.isChecked():
                key = f"area {fact.area}" if fact.subject == "user" else f"person {fact.subject}"
                groups.setdefault(fact.project or key, []).append(told)
        self._groups.display(groups)
        self._empty.setVisible(not groups)

    def _scroll_to_history(self) -> None:
        self._page.verticalScrollBar().setValue(self._history.y())
