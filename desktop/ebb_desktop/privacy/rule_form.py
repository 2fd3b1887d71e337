"""The form that adds a rule."""

from typing import cast

from PySide6.QtWidgets import QLineEdit

from ebb import EbbError, Rule, RuleAction, RuleKind
from ebb_desktop.widgets.basics import Button, Card, Label, append, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.wording import translated
from ebb_desktop.workspace import Workspace


class RuleForm(Card):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        kinds = {
            "sentence": (self.tr("Sentence"), self.tr("Never save anything about health")),
            "topic": (self.tr("Topic"), self.tr("Health, money, politics, family, work…")),
            "phrase": (self.tr("Phrase"), self.tr("The exact words, such as a name")),
            "pattern": (self.tr("Pattern"), self.tr(r"A regular expression, such as EMP-\d+")),
        }
        actions = {
            "refuse": self.tr("Refuse"),
            "redact": self.tr("Redact"),
            "sensitive": self.tr("Mark sensitive"),
        }
        self._examples = {kind: example for kind, (_, example) in kinds.items()}
        self._kind = Choices({kind: title for kind, (title, _) in kinds.items()})
        self._action = Choices(actions)
        self.entry = QLineEdit()
        self.entry.setAccessibleName(self.tr("New rule"))
        self._add = Button(self.tr("Add rule"), self._save, "primary")
        self._problem = Label(tone="lost")
        append(
            self.body,
            Label(self.tr("Add a rule"), "strong"),
            row(self._kind, None),
            self.entry,
            self._problem,
            row(self._action, None, self._add),
        )
        self._kind.chosen.connect(self._show_kind)
        self.entry.returnPressed.connect(self._add.click)
        self.entry.textChanged.connect(self._take_typing)
        workspace.switched.connect(self.entry.clear)
        self._show_kind(self._kind.value)

    def _show_kind(self, kind: str) -> None:
        self.entry.setPlaceholderText(self._examples[kind])
        self._take_typing()

    def _take_typing(self) -> None:
        self._problem.hide()
        self._add.setEnabled(bool(self.entry.text().strip()))

    def _save(self) -> None:
        def finish(rule: Rule) -> None:
            if self.entry.text() == value:
                self.entry.clear()
            report = self.tr("Added: {rule} It applies to what is saved from now on.")
            self._workspace.notify(report.format(rule=translated(rule.description)), undo=True)

        value, action = self.entry.text(), cast(RuleAction, self._action.value)
        kind = None if self._kind.value == "sentence" else cast(RuleKind, self._kind.value)
        self._workspace.write(
            lambda store: store.add_rule(value, kind=kind, action=action),
            finish,
            failed=self._refuse,
        )

    def _refuse(self, error: EbbError) -> None:
        self._problem.show_text(translated(error))
