"""A fact together with what its wording says about how far to trust it."""

import re
from dataclasses import dataclass

from ebb.text.facts.types import Fact


@dataclass(frozen=True, slots=True)
class Owner:
    """Whom a clause is about."""

    subject: str
    which: str = ""
    """What tells two sisters apart: a name, or a word such as "older"."""


@dataclass(frozen=True, slots=True)
class Claim:
    """One fact as it was put."""

    fact: Fact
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
