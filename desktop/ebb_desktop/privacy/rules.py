"""The rules, the form that adds one, and a box for trying them."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from ebb import EbbError, Rule, Store
from ebb_desktop.privacy import rescan, screening
from ebb_desktop.privacy.rule_form import RuleForm
from ebb_desktop.view import Scene, View
from ebb_desktop.widgets.basics import Button, Card, Label, Page, column, halves, refill, row
from ebb_desktop.widgets.rows import Row
from ebb_desktop.widgets.tick_box import TickBox
from ebb_desktop.wording import counted, translated
from ebb_desktop.workspace import Workspace


class RulesTab(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._switches: dict[int, TickBox] = {}
        self._headline, self._list = Label(role="headline"), Card(margin=8, spacing=0)
        self.form = RuleForm(workspace)
        self.draft = QLineEdit(placeholderText=self.tr("Type anything. It is not saved."))
        self.draft.setAccessibleName(self.tr("Text to try the rules on"))
        self._verdict = column(spacing=4)
        trial = Card(Label(self.tr("Try it"), "strong"), self.draft, self._verdict)
        check = Button(self.tr("Check what is stored"), partial(rescan.begin, workspace, self))
        hint = self.tr(
            "They hold in every space, for whatever you, an import or an assistant adds."
        )
        left, right = column(self._list, row(check, None), None), column(self.form, trial, None)
        page = Page(self._headline, Label(hint, tone="muted"), halves(left, right))
        self.setLayout(column(page))
        self.draft.textChanged.connect(self._try)

    def refresh(self) -> None:
        self.workspace.read(Store.rules, self._display, key=self)
        self._try()

    def reset(self) -> None:
        self.draft.clear()
        refill(self._list.body)
        self._switches = {}

    def pose(self, scene: Scene) -> None:
        self.draft.setText(self.tr("My card number is 4111 1111 1111 1111."))

    def _display(self, rules: list[Rule]) -> None:
        one = self.tr("1 rule decides what may be saved")
        many = self.tr("{n} rules decide what may be saved")
        on = sum(rule.enabled for rule in rules)
        self._headline.setText(counted(on, one, many) if on else self.tr("Every rule is off"))
        focused = [id_ for id_, switch in self._switches.items() if switch.hasFocus()]
        self._switches = {rule.id: self._switch(rule) for rule in rules}
        refill(self._list.body, *map(self._row, rules))
        for id_ in self._switches.keys() & focused:
            self._switches[id_].setFocus()

    def _switch(self, rule: Rule) -> TickBox:
        switch = TickBox()
        switch.setChecked(rule.enabled)
        switch.setAccessibleName(translated(rule.description))
        switch.toggled.connect(partial(self._enable, rule))
        return switch

    def _row(self, rule: Rule) -> Row:
        note = (
            Label(self.tr("Built in"), "small", wrap=False)
            if rule.builtin
            else Button(self.tr("Remove"), partial(self._remove, rule), "link")
        )
        caption = "" if rule.enabled else self.tr("Off")
        lead = [self._switches[rule.id]]
        return Row(translated(rule.description), None, caption=caption, lead=lead, trail=[note])

    def _enable(self, rule: Rule, enabled: bool) -> None:
        def refuse(error: EbbError) -> None:
            self.workspace.notify(translated(error), error=True)
            self.refresh()

        self.workspace.write(lambda store: store.enable_rule(rule.id, enabled), failed=refuse)

    def _remove(self, rule: Rule) -> None:
        self.workspace.write(
            lambda store: store.remove_rule(rule.id),
            lambda _: self.workspace.notify(self.tr("Removed the rule."), undo=True),
        )

    def _try(self) -> None:
        key = (self, "draft")
        if text := self.draft.text().strip():
            self.workspace.read(
                lambda store: store.try_rules(text),
                lambda found: refill(self._verdict, *screening.describe(found)),
                key=key,
                failed=lambda error: refill(self._verdict, Label(translated(error), tone="lost")),
            )
        else:
            self.workspace.abandon(key)
            refill(self._verdict)
