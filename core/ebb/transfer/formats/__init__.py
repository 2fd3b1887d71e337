"""Reading the files and pasted text that people arrive with."""

from importlib import import_module
from typing import TYPE_CHECKING

from ebb.errors import ChoiceError, ColumnsError, DateOrderError, EncodingError
from ebb.transfer.formats.items import Conversation, Detected, Item, Note, Notice, Options, Skip

if TYPE_CHECKING:
    from ebb.transfer.formats.reading import read_path, read_text
else:

    def __getattr__(name: str) -> object:
        # The readers are slow to import, and most commands need none.
        if name not in __all__:
            raise AttributeError(name)
        return getattr(import_module("ebb.transfer.formats.reading"), name)


__all__ = [
    "ChoiceError",
    "ColumnsError",
    "Conversation",
    "DateOrderError",
    "Detected",
    "EncodingError",
    "Item",
    "Note",
    "Notice",
    "Options",
    "Skip",
    "read_path",
    "read_text",
]
