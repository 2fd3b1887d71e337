"""Sentences that the engine addresses to people."""

from datetime import date
from typing import Self


class Message(str):
    """An English sentence that keeps its template and values, so a front end can translate it."""

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, values: dict[str, object]) -> Self:
        spelled = {name: _spell(value) for name, value in values.items()}
        message = super().__new__(cls, template.format(**spelled))
        message.template = template
        message.values = values
        return message

    def __getnewargs__(self) -> tuple[str, dict[str, object]]:  # type: ignore[override]
        return self.template, self.values


def say(template: str, /, **values: object) -> Message:
    """Fill a template. Pass a literal, so that translation tools find it, and data as values."""
    return Message(template, values)


def _spell(value: object) -> object:
    return f"{value.day} {value:%B %Y}" if isinstance(value, date) else value
