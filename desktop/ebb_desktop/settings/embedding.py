"""The choice of the model that matches by meaning, and how far its indexing has come."""

from PySide6.QtWidgets import QLineEdit, QWidget

from ebb import Settings, Status
from ebb_desktop import wording
from ebb_desktop.widgets.bar import Bar
from ebb_desktop.widgets.basics import Button, Label, column, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.workspace import Workspace

_NAMES = {"standard": Settings().model, "words": "none"}


class EmbeddingChooser(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._saved: str | None = None
        self._kind = Choices(
            {
                "standard": self.tr("Standard"),
                "other": self.tr("Another model"),
                "words": self.tr("Words only"),
            }
        )
        self.name = QLineEdit(placeholderText=self.tr("A name on Hugging Face, or a folder"))
        self.name.setAccessibleName(self.tr("Embedding model"))
        self._use = Button(self.tr("Use this model"), self._save, "primary")
        self._state, self._bar = Label(role="small"), Bar()
        choice = row(self.name, self._use)
        self.setLayout(column(row(self._kind, None), choice, self._bar, self._state))
        self._kind.chosen.connect(self._choose)
        self.name.returnPressed.connect(self._save)
        workspace.status_changed.connect(self._show_status)

    def fill(self, model: str) -> None:
        if model != self._saved:  # Any other write must not wipe what is being typed.
            self._saved = model
            kind = next((kind for kind, name in _NAMES.items() if name == model), "other")
            self._kind.show_value(kind)
            self.name.setText(model if kind == "other" else "")
            self._show_field()
        self._show_status()

    def _show_field(self) -> None:
        for widget in (self.name, self._use):
            widget.setVisible(self._kind.value == "other")

    def _choose(self, kind: str) -> None:
        self._show_field()
        if kind == "other":
            self.name.setFocus()
        else:
            self._save()

    def _save(self) -> None:
        model = _NAMES.get(self._kind.value) or self.name.text().strip()
        if model and model != self._saved:
            report = self.tr("Changed how memories are matched.")
            self._workspace.write(
                lambda store: store.configure(model=model),
                lambda _: self._workspace.notify(report, undo=True),
            )

    def _show_status(self) -> None:
        if (status := self._workspace.status) is not None and self._saved is not None:
            sentence, share = self._describe(status)
            if status.model != self._saved:
                note = self.tr("Ebb was started with the model “{name}”, and keeps it for now.")
                sentence = f"{note.format(name=status.model)} {sentence}"
            self._state.setText(sentence)
            self._bar.setVisible(share is not None)
            self._bar.set_shares((share or 0, "accent"))

    def _describe(self, status: Status) -> tuple[str, float | None]:
        if status.model == _NAMES["words"]:
            return self.tr("A question finds only the memories that share its words."), None
        if status.model_state == "unavailable":
            return wording.translated(status.model_note), None
        if status.model_state == "downloading":
            return self.tr("Downloading the model…"), status.download[0] / (status.download[1] or 1)
        if not status.unindexed:
            return self.tr("Every memory can be found by its meaning."), None
        total = sum(status.counts.values())
        done = total - status.unindexed
        sentence = self.tr(
            "Indexed {done:,} of {total:,}. You can keep working, or close Ebb: it goes on from"
            " here next time."
        )
        return sentence.format(done=done, total=total), done / total
