"""Regular expressions that are compiled when first used.

Ebb has hundreds. Compiling them all took most of the time of a command such as `ebb list`.
"""

import re
from functools import cached_property
from typing import cast


class _Lazy:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, self._flags)

    def __getattr__(self, name: str) -> object:
        # Kept on the instance, so that later calls cost nothing extra.
        value = self.__dict__[name] = getattr(self._compiled, name)
        return value


def lazy(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`, for calling the pattern's own methods."""
    return cast("re.Pattern[str]", _Lazy(pattern, flags))
