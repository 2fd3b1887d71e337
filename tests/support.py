"""Stand-ins shared by the tests. Everyone named in the tests is fiction."""

import hashlib
import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
import pytest

from ebb.text.reader.findings import Findings, Span
from ebb.text.words import terms

FAKE_MODEL = "test-hashing"
SHARED = Path(__file__).resolve().parents[2] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the public data is not at ../shared")


class HashingEmbedder:
    """Texts are close when they share words. Deterministic, and needs no download."""

    def pieces(self, text):
        return [text[start : start + 400] for start in range(0, len(text), 300)][
            : 1 + len(text) // 301
        ]

    def encode(self, texts):
        vectors = np.array([sum(map(_direction, terms(text) or [text])) for text in texts])
        return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)


def _direction(term):
    seed = int.from_bytes(hashlib.sha256(term.encode()).digest()[:8])
    return np.random.default_rng(seed).standard_normal(256)


class Clock:
    def __init__(self):
        self.time = datetime(2026, 6, 15, 12, tzinfo=UTC)

    def __call__(self):
        return self.time

    def advance(self, **amount):
        self.time += timedelta(**amount)


def day(year, month, number):
    return datetime(year, month, number, 12, tzinfo=UTC)


def texts(answer):
    return [hit.memory.text for hit in answer.hits]


def stored_bytes(store):
    """Everything in the files that a store keeps."""
    found = [*store.path.parent.glob(f"{store.path.name}*")]
    found += [inner for folder in found if folder.is_dir() for inner in folder.rglob("*")]
    return b"".join(path.read_bytes() for path in found if path.is_file())


class ScriptedReader(HashingEmbedder):
    """Finds what a test has told it to, so that the engine is tested apart from the weights."""

    def __init__(self):
        self.spans, self.borrowed, self.topics, self.seen = {}, [], {}, []

    def finds(self, words, facet, **details):
        self.spans[words] = facet, details

    def read(self, passages):
        self.seen += passages
        return [self._findings(passage.text) for passage in passages]

    def _findings(self, text):
        def place(words):
            return text.index(words), text.index(words) + len(words)

        return Findings(
            tuple(
                Span(*place(words), facet, **details)
                for words, (facet, details) in self.spans.items()
                if words in text
            ),
            tuple(place(words) for words in self.borrowed if words in text),
            tuple(topic for words, topic in self.topics.items() if words in text),
        )


def import_chats(store, *chats):
    """Import chats of the user's messages, two months apart and after all earlier ones."""
    lines = []
    for number, chat in enumerate(chats, len(store.memories())):
        at = (day(2023, 1, 10) + timedelta(days=60 * number)).isoformat()
        said = [chat] if isinstance(chat, str) else chat
        messages = [{"role": "user", "content": text, "created_at": at} for text in said]
        lines.append(json.dumps({"id": f"chat-{number}", "messages": messages}))
    file = store.path.parent / "chats.jsonl"
    file.write_text("\n".join(lines), encoding="utf-8")
    return store.import_path(file)


def write_locomo(path, sessions=6):
    """A small conversation in LoCoMo's shape, a month between sessions, with a question a turn."""
    conversation, questions = {}, []
    for number in range(1, sessions + 1):
        month = day(2023, number, 1).strftime("%B")
        conversation[f"session_{number}_date_time"] = f"1:56 pm on 8 {month}, 2023"
        turns = conversation[f"session_{number}"] = []
        for place, speaker in enumerate(["Ana", "Bo"] * 2, 1):
            thing, ref = f"gadget{number}x{place}", f"D{number}:{place}"
            text = f"The {thing} is painted shade{number}{place}" + " today" * place
            turns.append({"speaker": speaker, "dia_id": ref, "text": text})
            questions.append(
                {"question": f"How is the {thing} painted?", "evidence": [ref], "category": 4}
            )
    path.write_text(json.dumps([{"conversation": conversation, "qa": questions}]), "utf-8")
    return path
