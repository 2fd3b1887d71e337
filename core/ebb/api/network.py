"""The store as a network of topics and links."""

from ebb.api.base import Base
from ebb.errors import InputError
from ebb.messages import say
from ebb.network.atlas import Atlas
from ebb.network.types import Link, Network
from ebb.store import links, records
from ebb.text.checks import checked_ids
from ebb.types import Progress


class Networks(Base):
    def network(self, progress: Progress | None = None) -> Network:
        """Every memory's topic, position, strength and links.

        Positions are kept: a new memory lands beside its neighbours and moves nothing. The map is
        laid out anew only when the store has doubled or has been indexed by another model.
        """
        self._engine.prepare(progress)
        return self._atlas.network(self._engine.curve, progress or (lambda _done, _total: None))

    def connected(self, id: int) -> list[Link]:
        """The memories linked to one, in any state. Each appears once, with its closest tie."""
        with self._db.read():
            (record,) = records.required(self._db, checked_ids([id]))
            kinds = self._atlas.linked_to(record.id)
            found = records.by_id(self._db, kinds)
            memories = self._engine.memories([found[each] for each in kinds])
        return [Link(memory, kinds[memory.id]) for memory in memories]

    def link(self, id: int, other: int, linked: bool = True) -> None:
        """Draw a link of your own between two memories, or remove it."""
        with self._db.write(say("Link") if linked else say("Unlink")) as writer:
            ends = [record.id for record in records.required(self._db, checked_ids([id, other]))]
            if len(ends) < 2:
                raise InputError(say("A link needs two different memories."))
            if linked:
                links.join(writer, ends[0], ends[1])
            else:
                links.part(writer, ends[0], ends[1])

    @property
    def _atlas(self) -> Atlas:
        return Atlas(self._db, self._engine.caches, self._engine.reading)
