"""A question's reply as things are and as they would be, with the differing words marked."""

import html
import re
from difflib import SequenceMatcher

from PySide6.QtCore import QObject, Qt, Signal

from ebb import EbbError, Progress, Reply, Scenario, Store
from ebb_desktop import wording
from ebb_desktop.language_model.stream import Stream
from ebb_desktop.theme import Tone, theme
from ebb_desktop.widgets.basics import Label, restyle
from ebb_desktop.workspace import Workspace

_SEED = 0
_HAN = "\u3040-\u30ff\u3400-\u9fff"
# These scripts put no spaces between words, so each character is compared by itself.
_WORD = re.compile(rf"[^\W{_HAN}]+|\s+|.")

Span = tuple[str, bool]
"""Some words, and whether they differ."""


def differences(before: str, after: str) -> tuple[list[Span], list[Span]]:
    old, new = _WORD.findall(before), _WORD.findall(after)
    steps = SequenceMatcher(str.isspace, old, new).get_opcodes()
    return (
        [("".join(old[a:b]), kind != "equal") for kind, a, b, _, _ in steps if b > a],
        [("".join(new[a:b]), kind != "equal") for kind, _, _, a, b in steps if b > a],
    )


class MarkedText(Label):
    """Differences are struck out or underlined, so that colour does not carry them alone."""

    def __init__(self, workspace: Workspace, tone: Tone) -> None:
        super().__init__()
        self._tone = tone
        self.spans: list[Span] = []
        self.setTextFormat(Qt.TextFormat.RichText)
        workspace.theme_changed.connect(self._render)

    def show_plain(self, text: str) -> None:
        self.show_spans([(text, False)])

    def show_spans(self, spans: list[Span]) -> None:
        self.spans = spans
        self._render()

    def _render(self) -> None:
        tag, colour = "s" if self._tone == "lost" else "u", theme().colour(self._tone).name()
        marked = f'<{tag} style="color: {colour}">{{}}</{tag}>'
        body = "".join((marked if on else "{}").format(html.escape(t)) for t, on in self.spans)
        self.setText(f'<span style="white-space: pre-wrap">{body}</span>')


class Replies(QObject):
    """Has both replies written, one after the other, with the same seed."""

    written = Signal(object, object)
    failed = Signal(str)

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.streams = Stream(self), Stream(self)

    def start(self, question: str, scenario: Scenario) -> None:
        def write(store: Store, progress: Progress) -> list[Reply]:
            def reply(side: int, changes: Scenario) -> Reply:
                return store.reply(
                    question,
                    scenario=changes,
                    seed=_SEED,
                    record=False,
                    on_text=lambda piece: takers[side](progress, piece),
                )

            before = reply(0, Scenario())
            return [before, before if scenario == Scenario() else reply(1, scenario)]

        takers = [stream.open() for stream in self.streams]
        title = self.tr("Writing both replies")
        self._workspace.run_task(title, write, self._finish, key=self, failed=self._fail)

    def stop(self) -> None:
        self._workspace.abandon(self)
        for stream in self.streams:
            stream.close()

    def _finish(self, replies: list[Reply]) -> None:
        self.stop()
        self.written.emit(*replies)

    def _fail(self, error: EbbError) -> None:
        self.stop()
        self.failed.emit(wording.translated(error))


class ReplyPair(QObject):
    """Labels that follow both replies as they are written, for their owner to lay out."""

    def __init__(self, workspace: Workspace, replies: Replies, parent: QObject) -> None:
        super().__init__(parent)
        self.before, self.after = MarkedText(workspace, "lost"), MarkedText(workspace, "gained")
        self.author = Label(self.tr("Writing both replies…"), "small")
        for stream, text in zip(replies.streams, (self.before, self.after), strict=True):
            stream.grew.connect(text.show_plain)
        replies.written.connect(self._mark)
        replies.failed.connect(self._refuse)

    def _mark(self, before: Reply, after: Reply) -> None:
        old, new = differences(wording.translated(before.text), wording.translated(after.text))
        self.before.show_spans(old)
        self.after.show_spans(new)
        self.author.setText(
            self.tr("Choose a language model to compare replies in its own words.")
            if after.quoted
            else self.tr("Both replies by {model}, with the same seed.").format(model=after.model)
        )

    def _refuse(self, problem: str) -> None:
        self.author.setText(problem)
        restyle(self.author, "tone", "lost")
