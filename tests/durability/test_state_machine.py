"""The operations that change memories, in any order, against a dictionary."""

import os
import shutil
import tempfile
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import ebb
from ebb.api.doctor.examination import examine
from support import FAKE_MODEL, Clock, stored_bytes

picks = st.integers(0, 7)
has_memories = precondition(lambda machine: machine.model)


@dataclass(frozen=True)
class Entry:
    text: str
    pinned: bool = False
    forgiven: bool = False
    dormant: bool = False
    pending: bool = False
    space: str = "default"

    @property
    def state(self):
        causes = [name for name in ("pending", "forgiven", "dormant") if getattr(self, name)]
        return [*causes, "active"][0]


class Machine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.clock = Clock()
        self.store = self.open()
        self.serial = count()
        self.everything = {}
        self.past, self.future, self.backups = [], [], []
        self.erased = {}

    def open(self, **options):
        return ebb.open(self.folder / "me.db", self.clock, model=FAKE_MODEL, **options)

    def teardown(self):
        self.store.close()
        problems = [f for f in examine(self.store.path, model="none") if f.state == "problem"]
        shutil.rmtree(self.folder)
        assert problems == []

    @property
    def model(self):
        return {id_: entry for id_, entry in self.everything.items() if entry.space == "default"}

    def text(self):
        return f"Parcel Qz{next(self.serial):04}k came by ferry."

    def pick(self, number):
        return sorted(self.model)[number % len(self.model)]

    def commit(self, entries):
        if (after := self.everything | entries) != self.everything:
            self.past.append(self.everything)
            self.everything, self.future = after, []

    def change(self, id_, **values):
        self.commit({id_: replace(self.model[id_], **values)})

    def erase(self, ids):
        self.erased |= {id_: self.everything[id_].text for id_ in ids}
        self.everything = self.without_erased(self.everything)
        self.past, self.future = [], []

    def without_erased(self, entries):
        return {id_: entry for id_, entry in entries.items() if id_ not in self.erased}

    @initialize()
    def begin(self):
        self.import_text()

    @rule()
    def remember(self):
        text = self.text()
        self.commit({self.store.remember(text).id: Entry(text)})

    @rule()
    def import_text(self):
        texts = [self.text(), self.text()]
        assert self.store.import_text("\n".join(texts)).added == 2
        ids = [memory.id for memory in self.store.memories(limit=2)]
        self.commit(dict(zip(ids, map(Entry, texts), strict=True)))

    @rule()
    def add_conversation(self):
        text = self.text()
        (memory,) = self.store.add_conversation([ebb.Turn("user", text)])
        self.commit({memory.id: Entry(text)})

    @has_memories
    @rule(number=picks)
    def edit(self, number):
        self.store.edit(id_ := self.pick(number), text := self.text())
        assert self.store.versions(id_)[-1].text == self.model[id_].text
        self.change(id_, text=text)

    @has_memories
    @rule(number=picks, pinned=st.booleans())
    def pin(self, number, pinned):
        self.store.pin(id_ := self.pick(number), pinned)
        self.change(id_, pinned=pinned)

    @has_memories
    @rule(number=picks)
    def forgive(self, number):
        self.store.forgive(id_ := self.pick(number))
        self.change(id_, forgiven=True)

    @has_memories
    @rule(number=picks)
    def restore(self, number):
        self.store.restore(id_ := self.pick(number))
        if (state := self.model[id_].state) != "active":
            self.change(id_, **{state: False})

    @has_memories
    @rule(number=picks)
    def move(self, number):
        self.store.move(id_ := self.pick(number), "work")
        self.change(id_, space="work")

    @has_memories
    @rule(number=picks)
    def try_then_apply(self, number):
        id_, text = self.pick(number), self.text()
        scenario = ebb.Scenario(add=[text], put_aside={id_: "Seldom needed"})
        self.store.sandbox(scenario, [text])
        self.store.impact(id_, [text])
        self.agrees()
        (added,) = self.store.apply(scenario).added
        entry = self.model[id_]
        dormant = entry.dormant or entry.state == "active"
        self.commit({added.id: Entry(text), id_: replace(entry, dormant=dormant)})

    @has_memories
    @rule(number=picks, now=st.booleans())
    def delete(self, number, now):
        outcome = self.store.delete(id_ := self.pick(number), now=now)
        if self.model[id_].pinned and not now:
            self.change(id_, pending=True)
        else:
            assert outcome.receipt.complete
            self.erase([id_])

    @rule()
    def let_a_day_pass(self):
        self.clock.advance(hours=25)
        if due := [id_ for id_, entry in self.everything.items() if entry.pending]:
            self.erase(due)
        elif any(entry.pending for state in self.past + self.future for entry in state.values()):
            self.past, self.future = [], []  # The model keeps no deadlines.

    @precondition(lambda self: self.past)
    @rule()
    def undo(self):
        assert self.store.undo(force=True)
        self.future.append(self.everything)
        self.everything = self.past.pop()

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        assert self.store.redo()
        self.past.append(self.everything)
        self.everything = self.future.pop()

    @has_memories
    @rule(number=picks)
    def recall(self, number):
        entry = self.model[id_ := self.pick(number)]
        found = [hit.memory.id for hit in self.store.recall(entry.text, record=False).hits]
        assert all(self.model[hit].state == "active" for hit in found)
        assert (found[:1] == [id_]) == (entry.state == "active")

    @rule()
    def reopen(self):
        self.store.close()
        self.store = self.open()
        with self.open(space="work") as work:
            assert {memory.id for memory in work.memories()} == {*self.everything} - {*self.model}

    @precondition(lambda self: not any(entry.pending for entry in self.everything.values()))
    @rule(going_back=st.booleans())
    def backup(self, going_back):
        if going_back and self.backups:
            path, entries = self.backups.pop()
            self.store.restore_backup(path)
            self.everything, self.past, self.future = self.without_erased(entries), [], []
        else:
            self.backups.append((self.store.backup(), self.everything))

    @has_memories
    @rule()
    def export(self):
        file = self.folder / f"{next(self.serial)}.jsonl"
        self.store.export(file)
        with ebb.open(file.with_suffix(".db"), self.clock, model="none") as other:
            other.import_path(file)
            copied = {memory.text: memory.state for memory in other.memories()}
        assert copied == {entry.text: entry.state for entry in self.model.values()}

    @invariant()
    def agrees(self):
        found = {memory.id: (memory.text, memory.state) for memory in self.store.memories()}
        assert found == {id_: (entry.text, entry.state) for id_, entry in self.model.items()}

    @invariant()
    def nothing_erased_is_left(self):
        content = stored_bytes(self.store) if self.erased else b""
        for id_, text in self.erased.items():
            assert text.encode() not in content
            with pytest.raises(ebb.NotFoundError):
                self.store.get(id_)


TestMachine = Machine.TestCase
TestMachine.settings = settings(
    max_examples=int(os.environ.get("EBB_MACHINE_EXAMPLES", 25)),
    stateful_step_count=30,
    derandomize=True,
    suppress_health_check=list(HealthCheck),
)
