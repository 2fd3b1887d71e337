"""What the window remembers between starts. No memory's text is ever kept here."""

from pathlib import Path

from platformdirs import user_config_path
from PySide6.QtCore import QSettings

_RECENT_KEPT = 8


def preferences() -> QSettings:
    return QSettings(str(user_config_path("ebb") / "window.ini"), QSettings.Format.IniFormat)


def flag(name: str, default: bool) -> bool:
    return bool(preferences().value(name, default, bool))


def recent_stores() -> dict[Path, str]:
    """The stores that were opened and still exist, latest first, each with its last space."""
    saved, recent = preferences(), {}
    for place in range(min(saved.beginReadArray("recent"), _RECENT_KEPT)):
        saved.setArrayIndex(place)
        recent[Path(str(saved.value("path", "")))] = str(saved.value("space", "default"))
    saved.endArray()
    return {path: space for path, space in recent.items() if path.is_file()}


def note_store(path: Path, space: str) -> None:
    others = [entry for entry in recent_stores().items() if entry[0] != path]
    saved = preferences()
    saved.remove("recent")
    saved.beginWriteArray("recent")
    for place, (each, its_space) in enumerate([(path, space), *others][:_RECENT_KEPT]):
        saved.setArrayIndex(place)
        saved.setValue("path", str(each))
        saved.setValue("space", its_space)
    saved.endArray()
