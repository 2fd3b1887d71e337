"""The way back: facts as a list to paste into an assistant's own memory."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ebb import Handback, Store
from ebb_desktop.fact_wording import fact_count
from ebb_desktop.facts.ticking import TickingDialog
from ebb_desktop.facts.told import Told
from ebb_desktop.widgets.basics import Label, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.wording import translate, translated
from ebb_desktop.workspace import Workspace

_ASSISTANTS = {"chatgpt": "ChatGPT", "claude": "Claude", "gemini": "Gemini"}


class HandbackDialog(TickingDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        assistant = Choices(_ASSISTANTS)
        hint = translate("facts", "Sensitive and doubtful facts stay out unless you tick them.")
        title, verb = translate("facts", "Copy for an assistant"), translate("facts", "Copy")
        above = row(assistant, None), Label(hint, tone="muted")
        super().__init__(workspace, parent, title, *above, verb=verb)
        self._assistant = assistant
        self._where: dict[str, str] = {}
        assistant.chosen.connect(self.describe)
        workspace.read(_load, self._display, key=self, failed=self.refuse)

    def describe(self) -> None:
        count, where = len(self.ids(ticked=True)), self._where.get(self._assistant.value, "")
        self.outcome.setText(translated(where))
        self.go.setText(self.tr("Copy {facts}").format(facts=fact_count(count)))
        self.go.setEnabled(count > 0)

    def submit(self) -> None:
        def copy(handback: Handback) -> None:
            QGuiApplication.clipboard().setText(handback.text)
            sentence = self.tr("Copied. {where}")
            self.workspace.notify(sentence.format(where=translated(handback.where)))
            self.accept()

        name, ids = self._assistant.value, self.ids(ticked=True)
        self.workspace.read(lambda s: s.copy_facts(name, ids), copy, key=self, failed=self.refuse)

    def _display(self, found: tuple[list[Told], dict[str, str]]) -> None:
        listed, self._where = found
        facts = (told.fact for told in listed)
        self.offer(listed, (f for f in facts if f.state == "current" and not f.sensitive))


def _load(store: Store) -> tuple[list[Told], dict[str, str]]:
    # Without sources: the list shows exactly the words that would be copied.
    listed = [Told(fact, (), None) for fact in store.facts()]
    return listed, {name: store.copy_facts(name, []).where for name in _ASSISTANTS}
