"""The kinds of task that people ask of assistants, and everyday requests of each kind."""

from functools import cache
from importlib.resources import files

from ebb.messages import say

KINDS = {
    "cooking": say("recipes"),
    "eating-out": say("eating out"),
    "trips": say("trips"),
    "stays": say("places to stay"),
    "transport": say("getting around"),
    "outings": say("things nearby"),
    "exercise": say("exercise"),
    "medicine": say("health and medicines"),
    "wellbeing": say("sleep and wellbeing"),
    "gifts": say("gifts and celebrations"),
    "family": say("family life"),
    "relationships": say("relationships"),
    "pets": say("pets"),
    "household": say("house and garden"),
    "clothes": say("clothes and looks"),
    "devices": say("devices"),
    "money": say("money"),
    "paperwork": say("paperwork"),
    "career": say("careers"),
    "work": say("work"),
    "coding": say("coding"),
    "learning": say("learning"),
    "entertainment": say("what to watch, read or play"),
    "hobbies": say("hobbies"),
    "planning": say("planning your time"),
    "introductions": say("introducing yourself"),
}
"""Each title completes "It matters for…". A new kind needs examples and new weights."""


@cache
def situations(*, chinese: bool) -> dict[str, str]:
    """Each request in `resources/situations.txt`, with its kind."""
    lines = (files("ebb.resources") / "situations.txt").read_text("utf-8").splitlines()
    rows = (line.split(" | ") for line in lines if line and not line.startswith("#"))
    return {row[1 + chinese]: row[0] for row in rows}
