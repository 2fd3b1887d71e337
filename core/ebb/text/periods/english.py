"""English phrases for periods."""

import re
from datetime import date

from ebb.text.patterns import lazy
from ebb.text.periods import days
from ebb.text.periods.days import Days, Rule

_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
_MONTHS = {
    form: number for number, name in enumerate(_MONTH_NAMES.split(), 1) for form in (name, name[:3])
} | {"sept": 9}
_SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_NUMBER_NAMES = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {name: n for n, name in enumerate(_NUMBER_NAMES.split(), 1)}
_NUMBERS |= {"a": 1, "a couple of": 2}
_THIRDS = {"early": 0, "beginning": 0, "start": 0, "mid": 1, "middle": 1, "late": 2, "end": 2}
_WEEKS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1, "final": -1}
_RECENT_DAYS = {
    "today": 0,
    "this morning": 0,
    "yesterday": 1,
    "last night": 1,
    "the day before yesterday": 2,
}

CUES = frozenset({*_MONTHS, *_SEASONS, *_WEEKDAYS, "ago", "last", "past", "this", "today"})
CUES |= {"yesterday"}
"""Every phrase holds one of these words, or a year."""

MONTH = rf"\b(?:{'|'.join(_MONTHS)})\b"
_MONTH = rf"(?P<month>{MONTH})(?!['’]s|(?<=may) i\b)"
_NAMED = rf"(?P<month>{MONTH}|(?:{'|'.join(_SEASONS)})\b)(?!['’]s)"
_DIGITS = r"(?:19|20)\d\d(?![\d%]|[.,]\d| ?(?:dollars|euros|pounds|steps|words|k?m|k?g)\b)"
_YEAR = rf"(?:,? (?:of )?(?P<year>{_DIGITS}|(?:last|this) year))"
_DAY = r"(?<![$£€.:])(?P<day>\d\d?)(?:st|nd|rd|th)?\b(?![:%]|\.\d)"
_COUNT = rf"(?P<count>\d{{1,3}}|{'|'.join(_NUMBERS)})"
_UNIT = "(?P<unit>day|week|month|year)s?"
_PART = (
    rf"(?:(?:the )?(?:(?P<third>{'|'.join(_THIRDS)})(?: of | in |[ -])"
    rf"|(?P<week>{'|'.join(_WEEKS)}) week (?:of|in) ))"
)
# Alone, "May", "march" and "2024" are a verb, a walk and a number: a date needs a word before it.
_AFTER = "(?:(?<=\\bin )|(?<=during )|(?<=between )|(?<=from )|(?<=throughout ))"


def _year(match: re.Match[str], today: date) -> int | None:
    year = match.groupdict().get("year")
    if year is None:
        return None
    return int(year) if year.isdigit() else today.year - year.lower().startswith("last")


def _part(match: re.Match[str], whole: Days) -> Days:
    found = match.groupdict()
    if found.get("third"):
        return days.third(whole, _THIRDS[found["third"].lower()])
    return days.week_of(whole, _WEEKS[found["week"].lower()]) if found.get("week") else whole


def _count(match: re.Match[str]) -> int:
    count = (match["count"] or "one").lower()
    return _NUMBERS.get(count) or int(count)


def _day(match: re.Match[str], today: date) -> Days:
    month = _MONTHS.get(match["month"].lower()) or int(match["month"])
    return days.day_of(today, _year(match, today), month, int(match["day"]))


def _named(match: re.Match[str], today: date) -> Days:
    name, year = match["month"].lower(), _year(match, today)
    over = (match.groupdict().get("which") or "").lower() == "last"
    first, count = (_SEASONS[name], 3) if name in _SEASONS else (_MONTHS[name], 1)
    return _part(match, days.months(today, year, first, count, over))


def _whole_year(match: re.Match[str], today: date) -> Days:
    return _part(match, days.months(today, int(match["year"]), 1, 12))


def _last_or_this(match: re.Match[str], today: date) -> Days:
    count = int(match["which"].lower() == "last")
    return _part(match, days.ago(today, count, match["unit"].lower()))


def _weekday(match: re.Match[str], today: date) -> Days:
    return days.weekday(today, _WEEKDAYS.index(match["day"].lower()))


RULES: list[Rule] = [
    (lazy(rf"(?<![a-z\d]){pattern}(?![a-z\d])", re.IGNORECASE | re.ASCII), read)
    for pattern, read in [
        (r"(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)(?:T[\d:]+Z?)?", _day),
        (rf"(?:the )?{_DAY} (?:of )?{_MONTH}(?! (?:be|have|not)\b){_YEAR}?", _day),
        (rf"{_MONTH}\.? (?:the )?{_DAY}(?! (?:miles|km|people)\b){_YEAR}?", _day),
        (rf"{_PART}?{_NAMED}{_YEAR}", _named),
        (rf"{_PART}?(?<!the )(?<!my )(?P<which>last|this(?! may\b(?! ?[?.]))) {_NAMED}", _named),
        (rf"(?:{_PART}|{_AFTER}){_NAMED}", _named),
        (rf"(?:{_PART}|{_AFTER})(?P<year>{_DIGITS})", _whole_year),
        (
            rf"{_PART}?(?<!the )(?<!my )(?P<which>last|this) (?P<unit>weekend|week|month|year)",
            _last_or_this,
        ),
        (rf"(?<!the )last (?P<day>{'|'.join(_WEEKDAYS)})", _weekday),
        (rf"{_COUNT} {_UNIT} ago", lambda m, today: days.ago(today, _count(m), m["unit"].lower())),
        (
            rf"(?:the last|(?:the )?past) (?:{_COUNT} )?{_UNIT}(?! of\b)",
            lambda m, today: days.past(today, _count(m), m["unit"].lower()),
        ),
        (
            f"(?:{'|'.join(_RECENT_DAYS)})",
            lambda m, today: days.ago(today, _RECENT_DAYS[m[0].lower()], "day"),
        ),
    ]
]
RANGE_ENDS: list[Rule] = [
    (lazy(_NAMED, re.IGNORECASE | re.ASCII), _named),
    (lazy(f"(?P<year>{_DIGITS})", re.IGNORECASE | re.ASCII), _whole_year),
]
"""Phrases that are dates only at the end of a range."""
