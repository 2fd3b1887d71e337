import io
import json
from datetime import UTC, date, datetime

import pytest
from openpyxl import Workbook

from ebb.errors import FormatError
from ebb.transfer.formats import (
    ColumnsError,
    Conversation,
    DateOrderError,
    EncodingError,
    Note,
    Notice,
    Options,
    read_path,
    read_text,
)
from transfer.formats.builders import of, texts, zipped

DAY = datetime(2025, 4, 15, 12, tzinfo=UTC)


def dated(items):
    return [(note.text, note.at) for note in of(Note, list(items))]


@pytest.mark.parametrize(
    "table",
    [
        'date,text\n2025-04-15,"Tea, hot"',
        "date,text\n2025-04-15,Tea, hot",
        "sep=;\nTEXT;Created At\nTea, hot;15.04.2025",
        "Memories;\nExported 2025;\n;\nDate;Memory\n;\n15/04/2025;Tea, hot\n\n",
        "日期\t内容\n2025年4月15日\tTea, hot",
        '2025-04-15,"Tea, hot"',
        "Datum;Erinnerung\n15-Apr-25;Tea, hot",
        "date;text\n45762;Tea, hot",
        "date;time;text\n2025-04-15;12:00;Tea, hot",
        "时间;内容\n2025年4月15日 下午12:00;Tea, hot",
    ],
)
def test_tables_as_people_save_them(read, table):
    assert dated(read(table, "a.csv")) == [("Tea, hot", DAY)]


@pytest.mark.parametrize("header", ["", "Text\n"])
def test_a_single_column_keeps_its_commas(read, header):
    assert texts(read(header + "Tea, hot\nBees, two", "a.csv")) == ["Tea, hot", "Bees, two"]


def test_columns_are_reported_and_speakers_make_a_conversation(read):
    items = read("Role,Message,Topic,Id\nHuman,Hi,Tea,1\nAI,Hello,Tea,2", "a.csv")
    assert items[0].columns == ("Role", "Message", "Topic", "Id")
    assert items[0].mapping == {"text": "Message", "speaker": "Role", "category": "Topic"}
    (chat,) = of(Conversation, items)
    assert (chat.title, [turn.speaker for turn in chat.turns]) == ("Tea", ["user", "assistant"])


def test_only_a_formula_guard_is_removed(read):
    assert texts(read("text\n'=1+1\n'Tis so\n''-5", "a.csv")) == ["=1+1", "'Tis so", "'-5"]


def test_accents_and_categories_get_one_spelling(read):
    notes = of(Note, read("text,tag\nCafe\u0301,Home\nTea,HOME.\nBees,Ｈｏｍｅ", "a.csv"))
    assert (notes[0].text, {note.category for note in notes}) == ("Caf\xe9", {"Home"})


def test_damage_costs_no_other_row(read):
    items = read('text,date\n"Tea,2025-04-15\nBees,soon\nClay,2025-04-15', "a.csv")
    assert dated(items) == [('"Tea', DAY), ("Bees", None), ("Clay", DAY)]
    assert "line 3 (soon)" in of(Notice, items)[0].text


def test_options_settle_what_is_ambiguous(tmp_path):
    path = tmp_path / "a.csv"
    path.write_bytes("when,left,right\n03/04/2025,養貓,喝茶".encode("big5"))
    with pytest.raises(EncodingError, match="--encoding"):
        list(read_path(path, options=Options(encoding="big6")))
    with pytest.raises(ColumnsError) as doubt:
        list(read_path(path, options=Options(encoding="big5")))
    assert doubt.value.columns == ("when", "left", "right")
    chosen = {"encoding": "big5", "columns": {"text": "RIGHT"}}
    with pytest.raises(DateOrderError, match="line 2"):
        list(read_path(path, options=Options(**chosen)))
    items = read_path(path, options=Options(**chosen, day_first=False))
    assert dated(items) == [("喝茶", DAY.replace(month=3, day=4))]


def test_workbook_alone_and_in_a_zip(read):
    book, file = Workbook(), io.BytesIO()
    for row in (["My notes"], [], ["Date", "Note"], [date(2025, 4, 15), "Tea"]):
        book.active.append(row)
    book.create_sheet()
    book.create_sheet("About", 0).append(["Exported in spring"])
    book.save(file)
    assert dated(read(file.getvalue(), "a.xlsx")) == [("Tea", DAY)]
    assert dated(read(zipped({"a.xlsx": file.getvalue()}), "a.zip")) == [("Tea", DAY)]
    with pytest.raises(FormatError, match="damaged workbook"):
        read(zipped({"xl/workbook.xml": "<"}), "b.xlsx")


@pytest.mark.parametrize("shape", ["@", "[@]", '{"note": "Mine", "items": [@]}'])
def test_json_records(shape):
    record = json.dumps({"Content": "Tea", "createdAt": DAY.timestamp(), "items": [1]})
    assert dated(read_text(shape.replace("@", record))) == [("Tea", DAY)]


@pytest.mark.parametrize("text", ['{"name": "x", "a": {"text": "y"}}', '["a"]'])
def test_other_json_is_refused(text):
    with pytest.raises(FormatError, match="not in a format"):
        list(read_text(text))
