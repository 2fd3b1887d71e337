import json
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import ebb
from ebb.transfer.archive.reading import is_export
from support import Clock, day

TEXTS = [
    "I live in Leeds.",
    "I moved to Porto.",
    "I live in Oslo.",
    "My sister Ingrid likes green tea.",
    "I like green tea in the morning.",
    "Green tea keeps me awake.",
    "I was diagnosed with asthma.",
    "我住在杭州。",
]
QUESTIONS = ["Where do I live?", "Who likes green tea?", "我住在哪里？"]
ACTIONS = "remember talk edit forgive pin erase delete ask link restore aside save heat"
steps = st.tuples(
    st.sampled_from(ACTIONS.split()),
    st.integers(0, 20),
    st.sampled_from(TEXTS) | st.text(min_size=1, max_size=20),
    st.none() | st.datetimes(datetime(1900, 1, 1), datetime(2026, 1, 1), timezones=st.just(UTC)),  # noqa: DTZ001
)


def load(store, path, progress=None, **options):
    return store._import_export(path, progress, **options)


def act(store, action, number, text, at):
    ids = [memory.id for memory in store.memories()] or [0]
    id_ = ids[number % len(ids)]
    turns = [ebb.Turn("user", text, at), ebb.Turn("assistant", "Noted.", at)]
    {
        "remember": lambda: store.remember(text, at=at),
        "talk": lambda: store.add_conversation(turns, f"Chat {number}"),
        "edit": lambda: store.edit(id_, text),
        "forgive": lambda: store.forgive(id_, reason="Long ago"),
        "pin": lambda: store.pin(id_),
        "erase": lambda: store.delete(id_, now=True),
        "delete": lambda: (store.pin(id_), store.delete(id_)),
        "ask": lambda: store.recall(QUESTIONS[number % 3]),
        "link": lambda: store.link(id_, ids[0]),
        "restore": lambda: store.restore(id_),
        "aside": lambda: store.apply(ebb.Scenario(put_aside={id_: "Unused"})),
        "save": lambda: store.save_scenario("Try", ebb.Scenario(edit={id_: "I row."})),
        "heat": lambda: store.set_heat(id_, number / 20),
    }[action]()


def picture(store):
    memories = store.memories()
    return (
        [(m, m.strength, m.heat, store.versions(m.id), store.conversation(m.id)) for m in memories],
        sorted(store.questions()),
        store.scenarios(),
        store.settings(),
        store.rules(),
    )


def answers(store):
    found = [store.recall(question) for question in QUESTIONS]
    return [(a.verdict, [(hit.memory.id, hit.score) for hit in a.hits]) for a in found]


def lines_of(store, path, *types):
    store.export(path)
    entries = map(json.loads, path.read_text("utf-8").splitlines()[1:])
    return [entry for entry in entries if entry["type"] in types]


@settings(max_examples=15, phases=[Phase.generate])
@given(st.lists(steps, min_size=4, max_size=14))
def test_an_export_imports_as_the_same_store(history):
    clock = Clock()
    with tempfile.TemporaryDirectory() as name:
        folder, file = Path(name), Path(name, "all.jsonl")
        with ebb.open(folder / "a.db", clock) as old, ebb.open(folder / "b.db", clock) as new:
            old.import_text("\n".join(TEXTS))
            old.configure(threshold=0.6)
            old.add_rule("Porto", kind="phrase", action="sensitive")
            old.enable_rule(3, False)
            for step in history:
                clock.advance(seconds=3600.123457)
                with suppress(ebb.InputError, ebb.NotFoundError):
                    act(old, *step)
            count = old.export(file)
            report = load(new, file)
            assert (report.added, report.skipped) == (count, 0)
            assert picture(new) == picture(old)
            kinds = ("memory", "link", "settled", "question", "words")
            assert lines_of(new, folder / "b", *kinds) == lines_of(old, folder / "a", *kinds)
            revision = new.status().revision
            assert load(new, file).duplicates == count
            assert new.status().revision == revision
            assert answers(new) == answers(old)


@pytest.fixture
def export(tmp_path, clock):
    with ebb.open(tmp_path / "source.db", clock) as source:
        source.remember(TEXTS[0], at=day(2024, 1, 1))
        source.remember(TEXTS[2], at=day(2025, 1, 1))
        turns = [ebb.Turn("user", TEXTS[3]), ebb.Turn("user", "I play the oboe.")]
        source.add_conversation(turns, "Ingrid")
        source.recall("Does Ingrid like green tea?")
        source.configure(endpoint="http://localhost:1/v1")
        source.export(tmp_path / "all.jsonl")
    return tmp_path / "all.jsonl"


def test_ids_shift_and_one_undo_takes_it_back(store, export):
    own = store.remember("I live in Bergen.", at=day(2023, 1, 1))
    assert load(store, export, dry_run=True).added == 4
    assert store.memories() == [own]
    assert load(store, export).added == 4
    found = {memory.text: memory for memory in store.memories()}
    assert found[TEXTS[0]].superseded_by == found[TEXTS[2]].id == 3
    assert found[own.text].state == "superseded"
    store.undo()
    assert store.memories() == [own]
    assert "Ingrid" not in repr(store.questions())


def test_what_was_erased_or_edited_stays_so(store, export):
    load(store, export)
    store.delete(3, now=True)
    store.edit(4, "I play the flute.")
    report = load(store, export)
    assert (report.added, report.duplicates, report.skipped) == (0, 3, 1)
    store.export(export)
    assert "Ingrid" not in export.read_text("utf-8")


def test_rules_hold_and_a_file_chooses_no_endpoint(store, export):
    store.add_rule("Ingrid", kind="phrase")
    assert load(store, export).added == 3
    assert store.settings().endpoint is None
    assert "Ingrid" not in repr([store.conversation(4), store.questions(), store.memories()])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_damaged_line_costs_only_itself(store, export, encoding):
    lines = export.read_text("utf-8").splitlines()
    lines = [line[:40] if TEXTS[0] in line else line for line in lines]
    lines += ["[]", '{"type": "memory", "id": 9, "text": 4}', ""]
    export.write_bytes("\r\n".join(lines).encode(encoding))
    assert is_export(export)
    report = load(store, export)
    assert (report.added, report.skipped) == (3, 3)


def test_a_cancelled_import_can_be_repeated(store, export, monkeypatch):
    monkeypatch.setattr("ebb.transfer.archive.reading._BATCH", 1)

    def stop(*_):
        if store.memories():
            raise ebb.CancelledError

    assert load(store, export, progress=stop).cancelled
    assert load(store, export).added == 3
    found = {memory.text: memory for memory in store.memories()}
    assert found[TEXTS[0]].superseded_by == found[TEXTS[2]].id


def test_a_newer_version_is_refused(store, export):
    export.write_text('{"format": "ebb", "version": 2}\n')
    with pytest.raises(ebb.FormatError, match="newer"):
        load(store, export)
    assert not is_export(store.path)
