"""The store as a network of topics and links."""

from ebb.analysis.map import names
from ebb.analysis.map.atlas import Atlas
from ebb.analysis.reports import fragility
from ebb.api.base import Base
from ebb.errors import InputError, NotFoundError
from ebb.messages import say
from ebb.privacy.rules.screen import Screen
from ebb.storage import links, records
from ebb.storage.index.catalog import Mask
from ebb.storage.index.snapshot import Snapshot
from ebb.text.checks import checked_ids, checked_text
from ebb.types.network import Link, Network
from ebb.types.store import Progress


class Networks(Base):
    def network(self, progress: Progress | None = None) -> Network:
        """Every memory's topic, position, strength and links.

        Positions are kept: a new memory lands beside its neighbours and moves nothing. The map is
        laid out anew only when the store has doubled or has been indexed by another model.
        """
        self._engine.prepare(progress)
        return self._atlas.network(
            self._engine.curve, self._firm, progress or (lambda _done, _total: None)
        )

    def rename_topic(self, number: int, name: str | None) -> None:
        """Name one of the topics in `network()`, or with None let Ebb name it again.

        The name follows the topic's memories into a new layout, and is erased with them.
        """
        if name is not None:
            name = " ".join(checked_text(name, names.LONGEST_NAME).split())
        network = self.network()
        if number not in [topic.number for topic in network.topics]:
            raise NotFoundError(say("There is no such topic. Choose one that the map shows."))
        members = network.ids[network.topic_numbers == number]
        with self._db.write(say("Rename a topic")) as writer:
            name = None if name is None else Screen(self._db).admit(name)
            given = names.names_by_topic(self._db, self.space, network.ids, network.topic_numbers)
            names.rename(writer, self.space, given, number, members, name)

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

    def _firm(self, snapshot: Snapshot) -> Mask:
        return fragility.links(self._engine.view(snapshot))

    @property
    def _atlas(self) -> Atlas:
        return Atlas(self._db, self._engine.caches, self._engine.reading, self.space)
