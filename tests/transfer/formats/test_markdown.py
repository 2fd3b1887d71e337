from datetime import UTC, datetime
from pathlib import Path

import pytest

from ebb.transfer.formats import DateOrderError, Detected, Note, Options, Skip, read_path, read_text
from transfer.formats.builders import of, texts

VAULT = Path(__file__).parent / "samples" / "markdown" / "vault"


def test_wikilinks_keep_their_labels_and_name_their_targets():
    (note,) = [note for note in of(Note, list(read_path(VAULT))) if note.links]
    assert note.text.startswith("Ingunn: Met through the choir; see 釉料笔记.")
    assert (note.name, note.links) == ("Ingunn", ("Harbour Choir", "釉料笔记"))


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("Likes **tea**\nKeeps `bees`", ["Likes tea", "Keeps bees"]),
        ("She moved north\nin the spring.", ["She moved north in the spring."]),
        ("- Allergies:\n  - nuts\n  - figs", ["Allergies: nuts", "Allergies: figs"]),
        ("> [!tip] Fire slowly\n\n- [ ] Buy clay", ["Fire slowly", "Buy clay"]),
        ("| Pet | Age |\n|--|--|\n| Biscuit | 9 |", ["Pet: Biscuit; Age: 9"]),
        ("Lives in ~~Oslo~~ Bodø", ["Lives in ~~Oslo~~ Bodø"]),
        ("---\ntags: [broken\n---\nTea", ["Tea"]),
        ("Tea %%a\n\nb%%\n\nUses `%%` in SQL", ["Tea", "Uses %% in SQL"]),
        ("Here:\n```\n[2025-01-02] - Tea\n```", ["Tea"]),
    ],
)
def test_statements(read, page, expected):
    assert texts(read(page, "page.md")) == expected


def test_code_is_counted_but_is_no_memory(read):
    items = read("Tea\n\n```sh\n# build\nmake\n```", "CLAUDE.md")
    assert texts(items) == ["Tea"]
    assert (items[0], items[-1]) == (Detected("Markdown"), Skip("Code blocks"))


def test_the_nearest_date_wins(read):
    page = "---\ndate: 2025-01-01\n---\nTea\n## 2025年1月2日\n- Bees\n- [2025-01-03] Clay"
    assert [note.at.day for note in of(Note, read(page, "2025-01-09.md"))] == [1, 2, 3]


@pytest.mark.parametrize("text", ["---\ndate: 03/04/2025\n---\nTea", "[03/04/2025] Tea"])
def test_an_option_settles_an_ambiguous_date(text):
    with pytest.raises(DateOrderError, match="--day-first or --month-first"):
        list(read_text(text))
    (note,) = of(Note, list(read_text(text, Options(day_first=True))))
    assert note.at == datetime(2025, 4, 3, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("lines", "gap"),
    [
        (["I moved to the coast in spring, and since then", "I have kept two hives."], " "),
        (["我去年春天搬到了海边，从那以后就一直在屋顶", "上养蜜蜂。"], ""),
    ],
)
def test_wrapped_prose_is_joined(read, lines, gap):
    items = read("\n".join(lines) + "\n\nLikes tea.", "diary.txt")
    assert items[0] == Detected("Plain text")
    assert texts(items) == [gap.join(lines), "Likes tea."]


def test_long_lines_of_a_list_stay_apart(read):
    lines = [
        "Prefers rye bread from the harbour bakery",
        "Keeps two hives on the studio's flat roof",
    ]
    assert texts(read("\n".join(lines), "list.txt")) == lines
