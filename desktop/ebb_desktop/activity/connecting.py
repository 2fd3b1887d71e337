"""Shows the entry for an assistant's settings, and writes it once the user agrees."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ebb import EbbError, Store, assistants
from ebb_desktop.activity.names import client_title
from ebb_desktop.widgets.basics import Label
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.widgets.tick_box import TickBox
from ebb_desktop.wording import translate, translated
from ebb_desktop.workspace import Workspace


def offer_connection(workspace: Workspace, parent: QWidget, client: str) -> None:
    def load(store: Store) -> tuple[assistants.Connection, bool]:
        sensitive = any(each.sensitive for each in store.clients() if each.client == client)
        return assistants.plan(client, Path(store.path)), sensitive

    workspace.read(
        load, lambda found: ConnectDialog(workspace, parent, *found).open(), key=offer_connection
    )


class ConnectDialog(Dialog):
    def __init__(
        self, workspace: Workspace, parent: QWidget, plan: assistants.Connection, sensitive: bool
    ) -> None:
        name = client_title(plan.client)
        intro = {
            "add": translate("activity", "Ebb will add this entry to:"),
            "update": translate("activity", "Ebb will replace its earlier entry in:"),
            "none": translate("activity", "This entry is already in:"),
        }[plan.change]
        file = Label(str(plan.file), "strong")
        file.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        entry = QPlainTextEdit(plan.snippet, readOnly=True)
        entry.setFixedHeight(256)
        entry.document().setDefaultFont(
            QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        )
        entry.setAccessibleName(intro)
        promise = translate("activity", "The file is backed up first. Nothing else in it changes.")
        allow = TickBox(translate("activity", "Let it read sensitive memories too"))
        allow.setChecked(sensitive)
        warning = translate(
            "activity", "Such as health and money. Ebb cannot take back what {client} has read."
        )
        problem = Label(tone="lost")
        content = [Label(intro, tone="muted"), file, entry, Label(promise, "small"), allow]
        content += [Label(warning.format(client=name), "small")]
        if workspace.demo:
            fiction = translate(
                "activity", "It will read the demo's fictional memories, not yours."
            )
            content.append(Label(fiction, tone="unsure"))
        title = translate("activity", "Connect {client}").format(client=name)
        super().__init__(parent, title, *content, problem, verb=translate("activity", "Connect"))
        self._workspace, self._plan, self._allow, self._problem = workspace, plan, allow, problem
        problem.hide()

    def submit(self) -> None:
        def work(store: Store) -> Path | None:
            backup = assistants.write(plan)
            store.grant(plan.client, sensitive=sensitive)
            return backup

        plan, sensitive = self._plan, self._allow.isChecked()
        self._set_busy(True)
        self._workspace.write(work, self._finish, failed=self._refuse)

    def _set_busy(self, busy: bool) -> None:
        # It must outlive Cancel, because the write may finish afterwards.
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, not busy)
        self.go.setEnabled(not busy)

    def _finish(self, backup: Path | None) -> None:
        report = self.tr("Restart {client} to finish connecting.")
        if backup:
            report += " " + self.tr("Its earlier settings are in {backup}.")
        self._workspace.notify(report.format(client=client_title(self._plan.client), backup=backup))
        self._workspace.changed.emit()  # The file is no part of the store, so nothing else tells.
        self.accept()
        self.deleteLater()

    def _refuse(self, error: EbbError) -> None:
        self._set_busy(False)
        self._problem.show_text(translated(error))
