"""The quick pass: tick the facts that are right, and be rid of the others."""

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ebb import Store
from ebb_desktop.facts.corrections import Mark
from ebb_desktop.facts.ticking import AT_ONCE, TickingDialog
from ebb_desktop.facts.told import Told, every_fact, unchecked
from ebb_desktop.widgets.basics import Label
from ebb_desktop.wording import counted, translate
from ebb_desktop.workspace import Workspace


def invitation(count: int) -> str:
    return counted(count, translate("facts", "Check 1 fact"), translate("facts", "Check {n} facts"))


class QuickPass(TickingDialog):
    """It takes one listful at a time, so that no fact is confirmed without being shown."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        hint = translate("facts", "Untick whatever is wrong. Nothing changes until you confirm.")
        title, verb = translate("facts", "Is this you?"), translate("facts", "Confirm")
        super().__init__(workspace, parent, title, Label(hint, tone="muted"), verb=verb)
        self._later = 0
        self._read()

    def describe(self) -> None:
        right, wrong = len(self.ids(ticked=True)), len(self.ids(ticked=False))
        sentence = (
            self.tr("{right} will be marked right and {wrong} “not me”. {later:,} more follow.")
            if self._later
            else self.tr("{right} will be marked right and {wrong} “not me”.")
        )
        self.outcome.setText(sentence.format(right=right, wrong=wrong, later=self._later))
        self.go.setEnabled(right + wrong > 0)

    def submit(self) -> None:
        def work(store: Store) -> tuple[int, int]:
            # Reading may have gone on meanwhile, and dropped some of them.
            present = {fact.id for fact in store.facts()}
            marks: dict[Mark, set[str]] = {"right": right & present, "not-me": wrong & present}
            for mark, ids in marks.items():
                if ids:
                    store.mark_facts(ids, mark)
            return len(marks["right"]), len(marks["not-me"])

        def finish(counts: tuple[int, int]) -> None:
            steps = sum(map(bool, counts))
            workspace.notify(sentence.format(right=counts[0], wrong=counts[1]), undo=steps)
            if isValid(self) and self.isVisible():
                (self._read if self._later else self.accept)()

        workspace, sentence = self.workspace, self.tr("Marked {right} right and {wrong} “not me”.")
        right, wrong = set(self.ids(ticked=True)), set(self.ids(ticked=False))
        self.go.setEnabled(False)
        workspace.write(work, finish, failed=self.refuse)

    def _read(self) -> None:
        self.workspace.read(every_fact, self._display, key=self, failed=self.refuse)

    def _display(self, found: list[Told]) -> None:
        waiting = unchecked(told.fact for told in found)
        shown, self._later = set(waiting[:AT_ONCE]), len(waiting[AT_ONCE:])
        if shown:
            self.offer([told for told in found if told.fact in shown], shown)
        else:
            self.accept()
