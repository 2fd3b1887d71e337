"""The cards of the Review view."""

from functools import partial

from ebb import BlindSpot, EbbError, Memory, ReviewItem
from ebb_desktop import operations, wording
from ebb_desktop.widgets.basics import Button, Card, Label, append, column, row
from ebb_desktop.widgets.rows import LazyList, MemoryRow, Row
from ebb_desktop.workspace import Workspace


class ItemCard(Card):
    """Knows nothing of an item's kind, so that new kinds need no change here."""

    def __init__(self, workspace: Workspace, item: ReviewItem) -> None:
        super().__init__(margin=8, spacing=0)
        self._workspace, self._item = workspace, item
        choices = [
            Button(
                wording.translated(label).replace("&", "&&"), partial(self._settle, name), "choice"
            )
            for name, label in item.choices.items()
        ]
        append(
            self.body,
            column(Label(wording.translated(item.question), "strong"), margin=8),
            LazyList(item.memories, self._row, first=4),
            row(*choices, None, margin=8),
        )

    def _row(self, memory: Memory) -> MemoryRow:
        day = Label(wording.day(memory.at), "small", wrap=False)
        day.setMinimumWidth(80)
        return MemoryRow(self._workspace, memory, lead=[day])

    def _settle(self, choice: str) -> None:
        # The card is gone by the time the write returns, so the callbacks must not touch it.
        def refuse(error: EbbError) -> None:
            workspace.notify(wording.translated(error), error=True)
            workspace.changed.emit()

        workspace, item = self._workspace, self._item
        report = self.tr("Settled: {choice}").format(
            choice=wording.translated(item.choices[choice])
        )
        self.setEnabled(False)
        workspace.write(
            lambda store: store.settle(item.id, choice),
            lambda _: workspace.notify(report, undo=True),
            failed=refuse,
        )


class BlindSpotCard(Card):
    def __init__(self, workspace: Workspace, spot: BlindSpot) -> None:
        super().__init__(margin=8, spacing=0)
        self._workspace, self._spot = workspace, spot
        asked = wording.counted(spot.asked, self.tr("Asked once"), self.tr("Asked {n} times"))
        label = Label(wording.heading(spot.label), "strong")
        title = column(label, Label(asked, "small"), spacing=2)
        add = Button(self.tr("Add a memory"), self._add)
        questions = LazyList(spot.questions, self._row, first=3)
        append(self.body, row(title, add, grow=title, margin=8), questions)

    def _row(self, question: str) -> Row:
        return Row(question, partial(self._workspace.asked.emit, question))

    def _add(self) -> None:
        question = wording.shorten(next(iter(self._spot.questions), self._spot.label))
        hint = self.tr("Answer in a full sentence: “{question}”").format(question=question)
        operations.add_memory(self._workspace, self.window(), hint)
