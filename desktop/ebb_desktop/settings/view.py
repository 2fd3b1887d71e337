"""The Settings view. Each change is saved as it is made, and can be undone."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout

from ebb import Settings, Store
from ebb_desktop import wording
from ebb_desktop.language_model.chooser import ModelChooser
from ebb_desktop.settings.appearance import Appearance
from ebb_desktop.settings.embedding import EmbeddingChooser
from ebb_desktop.settings.number import Number
from ebb_desktop.view import View
from ebb_desktop.widgets.basics import Button, Card, Label, Page, Part, column, halves, row
from ebb_desktop.widgets.picker import Picker
from ebb_desktop.workspace import Workspace


class SettingsView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.numbers: dict[str, Number] = {}
        self.embedding = EmbeddingChooser(workspace)
        self.decay = Picker[str](self.tr("The forgetting curve"), partial(self._save, "decay"))
        left = column(
            _card(self.tr("Appearance"), "", Appearance(workspace)),
            _card(
                self.tr("Matching by meaning"),
                self.tr("An embedding model lets a question find memories in other words."),
                self.embedding,
            ),
            _card(
                self.tr("Language model"),
                self.tr("It writes the replies in Ask, and can read your history for facts."),
                ModelChooser(workspace),
            ),
            None,
            spacing=16,
        )
        right = column(self._certainty(), self._fading(), self._budget(), None, spacing=16)
        headline = Label(self.tr("Settings"), "headline")
        self.setLayout(column(Page(headline, halves(left, right), spacing=16)))

    def refresh(self) -> None:
        self.workspace.read(Store.settings, self._fill, key=self)

    def _certainty(self) -> Card:
        return _card(
            self.tr("Certainty"),
            self.tr("Below this relevance, an answer comes with a caveat."),
            self._number("threshold", self.tr("Known from"), percent=True),
        )

    def _fading(self) -> Card:
        return _card(
            self.tr("Fading"),
            self.tr("How unused memories lose strength. Fading erases nothing."),
            row(Label(self.decay.accessibleName(), wrap=False), None, self.decay),
            self._number("decay_scale", self.tr("Memories last"), suffix="×"),
            self._number("critical_strength", self.tr("Too weak to rely on below"), percent=True),
            self._number("heat_half_life", self.tr("Days for heat to halve")),
        )

    def _budget(self) -> Card:
        show = partial(self.workspace.show_view, "decay")
        return _card(
            self.tr("Budget"),
            self.tr("Past a limit, the least useful memories are put aside. Enter 0 for no limit."),
            self._number("max_memories", self.tr("Most memories in use")),
            self._number("max_tokens", self.tr("Most tokens in use")),
            row(Button(self.tr("Try a limit first, in Decay"), show, "link"), None),
        )

    def _number(
        self, name: str, title: str, *, percent: bool = False, suffix: str = ""
    ) -> QBoxLayout:
        self.numbers[name] = field = Number(name, title, percent=percent, suffix=suffix)
        field.valueChanged.connect(lambda: self._save(name, field.setting))
        label = Label(title)
        return row(label, field, grow=label)

    def _fill(self, settings: Settings) -> None:
        self.embedding.fill(settings.model)
        self.decay.offer(wording.curve_titles(), settings.decay)
        for name, field in self.numbers.items():
            field.fill(getattr(settings, name))

    def _save(self, name: str, value: object) -> None:
        self.workspace.write(
            lambda store: store.configure(**{name: value}),
            lambda _: self.workspace.notify(self.tr("Setting saved."), undo=True),
        )


def _card(title: str, hint: str, *parts: Part) -> Card:
    heading = column(Label(title, "strong"), *([Label(hint, "small")] if hint else []), spacing=2)
    return Card(heading, *parts, spacing=12)
