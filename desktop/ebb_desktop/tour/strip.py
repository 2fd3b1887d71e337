"""The strip that leads through the tour, leaving the window free to be used."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ebb import Fact, Store
from ebb.demo import tour
from ebb_desktop.map.view import MapView
from ebb_desktop.tour.stops import Stop, stops
from ebb_desktop.view import Scene, View
from ebb_desktop.widgets.basics import Box, Button, Label, column, row
from ebb_desktop.workspace import Workspace

_INVITATION = -1


class TourStrip(Box):
    dismissed = Signal()
    """The user finished the tour or turned it down."""

    def __init__(self, workspace: Workspace, views: Mapping[str, QWidget]) -> None:
        super().__init__("notice")
        self._workspace, self._views, self._stops = workspace, views, stops()
        self._place = _INVITATION
        self._title, self._text = Label(role="strong"), Label()
        self._act = Button("", self._try_it)
        self._back = Button(self.tr("Back"), partial(self._step, -1))
        self._next = Button("", partial(self._step, 1), "primary")
        leave = Button(self.tr("Close the tour"), self._dismiss, "link")
        words = column(self._title, self._text, spacing=2)
        self.body.addLayout(row(words, self._act, self._back, self._next, leave, grow=words))
        self.body.setContentsMargins(24, 12, 16, 12)
        self.hide()
        workspace.switched.connect(self.hide)

    def invite(self) -> None:
        self._place = _INVITATION
        self._title.setText(self.tr("Two years in a fictional life"))
        self._text.setText(self.tr("Change anything you like: the demo has a store of its own."))
        self._next.setText(self.tr("Start the tour"))
        self._act.hide()
        self._back.hide()
        self.show()

    def begin(self) -> None:
        self._place = _INVITATION
        self._step(1)

    def _step(self, by: int) -> None:
        self._place += by
        count = len(self._stops)
        if self._place == count:
            self._dismiss()
            return
        stop = self._stops[self._place]
        title = self.tr("{place} of {count}: {title}")
        self._title.setText(title.format(place=self._place + 1, count=count, title=stop.title))
        self._text.setText(stop.text)
        self._act.setText(stop.verb)
        self._act.setEnabled(False)
        self._act.setVisible(stop.act is not None)
        self._back.setVisible(self._place > 0)
        self._next.setText(self.tr("Next") if self._place + 1 < count else self.tr("Finish"))
        self.show()
        self._workspace.read(partial(_find, stop), partial(self._arrive, stop), key=self)

    def _arrive(self, stop: Stop, found: tuple[Scene, list[Fact]]) -> None:
        scene, facts = found
        self._workspace.set_time(None)
        if stop.as_fact and facts:
            self._workspace.select_fact(facts[0])
        else:
            self._workspace.select(scene.selection)
        if stop.posed and isinstance(view := self._views[stop.view], View):
            view.pose(scene)
        self._workspace.show_view(stop.view)
        if isinstance(chart := self._views[stop.view], MapView):
            chart.visit(messages=False)
        self._next.setFocus()
        if scene.selection:
            self._act.setEnabled(True)
        elif not stop.posed:
            self._text.setText(
                self.tr("The memory for this step was changed or erased. Reset the demo to see it.")
            )

    def _try_it(self) -> None:
        if act := self._stops[self._place].act:
            act(self._workspace, self.window())

    def _dismiss(self) -> None:
        self._workspace.abandon(self)
        self._workspace.set_time(None)
        self.hide()
        self.dismissed.emit()


def _find(stop: Stop, store: Store) -> tuple[Scene, list[Fact]]:
    texts = tour()
    ids = tuple(memory.id for memory in store.memories() if memory.text == texts[stop.memory])
    facts = [fact for fact in store.facts() if set(ids[:1]) & set(fact.memory_ids)]
    return Scene(ids[:1], texts["question"], (), texts["draft"]), facts
