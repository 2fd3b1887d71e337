"""Holding what is stored against the rules: a preview first, then exactly that change."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from ebb import Change, Impact, Outcome, Progress, Scenario, Store
from ebb_desktop import operations, wording
from ebb_desktop.impact import report
from ebb_desktop.widgets.basics import Box, Chip, Label, Page, Part
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.widgets.rows import LazyList, Row
from ebb_desktop.workspace import Workspace, existing

translate = QCoreApplication.translate


@dataclass(frozen=True, slots=True)
class _Findings:
    scenario: Scenario
    impact: Impact | None
    marked: list[str]


def begin(workspace: Workspace, parent: QWidget) -> None:
    title = translate("rescan", "Checking what is stored")
    workspace.run_task(title, _find, partial(_preview, workspace, parent), key=(parent, "rescan"))


def _find(store: Store, progress: Progress) -> _Findings:
    scenario = store.rescan(progress=progress)
    impact = store.impact(scenario.delete, progress=progress) if scenario.delete else None
    marked = [memory.text for memory in existing(store, scenario.mark_sensitive)]
    return _Findings(scenario, impact, marked)


def _preview(workspace: Workspace, parent: QWidget, found: _Findings) -> None:
    scenario = found.scenario
    touched = {*scenario.delete, *scenario.edit, *scenario.mark_sensitive}
    if not touched:
        workspace.notify(translate("rescan", "Everything in this space keeps to your rules."))
        return
    deleted = [memory.text for memory in found.impact.memories] if found.impact else []
    page = Page(
        *_section(translate("rescan", "Delete {memories}"), deleted),
        *(_consequences(found.impact) if found.impact else ()),
        *_section(translate("rescan", "Redact {memories}, to read:"), [*scenario.edit.values()]),
        *_section(translate("rescan", "Mark {memories} sensitive"), found.marked),
        margin=0,
    )
    page.setMinimumHeight(320)
    warnings = [report.finality(found.impact)] if found.impact else []
    if scenario.edit:
        warnings.append(
            translate("rescan", "Redacting is final, and reaches earlier wordings too.")
        )
    title = translate("rescan", "Your rules would change {memories}")
    tally = translate(
        "rescan", "To delete: {delete:,}. To redact: {redact:,}. To mark sensitive: {mark:,}."
    )
    dialog = Dialog(
        parent,
        title.format(memories=wording.memory_count(len(touched))),
        Label(tally.format(delete=len(deleted), redact=len(scenario.edit), mark=len(found.marked))),
        page,
        *([Box("note", *map(Label, warnings))] if warnings else ()),
        verb=translate("rescan", "Apply and delete") if deleted else translate("rescan", "Apply"),
        kind="danger" if warnings else "primary",
    )
    dialog.accepted.connect(partial(_apply, workspace, parent, scenario))
    dialog.open()


def _section(title: str, texts: list[str]) -> list[Part]:
    if not texts:
        return []
    heading = Label(title.format(memories=wording.memory_count(len(texts))), "strong")
    return [heading, LazyList(texts, lambda text: Row(text, None), first=3)]


def _consequences(impact: Impact) -> list[Part]:
    def name(change: Change) -> Row:
        return Row(change.question, None, trail=[Chip(*wording.change(change))])

    headline = Label(report.headline(impact), "strong")
    return [headline, *report.summary(impact), LazyList(impact.changes, name, first=3)]


def _apply(workspace: Workspace, parent: QWidget, scenario: Scenario) -> None:
    def apply(store: Store) -> Outcome | None:
        # An assistant may have written to the store while the preview was open.
        return store.apply(scenario) if store.rescan() == scenario else None

    def finish(outcome: Outcome | None) -> None:
        if outcome is None:
            workspace.notify(translate("rescan", "The store changed meanwhile. Look once more."))
            begin(workspace, parent)
            return
        text = translate("rescan", "Applied your rules."), operations.describe_deletion(outcome)
        workspace.notify(" ".join(text), undo=not (scenario.delete or scenario.edit))

    workspace.write(apply, finish, slow=True)
