"""Regular expressions that are compiled when first used, and sped up when much used.

Ebb has hundreds. Compiling them all took most of the time of a command such as `ebb list`, and
searching with them most of the time of an import.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, cast

from ebb.text.cues import may_match

_MUCH_USED = 100
"""Finding a pattern's cues takes about as long as this many searches."""


class _Lazy:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags
        self._searches = 0
        self._may_match: Callable[[str], bool] = self._count

    def search(self, text: str, *bounds: int) -> re.Match[str] | None:
        return self._compiled.search(text, *bounds) if bounds or self._may_match(text) else None

    def finditer(self, text: str, *bounds: int) -> Iterator[re.Match[str]]:
        found = bounds or self._may_match(text)
        return self._compiled.finditer(text, *bounds) if found else iter(())

    def sub(self, replacement: Any, text: str, count: int = 0) -> str:
        return self._compiled.sub(replacement, text, count) if self._may_match(text) else text

    def _count(self, _text: str) -> bool:
        self._searches += 1
        if self._searches > _MUCH_USED:
            self._may_match = may_match(self._compiled) or _always
        return True

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, self._flags)

    def __getattr__(self, name: str) -> object:
        # Kept on the instance, so that later calls cost nothing extra.
        value = self.__dict__[name] = getattr(self._compiled, name)
        return value


def _always(_text: str) -> bool:
    return True


def lazy(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`, for calling the pattern's own methods."""
    return cast("re.Pattern[str]", _Lazy(pattern, flags))
