"""The statements in Markdown, without its markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import unquote

from ebb.transfer.formats.prose import is_wrapped, joined
from ebb.transfer.formats.scaffolding import without_separators

if TYPE_CHECKING:
    from markdown_it.token import Token

WIKILINK = re.compile(r"(!?)\[\[([^\[\]|#\n]*)(?:#([^\[\]|\n]*))?(?:\|([^\[\]\n]*))?\]\]")

# Code comes first, so that a comment sign inside it is left alone.
_COMMENT = re.compile(
    r"(^[ \t>]*(```|~~~).*?(?:^[ \t>]*\2|\Z)|`[^`\n]+`)|%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)",
    re.DOTALL | re.MULTILINE,
)
_MARKUP = re.compile(r"^\[![\w-]+\][+-]?|^\[[ xX]\] |(?:^|\s)\^[A-Za-z][\w-]*$|\s\^\w{6}$|^@\S+$")
_HIGHLIGHT = re.compile(r"==(\S(?:[^=]*\S)?)==")
_TAG = re.compile(
    r"</?(?:a|b|br|center|details|div|em|font|h\d|i|img|kbd|li|mark|p|span|strong|su[bp]|summary|table|t[dhr]|[ou]l|u)\b[^<>]*>",
    re.IGNORECASE,
)
_ATTACHMENT = re.compile(
    r"\.(?:png|jpe?g|gif|webp|svg|pdf|mp[34]|m4a|wav|mov|canvas)$", re.IGNORECASE
)
_INDEX_ENTRY = re.compile(r"\[[^\]]*\]\([^):]*\.md\)\s*(?:[:：–—-]|$)")


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, a bullet or a table's row. Without text, it stands for a block of code."""

    line: int
    text: str
    heading: str = ""
    links: tuple[str, ...] = ()
    is_index_entry: bool = False


def blocks(markdown: str) -> Iterator[Block]:
    from markdown_it import MarkdownIt

    text = _COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), markdown)
    text = without_separators(text)
    # People indent notes far more often than they write code without a fence.
    parser = MarkdownIt("js-default").disable(["code", "reference"])
    heading, line = "", 0
    leads: list[str] = []
    header: list[str] = []
    cells: list[Block] = []
    tokens = parser.parse(text)
    for position, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else line
        if token.type == "fence":
            yield Block(line, "")
        elif token.type == "list_item_open":
            leads.append("")
        elif token.type == "list_item_close":
            leads.pop()
        elif token.type == "thead_open":
            header = []
        elif token.type == "tr_close":
            yield from _table_row(header, cells)
            cells = []
        elif token.type == "inline":
            lines = _lines(token, line, heading)
            whole, parent = _merged(lines), tokens[position - 1].type
            if parent == "heading_open":
                heading = whole.text
            elif parent == "th_open":
                header.append(whole.text)
            elif parent == "td_open":
                cells.append(whole)
            elif leads:
                has_children = tokens[position + 2].type.endswith("_list_open")
                lead = leads[-2] if len(leads) > 1 else ""
                text = f"{lead} {whole.text}".strip()
                if has_children and text.endswith((":", "：")) and not whole.links:
                    leads[-1] = text
                elif whole.text:
                    is_entry = _INDEX_ENTRY.match(token.content) is not None
                    yield replace(whole, text=text, is_index_entry=is_entry)
            else:
                kept = [block for block in lines if block.text]
                texts = [block.text for block in kept]
                runs_on = all(text[0].islower() for text in texts[1:]) and whole.text[:1].isupper()
                yield from [whole] if runs_on or is_wrapped(texts) else kept


def _table_row(header: list[str], cells: list[Block]) -> Iterator[Block]:
    pairs = zip(header, cells, strict=False)
    if parts := [f"{name}: {cell.text}".removeprefix(": ") for name, cell in pairs if cell.text]:
        yield replace(_merged(cells), text="; ".join(parts))


def _merged(lines: list[Block]) -> Block:
    links = dict.fromkeys(link for line in lines for link in line.links)
    text = joined([line.text for line in lines if line.text] or [""])
    return replace(lines[0], text=text, links=tuple(links))


def _lines(inline: "Token", first: int, heading: str) -> list[Block]:
    lines: list[Block] = []
    text, links = "", list[str]()
    for child in [*(inline.children or []), None]:
        if child is None or child.type in ("softbreak", "hardbreak"):
            text = _MARKUP.sub("", text.strip()).strip()
            lines.append(Block(first + len(lines), text, heading, tuple(dict.fromkeys(links))))
            text, links = "", []
        elif child.type == "code_inline":
            text += child.content
        elif child.type == "text":
            links += filter(None, (_page(link[2]) for link in WIKILINK.finditer(child.content)))
            plain = _HIGHLIGHT.sub(r"\1", _TAG.sub(_gap, child.content))
            text += WIKILINK.sub(_label, plain)
        elif child.type in ("s_open", "s_close"):
            # Without its marks, what was struck out would read as true.
            text += child.markup
        elif child.type == "link_open":
            target = unquote(str(child.attrs["href"])).partition("#")[0]
            if target.endswith(".md") and ":" not in target:
                links.append(_page(target))
    return lines


def _gap(tag: re.Match[str]) -> str:
    return " " if tag[0].lower().startswith(("<br", "</t", "</li", "</p")) else ""


def _label(link: re.Match[str]) -> str:
    if link[1]:
        return ""
    return (link[4] or PurePosixPath(link[2]).name or link[3] or "").strip()


def _page(target: str) -> str:
    name = PurePosixPath(target.strip()).name
    return "" if _ATTACHMENT.search(name) else name.removesuffix(".md")
