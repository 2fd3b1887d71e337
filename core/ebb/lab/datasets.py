"""Read the public benchmarks into one shape: conversations to store, and questions to ask."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from pathlib import Path
from typing import Any

from ebb.api.demo import story
from ebb.errors import FormatError
from ebb.messages import say
from ebb.types.memories import Turn

TIDY_STORY = files("ebb.resources") / "benchmarks" / "tidy-story"
"""Two fictional years of plain statements."""

_START = datetime(2025, 1, 1, 12, tzinfo=UTC)
_ASKS_FOR_THE_OLD = re.compile(
    r"\b(previous(ly)?|before|initially|earlier|originally|first|former|used to)\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Probe:
    """A question, with the refs of the turns that answer it and of those that once did."""

    text: str
    evidence: frozenset[str]
    stale: frozenset[str] = frozenset()
    kind: str = ""


@dataclass(frozen=True)
class Case:
    """One store's content, and what to ask of it."""

    conversations: list[list[Turn]]
    probes: list[Probe] = field(default_factory=list)

    @property
    def turns(self) -> list[Turn]:
        return [turn for conversation in self.conversations for turn in conversation]

    @property
    def end(self) -> datetime:
        """One day after the last turn."""
        return max((turn.at for turn in self.turns if turn.at), default=_START) + timedelta(days=1)


def locomo(path: Path) -> list[Case]:
    """Each probe's kind is its category, "1" to "4"."""
    with data_file(path, "locomo*.json") as file:
        return [_locomo_case(sample) for sample in _load(file)]


def _locomo_case(sample: dict[str, Any]) -> Case:
    conversations = []
    for name, turns in sample["conversation"].items():
        if re.fullmatch(r"session_\d+", name):
            date = sample["conversation"][f"{name}_date_time"]
            at = datetime.strptime(f"{date} +0000", "%I:%M %p on %d %B, %Y %z")
            conversations.append(
                [
                    Turn(t["speaker"], f"{t['text']} {t.get('blip_caption', '')}", at, t["dia_id"])
                    for t in turns
                ]
            )
    refs = {turn.ref for turns in conversations for turn in turns}
    probes = []
    for item in sample["qa"]:
        evidence = refs.intersection(re.findall(r"D\d+:\d+", " ".join(item["evidence"])))
        if evidence and item["category"] <= 4:
            probes.append(
                Probe(item["question"], frozenset(map(str, evidence)), kind=str(item["category"]))
            )
    return Case(conversations, probes)


def madial(path: Path, language: str) -> list[Case]:
    folder = path if path.is_dir() else path.parent
    with data_file(folder, f"{language}_memory.jsonl") as file:
        events = [item for line in _load_lines(file) for item in line.items()]
        conversations = [[Turn("user", event["event"], ref=key)] for key, event in events]
    with data_file(folder, f"{language}_dialogue.jsonl") as file:
        probes = []
        for item in _load_lines(file):
            lines = item["dialogue"][: item["test-turn"][0]]
            text = " ".join(re.sub(r"^<[^>]*>[:：]?", "", line).strip() for line in lines)
            probes.append(Probe(text.strip(), frozenset(map(str, item["relevant-id"]))))
    return [Case(conversations, probes)]


def longmemeval(path: Path) -> list[Case]:
    """One pooled store. Probes of kind "update" have a later sitting and an earlier, stale one."""
    conversations, probes = [], []
    with data_file(path, "*.json") as file:
        for item in _load(file):
            if item["abstention"]:
                continue
            sittings = [
                _sitting(item["question_id"], *pair)
                for pair in enumerate(item["evidence_sessions"])
            ]
            sittings = sorted(filter(None, sittings), key=lambda turns: turns[0].at or _START)
            conversations += sittings
            refs = [frozenset(str(turn.ref) for turn in turns) for turns in sittings]
            if item["question_type"] == "knowledge-update":
                dated = len(sittings) == 2 and all(turns[0].at for turns in sittings)
                if dated and not _ASKS_FOR_THE_OLD.search(item["question"]):
                    probes.append(Probe(item["question"], refs[1], refs[0], "update"))
            elif refs:
                probes.append(Probe(item["question"], frozenset().union(*refs)))
    return [Case(conversations, probes)]


def _sitting(question_id: str, number: int, sitting: dict[str, Any]) -> list[Turn]:
    date = sitting["date"] and re.sub(r" \(\w+\)", "", sitting["date"])
    at = datetime.strptime(f"{date} +0000", "%Y/%m/%d %H:%M %z") if date else None
    return [
        Turn("user", turn["content"], at, f"{question_id}/{number}/{place}")
        for place, turn in enumerate(sitting["turns"])
        if turn["role"] == "user"
    ]


def multiwoz(path: Path) -> list[Case]:
    """The dialogues in which the user changed a slot, in words that contain its value."""
    with data_file(path, "*.json") as file:
        cases = [_multiwoz_case(dialogue["turns"]) for dialogue in _load(file)]
    return [case for case in cases if case.probes]


def _multiwoz_case(turns: list[dict[str, Any]]) -> Case:
    said: dict[str, list[tuple[str, str]]] = {}
    for place, turn in enumerate(turns):
        for slot, value in turn["delta"].items():
            if value.lower() in turn["user"].lower():
                said.setdefault(slot, []).append((str(place), value))
    probes = []
    for slot, history in said.items():
        last = history[-1][1]
        stale = frozenset(ref for ref, value in history if value != last)
        if stale and turns[-1]["state"].get(slot) == last:
            current = frozenset(ref for ref, value in history if value == last)
            probes.append(Probe(f"What is the {slot.replace('-', ' ')}?", current, stale, "update"))
    conversation = [
        Turn("user", turn["user"], _START + timedelta(minutes=place), str(place))
        for place, turn in enumerate(turns)
    ]
    return Case([conversation], probes)


def personal(name: str = "personal") -> list[Case]:
    """Ebb's own model-labelled questions. Kinds: "answerable", "missing" and "off-topic"."""
    content = (files("ebb.resources") / "benchmarks" / f"{name}.json").read_text("utf-8")
    cases = []
    for store in json.loads(content)["stores"]:
        if store["memories"] == "tidy-story":
            said = [turns for _, turns in story(_START, TIDY_STORY)]
        else:
            said = [[Turn("user", text, _START)] for text in store["memories"]]
        conversations = [
            [Turn(t.speaker, t.text, t.at, t.text) for t in turns if t.speaker == "user"]
            for turns in said
        ]
        texts = [turn.text for turns in conversations for turn in turns]
        probes = [
            Probe(
                item["text"],
                frozenset(text for text in texts if any(part in text for part in item["evidence"])),
                kind=item["kind"],
            )
            for item in store["questions"]
        ]
        cases.append(Case(conversations, probes))
    return cases


@contextmanager
def data_file(path: Path, pattern: str) -> Iterator[Path]:
    """The data file, given itself or its folder. A wrong one becomes a `FormatError`."""
    file = next(iter(sorted(path.glob(pattern))), path) if path.is_dir() else path
    try:
        yield file
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise FormatError(
            say("{path} is not this benchmark's data. See docs/benchmarks.md.", path=str(file))
        ) from error


def _load(file: Path) -> Any:
    return json.loads(file.read_text("utf-8-sig"))


def _load_lines(file: Path) -> list[Any]:
    return [json.loads(line) for line in file.read_text("utf-8-sig").split("\n") if line.strip()]
