"""Keep a reasoning model's thoughts out of its reply, though their tags come in pieces."""

_OPENS, _CLOSES = "<think>", "</think>"


class ThoughtFilter:
    """Only a reply that opens with the tag has thoughts. Elsewhere it is text."""

    def __init__(self) -> None:
        self.seen = False
        self._held: str | None = ""

    def shown(self, piece: str) -> str:
        if self._held is None:
            return piece
        held = self._held = self._held + piece
        self.seen |= held.lstrip().startswith(_OPENS)
        if self.seen and _CLOSES not in held:
            self._held = held[-len(_CLOSES) :]
            return ""
        if not self.seen and _OPENS.startswith(held.lstrip()):
            return ""
        self._held = None
        return held.partition(_CLOSES)[2] if self.seen else held

    def rest(self) -> str:
        """What was held back as the possible start of a tag."""
        return "" if self.seen else self._held or ""
