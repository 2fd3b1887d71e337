"""What follows a deletion: the memories that are cooling off, and the receipt."""

from collections.abc import Sequence
from functools import partial

from ebb import Memory, Receipt
from ebb_desktop.widgets.basics import Button, Label, Part, row
from ebb_desktop.widgets.pending import PendingCard
from ebb_desktop.widgets.receipt import ReceiptCard
from ebb_desktop.widgets.rows import LazyList
from ebb_desktop.wording import counted, translate
from ebb_desktop.workspace import Workspace


def aftermath(
    workspace: Workspace, pending: Sequence[Memory], receipt: Receipt | None
) -> list[Part]:
    parts: list[Part] = []
    if pending:
        one = translate("impact", "1 memory is waiting to be erased")
        many = translate("impact", "{n} memories are waiting to be erased")
        cards = LazyList(pending, partial(PendingCard, workspace), first=4, spacing=12)
        parts += [Label(counted(len(pending), one, many), "headline"), cards]
    if receipt:
        title = (
            translate("impact", "Your latest erasure is complete")
            if receipt.complete
            else translate("impact", "Your latest erasure is not finished yet")
        )
        parts += [Label(title, "title" if pending else "headline"), ReceiptCard(receipt)]
    back = Button(translate("impact", "Choose memories"), partial(workspace.show_view, "memories"))
    return [*parts, row(back, None)]
