"""Previewing a deletion and carrying out that very preview. All of it runs on workers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ebb import Impact, Memory, Outcome, Progress, Store
from ebb_desktop.workspace import existing

Scope = Literal["selection", "conversation", "topic"]


@dataclass(frozen=True, slots=True)
class Preview:
    impact: Impact
    revision: int
    selected: list[Memory]
    ticked: list[Memory]
    """Give-aways that the user added to the deletion."""
    scope: Scope
    scope_name: str
    """The title of the conversation or the label of the topic, if it has one."""

    @property
    def ids(self) -> list[int]:
        return [memory.id for memory in self.impact.memories]


def foresee(
    store: Store, progress: Progress, *, ids: Sequence[int], scope: Scope, ticked: Sequence[int]
) -> Preview | None:
    """None if nothing is left to delete."""
    revision = store.status().revision
    selected = _deletable(store, ids)
    if not selected:
        return None
    name, chosen = "", selected
    if scope == "conversation" and (conversation := selected[0].conversation_id) is not None:
        name = selected[0].conversation_title
        chosen = [each for each in store.memories() if each.conversation_id == conversation]
    elif scope == "topic":
        name, chosen = _topic_of(store, selected[0], progress)
    going = [memory.id for memory in chosen if memory.state != "pending"]
    added = [memory for memory in _deletable(store, ticked) if memory.id not in going]
    impact = store.impact([*going, *(memory.id for memory in added)], progress=progress)
    return Preview(impact, revision, selected, added, scope, name)


def carry_out(store: Store, preview: Preview) -> Outcome | None:
    """None, with nothing deleted, if the store has changed since the preview."""
    return store.delete(preview.ids) if store.status().revision == preview.revision else None


def _deletable(store: Store, ids: Sequence[int]) -> list[Memory]:
    return [memory for memory in existing(store, ids) if memory.state != "pending"]


def _topic_of(store: Store, memory: Memory, progress: Progress) -> tuple[str, list[Memory]]:
    network = store.network(progress)
    own = network.topic_numbers[network.ids == memory.id]
    for topic in network.topics:
        if topic.number in own:
            members = network.ids[network.topic_numbers == topic.number]
            return topic.label, existing(store, members.tolist())
    return "", [memory]
