"""The receipt of an erasure: what was checked, and what Ebb cannot reach."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout

from ebb import Receipt
from ebb_desktop import wording
from ebb_desktop.theme import Tone
from ebb_desktop.widgets.basics import Box, Button, Card, Chip, Label, append, column, row


class ReceiptCard(Card):
    def __init__(self, receipt: Receipt) -> None:
        super().__init__(spacing=12)
        self.receipt = receipt
        caption = self.tr("Receipt {number} · {memories} · {day}").format(
            number=receipt.id,
            memories=wording.memory_count(len(receipt.memory_ids)),
            day=wording.day(receipt.at),
        )
        summary = Label(wording.translated(receipt.summary), "strong")
        title = column(summary, Label(caption, "small"), spacing=2)
        chip = (
            Chip(self.tr("Complete"), "gained")
            if receipt.complete
            else Chip(self.tr("Incomplete"), "unsure")
        )
        checked = _listing(self.tr("What was checked"), receipt.checked, "✓", "gained")
        beyond = _listing(self.tr("What Ebb cannot reach"), receipt.unreachable, "○", "muted")
        details = Box("page", checked, margin=0)
        more = Button(self.tr("Show what was checked"), lambda: None, "link")
        more.setCheckable(True)
        more.toggled.connect(details.setVisible)
        append(self.body, row(title, chip, grow=title), beyond, row(more, None), details)
        more.setVisible(receipt.complete)
        details.setVisible(not receipt.complete)


def _listing(title: str, lines: Sequence[str], sign: str, tone: Tone) -> QBoxLayout:
    listing = column(Label(title, "small"), spacing=4)
    for line in lines:
        mark, text = Label(sign, tone=tone, wrap=False), Label(wording.translated(line))
        mark.setAlignment(Qt.AlignmentFlag.AlignTop)
        listing.addLayout(row(mark, text, grow=text))
    listing.addStretch()
    return listing
