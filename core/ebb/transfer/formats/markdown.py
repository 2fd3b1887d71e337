"""Markdown notes: Obsidian vaults, CLAUDE.md and the memory folders of coding assistants."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from ebb.errors import DateOrderError
from ebb.messages import say
from ebb.transfer.formats import dates, limits, memory_list, subjects
from ebb.transfer.formats.items import Item, Note, Notice, Skip
from ebb.transfer.formats.markdown_text import WIKILINK, Block, blocks
from ebb.transfer.formats.reader import Reader, Sample
from ebb.transfer.formats.sources import Source

ORIGIN = "markdown"

_SUFFIXES = (".md", ".markdown", ".mdc")
_FRONT_MATTER = re.compile(
    r"\A\s*---[ \t]*\n((?:#.*\n|\s)*+[\w\"' -]+:.*\n(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)"
)
_FIELD = re.compile(r"^([\w -]+):[ \t]*(.*(?:\n[ \t]*- .*)*)", re.MULTILINE)
_DATE_FIELDS = ("created", "created_at", "date", "日期", "创建时间", "modified", "updated")
_DATE_IN_NAME = re.compile(r"(?<!\d)\d{4}(?:-\d\d-\d\d|年\d\d?月\d\d?日)(?!\d)")


class MarkdownReader(Reader):
    name = "Markdown"
    loose = True

    def recognises(self, sample: Sample) -> bool:
        if sample.is_json:
            return False
        has_own_syntax = _FRONT_MATTER.match(sample.text) or WIKILINK.search(sample.text)
        if sample.suffix in _SUFFIXES:
            found = bool(has_own_syntax) or not memory_list.is_dated_list(sample.text)
        else:
            found = bool(has_own_syntax) and sample.suffix in ("", ".txt")
        if found:
            limits.check_size(sample.name, sample.size, limits.LIST_BYTES)
        return found

    def read_file(self, source: Source, chunks: Iterable[str]) -> Iterator[Item]:
        return self.read(source.name, chunks, source.folder)

    def read(self, name: str, chunks: Iterable[str], folder: str = "") -> Iterator[Item]:
        fields, body = front_matter("".join(chunks))
        path = PurePosixPath(name)
        page = path.stem if path.suffix else ""
        found = list(blocks(body))
        statements = [
            block
            for block in found
            if block.text
            and not memory_list.is_label(block.text)
            and not (block.is_index_entry and page == "MEMORY")
        ]
        title = first_heading(body)
        texts = [memory_list.split_date(block.text)[1] for block in statements]
        subject = subjects.page_subject(f"{folder}/{name}", fields, title, texts)
        # The list is whole before any of it is given out, in case a date proves ambiguous.
        for item in list(self._notes(name, page, fields, statements)):
            if isinstance(item, Note):
                whom = subject or subjects.section_subject(f"{page} {title}", item.category)
                yield subjects.on_page(item, whom)
            else:
                yield item
        if code := sum(not block.text for block in found):
            yield Skip(say("Code blocks"), code)
        if not statements:
            yield Skip(say("Pages without a statement"))

    def _notes(
        self, name: str, page: str, fields: dict[str, str], statements: list[Block]
    ) -> Iterator[Item]:
        page_date = date_of_page(page, fields)
        kind = fields.get("category") or fields.get("type") or _first_tag(fields.get("tags", ""))
        entries = [(block, *memory_list.split_date(block.text)) for block in statements]
        spellings = [page_date, *(date or block.heading for block, date, _ in entries)]
        order = dates.infer_day_first(filter(dates.is_date, spellings))
        order = self.options.day_first if order is None else order
        unreadable = []
        for block, own_date, text in entries:
            under_date = dates.is_date(block.heading)
            date = own_date or (block.heading if under_date else page_date)
            try:
                at = dates.parse_field(date, order) if date else None
            except dates.AmbiguousDateError as error:
                raise DateOrderError(date, block.line) from error
            except ValueError:
                at, text = None, block.text
                unreadable.append(date)
            category = kind if under_date or block.heading in ("", page) else block.heading
            if text:
                yield Note(ORIGIN, text, at, category, name=page, links=block.links)
        if unreadable:
            yield Notice(
                say(
                    "The date {date} in {name} could not be read, so its entries have none. "
                    "Write dates like 2025-04-15.",
                    date=unreadable[0][:40],
                    name=name,
                )
            )


def front_matter(text: str) -> tuple[dict[str, str], str]:
    """Read the few plain fields that matter, which works on invalid YAML too."""
    found = _FRONT_MATTER.match(text)
    if not found:
        return {}, text
    fields = {
        key.strip().lower(): value.partition(" # ")[0].strip().strip("\"'")
        for key, value in _FIELD.findall(found[1])
    }
    return fields, "\n" * found[0].count("\n") + text[found.end() :]


def date_of_page(page: str, fields: dict[str, str]) -> str:
    given = [fields[key].strip("[]") for key in _DATE_FIELDS if fields.get(key)]
    given += _DATE_IN_NAME.findall(page)
    return next(filter(dates.is_date, given), given[0] if given else "")


def first_heading(body: str) -> str:
    """The page's title, if it opens with one."""
    found = re.match(r"\s*# +(.+)", body)
    return found[1].strip("#*[] ") if found else ""


def _first_tag(tags: str) -> str:
    found = re.search(r"\w[\w/-]*", tags)
    return found[0] if found else ""
