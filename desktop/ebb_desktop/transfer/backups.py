"""Making a backup, and going back to one."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from ebb import Store
from ebb_desktop import wording
from ebb_desktop.transfer.options import Options
from ebb_desktop.widgets.basics import Label, Page
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.wording import translate
from ebb_desktop.workspace import Workspace


def back_up(workspace: Workspace) -> None:
    report = translate("backups", "Backed up to {folder}. What you erase is erased there too.")
    workspace.notify(translate("backups", "Backing up…"))
    workspace.write(
        Store.backup, lambda path: workspace.notify(report.format(folder=path.parent)), slow=True
    )


def choose(workspace: Workspace, parent: QWidget) -> None:
    def offer(sizes: dict[Path, int]) -> None:
        if sizes:
            RestoreDialog(workspace, parent.window(), sizes).open()
        else:
            workspace.notify(
                translate("backups", "There is no backup yet. Make one with File > Back Up Now.")
            )

    workspace.read(lambda store: {path: path.stat().st_size for path in store.backups()}, offer)


class RestoreDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget, sizes: Mapping[Path, int]) -> None:
        options = Options({path: (_made(path), _caption(path, n)) for path, n in sizes.items()})
        hint = translate(
            "backups",
            "Every space goes back to how it was, and the undo history is cleared. What you have "
            "erased stays erased. Ebb backs up the present first, so you can return to it.",
        )
        page = Page(options, margin=8)
        page.setMinimumHeight(216)
        title, verb = translate("backups", "Restore a backup"), translate("backups", "Restore")
        super().__init__(parent, title, Label(hint, tone="muted"), page, verb=verb)
        self._workspace, self._options = workspace, options

    def submit(self) -> None:
        workspace, path = self._workspace, self._options.chosen
        report = self.tr("Restored the backup of {time}.").format(time=_made(path))
        workspace.notify(self.tr("Restoring…"))
        workspace.write(
            lambda store: store.restore_backup(path), lambda _: workspace.notify(report), slow=True
        )
        self.accept()


def _made(path: Path) -> str:
    """From the name, because an erasure rewrites the file."""
    try:
        at = datetime.strptime(path.stem.split("_")[0], "%Y-%m-%dT%H%M%S%z")
    except ValueError:
        return path.name
    return f"{wording.day(at)}, {at.astimezone():%H:%M:%S}"


def _caption(path: Path, size: int) -> str:
    if path.stem.endswith("_before-restore"):
        reason = translate("backups", "Made before a restore")
    elif "_before-" in path.stem:
        reason = translate("backups", "Made before an update of Ebb")
    else:
        reason = translate("backups", "Made by you")
    units = QLocale.DataSizeFormat.DataSizeSIFormat
    return f"{reason} · {QLocale().formattedDataSize(size, 1, units)}"
