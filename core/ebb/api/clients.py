"""The assistants that use the store, and their grants."""

from collections.abc import Iterable

from ebb.api.base import Base
from ebb.messages import say
from ebb.privacy import grants
from ebb.types.privacy import Grant


class Granting(Base):
    def clients(self) -> list[Grant]:
        """Every client that has connected or been given a grant, by name."""
        with self._db.read():
            return grants.every(self._db)

    def grant(
        self, client: str, *, spaces: Iterable[str] | None = None, sensitive: bool | None = None
    ) -> Grant:
        """Set which spaces a client may use, and whether it sees sensitive memories in them.

        What is not given stays as it is. A new client has the ordinary memories of the default
        space, and one with no spaces is shut out. It holds from the client's next call.
        """
        with self._db.write(say("Change an assistant's access")) as writer:
            grants.change(self._db, writer, client, spaces, sensitive)
            return grants.of(self._db, client)
