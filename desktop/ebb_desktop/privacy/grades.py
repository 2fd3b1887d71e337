"""How many memories have each grade, and grading or moving the selection."""

from collections import defaultdict
from functools import partial

from ebb import Grade, Memory, Store
from ebb_desktop.privacy.links import show_memories
from ebb_desktop.privacy.spaces import SpacesCard
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Card, Label, Page, column, refill, row
from ebb_desktop.wording import memory_count, shorten
from ebb_desktop.workspace import Workspace, existing


class GradesTab(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._headline, self._counts = Label(role="headline"), row(spacing=12)
        self._subject = Label(tone="muted")
        verbs: dict[Grade, str] = {
            "ordinary": self.tr("Make ordinary"),
            "sensitive": self.tr("Mark sensitive"),
            "core": self.tr("Make core"),
        }
        self._buttons = [Button(verb, partial(self._grade, grade)) for grade, verb in verbs.items()]
        choose = Button(self.tr("Choose memories"), lambda: workspace.show_view("memories"), "link")
        selection = Card(
            Label(self.tr("Grade the selection"), "strong"),
            self._subject,
            row(*self._buttons, None, choose),
        )
        self.spaces = SpacesCard(workspace)
        self.setLayout(column(Page(self._headline, self._counts, selection, self.spaces)))
        workspace.selection_changed.connect(self.invalidate)

    def refresh(self) -> None:
        ids = self.workspace.selection
        self.workspace.read(_ids_by_grade, self._display, key=self, slow=True)
        self.workspace.read(
            lambda store: existing(store, ids[:1]), self._show_selection, key=(self, "selection")
        )

    def reset(self) -> None:
        self._headline.clear()
        refill(self._counts)
        self._show_selection([])

    def _display(self, ids: dict[Grade, list[int]]) -> None:
        sentence = self.tr("Of {memories}: {sensitive:,} sensitive, {core:,} core")
        self._headline.setText(
            sentence.format(
                memories=memory_count(sum(map(len, ids.values()))),
                sensitive=len(ids["sensitive"]),
                core=len(ids["core"]),
            )
        )
        meanings: dict[Grade, tuple[str, str]] = {
            "ordinary": (self.tr("Ordinary"), self.tr("Neither marked sensitive nor pinned.")),
            "sensitive": (self.tr("Sensitive"), self.tr("Left out of assessments unless you ask.")),
            "core": (self.tr("Core"), self.tr("Erased only after 24 hours to change your mind.")),
        }
        refill(self._counts, *(self._card(*words, ids[grade]) for grade, words in meanings.items()))
        for number in range(len(meanings)):
            self._counts.setStretch(number, 1)

    def _card(self, title: str, meaning: str, ids: list[int]) -> Card:
        link = Button(memory_count(len(ids)), partial(show_memories, self.workspace, ids), "link")
        link.setEnabled(bool(ids))
        return Card(Label(title, "strong"), row(link, None), Label(meaning, "small"), None)

    def _show_selection(self, first: list[Memory]) -> None:
        count = len(self.workspace.selection) if first else 0
        if count == 1:
            self._subject.setText(shorten(first[0].text, 140))
        else:
            self._subject.setText(memory_count(count) if count else self.tr("Nothing is selected."))
        for button in self._buttons:
            button.setEnabled(bool(count))

    def _grade(self, grade: Grade) -> None:
        ids = self.workspace.selection
        report = self.tr("Changed the grade of {memories}.").format(memories=memory_count(len(ids)))
        self.workspace.write(
            lambda store: store.set_grade(ids, grade),
            lambda _: self.workspace.notify(report, undo=True),
        )


def _ids_by_grade(store: Store) -> dict[Grade, list[int]]:
    ids: dict[Grade, list[int]] = defaultdict(list)
    for memory in store.memories():
        ids[memory.grade].append(memory.id)
    return ids
