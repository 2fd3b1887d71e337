"""Reading the files and pasted text that people arrive with."""

from ebb.formats.choices import ChoiceError, ColumnsError, DateOrderError, EncodingError
from ebb.formats.items import Conversation, Detected, Item, Note, Notice, Options, Skip
from ebb.formats.reading import read_path, read_text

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
