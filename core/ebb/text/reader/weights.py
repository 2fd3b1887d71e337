"""Where the shipped weights are, their shape, and which version of the reader they make."""

from importlib.resources import files
from pathlib import Path

FOLDER = Path(str(files("ebb.resources") / "reader"))
WEIGHTS = FOLDER / "reader.npz"
HEAD_WEIGHTS = FOLDER / "heads.npz"

SHARED_LAYERS = 4
"""How many of the embedder's layers the reader builds on. Higher ones blur single words."""
OWN_LAYERS, WIDTH, HEADS, EPSILON = 5, 384, 12, 1e-12
WHOLE_OFFSET = 3
"""Taken from a whole text's log-odds, which would otherwise start high for being a sum."""

UNREAD, BY_RULES = 0, 1
VERSION = 2
"""Raise it with new weights, new decoding or new rules, and every store is read again."""
