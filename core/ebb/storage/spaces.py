"""Spaces: separate sets of memories in one file.

A connection belongs to one space. Temporary views stand in front of the tables of the same names,
so an ordinary query cannot see another space. Writes, and the few reads that must see everything,
say `main.memories`.
"""

import sqlite3

from ebb.errors import InputError
from ebb.messages import say
from ebb.text.checks import checked_text

DEFAULT_SPACE = "default"
SPACED_TABLES = ("memories", "conversations", "questions", "operations", "decisions", "receipts")

_LONGEST_NAME = 60


def checked_space(name: str) -> str:
    name = checked_text(name, _LONGEST_NAME).casefold()
    if not name.isprintable():
        raise InputError(say("A space's name must be one line of text."))
    return name


def confine(connection: sqlite3.Connection, space: str) -> None:
    # A view takes no parameters. The plus keeps SQLite from choosing an index by the space.
    (literal,) = connection.execute("SELECT quote(?)", [space]).fetchone()
    for table in SPACED_TABLES:
        connection.execute(
            f"CREATE TEMP VIEW {table} AS SELECT * FROM main.{table} WHERE +space = {literal}"
        )
    connection.execute(
        "CREATE TEMP VIEW turns AS SELECT * FROM main.turns "
        "WHERE EXISTS (SELECT 1 FROM temp.conversations WHERE id = conversation_id)"
    )


def release(connection: sqlite3.Connection) -> None:
    for table in (*SPACED_TABLES, "turns"):
        connection.execute(f"DROP VIEW temp.{table}")
