"""Gemini's activity in Google Takeout."""

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser

from ebb.errors import FormatError
from ebb.messages import say
from ebb.transfer.formats.dates import parse_timestamp
from ebb.transfer.formats.encoding import clean
from ebb.transfer.formats.items import Conversation, Item, Notice, Skip
from ebb.transfer.formats.json_fields import fingerprint, objects, string, strings
from ebb.transfer.formats.json_records import Record, read_records
from ebb.transfer.formats.reader import Reader, Sample
from ebb.types.memories import Turn

ORIGIN = "Gemini"

_PROMPT = re.compile(r"(?:Prompted|Asked|Live Prompt|Prompt\s?:)(?:\s+|$)")
_OTHER_ACTIVITY = re.compile(r"(?:Used|Gave feedback|Created|Selected)\b")
_CHAT_URL = re.compile(r"gemini\.google\.com/(?:u/\d+/)?app/(?:c/)?(\w+)")
_TAKEOUT_PAGE = re.compile(r"\s*<(?:!doctype|html).*(?:mdl-|outer-cell)", re.IGNORECASE | re.DOTALL)
_BLOCK_TAGS = {"p", "div", "br", "li", "tr", "pre", "blockquote", *(f"h{n}" for n in range(1, 7))}
# Chats interleave, newest first, so they are gathered before being put in order.
_HELD_CHARACTERS = 2**25


class GeminiReader(Reader):
    name = ORIGIN

    def recognises(self, sample: Sample) -> bool:
        if _TAKEOUT_PAGE.match(sample.text):
            raise FormatError(
                say(
                    "{name} is Google activity saved as HTML. In Google Takeout, select My "
                    "Activity with Gemini Apps, choose JSON under “Multiple formats”, and "
                    "export again.",
                    name=sample.name,
                )
            )
        return {"header", "title", "time"} <= sample.keys

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        chats: dict[str, list[list[Turn]]] = {}
        held = 0
        unknown_prefix = ""
        for record in read_records(name, chunks, marks=["header"]):
            exchange = _exchange(record) if isinstance(record, dict) else record
            if isinstance(exchange, list) and isinstance(record, dict):
                if not _PROMPT.match(string(record, "title")):
                    unknown_prefix = unknown_prefix or exchange[0].text.split()[0][:12]
                chats.setdefault(_chat_id(record) or fingerprint(exchange[0]), []).append(exchange)
                held += sum(len(turn.text) for turn in exchange)
            elif isinstance(exchange, Skip | Notice):
                yield exchange
            if held > _HELD_CHARACTERS:
                yield from _conversations(chats)
                chats, held = {}, 0
        yield from _conversations(chats)
        if unknown_prefix:
            yield Notice(
                say(
                    "Some prompts open with a label that Ebb does not know, such as “{prefix}”, "
                    "and keep it. Export with your Google account set to English to avoid this.",
                    prefix=unknown_prefix,
                )
            )


def _exchange(record: Record) -> list[Turn] | Skip:
    """A prompt and, if the export has it, its answer."""
    product = " ".join([string(record, "header"), *strings(record, "products")])
    if "gemini" not in product.lower():
        return Skip(say("Activity in other Google products"))
    title = string(record, "title")
    answer = "\n".join(_plain(string(part, "html")) for part in objects(record, "safeHtmlItem"))
    if label := _PROMPT.match(title):
        title = title[label.end() :]
    elif _OTHER_ACTIVITY.match(title):
        return Skip(say("Gemini activity other than prompts"))
    elif not answer.strip():
        # Labels are translated, so only an answer shows that this was a prompt.
        return Skip(say("Gemini activity with an unknown label and no answer"))
    if not title:
        return Skip(say("Messages without text"))
    at = parse_timestamp(record.get("time"))
    said = (("user", title), ("assistant", answer.strip()))
    return [Turn(speaker, text, at) for speaker, text in said if text]


def _chat_id(record: Record) -> str:
    found = _CHAT_URL.search(" ".join(string(part, "url") for part in objects(record, "details")))
    return found[1] if found else ""


def _conversations(chats: dict[str, list[list[Turn]]]) -> Iterator[Conversation]:
    for key, exchanges in reversed(chats.items()):
        exchanges.reverse()
        if all(exchange[0].at for exchange in exchanges):
            exchanges.sort(key=lambda exchange: exchange[0].at or 0)
        yield Conversation(ORIGIN, key, "", [turn for exchange in exchanges for turn in exchange])


def _plain(html: str) -> str:
    page = _Page()
    page.feed(html)
    page.close()
    return re.sub(r"\n\s*\n", "\n", clean("".join(page.parts))).strip()


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BLOCK_TAGS:
            self.parts.append("\n- " if tag == "li" else "\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCK_TAGS or tag in ("td", "th"):
            self.parts.append("\n" if tag in _BLOCK_TAGS else " ")

    def handle_data(self, data: str) -> None:
        if self.cdata_elem is None:
            self.parts.append(data)
