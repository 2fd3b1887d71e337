"""PI-LLM on a language model: once on the raw stream, once on what Ebb recalls from it."""

import math
import random
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import Environment

from ebb.api.store import open as open_store
from ebb.assistant.backend import Backend, Line, Prompt, TooLongError, generate
from ebb.bench.pi_llm import load, stream
from ebb.errors import InputError
from ebb.messages import say
from ebb.recall.context import pack
from ebb.types.store import Progress

BINS = 11
ERRORS = (*(f"bin {n}" for n in range(1, BINS + 1)), "invented", "missing")
_COLOURS = {"raw stream": "#c2571a", "Ebb's context": "#1769aa"}
_TOKENS_PER_ANSWER = 30
_CONTEXT_TOKENS_PER_KEY = 100

Row = dict[str, Any]


def run(
    path: Path,
    backend: Backend,
    seed: int,
    *,
    quick: bool = False,
    keys: int | None = None,
    updates: Sequence[int] = (),
    embedder: str | None = None,
    progress: Progress | None = None,
) -> list[Row]:
    """Two rows for each point of the first grid. `keys` and `updates` replace its own."""
    data = load(path, quick)
    points = next(iter(data.grids.values()))
    points = [points[0]._replace(updates=count) for count in sorted(set(updates))] or points
    points = [point._replace(keys=keys or point.keys) for point in points]
    most_keys, most_updates = len(data.dictionary), min(map(len, data.dictionary.values()))
    if any(point.keys > most_keys or point.updates > most_updates for point in points):
        limits = {"keys": most_keys, "updates": most_updates}
        raise InputError(say("The data allows {keys} keys and {updates} updates.", **limits))
    rows: list[Row] = []
    for point in points:
        values: dict[str, list[str]] = defaultdict(list)
        raw = ""
        for key, value in stream(data.dictionary, point, random.Random(f"{seed} {point}")):
            values[key].append(value)
            raw += data.phrasings["colon"].format(key=key, value=value)
        asked = sorted(values)
        for source, text in zip(_COLOURS, (raw, _recalled(raw, asked, embedder)), strict=True):
            if progress:
                progress(len(rows), 2 * len(points))
            message = data.prompt.format(n=len(asked), keys=", ".join(asked), stream=text)
            prompt = Prompt([Line("user", message)], seed, _TOKENS_PER_ANSWER * (len(asked) + 1))
            row: Row = {"input": source, "keys": point.keys, "updates": point.updates}
            rows.append(row | _score(backend, prompt, values))
    return rows


