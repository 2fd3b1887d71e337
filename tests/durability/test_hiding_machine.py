"""Hiding and erasing in any order, in three scripts, with replies and titles that repeat it."""

import os
import shutil
import tempfile
from itertools import count
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import ebb
from support import FAKE_MODEL, Clock, stored_bytes

SCRIPTS = (
    ("bdfgklmnprstvz", "my cousin {} hides up north", "So your cousin {} hides."),
    ("鑫淼焱垚犇骉羴猋麤龘靐飝齉爨", "表哥{}躲在北方", "你的表哥{}躲起来了。"),
    ("бвгджзклмнпрст", "кузен {} прячется на севере", "Значит, кузен {} прячется."),
)
picks = st.integers(0, 7)
has_secrets = precondition(lambda machine: machine.states)


class Machine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.clock, self.serial = Path(tempfile.mkdtemp()), Clock(), count()
        self.store = ebb.open(self.folder / "me.db", self.clock, model=FAKE_MODEL)
        self.chats, self.ids, self.states, self.erased = {}, {}, {}, set()
        self.bystanders = set()

    def teardown(self):
        self.store.close()
        shutil.rmtree(self.folder)

    def pick(self, number):
        return sorted(self.states)[number % len(self.states)]

    @initialize()
    def begin(self):
        self.confide(SCRIPTS[0])

    @rule(script=st.sampled_from(SCRIPTS))
    def confide(self, script):
        letters, said, reply = script
        number = next(self.serial)
        name = (letters[number % 14] + letters[number // 14]) * 3
        others = [f"Separately, kettle {number} needs descaling.", f"Vinegar suits model {number}."]
        texts = [said.format(name), reply.format(name.title()), *others]
        turns = [ebb.Turn(("user", "assistant")[n % 2], text) for n, text in enumerate(texts)]
        self.chats[name] = turns, f"About {name.title()}"
        self.ids[name] = self.store.add_conversation(*self.chats[name])[0].id
        self.states[name] = set()
        self.bystanders.update(others)

    @has_secrets
    @rule(number=picks, how=st.sampled_from(["forgiven", "sensitive", "moved"]))
    def hide(self, number, how):
        id_ = self.ids[name := self.pick(number)]
        if how == "moved":
            self.store.move(id_, "private")
            del self.states[name]
        else:
            self.store.forgive(id_) if how == "forgiven" else self.store.set_grade(id_, how)
            self.states[name].add(how)

    @has_secrets
    @rule(number=picks)
    def restore(self, number):
        self.store.restore(self.ids[name := self.pick(number)])
        self.states[name].discard("forgiven")

    @has_secrets
    @rule(number=picks, whole=st.booleans())
    def erase(self, number, whole):
        name = self.pick(number)
        if whole:
            outcome = self.store.erase(self.store.matter(name), now=True)
            self.bystanders -= {turn.text for turn in self.chats[name][0]}
        else:
            outcome = self.store.delete(self.ids[name], now=True)
        assert outcome.receipt.complete
        self.erased.add(name)
        del self.states[name]

    @rule()
    def add_everything_again(self):
        for turns, title in self.chats.values():
            assert self.store.add_conversation(turns, title) == []

    @rule()
    def back_up(self):
        self.clock.advance(minutes=1)
        self.store.backup()

    @invariant()
    def only_what_is_not_hidden_reaches_a_client(self):
        for name in self.chats:
            answer = self.store.recall(name, client="Helper", record=False)
            told = name in " ".join(hit.memory.text for hit in answer.hits).lower()
            assert told == (self.states.get(name) == set())

    @invariant()
    def nothing_erased_is_in_any_file(self):
        content = stored_bytes(self.store) if self.erased else b""
        for name in self.erased:
            assert name.encode() not in content and name.title().encode() not in content

    @invariant()
    def nothing_else_is_lost(self):
        assert self.bystanders <= {memory.text for memory in self.store.memories(state="active")}


TestMachine = Machine.TestCase
TestMachine.settings = settings(
    max_examples=int(os.environ.get("EBB_MACHINE_EXAMPLES", 12)),
    stateful_step_count=14,
    derandomize=True,
    suppress_health_check=list(HealthCheck),
    phases=["generate"],
)
