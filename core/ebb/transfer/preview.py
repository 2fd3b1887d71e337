"""Look through a file's items without storing them."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from ebb.privacy.rules.screen import Screen
from ebb.transfer.formats.items import Conversation, Detected, Item, Note, Notice, Skip
from ebb.transfer.sifting import imported_statements, note_statements
from ebb.types.imports import ImportPreview, ImportReport
from ebb.types.memories import Turn

_SAMPLES = 8


def preview(items: Iterable[Item], screen: Screen) -> ImportPreview:
    detected: list[Detected] = []
    notices: list[str] = []
    samples: list[Turn] = []
    span: list[datetime] = []
    skipped: Counter[str] = Counter()
    held_back: Counter[str] = Counter()
    conversations = memories = 0
    for item in items:
        said: list[Turn] = []
        match item:
            case Conversation():
                conversations += 1
                said = [
                    Turn(turn.speaker, text, turn.at)
                    for turn in item.turns
                    for text in imported_statements(turn.speaker, turn.text.strip())
                ]
            case Note():
                said = [Turn("user", text, item.at) for text in note_statements(item.text.strip())]
            case Skip(reason, count):
                skipped[reason] += count
            case Notice(text):
                notices.append(text)
            case Detected():
                detected.append(item)
        for turn in said:
            screening = screen.check(turn.text)
            held_back.update(rule.description for rule in screening.matched)
            if screening.text is not None:
                memories += 1
                if len(samples) < _SAMPLES:
                    samples.append(Turn(turn.speaker, screening.text, turn.at))
                if turn.at:
                    span = [min([turn.at, *span]), max([turn.at, *span])]
    table = next((each for each in detected if each.columns), Detected(""))
    return ImportPreview(
        formats=list(dict.fromkeys(each.format for each in detected)),
        conversations=conversations,
        memories=memories,
        skipped=dict(skipped),
        first=span[0] if span else None,
        last=span[1] if span else None,
        samples=samples,
        columns=list(table.columns),
        mapping=dict(table.mapping),
        held_back=dict(held_back),
        notices=notices,
    )


def of_report(report: ImportReport) -> ImportPreview:
    """The preview of one of Ebb's own exports, from a dry run of its import."""
    return ImportPreview(
        formats=["Ebb"],
        conversations=0,
        first=None,
        last=None,
        samples=[],
        columns=[],
        mapping={},
        held_back={},
        memories=report.added + report.duplicates,
        skipped=report.reasons,
        notices=report.notices,
    )
