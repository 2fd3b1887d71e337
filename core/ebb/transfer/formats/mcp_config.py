"""MCP client configuration files, which are refused: they hold secrets and no memories."""

import re
from collections.abc import Iterable, Iterator

from ebb.errors import FormatError
from ebb.messages import say
from ebb.transfer.formats.items import Item
from ebb.transfer.formats.reader import Reader, Sample

_SERVERS = re.compile(r'"servers"\s*:\s*\{')


class McpConfigReader(Reader):
    name = "MCP configuration"

    def recognises(self, sample: Sample) -> bool:
        is_vs_code = sample.keys & {"command", "url", "inputs"} and _SERVERS.search(sample.text)
        if is_vs_code or "mcpServers" in sample.keys:
            # Refusing here lets a folder that holds such a file be read without it.
            raise _refusal(sample.name)
        return False

    def read(self, name: str, chunks: Iterable[str]) -> Iterator[Item]:
        raise _refusal(name)


def _refusal(name: str) -> FormatError:
    return FormatError(
        say(
            "{name} is an MCP client configuration: it lists servers and holds no memories. "
            "To import a memory server's memories, choose the file that its MEMORY_FILE_PATH "
            "names, usually memory.jsonl.",
            name=name,
        )
    )
