"""Chinese phrases for periods."""

import re
from datetime import date

from ebb.text.patterns import lazy
from ebb.text.periods import days
from ebb.text.periods.days import Days, Rule

CUE = "[年月天日周晚]|星期|礼拜"
"""Every phrase holds one of these."""

_DIGITS = str.maketrans("〇零一二两三四五六七八九", "001223456789")
_YEARS_AGO = {"今": 0, "去": 1, "前": 2, "大前": 3}
_DAYS_AGO = {"今": 0, "昨": 1, "前": 2, "大前": 3}
_UNITS = {"天": "day", "周": "week", "星期": "week", "礼拜": "week", "月": "month", "年": "year"}
_SEASONS = {"春": 3, "夏": 6, "秋": 9, "冬": 12}
_THIRDS = {"初": 0, "上旬": 0, "中旬": 1, "下旬": 2, "底": 2, "末": 2}

_NUMBER = r"(?<![\d一二两三四五六七八九十百千])(?:\d{1,3}|[一二两三四五六七八九十]{1,3})"
_YEAR = (
    r"(?:(?P<year>(?<!\d)(?:19|20)\d\d|[一二][〇零九][〇零一二三四五六七八九]{2}|大?前|今|去) ?年)"
)
_PART = f"(?P<third>{'|'.join(_THIRDS)})?"
_WHICH = "(?P<which>上上|上|这|本)个?"
_WEEK = "(?:周|星期|礼拜)"
_UNIT = "(?P<unit>天|周|星期|礼拜|(?<=个)月|年)"


def _number(text: str) -> int:
    tens, ten, ones = text.translate(_DIGITS).partition("十")
    return int(tens or 1) * 10 + int(ones or 0) if ten else int(tens)


def _year(match: re.Match[str], today: date) -> int | None:
    year = match["year"]
    if year is None:
        return None
    return today.year - _YEARS_AGO[year] if year in _YEARS_AGO else _number(year)


def _part(match: re.Match[str], whole: Days) -> Days:
    return days.third(whole, _THIRDS[match["third"]]) if match["third"] else whole


def _month_or_day(match: re.Match[str], today: date) -> Days:
    year, month = _year(match, today), _number(match["month"])
    if match["day"]:
        return days.day_of(today, year, month, _number(match["day"]))
    return _part(match, days.months(today, year, month))


def _year_or_season(match: re.Match[str], today: date) -> Days:
    first, count = (_SEASONS[match["season"]], 3) if match["season"] else (1, 12)
    return _part(match, days.months(today, _year(match, today), first, count))


def _week(match: re.Match[str], today: date) -> Days:
    count, day = match["which"].count("上"), match["day"]
    if day in (None, "末"):
        return days.ago(today, count, "weekend" if day else "week")
    return days.weekday(today, "一二三四五六日".index(day.replace("天", "日")), count)


RULES: list[Rule] = [
    (lazy(pattern), read)
    for pattern, read in [
        (
            rf"(?:{_YEAR}的? ?)?(?P<month>{_NUMBER}) ?月份?"
            rf"(?: ?(?P<day>{_NUMBER}) ?[日号])?{_PART}",
            _month_or_day,
        ),
        (rf"{_YEAR}(?:的?(?P<season>[春夏秋冬])[天季])?{_PART}", _year_or_season),
        (rf"{_WHICH}{_WEEK}(?P<day>[一二三四五六日天末](?![共起直般次天]))?", _week),
        (
            rf"{_WHICH}月{_PART}",
            lambda m, today: _part(m, days.ago(today, m["which"].count("上"), "month")),
        ),
        ("(大?前|今|昨)(?:天|(?<=[今昨])[日晚])", lambda m, t: days.ago(t, _DAYS_AGO[m[1]], "day")),
        (
            rf"(?P<count>{_NUMBER}) ?个?{_UNIT}[以之]?前",
            lambda m, today: days.ago(today, _number(m["count"]), _UNITS[m["unit"]]),
        ),
        (
            rf"(?:最近|过去)的? ?(?P<count>{_NUMBER}) ?个?{_UNIT}",
            lambda m, today: days.past(today, _number(m["count"]), _UNITS[m["unit"]]),
        ),
    ]
]
