"""What the reader is given, and what it finds."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Change = Literal["", "past", "end", "new"]
"""Whether words tell of a former state, of something stopping, or of a new value."""
Stretch = tuple[int, int]

LONGEST_FACT = 120


class Span(NamedTuple):
    """Words that tell a fact."""

    start: int
    end: int
    facet: str
    subject: str = "user"
    person: str = ""
    """Whom a fact about the user introduces: Nadia, in "my sister Nadia"."""
    change: Change = ""
    claims: tuple[tuple[str, str, str], ...] = ()
    """The subjects, attributes and values that the rules read in these words."""
    sense: str = ""
    """The words' vector, if the reader saw them."""

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


class Findings(NamedTuple):
    spans: tuple[Span, ...] = ()
    borrowed: tuple[Stretch, ...] = ()
    """Words that are not the speaker's own: handed over, fiction, supposed, or code."""
    topics: tuple[str, ...] = ()
    """The privacy topics that the text touches."""
    sense: str = ""
    """A short text's own vector, for facts that only the rules find. It is not stored."""


class Passage(NamedTuple):
    """A text, and the same speaker's words around it. Those that do not exist are empty."""

    text: str
    chat_opening: str = ""
    last_message: str = ""
    message_opening: str = ""
    before: str = ""
    message_ending: str = ""


def in_context(messages: Sequence[Sequence[str]]) -> list[Passage]:
    """A passage for each statement of one speaker's messages in a chat, in order."""
    messages = [message for message in messages if message]
    return [
        Passage(
            text,
            chat_opening=messages[0][0] if turn else "",
            last_message=messages[turn - 1][0] if turn else "",
            message_opening=message[0] if place else "",
            before=message[place - 1] if place else "",
            message_ending=message[-1] if place < len(message) - 1 else "",
        )
        for turn, message in enumerate(messages)
        for place, text in enumerate(message)
    ]


def windowed(passage: Passage, windows: Sequence[Stretch]) -> list[Passage]:
    """A long passage as several, each with the others for context."""
    parts = [passage.text[start:end] for start, end in windows]
    return [
        passage._replace(
            text=part.text,
            message_opening=passage.message_opening or part.message_opening,
            before=part.before or passage.before,
            message_ending=passage.message_ending or part.message_ending,
        )
        for part in in_context([parts])
    ]
