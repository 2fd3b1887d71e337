"""What an export holds beside memories: settings, rules, saved scenarios and word counts."""

import json
from dataclasses import fields as fields_of
from typing import Any

from ebb.memory import settings
from ebb.messages import say
from ebb.privacy.rules import stored as rules
from ebb.storage.database import Database
from ebb.storage.index.fulltext import add_counts, start_counts, word_key
from ebb.storage.writer import Writer
from ebb.transfer.archive import fields
from ebb.transfer.archive.fields import Row
from ebb.transfer.archive.loading import Loader
from ebb.transfer.archive.survey import Survey
from ebb.types.privacy import Rule
from ebb.types.store import Settings
from ebb.types.trials import Scenario

_CHOSEN_HERE = ("endpoint", "language_model")
"""A file must not decide where memories are sent."""


def stored_rule(db: Database, row: Row) -> Rule | None:
    wanted = row["kind"], row["value"], row["action"], row["builtin"]
    return next(
        (r for r in rules.load(db) if (r.kind, r.value, r.action, r.builtin) == wanted), None
    )


class Preferences:
    """One method for each type of line. One that is not valid raises before it writes."""

    def __init__(self, db: Database, loader: Loader, survey: Survey) -> None:
        self._db = db
        self._loader = loader
        self._survey = survey
        self.notices: list[str] = []
        self.counted = False

    def setting(self, writer: Writer, row: Row) -> None:
        name, value = row["name"], row["value"]
        if not self._survey.unused or self._db.value("SELECT 1 FROM settings WHERE name = ?", name):
            return
        if name not in _CHOSEN_HERE:
            settings.save(self._db, writer, {name: value})
        elif value is not None:
            self.notices.append(
                say("The setting {name} was not imported. Choose it again here.", name=name)
            )

    def rule(self, writer: Writer, row: Row) -> None:
        if stored := stored_rule(self._db, row):
            if self._survey.untouched:
                writer.update("rules", stored.id, {"enabled": row["enabled"]})
        elif not row["builtin"]:
            rules.understand(row["value"], row["kind"], row["action"])
            id_ = writer.insert("rules", {name: row[name] for name in fields.RULE})
            rule = rules.required(self._db, id_).description
            self.notices.append(say("A rule came with the file: {rule}", rule=rule))

    def block(self, writer: Writer, row: Row) -> None:
        if not self._db.value("SELECT 1 FROM blocks WHERE salt = ?", row["salt"]):
            digests = {name: json.dumps(row[name]) for name in ("names", "texts")}
            writer.insert("blocks", {"at": row["at"], "salt": row["salt"]} | digests)

    def saved(self, writer: Writer, row: Row) -> None:
        key = {"kind": row["kind"], "name": self._loader.cleaned(row["name"])}
        sql = "SELECT 1 FROM saved WHERE kind = ? AND name = ? AND space = ?"
        if key["name"] and not self._db.value(sql, *key.values(), self._db.space):
            convert = {"questions": self._texts, "scenario": self._scenario, "topic": self._steps}
            content = json.dumps(convert[row["kind"]](row["content"]), ensure_ascii=False)
            writer.insert("saved", key | {"space": self._db.space, "content": content})

    def words(self, writer: Writer, row: Row) -> None:
        db = self._db
        if not (self._survey.empty and self._loader.added):
            return
        if not self.counted:
            start_counts(db, writer, row["among"], writer.operation)
            self.counted = True
        add_counts(db, writer, [(word_key(db, word), n) for word, n in row["counts"].items()])

    def _texts(self, texts: Any) -> list[str]:
        return [kept for text in texts if (kept := self._loader.cleaned(fields.text(text)))]

    def _scenario(self, parts: Row) -> Row:
        found: Row = {}
        for name in (field.name for field in fields_of(Scenario) if field.name in parts):
            part = parts[name]
            if name == "add":
                found[name] = self._texts(part)
            elif name == "settings":
                settings.changed(Settings(), part)
                found[name] = {key: part[key] for key in part if key not in _CHOSEN_HERE}
            elif name == "days_ahead":
                found[name] = part + 0  # Raises unless it is a number.
            else:
                found[name] = self._steps(part)
        return found

    def _steps(self, part: Any) -> object:
        """Ids, or texts by id, for the memories that the store has."""
        part = [part] if isinstance(part, int) else part
        ids = {old: new for old in part if (new := self._loader.stored_id(int(old)))}
        if not isinstance(part, dict):
            return list(ids.values())
        texts = {old: self._loader.cleaned(fields.text(part[old])) for old in ids}
        return {ids[old]: text for old, text in texts.items() if text or not part[old]}
