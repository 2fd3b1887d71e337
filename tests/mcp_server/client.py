"""The SDK's client against the real process."""

import sys
from contextlib import asynccontextmanager

from mcp import Client, StdioServerParameters
from mcp.types import Implementation, ListRootsResult, Root


@asynccontextmanager
async def connected(store, *options, name="Helper", mode="auto", cwd="/", root=None, env=None):
    async def roots(_):
        return ListRootsResult(roots=[Root(uri=root.as_uri())])

    process = StdioServerParameters(
        command=sys.executable,
        args=["-m", "ebb", "mcp", "--store", str(store.path), *options],
        env=env
        or {"EBB_MODEL": "none", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        cwd=cwd,
    )
    info = Implementation(name=name, version="1")
    offered = {"list_roots_callback": roots} if root else {}
    async with Client(process, client_info=info, mode=mode, **offered) as client:
        yield client


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def refusal(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return result.content[0].text


async def texts(client, question):
    return [m["text"] for m in (await call(client, "recall", question=question))["memories"]]
