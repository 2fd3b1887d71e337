"""The engine's fixed values as words that can be translated."""

from ebb.messages import say

_LABELS = {
    str(label): label
    for label in (
        *(say("active"), say("superseded"), say("dormant"), say("forgiven"), say("pending")),
        *(say("ordinary"), say("sensitive"), say("core"), say("undated")),
        *(say("stated"), say("guess"), say("assistant"), say("commitment")),
        *(say("known"), say("unsure"), say("unknown"), say("complete"), say("incomplete")),
        *(say("topic"), say("phrase"), say("pattern"), say("refuse"), say("redact")),
        *(say("on"), say("off")),
    )
}


def label(value: str) -> str:
    """Equal to `value`."""
    return _LABELS.get(value, value)
