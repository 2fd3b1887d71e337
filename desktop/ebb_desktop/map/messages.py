"""The map of all messages: keeps the canvas in step with the store, and says what it leaves out."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from ebb import CancelledError, EbbError, Progress, Store
from ebb_desktop import operations
from ebb_desktop.map import notes
from ebb_desktop.map.canvas import ZOOM_STEP, Canvas
from ebb_desktop.map.chips import Chips, chip
from ebb_desktop.map.graph import Graph, Sieve
from ebb_desktop.map.legend import Legend
from ebb_desktop.map.moment import Moment, read_moment
from ebb_desktop.map.placeholder import Placeholder
from ebb_desktop.map.slider import MapSlider
from ebb_desktop.map.spotlight import Spotlight
from ebb_desktop.map.tools import Tools
from ebb_desktop.widgets.basics import Label, Pill, column, row
from ebb_desktop.wording import translated
from ebb_desktop.workspace import Workspace

_JOB = "map"


class MessageMap(QWidget):
    """The store as a network of topics."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._stale = True
        self._loading = False
        self._travelling = False
        self._progress = 0, 0
        self.slider = MapSlider(workspace)
        self.chips, self.tools = Chips(), Tools(workspace)
        self.canvas, self.legend, self.note = Canvas(), Legend(), Label(role="small")
        self.placeholder = Placeholder(self._cancel_or_retry)
        self.asides = chip(
            self.tr("Show them"),
            self.tr("Show or hide questions and assistant replies"),
            self._refresh,
        )
        self.asides.setCheckable(True)
        self._spotlight = Spotlight.of(workspace)
        self._back = Pill(self.tr("Back to the preview"), lambda: workspace.show_view("impact"))
        self._back.hide()
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.placeholder)
        self._pages.addWidget(self._map_page())
        self.setFocusProxy(self.canvas)

        self._ticker = QTimer(self, interval=100)
        self._ticker.timeout.connect(lambda: self.placeholder.show_progress(*self._progress))
        self.canvas.picked.connect(workspace.select)
        self.canvas.detail_changed.connect(self._explain, Qt.ConnectionType.QueuedConnection)
        self.chips.changed.connect(self._follow_chips)
        self.tools.local_changed.connect(self._follow_selection)
        workspace.changed.connect(self._refresh)
        workspace.switched.connect(self._forget)
        workspace.selection_changed.connect(self._follow_selection)
        workspace.filter_changed.connect(self._follow_search)
        self._spotlight.changed.connect(self._follow_search)
        operations.on_erasure(workspace, self._drop_erased)
        workspace.time_changed.connect(self._follow_time)
        workspace.simulation_changed.connect(self._follow_time)
        workspace.theme_changed.connect(self._follow_chips)
        self._show_busy()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._load_if_stale()
        self._follow_time()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self._spotlight.clear()
            self._workspace.simulate(None)

    def _map_page(self) -> QWidget:
        chips = row(self.chips, None, self.tools)
        chips.setContentsMargins(16, 12, 16, 0)
        top = row(self.note, self._back, self.asides, grow=self.note)
        top.setContentsMargins(16, 4, 16, 0)
        top.addStrut(26)  # The map must not jump when a note appears.
        bottom = row(
            self.legend,
            chip("−", self.tr("Zoom out"), lambda: self.canvas.zoom(1 / ZOOM_STEP)),
            chip("+", self.tr("Zoom in"), lambda: self.canvas.zoom(ZOOM_STEP)),
            chip(self.tr("Fit"), self.tr("Show the whole map"), self.canvas.fit),
            grow=self.legend,
        )
        bottom.setContentsMargins(16, 4, 16, 4)
        self.slider.setContentsMargins(16, 4, 16, 12)
        layout = column(chips, top, self.canvas, bottom, self.slider, spacing=0)
        layout.setStretchFactor(self.canvas, 1)
        page = QWidget()
        page.setLayout(layout)
        return page

    def _refresh(self) -> None:
        self._stale = True
        self._load_if_stale()

    def _load_if_stale(self) -> None:
        """One load at a time: restarting on each batch of an import would never finish one."""
        ready = self.isVisible() and self._workspace.status is not None
        if self._loading or not (self._stale and ready):
            return
        self._stale, self._loading, self._progress = False, True, (0, 0)
        with_asides, time = self.asides.isChecked(), self._workspace.time
        simulated = self._workspace.simulated or {}

        def work(store: Store, report: Progress) -> Graph:
            def progress(done: int, total: int) -> None:
                self._progress = done, total
                report(done, total)

            graph = Graph(store.network(progress), with_asides=with_asides)
            graph.move_to(read_moment(store, graph.ids, time, simulated))
            return graph

        if not self.canvas.graph:
            self._show_busy()
            self._ticker.start()
        title = self.tr("Arranging the map")
        self._workspace.run_task(title, work, self._show, key=_JOB, failed=self._show_failure)

    def _stop_loading(self) -> None:
        self._loading = False
        self._ticker.stop()

    def _cancel_or_retry(self) -> None:
        if not self._loading:
            self._refresh()
            return
        self._workspace.abandon(_JOB)
        self._show_failure(CancelledError())

    def _forget(self) -> None:
        self.chips.reset()
        self.tools.describe(None)
        self._clear(keep_viewpoint=False)

    def _clear(self, *, keep_viewpoint: bool) -> None:
        self._stop_loading()
        self._stale, self._travelling = True, False
        self.canvas.clear_graph(keep_viewpoint=keep_viewpoint)
        self._show_busy()

    def _drop_erased(self) -> None:
        """Captions and tooltips quote memories, so the old map cannot stay up until the new."""
        self._workspace.abandon(_JOB)
        self._clear(keep_viewpoint=True)

    def _show(self, graph: Graph) -> None:
        self._stop_loading()
        if not graph:
            self.placeholder.say(
                self.tr("Nothing to map yet"),
                self.tr("Add a memory or import a history, and its topics appear here."),
            )
        self._pages.setCurrentIndex(1 if graph else 0)
        self.chips.describe(graph)
        self.tools.describe(graph)
        self.slider.describe(graph)
        graph.sift(self._sieve())
        self.canvas.show_graph(graph)
        self._follow_selection()
        self._follow_search()
        self._follow_time()
        self._load_if_stale()

    def _show_busy(self) -> None:
        self.placeholder.say(
            self.tr("Arranging your memories"),
            self.tr("Ebb is finding their topics. You can search and ask meanwhile."),
            button=self.tr("Cancel") if self._loading else "",
            busy=True,
        )
        self._pages.setCurrentWidget(self.placeholder)

    def _show_failure(self, error: EbbError) -> None:
        self._stop_loading()
        cancelled = isinstance(error, CancelledError)
        self.canvas.clear_graph()  # It is out of date, and might show what was just erased.
        self.placeholder.say(
            self.tr("The map was stopped") if cancelled else self.tr("The map could not be made"),
            self.tr("Your memories are unchanged.") if cancelled else translated(error),
            button=self.tr("Try again"),
        )
        self._pages.setCurrentWidget(self.placeholder)

    def _follow_selection(self) -> None:
        if self.canvas.graph is not None:
            self.tools.describe(self.canvas.graph)
            self._follow_chips()
        self.canvas.show_selection(self._workspace.selection)

    def _sieve(self) -> Sieve:
        chips, tools = self.chips, self.tools
        return Sieve(chips.state.value, chips.source.value, tools.centre, tools.reach.value())

    def _follow_chips(self) -> None:
        self.canvas.scheme = self.chips.colour.value
        self.canvas.lassoing = self.chips.lasso.isChecked()
        self.canvas.show_only(self._sieve())
        self._explain()

    def _follow_search(self) -> None:
        self.canvas.show_matches(self._spotlight.ids or self._workspace.matches)
        self._back.setVisible(bool(self._spotlight.ids))
        self._explain()

    def _follow_time(self) -> None:
        """One read at a time: superseding them would show nothing while the slider moves."""
        graph, time = self.canvas.graph, self._workspace.time
        if self._travelling or not graph or not self.isVisible():
            return
        simulated = self._workspace.simulated or {}
        if graph.moment and (graph.moment.time, graph.moment.simulated) == (time, simulated):
            return

        def arrive(moment: Moment) -> None:
            self._travelling = False
            if graph is self.canvas.graph:
                self.canvas.show_moment(moment)
                self._explain()
            self._follow_time()

        def fail(error: EbbError) -> None:
            self._travelling = False
            self.slider.pause()
            self._workspace.notify(translated(error), error=True)

        self._travelling = True
        self._workspace.read(
            lambda store: read_moment(store, graph.ids, time, simulated), arrive, failed=fail
        )

    def _explain(self) -> None:
        if (graph := self.canvas.graph) is None:
            return
        self.legend.describe(graph, self.canvas.colouring(graph))
        matches = self._workspace.matches
        sentences = [notes.about_curve(graph), notes.about_time(graph), notes.about_filters(graph)]
        if self._spotlight.ids:
            sentences.append(self.tr("Lit: what the deletion takes, and what gives it away."))
        elif matches is not None:
            sentences.append(notes.about_matches(int((graph.mask(matches) & graph.exists).sum())))
        if graph.words_only:
            sentences.append(self.tr("Arranged by words, not by meaning."))
        if not self.canvas.detailed:
            sentences.append(self.tr("Zoom in to see links and states."))
        sentences.append(notes.about_asides(graph, self.asides.isChecked()))
        self.note.setText("  ".join(filter(None, sentences)))
        self.asides.setText(
            self.tr("Hide them") if self.asides.isChecked() else self.tr("Show them")
        )
        self.asides.setVisible(graph.aside_count > 0)
