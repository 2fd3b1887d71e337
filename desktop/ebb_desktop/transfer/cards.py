"""What a source holds, and afterwards what came of importing it."""

from collections.abc import Mapping, Sequence

from ebb import EbbError, ImportPreview, ImportReport, Turn
from ebb_desktop import wording
from ebb_desktop.theme import Tone
from ebb_desktop.transfer import choices
from ebb_desktop.transfer.sources import Source
from ebb_desktop.widgets.basics import Box, Card, Chip, Label, Line, Part, column, row
from ebb_desktop.widgets.rows import LazyList
from ebb_desktop.wording import counted, memory_count, translate, translated

_MOST_CHIPS = 2


def preview_card(source: Source, change: choices.Change, *, samples: int) -> Card:
    preview, controls = source.preview, choices.controls(source, change)
    if preview is None:
        problem = (
            Label(choices.question(source), tone="unsure")
            if source.undecided
            else Label(translated(source.error or ""), tone="lost")
        )
        return Card(_heading(source), problem, *controls, spacing=12)
    parts = [
        column(_heading(source), Label(_contents(preview), tone="muted"), spacing=2),
        *controls,
    ]
    if preview.samples:
        rows = LazyList(preview.samples, _sample, first=samples, spacing=6)
        parts.append(Box("note", rows, margin=12))
    rules = translate("import", "Your privacy rules would refuse, redact or mark")
    return Card(
        *parts,
        *_tally(rules, preview.held_back, "unsure"),
        *_tally(translate("import", "Would be skipped"), preview.skipped),
        *_notices(preview.notices),
        spacing=12,
    )


def report_card(source: Source, result: ImportReport | EbbError | None) -> Card:
    if result is None:
        return Card(_heading(source), Label(translate("import", "Not begun."), tone="muted"))
    if source.undecided:
        open_choice = translate("import", "Left out. Import it again, and choose how it is read.")
        return Card(_heading(source), Label(open_choice, tone="unsure"))
    if isinstance(result, EbbError):
        return Card(_heading(source), Label(translated(result), tone="lost"))
    figures = (
        _figure(result.added, translate("import", "added"), "gained"),
        _figure(result.duplicates, translate("import", "already here"), "text"),
        _figure(result.skipped, translate("import", "skipped"), "unsure"),
    )
    return Card(
        _heading(source),
        row(*figures),
        *_tally(translate("import", "Why they were skipped"), result.reasons),
        *_notices(result.notices),
        spacing=12,
    )


def _heading(source: Source) -> Part:
    formats = source.preview.formats if source.preview else []
    chips = [Chip(wording.shorten(translated(name), 28), "accent") for name in formats]
    if len(chips) > _MOST_CHIPS:
        chips[_MOST_CHIPS:] = [Chip(f"+{len(chips) - _MOST_CHIPS}")]
    name = Line(source.name, "strong")
    return row(name, *chips, grow=name)


def _contents(preview: ImportPreview) -> str:
    parts = [memory_count(preview.memories)]
    if preview.conversations:
        one, many = translate("import", "1 conversation"), translate("import", "{n} conversations")
        parts.append(counted(preview.conversations, one, many))
    if preview.first:
        parts.append(" – ".join(dict.fromkeys(map(wording.day, (preview.first, preview.last)))))
    return " · ".join(parts)


def _sample(turn: Turn) -> Box:
    text = Line(turn.text if turn.speaker == "user" else f"{turn.speaker}: {turn.text}")
    day = Label(wording.day(turn.at), "small", wrap=False)
    day.setMinimumWidth(80)
    return Box("sample", row(day, text, grow=text), margin=0)


def _figure(count: int, caption: str, tone: Tone) -> Part:
    number = Label(f"{count:,}", "headline", tone if count else "muted")
    return column(number, Label(caption, "small"), spacing=0)


def _tally(title: str, counts: Mapping[str, int], tone: Tone = "text") -> list[Part]:
    largest = sorted(counts.items(), key=lambda item: -item[1])
    lines = [f"{count:,} × {translated(reason)}" for reason, count in largest]
    if not lines:
        return []
    listed = LazyList(lines, lambda line: Label(line, tone=tone), first=5, spacing=2)
    return [column(Label(title, "small"), listed, spacing=4)]


def _notices(notices: Sequence[str]) -> list[Part]:
    if not notices:
        return []
    return [LazyList(notices, lambda text: Label(translated(text), "small"), first=3, spacing=4)]
