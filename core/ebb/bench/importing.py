"""How fast an export becomes searchable by words, beside parsing it and inserting its texts."""

import json
import random
import sqlite3
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from ebb.api.demo import as_exported
from ebb.api.store import open as open_store
from ebb.bench import histories
from ebb.errors import InputError
from ebb.messages import say
from ebb.storage.models.loading import NO_MODEL
from ebb.text.words import has_chinese
from ebb.transfer.formats.chatgpt import message_text
from ebb.types.memories import Turn

_EXCHANGES = 6
_CHINESE, _WITH_CODE = 0.3, 0.3
_CODE = """```python
def load_{name}(path, limit={number}):
    rows = [line.split(",") for line in open(path)]
    if len(rows) > limit:
        raise ValueError(f"too many rows: {{len(rows)}}")
    return {{key: float(value) for key, value in rows}}
```"""


def run(messages: int, seed: int, export: Path | None = None) -> list[dict[str, object]]:
    """Time a ChatGPT `export`, or else a made-up one of about that many messages."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if export is None:
            export = folder / "conversations.json"
            export.write_text(json.dumps(made_up_export(messages, seed)), "utf-8")
        start = time.perf_counter()
        _insert_bare(export, folder / "bare.db")
        bare = time.perf_counter() - start
        with open_store(folder / "ebb.db", model=NO_MODEL) as store:
            start = time.perf_counter()
            store.import_path(export)
            whole = time.perf_counter() - start
            with store._engine.read() as db:
                stored = db.value("SELECT count(*) FROM turns")
    return [
        {"method": method, "messages": stored, "messages a second": round(stored / seconds)}
        for method, seconds in {"Ebb": whole, "Bare parse and FTS5 insert": bare}.items()
    ]


def made_up_export(messages: int, seed: int) -> list[dict[str, object]]:
    """Prompts from Ebb's fictional histories, with long replies, code, English and Chinese."""
    chance = random.Random(seed)
    chats = (chat for each in histories.own("tuning") for chat in json.loads(each.export))
    said = [message_text(n["message"]["content"]) for c in chats for n in c["mapping"].values()]
    languages = [[text for text in said if has_chinese(text) == is_it] for is_it in (False, True)]
    minutes, start = count(), datetime(2025, 1, 1, tzinfo=UTC)

    def turn(speaker: str, lines: list[str], paragraphs: int) -> Turn:
        # Numbered, so that no cache is helped by a sentence that comes again.
        at = next(minutes)
        parts = [
            " ".join(f"{line} ({at})" for line in chance.sample(lines, chance.randint(1, 3)))
            for _ in range(paragraphs)
        ]
        if chance.random() < (_WITH_CODE if speaker == "assistant" else _WITH_CODE / 3):
            parts.append(_CODE.format(name=f"table_{at}", number=chance.randrange(1000)))
        return Turn(speaker, "\n\n".join(parts), start + timedelta(minutes=at))

    export = []
    for number in range(-(-messages // (2 * _EXCHANGES))):
        lines = languages[chance.random() < _CHINESE]
        turns = []
        for _ in range(_EXCHANGES):
            turns.append(turn("user", lines, chance.choice((1, 1, 1, 2, 5))))
            turns.append(turn("assistant", lines, chance.randint(4, 24)))
        export.append(as_exported(number, chance.choice(lines)[:30], turns))
    return export


def _insert_bare(export: Path, path: Path) -> None:
    try:
        nodes = [n for chat in json.loads(export.read_bytes()) for n in chat["mapping"].values()]
        contents = (node["message"]["content"] for node in nodes if node.get("message"))
        texts = [["\n".join(map(str, content.get("parts") or []))] for content in contents]
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(say("Name the conversations.json of a ChatGPT export.")) from error
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE VIRTUAL TABLE messages USING fts5 (text)")
        db.executemany("INSERT INTO messages VALUES (?)", texts)
