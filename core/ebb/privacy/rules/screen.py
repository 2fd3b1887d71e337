"""Hold a text against all the rules that are switched on."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from ebb.errors import InputError, RefusedError
from ebb.messages import say
from ebb.privacy.rules import stored
from ebb.privacy.rules.detectors import Span
from ebb.privacy.rules.matching import finder_for
from ebb.privacy.rules.topics import known_in
from ebb.storage.database import Database
from ebb.types.privacy import Rule, RuleAction, Screening

REDACTED = "[redacted]"
_MASK = "\ufffc" * len(REDACTED)
"""Stands for the marker while rules are matched, so that none matches the marker itself."""
_SHORTEST_SECRET = 6
"""A shorter one, such as a PIN, cannot be recognised without the words around it."""


class Screen:
    """The rules as they were when it was made. Make it inside a read or a write."""

    def __init__(self, db: Database) -> None:
        self.__setstate__([rule for rule in stored.load(db) if rule.enabled])

    def __getstate__(self) -> tuple[Rule, ...]:
        """Only the rules go to another process, which makes its own finders."""
        return tuple(self.rules)

    def __setstate__(self, rules: Iterable[Rule]) -> None:
        self.rules = list(rules)
        self._finders = [(rule, finder_for(rule)) for rule in self.rules]

    def check(self, text: str) -> Screening:
        saved, matched = self.filter(text)
        marking = [] if saved is None else self.marking(saved)
        return Screening(
            draft=text,
            text=saved,
            refused=saved is None,
            sensitive=bool(marking),
            matched=[*matched, *marking],
        )

    def filter(self, text: str, secrets: set[str] | None = None) -> tuple[str | None, list[Rule]]:
        """The text as it may be saved, or None, and the rules that made it so.

        `secrets` gathers what is taken out, and what it holds already is taken out too.
        """
        if refusing := self._matches(text, "refuse"):
            return None, list(refusing)
        known = sorted(secrets or (), key=len, reverse=True)
        matched: dict[Rule, list[Span]] = {}
        # Taking one thing out can uncover another.
        while found := self._matches(text, "redact"):
            matched |= found
            spans = _merged(span for spans in found.values() for span in spans)
            if secrets is not None:
                parts = (part for a, b in spans for part in text[a:b].split(REDACTED))
                secrets.update(part for part in parts if len(part) >= _SHORTEST_SECRET)
            text = _without(text, spans)
        for secret in known:
            if secret not in REDACTED:
                text = text.replace(secret, REDACTED)
        return text, list(matched)

    def admit(self, text: str) -> str:
        """The text as it may be saved, or a `RefusedError`."""
        saved, matched = self.filter(text)
        if saved is None:
            raise RefusedError(
                say(
                    "Not saved, because of your rule “{rule}” Reword it, or switch the rule off.",
                    rule=matched[0].description,
                )
            )
        return saved

    def cleaned(self, text: str) -> str:
        """For text that can be done without: empty if it is refused or cannot be checked."""
        with suppress(InputError):
            return self.filter(text)[0] or ""
        return ""

    def marking(self, text: str) -> list[Rule]:
        """The rules that make a text sensitive."""
        return list(self._matches(text, "sensitive"))

    def covering(self, topics: Collection[str]) -> list[tuple[RuleAction, str]]:
        """What the rules ask for on a text that the reader finds to touch some topics."""
        return [
            (rule.action, topic)
            for rule, _ in (self._finders if topics else [])
            if rule.kind == "topic"
            for topic in known_in(rule.value)
            if topic in topics
        ]

    def _matches(self, text: str, action: RuleAction) -> dict[Rule, list[Span]]:
        masked = text.replace(REDACTED, _MASK)
        found = {}
        for rule, find in self._finders:
            if rule.action == action and (
                spans := [(a, b) for a, b in find(masked) if masked[a:b].strip("\ufffc")]
            ):
                found[rule] = spans
        return found


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _without(text: str, spans: list[Span]) -> str:
    # A span that cuts into an earlier marker takes all of it.
    markers, start = [], -1
    while (start := text.find(REDACTED, start + 1)) >= 0:
        markers.append((start, start + len(REDACTED)))
    edges = [0, *(edge for span in _merged([*spans, *markers]) for edge in span), len(text)]
    return REDACTED.join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
