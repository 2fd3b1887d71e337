"""Named scenarios and question sets."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from ebb import EbbError, Store
from ebb_desktop import wording
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Card, Label, Page, Part, Pill, row
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.widgets.rows import Row
from ebb_desktop.wording import translate
from ebb_desktop.workspace import Workspace

_ROW_HEIGHT, _MOST_ROWS = 52, 4


class Shelf(Dialog):
    """Lists what was saved, to open or remove, and saves under a name."""

    def __init__(
        self,
        workspace: Workspace,
        parent: QWidget,
        title: str,
        captions: Mapping[str, str],
        *content: Part,
        load: Callable[[str], object],
        remove: Callable[[str, Store], object],
        save: Callable[[str], Callable[[Store], object]],
    ) -> None:
        shelf, name, problem = Card(margin=8, spacing=0), QLineEdit(), Label(tone="lost")
        listing = Page(shelf, margin=0)
        listing.setFixedHeight(_ROW_HEIGHT * min(len(captions), _MOST_ROWS) + 20)
        verb = translate("Shelf", "Save")
        super().__init__(parent, title, listing, *content, name, problem, verb=verb)
        self._workspace, self._load, self._remove, self._save = workspace, load, remove, save
        self.name, self._problem = name, problem
        for each, caption in captions.items():
            drop = Button(self.tr("Remove"), partial(self._drop, each), "link")
            open_it = partial(self._open, each)
            shelf.body.addWidget(Row(each, open_it, caption=caption, trail=[drop], wrap=False))
        listing.setVisible(bool(captions))
        problem.hide()
        name.setPlaceholderText(self.tr("A name to save it under"))
        name.setAccessibleName(self.tr("Name"))
        name.returnPressed.connect(self.go.click)
        name.textChanged.connect(lambda text: self.go.setEnabled(bool(text.strip())))
        name.setFocus()
        self.go.setEnabled(False)

    def submit(self) -> None:
        key, name, workspace = object(), self.name.text().strip(), self._workspace
        self.destroyed.connect(lambda: workspace.abandon(key))
        finish = partial(self._finish, name)
        workspace.read(self._save(name), finish, key=key, failed=self._refuse)

    def _finish(self, name: str, _: object) -> None:
        self._workspace.notify(self.tr("Saved “{name}”.").format(name=name), undo=True)
        self._open(name)

    def _refuse(self, error: EbbError) -> None:
        self._problem.show_text(wording.translated(error))

    def _open(self, name: str) -> None:
        self._load(name)
        self.accept()

    def _drop(self, name: str) -> None:
        workspace, report = self._workspace, self.tr("Removed “{name}”.").format(name=name)
        workspace.write(partial(self._remove, name), lambda _: workspace.notify(report, undo=True))
        self.accept()


class QuestionSets(View):
    """Chooses the questions that trials replay and drift follows."""

    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.chosen: list[str] | None = None
        """None stands for the store's own past questions."""
        self._name = ""
        self._sets: dict[str, list[str]] = {}
        self._button = Pill("", self._open)
        self._own = Button(self.tr("Use past questions"), partial(self._choose, ""), "link")
        self.setLayout(row(self._own, self._button))
        self._take({})

    def refresh(self) -> None:
        self.workspace.read(Store.question_sets, self._take, key=self)

    def reset(self) -> None:
        self._take({})

    def _choose(self, name: str) -> None:
        self._name = name
        self.refresh()

    def _take(self, sets: dict[str, list[str]]) -> None:
        self._sets, before, self.chosen = sets, self.chosen, sets.get(self._name)
        name = wording.shorten(self._name, 24).replace("&", "&&")
        named = self.tr("Questions: {name}").format(name=name)
        self._button.setText(named if self.chosen else self.tr("Question sets…"))
        self._own.setVisible(bool(self.chosen))
        if self.chosen != before:
            self.changed.emit()

    def _open(self) -> None:
        def save(name: str) -> Callable[[Store], object]:
            lines = [line for line in editor.toPlainText().splitlines() if line.strip()]
            return lambda store: store.save_questions(name, lines or store.questions())

        hint = self.tr("One question a line. Leave it empty to save your past questions.")
        editor = QPlainTextEdit("\n".join(self.chosen or ()), placeholderText=hint)
        editor.setTabChangesFocus(True)
        editor.setAccessibleName(self.tr("Questions"))
        words = self.tr("1 question"), self.tr("{n} questions")
        shelf = Shelf(
            self.workspace,
            self,
            self.tr("Question sets"),
            {name: wording.counted(len(texts), *words) for name, texts in self._sets.items()},
            editor,
            load=self._choose,
            remove=lambda name, store: store.save_questions(name, None),
            save=save,
        )
        shelf.name.setText(self._name if self.chosen else "")
        shelf.open()
