"""Facts as a list that the user pastes into an assistant."""

from collections.abc import Sequence
from itertools import groupby

from ebb.errors import InputError
from ebb.messages import say
from ebb.text.words import has_chinese
from ebb.types.facts import Fact, Handback

_WHERE = {
    "chatgpt": say(
        "Paste it into a new ChatGPT chat, with memory on under Settings, Personalization."
    ),
    "claude": say("Paste it into Claude's personal preferences, under Settings."),
    "gemini": say("Paste it into Gemini's saved info or instructions, under Settings."),
}
# These go to the assistant, so they follow the language of the facts and not of the window.
_OPENING = (
    "Please remember these things about me, in my own words.",
    "请记住这些关于我的事，都是我的原话。",
)
_ABOUT = ("About {}:", "关于{}：")


def handback(assistant: str, facts: Sequence[Fact]) -> Handback:
    if (where := _WHERE.get(str(assistant).casefold())) is None:
        choices = ", ".join(_WHERE)
        raise InputError(say("{name} must be one of {choices}.", name="assistant", choices=choices))
    chinese = 2 * sum(has_chinese(fact.text) for fact in facts) > len(facts)
    lines = [_OPENING[chinese]] if facts else []
    for subject, group in groupby(facts, key=lambda fact: fact.subject):
        lines += [""] if subject == "user" else ["", _ABOUT[chinese].format(subject)]
        lines += [f"- {fact.text}" for fact in group]
    return Handback("\n".join(lines), where)
