import os
import re

import pytest
from click.testing import CliRunner

import ebb
from ebb.cli import cli


@pytest.fixture
def page(store, tmp_path):
    def read(**options):
        return store.assess(tmp_path / "report.html", **options).read_text("utf-8")

    return read


def test_an_empty_store(page):
    assert "Ebb holds 0 memories" in page()


def test_it_reports_holdings_influence_questions_and_erasures(store, page):
    store.remember("I live in Berlin.")
    store.remember("I play the oboe.")
    receipt = store.delete(store.remember("My cat is called Quillon.").id).receipt
    for question in ("Do I live in Berlin?", "Do I play the oboe?", "Where do I live?"):
        store.recall(question)
    html = page()
    assert "Ebb holds 2 memories" in html
    assert html.index("I live in Berlin.") < html.index("I play the oboe.")
    assert "Asked 3 questions" in html
    assert "Where do I live?" in html
    assert receipt.summary in html
    assert "Quillon" not in page(include_sensitive=True)


@pytest.mark.parametrize("how", ["sensitive", "forgiven", "pending"])
@pytest.mark.parametrize(
    ("text", "word", "questions"),
    [
        ("I keep bees on the roof.", "bees", ["Are bees legal?", "What is on the roof?"]),
        ("我在楼顶养蜜蜂。", "蜜蜂", ["蜜蜂合法吗？", "我在楼顶养什么？"]),
    ],
)
def test_private_text_is_left_out_unless_asked_for(store, page, how, text, word, questions):
    store.recall(questions[0])  # Before the memory exists, so that no hit links the two.
    memory = store.remember(text)
    store.recall(questions[1])
    assert text in page()
    if how == "sensitive":
        store.set_grade(memory.id, "sensitive")
    elif how == "forgiven":
        store.forgive(memory.id)
    else:
        store.pin(memory.id)
        store.delete(memory.id)
    closed, opened = page(), page(include_sensitive=True)
    assert not [part for part in (word, *questions) if part in closed]
    assert "2 questions are left out" in closed
    assert all(part in opened for part in (text, *questions))


@pytest.mark.parametrize("kind", ["phrase", "pattern", "topic"])
def test_what_a_rule_names_is_sensitive_text(store, page, kind):
    store.remember("I sail with Quillon.")
    store.recall("Who is Quillon?")
    store.add_rule("Quillon", kind=kind)
    closed, opened = page(), page(include_sensitive=True)
    assert "quillon" not in closed.lower()
    assert f"A {kind}, left out" in closed
    assert all(rule.description in closed for rule in store.rules() if rule.builtin)
    assert all(rule.description in opened for rule in store.rules())


def test_a_sensitive_question_without_an_answer_is_left_out(store, page):
    store.recall("Do I have diabetes?")
    assert "diabetes" not in page()
    assert "diabetes" in page(include_sensitive=True)


def test_nothing_of_another_space_shows(store, page):
    memory = store.remember("I keep bees on the roof.")
    store.recall("Do I keep bees?")
    store.move(memory.id, "hobby")
    assert "bees" not in page()
    assert "on the roof" not in page(include_sensitive=True)


def test_markup_stays_text_and_the_page_needs_nothing_else(store, page):
    store.remember("I wrote <script>alert(1)</script> and {{ 7 * 7 }} on the oboe.")
    store.recall("Is the oboe <b>loud</b>?")
    html = page()
    assert "&lt;script&gt;alert(1)&lt;/script&gt; and {{ 7 * 7 }}" in html
    assert not re.search(r"<script|<b>loud|<link|src=|href=|url\(|@import|https?:", html)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_only_the_owner_can_read_it(page, tmp_path):
    (tmp_path / "report.html").touch(0o644)
    page()
    assert (tmp_path / "report.html").stat().st_mode & 0o777 == 0o600


def test_cancelling_keeps_the_earlier_file(store, page, tmp_path):
    def cancel(done, total):
        if done == total:
            raise ebb.CancelledError

    before = page()
    store.remember("I live in Berlin.")
    with pytest.raises(ebb.CancelledError):
        page(progress=cancel)
    assert (tmp_path / "report.html").read_text("utf-8") == before


@pytest.mark.parametrize("name", ["me.db", "me.db-wal", "other.db", ".", "missing/report.html"])
def test_a_bad_place_is_refused_and_nothing_is_lost(store, tmp_path, name):
    ebb.open(tmp_path / "other.db").close()
    store.remember("I live in Berlin.")
    with pytest.raises(ebb.InputError):
        store.assess(tmp_path / name)
    assert len(store.memories()) == 1


def test_the_command_has_a_default_file(store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(cli, ["assess", "--store", str(store.path)])
    assert "ebb-assessment.html" in result.output
    assert "Ebb holds" in (tmp_path / "ebb-assessment.html").read_text("utf-8")
