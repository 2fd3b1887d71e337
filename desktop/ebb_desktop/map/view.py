"""The Map view: it opens on the facts, and all the messages are one switch away."""

from PySide6.QtGui import QFocusEvent, QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ebb import EbbError, Fact, Status, Store
from ebb_desktop import operations
from ebb_desktop.map import notes
from ebb_desktop.map.facts.page import FactMap
from ebb_desktop.map.facts.web import Web
from ebb_desktop.map.messages import MessageMap
from ebb_desktop.map.placeholder import Placeholder
from ebb_desktop.map.spotlight import Spotlight
from ebb_desktop.view import Scene, View
from ebb_desktop.widgets.basics import Label, Pill, column, row
from ebb_desktop.wording import counted, translated
from ebb_desktop.workspace import Workspace

_JOB = "map of facts"


class MapView(View):
    """Decides which map is shown. That of the messages is costly, and waits until it is."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._loading = self._outdated = False
        self._unread: int | None = None
        """How many messages were unread when the facts were listed, or None before that."""
        self._failure = ""
        self._chosen = self._visiting = False
        """Whether the user switched to the messages, and whether another view did for a while."""
        self.switch, self.note = Pill("", self._toggle), Label(role="small")
        self.placeholder = Placeholder(self.refresh)
        self.facts, self.messages = FactMap(workspace), MessageMap(workspace)
        self._pages = QStackedWidget()
        for page in self.placeholder, self.facts, self.messages:
            self._pages.addWidget(page)
        self._bar = QWidget()
        top = row(
            self.switch,
            self.facts.as_list,
            self.facts.all_areas,
            self.facts.forget,
            self.note,
            spacing=12,
            grow=self.note,
        )
        top.setContentsMargins(16, 10, 16, 0)
        self._bar.setLayout(top)
        layout = column(self._bar, self._pages, spacing=0)
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(layout)

        self._spotlight = Spotlight.of(workspace)
        self._spotlight.changed.connect(self._follow_spotlight)
        workspace.simulation_changed.connect(self._follow_simulation)
        self.facts.changed.connect(self._explain)
        workspace.facts_found.connect(self.invalidate)
        workspace.status_changed.connect(self._follow_reading)
        operations.on_erasure(workspace, self._drop_erased)
        self._choose_page()

    def visit(self, *, messages: bool) -> None:
        """Show the messages until the user leaves the Map, or go back to the facts."""
        self._chosen, self._visiting = self._chosen and messages, messages
        self._choose_page()

    def refresh(self) -> None:
        """One load at a time: restarting on each batch that is read would never finish one."""
        self._outdated = self._loading
        if not self._loading:
            self._loading = True
            self.workspace.read(_read, self._show, key=_JOB, slow=True, failed=self._fail)

    def reset(self) -> None:
        self._loading = self._chosen = self._visiting = False
        self._unread, self._failure = None, ""
        self.facts.reset()
        self._choose_page()

    def pose(self, scene: Scene) -> None:
        def select(facts: list[Fact]) -> None:
            if told := [fact for fact in facts if set(scene.selection) & set(fact.memory_ids)]:
                self.workspace.select_fact(told[0])

        self.workspace.read(Store.facts, select)

    def enter_matches(self) -> None:
        if self._pages.currentWidget() is self.facts and self.facts.matching != set():
            self.facts.as_list.setChecked(True)
            self.facts.list.enter()
        else:
            self.workspace.show_view("memories")

    def focusInEvent(self, _event: QFocusEvent) -> None:
        self._pass_focus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_spotlight()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous() and self._visiting:
            self._visiting = False
            self._choose_page()

    def _show(self, found: tuple[int, Web]) -> None:
        self._unread, web = found
        self._loading, self._failure = False, ""
        self.facts.show_web(web)
        self._choose_page()
        if self._outdated:
            self.invalidate()

    def _fail(self, error: EbbError) -> None:
        self._loading, self._failure = False, translated(error)
        self.facts.reset()
        self._choose_page()

    def _drop_erased(self) -> None:
        """Labels quote memories, so the old map cannot stay up until the new."""
        self.workspace.abandon(_JOB)
        self._loading = False
        if self.facts.web:
            self._unread = None
        self.facts.show_web(Web())
        self.invalidate()

    def _follow_reading(self) -> None:
        """Reading can also end because the model fails, which changes nothing in the store."""
        status = self.workspace.status
        if status and self._unread and not _unread(status):
            self.invalidate()

    def _follow_spotlight(self) -> None:
        if self._spotlight.ids:  # What a deletion takes is seldom only facts.
            self.visit(messages=True)

    def _follow_simulation(self) -> None:
        if self.workspace.simulated is not None:  # Only the messages show their strength.
            self.visit(messages=True)

    def _toggle(self) -> None:
        self._chosen, self._visiting = self._pages.currentWidget() is not self.messages, False
        if not self._chosen:
            self._spotlight.clear()
            self.messages.slider.pause()
            self.workspace.set_time(None)  # Facts are always today's.
        self._choose_page()

    def _choose_page(self) -> None:
        before = self._pages.currentWidget()
        page: QWidget = self.placeholder
        if self._chosen or self._visiting:
            page = self.messages
        elif self.facts.web:
            page = self.facts
        elif self._unread is not None and not self._failure:
            # Once up, it does not give way each time that a new message is read.
            settled = before is self.messages and bool(self.messages.canvas.graph)
            page = self.messages if settled or not self._unread else page
        focused = self.focusWidget()
        had_focus = self.hasFocus() or bool(
            before and focused and focused.hasFocus() and before.isAncestorOf(focused)
        )
        self._pages.setCurrentWidget(page)
        self._explain()
        if had_focus and page is not before:
            self._pass_focus()

    def _pass_focus(self) -> None:
        for page in self.facts, self.messages:
            if page is self._pages.currentWidget():
                (self.facts.list if self.facts.list.isVisible() else page.canvas).setFocus()

    def _explain(self) -> None:
        page, web, status = self._pages.currentWidget(), self.facts.web, self.workspace.status
        total, unread = sum(status.counts.values()) if status else 0, self._unread or 0
        reading = unread > 0 and not web
        if self._failure:
            title = self.tr("The map could not be made")
            self.placeholder.say(title, self._failure, button=self.tr("Try again"))
        elif reading:
            detail = self.tr("Facts appear here as Ebb finds them.")
            self.placeholder.say(self.tr("Reading your messages"), detail, busy=True)
            self.placeholder.show_progress(max(total - unread, 0), total)
        else:
            self.placeholder.say(self.tr("Gathering your facts"), "")

        if page is self.messages:
            self._bar.setVisible(bool(web) or (reading and self._chosen))
            self.switch.setText(self.tr("Show only the facts"))
        else:
            self._bar.setVisible(bool(web or self._failure) or reading)
            self.switch.setText(notes.other_messages(total - len(web.memory_ids) if web else 0))
        self.facts.forget.setVisible(page is self.facts and self.facts.has_person)
        self.facts.as_list.setVisible(page is self.facts)
        self.facts.all_areas.setVisible(page is self.facts and self.facts.opened is not None)
        self.note.setText("  ".join(self._sentences()) if page is self.facts else "")

    def _sentences(self) -> list[str]:
        web, sentences = self.facts.web, []
        if self.facts.matching is not None:
            sentences.append(notes.about_matches(len(self.facts.matching & web.facts.keys())))
        if self.workspace.selection and web.memory_ids.isdisjoint(self.workspace.selection):
            sentences.append(self.tr("What is selected is among the other messages."))
        if self._unread:
            one = self.tr("Still reading: 1 message to go.")
            many = self.tr("Still reading: {n} messages to go.")
            sentences.append(counted(self._unread, one, many))
        return sentences


def _unread(status: Status) -> int:
    return 0 if status.model_state == "unavailable" else status.unread


def _read(store: Store) -> tuple[int, Web]:
    # In this order, so that "nothing unread" never comes with a list from before the last batch.
    return _unread(store.status()), Web(store.facts(past=True))
