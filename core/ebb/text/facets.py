"""What facts can be about: the table in `resources/facets.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

OTHER = "other"
"""The facet of a plain statement that fits no row, such as "Locker: 52"."""
_FOR_YEARS = 100


@dataclass(frozen=True, slots=True)
class Facet:
    area: str
    values: Literal["one", "few", "many"] = "many"
    topic: str = ""
    lasts: float = 1.0
    narrow: bool = False

    @property
    def is_broad(self) -> bool:
        """Whether a question can be of this facet, yet about something else: cheese, not bread."""
        return self.values == "many" and not self.narrow

    @property
    def adds_up(self) -> bool:
        """Whether a new one, such as an allergy or a child, never ends an earlier one."""
        return self.values == "many" and (self.narrow or self.lasts >= _FOR_YEARS)


@cache
def facets() -> dict[str, Facet]:
    """By name, in the order in which facts are listed."""
    table = tomllib.loads((files("ebb.resources") / "facets.toml").read_text("utf-8"))
    return {name: Facet(**row) for name, row in table.items()} | {OTHER: Facet(OTHER)}
