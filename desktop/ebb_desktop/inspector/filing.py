"""Setting the grade of one memory or many, and moving them to another space."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from ebb import Grade, Memory, Store
from ebb_desktop import operations, wording
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Button, Label, Part, Pill, row, tooltip
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.wording import translate
from ebb_desktop.workspace import Workspace


class Filing(Section[None]):
    def load(self, store: Store, memory: Memory) -> None:
        return None

    def build(self, memory: Memory, loaded: None) -> list[Part]:
        return filing_controls(self.workspace, self, [memory])


def grades(memory: Memory) -> set[Grade]:
    """A sensitive memory can be core as well."""
    return {memory.grade, "core"} if memory.pinned else {memory.grade}


def filing_controls(
    workspace: Workspace, parent: QWidget, memories: Sequence[Memory]
) -> list[Part]:
    kept = [memory for memory in memories if memory.state != "pending"]
    if not kept:
        return []
    ids, shared = [memory.id for memory in kept], set.intersection(*map(grades, kept))
    names: dict[Grade, str] = {
        "ordinary": translate("filing", "Ordinary"),
        "sensitive": translate("filing", "Sensitive"),
        "core": translate("filing", "Core"),
    }
    pills = []
    for grade, name in names.items():
        pill = Pill(name, partial(operations.set_grade, workspace, ids, grade))
        pill.setCheckable(True)
        pill.setChecked(grade in shared)
        # It shows what the store holds, not what was clicked.
        pill.clicked.connect(lambda _, pill=pill, on=grade in shared: pill.setChecked(on))
        pills.append(pill)

    ask = partial(ask_to_move, workspace, parent, ids)
    move = Button(translate("filing", "Move to a space…"), ask, "link")
    title = Label(translate("filing", "Grade"), "small", wrap=False)
    parts: list[Part] = [row(title, None, *pills, spacing=4), row(None, move)]
    if projects := sorted({memory.project for memory in kept} - {""}):
        where = Label(", ".join(map(wording.project, projects)), "small")
        where.setToolTip(tooltip("\n".join(projects)))
        lift = partial(operations.use_everywhere, workspace, ids)
        parts.append(
            row(where, Button(translate("filing", "Use everywhere"), lift, "link"), grow=where)
        )
    return parts


def ask_to_move(workspace: Workspace, parent: QWidget, ids: Sequence[int]) -> None:
    workspace.read(_other_spaces, lambda got: MoveDialog(workspace, parent, ids, got).open())


def _other_spaces(store: Store) -> list[str]:
    return [space for space in store.spaces() if space != store.space]


class MoveDialog(Dialog):
    def __init__(
        self, workspace: Workspace, parent: QWidget, ids: Sequence[int], spaces: Sequence[str]
    ) -> None:
        name, count = QComboBox(editable=True), wording.memory_count(len(ids))
        title = translate("filing", "Move {memories} to another space").format(memories=count)
        hint = translate(
            "filing", "Choose a space, or name a new one. Nothing crosses between spaces."
        )
        verb = translate("filing", "Move")
        super().__init__(parent, title, Label(hint, tone="muted"), name, verb=verb)
        self._workspace, self._ids, self._name = workspace, ids, name
        name.addItems(list(spaces))
        name.setAccessibleName(self.tr("Space"))
        name.setFocus()
        name.currentTextChanged.connect(self._update_button)
        self._update_button()
        self.go.setDefault(True)

    def submit(self) -> None:
        def move(store: Store) -> bool:
            store.move(ids, space)
            return space.casefold() != store.space

        def finish(moved: bool) -> None:
            sentence = done if moved else stayed
            count = wording.memory_count(len(ids))
            workspace.notify(sentence.format(memories=count, space=space), undo=moved)

        workspace, ids, space = self._workspace, self._ids, self._name.currentText().strip()
        done = self.tr("Moved {memories} to “{space}”.")
        stayed = self.tr("Nothing moved: “{space}” is the space you are in.")
        workspace.write(move, finish)
        self.accept()

    def _update_button(self) -> None:
        self.go.setEnabled(bool(self._name.currentText().strip()))
