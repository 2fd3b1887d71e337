"""Chooses the window's language, and installs its translations."""

import os
from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ebb_desktop.frame.preferences import preferences

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
"""Each under its own name, so that a reader finds it whatever the window speaks."""

_installed: list[QTranslator] = []


def chosen_language() -> str:
    """The first wish that Ebb can meet: the environment's, the saved one, or the system's."""
    saved = str(preferences().value("language", ""))
    for wish in (os.environ.get("EBB_LANGUAGE", ""), saved, *QLocale.system().uiLanguages()):
        for code in LANGUAGES:
            if wish and _is_like(QLocale(wish), code):
                return code
    return "en"


def spoken_language() -> str:
    """That of the open window, for the texts that the engine writes whole."""
    return next((code for code in LANGUAGES if _is_like(QLocale(), code)), "en")


def _is_like(locale: QLocale, code: str) -> bool:
    return locale.language() == QLocale(code).language()


def install_language(code: str | None = None) -> None:
    """Call it before building the window: widgets keep the words they were made with."""
    code = code or chosen_language()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    # The system's regional habits are kept, unless its month names would be in another language.
    system, locale = QLocale.system(), QLocale(code)
    QLocale.setDefault(system if system.language() == locale.language() else locale)
    if code == "en":
        return
    folders = {
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        "ebb": str(files("ebb.resources") / "translations"),
    }
    for name, folder in folders.items():
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
