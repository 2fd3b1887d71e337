"""The names that the user gives to topics.

Topic numbers change with each layout, so a name is tied to a sample of its memories and goes to
the topic that holds most of them. A trigger deletes it with the last of them.
"""

import json
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ebb.analysis.map.neighbours import Rows
from ebb.analysis.map.topics import evenly
from ebb.errors import InputError
from ebb.messages import say
from ebb.storage.database import Database
from ebb.storage.writer import Writer

LONGEST_NAME = 60
_ANCHORS = 200
_LEAST_SHARE = 0.25


@dataclass(frozen=True, slots=True)
class Name:
    """A name, and its row in the `saved` table."""

    id: int
    text: str


def names_by_topic(
    db: Database, space: str, ids: Rows, topics: NDArray[np.int32]
) -> dict[int, Name]:
    """Where two names claim one topic, the one with more of its memories there wins."""
    claims = []
    sql = "SELECT id, name, content FROM saved WHERE kind = 'topic' AND space = ?"
    for row_id, text, anchors in db.execute(sql, [space]).fetchall():
        votes = np.bincount(topics[np.isin(ids, json.loads(anchors))])
        for topic in np.flatnonzero(votes).tolist():
            if votes[topic] >= min(votes.max(), _LEAST_SHARE * votes.sum()):
                claims.append((int(votes[topic]), row_id, topic, text))
    names: dict[int, Name] = {}
    for _, row_id, topic, text in sorted(claims, reverse=True):
        if topic not in names and Name(row_id, text) not in names.values():
            names[topic] = Name(row_id, text)
    return names


def rename(
    writer: Writer, space: str, names: dict[int, Name], topic: int, members: Rows, text: str | None
) -> None:
    """Give a topic a name, or with None take its name away."""
    if any(name.text == text for number, name in names.items() if number != topic):
        raise InputError(say("Another topic has that name. Choose a different one."))
    sql = "SELECT id FROM saved WHERE kind = 'topic' AND space = ? AND (name = ? OR id = ?)"
    current = names[topic].id if topic in names else None
    for (row_id,) in writer.execute(sql, [space, text, current]).fetchall():
        writer.delete("saved", row_id)
    if text is not None:
        anchors = json.dumps(evenly(members, _ANCHORS).tolist())
        writer.insert("saved", {"kind": "topic", "space": space, "name": text, "content": anchors})
