"""Lists of memories, as assistants show them and as people paste them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ebb.errors import DateOrderError, FormatError
from ebb.messages import say
from ebb.text.words import fold
from ebb.transfer.formats import dates, limits
from ebb.transfer.formats.items import Item, Note, Notice, Skip
from ebb.transfer.formats.reader import Reader, Sample, looks_like_json
from ebb.transfer.formats.scaffolding import without_separators

ORIGIN = "list"

_OTHER_SUFFIXES = {".json", ".jsonl", ".csv", ".tsv", ".zip"}
_OTHER_START = re.compile(r"\s*(?:<!doctype|<html|<\?xml|<svg|\{\\rtf|%PDF)", re.IGNORECASE)
_FENCE = re.compile(r"\s*(?:```+|~~~+)[\w -]*\s*")
_HEADING = re.compile(r"#{1,6}\s+(.+)|\*\*([^*.。]{1,60})\*\*[:：]?")
_RULE = re.compile(r"[-*_=•\s]+")
_MARKER = re.compile(
    r"(?P<number>\d{1,3}[.)](?:\s+|$|(?=[\[\u4e00-\u9fff]))|\d{4,6}[.)]\s+(?=\[)"
    r"|\d{1,4}[、）]\s*|[(（]\d{1,3}[)）]\s*)|[-*+–—]\s+|[•·◦▪●]\s*"
)
_NO_DATE = r"(?i:unknown(?: date)?|no date|date unknown|undated|n/a|未知|日期未知|未知日期|无日期)"
_SEPARATOR = r"(?:[-–—]+(?!\d)|[.:|,](?=\s|$)|[：。，])"
_BRACKETED_DATE = re.compile(
    rf"(?:\*\*)?[\[【［(（]\s*(?:({dates.DAY_PATTERN}|{dates.PERIOD_PATTERN})|{_NO_DATE})\s*"
    rf"[\]】］)）](?:\*\*)?\s*(?:{_SEPARATOR}|[.:])?\s*"
)
# Without brackets, a date that runs on into its sentence is part of what is said.
_BARE_DATE = re.compile(rf"((?>{dates.DAY_PATTERN}))(?:\s*{_SEPARATOR}\s*|\s+(?![\sa-z]))(?=\S)")
_LABELS = {
    "saved memories",
    "manage memories",
    "model set context",
    "delete all",
    "保存的记忆",
    "已保存的记忆",
    "已储存的记忆",
    "管理记忆",
    "全部删除",
}


@dataclass(slots=True)
class _Entry:
    line: int
    indent: int
    category: str
    date: str | None
    numbered: bool
    dated: bool
    lines: list[str] = field(default_factory=list)


class ListReader(Reader):
    name = "Memory list"
    loose = True

    def recognises(self, sample: Sample) -> bool:
        if sample.is_json or sample.suffix in _OTHER_SUFFIXES or _OTHER_START.match(sample.text):
            return False
        if looks_like_json(unfenced(sample.text)):
            return False
        limits.check_size(sample.name, sample.size, limits.LIST_BYTES)
        return True

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        lines = without_separators("".join(chunks)).split("\n")
        fenced = _fenced(lines)
        items = _items(fenced or enumerate(lines, 1), ORIGIN, self.options.day_first)
        if not items:
            raise FormatError(
                say("{name} holds no memories. Put one memory on each line.", name=name)
            )
        yield from items
        inside = {number for number, _ in fenced}
        outside = sum(
            number not in inside and bool(line.strip()) and not _FENCE.fullmatch(line)
            for number, line in enumerate(lines, 1)
        )
        if fenced and outside:
            yield Skip(say("Lines outside the code block"), outside)


def parse_list(text: str, origin: str) -> list[Item]:
    """Read a list that another format holds."""
    return _items(enumerate(text.split("\n"), 1), origin)


def unfenced(text: str) -> str:
    """What the text's code fences hold, or all of it if it has none."""
    return "\n".join(line for _, line in _fenced(text.split("\n"))) or text


def is_label(text: str) -> bool:
    """Whether a line was copied from around an assistant's list."""
    return fold(text.rstrip(":：")) in _LABELS


