"""Files as SQLite names them."""

from pathlib import Path


def sqlite_uri(path: Path) -> str:
    """SQLite refuses file://server/share, but takes a network share as part of the path."""
    uri = path.resolve().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
