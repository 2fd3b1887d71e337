"""Reading the files and pasted text that people arrive with."""

from ebb.formats.items import Conversation, Item, Note, Notice, Skip
from ebb.formats.reading import read_path, read_text

__all__ = ["Conversation", "Item", "Note", "Notice", "Skip", "read_path", "read_text"]
