"""The one place where bytes become text."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain

import chardet

from ebb.errors import EncodingError
from ebb.messages import say

_SAMPLE_BYTES = 2**20
_EVERYDAY = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "gb18030",
    "cp1252",
)
"""Among fewer, a short file is told better. `--encoding` names any other."""
_UNSTORABLE = re.compile("[\0\ufeff\ud800-\udfff]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")


def clean(text: str) -> str:
    """Give text plain line ends and spaces; drop NULs, BOMs, lone surrogates and colour codes."""
    if _UNSTORABLE.search(text):
        paired = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
        text = _UNSTORABLE.sub("", paired)
    text = _COLOUR_CODE.sub("", text).replace("\xa0", " ")
    # macOS stores accents as characters of their own, which would hide duplicates.
    text = unicodedata.normalize("NFC", text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(start: bytes) -> str | None:
    """The encoding of a file that begins so, or None if it is no text."""
    return chardet.detect(start, max_bytes=_SAMPLE_BYTES, include_encodings=_EVERYDAY)["encoding"]


def check_name(encoding: str | None) -> None:
    """Refuse a chosen encoding that does not exist."""
    try:
        "a".encode(encoding or "utf-8").decode(encoding or "utf-8", "replace")
    except (LookupError, ValueError) as error:
        raise EncodingError(
            say(
                "{encoding} is not an encoding. Give --encoding (encoding= in Python) a name "
                "such as utf-8, gb18030, big5 or cp1252.",
                encoding=encoding,
            )
        ) from error


def decode(blocks: Iterable[bytes], chosen: str | None = None) -> Iterator[str]:
    """Turn the blocks of a file into clean text, holding only the first few at once."""
    blocks, block = iter(blocks), b""
    while len(block) < _SAMPLE_BYTES and (more := next(blocks, b"")):
        block += more
    encoding = chosen or encoding_of(block) or "utf-8"
    lines = io.IncrementalNewlineDecoder(None, translate=True)
    try:
        for text in codecs.iterdecode(chain([block], blocks), encoding, "replace"):
            yield clean(lines.decode(text))
    except UnicodeError as error:
        raise EncodingError(
            say(
                "The text is not in {encoding}. Name another with --encoding (encoding= in "
                "Python), such as utf-8 or utf-16-le.",
                encoding=encoding,
            )
        ) from error
    yield lines.decode("", final=True)
