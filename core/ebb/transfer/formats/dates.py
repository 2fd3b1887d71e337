"""Dates as exports store them and as people spell them. A missing date is never made up."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from dateutil import parser

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? )?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_TIME = (
    r"(?:(?:T|,? | at )\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m\b)?"
    r"(?: ?(?:Z|UTC|GMT)\b| ?[+-]\d\d:?\d\d)?)?"
)
_YEAR_LAST = r"(\d{1,2})([-/.])(\d{1,2})[-/.](?:\d{4}|\d\d)"

DAY_PATTERN = (
    rf"(?i:{_WEEKDAY}(?:\d{{4}}[-/.]\d{{1,2}}[-/.]\d{{1,2}}"
    r"|\d{4} ?年 ?\d{1,2} ?月 ?\d{1,2} ?[日号]"
    r"|\d{1,2}[-/.]\d{1,2}[-/.]\d{4}|\d{1,2}/\d{1,2}/\d\d"
    rf"|{_MONTH} {_DAY},? \d{{4}}|{_DAY}\.?[ -](?:of )?{_MONTH},?[ -]\d{{4}}){_TIME})"
)
"""Matches a date that names its day, with or without a time."""

PERIOD_PATTERN = (
    r"(?i:(?:19|20)\d\d(?:[-/.]\d{1,2}| ?年(?: ?\d{1,2} ?月)?|[01]\d[0-3]\d)?"
    rf"|{_MONTH},? \d{{4}}|\d{{1,2}}[-/.]\d{{4}}|\d{{1,2}}[-.]\d{{1,2}}[-.]\d\d)"
)
"""Matches a month, a year or a terse day: text that is a date only where one is expected."""

_CHINESE = re.compile(r"(\d{4}) ?年(?: ?(\d{1,2}) ?月)?(?: ?(\d{1,2}) ?[日号])?")
_TERSE_DAY = rf"(?i:{_DAY}[ -]{_MONTH}[ -]\d\d|\d{{1,2}}[-.]\d{{1,2}}[-.]\d\d){_TIME}"
_FIELD_DAY = re.compile(rf"{DAY_PATTERN}|{_TERSE_DAY}")
_CHINESE_TIME = re.compile(
    r"(?<=[\d日号]) ?(?:\(?(?:星期|周)[一二三四五六日天]\)?)? ?(上午|下午|晚上)? ?"
    r"(?<!\d)(?:(\d\d?)[:时点](\d\d?)分?(?::?(\d\d)秒?)?)?$"
)
_EXCEL_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_NOON_ON_THE_FIRST = datetime(2000, 1, 1, 12, tzinfo=UTC)
# As seconds, this would lie in the year 5138.
_MILLISECONDS_FROM = 1e11


class AmbiguousDateError(ValueError):
    """Day and month could be read in either order."""


def parse_date(spelling: str, day_first: bool | None = None) -> datetime:
    """Read a date that matches one of the patterns. Raises `ValueError` if it does not exist."""
    text = unicodedata.normalize("NFKC", spelling)
    text = _CHINESE.sub(lambda found: "-".join(part or "1" for part in found.groups()), text)
    if month := re.fullmatch(r"(\d{4})[-/.](\d{1,2})", text):
        return _NOON_ON_THE_FIRST.replace(year=int(month[1]), month=int(month[2]))
    if month := re.fullmatch(r"(\d{1,2})[-/.](\d{4})", text):
        return _NOON_ON_THE_FIRST.replace(year=int(month[2]), month=int(month[1]))
    if (year_first := re.match(r"\d{4}[-/.](\d+)", text)) and int(year_first[1]) > 12:
        raise ValueError(spelling)
    order = False
    if numeric := _year_last(text):
        evident = _day_comes_first(numeric)
        if evident is None and day_first is None and int(numeric[1]) != int(numeric[3]):
            raise AmbiguousDateError(spelling)
        order = bool(day_first if evident is None else evident)
    try:
        return _in_utc(parser.parse(text.upper(), default=_NOON_ON_THE_FIRST, dayfirst=order))
    except OverflowError as error:
        raise ValueError(spelling) from error


def parse_field(value: str, day_first: bool | None = None) -> datetime:
    """Read a cell or field meant as a date, even a number. Raises `ValueError` if it is none."""
    text = _normalised(value)
    if re.fullmatch(r"[2-6]\d{4}(?:[.,]\d+)?", text):
        days = float(text.replace(",", "."))
        return _EXCEL_EPOCH + timedelta(seconds=round((days if days % 1 else days + 0.5) * 86400))
    is_unix = re.fullmatch(r"(?:\d{9,10}|\d{12,13})(?:\.\d+)?", text)
    is_iso = re.fullmatch(r"\d{4}-?\d\d-?\d\d[T ]\d\d[\d:.,+Z-]*", text)
    if (is_unix or is_iso) and (moment := parse_timestamp(text)):
        return moment
    if _FIELD_DAY.fullmatch(text) or re.fullmatch(PERIOD_PATTERN, text):
        return parse_date(text, day_first)
    raise ValueError(value)


def is_date(text: str) -> bool:
    """Whether text is spelled as a day, and so can hardly be anything else."""
    return len(text) < 60 and _FIELD_DAY.fullmatch(_normalised(text)) is not None


def is_ambiguous(spelling: str) -> bool:
    numeric = _year_last(spelling)
    return bool(numeric and _day_comes_first(numeric) is None and numeric[1] != numeric[3])


def infer_day_first(spellings: Iterable[str]) -> bool | None:
    """The order that dates such as 25/03/2025 prove for their file, if they agree."""
    numeric = filter(None, map(_year_last, spellings))
    orders = {_day_comes_first(found) for found in numeric if found[2] != "."} - {None}
    return orders.pop() if len(orders) == 1 else None


def parse_timestamp(value: object) -> datetime | None:
    """Read Unix time or ISO 8601 from a field of an export. Anything else is no date."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    try:
        if isinstance(value, str) and not re.fullmatch(r"[\d.]+", value.strip()):
            return _in_utc(datetime.fromisoformat(value.strip()))
        seconds = float(value)
        if seconds >= _MILLISECONDS_FROM:
            seconds /= 1000
        return datetime.fromtimestamp(seconds, UTC) if seconds > 0 else None
    except (ValueError, OverflowError, OSError):
        return None


def _normalised(value: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", value).split()).lstrip("'")
    text = re.sub(r"(?<=\d)[‐-―−](?=\d)", "-", text)
    text = re.sub(r"^(\d+)\. (\d+)\. (?=\d)", r"\1.\2.", text)
    return text if text.isascii() else _CHINESE_TIME.sub(_western_time, text, count=1)


def _western_time(found: re.Match[str]) -> str:
    half, hour, minute, second = found.groups()
    if hour is None:
        return ""
    hours = int(hour) % 12 + 12 * (half != "上午") if half else int(hour)
    return f" {hours}:{minute:0>2}:{second or '00'}"


def _year_last(text: str) -> re.Match[str] | None:
    return re.search(rf"(?<![\d:]){_YEAR_LAST}", text)


def _day_comes_first(numeric: re.Match[str]) -> bool | None:
    if int(numeric[3]) > 12:
        return False
    # Those who write dates with dots put the day first.
    return True if int(numeric[1]) > 12 or numeric[2] == "." else None


def _in_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
