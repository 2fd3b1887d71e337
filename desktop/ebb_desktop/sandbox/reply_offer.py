"""The offer, beside a request, to have the language model reply without and with a scenario."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from ebb import Scenario, Store
from ebb_desktop.sandbox.replies import Replies, ReplyPair
from ebb_desktop.widgets.basics import Button, Label, Part, column, halves, refill
from ebb_desktop.wording import translate
from ebb_desktop.workspace import Workspace


def has_model(store: Store) -> bool:
    """Call it on a worker."""
    return bool(store.settings().language_model)


@dataclass(frozen=True, slots=True)
class ReplyOffer:
    workspace: Workspace
    scenario: Scenario
    with_model: bool

    def parts(self, question: str) -> tuple[list[Part], list[Part]]:
        """The button, and the place where the replies appear. Neither, without a model."""
        if not self.with_model:
            return [], []
        compared = _Compared(self.workspace, self.scenario, question)
        return [compared.button], [compared]

    def note(self) -> list[Part]:
        text = translate(
            "impact",
            "This shows what an assistant would be told. "
            "Choose a language model to compare its replies.",
        )
        return [] if self.with_model else [Label(text, "small")]


class _Compared(QWidget):
    def __init__(self, workspace: Workspace, scenario: Scenario, question: str) -> None:
        super().__init__()
        self._workspace, self._scenario, self._question = workspace, scenario, question
        self.button = Button(translate("impact", "Compare replies"), self._start, "link")
        self._body = column()
        self.setLayout(self._body)
        self.hide()

    def _start(self) -> None:
        workspace, holder = self._workspace, QWidget()
        replies = Replies(workspace, holder)
        holder.destroyed.connect(lambda: workspace.abandon(replies))
        replies.failed.connect(self.button.show)
        pair = ReplyPair(workspace, replies, holder)
        now = column(Label(translate("impact", "Reply now"), "small"), pair.before, None, spacing=2)
        then = column(
            Label(translate("impact", "Reply after"), "small"), pair.after, None, spacing=2
        )
        holder.setLayout(column(halves(now, then, spacing=24), pair.author, margin=8))
        refill(self._body, holder)
        self.button.hide()
        self.show()
        replies.start(self._question, self._scenario)
