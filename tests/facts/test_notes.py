"""Notes about someone, and labelled entries. Everyone named here is fiction."""

import pytest

from ebb.text.facts import note_subject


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
        "偏好：喜欢简短的回答",
        "车位：B12",
        "She said: Lives are at stake",
    ],
)
def test_a_label_is_no_subject(text):
    assert note_subject(text) is None
