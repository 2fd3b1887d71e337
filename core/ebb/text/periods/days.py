"""Calendar arithmetic for periods. Weeks begin on Monday, and seasons are the northern ones."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

Days = tuple[date, date]
"""The first day, and the day after the last."""
Rule = tuple[re.Pattern[str], Callable[[re.Match[str], date], Days]]
"""A phrase, and what it means on a given day."""

_DAY = timedelta(days=1)
_STEPS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}


def ago(today: date, count: int, unit: str) -> Days:
    """The whole day, week, weekend, month or year that lies `count` of them back."""
    if unit == "weekend":
        monday, end = ago(today, count, "week")
        return monday + 5 * _DAY, end
    start = {
        "day": today,
        "week": today - today.weekday() * _DAY,
        "month": today.replace(day=1),
        "year": today.replace(month=1, day=1),
    }[unit] - _STEPS[unit] * count
    return start, start + _STEPS[unit]


def past(today: date, count: int, unit: str) -> Days:
    """The stretch of `count` units that ends today."""
    return today - _STEPS[unit] * count, today + _DAY


def weekday(today: date, number: int, weeks_ago: int | None = None) -> Days:
    """A day of the week, 0 for Monday: in the given week, or else the latest before today."""
    if weeks_ago is None:
        return ago(today, (today.weekday() - number) % 7 or 7, "day")
    return ago(today, today.weekday() - number + 7 * weeks_ago, "day")


def day_of(today: date, year: int | None, month: int, day: int) -> Days:
    """One day; without a year, the latest such day."""
    if year is None:
        year = today.year - ((month, day) > (today.month, today.day))
        if (month, day) == (2, 29):
            year -= year % 4
    return ago(date(year, month, day), 0, "day")


def months(today: date, year: int | None, month: int, count: int = 1, over: bool = False) -> Days:
    """`count` months from `month`; without a year, the latest to have begun, or to be `over`."""
    start = date(today.year if year is None else year, month, 1)
    length = relativedelta(months=count)
    while year is None and (start + length if over else start) > today:
        start -= _STEPS["year"]
    return start, start + length


def third(days: Days, index: int) -> Days:
    """The early (0), middle (1) or late (2) part."""
    start, end = days
    length = (end - start).days
    return start + length * index // 3 * _DAY, start + max(1, length * (index + 1) // 3) * _DAY


def week_of(days: Days, index: int) -> Days:
    """Seven days counted from the start, or with -1 the last seven."""
    start = days[1] - 7 * _DAY if index < 0 else days[0] + 7 * index * _DAY
    return start, start + 7 * _DAY
