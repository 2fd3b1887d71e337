"""What a sentence says about an attribute, and how far its wording can be trusted."""

import re
from dataclasses import dataclass
from typing import Literal

Relation = Literal["replaces", "may_replace", "repeats", "unrelated"]


@dataclass(frozen=True, slots=True)
class Triple:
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


@dataclass(frozen=True, slots=True)
class Owner:
    """Whom a clause is about."""

    subject: str
    which: str = ""
    """What tells two sisters apart: a name, or a word such as "older"."""


@dataclass(frozen=True, slots=True)
class Claim:
    """One fact as it was put."""

    fact: Triple
    which: str = ""
    changed: bool = False
    """The wording announces a change: "now", "moved to", "改成"."""
    assigned: bool = False
    """Written as `key: value` or as an order to set a value."""
    doubtful: bool = False
    """Dated or qualified, so that it may hold beside another value."""
    says_more: bool = False
    """The clause tells something besides this fact."""
    wording: str = ""
    """The clause, where it is an English one."""


@dataclass(frozen=True, slots=True)
class Rule:
    """A wording. Its group `value` gives `attribute`; other groups are named after theirs."""

    attribute: str
    pattern: re.Pattern[str]
    single: bool = True
    ended: bool = False
    loose: bool = False
    """One can be a doctor and a researcher: only an announced change retires a value."""
