import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import ebb
from ebb.storage.models import converted, converter, loading
from ebb.storage.models.embedder import SentenceEmbedder
from ebb.storage.models.hub import model_folder
from ebb.storage.models.onnx_embedder import OnnxEmbedder
from ebb.storage.models.tokens import Tokeniser

SAID = [
    "Tea.",
    "我住在杭州，ＯＫ？",
    "We rowed to the island before the storm. " * 20,
    "def f(x):\n\treturn x  # ¿qué? 𠀀🫠",
    "a<s>b <mask> c\u3000<mask>x <unk> \0",
    " ",
]


@pytest.fixture(scope="module")
def default():
    folder = model_folder(ebb.Settings().model, lambda *_: None)
    return SentenceEmbedder(folder), converted.converted(folder)


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """Makes a small model with random weights. It is converted in this process, to save time."""
    import torch
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import Pooling, Transformer
    from transformers import BertConfig, BertModel, BertTokenizer

    def make(pooling="mean"):
        letters = [*"abcdefghijklmnopqrstuvwxyz"]
        pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters]
        pieces += [f"##{letter}" for letter in letters]
        torch.manual_seed(0)
        shape = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
        BertModel(BertConfig(vocab_size=len(pieces), **shape)).save_pretrained(tmp_path / "bert")
        BertTokenizer({p: n for n, p in enumerate(pieces)}).save_pretrained(tmp_path / "bert")
        modules = [Transformer(str(tmp_path / "bert"), max_seq_length=64), Pooling(32, pooling)]
        SentenceTransformer(modules=modules).save(str(tmp_path / "model"), create_model_card=False)
        return tmp_path / "model"

    def convert(model, on_step):
        make.conversions += 1
        converter.convert(model, on_step)

    make.conversions = 0
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(converted, "_convert", convert)
    return make


@pytest.mark.model
def test_vectors_are_close_to_exact_ones_and_the_same_in_any_batch(default):
    exact, folder = default
    quick = OnnxEmbedder(folder)
    together = quick.encode(SAID)
    assert np.array_equal(together, np.concatenate([quick.encode([text]) for text in SAID]))
    assert (together * exact.encode(SAID)).sum(axis=1)[:-1].min() > 0.99


@pytest.mark.model
def test_texts_are_cut_as_the_whole_vocabulary_would_cut_them(default):
    exact, folder = default
    wanted = exact.model.tokenizer(SAID, return_offsets_mapping=True)
    tokenise = Tokeniser(folder)
    for got in (tokenise(SAID), [tokenise([text])[0] for text in SAID]):
        assert [each.ids.tolist() for each in got] == wanted["input_ids"]
        assert [list(map(tuple, each.offsets)) for each in got] == wanted["offset_mapping"]
    assert OnnxEmbedder(folder).pieces(SAID[2]) == exact.pieces(SAID[2])


@pytest.mark.model
def test_a_running_ebb_imports_no_torch_and_leaves_no_telemetry(default, tmp_path):
    program = (
        "import ebb, sys\n"
        "with ebb.open(sys.argv[1]) as store:\n"
        "    store.remember('btw my dog biscuit ate a sock, what do i do')\n"
        "    assert store.facts() and not store.recall('pets').words_only\n"
        "assert not {'torch', 'transformers', 'onnx'} & set(sys.modules)"
    )
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / "ebb").symlink_to(default[1].parents[1])
    env = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache"), "ORT_DISABLE_TELEMETRY": ""}
    subprocess.run([sys.executable, "-c", program, tmp_path / "me.db"], check=True, env=env)
    assert [each.name for each in (tmp_path / "cache").iterdir()] == ["ebb"]
    assert not any(Path.home().iterdir())


def test_a_model_is_converted_once_and_again_when_it_or_its_cache_changes(tiny):
    model, steps = tiny(), []
    folder = converted.converted(model, steps.append)
    assert steps == [1, 2, 3]
    before = OnnxEmbedder(folder).encode(["bees"])
    assert converted.converted(model) == folder and tiny.conversions == 1

    damaged = bytearray((folder / converted.GRAPH).read_bytes())
    damaged[len(damaged) // 2] ^= 1
    (folder / converted.GRAPH).write_bytes(damaged)
    assert np.array_equal(OnnxEmbedder(converted.converted(model)).encode(["bees"]), before)
    assert tiny.conversions == 2

    os.utime(model / "model.safetensors", (0, 0))
    converted.converted(model)
    assert tiny.conversions == 3


def test_a_model_that_does_not_convert_runs_in_sentence_transformers(tiny):
    model = loading.Model(str(tiny(pooling="cls")))
    assert model.load() and not model.note
    assert isinstance(model._embedder, SentenceEmbedder)
    assert loading.Model(model.name).load() and tiny.conversions == 1


def test_a_cache_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "cache").write_text("A file is in the way.")
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "config.json").write_text(json.dumps({}))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    model = loading.Model(str(tmp_path / "model"))
    assert not model.load()
    assert "could not be prepared" in model.note and "Not a directory" in model.note
