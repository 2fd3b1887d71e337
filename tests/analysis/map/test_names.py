"""Names that the user gives to topics, and the columns that come with a network."""

import pytest
from click.testing import CliRunner

import ebb
from analysis.map.stories import QUESTION, fill
from ebb.analysis.map.labels import name_subtopics
from ebb.analysis.map.neighbours import word_vectors
from ebb.cli import cli
from ebb.errors import InputError, NotFoundError

NAME = "Whiskerology 猫事"


def topic_of(store, memory_id):
    network = store.network()
    return network.topics[network.topic_numbers[network.ids == memory_id].item()]


def is_on_disk(store, text):
    files = (path for path in store.path.parent.rglob("*") if path.is_file())
    return any(text.encode() in path.read_bytes() for path in files)


@pytest.fixture
def cats(store):
    ids = fill(store)[0]
    store.rename_topic(topic_of(store, ids[0]).number, NAME)
    return ids


def test_a_name_follows_its_memories_into_a_new_layout(store, cats):
    before = topic_of(store, cats[0]).number
    for line in "Train {} leaves the station from a platform.", "Invoice {} is overdue.":
        store.add_conversation([ebb.Turn("user", line.format(n)) for n in range(35)])
    assert topic_of(store, cats[0]).number != before
    assert topic_of(store, cats[0]).label == NAME
    assert [topic.renamed for topic in store.network().topics].count(True) == 1


def test_a_name_can_be_dropped_and_brought_back(store, cats):
    store.rename_topic(topic_of(store, cats[0]).number, None)
    assert topic_of(store, cats[0]).label.startswith("Pets")
    store.undo()
    assert topic_of(store, cats[0]).label == NAME


def test_bad_names_are_refused(store, cats):
    other = (topic_of(store, cats[0]).number + 1) % 3
    for name in " ", "x" * 61, NAME:
        with pytest.raises(InputError):
            store.rename_topic(other, name)
    with pytest.raises(NotFoundError):
        store.rename_topic(99, "Anything")


def test_a_name_passes_the_privacy_rules(store, cats):
    store.rename_topic(topic_of(store, cats[0]).number, "Card 4111 1111 1111 1111")
    assert topic_of(store, cats[0]).label == "Card [redacted]"


def test_a_name_is_erased_with_the_last_of_its_memories(store, cats):
    store.delete(cats[:5], now=True)
    assert is_on_disk(store, NAME)
    store.delete(cats[5:], now=True)
    assert not is_on_disk(store, NAME)


def test_a_name_that_quotes_a_memory_is_erased_with_it(store, cats):
    text = store.get(cats[0]).text
    store.rename_topic(topic_of(store, cats[0]).number, text)
    store.delete([cats[0]], now=True)
    assert not is_on_disk(store, text)


def test_an_export_with_a_name_imports(store, cats, tmp_path):
    store.export(tmp_path / "all.jsonl")
    with ebb.open(tmp_path / "other.db", model="none") as other:
        report = other.import_path(tmp_path / "all.jsonl")
    assert report.added == 30
    assert not report.skipped


def test_the_command_takes_a_label(tmp_path):
    with ebb.open(tmp_path / "words.db", model="none") as store:
        store.remember("My cat purrs.")
        label = store.network().topics[0].label
    options = ["--store", str(tmp_path / "words.db"), "--model", "none"]
    assert NAME in CliRunner().invoke(cli, [*options, "rename-topic", label, NAME]).output


def test_columns_agree_with_the_memories(store, cats):
    store.pin([cats[0]], True)
    store.set_grade([cats[1]], "sensitive")
    store.forgive(cats[2])
    question = store.remember(QUESTION)
    network, memories = store.network(), store.memories()
    by_id = sorted(memories, key=lambda memory: memory.id)
    assert list(network.grades) == [memory.grade for memory in by_id]
    assert list(network.origins) == [memory.origin for memory in by_id]
    assert network.ids[~network.at_stake].tolist() == [cats[0], cats[2], question.id]


def test_subtopics_are_named_by_what_sets_them_apart():
    parts = {0: ["The cat saw a vet."] * 3, 1: ["The cat is on a sofa."] * 3, 2: ["A cat."] * 3}
    labels = name_subtopics(parts, "Pets · cat")
    assert labels[0].startswith("vet")
    assert (labels[1], 2 in labels) == ("sofa", False)


def test_index_keys_make_nothing_similar():
    first, second, *_ = word_vectors(["cat #k1", "tea #k1", "cat", "tea"])
    assert first @ second == pytest.approx(0, abs=0.2)
