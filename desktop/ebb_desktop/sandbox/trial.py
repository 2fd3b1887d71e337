"""A trial: drafts on the left, their effect on the right."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from ebb import Change, EbbError, Impact, Memory, Outcome, Progress, Scenario, Store, Trial
from ebb_desktop import operations, wording
from ebb_desktop.impact import facts, opening, report, situations
from ebb_desktop.sandbox.comparison import Comparison
from ebb_desktop.sandbox.drafts import DraftStack
from ebb_desktop.sandbox.replies import Replies
from ebb_desktop.sandbox.reply_offer import ReplyOffer, has_model
from ebb_desktop.sandbox.saved import QuestionSets, Shelf
from ebb_desktop.sandbox.steps import Draft, drafts_of, scenario_of
from ebb_desktop.view import Scene, View
from ebb_desktop.widgets.basics import (
    Box,
    Button,
    Card,
    Label,
    Page,
    append,
    column,
    refill,
    row,
)
from ebb_desktop.widgets.dialogs import Dialog
from ebb_desktop.widgets.rows import LazyList, Row
from ebb_desktop.workspace import Workspace, existing


class TrialTab(View):
    def __init__(self, workspace: Workspace, questions: QuestionSets) -> None:
        super().__init__(workspace)
        self._questions, self._replies = questions, Replies(workspace, self)
        self._trial: Trial | None = None
        self._chosen = ""
        """The question the user picked. Without one, the biggest change is shown."""
        self.stack = DraftStack()
        self._discard = Button(self.tr("Discard"), self.reset)
        self._apply = Button(self.tr("Apply"), self._begin_apply, "primary")
        footer = column(
            Label(self.tr("Nothing here is saved until you apply it."), "small"),
            row(self._discard, None, self._apply),
            margin=24,
            spacing=16,
        )
        panel = Box("drafts", self.stack, footer, margin=0, spacing=0)
        panel.setFixedWidth(328)

        self._headline, self._note = Label(role="headline"), Label(tone="muted")
        self.question = QLineEdit(placeholderText=self.tr("Type a question and press Enter"))
        self.question.setAccessibleName(self.tr("Question to compare"))
        self._comparison, self._others = column(), column(spacing=12)
        self._behaviour = column(spacing=12)
        page = Page(
            self._headline,
            self._note,
            self._behaviour,
            self.question,
            self._comparison,
            self._others,
        )
        self.setLayout(row(panel, page, spacing=0))

        self.question.returnPressed.connect(self._choose_typed)
        self.stack.changed.connect(self.invalidate)
        self.stack.settings_wanted.connect(self._read_settings)
        self.stack.shelf_wanted.connect(self._read_scenarios)
        questions.changed.connect(self.invalidate)
        workspace.selection_changed.connect(self._read_selection)

    def refresh(self) -> None:
        self._read_selection()
        drafts, self._trial = self.stack.drafts, None
        self.stack.show_effects(None)
        self._discard.setEnabled(bool(drafts or self.stack.jump.days))
        self._apply.setEnabled(False)
        self._clear_comparison()
        refill(self._behaviour)
        refill(self._others)
        self.workspace.abandon((self, "trial"))
        ids = [draft.memory_id for draft in drafts if draft.memory_id]
        self.workspace.read(lambda store: existing(store, ids), self._try, key=(self, "drafts"))

    def reset(self) -> None:
        self._chosen = ""
        self.question.clear()
        self.stack.jump.set_days(0)
        self.stack.set_drafts([])

    def pose(self, scene: Scene) -> None:
        self._chosen = scene.question
        self.stack.set_drafts([Draft("add", scene.draft)] if scene.draft else [])

    def _read_selection(self) -> None:
        ids = self.workspace.selection
        self.workspace.read(
            lambda store: existing(store, ids), self.stack.show_selection, key=(self, "selection")
        )

    def _read_settings(self) -> None:
        self.workspace.read(Store.settings, self.stack.try_settings, key=(self, "dialog"))

    def _read_scenarios(self) -> None:
        self.workspace.read(Store.scenarios, self._open_shelf, key=(self, "dialog"))

    def _open_shelf(self, saved: dict[str, Scenario]) -> None:
        scenario = self.stack.scenario()
        Shelf(
            self.workspace,
            self,
            self.tr("Scenarios"),
            dict.fromkeys(saved, self.tr("Click to open in place of your drafts")),
            Label(self.tr("Save your drafts to try them again later."), tone="muted"),
            load=self._load,
            remove=lambda name, store: store.save_scenario(name, None),
            save=lambda name: lambda store: store.save_scenario(name, scenario),
        ).open()

    def _load(self, name: str) -> None:
        def read(store: Store) -> tuple[list[Draft], float] | None:
            scenario = store.scenarios().get(name)
            return (drafts_of(store, scenario), scenario.days_ahead) if scenario else None

        def take(found: tuple[list[Draft], float] | None) -> None:
            if found:
                self.stack.jump.set_days(found[1])
                self.stack.set_drafts(found[0])

        self.workspace.read(read, take)

    def _try(self, targets: list[Memory]) -> None:
        def predict(store: Store, progress: Progress) -> tuple[Trial, bool]:
            return store.sandbox(scenario, questions, progress=progress), has_model(store)

        present = {memory.id for memory in targets}
        drafts = [d for d in self.stack.drafts if not d.memory_id or d.memory_id in present]
        if drafts != self.stack.drafts:  # A memory was erased after its draft was made.
            self.stack.set_drafts(drafts)
        elif drafts or self.stack.jump.days:
            scenario, questions = self.stack.scenario(), self._questions.chosen
            self._headline.setText(self.tr("Working out what would change…"))
            self._note.clear()
            self.workspace.run_task(
                self.tr("Replaying your questions"),
                predict,
                lambda found: self._display(scenario, *found),
                key=(self, "trial"),
                failed=self._refuse,
            )
        else:
            self._headline.setText(self.tr("Try a change before you make it"))
            self._note.setText(self.tr("Add a draft on the left to see which answers it changes."))
            self._choose(self._chosen)

    def _refuse(self, error: EbbError) -> None:
        self._headline.setText(self.tr("These changes were not tried"))
        self._note.setText(wording.translated(error))
        refill(self._comparison, row(Button(self.tr("Try again"), self.refresh), None))
        refill(self._behaviour)
        refill(self._others)

    def _display(self, scenario: Scenario, trial: Trial, with_model: bool) -> None:
        self._trial = trial
        self.stack.show_effects(trial)
        if any(screening.refused for screening in trial.screenings):
            self._headline.setText(self.tr("One of your rules would refuse this"))
            self._note.setText(self.tr("Remove that draft, or switch the rule off under Privacy."))
            refill(self._comparison)
            refill(self._others)
            return
        self._headline.setText(opening.headline(trial))
        self._note.setText(opening.extent(trial))
        refill(
            self._behaviour,
            *report.cautions(trial),
            *facts.reading(trial, worded=bool(scenario.add or scenario.edit)),
            *situations.cards(trial, ReplyOffer(self.workspace, scenario, with_model), first=2),
            opening.own_heading(trial),
            Label(wording.translated(trial.basis_note), "small"),
        )
        self._apply.setEnabled(bool(self.stack.drafts))  # A jump in time cannot be applied.
        self._choose(self._chosen)

    def _choose_typed(self) -> None:
        self._choose(self.question.text().strip())

    def _choose(self, question: str) -> None:
        self._chosen = question
        changes = self._trial.changes if self._trial else []
        question = question or (changes[0].question if changes else "")
        if question or not self.question.hasFocus():
            self.question.setText(question)
            self.question.setCursorPosition(0)
        refill(self._others)
        others = [change for change in changes if change.question != question]
        if self._trial and others:
            title = Label(self.tr("Other answers that change"), "strong")
            rows = LazyList(others, partial(self._row, self._trial), first=6)
            append(self._others, title, Card(rows, margin=8))
        self._clear_comparison()
        if question:
            scenario = self.stack.scenario()
            self.workspace.read(
                lambda store: store.compare(scenario, question),
                partial(self._compare, scenario),
                key=(self, "question"),
            )

    def _clear_comparison(self) -> None:
        self.workspace.abandon((self, "question"))
        self._replies.stop()
        refill(self._comparison)

    def _compare(self, scenario: Scenario, change: Change) -> None:
        drafts = {memory.id for memory in self._trial.drafts} if self._trial else set()
        refill(self._comparison, Comparison(self.workspace, change, drafts, self._replies))
        self._replies.start(change.question, scenario)

    def _row(self, trial: Trial, change: Change) -> Row:
        choose = partial(self._choose, change.question)
        return Row(change.question, choose, trail=[report.change_chip(trial, change)])

    def _begin_apply(self) -> None:
        scenario = scenario_of(self.stack.drafts)
        if scenario.delete:
            self.workspace.run_task(
                self.tr("Replaying your questions"),
                lambda store, progress: store.impact(scenario.delete, progress=progress),
                partial(self._confirm, scenario),
                key=(self, "trial"),
            )
        else:
            self._commit(scenario)

    def _confirm(self, scenario: Scenario, impact: Impact) -> None:
        title = self.tr("Applying deletes {memories}")
        dialog = Dialog(
            self,
            title.format(memories=wording.memory_count(len(impact.memories))),
            *report.lead(impact, "strong"),
            *report.summary(impact),
            *(self._name_change(impact, change) for change in impact.changes[:5]),
            Box("note", Label(report.finality(impact))),
            verb=self.tr("Apply and delete"),
            kind="danger",
        )
        dialog.accepted.connect(partial(self._commit, scenario))
        dialog.open()

    def _name_change(self, trial: Trial, change: Change) -> Row:
        return Row(change.question, None, trail=[report.change_chip(trial, change)])

    def _commit(self, scenario: Scenario) -> None:
        def finish(outcome: Outcome) -> None:
            self.reset()
            text = self.tr("Your changes are saved.") + " " + operations.describe_deletion(outcome)
            self.workspace.notify(text, undo=not scenario.delete)

        self._apply.setEnabled(False)
        self.workspace.write(lambda store: store.apply(scenario), finish, failed=self._refuse)
