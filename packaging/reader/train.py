"""Rebuild the reader's weights: `python3 packaging/launch.py train --data FOLDER`."""

import argparse
import random
import re
from collections.abc import Sequence
from pathlib import Path

import torch

import corpus
import fact_heads
import fitting
import heads
import markup
import network
import request_heads
from corpus import Example, Part
from ebb.bench import changes, real_prompts
from ebb.bench.real_prompts import Labelled
from ebb.storage.models import bert_graph
from ebb.storage.models.converted import converted
from ebb.storage.models.hub import model_folder
from ebb.storage.models.reader_network import ReaderNetwork
from ebb.storage.models.reading_embedder import ReadingEmbedder
from ebb.text.reader import weights
from ebb.text.reader.heads import use as use_heads
from ebb.types.store import Settings
from splicing import spliced
from variants import retyped

HERE = Path(__file__).parent
Chats = Sequence[Sequence[Labelled]]

_LIKELY_MISTAKES, _OTHER_REAL = 0.5, 0.15
"""The shares that each epoch takes of the real passages that tell nothing, which are most."""
_HEAD_STEPS = 1500
_MEMORA_PAIRS = 700
"""They follow a formula, and more of them would teach it."""
_FIRST_PERSON = re.compile(r"\b(?:i|im|my|we|our)\b|我", re.IGNORECASE)
_REMEMBERED_TOKENS = 2_500_000
"""About 4 GB, so that few texts go through the embedder twice."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="the folder with alps-chats and memora-updates")
    parser.add_argument("--out", type=Path, default=weights.FOLDER)
    parser.add_argument("--checkpoint", type=Path, default=Path("build/reader.pt"))
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--onward", action="store_true", help="go on from the weights in --out")
    parser.add_argument("--heads", action="store_true", help="train only the small networks")
    parser.add_argument("--sample", type=int, help="take only so many chats of each file")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    options.checkpoint.parent.mkdir(parents=True, exist_ok=True)

    folder = model_folder(Settings().model, lambda *_: None)
    quick = converted(folder)
    assert quick, "The default model converts."
    embedder = ReadingEmbedder(quick, _REMEMBERED_TOKENS)
    files = sorted((HERE / "examples").glob("*.txt"))
    written = [chat for file in files for chat in markup.chats(file)[: options.sample]]
    real = real_prompts.chats(options.data, "train")[: options.sample] if options.data else []
    torch.manual_seed(0)
    out = options.out / weights.WEIGHTS.name
    if not options.heads:
        model = fitting.untrained(folder)
        if options.onward:
            model.load_state_dict(network.load(out).state_dict())
        fitting.fit(
            model,
            lambda epoch: epoch_of(embedder, written, real, epoch),
            options.epochs,
            options.checkpoint,
            pace=0.35 if options.onward else 1.0,
        )
        network.save(model, out)
        options.checkpoint.unlink()
    embedder.network = ReaderNetwork(out, bert_graph.reader(out))
    train_heads(embedder, [message for chat in (*written, *real) for message in chat], options)


def train_heads(
    embedder: ReadingEmbedder, messages: Sequence[Labelled], options: argparse.Namespace
) -> None:
    def rows(name: str, separator: str = "|") -> list[list[str]]:
        return heads.rows_of(HERE / name, separator)[: options.sample]

    steps, out = 20 if options.sample else _HEAD_STEPS, options.out / weights.HEAD_WEIGHTS.name
    no_need = [text for text, *_ in rows("no-need.txt")]
    trained = request_heads.train(
        embedder, rows("questions.tsv", "\t"), rows("needs.txt"), no_need, steps
    )
    heads.save(trained | {"check": fact_heads.checker(embedder, messages, steps)}, out)
    use_heads(out)  # The judge learns from the reader, which needs the checker.
    pairs = list(fact_heads.written_pairs(rows("pairs.txt")))
    if options.data:
        public = changes.memora(options.data, "train")[: options.sample or _MEMORA_PAIRS]
        pairs += [
            ("", old, new, "announced" if changed else "both") for old, new, changed in public
        ]
    heads.save({"judge": fact_heads.judge_of(embedder, pairs, messages, steps)}, out)


def epoch_of(embedder: ReadingEmbedder, written: Chats, real: Chats, epoch: int) -> list[Example]:
    """Each epoch sees half of the chats retyped, and another share of the real ones."""
    dice = random.Random(epoch)

    def parts(chats: Chats) -> list[Part]:
        typed = (
            [retyped(m, random.Random(m.text)) for m in chat] if (number + epoch) % 2 else chat
            for number, chat in enumerate(chats)
        )
        return [part for chat in typed for part in corpus.parts_of(embedder, chat)]

    own = parts(written)
    borrowing = {part.passage.text for part in own if part.message.voices}
    everyday = [
        part
        for part in own
        if part.passage.chat_opening and borrowing.isdisjoint(part.passage) and not part.tells
    ]
    public = [
        part for part in parts(real) if part.was_labelled and dice.random() < _share_taken(part)
    ]
    own += parts(list(spliced(written, real, dice)))
    return list(corpus.examples(embedder, corpus.among_others(own, everyday or own, dice) + public))


def _share_taken(part: Part) -> float:
    if part.tells:
        return 1.0
    return _LIKELY_MISTAKES if _FIRST_PERSON.search(part.passage.text) else _OTHER_REAL


if __name__ == "__main__":
    main()
