"""The inspector's page for a fact, and the section that lists a memory's facts."""

from functools import partial

from ebb import Fact, Memory, Store
from ebb_desktop import fact_wording
from ebb_desktop.facts.corrections import Verdicts
from ebb_desktop.facts.rows import brief_row, sensitive_chip
from ebb_desktop.facts.told import Source, Told
from ebb_desktop.forget.dialog import forget_button
from ebb_desktop.inspector.section import Section
from ebb_desktop.widgets.basics import Card, Chip, Label, Page, Part, column, refill, row
from ebb_desktop.widgets.excerpt import ExcerptLabel
from ebb_desktop.widgets.flow import Flow
from ebb_desktop.widgets.rows import LazyList, Row
from ebb_desktop.workspace import Workspace


class FactPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(spacing=16)
        self._workspace = workspace
        self._shown: tuple[Told, list[Fact]] | None = None

    def display(self, found: tuple[Told, list[Fact]] | None) -> None:
        if found != self._shown:
            self._shown = found
            refill(self.body, *(self._parts(*found) if found else ()))

    def _parts(self, told: Told, older: list[Fact]) -> list[Part]:
        fact = told.fact
        area = Label(fact_wording.group_title(fact), tone="muted")
        chips = [sensitive_chip()] if fact.sensitive else []
        if fact.confirmed and fact.state == "current":
            chips.append(Chip(self.tr("✓ Confirmed"), "gained"))
        notes = []
        if fact.since and fact.state != "past":
            notes.append(Label(fact_wording.since(fact.since), tone="muted"))
        if older:
            before = self.tr("Before that: {fact}").format(fact=older[-1].text)
            notes.append(Label(before, tone="muted"))
        if caveat := fact_wording.caveat(fact, told.newer):
            notes.append(Label(caveat, tone="unsure"))
        buttons = Verdicts(self._workspace, lambda: fact, "plain").buttons
        for button in buttons:
            button.setStyleSheet("padding: 8px 9px;")  # So that the three fit on one line.
        about = fact.person or (fact.text if fact.subject == "user" else fact.subject)
        return [
            column(row(area, *chips, grow=area), Label(fact.text, "title"), *notes, spacing=4),
            Flow(*buttons),
            column(
                Label(self.tr("Where Ebb got this"), "strong"),
                LazyList(told.sources, self._source, first=4, spacing=8),
            ),
            row(forget_button(self._workspace, self, about), None),
        ]

    def _source(self, source: Source) -> Card:
        select = partial(self._workspace.select, [source.memory_id])
        caption = fact_wording.whence(source.place, source.at)
        return Card(Row(ExcerptLabel(source.words), select, caption=caption), margin=4)


class Tells(Section[list[Fact]]):
    def load(self, store: Store, memory: Memory) -> list[Fact]:
        return [fact for fact in store.facts(past=True) if memory.id in fact.memory_ids]

    def build(self, memory: Memory, loaded: list[Fact]) -> list[Part]:
        if not loaded:
            return []
        return [Label(self.tr("Facts in it"), "strong"), LazyList(loaded, self._row, first=4)]

    def _row(self, fact: Fact) -> Row:
        line = brief_row(self.workspace, fact)
        line.align_with_text()
        return line
