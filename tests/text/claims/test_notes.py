"""Notes about someone, and labelled entries. Everyone named here is fiction."""

import pytest

from ebb.text.claims import note_subject, relation, split_updates, triples_in


@pytest.mark.parametrize(
    ("name", "rest"),
    [
        ("Ingunn", "Lives in Bergen"),
        ("Ingunn", "Restores wooden boats"),
        ("Tove Lindqvist", "Allergic to shellfish"),
        ("Biscuit", "Afraid of thunder"),
        ("Project Kestrel", "Deadline is in March"),
        ("Tove", "Cellist."),
        ("marit", "Lives in Oslo"),
        ("jon@example.com", "likes tea"),
        ("Mum", "Lives in Bergen"),
        ("林晓", "拉大提琴"),
        ("团子", "喜欢晒太阳"),
    ],
)
def test_a_note_names_its_subject(name, rest):
    assert note_subject(f"{name}: {rest}") == name


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Preference: short answers",
        "Design decisions: Uses SQLite",
        "Home: Oslo",
        "Default branch: main",
        "Note: likes tea",
        "Work: Works at Fernhill",
        "Manager: Tom",
        "User: Lives in Oslo",
        "Bird: Emu",
        "bird: emu",
        "body: left lung",
        "Actually: I live in Oslo",
        "偏好：喜欢简短的回答",
        "车位：B12",
        "She said: Lives are at stake",
    ],
)
def test_a_label_is_no_subject(text):
    assert note_subject(text) is None


@pytest.mark.parametrize(
    ("text", "subject", "attribute"),
    [
        ("Ingunn: Lives in Bergen", "ingunn", "home"),
        ("Ingunn: She lives in Bergen", "ingunn", "home"),
        ("Ingunn: Home: Bergen.", "ingunn", "home"),
        ("Jon: User lives in Lisbon", "jon", "home"),
        ("Jon: I live in Lisbon", "jon", "home"),
        ("Jon: Sister lives in Rome", "jon's sister", "home"),
        ("Tove Lindqvist: Allergic to shellfish", "tove lindqvist", "allergy"),
        ("Mum: Lives in Bergen", "mother", "home"),
        ("default user: Lives in Oslo", "user", "home"),
        ("林晓: 住在杭州", "林晓", "home"),
    ],
)
def test_a_note_is_read_with_its_subject(text, subject, attribute):
    assert [(fact.subject, fact.attribute) for fact in triples_in(text)] == [(subject, attribute)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Preference: short answers", "Preference: metric units"),
        ("Decision: SQLite", "Decision: Thursdays"),
        ("Design decision: use SQLite", "Design decision: no ORM"),
        ("rule: tabs", "rule: no globals"),
        ("Goals: run 10 km", "Goals: learn Greek"),
        ("Health: asthma", "Health: migraine"),
        ("Quirk: hums loudly", "Quirk: skips lunch"),
        ("偏好：简短回答", "偏好：公制单位"),
        ("Tove: Plays the cello", "Tove: Has two daughters"),
        ("Marit: Lives in Oslo", "Jon: Lives in Lisbon"),
    ],
)
def test_entries_under_one_label_stand_together(old, new):
    assert relation(old, new) == "unrelated"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("bird: emu", "bird: kiwi"),
        ("Bird: Emu", "Bird: Kiwi"),
        ("Default branch: master", "Default branch: main"),
        ("Status: in review", "Status: on hold"),
        ("Ingunn: Lives in Bergen", "Ingunn: Moved to Oslo"),
        ("Ingunn lives in Bergen.", "Ingunn: Lives in Oslo"),
        ("I live in Tromsø.", "I moved from Tromsø to Bodø."),
        ("我的手机号是13800001111。", "请把我的手机号改成13900002222。"),
    ],
)
def test_a_new_value_still_replaces(old, new):
    assert relation(old, new) == "replaces"


def test_a_note_is_not_cut_from_its_name():
    note = "Ingunn: Lives in Bergen; phone: 555 0101; age: 41"
    assert split_updates(note) == [note]
