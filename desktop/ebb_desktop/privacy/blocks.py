"""What keeps an erased matter out, and the way to lift it."""

from ebb import Block
from ebb_desktop import wording
from ebb_desktop.widgets.basics import Button, Card, Label, append, column, row
from ebb_desktop.workspace import Workspace


class BlockCard(Card):
    def __init__(self, workspace: Workspace, block: Block) -> None:
        super().__init__()
        self._workspace, self._id = workspace, block.id
        since = self.tr("Blocked since {day}").format(day=wording.day(block.at))
        count = self.tr("Kept out {n:,}").format(n=block.kept_out)
        text = column(Label(since, "strong"), Label(count, "small"), spacing=2)
        lift = Button(self.tr("Lift"), self._lift, "choice")
        lift.setAccessibleDescription(since)
        append(self.body, row(text, lift, grow=text))

    def _lift(self) -> None:
        workspace, id_ = self._workspace, self._id
        sentence = self.tr("Lifted the block. What was erased stays erased.")
        workspace.write(
            lambda store: store.lift_block(id_), lambda _: workspace.notify(sentence, undo=True)
        )
