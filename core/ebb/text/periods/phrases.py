"""The time that a question asks about, in English or Chinese."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date, datetime, time

from ebb.text.patterns import lazy
from ebb.text.periods import chinese, english
from ebb.text.periods.days import Days

_RULES = english.RULES + chinese.RULES
_RANGE_ENDS = _RULES + english.RANGE_ENDS
# Most questions hold no date, and pay only for this.
_WORD = lazy("[a-z]+")
_CUE = lazy(rf"\d{{4}}|{chinese.CUE}")
_OPENS_RANGE = lazy(r"\b(?:between|from) $", re.IGNORECASE)
_JOINS_RANGE = lazy(r" (?:and|to|until|till|through) | ?[到至–~] ?", re.IGNORECASE)
# A longer word that only contains a date word, such as 目前天气 or 早上周围, is stepped over.
_NOT_DATES = lazy("[目之以提当从]前(?=[天年])|[晚早马网路加]上(?=周|星期|礼拜)|过去(?=年)")

_PAST = lazy(
    r"\b(?:previous(?:ly)?|former(?:ly)?|originally|initially|in the past|back then)\b"
    r"|(?<!\bam )(?<!\bis )(?<!\bare )\b(?:i|we|you|he|she|they|it|who|that) used to\b"
    r"|\bused to (?:be|live|work|have)\b"
    r"|\bdid(?:n't)? (?:\w+ ){1,3}used? to\b"
    r"(?= (?:be|live|work|have|like|love|go|do|drive|weigh|pay|earn|own|drink|eat|play)\b)"
    r"|\b(?:my|our|your|his|her|their|\w+'s) (?:old|original|earlier|prior)\b(?! friends?\b)"
    r"|\b(?:the )?old (?:address|number|phone|job|value|one)\b"
    r"|\b(?:before(?: that| this| then| now)?|at first)\s*(?:[?.!,]|$)"
    r"|\bbefore (?:(?:i|we|it|he|she|they) (?:was |were )?(?:mov|chang|switch|updat)ed"
    r"|moving|changing|switching)\b"
    r"|(?:^|[我你他她们的爸妈哥姐弟妹猫狗，,\s])(?:以前|之前)|(?:以前|之前)的?(?:住|的地址)"
    r"|原来|原先|从前|曾经|最初|搬家之?前|旧的?(?:地址|号码|电话|手机号)|[上前]一份|前任",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Period:
    """From `start` up to but not including `end`, in epoch seconds, and the words that say so."""

    start: float
    end: float
    phrase: str


def period_in(question: str, now: datetime) -> Period | None:
    """The first period that a question names. Days begin at midnight in the zone of `now`."""
    text = unicodedata.normalize("NFKC", question)
    if english.CUES.isdisjoint(_WORD.findall(text.lower())) and not _CUE.search(text):
        return None
    try:
        found = _read(" ".join(text.split()), now.date())
        if found is None:
            return None
        days, phrase = found
        start, end = (datetime.combine(day, time(), now.tzinfo).timestamp() for day in days)
    except (ValueError, OverflowError):  # No such day, as in "30 February".
        return None
    return Period(start, end, phrase)


def asks_about_past(question: str) -> bool:
    """Whether a question asks for an earlier value. The past tense alone does not."""
    return _PAST.search(unicodedata.normalize("NFKC", question).replace("’", "'")) is not None


def _read(text: str, today: date) -> tuple[Days, str] | None:
    masked = _NOT_DATES.sub(lambda match: "_" * len(match[0]), text)
    # The earliest phrase wins, then the longest: "8 May 2023" rather than "May 2023" or "8 May".
    matches = [(match, read) for pattern, read in _RULES if (match := pattern.search(masked))]
    if not matches:
        return None
    first, read = min(matches, key=lambda found: (found[0].start(), -found[0].end()))
    opener = _OPENS_RANGE.search(text, 0, first.start())
    join = _JOINS_RANGE.match(text, first.end())
    if join and (opener or join[0] != " and "):
        ends = [(m, r) for pattern, r in _RANGE_ENDS if (m := pattern.match(masked, join.end()))]
        if ends:
            last, read_last = max(ends, key=lambda found: found[0].end())
            start, end = read(first, today)[0], read_last(last, today)[1]
            if _names_year(first[0]) and not _names_year(last[0]):
                end = read_last(last, _year_from(start))[1] if _has_month(last[0]) else end
            elif not _names_year(first[0]) and _has_month(first[0]):
                start = read(first, date.fromordinal(end.toordinal() - 1))[0]
            if start < end:
                return (start, end), text[(opener or first).start() : last.end()]
    return read(first, today), first[0]


def _names_year(phrase: str) -> bool:
    return re.search(r"\d{4}|年|year|last", phrase, re.IGNORECASE) is not None


def _has_month(phrase: str) -> bool:
    """Whether a month is named, which makes the year depend on the other end of a range."""
    return re.search(rf"{english.MONTH}|[\d一二三四五六七八九十]月", phrase, re.I) is not None


def _year_from(day: date) -> date:
    return date.fromordinal(day.toordinal() + 364)
