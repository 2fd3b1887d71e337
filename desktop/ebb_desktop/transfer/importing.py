"""The import dialog: a preview, then progress, then a report."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from ebb import CancelledError, EbbError, Progress, Store
from ebb_desktop.facts.quick_pass import QuickPass
from ebb_desktop.transfer.cards import preview_card, report_card
from ebb_desktop.transfer.found import Found
from ebb_desktop.transfer.meter import Meter
from ebb_desktop.transfer.sources import Run, Source
from ebb_desktop.widgets.basics import Box, Button, Label, Page, Part, column, refill, row
from ebb_desktop.widgets.rows import LazyList
from ebb_desktop.wording import counted, memory_count, translated
from ebb_desktop.workspace import Workspace

_CARDS_AT_FIRST = 20


class ImportDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget, sources: Sequence[Source]) -> None:
        super().__init__(parent)
        self._workspace, self._sources = workspace, list(sources)
        self._run = Run([])
        self._importing = False
        self._headline, self._hint = Label(role="title"), Label(tone="muted")
        self._page, self._meter, self._buttons = Page(margin=24), Meter(workspace), row()
        self._found = Found(workspace, partial(self._check_facts, parent))
        self._found.setContentsMargins(0, 12, 0, 0)
        self._found.hide()
        top = Box("topBar", self._headline, self._hint, self._found, margin=24, spacing=4)
        bottom = Box("statusLine", self._meter, self._buttons, spacing=16)
        bottom.body.setContentsMargins(24, 16, 24, 16)
        self.setLayout(column(top, self._page, bottom, margin=1, spacing=0))
        self.setWindowTitle(self.tr("Import memories"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumSize(600, 400)
        self.resize(720, min(680, parent.height()))
        workspace.switched.connect(self.accept)
        self._read_next()

    def reject(self) -> None:
        """An import under way is only stopped, so that what it has added can be undone."""
        if self._importing and self._meter.tasks():
            self._meter.cancel()
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._workspace.abandon(self._meter.key)
        self._workspace.abandon(self._found)
        super().done(result)

    def _say(self, headline: str, hint: str, *buttons: Part) -> None:
        self._headline.setText(headline)
        self._hint.show_text(hint)
        refill(self._buttons, None, *buttons)

    def _cancel_button(self) -> Button:
        return Button(self.tr("Cancel"), self.reject)

    def _read_next(self) -> None:
        place = next((n for n, source in enumerate(self._sources) if source.unread), None)
        self._page.setEnabled(place is None)
        if place is None:
            self._show_preview()
            return
        source = self._sources[place]
        self._workspace.run_task(
            self.tr("Reading {name}").format(name=source.name),
            source.previewed,
            partial(self._replace, place),
            key=self._meter.key,
            failed=lambda _: self.reject(),
        )
        self._say(self.tr("Reading…"), self.tr("Nothing is saved yet."), self._cancel_button())
        self._meter.start()

    def _replace(self, place: int, source: Source) -> None:
        self._sources[place] = source
        self._read_next()

    def _show_preview(self) -> None:
        def card(place: int) -> QWidget:
            samples = 5 if len(sources) == 1 else 2
            return preview_card(sources[place], partial(self._replace, place), samples=samples)

        sources = self._sources
        self._meter.stop()
        # Whatever needs attention comes first.
        order = sorted(range(len(sources)), key=lambda place: sources[place].error is None)
        refill(self._page.body, LazyList(order, card, first=_CARDS_AT_FIRST, spacing=12))
        previews = [source.preview for source in sources if source.preview]
        found = sum(preview.memories for preview in previews)
        hint = self.tr("Nothing is saved yet. What you have already is not added twice.")
        if left_out := len(sources) - len(previews):
            one = self.tr("1 file cannot be read as it is, and would be left out.")
            many = self.tr("{n} files cannot be read as they are, and would be left out.")
            hint = counted(left_out, one, many) if previews else self.tr("Nothing is saved yet.")
        if any(source.undecided for source in sources):
            headline = self.tr("Ebb needs your help to read this.")
        elif found:
            headline = self.tr("Found {memories}.").format(memories=memory_count(found))
        else:
            headline = self.tr("Found nothing to import.")
        go = Button(self.tr("Import"), self._begin, "primary")
        go.setEnabled(found > 0)
        go.setDefault(True)
        self._say(headline, hint, self._cancel_button(), go)

    def _begin(self) -> None:
        refused = {n: source.error for n, source in enumerate(self._sources) if source.error}
        self._run = Run(self._sources, {**refused})
        self._import_next()

    def _import_next(self) -> None:
        def work(store: Store, progress: Progress) -> bool:
            went_on = run.advance(store, place, progress)
            progress(1, 1)  # A source may end before it hears of a Cancel.
            return went_on

        run = self._run
        place = run.remaining[0]
        self._importing = True
        self._found.hide()
        self._page.setEnabled(False)
        self._workspace.run_task(
            self.tr("Importing {name}").format(name=run.sources[place].name),
            work,
            lambda went_on: self._import_next() if went_on and run.remaining else self._finish(),
            key=self._meter.key,
            failed=self._fail,
        )
        self._say(
            self.tr("Importing…"),
            self.tr("You can cancel now and resume later."),
            Button(self.tr("Continue in the background"), self.hide),
            self._cancel_button(),
        )
        self._meter.start()

    def _fail(self, error: EbbError) -> None:
        if not isinstance(error, CancelledError):
            self._workspace.notify(translated(error), error=True)
        self._finish()

    def _finish(self) -> None:
        def card(place: int) -> QWidget:
            return report_card(run.sources[place], run.results.get(place))

        run = self._run
        self._importing = False
        self._meter.stop()
        self._page.setEnabled(True)
        places = range(len(run.sources))
        refill(self._page.body, LazyList(places, card, first=_CARDS_AT_FIRST, spacing=12))
        headline = (
            self.tr("Added {memories}.").format(memories=memory_count(run.added))
            if run.added
            else self.tr("Nothing new was added.")
        )
        buttons = [Button(self.tr("Undo the import"), self._undo)] if run.added else []
        if run.remaining:
            headline = self.tr("Import stopped. {result}").format(result=headline)
            hint = self.tr("Resume now, or import the same files later: nothing is added twice.")
            buttons.append(Button(self.tr("Close"), self.accept))
            buttons.append(Button(self.tr("Resume"), self._import_next, "primary"))
        else:
            hint = self.tr("They can be searched now.") if run.added else ""
            buttons.append(Button(self.tr("Done"), self.accept, "primary"))
        self._say(headline, hint, *buttons)
        self._workspace.write(Store.status)  # So that the count of messages does not lag.
        self._found.setVisible(run.added > 0)
        buttons[-1].setDefault(True)
        if not self.isVisible():
            self.open()

    def _check_facts(self, parent: QWidget) -> None:
        self.accept()
        self._workspace.show_view("profile")
        QuickPass(self._workspace, parent).open()

    def _undo(self) -> None:
        workspace = self._workspace
        undone = self.tr("The import was undone.")
        blocked = self.tr("Something else has changed since the import. Use Undo in the Edit menu.")
        workspace.write(
            self._run.undo,
            lambda whole: workspace.notify(undone if whole else blocked, error=not whole),
            slow=True,
        )
        self.accept()
