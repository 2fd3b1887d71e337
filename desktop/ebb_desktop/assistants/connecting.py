"""Shows what would go into an assistant's settings, and writes it once the user agrees."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ebb import EbbError, Grant, Store, assistants
from ebb_desktop.assistants.names import client_title
from ebb_desktop.widgets.basics import Button, Label, Part, row
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.widgets.tick_box import TickBox
from ebb_desktop.wording import translate, translated
from ebb_desktop.workspace import Workspace


class Offer(NamedTuple):
    plain: assistants.Connection
    hooked: assistants.Connection | None
    has_hooks: bool
    grant: Grant | None


def offer_connection(workspace: Workspace, parent: QWidget, client: str) -> None:
    def load(store: Store) -> Offer:
        now = assistants.installed(client)
        space = now.space if now else None
        plain = assistants.plan(client, store.path, hooks=False, space=space)
        hooked = (
            assistants.plan(client, store.path, hooks=True, space=space)
            if plain.hooks_file
            else None
        )
        grant = next((each for each in store.clients() if each.client == client), None)
        return Offer(plain, hooked, bool(now and now.hooks), grant)

    workspace.read(
        load, lambda offer: ConnectDialog(workspace, parent, offer).open(), key=offer_connection
    )


def confirm_disconnection(workspace: Workspace, parent: QWidget, client: str) -> None:
    def work(store: Store) -> None:
        assistants.disconnect(client)
        store.grant(client, capture=False)

    def finish(_: None) -> None:
        workspace.notify(
            translate("activity", "Disconnected. Restart {client}.").format(client=name)
        )
        workspace.changed.emit()

    name = client_title(client)
    effect = translate("activity", "Ebb is taken out of its settings. What it saved stays in Ebb.")
    title = translate("activity", "Disconnect {client}?").format(client=name)
    dialog = Dialog(parent, title, Label(effect), verb=translate("activity", "Disconnect"))
    dialog.accepted.connect(lambda: workspace.write(work, finish))
    dialog.open()


class ConnectDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget, offer: Offer) -> None:
        name, grant = client_title(offer.plain.client), offer.grant
        private = TickBox(translate("activity", "Let it see private matters too"))
        private.setChecked(bool(grant and grant.sensitive))
        warning = translate(
            "activity", "Such as health and money. Ebb cannot take back what {client} has read."
        )
        content: list[Part] = [private, Label(warning.format(client=name), "small")]
        hooks = TickBox(translate("activity", "Add the facts that each of my messages needs"))
        hooks.setChecked(offer.has_hooks)
        capture = TickBox(translate("activity", "Save my messages that tell a lasting fact"))
        capture.setChecked(bool(grant and grant.capture))
        if offer.hooked:
            otherwise = translate("activity", "Otherwise it gets memories only when it asks.")
            content += [hooks, Label(otherwise, "small"), capture]
        files, entries = Label(role="small"), QPlainTextEdit(readOnly=True)
        files.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        entries.setFixedHeight(180)
        entries.document().setDefaultFont(
            QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        )
        reveal = translate("activity", "Show what will be written")
        entries.setAccessibleName(reveal)
        entries.hide()
        toggle = Button(reveal, lambda: self._reveal(), "link")
        content += [files, row(toggle, None), entries]
        if workspace.demo:
            fiction = translate(
                "activity", "It will read the demo's fictional memories, not yours."
            )
            content.append(Label(fiction, tone="unsure"))
        problem = Label(tone="lost")
        title = translate("activity", "Connect {client}").format(client=name)
        super().__init__(parent, title, *content, problem, verb=translate("activity", "Connect"))
        self._workspace, self._offer, self._problem = workspace, offer, problem
        self._private, self._hooks, self._capture = private, hooks, capture
        self._files, self._entries = files, entries
        problem.hide()
        hooks.toggled.connect(self._show_plan)
        self._show_plan()

    @property
    def _plan(self) -> assistants.Connection:
        return (self._hooks.isChecked() and self._offer.hooked) or self._offer.plain

    def submit(self) -> None:
        def work(store: Store) -> Path | None:
            backup = assistants.write(plan)
            store.grant(plan.client, sensitive=sensitive, capture=capture)
            return backup

        plan, sensitive = self._plan, self._private.isChecked()
        capture = self._capture.isChecked() and plan.hook is not None
        self._set_busy(True)
        self._workspace.write(work, self._finish, failed=self._refuse)

    def _show_plan(self) -> None:
        plan = self._plan
        files = dict.fromkeys(map(str, [plan.file, *([plan.hooks_file] if plan.hook else [])]))
        promise = self.tr("Ebb adds itself to {files}, after a backup. Nothing else there changes.")
        self._files.setText(promise.format(files=", ".join(files)))
        self._entries.setPlainText(f"{plan.snippet}\n\n{plan.hooks_snippet}".strip())
        self._capture.setEnabled(plan.hook is not None)

    def _reveal(self) -> None:
        self._entries.setVisible(self._entries.isHidden())
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _set_busy(self, busy: bool) -> None:
        # It must outlive Cancel, because the write may finish afterwards.
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, not busy)
        self.go.setEnabled(not busy)

    def _finish(self, backup: Path | None) -> None:
        report = self.tr("Restart {client} to finish connecting.")
        if self._plan.client == "codex" and self._plan.hook:
            report += " " + self.tr("Then type /hooks in it, and trust Ebb's.")
        if backup:
            report += " " + self.tr("Its earlier settings are in {backup}.")
        self._workspace.notify(report.format(client=client_title(self._plan.client), backup=backup))
        self._workspace.changed.emit()  # The file is no part of the store, so nothing else tells.
        self.accept()
        self.deleteLater()

    def _refuse(self, error: EbbError) -> None:
        self._set_busy(False)
        self._problem.show_text(translated(error))
