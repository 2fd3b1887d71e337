"""Make long messages out of short ones, since few of the written examples are long.

The same sentences turn up as the user's own and as handed over, so only the context can tell.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from ebb.bench.real_prompts import Labelled
from ebb.text.words import has_chinese

_MOST_SENTENCES = 8
_REFILLED = 0.3
"""The share of the messages with borrowed words that get other words in their place."""
_OWN_PER_REFILLED = 0.5
_TOLD_BEFORE_A_REAL_TASK = 0.15
_TOLD_AFTER_A_TASK, _SHORTEST_TASK = 0.45, 6


def spliced(
    chats: Sequence[Sequence[Labelled]], real: Sequence[Sequence[Labelled]], dice: random.Random
) -> Iterator[list[Labelled]]:
    telling: dict[bool, list[Labelled]] = {False: [], True: []}
    for message in (message for chat in chats for message in chat):
        if message.facts and not message.voices and _speaks_of_self(message.text):
            telling[has_chinese(message.text)].append(message)

    def some_like(text: str, most: int) -> list[Labelled]:
        pool = telling[has_chinese(text)]
        return dice.sample(pool, min(len(pool), dice.randint(1, most)))

    for chat in chats:
        for turn, message in enumerate(chat):
            if _hands_over(message) and dice.random() < _REFILLED:
                filling = joined([_facts_only(m) for m in some_like(message.text, _MOST_SENTENCES)])
                yield [*chat[:turn][-1:], _refilled(message, filling.text)]
                if dice.random() < _OWN_PER_REFILLED:
                    *told, asking = some_like(message.text, _MOST_SENTENCES) or [message]
                    yield [joined([*map(_facts_only, told), asking])]
    for message in (*telling[False], *telling[True]):
        if message.facts[0][0] > _SHORTEST_TASK and dice.random() < _TOLD_AFTER_A_TASK:
            yield [_run_on(message, some_like(message.text, 2), dice)]
    for first, *_ in real:
        if len(first.text) < 300 and dice.random() < _TOLD_BEFORE_A_REAL_TASK:
            yield [joined([*map(_facts_only, some_like(first.text, 2)), first])]


def joined(messages: Sequence[Labelled], gaps: Sequence[str] = ()) -> Labelled:
    whole = Labelled("", private=[topic for message in messages for topic in message.private])
    text = ""
    for message, gap in zip_longest(messages, gaps):
        at = len(text)
        whole.facts.extend((at + start, at + end, label) for start, end, label in message.facts)
        whole.people.extend((at + start, at + end) for start, end in message.people)
        whole.voices.extend((at + start, at + end, voice) for start, end, voice in message.voices)
        stop = "。" if has_chinese(message.text) else ". "
        text += message.text + (gap or (stop if message.text[-1:].isalnum() else " "))
    return replace(whole, text=text)


def _run_on(message: Labelled, more: Sequence[Labelled], dice: random.Random) -> Labelled:
    """A task and then several facts, which otherwise only handed-over text would look like."""
    start = message.facts[0][0]
    task = Labelled(message.text[:start].rstrip(" ,，"))
    facts = [_facts_only(each, capital=False) for each in (message, *more)]
    marks = ("，", " ", "，", "：") if has_chinese(message.text) else (", ", " and ", ", ", ": ")
    after_task = dice.choice(marks[2:]) if task.text[-1:].isalnum() else " "
    between = [dice.choice(marks[:2]) for _ in facts[1:]]
    return joined([task, *facts], [after_task, *between, " "])


def _speaks_of_self(text: str) -> bool:
    return "我" in text or not {"i", "i'm", "im", "my"}.isdisjoint(text.lower().split())


def _hands_over(message: Labelled) -> bool:
    """With an instruction beside the borrowed words, and no fact of the user's."""
    if len(message.voices) != 1 or message.facts:
        return False
    start, end, voice = message.voices[0]
    return voice in "hf" and end - start < len(message.text) - 3


def _facts_only(message: Labelled, *, capital: bool = True) -> Labelled:
    """From its first fact to its last, without the request around them."""
    low, high = message.facts[0][0], message.facts[-1][1]
    words = message.text[low:high]
    return Labelled(
        words[0].upper() + words[1:] if capital and words[0].isascii() else words,
        [(start - low, end - low, label) for start, end, label in message.facts],
        [(start - low, end - low) for start, end in message.people if low <= start < end <= high],
        private=message.private,
    )


def _refilled(message: Labelled, words: str) -> Labelled:
    start, end, voice = message.voices[0]
    text = message.text[:start] + words + message.text[end:]
    return Labelled(text, voices=[(start, start + len(words), voice)])
