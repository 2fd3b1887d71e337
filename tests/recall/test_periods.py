from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from ebb.text.periods.phrases import asks_about_past, period_in

ZONE = timezone(timedelta(hours=8))
NOW = datetime(2025, 5, 14, 1, tzinfo=ZONE)  # A Wednesday, and still Tuesday in UTC.


@pytest.mark.parametrize(
    ("phrase", "first", "last"),
    [
        ("last May", "2024-05-01", "2024-05-31"),
        ("in May", "2025-05-01", "2025-05-31"),
        ("in june", "2024-06-01", "2024-06-30"),
        ("May 2023", "2023-05-01", "2023-05-31"),
        ("in March last year", "2024-03-01", "2024-03-31"),
        ("on 8 May, 2023", "2023-05-08", "2023-05-08"),
        ("May 8th", "2025-05-08", "2025-05-08"),
        ("29 February", "2024-02-29", "2024-02-29"),
        ("2023-05-08", "2023-05-08", "2023-05-08"),
        ("in 2024", "2024-01-01", "2024-12-31"),
        ("yesterday", "2025-05-13", "2025-05-13"),
        ("last week", "2025-05-05", "2025-05-11"),
        ("last weekend", "2025-05-10", "2025-05-11"),
        ("last month", "2025-04-01", "2025-04-30"),
        ("last year", "2024-01-01", "2024-12-31"),
        ("last summer", "2024-06-01", "2024-08-31"),
        ("last winter", "2024-12-01", "2025-02-28"),
        ("last Wednesday", "2025-05-07", "2025-05-07"),
        ("three days ago", "2025-05-11", "2025-05-11"),
        ("in the past two weeks", "2025-04-30", "2025-05-14"),
        ("the first week of June 2023", "2023-06-01", "2023-06-07"),
        ("the last week of June 2023", "2023-06-24", "2023-06-30"),
        ("early March", "2025-03-01", "2025-03-10"),
        ("at the end of March", "2025-03-21", "2025-03-31"),
        ("between March and June 2023", "2023-03-01", "2023-06-30"),
        ("between November 2022 and February", "2022-11-01", "2023-02-28"),
        ("between August 11 and August 15 2023", "2023-08-11", "2023-08-15"),
        ("between 2021 and 2023", "2021-01-01", "2023-12-31"),
        ("上周", "2025-05-05", "2025-05-11"),
        ("上周二", "2025-05-06", "2025-05-06"),
        ("上个月", "2025-04-01", "2025-04-30"),
        ("去年五月", "2024-05-01", "2024-05-31"),
        ("去年三月到五月", "2024-03-01", "2024-05-31"),
        ("十二月底", "2024-12-21", "2024-12-31"),
        ("前天", "2025-05-12", "2025-05-12"),
        ("2025年4月15日", "2025-04-15", "2025-04-15"),
        ("２０２４年", "2024-01-01", "2024-12-31"),
        ("三天前", "2025-05-11", "2025-05-11"),
    ],
)
def test_periods(phrase, first, last):
    period = period_in(f"What happened {phrase}?", NOW)
    days = [datetime.fromtimestamp(at, ZONE).date() for at in (period.start, period.end - 1)]
    assert [day.isoformat() for day in days] == [first, last]


@pytest.mark.parametrize(
    "question",
    [
        "",
        "May I ask where I live?",
        "This may be wrong",
        "Did I go on the march?",
        "When was my last march?",
        "Is my PIN 2024?",
        "Did I put in $2024?",
        "What is in April's bag?",
        "What happened on 30 February 2023?",
        "2023-13-45",
        "0000-01-01",
        "2025年2月30日",
        "目前天气怎么样",
        "我每个月花多少钱",
    ],
)
def test_no_period(question):
    assert period_in(question, NOW) is None


def test_the_phrase_is_kept_as_written():
    assert period_in("Who rang Last May, and why?", NOW).phrase == "Last May"


def test_a_day_follows_the_clock_change():
    period = period_in("yesterday", datetime(2025, 3, 31, tzinfo=ZoneInfo("Europe/London")))
    assert period.end - period.start == 23 * 3600


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Where did I live before?", True),
        ("Where did I live before I moved?", True),
        ("Who was my previous manager?", True),
        ("Where did I use to work?", True),
        ("The car I used to drive", True),
        ("What is my old address?", True),
        ("What was the rent originally?", True),
        ("我以前住在哪里？", True),
        ("我之前的电话是多少", True),
        ("原来的房租是多少", True),
        ("What should I read before the meeting?", False),
        ("Where did I go on holiday?", False),
        ("How old is my cat?", False),
        ("Am I used to the cold?", False),
        ("What did I use to fix the tap?", False),
        ("开会之前要准备什么", False),
    ],
)
def test_asking_for_an_earlier_value(question, expected):
    assert asks_about_past(question) is expected
