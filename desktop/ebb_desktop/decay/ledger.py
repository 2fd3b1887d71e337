"""The memories that are put aside, and the log of who decided what."""

from functools import partial

from ebb import Decision, Memory, Store
from ebb_desktop import operations, wording
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Card, Chip, Label, Part, column, refill, row
from ebb_desktop.widgets.rows import LazyList, MemoryRow
from ebb_desktop.workspace import Workspace, existing

_Entry = tuple[Decision, Memory]


def _read(store: Store) -> tuple[list[Memory], list[_Entry]]:
    decisions = store.decisions()
    memories = {each.id: each for each in existing(store, [d.memory_id for d in decisions])}
    log = [(each, memories[each.memory_id]) for each in decisions if each.memory_id in memories]
    return store.memories(state="dormant"), log


class Ledger(View):
    """The search box narrows the list of memories that are put aside."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._body = column(spacing=12)
        self.setLayout(self._body)
        workspace.filter_changed.connect(self.invalidate)

    def refresh(self) -> None:
        self.workspace.read(_read, lambda read: self._display(*read), key=self, slow=True)

    def reset(self) -> None:
        refill(self._body)

    def _display(self, dormant: list[Memory], log: list[_Entry]) -> None:
        matches = self.workspace.matches
        dormant = [memory for memory in dormant if matches is None or memory.id in matches]
        cards: list[Part] = []
        if dormant:
            title = self.tr("Put aside: {memories}")
            name = Label(title.format(memories=wording.memory_count(len(dormant))), "strong")
            heading = row(name, self._waker(self.tr("Wake all"), dormant), grow=name, margin=8)
            cards.append(Card(heading, LazyList(dormant, self._row, first=5), margin=8, spacing=0))
        if log:
            heading = row(Label(self.tr("Latest decisions"), "strong"), margin=8)
            cards.append(Card(heading, LazyList(log, self._entry, first=5), margin=8, spacing=0))
        refill(self._body, *cards)

    def _waker(self, title: str, memories: list[Memory]) -> Button:
        ids = [memory.id for memory in memories]
        return Button(title, partial(operations.wake, self.workspace, ids), "link")

    def _row(self, memory: Memory) -> MemoryRow:
        wake = self._waker(self.tr("Wake"), [memory])
        return MemoryRow(self.workspace, memory, trail=[wake], wrap=False)

    def _entry(self, entry: _Entry) -> MemoryRow:
        decision, memory = entry
        actors = {"budget": self.tr("by the budget"), "user": self.tr("by you")}
        actor = actors.get(decision.actor) or self.tr("by {name}").format(name=decision.actor)
        parts = wording.day(decision.at), actor, wording.translated(decision.reason)
        caption, action = " · ".join(filter(None, parts)), Chip(wording.heading(decision.action))
        return MemoryRow(self.workspace, memory, caption, trail=[action], wrap=False)
