"""A store's settings. Only values that were changed are stored."""

import json
from collections.abc import Mapping
from dataclasses import fields, replace
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, get_type_hints

from ebb.errors import InputError
from ebb.memory.decay.curves import CURVES
from ebb.messages import Message, say
from ebb.storage.database import Database
from ebb.storage.writer import Writer
from ebb.types.store import Settings

if TYPE_CHECKING:
    from pydantic import TypeAdapter

_RANGES = {field.name: field.metadata.get("range") for field in fields(Settings)}


def load(db: Database) -> Settings:
    rows = db.execute("SELECT name, value FROM settings")
    return Settings(**{name: json.loads(value) for name, value in rows})


def changed(settings: Settings, values: Mapping[str, Any]) -> Settings:
    """The settings with some values replaced, or an `InputError`."""
    for name, value in values.items():
        if name not in _RANGES:
            names = ", ".join(_RANGES)
            raise InputError(
                say("There is no setting {name}. Choose from {names}.", name=name, names=names)
            )
        try:
            _checker(name).validate_python(value, strict=True)
        except ValueError:
            raise InputError(_wanted(name)) from None
        if name == "decay" and value not in CURVES:
            raise InputError(_wanted(name))
    return replace(settings, **values)


def save(db: Database, writer: Writer, values: Mapping[str, Any]) -> None:
    changed(load(db), values)
    for name, value in values.items():
        row_id = db.value("SELECT id FROM settings WHERE name = ?", name)
        if row_id is None:
            writer.insert("settings", {"name": name, "value": json.dumps(value)})
        else:
            writer.update("settings", row_id, {"value": json.dumps(value)})


@cache
def _checker(name: str) -> "TypeAdapter[Any]":
    from pydantic import Field, TypeAdapter  # Slow to import, and most commands change no setting.

    limits = _RANGES[name]
    rule = Field(ge=limits[0], le=limits[1]) if limits else Field(pattern=r"\S")
    kind: Any = Annotated[get_type_hints(Settings)[name], rule]
    return TypeAdapter(kind)


def _wanted(name: str) -> Message:
    if name == "decay":
        return say("{name} must be one of {choices}.", name=name, choices=", ".join(CURVES))
    if limits := _RANGES[name]:
        low, high = limits
        return say("{name} must be a number from {low} to {high}.", name=name, low=low, high=high)
    return say("{name} must be some text.", name=name)
