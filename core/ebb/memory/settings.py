"""A store's settings. Only values that were changed are stored."""

import json
from dataclasses import fields, replace
from typing import Any

from ebb.errors import InputError
from ebb.messages import say
from ebb.storage.database import Database
from ebb.storage.writer import Writer
from ebb.types.store import Settings


def load(db: Database) -> Settings:
    rows = db.execute("SELECT name, value FROM settings")
    return Settings(**{name: json.loads(value) for name, value in rows})


def changed(settings: Settings, values: dict[str, Any]) -> Settings:
    """The settings with some values replaced, or an `InputError`."""
    rules = {field.name: field.metadata for field in fields(Settings)}
    for name, value in values.items():
        if name not in rules:
            raise InputError(
                say(
                    "There is no setting {name}. Choose from {names}.",
                    name=name,
                    names=", ".join(rules),
                )
            )
        _check(name, value, rules[name])
    return replace(settings, **values)


def save(db: Database, writer: Writer, values: dict[str, Any]) -> None:
    changed(load(db), values)
    for name, value in values.items():
        row_id = db.value("SELECT id FROM settings WHERE name = ?", name)
        if row_id is None:
            writer.insert("settings", {"name": name, "value": json.dumps(value)})
        else:
            writer.update("settings", row_id, {"value": json.dumps(value)})


def _check(name: str, value: object, rule: Any) -> None:
    if value is None and rule.get("optional"):
        return
    if "range" in rule:
        low, high = rule["range"]
        kinds = (int,) if isinstance(low, int) else (int, float)
        if isinstance(value, bool) or not isinstance(value, kinds) or not low <= value <= high:
            raise InputError(
                say("{name} must be a number from {low} to {high}.", name=name, low=low, high=high)
            )
    elif "choices" in rule:
        if value not in rule["choices"]:
            choices = ", ".join(map(str, rule["choices"]))
            raise InputError(say("{name} must be one of {choices}.", name=name, choices=choices))
    elif not isinstance(value, str) or not value.strip():
        raise InputError(say("{name} must be some text.", name=name))
