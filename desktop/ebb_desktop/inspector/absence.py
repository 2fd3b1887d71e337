"""Why a forgiven or dormant memory is left out of answers."""

from functools import partial

from ebb import Decision, Memory, Store
from ebb_desktop import operations, wording
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Box, Button, Label, Part, row


class Absence(Section[list[Decision]]):
    def load(self, store: Store, memory: Memory) -> list[Decision]:
        return store.decisions(memory.id, limit=1) if memory.state == "dormant" else []

    def build(self, memory: Memory, loaded: list[Decision]) -> list[Part]:
        if memory.state == "forgiven":
            return [Box("note", *self._forgiven(memory), margin=12)]
        if memory.standing == "assistant" and [each.action for each in loaded] == ["distilled"]:
            return [Box("note", *self._distilled(), margin=12)]
        if memory.state == "dormant":
            return [Box("note", *self._dormant(memory, loaded), margin=12)]
        return []

    def _forgiven(self, memory: Memory) -> list[Part]:
        title = (
            self.tr("Forgiven until {day}").format(day=wording.day(memory.forgiven_until))
            if memory.forgiven_until
            else self.tr("Forgiven until you restore it")
        )
        parts: list[Part] = [Label(title, "strong")]
        if memory.forgiven_reason:
            parts.append(Label(self.tr("Reason: {reason}").format(reason=memory.forgiven_reason)))
        return [*parts, Label(self.tr("It shapes no answer, and no assistant sees it."), "small")]

    def _distilled(self) -> list[Part]:
        review = Button(self.tr("Settle it"), partial(self.workspace.show_view, "review"))
        return [
            Label(self.tr("Left out of answers until you confirm it"), "strong"),
            Label(self.tr("A language model drew this from a conversation.")),
            row(review, None),
        ]

    def _dormant(self, memory: Memory, decisions: list[Decision]) -> list[Part]:
        parts: list[Part] = [Label(self.tr("Left out of answers until woken"), "strong")]
        for decision in decisions:
            who = {
                "budget": self.tr("Put aside by the budget on {day}"),
                "you": self.tr("Put aside by you on {day}"),
            }.get(decision.actor, self.tr("Put aside by {name} on {day}"))
            caption = who.format(name=decision.actor, day=wording.day(decision.at))
            parts += [Label(wording.translated(decision.reason)), Label(caption, "small")]
        wake = Button(self.tr("Wake"), partial(operations.wake, self.workspace, [memory.id]))
        return [*parts, row(wake, None)]
