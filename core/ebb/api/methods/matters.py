"""Forgetting a whole matter: an ex, an illness, a quarrel."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ebb.api import trying
from ebb.api.methods.base import Methods
from ebb.errors import InputError
from ebb.memory import changes
from ebb.memory.forgiving import forgive_episode
from ebb.memory.holders import HOLDS
from ebb.messages import say
from ebb.privacy.erasure import blocks, listing
from ebb.recall.matters import gather
from ebb.storage import records
from ebb.storage.database import Database
from ebb.storage.index.fulltext import quoted
from ebb.text.checks import checked_ids, checked_list, checked_text, optional_moment
from ebb.text.words import fold, terms
from ebb.types.memories import Memory
from ebb.types.privacy import Block
from ebb.types.trials import Matter, MatterChat, Outcome

_LONGEST_QUERY = 200
_ADDRESSES = {
    "ChatGPT": "https://chatgpt.com/c/",
    "Claude": "https://claude.ai/chat/",
    "DeepSeek": "https://chat.deepseek.com/a/chat/s/",
}


class MatterMethods(Methods):
    def matter(self, words: str, ticked: Iterable[int] | None = None) -> Matter:
        """Gather everything about a person or an episode, from a name or a few words.

        It goes by the name's parts, by meaning, and by following each chat. Nothing is changed,
        and nothing is stored. `ticked` replaces Ebb's ticks, so that `derived` follows your own.
        """
        engine, words = self._engine, checked_text(words, _LONGEST_QUERY)
        (question,) = engine.models.questions(engine.models.prepare(history=True), [words])
        with engine.read() as db:
            found = gather(engine.view(), question)
            chosen = found.sure if ticked is None else set(checked_ids(ticked))
            held = records.by_id(db, found.sure | found.possible | chosen)
            memories, going = engine.memories(held.values()), sorted(held.keys() & chosen)
            return Matter(
                words=words,
                memory_ids=going,
                possible_ids=sorted(held.keys() - chosen),
                names=found.names,
                chats=sorted(
                    _chats(db, memories, found.chats), key=lambda c: c.at.timestamp() if c.at else 0
                ),
                derived=listing.derived(db, going, found.names),
                other_spaces=_other_spaces(db, found.names),
            )

    def erase(self, matter: Matter, now: bool = False) -> Outcome:
        """Erase a matter's ticked memories and what follows from them, and keep it out from now on.

        Its names go from every reply, title and log of this space. Core memories go out of use at
        once and are erased 24 hours later, unless `now` is set.
        """
        ids = _ticked(matter)
        names = [fold(checked_text(name, _LONGEST_QUERY)) for name in checked_list(matter.names)]
        with self._engine.write(say("Forget a matter")) as (plan, writer):
            going = records.by_id(plan.db, ids)
            blocks.add(writer, names, (record.text for record in going.values()))
            changes.delete(plan, list(going), now=now)
            plan.erased_names = names
        return trying.outcome(self._engine, plan)

    def forgive_matter(self, matter: Matter) -> None:
        """Forgive a matter's ticked memories, but keep the people and plain facts about them."""
        ids = _ticked(matter)
        with self._engine.write(say("Forgive")) as (plan, _):
            forgive_episode(plan, self._engine.view().ledger, list(records.by_id(plan.db, ids)))

    def blocks(self) -> list[Block]:
        """What keeps erased matters out, latest first. `remember` is never blocked."""
        with self._engine.read() as db:
            return blocks.load(db)

    def lift_block(self, id: int) -> None:
        """Let new mentions of an erased matter in again. What was erased stays erased."""
        with self._engine.write(say("Lift a block")) as (plan, writer):
            blocks.lift(plan.db, writer, checked_ids([id])[0])


def _ticked(matter: Matter) -> list[int]:
    if not isinstance(matter, Matter):
        raise InputError(say("Expected a Matter, but got {kind}.", kind=type(matter).__name__))
    return checked_ids(matter.memory_ids)


def _chats(db: Database, memories: Iterable[Memory], named: set[int]) -> Iterator[MatterChat]:
    groups: defaultdict[int | str, list[Memory]] = defaultdict(list, {chat: [] for chat in named})
    for memory in sorted(memories, key=lambda each: each.id):
        groups[memory.conversation_id or memory.origin].append(memory)
    for group, held in groups.items():
        if isinstance(group, str):
            yield MatterChat(
                title="", at=held[0].at, origin=group, link="", conversation_id=None, memories=held
            )
            continue
        title, origin, key, at = db.execute(
            "SELECT title, origin, source_key, (SELECT min(at) FROM turns "
            "WHERE conversation_id = conversations.id) FROM conversations WHERE id = ?",
            [group],
        ).fetchone()
        link = _ADDRESSES[origin] + key if key and origin in _ADDRESSES else ""
        yield MatterChat(
            title=title,
            at=optional_moment(at),
            origin=origin,
            link=link,
            conversation_id=group,
            memories=held,
        )


def _other_spaces(db: Database, names: Iterable[str]) -> list[str]:
    sql = f"SELECT space FROM main.memories WHERE {HOLDS}"
    found = {
        space for name in names if terms(name) for space in db.column(sql, quoted(terms(name)))
    }
    return sorted(found - {db.space})
