from datetime import UTC, datetime

import pytest

from ebb.errors import FormatError
from ebb.transfer.formats import Note, Notice, read_text
from transfer.formats.builders import of, texts


def noon(*day):
    return datetime(*day, 12, tzinfo=UTC)


@pytest.mark.parametrize("shape", ["[{}] - Bees", "1. [{}]. Bees", "{} – Bees", "- {}: Bees"])
@pytest.mark.parametrize(
    "date",
    [
        "2025-04-15",
        "2025/4/15",
        "2025年4月15日",
        "15.04.2025",
        "15/04/2025",
        "4/15/25",
        "April 15, 2025",
        "Tuesday, 15th Apr 2025",
        "15-Apr-2025",
        "2025-04-15T20:00:00+08:00",
    ],
)
def test_date_spellings(shape, date):
    assert list(read_text(shape.format(date)))[1:] == [Note("list", "Bees", noon(2025, 4, 15))]


@pytest.mark.parametrize(
    ("date", "at"),
    [
        ("2025-06", noon(2025, 6, 1)),
        ("June 2025", noon(2025, 6, 1)),
        ("2025年6月", noon(2025, 6, 1)),
        ("2024", noon(2024, 1, 1)),
        ("20250304", noon(2025, 3, 4)),
        ("2025-03-04 08:30", datetime(2025, 3, 4, 8, 30, tzinfo=UTC)),
        ("03.04.2025", noon(2025, 4, 3)),
        ("04/04/2025", noon(2025, 4, 4)),
        ("no date", None),
        ("Date unknown", None),
    ],
)
def test_bracketed_dates(date, at):
    assert list(read_text(f"[{date}] Bees"))[1:] == [Note("list", "Bees", at)]


def test_ambiguous_date_names_line_and_remedy():
    with pytest.raises(FormatError, match=r"03/04/2025 on line 2.*year-month-day"):
        next(read_text("Tea\n[03/04/2025] Bees"))


@pytest.mark.parametrize(("other", "month"), [("25/03/2025", 4), ("03/25/2025", 3)])
def test_other_dates_settle_the_order(other, month):
    assert list(read_text(f"[03/04/2025] Bees\n[{other}] Tea"))[1].at.month == month


@pytest.mark.parametrize("date", ["2025-02-30", "2025-13-01"])
def test_impossible_date_stays_as_text(date):
    items = list(read_text(f"[{date}] - Bees"))
    assert of(Note, items) == [Note("list", f"[{date}] Bees")]
    assert date in of(Notice, items)[0].text


@pytest.mark.parametrize(
    "line",
    ["[work] Bees - [2025]", "3.5 km a day", "-5 is cold", "2025-04-15 was wet", "1972. A boat"],
)
def test_text_that_resembles_markup_stays(line):
    assert list(read_text(line))[1:] == [Note("list", line)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bees\nTea\nBees", ["Bees", "Tea", "Bees"]),
        ("• Bees\r* Tea", ["Bees", "Tea"]),
        ("1. Bees\n2) Tea\n3、茶", ["Bees", "Tea", "茶"]),
        ("- Keeps bees\n  on the roof\n- Tea", ["Keeps bees\non the roof", "Tea"]),
        ("1. [2024]. Do:\n1. a\n2. b\n\n2. Tea", ["Do:\n1. a\n2. b", "Tea"]),
        ("1. [2024]. Bees\n2. Tea", ["Bees", "Tea"]),
        ("Delete\xa0all\n\x1b[32m-\xa0Keeps\xa0bees\x1b[0m", ["Keeps bees"]),
        ("[2024]\nBees", ["Bees"]),
        ("Be\0es\ud83d", ["Bees"]),
    ],
)
def test_entries(text, expected):
    assert texts(read_text(text)) == expected


@pytest.mark.parametrize("text", ["", " \n", "Saved memories\nDelete all", '```\n{"a": 1}\n```'])
def test_nothing_to_import(text):
    with pytest.raises(FormatError):
        list(read_text(text))
