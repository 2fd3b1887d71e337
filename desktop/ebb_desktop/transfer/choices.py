"""The controls that settle how a source is read: its dates, its encoding and its columns."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox

from ebb import ChoiceError, ColumnsError, DateOrderError, EncodingError
from ebb_desktop.transfer.sources import Source
from ebb_desktop.widgets.basics import Label, Part, column, row
from ebb_desktop.wording import shorten, translate

Change = Callable[[Source], object]


class Picker(QComboBox):
    def __init__(
        self, name: str, options: Mapping[Any, str], current: object, pick: Callable[[Any], object]
    ) -> None:
        super().__init__()
        values = list(options)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setPlaceholderText(self.tr("Choose…"))
        self.addItems([shorten(label, 60) for label in options.values()])
        self.setCurrentIndex(values.index(current) if current in values else -1)
        self.activated.connect(lambda index: pick(values[index]))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling past it must not change how a file is read.


def question(source: Source) -> str:
    """What the user has to decide, without the command-line options that the engine names."""
    if isinstance(source.error, DateOrderError):
        asked = translate("import", "Does the day or the month come first in {date}?")
        return asked.format(date=shorten(source.error.date, 40))
    if isinstance(source.error, ColumnsError):
        return translate("import", "Which column holds the text of the memories?")
    if type(source.error) is ChoiceError:
        return translate(
            "import",
            "Every chat here is marked as not to be remembered, as it may be when ChatGPT's "
            "memory is off. Take them anyway?",
        )
    return translate("import", "In which encoding was this file saved?")


def controls(source: Source, change: Change) -> list[Part]:
    reading = _dates(source, change) + _encoding(source, change) + _chats(source, change)
    rows = [_columns(source, change), reading]
    return [_side_by_side(pickers) for pickers in rows if pickers]


def _side_by_side(pickers: list[Picker]) -> Part:
    layout = row()
    for picker in pickers:
        layout.addLayout(column(Label(picker.accessibleName(), "small"), picker, spacing=4), 1)
    layout.addStretch(max(2 - len(pickers), 0))
    return layout


def _columns(source: Source, change: Change) -> list[Picker]:
    def pick(role: str, header: str) -> None:
        others = {r: h for r, h in source.columns.items() if not header or h != header}
        change(source.choosing(columns={**others, role: header}))

    if not (source.headers and source.path):
        return []
    headers = {header: header for header in source.headers if header}
    optional = {"": translate("import", "None"), **headers}
    roles = {
        "text": (translate("import", "Text column"), headers),
        "date": (translate("import", "Date column"), optional),
        "speaker": (translate("import", "Speaker column"), optional),
        "category": (translate("import", "Category column"), optional),
    }
    return [
        Picker(name, options, source.mapping.get(role, ""), partial(pick, role))
        for role, (name, options) in roles.items()
    ]


def _dates(source: Source, change: Change) -> list[Picker]:
    def pick(day_first: bool) -> None:
        change(source.choosing(day_first=day_first))

    if source.day_first is None and not isinstance(source.error, DateOrderError):
        return []
    orders = {
        True: translate("import", "Day first: 03/04 is 3 April"),
        False: translate("import", "Month first: 03/04 is 4 March"),
    }
    return [Picker(translate("import", "Dates"), orders, source.day_first, pick)]


def _chats(source: Source, change: Change) -> list[Picker]:
    def pick(all_chats: bool) -> None:
        change(source.choosing(all_chats=all_chats))

    name = "Chats marked as not to be remembered"
    left_out = source.preview is not None and name in source.preview.skipped
    if not (source.path and (source.all_chats or left_out or type(source.error) is ChoiceError)):
        return []
    options = {False: translate("import", "Leave them out"), True: translate("import", "Take them")}
    title = translate("import", "Chats marked as not to be remembered")
    return [Picker(title, options, source.all_chats, pick)]


def _encoding(source: Source, change: Change) -> list[Picker]:
    def pick(encoding: str | None) -> None:
        change(source.choosing(encoding=encoding))

    # A wrong guess raises no error, but shows in the samples wherever they go beyond ASCII.
    samples = source.preview.samples if source.preview else []
    in_doubt = isinstance(source.error, EncodingError) or any(not s.text.isascii() for s in samples)
    if not (source.path and (source.encoding or in_doubt)):
        return []
    encodings = {
        None: translate("import", "Detect it"),
        "utf-8": "UTF-8",
        "utf-16-le": "UTF-16 LE",
        "utf-16-be": "UTF-16 BE",
        "gb18030": translate("import", "Simplified Chinese (GB18030)"),
        "big5": translate("import", "Traditional Chinese (Big5)"),
        "cp1252": translate("import", "Western (Windows-1252)"),
        "cp1250": translate("import", "Central European (Windows-1250)"),
        "cp1251": translate("import", "Cyrillic (Windows-1251)"),
        "cp932": translate("import", "Japanese (Shift JIS)"),
        "cp949": translate("import", "Korean (EUC-KR)"),
    }
    return [Picker(translate("import", "Encoding"), encodings, source.encoding, pick)]
