"""The server's process. The engine is imported only after the handshake."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from mcp.server import MCPServer
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, ListRootsResult, TextContent

from ebb.errors import EbbError
from ebb.hooks.host import Host
from ebb.mcp import tools
from ebb.mcp.results import NOTICE

if TYPE_CHECKING:
    from ebb.api.visit import Visit

_INSTRUCTIONS = (
    "Ebb holds what the user wants assistants to remember. Call overview when you start, recall "
    "before you do anything that depends on who they are or on this project's ways, and remember "
    f"when they tell you something lasting. The user sees every recall. {NOTICE}"
)
_HANDSHAKE = ("initialize", "server/discover")
_WITHOUT_PROJECTS = ("claude-desktop", "claude-ai")
"""These start a server in a folder of their own."""
_PATIENCE_SECONDS = 10.0
_IDLE_SECONDS = 600


class Server(MCPServer[Any]):
    """Refuses unknown arguments, which the SDK ignores, and spends no tokens on indentation."""

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        for tool in await self.list_tools():
            known = tool.input_schema["properties"]
            if tool.name == name and (unknown := sorted(arguments.keys() - known)):
                raise ToolError(
                    f"Unknown argument {unknown[0]!r}. {name} takes {', '.join(known)}."
                )
        result = await super().call_tool(name, arguments, context)
        if isinstance(result, CallToolResult) and result.structured_content:
            text = json.dumps(result.structured_content, ensure_ascii=False, separators=(",", ":"))
            result.content = [TextContent(type="text", text=text)]
        return result


class _Door:
    """Learns who the client is, and where it works."""

    def __init__(self, host: Host, client: str | None, space: str | None) -> None:
        self._host, self._client, self._space = host, client, space
        self._greeted = False
        self._folder: str | None = None

    async def __call__(
        self, ctx: ServerRequestContext[Any, Any], call_next: CallNext
    ) -> HandlerResult:
        if self._greeted or ctx.method in _HANDSHAKE or ctx.request_id is None:
            return await call_next(ctx)
        self._greeted = True
        if self._client is None and (params := ctx.session.client_params):
            self._client = params.client_info.name
        if self._client not in _WITHOUT_PROJECTS:
            with suppress(OSError):
                self._folder = str(Path.cwd())
        try:
            return await call_next(ctx)
        finally:
            # Early, so that the model is ready for the first question.
            threading.Thread(target=self._open_early, name="ebb-open").start()

    @contextmanager
    def enter(self, roots: ListRootsResult | None, failure: type[Exception]) -> Iterator["Visit"]:
        """The SDK shows the client only the text of its own errors."""
        if roots and roots.roots:
            self._folder = url2pathname(urlsplit(str(roots.roots[0].uri)).path)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        try:
            yield self._host.visit(self._client or "", self._folder, self._space, deadline)
        except EbbError as error:
            raise failure(str(error)) from None

    def _open_early(self) -> None:
        # The first call tries again, and reports what is wrong.
        with suppress(ToolError), self.enter(None, ToolError):
            pass


def _rest_when_idle(host: Host) -> None:
    """A server lives as long as its client, and is mostly idle. But a hook cannot wait."""
    while not host.has_served_hooks:
        time.sleep(_IDLE_SECONDS / 5)
        from ebb.storage.models import loading  # Not before the handshake, which must be quick.

        for loaded in list(loading.shared.values()):
            loaded.rest(_IDLE_SECONDS)


def serve(path: Path | None, model: str | None, client: str | None, space: str | None) -> None:
    """Serve on standard input and output until the client leaves."""
    with closing(Host(path, model)) as host:
        host.listen()
        door = _Door(host, client, space)
        threading.Thread(target=_rest_when_idle, args=[host], name="ebb-idle", daemon=True).start()
        server = Server(
            "ebb",
            title="Ebb",
            instructions=_INSTRUCTIONS,
            version=version("ebb-memory"),
            log_level="WARNING",
            middleware=[door],
        )
        tools.offer(server, door.enter)
        server.run()
