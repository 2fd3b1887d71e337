"""How many tokens a text will cost, without loading a tokenizer."""

from ebb.text.patterns import lazy

# Names split into more pieces than common words do, so a capital starts a shorter one.
_ASCII_PIECE = lazy(r"[A-Z][a-z]{0,2}|[a-z]{1,4}|[!-~]|[\t\n\r]| {2,4}| (?=[0-9])")
_NOT_ASCII = lazy(r"[^\x00-\x7f]+")
_ASTRAL = lazy("[\U00010000-\U0010ffff]")


def count_tokens(text: str) -> int:
    """An estimate that errs high on prose.

    Four letters make a token, as does each digit or sign. Other scripts cost one for every two
    bytes, so one and a half for a Chinese character; an emoji costs three.
    """
    other_bytes = len("".join(_NOT_ASCII.findall(text)).encode(errors="replace"))
    return len(_ASCII_PIECE.findall(text)) + (other_bytes + 1) // 2 + len(_ASTRAL.findall(text))
