"""Which project a folder belongs to, and whether a text is about it or about the person."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ebb.text.claims.notes import is_predicate
from ebb.text.facets import facets
from ebb.text.patterns import lazy
from ebb.text.reader.findings import Span

_NAMES_THE_PROJECT = lazy(
    r"(?i)\b(?:this|the|our) (?:current )?"
    r"(?:project|repo|repository|codebase|workspace|app|service|package|module)\b"
    r"|^(?:project|repo|repository)\b|(?:这个|本|该|当前|此|^)(?:项目|仓库|代码库|应用)"
)
_NAMES_THE_PERSON = lazy(
    r"\bI\b|(?i:\b(?:i'?m|i've|my|me|the user(?:'s)?)\b|^i |^user\b)|我(?!们)|^用户"
)
_IS_A_SETTING = lazy(r"^[^:：]{1,40}(?:: |：)")
_PRIVATE_LIFE = ("home", "people", "health", "food", "leisure")
_ALSO_OF_A_PROJECT = ("project", "tools", "work", "plan", "money", "other")


def project_of(folder: str | os.PathLike[str] | None) -> str:
    """A working folder's project, as its root's path. Empty where no one works on a project."""
    if not folder or not Path(folder).is_absolute():
        return ""
    start, home = Path(folder), Path(os.path.realpath(Path.home()))
    with suppress(ValueError):  # A name that this locale cannot spell.
        start = Path(os.path.realpath(start))
    # Clients without a project start their servers in one of these.
    nowhere = {home, *home.parents, Path(start.anchor), Path(sys.executable).parent}
    if start in nowhere:
        return ""
    inside = (each for each in (start, *start.parents) if each not in nowhere)
    root = next(filter(None, map(_repository_at, inside)), start)
    path = f"~/{root.relative_to(home).as_posix()}" if root.is_relative_to(home) else str(root)
    return path.encode(errors="replace").decode()


def _repository_at(folder: Path) -> Path | None:
    """A Git worktree belongs to the repository that it was made from."""
    with suppress(OSError, ValueError):
        if (folder / ".git").is_file():
            linked = (folder / ".git").read_text("utf-8").removeprefix("gitdir:").strip()
            main, found, _ = linked.partition("/.git/worktrees/")
            return (folder / main).resolve() if found else folder
        return folder if (folder / ".git").is_dir() else None
    return None


def is_personal(text: str, spans: Sequence[Span]) -> bool:
    """Whether something said in a project is about the person, and so holds everywhere."""
    if _NAMES_THE_PROJECT.search(text):
        return False
    told = {span.facet for span in spans}
    if _NAMES_THE_PERSON.search(text) or is_predicate(text):
        return told != {"project"}
    # "Language: Rust" reads like "Language: Welsh".
    if _IS_A_SETTING.match(text):
        return any(facets()[facet].area in _PRIVATE_LIFE for facet in told)
    return bool(told.difference(_ALSO_OF_A_PROJECT))
