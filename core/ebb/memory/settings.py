"""A store's settings. Only values that were changed are stored."""

import json
from collections.abc import Mapping
from dataclasses import fields, replace
from functools import cache
from numbers import Integral, Real
from typing import TYPE_CHECKING, Annotated, Any, get_type_hints

from ebb.errors import InputError
from ebb.memory.decay import registry
from ebb.messages import Message, say
from ebb.storage.database import Database
from ebb.storage.writer import Writer
from ebb.types.store import Settings

if TYPE_CHECKING:
    from pydantic import TypeAdapter

_RANGES = {field.name: field.metadata.get("range") for field in fields(Settings)}


def load(db: Database) -> Settings:
    stored = {
        name: json.loads(value) for name, value in db.execute("SELECT name, value FROM settings")
    }
    if "decay" in stored and registry.find(stored["decay"]) is None:
        del stored["decay"]  # The choice is kept, for when the curve is back.
    return Settings(**stored)


def missing_curve(db: Database) -> Message | None:
    name = db.value("SELECT json_extract(value, '$') FROM settings WHERE name = 'decay'")
    if name is None or registry.find(name):
        return None
    return say("The curve “{name}” is not installed, so memories fade by the default.", name=name)


def changed(settings: Settings, values: Mapping[str, Any]) -> Settings:
    """The settings with some values replaced, or an `InputError`."""
    values = {name: _plain(value) for name, value in values.items()}
    for name, value in values.items():
        if name not in _RANGES:
            names = ", ".join(_RANGES)
            raise InputError(
                say("There is no setting {name}. Choose from {names}.", name=name, names=names)
            )
        if name == "decay":
            registry.required(value, name)
        elif name == "decay_parameters":
            _check_parameters(value)
        else:
            try:
                _checker(name).validate_python(value, strict=True)
            except ValueError:
                raise InputError(_wanted(name)) from None
    return replace(settings, **values)


def _plain(value: Any) -> Any:
    """NumPy's numbers as Python's."""
    if isinstance(value, Mapping):
        return {name: _plain(each) for name, each in value.items()}
    if isinstance(value, Real) and not isinstance(value, bool):
        return int(value) if isinstance(value, Integral) else float(value)
    return value


def _check_parameters(values: object) -> None:
    if not isinstance(values, dict):
        raise InputError(say("Give decay_parameters as numbers by name."))
    for name, value in values.items():
        known = [c.parameters[name] for c in registry.every().values() if name in c.parameters]
        if not known:
            raise InputError(say("No curve has a parameter {name}.", name=name))
        low, high = min(each.low for each in known), max(each.high for each in known)
        if not (isinstance(value, int | float) and low <= value <= high):
            raise InputError(
                say("{name} must be a number from {low} to {high}.", name=name, low=low, high=high)
            )


def save(db: Database, writer: Writer, values: Mapping[str, Any]) -> None:
    changed(load(db), values)
    for name, value in _plain(values).items():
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
    if limits := _RANGES[name]:
        low, high = limits
        return say("{name} must be a number from {low} to {high}.", name=name, low=low, high=high)
    return say("{name} must be some text.", name=name)
