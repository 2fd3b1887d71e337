"""The facts of one area or person."""

from collections.abc import Sequence

from ebb_desktop import fact_wording
from ebb_desktop.facts import corrections
from ebb_desktop.facts.rows import FactRow
from ebb_desktop.facts.told import Told
from ebb_desktop.forget.dialog import forget_button
from ebb_desktop.widgets.basics import Button, Card, Label, Line, append, column, refill, row
from ebb_desktop.widgets.excerpt import ExcerptLabel
from ebb_desktop.widgets.kept import Kept
from ebb_desktop.workspace import Workspace


class ToldRow(FactRow):
    """A fact, the words it came from, and the four corrections."""

    def __init__(self, workspace: Workspace, told: Told) -> None:
        super().__init__(workspace, told.fact, "strong", named=False)
        self._told: Told | None = None
        self._notes, self._caption = column(spacing=2), Line("", "small")
        self._verdicts = corrections.Verdicts(workspace, lambda: self.fact, "link")
        edit = Button(self.tr("Edit"), lambda: corrections.edit(workspace, self, self.fact), "link")
        foot = row(self._caption, *self._verdicts.buttons, edit, spacing=4, grow=self._caption)
        append(self.lines, self._notes, foot)

    def display(self, told: Told) -> None:
        if told == self._told:
            return
        self._told, self.fact = told, told.fact
        fact, notes, caption = told.fact, list[Label](), list[str]()
        for source in told.sources:
            caption.append(fact_wording.whence(source.place, source.at))
            if not source.words.says_only(fact.text):
                notes.append(ExcerptLabel(source.words))
        if caveat := fact_wording.caveat(fact, told.newer):
            notes.append(Label(caveat, "small", "unsure"))
        elif fact.confirmed:
            caption.insert(0, self.tr("✓ Confirmed"))
        if fact.sensitive:
            caption.append(self.tr("Sensitive"))
        refill(self._notes, *notes)
        for note in notes:
            note.show()
        self._caption.setText(" · ".join(caption))
        self._verdicts.fit(fact)


class Group(Card):
    def __init__(self, workspace: Workspace, listed: Sequence[Told]) -> None:
        self._count = Label(role="small", wrap=False)
        self._rows: Kept[Told, ToldRow] = Kept(
            lambda told: ToldRow(workspace, told), ToldRow.display, first=5, step=50, spacing=4
        )
        title = Label(fact_wording.group_title(listed[0].fact), "title")
        heading = row(title, self._count, grow=title, margin=8)
        super().__init__(heading, self._rows, margin=8, spacing=0)
        if (person := listed[0].fact.subject) != "user" and not listed[0].fact.project:
            heading.insertWidget(1, forget_button(workspace, self, person))

    def display(self, listed: Sequence[Told]) -> None:
        self._count.setText(fact_wording.fact_count(len(listed)))
        self._rows.display({f"{told.fact.id} {told.fact.text}": told for told in listed})
