"""What a sentence says about an attribute."""

from dataclasses import dataclass
from typing import Literal

Relation = Literal["replaces", "may_replace", "repeats", "unrelated"]


@dataclass(frozen=True, slots=True)
class Fact:
    """Subject and attribute are canonical, and the same in both languages where Ebb knows them."""

    subject: str
    """Either "user", a relation such as "sister", or a name, in lower case."""
    attribute: str
    """Such as "home", "employer", "favourite drink", or the key of `key: value`."""
    value: str
    """As written."""
    single: bool
    """Whether the attribute has one value at a time."""
    ended: bool = False
    """Whether the sentence says that the value no longer holds."""
