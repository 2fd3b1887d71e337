"""What coding assistants keep on disk: which files hold memories, and whose project they are."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath

from ebb.memory.projects import project_of
from ebb.transfer.formats.items import Conversation, Item, Note

HOMES = (".claude", ".codex", ".gemini", ".cursor")

_WORTH_READING = re.compile(
    r"[^/]+\.md|(?:projects|rules|tmp|(?:archived_)?sessions|(?:agent-)?memor(?:y|ies)\w*)(?:/.*)?"
)
"""Within one of the homes. The rest is plug-ins, caches and keys."""
_MACHINERY = {"subagents", "tool-results", "tool-outputs", "rollout_summaries", "terminals", "mcps"}
_MEMORY_FILE = re.compile(
    r"(?:^|/)(?:(?:CLAUDE|AGENTS|GEMINI)(?:\.local|\.override)?\.md$"
    r"|(?:rules|(?:agent-)?memor(?:y|ies)\w*)/.*\.mdc?$)"
)


def is_worth_reading(path: PurePosixPath) -> bool:
    """False for a file or folder in an assistant's home that holds nothing of the user's."""
    place = next((n for n, part in enumerate(path.parts, 1) if part in HOMES), None)
    if place is None or not (within := path.parts[place:]):
        return True
    return bool(_WORTH_READING.fullmatch("/".join(within))) and _MACHINERY.isdisjoint(within)


def is_memory_file(folder: str, name: str) -> bool:
    return _MEMORY_FILE.search(f"{folder}/{name}") is not None


def in_their_project(file: Path | None, items: Iterable[Item]) -> Iterator[Item]:
    """The items of a file, with the project that its place in an assistant's home tells."""
    project = _project_at(file) if file else ""
    for item in items:
        is_own = isinstance(item, Note) and item.category == "user"
        if project and isinstance(item, Conversation | Note) and not (item.project or is_own):
            item = replace(item, project=project)
        yield item


def _project_at(file: Path) -> str:
    for folder in file.absolute().parents[:4]:
        place = folder.parent.name, folder.parent.parent.name
        if place == ("tmp", ".gemini"):
            with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
                listed = json.loads((folder.parents[1] / "projects.json").read_bytes())["projects"]
                return project_of({id_: path for path, id_ in listed.items()}[folder.name])
        elif place in (("projects", ".claude"), ("projects", ".cursor")):
            found = _spelled_as(folder.name.strip("-"), Path(folder.anchor))
            return project_of(found) if found else folder.name
    return ""


def _spelled_as(name: str, within: Path) -> Path | None:
    """The folder whose path gives a name, once all but letters and digits are hyphens."""
    with suppress(OSError):
        for child in within.iterdir():
            own = re.sub(r"[^A-Za-z0-9]", "-", child.name).strip("-")
            if name == own:
                return child
            leads_there = own and name.startswith(f"{own}-")
            if leads_there and (found := _spelled_as(name[len(own) :].lstrip("-"), child)):
                return found
    return None
