"""Writes that more than one part of the window offers, each with the sentence that reports it."""

from collections.abc import Callable, Sequence
from datetime import datetime

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from ebb import Grade, Memory, Outcome, Status, Store
from ebb_desktop.widgets.basics import Label
from ebb_desktop.widgets.dialogs import Dialog, TextDialog
from ebb_desktop.wording import memory_count, translated
from ebb_desktop.workspace import Failed, Workspace, existing

translate = QCoreApplication.translate


def add_memory(workspace: Workspace, parent: QWidget, hint: str) -> None:
    """Ask for a new memory and store it."""

    def save(dialog: TextDialog) -> None:
        def remember(store: Store) -> tuple[Memory, bool]:
            return store.remember(text), store.try_rules(text).text != text

        def finish(outcome: tuple[Memory, bool]) -> None:
            memory, redacted = outcome
            dialog.saved()
            workspace.select([memory.id])
            sentence = (
                translate("operations", "Remembered, with a part redacted by your privacy rules.")
                if redacted
                else translate("operations", "Remembered.")
            )
            workspace.notify(sentence, undo=True)

        text = dialog.text()
        workspace.write(remember, finish, failed=dialog.refuse)

    title, verb = translate("operations", "New memory"), translate("operations", "Remember")
    TextDialog(parent, title, hint, verb=verb, save=save).open()


def forgive(
    workspace: Workspace,
    ids: Sequence[int],
    *,
    reason: str | None = None,
    until: datetime | None = None,
    done: Callable[[], object] | None = None,
    failed: Failed | None = None,
) -> None:
    def finish(_: None) -> None:
        workspace.notify(sentence.format(memories=memory_count(len(ids))), undo=True)
        if done:
            done()

    sentence = translate("operations", "Forgave {memories}: kept whole, but left out of answers.")
    workspace.write(
        lambda store: store.forgive(ids, reason=reason, until=until), finish, failed=failed
    )


def restore(workspace: Workspace, ids: Sequence[int]) -> None:
    sentence = translate("operations", "Restored {memories}.")
    _write(workspace, ids, lambda store: store.restore(ids), sentence)


def wake(workspace: Workspace, ids: Sequence[int]) -> None:
    sentence = translate("operations", "Woke {memories}.")
    _write(workspace, ids, lambda store: store.restore(ids), sentence)


def pin(workspace: Workspace, ids: Sequence[int], pinned: bool) -> None:
    sentence = (
        translate("operations", "Pinned {memories}.")
        if pinned
        else translate("operations", "Unpinned {memories}.")
    )
    _write(workspace, ids, lambda store: store.pin(ids, pinned), sentence)


def set_grade(workspace: Workspace, ids: Sequence[int], grade: Grade) -> None:
    sentence = {
        "ordinary": translate("operations", "Marked {memories} as ordinary."),
        "sensitive": translate("operations", "Marked {memories} as sensitive."),
        "core": translate("operations", "Marked {memories} as core."),
    }[grade]
    _write(workspace, ids, lambda store: store.set_grade(ids, grade), sentence)


def use_everywhere(workspace: Workspace, ids: Sequence[int]) -> None:
    sentence = translate("operations", "Assistants now get {memories} in every project.")
    _write(workspace, ids, lambda store: store.set_project(ids, None), sentence)


def erase_pending(workspace: Workspace, ids: Sequence[int], *, failed: Failed) -> None:
    """End the cooling-off now, except for any memory that was taken back meanwhile."""

    def erase(store: Store) -> Outcome | None:
        waiting = [memory.id for memory in existing(store, ids) if memory.state == "pending"]
        return store.delete(waiting, now=True) if waiting else None

    def report(outcome: Outcome | None) -> None:
        if outcome:
            workspace.notify(describe_deletion(outcome))

    workspace.write(erase, report, slow=True, failed=failed)


def on_erasure(workspace: Workspace, action: Callable[[], object]) -> None:
    """Call `action` when the store holds fewer memories, whichever process removed them."""
    held = 0

    def check() -> None:
        nonlocal held
        status = workspace.status
        before, held = held, sum(status.counts.values()) if status else 0
        if status and held < before:
            action()

    check()
    workspace.status_changed.connect(check)


def undo(workspace: Workspace, parent: QWidget) -> None:
    """Take back a step, asking first if it lies behind an erasure or lets an assistant see more."""
    sentence = translate("operations", "Undone: {action}")

    def attempt(store: Store) -> str | Status | None:
        status = store.status()
        return status if status.undo_held else store.undo()

    def finish(outcome: str | Status | None) -> None:
        if isinstance(outcome, Status):
            ask(outcome)
        elif outcome:
            workspace.notify(sentence.format(action=translated(outcome)))

    def ask(asked: Status) -> None:
        def go_on(store: Store) -> str | Status | None:
            now = store.status()
            same = (now.undo_held, now.undo_warning) == (asked.undo_held, asked.undo_warning)
            if same:
                return store.undo(force=True)
            return now if now.undo_held else None

        title = translate("operations", "Undo “{action}”?")
        dialog = Dialog(
            parent.window(),
            title.format(action=translated(asked.undo_held or "")),
            Label(translated(asked.undo_warning or "")),
            verb=translate("operations", "Undo anyway"),
        )
        dialog.accepted.connect(lambda: workspace.write(go_on, finish))
        dialog.open()

    workspace.write(attempt, finish)


def redo(workspace: Workspace) -> None:
    def report(action: str | None) -> None:
        if action:
            sentence = translate("operations", "Redone: {action}")
            workspace.notify(sentence.format(action=translated(action)))

    workspace.write(Store.redo, report)


def describe_deletion(outcome: Outcome) -> str:
    erased = translate("operations", "Erased {memories}.")
    pending = translate(
        "operations", "Took {memories} out of use. You have 24 hours to take that back."
    )
    sentences = [
        sentence.format(memories=memory_count(len(ids)))
        for sentence, ids in ((erased, outcome.erased), (pending, outcome.pending))
        if ids
    ]
    if outcome.receipt and not outcome.receipt.complete:
        sentences.append(translated(outcome.receipt.summary))
    return " ".join(sentences)


def _write(
    workspace: Workspace, ids: Sequence[int], work: Callable[[Store], object], sentence: str
) -> None:
    report = sentence.format(memories=memory_count(len(ids)))
    workspace.write(work, lambda _: workspace.notify(report, undo=True))
