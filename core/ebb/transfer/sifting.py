"""The work on a conversation's texts that needs no store, so that any process can do it."""

from typing import Any, NamedTuple

from ebb.memory.plan import screened_wording
from ebb.privacy.rules.screen import Screen
from ebb.text.checks import storable
from ebb.text.claims import split_updates
from ebb.text.injected import without_injected
from ebb.text.reader.plain import speaks_plainly
from ebb.text.sentences import passages
from ebb.text.statements import statements
from ebb.transfer.formats.items import Conversation
from ebb.types.privacy import Rule

_LONGEST_STATEMENT = 600
"""A longer message becomes several memories, so that each can be found and deleted alone."""
_LONGEST_NOTE = 4000


class SiftedTurn(NamedTuple):
    text: str
    """As it may be saved."""
    statements: list[str]
    refused_by: Rule | None = None
    wordings: list[dict[str, Any]] | None = None
    """Those of its statements, if they were worked out ahead."""


class Sifted(NamedTuple):
    rules: list[Rule]
    """It holds only for as long as these are the store's rules."""
    title: str
    turns: list[SiftedTurn]


def sift(conversation: Conversation, screen: Screen, *, keep_replies: bool) -> Sifted:
    """Take out what the rules forbid, and cut the rest into statements."""
    title = storable(conversation.title)
    secrets: set[str] = set()
    screen.filter(title, secrets)
    turns = []
    for turn in conversation.turns:
        text, matched = screen.filter(without_injected(storable(turn.text)).strip(), secrets)
        if text is None:
            turns.append(SiftedTurn("", [], matched[0]))
        else:
            found = statements_of(turn.speaker, text, keep_replies=keep_replies)
            turns.append(SiftedTurn(text, found))
    return Sifted(screen.rules, screen.filter(title, secrets)[0] or "", turns)


def sift_fully(conversation: Conversation, screen: Screen) -> Sifted:
    """`sift` for an import, with the wordings of even those turns that may be stored already."""
    sifted = sift(conversation, screen, keep_replies=False)
    turns = [
        turn._replace(wordings=wordings_of(turn, said.speaker, conversation.origin, screen))
        for said, turn in zip(conversation.turns, sifted.turns, strict=True)
    ]
    return sifted._replace(turns=turns)


def wordings_of(
    turn: SiftedTurn, speaker: str, origin: str, screen: Screen
) -> list[dict[str, Any]]:
    if turn.wordings is not None:
        return turn.wordings
    ruled = not (turn.statements and origin) or speaks_plainly(turn.text)
    return [screened_wording(screen, text, speaker, ruled=ruled) for text in turn.statements]


def statements_of(speaker: str, text: str, *, keep_replies: bool) -> list[str]:
    if not (text and keep_replies):
        return imported_statements(speaker, text)
    cut = passages if speaker == "assistant" else _pieces
    return cut(text, _LONGEST_STATEMENT)


def note_statements(text: str) -> list[str]:
    return _pieces(text, _LONGEST_NOTE)


def imported_statements(speaker: str, text: str) -> list[str]:
    """What an imported message gives to remember. The rest stays in its conversation only."""
    if not text or speaker == "assistant":
        return []
    # A run of updates can look like code, and is too terse to be cut like prose.
    pieces = split_updates(text)
    if len(pieces) > 1 and "```" not in text:
        return [part for piece in pieces for part in statements(piece)]
    return statements(text)


def _pieces(text: str, longest: int) -> list[str]:
    return [piece for update in split_updates(text) for piece in passages(update, longest)]
