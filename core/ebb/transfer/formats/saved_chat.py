"""A chat saved as Markdown or text, in which a label opens each message."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePosixPath

from ebb.text.claims.notes import may_be_name
from ebb.transfer.formats import dates, limits, speakers
from ebb.transfer.formats.items import Conversation, Item, Note, Notice
from ebb.transfer.formats.json_fields import fingerprint
from ebb.transfer.formats.markdown import MarkdownReader, date_of_page, first_heading, front_matter
from ebb.transfer.formats.reader import Reader, Sample
from ebb.types.memories import Turn

ORIGIN = "saved chat"

_LABEL = re.compile(
    r"""(?P<marks>(?:>\ ?)?(?:\#{1,6}\ +|[-*]\ (?=\*\*))?)
    (?:[\[(](?P<before>\d[^\])]{3,30})[\])]\ *)?
    (?P<open>(?:\[!|[*_\[【<]){0,3})(?:[^\w\s\x00-\x7f]{1,4}\ ?[*_]{0,2})?
    (?P<name>[^\W\d_][\w.\ -]{0,29}?)(?P<said>\ (?:said|asked|replied|wrote)|\ ?[说說])?
    [*_\]】>]{0,3}
    (?:\ *[(（\[](?P<after>[^()（）\[\]]{1,40})[)）\]]|\ [-–—·]\ (?P<time>\d[\d\ :/.T-]+\d))?
    [*_]{0,3}\ *(?:(?P<colon>[:：])[*_]{0,2}\ *(?P<text>.*))?""",
    re.VERBOSE,
)
_FENCE = re.compile(r"\s*(?:```|~~~)")
_RULE = re.compile(r"\s*(?:[-*_=] ?){3,}\s*")
_QUESTIONS = {
    **dict.fromkeys(("q", "question", "问", "問", "问题"), "user"),
    **dict.fromkeys(("a", "answer", "答"), "assistant"),
}
_ABOUT_THE_CHAT = re.compile(
    r"(?:user|created|updated|exported|date|link|url|source|model|title)(?::| on | from )"
    r"|https?://|skip to content",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class _Label:
    line: int
    name: str
    role: str | None
    style: tuple[str, bool, bool]
    """Its heading or quotation marks, and whether it is emphasised and stands alone."""
    date: str
    text: str


class SavedChatReader(Reader):
    name = "Saved chat"
    loose = True

    def recognises(self, sample: Sample) -> bool:
        if sample.is_json or sample.suffix not in ("", ".txt", ".md", ".markdown"):
            return False
        if found := bool(_openings(front_matter(sample.text)[1].split("\n"))):
            limits.check_size(sample.name, sample.size, limits.LIST_BYTES)
        return found

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        text = "".join(chunks)
        fields, body = front_matter(text)
        lines = body.split("\n")
        labels = _openings(lines)
        yield from self._preamble(name, text.split("\n")[: labels[0].line if labels else None])
        stem = PurePosixPath(name).stem
        at = self._date(date_of_page(stem, fields))
        turns = []
        ends = [*(label.line for label in labels[1:]), len(lines)]
        for label, end in zip(labels, ends, strict=False):
            said = _trimmed([label.text, *lines[label.line + 1 : end]])
            date = label.date
            if len(said) > 1 and dates.is_date(said[0]):
                date, said = said[0], said[1:]
            at = self._date(date) or at
            if message := "\n".join(said).strip():
                turns.append(Turn(label.role or "user", message, at))
        key = hashlib.sha256("".join(map(fingerprint, turns[:2])).encode()).hexdigest()[:32]
        title = "" if labels and not "".join(lines[: labels[0].line]) else first_heading(body)
        yield Conversation(ORIGIN, key, fields.get("title") or title or stem, turns)

    def _preamble(self, name: str, lines: list[str]) -> Iterator[Item]:
        """Notes that stand above the chat."""
        reader = MarkdownReader()
        reader.options = self.options
        for item in reader.read(name, ["\n".join(lines) + "\n"]):
            if isinstance(item, Notice) or (
                isinstance(item, Note) and not _ABOUT_THE_CHAT.match(item.text)
            ):
                yield item

    def _date(self, spelling: str) -> datetime | None:
        try:
            is_date = dates.is_date(spelling)
            return dates.parse_field(spelling, self.options.day_first) if is_date else None
        except (dates.AmbiguousDateError, ValueError):
            return None


def _openings(lines: list[str]) -> list[_Label]:
    """The labels that open messages, or none if this is no chat."""
    labels = list(_labels(lines))
    # A reply may quote a dialogue, so only labels in the chat's own style count.
    styles = dict.fromkeys(label.style for label in labels if label.role == "assistant")
    for style in sorted(styles, key=lambda style: (not style[0], not style[1], not style[2])):
        alike = [label for label in labels if label.style[:2] == style[:2]]
        if found := _exchange(alike):
            return found
    return _exchange([label for label in labels if label.role])


def _exchange(labels: list[_Label]) -> list[_Label]:
    replies = [label for label in labels if label.role == "assistant"]
    asker = next((label for label in labels if label.role == "user"), None)
    if not replies:
        return []
    if asker is None:
        # The user may go by name, which shows in a label that alternates with the replies.
        earlier = [label for label in labels if label.line < replies[0].line]
        asker = next((label for label in reversed(earlier) if may_be_name(label.name)), None)
        if asker is None or len(replies) < 2 or [x.name for x in labels].count(asker.name) < 2:
            return []
    asked = [label for label in labels if label.name == asker.name]
    # "Model: X" above the first question describes the chat.
    replies = [r for r in replies if r.line > asker.line or r.name not in ("model", "agent")]
    if not replies or replies[-1].line < asker.line:
        return []
    found = sorted([*asked, *replies], key=lambda label: label.line)
    # "User: admin" and "Model: T480" are settings.
    return [] if all(re.fullmatch(r"[!-~]*[A-Za-z\d]", label.text) for label in found) else found


def _labels(lines: list[str]) -> Iterator[_Label]:
    fenced = False
    # A fence that never closes must not swallow the messages after it.
    has_fences = sum(bool(_FENCE.match(line)) for line in lines) % 2 == 0
    for number, line in enumerate(lines):
        fenced ^= has_fences and bool(_FENCE.match(line))
        if fenced or not (found := _LABEL.fullmatch(line.rstrip())):
            continue
        name, text = found["name"].strip("_ ").casefold(), found["text"] or ""
        is_marked = any(found[part] for part in ("marks", "open", "colon", "said"))
        role = speakers.role(name) or (_QUESTIONS.get(name) if is_marked else None)
        if role != "system" and (role or is_marked):
            style = (found["marks"].strip(), bool(found["open"]), not text)
            date = found["before"] or found["after"] or found["time"] or ""
            yield _Label(number, name, role, style, date, text)


def _trimmed(lines: list[str]) -> list[str]:
    """A message without the rules round it, and without quotation marks on every line."""
    filled = [n for n, line in enumerate(lines) if line.strip() and not _RULE.fullmatch(line)]
    lines = lines[filled[0] : filled[-1] + 1] if filled else []
    if all(line.startswith(">") for line in lines if line.strip()):
        return [line[1:].removeprefix(" ") for line in lines]
    return lines
