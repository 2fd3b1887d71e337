"""Deletions that are cooling off, blocks on erased matters, and receipts."""

from functools import partial

from ebb import Block, Memory, Receipt, Store
from ebb_desktop.privacy.blocks import BlockCard
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Label, Page, append, column, refill
from ebb_desktop.widgets.pending import PendingCard
from ebb_desktop.widgets.receipt import ReceiptCard
from ebb_desktop.widgets.rows import LazyList
from ebb_desktop.wording import counted
from ebb_desktop.workspace import Workspace


class ErasuresTab(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._page = Page()
        self.setLayout(column(self._page))

    def refresh(self) -> None:
        self.workspace.read(_erasures, lambda found: self._display(*found), key=self, slow=True)

    def reset(self) -> None:
        refill(self._page.body)

    def _display(self, pending: list[Memory], blocks: list[Block], receipts: list[Receipt]) -> None:
        body = self._page.body
        hint = self.tr(
            "A core memory waits for 24 hours before it is erased, so you can take that back. "
            "Every erasure leaves a receipt that says what was checked."
        )
        headline = Label(self._headline(pending, receipts), "headline")
        refill(body, headline, Label(hint, tone="muted"))
        if pending:
            cards = LazyList(pending, partial(PendingCard, self.workspace), first=5, spacing=8)
            append(body, Label(self.tr("Cooling off"), "strong"), cards)
        if blocks:
            purpose = self.tr(
                "Each keeps an erased matter out of later imports. Ebb does not keep the words, "
                "so it can show only the date."
            )
            held = LazyList(blocks, partial(BlockCard, self.workspace), first=5, spacing=8)
            append(body, Label(self.tr("Blocks"), "strong"), Label(purpose, tone="muted"), held)
        if receipts:
            issued = LazyList(receipts, ReceiptCard, first=5, spacing=8)
            append(body, Label(self.tr("Receipts"), "strong"), issued)

    def _headline(self, pending: list[Memory], receipts: list[Receipt]) -> str:
        if unfinished := sum(not receipt.complete for receipt in receipts):
            one, many = self.tr("1 erasure is incomplete"), self.tr("{n} erasures are incomplete")
            return counted(unfinished, one, many)
        if pending:
            one = self.tr("1 memory is waiting to be erased")
            return counted(len(pending), one, self.tr("{n} memories are waiting to be erased"))
        if receipts:
            one, many = self.tr("1 erasure is complete"), self.tr("{n} erasures are complete")
            return counted(len(receipts), one, many)
        return self.tr("Nothing has been erased")


def _erasures(store: Store) -> tuple[list[Memory], list[Block], list[Receipt]]:
    receipts = store.receipts()  # First, since it carries out the erasures that are due.
    return store.memories(state="pending"), store.blocks(), receipts
