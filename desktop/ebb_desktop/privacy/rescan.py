"""Holding what is stored against the rules: a checklist first, then exactly what is ticked."""

from collections.abc import Set
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from ebb import Change, Impact, Outcome, Progress, Scenario, Store
from ebb_desktop import operations, wording
from ebb_desktop.impact import report
from ebb_desktop.widgets.basics import Box, Label, Page, Part, refill, restyle
from ebb_desktop.widgets.checklist import Checklist, Heading, Item
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.widgets.rows import LazyList, Row
from ebb_desktop.workspace import Workspace, existing

translate = QCoreApplication.translate

Action = Literal["delete", "redact", "mark"]
Tick = tuple[Action, int]


@dataclass(frozen=True, slots=True)
class _Findings:
    scenario: Scenario
    impact: Impact | None
    texts: dict[Tick, str]
    cleared: set[int]
    """Edits that keep the text, and only clear what lies behind it."""


def begin(workspace: Workspace, parent: QWidget, spared: Set[Tick] = frozenset()) -> None:
    def preview(found: _Findings) -> None:
        if found.texts or found.cleared:
            RescanDialog(workspace, parent, found, spared).open()
        else:
            workspace.notify(translate("rescan", "Everything in this space keeps to your rules."))

    title = translate("rescan", "Checking what is stored")
    workspace.run_task(title, _find, preview, key=(parent, "rescan"))


def _find(store: Store, progress: Progress) -> _Findings:
    scenario = store.rescan(progress=progress)
    impact = store.impact(scenario.delete, progress=progress) if scenario.delete else None
    texts: dict[Tick, str] = {("delete", m.id): m.text for m in (impact.memories if impact else ())}
    cleared = {m.id for m in existing(store, [*scenario.edit]) if m.text == scenario.edit[m.id]}
    texts |= {("redact", id_): text for id_, text in scenario.edit.items() if id_ not in cleared}
    texts |= {("mark", m.id): m.text for m in existing(store, scenario.mark_sensitive)}
    return _Findings(scenario, impact, texts, cleared)


class RescanDialog(Dialog):
    def __init__(
        self, workspace: Workspace, parent: QWidget, found: _Findings, spared: Set[Tick]
    ) -> None:
        checklist: Checklist[Tick] = Checklist()
        checklist.offer(_headings(found.texts), found.texts.keys() - spared)
        tally, effects, note = Label(), Box("page", margin=8), Box("note")
        card = Box("card", Page(checklist, effects, margin=8, spacing=4), margin=1)
        card.setMinimumHeight(240)
        touched = wording.memory_count(len({id_ for _, id_ in found.texts} | found.cleared))
        title = translate("rescan", "Your rules would change {memories}").format(memories=touched)
        super().__init__(parent, title, tally, card, note, verb="")
        self._workspace, self._found, self._list = workspace, found, checklist
        self._tally, self._effects, self._note = tally, effects, note
        self._impact, self._assessed = found.impact, tuple(found.scenario.delete)
        self._apply = partial(_apply, workspace, parent, found.scenario)
        if found.texts:
            self.resize(680, min(720, parent.window().height()))
        else:
            card.hide()
            tally.hide()
        checklist.changed.connect(self._follow_ticks)
        workspace.switched.connect(self.reject)
        self._follow_ticks()
        if not found.texts:
            self.resize(self.width(), self.heightForWidth(self.width()))

    def submit(self) -> None:
        self._apply(self._chosen(), self._found.texts.keys() - self._list.ticked)
        self.accept()

    def done(self, result: int) -> None:
        self._workspace.abandon(self)
        super().done(result)

    def _chosen(self) -> Scenario:
        whole, ticked = self._found.scenario, self._list.ticked
        return replace(
            whole,
            delete=tuple(id_ for id_ in whole.delete if ("delete", id_) in ticked),
            edit={
                id_: text
                for id_, text in whole.edit.items()
                if ("redact", id_) in ticked or id_ in self._found.cleared
            },
            mark_sensitive=tuple(id_ for id_ in whole.mark_sensitive if ("mark", id_) in ticked),
        )

    def _follow_ticks(self) -> None:
        if (ids := tuple(self._chosen().delete)) != self._assessed:
            self._impact, self._assessed = None, ids
            self._workspace.abandon(self)
            if ids:
                self._workspace.run_task(
                    translate("rescan", "Checking what is stored"),
                    lambda store, progress: store.impact(ids, progress=progress),
                    self._describe,
                    key=self,
                )
        self._describe(self._impact)

    def _describe(self, impact: Impact | None) -> None:
        self._impact, chosen, cleared = impact, self._chosen(), len(self._found.cleared)
        delete, redact = len(chosen.delete), len(chosen.edit) - cleared
        tally = translate(
            "rescan", "To delete: {delete:,}. To redact: {redact:,}. To mark sensitive: {mark:,}."
        )
        self._tally.setText(
            tally.format(delete=delete, redact=redact, mark=len(chosen.mark_sensitive))
        )
        refill(self._effects.body, *(_consequences(impact) if impact else ()))
        warnings = [report.finality(impact)] if impact else []
        if redact:
            warnings.append(
                translate("rescan", "Redacting is final, and reaches earlier wordings too.")
            )
        if cleared:
            line = translate(
                "rescan",
                "For {memories}, the text stays as it is: only earlier wordings and the "
                "conversation are cleared, for good.",
            )
            warnings.append(line.format(memories=wording.memory_count(cleared)))
        refill(self._note.body, *map(Label, warnings))
        self._note.setVisible(bool(warnings))
        self.go.setText(
            translate("rescan", "Apply and delete") if delete else translate("rescan", "Apply")
        )
        self.go.setEnabled(bool(self._list.ticked or cleared))
        restyle(self.go, "kind", "danger" if delete or chosen.edit else "primary")


def _headings(texts: dict[Tick, str]) -> list[Heading[Tick]]:
    titles: dict[Action, str] = {
        "delete": translate("rescan", "Delete"),
        "redact": translate("rescan", "Redact, to read"),
        "mark": translate("rescan", "Mark sensitive"),
    }
    return [
        Heading(title, [Item(tick, text) for tick, text in texts.items() if tick[0] == action])
        for action, title in titles.items()
    ]


def _consequences(impact: Impact) -> list[Part]:
    def name(change: Change) -> Row:
        return Row(change.question, None, trail=[report.change_chip(impact, change)])

    headline = Label(report.headline(impact), "strong")
    return [headline, *report.summary(impact), LazyList(impact.changes, name, first=3)]


def _apply(
    workspace: Workspace, parent: QWidget, whole: Scenario, chosen: Scenario, spared: Set[Tick]
) -> None:
    def apply(store: Store) -> Outcome | None:
        # An assistant may have written to the store while the preview was open.
        return store.apply(chosen) if store.rescan() == whole else None

    def finish(outcome: Outcome | None) -> None:
        if outcome is None:
            workspace.notify(translate("rescan", "The store changed meanwhile. Look once more."))
            begin(workspace, parent, spared)
            return
        text = translate("rescan", "Applied your rules."), operations.describe_deletion(outcome)
        workspace.notify(" ".join(text), undo=not (chosen.delete or chosen.edit))

    workspace.write(apply, finish, slow=True)
