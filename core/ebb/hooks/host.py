"""A store that is kept open for assistants, and the answers that it gives to hooks."""

import os
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from ebb.errors import EbbError
from ebb.hooks.channel import Listener
from ebb.hooks.events import Request
from ebb.storage.location import default_store

if TYPE_CHECKING:
    from ebb.api.visit import Spaces, Visit

_PATIENCE_SECONDS = 1.8
_IN_OVERVIEW = 20
_ENDS_OF_PROMPT = 400
"""Characters. What lies between them is mostly pasted, and slow to embed."""


class Host:
    """Nothing is opened, and the engine is not imported, until someone calls."""

    def __init__(self, path: Path | None, model: str | None) -> None:
        self.path = (path or default_store()).absolute()
        self.model = model or os.environ.get("EBB_MODEL") or None
        self.has_served_hooks = False
        self._spaces: Spaces | None = None
        self._listener: Listener | None = None
        self._lock = threading.Lock()

    def listen(self) -> None:
        """Answer this store's hooks, which then need not load the model themselves."""
        self._listener = Listener(
            self.path,
            self.model,
            lambda sent: self.answer(Request(*sent), time.monotonic() + _PATIENCE_SECONDS),
        )

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        with self._lock:
            if self._spaces:
                self._spaces.close()

    def visit(self, client: str, folder: str | None, space: str | None, deadline: float) -> "Visit":
        with self._lock:
            from ebb.api.visit import Spaces, Visit, name_from
            from ebb.memory.projects import project_of
            from ebb.privacy.grants import Caller
            from ebb.storage.spaces import checked_space

            self._spaces = self._spaces or Spaces(self.path, self.model)
        caller = Caller(name_from(client), project_of(folder), space and checked_space(space))
        return Visit(self._spaces, caller, deadline)

    def answer(self, request: Request, deadline: float) -> str:
        """The text to add to the model's context. Past the `deadline`, words alone must do."""
        from ebb.recall.injection import context_for
        from ebb.types.memories import Turn

        self.has_served_hooks = True
        visit = self.visit(request.client, request.folder, request.space, deadline)
        if not visit.grant.spaces:
            return ""
        if (prompt := request.prompt) is None:
            return context_for(visit.overview(_IN_OVERVIEW), visit.grant)
        ends = f"{prompt[:_ENDS_OF_PROMPT]}\n{prompt[-_ENDS_OF_PROMPT:]}"
        told = visit.facts_for(min(prompt, ends, key=len))
        if visit.grant.capture and request.typed:
            with suppress(EbbError):
                visit.capture(Turn("user", prompt, datetime.now(UTC)), request.chat)
        return context_for(told, visit.grant) if told else ""
