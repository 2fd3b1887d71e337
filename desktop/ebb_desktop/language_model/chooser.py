"""The choice of a language model: none, one behind an endpoint, or one run by Ebb itself."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QLayout, QLineEdit, QWidget

from ebb import CancelledError, EbbError, Progress, Settings, Store, assistants
from ebb_desktop import wording
from ebb_desktop.language_model.second_reading import SecondReadingDialog
from ebb_desktop.theme import Tone
from ebb_desktop.view import View
from ebb_desktop.widgets.bar import Bar
from ebb_desktop.widgets.basics import Box, Button, Label, column, restyle, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.workspace import Workspace

_OLLAMA = "http://localhost:11434/v1"
_SUGGESTED = "Qwen/Qwen3-1.7B"


class ModelChooser(View):
    """Saves by itself, so it can stand in a dialog or on a page."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._saved: tuple[str | None, str | None] | None = None
        self._key = key = object()
        self.destroyed.connect(lambda: workspace.abandon((key, "read")))
        self.destroyed.connect(lambda: workspace.abandon((key, "try")))
        self.kind = Choices(
            {
                "none": self.tr("None"),
                "endpoint": self.tr("A service"),
                "local": self.tr("On this computer"),
            }
        )
        self.url, self.name = QLineEdit(_OLLAMA), QLineEdit()
        self.secret = QLineEdit(placeholderText=self.tr("Only if it needs one"))
        self.secret.setEchoMode(QLineEdit.EchoMode.Password)
        self.local_name = QLineEdit(_SUGGESTED)
        self._reach, self._outcome, self._bar = Label(role="small"), Label(), Bar()
        self._forms = self._build_forms()
        self._save = Button(self.tr("Save"), lambda: self._store(fetch=False), "primary")
        self._fetch = Button("", lambda: self._store(fetch=True))
        self._stop = Button(self.tr("Stop"), self._give_up)
        self._read_again = Button(
            self.tr("Read my history again…"), lambda: SecondReadingDialog(workspace, self).open()
        )
        buttons = column(
            row(self._save, self._fetch, self._stop, None), row(self._read_again, None)
        )
        parts = *self._forms.values(), self._bar, self._outcome
        self.setLayout(column(row(self.kind, None), *parts, buttons, spacing=16))
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._show_progress)
        self.kind.chosen.connect(self._show_form)
        for field in (self.url, self.name):
            field.textChanged.connect(self._show_reach)
        self._show_form()

    def refresh(self) -> None:
        self.workspace.read(Store.settings, self._fill, key=(self._key, "read"))

    def reset(self) -> None:
        self._saved = None
        self._report("")

    def _build_forms(self) -> dict[str, Box]:
        none = self.tr("Replies are quoted memories. Everything else works as usual.")
        endpoint = self.tr("Ollama, LM Studio, llama.cpp or any OpenAI-compatible service.")
        local = self.tr(
            "Downloaded once, then run inside Ebb. The suggested model is about 4 GB;"
            " much smaller ones answer badly."
        )
        forms: dict[str, list[QWidget]] = {
            "none": [Label(none, tone="muted")],
            "endpoint": [
                Label(endpoint, tone="muted"),
                _field(self.tr("Address"), self.url, self._reach),
                _field(self.tr("Model"), self.name),
                _field(self.tr("Key, kept in the system keyring"), self.secret),
            ],
            "local": [
                Label(local, tone="muted"),
                _field(self.tr("Name on Hugging Face"), self.local_name),
            ],
        }
        return {kind: Box("page", *parts, margin=0, spacing=12) for kind, parts in forms.items()}

    def _fill(self, settings: Settings) -> None:
        name, url = saved = settings.language_model, settings.endpoint
        if saved == self._saved:  # Any other write must not wipe what is being typed.
            return
        self._saved = saved
        if name and url:
            self.url.setText(url)
            self.name.setText(name)
        elif name:
            self.local_name.setText(name)
        self.kind.choose("none" if not name else "endpoint" if url else "local")

    def _show_form(self) -> None:
        self._give_up()
        for kind, form in self._forms.items():
            form.setVisible(kind == self.kind.value)
        local = self.kind.value == "local"
        self._fetch.setText(self.tr("Download and test") if local else self.tr("Save and test"))
        for button in (self._fetch, self._read_again):
            button.setVisible(self.kind.value != "none")
        self._show_reach()

    def _show_reach(self) -> None:
        url = self.url.text().strip()
        try:
            local = assistants.client_of(url, self.name.text()) is None
        except ValueError:  # Half typed.
            url, local = "", False
        remote = self.tr(
            "This is not on your computer: your messages and the memories that answer them are"
            " sent there. It gets a grant like any assistant, at first for ordinary memories of"
            " the default space only."
        )
        self._reach.show_text(url and (self.tr("This is on your computer.") if local else remote))
        restyle(self._reach, "tone", "muted" if local else "unsure")

    def _store(self, *, fetch: bool) -> None:
        def work(store: Store, progress: Progress) -> str:
            if url and secret:
                assistants.save_key(url, secret)
            store.configure(language_model=name, endpoint=url)
            return store.fetch_language_model(progress) if fetch else saved

        kind, saved, secret = self.kind.value, self.tr("Saved."), self.secret.text().strip()
        url = self.url.text().strip() if kind == "endpoint" else None
        field = self.name if kind == "endpoint" else self.local_name
        name = None if kind == "none" else field.text().strip()
        if url == "":
            self._report(self.tr("Enter the service's address."), "lost")
        elif name == "":
            self._report(self.tr("Enter the model's name."), "lost")
        else:
            self._saved = name, url
            self._report(self.tr("Working…"), busy=True)
            title, key = self.tr("Preparing the language model"), (self._key, "try")
            self.workspace.run_task(title, work, self._succeed, key=key, failed=self._fail)

    def _succeed(self, sentence: str) -> None:
        self.secret.clear()
        self._report(wording.translated(sentence), "gained")

    def _fail(self, error: EbbError) -> None:
        tone: Tone = "muted" if isinstance(error, CancelledError) else "lost"
        self._report(wording.translated(error), tone)

    def _give_up(self) -> None:
        self.workspace.abandon((self._key, "try"))
        self._report("")

    def _report(self, text: str, tone: Tone = "muted", *, busy: bool = False) -> None:
        self._outcome.show_text(text)
        restyle(self._outcome, "tone", tone)
        self._stop.setVisible(busy)
        self._bar.hide()
        for button in (self._save, self._fetch, self._read_again):
            button.setEnabled(not busy)
        if busy:
            self._timer.start()
        else:
            self._timer.stop()

    def _show_progress(self) -> None:
        for job in self.workspace.tasks():
            done, total = job.progress
            if job.key == (self._key, "try") and total:
                self._bar.set_shares((done / total, "accent"))
                self._bar.show()
                share = wording.percent(done / total)
                self._outcome.setText(self.tr("Downloading: {share}").format(share=share))


class ModelDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Language model"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.chooser = ModelChooser(workspace)
        self.chooser.setFixedWidth(512)
        heading = row(Label(self.windowTitle(), "title", wrap=False), None)
        heading.addWidget(Button(self.tr("Close"), self.accept))
        layout = column(heading, self.chooser, margin=24, spacing=16)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)


def chooser_button(workspace: Workspace, parent: QWidget) -> Button:
    title = wording.translate("ModelDialog", "Language model…")
    return Button(title, lambda: ModelDialog(workspace, parent).open(), "link")


def _field(title: str, entry: QLineEdit, *notes: Label) -> Box:
    entry.setAccessibleName(title)
    return Box("page", Label(title, "small"), entry, *notes, margin=0, spacing=4)