def starts_entry(line: str) -> bool:
    """Whether a line opens with a bullet, a number, a date, a heading's sign or a fence."""
    return any(p.match(line) for p in (_MARKER, _BRACKETED_DATE, _BARE_DATE, _HEADING, _FENCE))


def split_date(text: str) -> tuple[str | None, str]:
    """An entry's leading date, and the rest of it."""
    date = _BRACKETED_DATE.match(text) or _BARE_DATE.match(text)
    return (date[1], text[date.end() :]) if date else (None, text)


def is_dated_list(text: str) -> bool:
    """Whether text is an assistant's dated list: numbered, or inside a code fence."""
    lines = text.split("\n")
    fenced = _fenced(lines)
    entries = _entries(fenced or enumerate(lines, 1))
    return sum(e.dated and bool(fenced or e.numbered) for e in entries) > len(entries) / 2


def _fenced(lines: list[str]) -> list[tuple[int, str]]:
    inside = False
    kept = []
    for number, line in enumerate(lines, 1):
        if _FENCE.fullmatch(line):
            inside = not inside
        elif inside:
            kept.append((number, line))
    return kept if any(line.strip() for _, line in kept) else []


def _items(lines: Iterable[tuple[int, str]], origin: str, chosen: bool | None = None) -> list[Item]:
    entries = _entries(lines)
    day_first = dates.infer_day_first(entry.date for entry in entries if entry.date)
    if day_first is None:
        day_first = chosen
    items: list[Item] = []
    impossible = []
    for entry in entries:
        text, at = "\n".join(entry.lines).strip(), None
        if not text:
            continue
        try:
            at = dates.parse_date(entry.date, day_first) if entry.date else None
        except dates.AmbiguousDateError as error:
            raise DateOrderError(str(error), entry.line) from error
        except ValueError:
            impossible.append(entry)
            text = f"[{entry.date}] {text}"
        items.append(Note(origin, text, at, entry.category))
    if impossible:
        notice = say(
            "Entries whose date does not exist were kept without one: {count}, the first on "
            "line {line} ({date}). Correct them and import again to date them.",
            count=len(impossible),
            line=impossible[0].line,
            date=impossible[0].date,
        )
        items.append(Notice(notice))
    return items


def _entries(lines: Iterable[tuple[int, str]]) -> list[_Entry]:
    entries: list[_Entry] = []
    category = ""
    current: _Entry | None = None
    for number, line in lines:
        text = line.strip()
        heading = _HEADING.fullmatch(text)
        title = (heading[1] or heading[2]).strip("#*:： ") if heading else text
        if not text or _RULE.fullmatch(text) or is_label(title):
            current = None
        elif heading:
            category, current = title, None
        else:
            entry = _entry(number, line, category)
            if current and _continues(current, entry, text):
                current.lines.append(text)
            else:
                entries.append(current := entry)
    return entries


def _entry(number: int, line: str, category: str) -> _Entry:
    text = line.strip()
    marker = None if _BARE_DATE.match(text) else _MARKER.match(text)
    if marker:
        text = text[marker.end() :]
    date = _BRACKETED_DATE.match(text) or _BARE_DATE.match(text)
    return _Entry(
        line=number,
        indent=len(line) - len(line.lstrip()),
        category=category,
        date=date[1] if date else None,
        numbered=bool(marker and marker["number"]),
        dated=date is not None,
        lines=[text[date.end() :] if date else text],
    )


def _continues(current: _Entry, entry: _Entry, text: str) -> bool:
    """Whether a line belongs to the entry directly above it."""
    if entry.dated:
        return False
    if not current.lines[-1]:
        return True
    if current.numbered and current.dated:
        # A snapshot's entry may hold a list of its own, but the next number is the next entry.
        return not entry.numbered or text.startswith("1.") or _holds_numbered_list(current)
    if current.numbered and not entry.numbered:
        return True
    is_bullet = _MARKER.match(text) is not None
    if is_bullet and current.dated and current.lines[0].endswith((":", "：")):
        return True
    return entry.indent > current.indent + 1 and not is_bullet


def _holds_numbered_list(entry: _Entry) -> bool:
    return len(entry.lines) > 1 and entry.lines[1].startswith("1.")
