"""The Review view: doubts to settle in one click, then the blind spots."""

from functools import partial

from PySide6.QtWidgets import QStackedLayout

from ebb import BlindSpot, ReviewItem
from ebb_desktop import wording
from ebb_desktop.review.cards import BlindSpotCard, ItemCard
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Label, Page, Part, column, refill
from ebb_desktop.widgets.empty import EmptyState
from ebb_desktop.widgets.rows import LazyList
from ebb_desktop.workspace import Workspace


class ReviewView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._page = Page()
        self._empty = EmptyState(
            self.tr("Nothing to review"),
            self.tr(
                "When two memories disagree or say the same thing, Ebb keeps both and asks you "
                "here. Topics that you often ask about in vain appear here too."
            ),
        )
        self._empty.offer(
            Button(self.tr("See what Ebb knows about you"), lambda: workspace.show_view("profile"))
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._page)
        self._pages.addWidget(self._empty)

    def refresh(self) -> None:
        self.workspace.read(
            lambda store: (store.review(), store.blind_spots()),
            lambda found: self._display(*found),
            key=self,
            slow=True,
        )

    def reset(self) -> None:
        refill(self._page.body)

    def _display(self, items: list[ReviewItem], spots: list[BlindSpot]) -> None:
        self._pages.setCurrentWidget(self._page if items or spots else self._empty)
        refill(self._page.body, *self._doubts(items), *self._blind_spots(spots))

    def _doubts(self, items: list[ReviewItem]) -> list[Part]:
        if not items:
            hint = self.tr("Ebb has no doubts for you to settle.")
            return [Label(self.tr("All settled"), "headline"), Label(hint, tone="muted")]
        one, many = self.tr("1 thing to settle"), self.tr("{n} things to settle")
        return [
            Label(wording.counted(len(items), one, many), "headline"),
            Label(self.tr("Ebb keeps everything until you choose."), tone="muted"),
            LazyList(items, partial(ItemCard, self.workspace), first=5, spacing=12),
        ]

    def _blind_spots(self, spots: list[BlindSpot]) -> list[Part]:
        if not spots:
            return []
        hint = Label(self.tr("Often asked about, and poorly known."), tone="muted")
        heading = column(Label(self.tr("Blind spots"), "title"), hint, spacing=4)
        heading.setContentsMargins(0, 12, 0, 0)
        cards = LazyList(spots, partial(BlindSpotCard, self.workspace), first=5, spacing=12)
        return [heading, cards]
