"""Train the networks that check a fact's words, and that judge two facts."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import torch

from ebb.bench.real_prompts import Labelled
from ebb.storage.models.reading_embedder import ReadingEmbedder
from ebb.text.facets import facets
from ebb.text.reader import judge
from ebb.text.reader.findings import Passage
from ebb.text.reader.heads import sense_of, vector_of
from ebb.text.reader.judge import Said, Verdict
from ebb.text.reader.labels import CHANGES, FACETS
from ebb.text.reader.values import value_of
from ebb.text.words import has_chinese
from heads import Head, classifier

Pair = tuple[str, str, str, str]
"""A facet if one is known, an older and a newer wording, and the verdict."""

_NEWER = ("same", "announced", "implied", "both", "both")
"""The verdict on each of the newer facts in a line of pairs.txt."""
_FRAGMENTS_PER_FACT, _SCRAPS_PER_MESSAGE = 0.3, 0.45
_CHANCE_PAIRS_PER_FACT = 2


def checker(embedder: ReadingEmbedder, messages: Sequence[Labelled], steps: int) -> Head:
    """It tells a fact's facet from its words alone, or that they are no fact."""
    dice = random.Random(0)
    found = dict(each for message in messages for each in _wordings(message, dice))
    vectors = torch.from_numpy(embedder.encode(list(found)))
    return classifier(Head(384, 384, len(FACETS) + 1), vectors, list(found.values()), 2 * steps)


def _wordings(message: Labelled, dice: random.Random) -> Iterator[tuple[str, int]]:
    def pieces(text: str) -> tuple[list[str], str]:
        if has_chinese(text):
            return [text[at : at + 2] for at in range(0, len(text), 2)], ""
        return text.split(), " "

    for start, end, label in message.facts:
        yield message.text[start:end], FACETS.index(label.split()[0])
        words, gap = pieces(message.text[start:end])
        if len(words) > 4 and dice.random() < _FRAGMENTS_PER_FACT:
            yield gap.join(words[: dice.randint(1, 2)]), len(FACETS)
    words, gap = pieces(message.text[:300])
    if words and not (message.facts or message.voices) and dice.random() < _SCRAPS_PER_MESSAGE:
        first = dice.randrange(len(words))
        yield gap.join(words[first : first + dice.randint(1, 8)]), len(FACETS)


def written_pairs(rows: Sequence[Sequence[str]]) -> Iterator[Pair]:
    for facet, older, *newer in rows:
        labelled = [(t, verdict) for t, verdict in zip(newer, _NEWER, strict=True) if t != "-"]
        for wording in (older, newer[0]):
            yield from ((facet, wording, t, verdict) for t, verdict in labelled if t != wording)


def _chance_pairs(
    embedder: ReadingEmbedder, messages: Sequence[Labelled]
) -> Iterator[tuple[Said, Said, str]]:
    """Two facts of an area drawn at random, as most of those that the judge meets might be."""
    marked = [(m.text[a:b], *label.split()) for m in messages for a, b, label in m.facts]
    vectors = embedder.encode([text for text, *_ in marked])
    groups: defaultdict[object, list[Said]] = defaultdict(list)
    for (text, facet, *flags), vector in zip(marked, vectors, strict=True):
        change = next((flag for flag in flags if flag in CHANGES), "")
        key = facets()[facet].area, has_chinese(text), "@" in flags
        groups[key].append(Said(text, facet, change, sense_of(vector)))
    dice = random.Random(0)
    for group in groups.values():
        for older in group * _CHANCE_PAIRS_PER_FACT:
            newer, values = dice.choice(group), facets()[older.facet].values
            if (
                older.change in ("past", "end")
                or value_of(older.text).terms & value_of(newer.text).terms
            ):
                continue
            if older.facet != newer.facet or values == "many" or newer.change == "past":
                yield older, newer, "both"
            elif values == "one" and newer.change != "end":
                yield older, newer, "announced" if newer.change else "implied"


def judge_of(
    embedder: ReadingEmbedder, pairs: Sequence[Pair], messages: Sequence[Labelled], steps: int
) -> Head:
    """It learns from what the reader makes of each wording, mistakes included."""
    texts = list(dict.fromkeys(text for _, old, new, _ in pairs for text in (old, new)))
    findings = embedder.read([Passage(text) for text in texts])
    rows, classes = [], []
    read = dict(zip(texts, findings, strict=True))

    def said(text: str, facet: str) -> list[Said]:
        found = [Said(text[s.start : s.end], s.facet, s.change, s.sense) for s in read[text].spans]
        if found or not facet:
            return found
        return [Said(text, facet, "", sense_of(embedder.encode([text])[0]))]

    for facet, old, new, verdict in pairs:
        held = [each for each in said(old, facet) if each.change != "past"]
        if found := list(product(held, said(new, facet))):
            closest = max(found, key=lambda two: vector_of(two[0].sense) @ vector_of(two[1].sense))
            rows.append(judge.features(*closest))
            classes.append(Verdict._fields.index(verdict))
    for older, newer, verdict in _chance_pairs(embedder, messages):
        rows.append(judge.features(older, newer))
        classes.append(Verdict._fields.index(verdict))
    inputs = torch.from_numpy(np.stack(rows))
    head = Head(
        inputs.shape[1], 128, len(Verdict._fields), vectors=slice(-2 * 384, None), gain=0.25
    )
    return classifier(head, inputs, classes, steps)
