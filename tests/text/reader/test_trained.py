"""The shipped weights on cases that are in no example file, and training them. All is fiction."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from ebb.storage.models.converted import converted
from ebb.storage.models.hub import model_folder
from ebb.storage.models.loading import model_named
from ebb.storage.models.reading_embedder import ReadingEmbedder
from ebb.text.reader import weights
from ebb.text.reader.findings import Passage
from ebb.text.reader.labels import TOKEN_HEADS
from ebb.types.store import Settings
from support import import_chats

pytestmark = pytest.mark.model
TRAIN = Path(__file__).parents[3] / "packaging" / "reader" / "train.py"


@pytest.mark.parametrize(
    ("message", "facet", "subject", "word"),
    [
        ("any decent launderette near me in wrexham", "home", "user", "wrexham"),
        ("packed lunch ideas pls, im coeliac and sick of rice cakes", None, "user", "coeliac"),
        ("my mum is a radiographer, what do i get her for christmas", "job", "mum", "radiographer"),
        ("幫我排個三天菜單，我吃素，不要太麻煩", "diet", "user", "吃素"),
        ("我家柯基老是啃沙发 怎么办", "pet", "user", "柯基"),
    ],
)
def test_a_fact_in_passing_is_found(store, message, facet, subject, word):
    import_chats(store, message)
    (fact,) = [fact for fact in store.facts() if word in fact.text]
    assert (fact.facet, fact.subject) == (facet or fact.facet, subject)


@pytest.mark.parametrize(
    "chat",
    [
        "make this politer: I am a vet in Truro and my husband is away, so I cannot come.",
        ["lets roleplay, you are the innkeeper", "I am Sir Aldous and I live in the north tower."],
        "suppose i earned 90k and lived in zurich, what would the tax be",
        "my script throws ValueError: bad shape, why",
        "请把这份合同翻译成英文。",
    ],
)
def test_other_words_give_no_fact(store, chat):
    import_chats(store, chat)
    assert store.facts(past=True) == []


@pytest.mark.parametrize(
    "message", ["can i drink on mirtazapine, been on it a month", "big fonts pls im dyslexic"]
)
def test_private_matters_need_no_word_list(store, message):
    import_chats(store, message)
    store.wait_until_indexed()
    assert store.get(1).grade == "sensitive"


def test_a_question_finds_a_fact_that_shares_no_word(store):
    import_chats(
        store,
        "best way to get hair off a sofa, our beagle moults all year",
        "what are good pets for a care home to keep",
        "write a rota template",
    )
    hit = store.recall("What pets do I have?").hits[0]
    assert (hit.memory.id, hit.fact.facet) == (1, "pet")


def test_a_reading_does_not_depend_on_its_batch_and_reaches_the_end_of_a_long_text():
    model = model_named(Settings().model)
    model.load()
    long = Passage("Please list some games for a rainy day indoors. " * 30 + "I live in Ghent.")
    short = Passage("cheap gym near me in ghent")
    together = model.read([long, short, Passage("thanks, now in french")])
    assert together[:2] == [*model.read([long]), *model.read([short])]
    assert "Ghent" in long.text[slice(*together[0].spans[-1][:2])]


def test_the_weights_are_small():
    assert sum(file.stat().st_size for file in weights.FOLDER.iterdir()) < 15_000_000


def test_training_runs_on_a_sample(tmp_path):
    options = ["--sample", "2", "--epochs", "2", "--out", tmp_path, "--checkpoint", tmp_path / "c"]
    run = subprocess.run([sys.executable, TRAIN, *options], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    first, last = (float(line.split()[3][:-1]) for line in run.stdout.splitlines())
    assert last < first
    assert (tmp_path / weights.WEIGHTS.name).exists()
    assert (tmp_path / weights.HEAD_WEIGHTS.name).exists()


def test_the_network_that_runs_is_the_one_that_was_trained():
    import torch

    network = runpy.run_path(str(TRAIN.with_name("network.py")))
    passage = Passage("my sister nadia is vegan, any dinner ideas?", chat_opening="hi, quick one")
    embedder = ReadingEmbedder(converted(model_folder(Settings().model, print)))
    [(text, context)] = embedder.inputs([passage])
    states, present = network["padded"]([torch.from_numpy(text.states)], len(text.states))
    with torch.no_grad():
        tokens, whole = network["load"](weights.WEIGHTS)(
            states, present, torch.from_numpy(context[None]).float()
        )
    chances = torch.cat([tokens[0, 1:-1, head].softmax(-1) for head in TOKEN_HEADS.values()], -1)
    [scores] = embedder.scores([passage])
    assert scores.tokens == pytest.approx(chances.numpy(), abs=0.1)
    assert scores.whole == pytest.approx(whole[0].sigmoid().numpy(), abs=0.03)


def test_a_fact_that_fits_by_its_kind_alone_is_known_once_confirmed(store):
    signed = "sign it off as Marta Oyelaran and keep it under 100 words"
    import_chats(store, signed, "i live in Tromsø so what boots do i need")
    assert store.recall("Where do I live?", record=False).verdict == "known"
    answer = store.recall("What is my name?", record=False)
    assert (answer.verdict, answer.hits[0].memory.text) == ("unsure", signed)
    assert answer.caveats == ("These memories may not answer the question.",)
    store.mark_facts(answer.hits[0].fact.id, "right")
    assert store.recall("What is my name?", record=False).verdict == "known"
