"""How well facts are found in real prompts and in whole histories."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from ebb.api.store import Store
from ebb.api.store import open as open_store
from ebb.bench.histories import History, Told
from ebb.bench.real_prompts import Labelled
from ebb.bench.retrieval import Rows
from ebb.errors import ModelError
from ebb.storage.models.loading import NO_MODEL, model_named
from ebb.text.claims import triples_in
from ebb.text.reader.findings import in_context
from ebb.text.statements import statements
from ebb.text.words import has_chinese
from ebb.types.facts import Fact
from ebb.types.store import Settings


def on_prompts(chats: Sequence[Sequence[Labelled]]) -> Rows:
    """A prompt counts as found if any fact is drawn from it."""
    model = model_named(Settings().model)
    if not model.load():
        raise ModelError(model.note)
    prompts = [message for chat in chats for message in chat]
    found: dict[str, list[bool]] = {"reader": [], "rules": []}
    for chat in chats:
        cut = [statements(message.text) for message in chat]
        findings = iter(model.read(in_context(cut)))
        for texts in cut:
            found["reader"].append(any([next(findings).spans for _ in texts]))  # noqa: C419
            found["rules"].append(any(map(triples_in, texts)))
    cases: list[tuple[str, str, Callable[[Labelled], bool], Callable[[Labelled], bool]]] = [
        ("reader", "all", lambda _: True, lambda m: bool(m.facts)),
        ("reader", "English", lambda m: not has_chinese(m.text), lambda m: bool(m.facts)),
        ("reader", "Chinese", lambda m: has_chinese(m.text), lambda m: bool(m.facts)),
        ("reader", "all, by the data set's labels", lambda _: True, lambda m: m.biographical),
        ("rules", "all", lambda _: True, lambda m: bool(m.facts)),
    ]
    rows: Rows = []
    for method, name, among, tells in cases:
        pairs = [(f, tells(m)) for f, m in zip(found[method], prompts, strict=True) if among(m)]
        right, telling = pairs.count((True, True)), sum(truth for _, truth in pairs)
        rows.append(
            {
                "method": method,
                "prompts": name,
                "of": len(pairs),
                "telling": telling,
                "precision": right / (sum(guess for guess, _ in pairs) or 1),
                "recall": right / (telling or 1),
            }
        )
    return rows


def on_histories(histories: Sequence[History]) -> Rows:
    """Each history is imported as an export, and read by the reader and by the rules alone."""
    rows: Rows = []
    for history in histories:
        for method, model in (("reader", Settings().model), ("no model", NO_MODEL)):
            with imported(history, model) as store:
                rows.append({"history": history.name, "method": method} | _judged(store, history))
    return rows


@contextmanager
def imported(history: History, model: str) -> Iterator[Store]:
    with tempfile.TemporaryDirectory() as folder:
        export, now = Path(folder, "conversations.json"), datetime.now(UTC)
        export.write_text(history.export, encoding="utf-8")
        with open_store(Path(folder, "bench.db"), lambda: now, model=model) as store:
            store.import_path(export)
            now = max(memory.at or now for memory in store.memories())
            store.wait_until_indexed()
            yield store


def sources(store: Store, told: Told) -> set[int]:
    return {m.id for m in store.memories() if any(m.text in message for message in told.messages)}


def shown(store: Store, told: Told, facts: Sequence[Fact]) -> bool:
    """Whether one of some facts quotes the right words of the right message."""
    texts = {m.id: m.text for m in store.memories(ids=[i for f in facts for i in f.memory_ids])}
    quoted = (
        texts[quote.memory_id][quote.start : quote.end].casefold()
        for fact in facts
        for quote in fact.quotes
        if any(texts[quote.memory_id] in message for message in told.messages)
    )
    return any(keyword.casefold() in words for words in quoted for keyword in told.keywords)


def _judged(store: Store, history: History) -> dict[str, object]:
    listed = store.facts()
    current = [told for told in history.facts if not told.replaced_by]
    replaced = [told for told in history.facts if told.replaced_by]
    telling = set().union(*(sources(store, told) for told in history.facts))
    first = known = wrong = 0
    for told in current:
        answer = store.recall(told.question, record=False)
        is_right = bool(answer.hits) and answer.hits[0].memory.id in sources(store, told)
        first += is_right
        known += answer.verdict == "known"
        wrong += answer.verdict == "known" and not is_right
    own = [fact for fact in listed if fact.subject == "user"]
    firm = [fact for fact in listed if fact.state == "current"]
    trapped = sum(shown(store, trap, own) for trap in history.traps)
    stale = sum(shown(store, told, firm) for told in replaced)
    return {
        "current facts": len(current),
        "in the list": sum(shown(store, told, listed) for told in current) / len(current),
        "listed": len(listed),
        "from a telling message": sum(not telling.isdisjoint(f.memory_ids) for f in listed)
        / (len(listed) or 1),
        "traps": f"{trapped} of {len(history.traps)}",
        "stale but current": f"{stale} of {len(replaced)}",
        "right message first": first / len(current),
        "known": known,
        "known and wrong": wrong,
    }
