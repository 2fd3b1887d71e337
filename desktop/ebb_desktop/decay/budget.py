"""Try a limit: what it would put aside, why, and which answers would change."""

from dataclasses import dataclass, replace
from functools import partial

from ebb import EbbError, Memory, Scenario, Settings, Store, Trial
from ebb.assistants import count_tokens
from ebb_desktop import wording
from ebb_desktop.decay.controls import Dial
from ebb_desktop.decay.ledger import Ledger
from ebb_desktop.decay.tab import Tab
from ebb_desktop.widgets.basics import Button, Card, Label, Line, column, refill, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.widgets.rows import LazyList, MemoryRow, Row
from ebb_desktop.widgets.tick_box import TickBox
from ebb_desktop.workspace import Workspace


@dataclass(frozen=True, slots=True)
class _Plan:
    asked: dict[str, int]
    """The limit that was tried, by the name of its setting. Empty if none was."""
    active: dict[int, Memory]
    sizes: dict[str, int]
    settings: Settings
    scenario: Scenario


def _plan(asked: dict[str, int], store: Store) -> _Plan:
    scenario = store.plan_budget(**asked)
    active = {memory.id: memory for memory in store.memories(state="active")}
    tokens = sum(count_tokens(memory.text) for memory in active.values())
    sizes = {"max_memories": len(active), "max_tokens": tokens}
    return _Plan(asked, active, sizes, store.settings(), scenario)


class BudgetTab(Tab):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._asked: dict[str, int] = {}
        self._plan: _Plan | None = None
        units = {"max_memories": self.tr("In memories"), "max_tokens": self.tr("In tokens")}
        self._unit = Choices(units)
        self._unit.chosen.connect(self._start_over)
        self.dial = Dial(self.tr("Limit"), lambda n: self._spell(self._unit.value, round(n)))
        self.dial.moved.connect(self._try)
        self._keep = TickBox(self.tr("Keep this limit as memories are added"))
        self._keep.toggled.connect(self._enable)
        self._apply = Button(self.tr("Apply"), self._enact, "primary")
        self._lift = Button(self.tr("Remove the limit"), self._remove_limit, "link")
        self._standing = Line("", "small")
        self._leaving, self._changes = column(), column()
        self._ledger = Ledger(workspace)
        controls = Card(
            row(self._unit, self._standing, self._lift, grow=self._standing, spacing=16),
            self.dial,
            row(self._keep, None, self._apply),
            spacing=12,
        )
        self.scroll_through(controls, self._leaving, self._changes, self._ledger)
        self._lift.hide()
        self._enable()

    def refresh(self) -> None:
        self._plan = None
        self._enable()
        self.workspace.abandon(self)
        self.load(partial(_plan, self._asked), self._display)

    def reset(self) -> None:
        super().reset()
        self._asked, self._plan = {}, None
        self._enable()
        refill(self._leaving)
        refill(self._changes)

    def _spell(self, unit: str, n: int) -> str:
        if unit == "max_memories":
            return wording.memory_count(n)
        return wording.counted(n, self.tr("1 token"), self.tr("{n} tokens"))

    def _start_over(self) -> None:
        self._asked = {}
        self.invalidate()

    def _try(self, limit: float) -> None:
        self._asked = {self._unit.value: max(round(limit), 1)}
        self.invalidate()

    def _enable(self) -> None:
        plan = self._plan
        keeps = bool(plan and plan.asked and self._keep.isChecked())
        self._apply.setEnabled(keeps or bool(plan and plan.scenario.put_aside))

    def _display(self, plan: _Plan) -> None:
        if plan.asked != self._asked:
            return
        self._plan = plan
        self._enable()
        self._show_limit(plan)
        refill(self._changes)
        reasons = plan.scenario.put_aside
        leaving = [plan.active[each] for each in reasons if each in plan.active]
        if not leaving:
            refill(self._leaving)
            sentence = self.tr("In use: {memories}, about {tokens}.")
            memories, tokens = (self._spell(*size) for size in plan.sizes.items())
            hint = self.tr("Lower the limit to see what would be put aside. Nothing is erased.")
            self.answer(sentence.format(memories=memories, tokens=tokens), hint)
            return

        def build(memory: Memory) -> MemoryRow:
            return MemoryRow(self.workspace, memory, wording.translated(reasons[memory.id]))

        select = Button(self.tr("Select all"), partial(self.workspace.select, reasons), "link")
        title = row(Label(self.tr("Would be put aside"), "strong"), select, margin=8)
        title.setStretch(0, 1)
        refill(self._leaving, Card(title, LazyList(leaving, build, first=5), margin=8, spacing=0))
        count = wording.memory_count(len(leaving))
        sentence = self.tr("This puts aside {memories}.").format(memories=count)
        self.answer(sentence, self.tr("Checking which answers would change…"))
        self.workspace.run_task(
            self.tr("Trying the budget"),
            lambda store, progress: store.sandbox(plan.scenario, progress=progress),
            partial(self._show_trial, count),
            key=self,
            failed=partial(self._show_failure, sentence),
        )

    def _show_limit(self, plan: _Plan) -> None:
        saved = {unit: n for unit in plan.sizes if (n := getattr(plan.settings, unit))}
        limits = ", ".join(self._spell(*limit) for limit in saved.items())
        self._standing.setText(
            self.tr("Your limit is {limit}.").format(limit=limits)
            if saved
            else self.tr("No limit is set.")
        )
        self._lift.setVisible(bool(saved))
        unit = self._unit.value
        if not plan.asked:
            self.dial.set_range(1, max(plan.sizes[unit], saved.get(unit, 1)))
            self.dial.show_value(saved.get(unit, plan.sizes[unit]))

    def _show_failure(self, sentence: str, error: EbbError) -> None:
        detail = self.tr("The answers were not checked. {cause}")
        self.answer(sentence, detail.format(cause=wording.translated(error)))

    def _show_trial(self, count: str, trial: Trial) -> None:
        sentence = self.tr("Putting aside {memories} changes {share} of answers.")
        detail = self.tr("{basis}. Core memories and promises always stay, even over the limit.")
        self.answer(
            sentence.format(memories=count, share=wording.percent(trial.share)),
            detail.format(basis=wording.translated(trial.basis_note).rstrip(".。")),
        )
        if trial.changes:
            rows = LazyList(
                trial.changes,
                lambda change: Row(
                    change.question,
                    partial(self.workspace.select, [hit.memory.id for hit in change.lost]),
                    trail=[Label(wording.change(change)[0], "small", wrap=False)],
                ),
                first=4,
            )
            title = row(Label(self.tr("Answers that would change"), "strong"), margin=8)
            refill(self._changes, Card(title, rows, margin=8, spacing=0))

    def _enact(self) -> None:
        if (plan := self._plan) is None:
            return
        scenario = replace(plan.scenario, settings=plan.asked if self._keep.isChecked() else {})
        report = self.tr("Put aside {memories}.") if scenario.put_aside else self.tr("Limit saved.")
        report = report.format(memories=wording.memory_count(len(scenario.put_aside)))
        self._asked, self._plan = {}, None
        self._enable()
        self.workspace.write(
            lambda store: store.apply(scenario), lambda _: self.workspace.notify(report, undo=True)
        )

    def _remove_limit(self) -> None:
        report = self.tr("Limit removed. What was put aside stays so until you wake it.")
        self.workspace.write(
            lambda store: store.configure(max_memories=None, max_tokens=None),
            lambda _: self.workspace.notify(report),
        )
