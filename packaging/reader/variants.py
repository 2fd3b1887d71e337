"""Retype a message as someone else might, so that the reader learns no one style."""

import random
from dataclasses import replace
from itertools import accumulate

from opencc import OpenCC

from ebb.bench.real_prompts import Labelled
from ebb.text.words import has_chinese

_TRADITIONAL, _SIMPLIFIED = OpenCC("s2tw"), OpenCC("t2s")
_PUNCTUATION = ",.?!'’，。？！、"
_TYPOS_PER_LETTER = 0.012


def retyped(message: Labelled, dice: random.Random) -> Labelled:
    """What each character becomes is kept apart, so that the marks can follow."""
    text = message.text
    if has_chinese(text):
        converted = _TRADITIONAL.convert(text)
        converted = _SIMPLIFIED.convert(text) if converted == text else converted
        text = converted if len(converted) == len(text) and dice.random() < 0.5 else text
    typed = list(text)
    if text.islower() and dice.random() < 0.6:
        _tidy(typed)
    elif dice.random() < 0.7:
        typed = [character.lower() for character in typed]
    if dice.random() < 0.5:
        gap = dice.choice(["", " "]) if has_chinese(text) else ""
        typed = [gap if character in _PUNCTUATION else character for character in typed]
    elif has_chinese(text):
        _punctuate(typed)
    for place, character in enumerate(typed):
        if character.isascii() and character.isalpha() and dice.random() < _TYPOS_PER_LETTER:
            typed[place] = dice.choice(["", character * 2, dice.choice("aeiousnrt")])
    at = [0, *accumulate(map(len, typed))]
    return replace(
        message,
        text="".join(typed),
        facts=[(at[start], at[end], label) for start, end, label in message.facts],
        people=[(at[start], at[end]) for start, end in message.people],
        voices=[(at[start], at[end], voice) for start, end, voice in message.voices],
    )


def _tidy(typed: list[str]) -> None:
    padded = [" ", *typed, " "]
    for place, character in enumerate(typed):
        if not place or (character == "i" and padded[place] == " " and padded[place + 2] in " '"):
            typed[place] = character.upper()
    if typed[-1].isalnum():
        typed[-1] += "."


def _punctuate(typed: list[str]) -> None:
    for place in range(1, len(typed) - 1):
        if typed[place] == " " and has_chinese(typed[place - 1]) and has_chinese(typed[place + 1]):
            typed[place] = "，"
