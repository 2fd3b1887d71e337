"""Where the shipped weights are, and which version of the reader they make."""

from importlib.resources import files
from pathlib import Path

FOLDER = Path(str(files("ebb.resources") / "reader"))
WEIGHTS = FOLDER / "reader.npz"
HEAD_WEIGHTS = FOLDER / "heads.npz"

UNREAD, BY_RULES = 0, 1
VERSION = 2
"""Raise it with new weights, new decoding or new rules, and every store is read again."""
