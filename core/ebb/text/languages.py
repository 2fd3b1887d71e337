"""The engine's sentences in another language, for the texts that it writes whole."""

from collections.abc import Callable
from datetime import date
from functools import cache, partial
from importlib.resources import files

from ebb.errors import InputError
from ebb.messages import Message, say

LANGUAGES = ("en", "zh_CN")

Translate = Callable[[str], str]
"""Translates a `Message`. Any other string may be the user's, and stays as it is."""


def translator(language: str) -> Translate:
    if language not in LANGUAGES:
        raise InputError(say("language must be one of {names}.", names=", ".join(LANGUAGES)))
    return str if language == "en" else partial(_translated, _catalog(language))


def _translated(catalog: dict[str, str], text: str) -> str:
    def spelled(value: object) -> object:
        if isinstance(value, date):
            return f"{value:%Y-%m-%d}"
        return _translated(catalog, value) if isinstance(value, Message) else value

    if not isinstance(text, Message) or not catalog.get(text.template):
        return str(text)
    return catalog[text.template].format(**{name: spelled(v) for name, v in text.values.items()})


@cache
def _catalog(language: str) -> dict[str, str]:
    from xml.etree import ElementTree

    source = (files("ebb.resources") / "translations" / f"ebb_{language}.ts").read_bytes()
    messages = ElementTree.fromstring(source).iterfind("context[name='engine']/message")
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}
