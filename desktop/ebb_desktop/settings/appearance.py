"""The theme and the language, which belong to this computer and not to a store."""

from PySide6.QtWidgets import QWidget

from ebb_desktop.frame.preferences import preferences
from ebb_desktop.language import LANGUAGES
from ebb_desktop.theme import Mode
from ebb_desktop.widgets.basics import Label, column, row
from ebb_desktop.widgets.choices import Choices
from ebb_desktop.workspace import Workspace


class Appearance(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._theme = Choices(
            {"system": self.tr("System"), "light": self.tr("Light"), "dark": self.tr("Dark")}
        )
        languages = {"": self.tr("System"), **LANGUAGES}
        language, saved = Choices(languages), str(preferences().value("language", ""))
        language.show_value(saved if saved in languages else "")
        self.setLayout(
            column(
                row(Label(self.tr("Theme"), wrap=False), None, self._theme),
                row(Label(self.tr("Language"), wrap=False), None, language),
                Label(
                    self.tr("Changing the language clears the open chat and any unsaved draft."),
                    "small",
                ),
            )
        )
        language.chosen.connect(workspace.language_requested)
        self._theme.chosen.connect(self._choose_theme)
        workspace.theme_changed.connect(self._follow_theme)
        self._follow_theme()

    def _choose_theme(self, mode: Mode) -> None:
        preferences().setValue("theme", mode)
        self._workspace.set_theme(mode)

    def _follow_theme(self) -> None:
        self._theme.show_value(self._workspace.theme_mode)