def outcome(reply: str, key: str, values: Sequence[str]) -> str:
    """Either "right" or one of `ERRORS`, going by the last value that the reply gives the key."""
    plain = re.sub(r"""[*`"“”<>]""", "", reply).casefold()
    name = re.escape(key.casefold())
    given = re.findall(rf"value of (?:the )?'?{name}'? is:? *([^\n;]+)", plain)
    given = given or re.findall(rf"^[\W\d]*{name}'? *[:=] *([^\n;]+)", plain, re.MULTILINE)
    if not given:
        return "missing"
    answer = given[-1].strip("' ")
    places = [
        place
        for place, value in enumerate(values)
        if re.match(rf"{re.escape(value.casefold())}(?:$|\s*[.,'(!]|\s+and\b)", answer)
    ]
    if not places:
        return "invented"
    place = max(places, key=lambda n: len(values[n]))
    return "right" if place == len(values) - 1 else ERRORS[place * BINS // len(values)]


def _score(backend: Backend, prompt: Prompt, values: dict[str, list[str]]) -> Row:
    try:
        reply = generate(backend, prompt)
    except TooLongError:
        return {"accuracy": None, **dict.fromkeys(ERRORS, 0), "note": "too long for the model"}
    counts = Counter(outcome(reply, key, history) for key, history in values.items())
    return {"accuracy": counts["right"] / len(values), **{e: counts[e] for e in ERRORS}, "note": ""}


def _recalled(text: str, keys: Sequence[str], embedder: str | None) -> str:
    """One context with the hits of a recall for each key, under the most doubtful verdict."""
    with (
        tempfile.TemporaryDirectory() as folder,
        open_store(Path(folder, "bench.db"), model=embedder) as store,
    ):
        for part in _parts(text):
            store.remember(part)
        answers = [store.recall(f"What is the current value of {k}?", record=False) for k in keys]
    hits = [hit for answer in answers for hit in answer.hits[:1]]
    hits += [hit for answer in answers for hit in answer.hits[1:]]
    frame = min(answers, key=lambda answer: (not answer.hits, answer.verdict == "known"))
    return pack(replace(frame, hits=hits), [], [], _CONTEXT_TOKENS_PER_KEY * (len(keys) + 1))


def _parts(text: str, updates: int = 500) -> list[str]:
    """The stream in pieces that one memory's limit allows."""
    items = re.split(r"(?<=; )(?=.)", text)
    return ["".join(items[start : start + updates]) for start in range(0, len(items), updates)]


_PLOT = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 400" font-family="sans-serif"
  font-size="12" text-anchor="middle">
<rect width="1000" height="400" fill="white"/>
<text x="500" y="26" font-size="16">PI-LLM on {{ model }}</text>
{% for left, title, top in [(60, "Accuracy (%)", 100), (560, "Errors, all points", most)] %}
<text x="{{ left + 200 }}" y="76">{{ title }}</text>
{% for n in range(5) %}
<path d="M{{ left - 10 }} {{ 330 - 60 * n }}h420" stroke="#ddd"/>
<text x="{{ left - 28 }}" y="{{ 334 - 60 * n }}">{{ top * n // 4 }}</text>
{% endfor %}
{% endfor %}
{% for count, x in across.items() %}<text x="{{ x }}" y="348">{{ count }}</text>{% endfor %}
<text x="260" y="384">Updates per key</text>
{% for name in errors %}
{% set turn = 40 if loop.index > bins else 0 %}
<text transform="translate({{ 575 + 31 * loop.index0 }} 346) rotate({{ turn }})"
  text-anchor="{{ 'start' if loop.index > bins else 'middle' }}">{{ name.split()[-1] }}</text>
{% endfor %}
<text x="730" y="384">Position of the value given (1 is earliest)</text>
{% for name, colour, curve, counts in series %}{% set n = loop.index0 %}
<g fill="{{ colour }}">
<text x="{{ 440 + 120 * n }}" y="50" font-weight="bold">{{ name }}</text>
<polyline fill="none" stroke="{{ colour }}" stroke-width="2"
  points="{% for x, y in curve %}{{ x }},{{ y }} {% endfor %}"/>
{% for x, y in curve %}<circle cx="{{ x }}" cy="{{ y }}" r="{{ 5 - 2 * n }}"/>{% endfor %}
{% for count in counts %}
<rect x="{{ 563 + 31 * loop.index0 + 12 * n }}" y="{{ 330 - 240 * count / most }}" width="12"
  height="{{ 240 * count / most }}"/>
{% endfor %}
</g>
{% endfor %}
</svg>
"""


def plot(rows: Sequence[Row], model: str) -> str:
    """An SVG of both accuracy curves, on a log axis, and of the errors by position."""
    counts = sorted({row["updates"] for row in rows})
    span = math.log(counts[-1] / counts[0]) or 1
    across = {count: round(60 + 400 * math.log(count / counts[0]) / span) for count in counts}
    series = []
    for source, colour in _COLOURS.items():
        scored = [row for row in rows if row["input"] == source and row["accuracy"] is not None]
        curve = [(across[row["updates"]], round(330 - 240 * row["accuracy"])) for row in scored]
        series.append((source, colour, curve, [sum(row[e] for row in scored) for e in ERRORS]))
    most = 4 * max(1, math.ceil(max(max(errors) for *_, errors in series) / 4))
    template = Environment(autoescape=True, trim_blocks=True).from_string(_PLOT)
    return template.render(
        model=model, across=across, series=series, errors=ERRORS, bins=BINS, most=most
    )
