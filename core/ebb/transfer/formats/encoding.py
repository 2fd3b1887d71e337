"""The one place where bytes become text."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain

from ebb.errors import EncodingError
from ebb.messages import say

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)
_SAMPLE_BYTES = 2**16
_UNSTORABLE = re.compile("[\0\ufeff\ud800-\udfff]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1c-\x1f]")
_INSIDE_LATIN_WORD = re.compile(r"(?<=[A-Za-z])[\u4e00-\u9fff](?=[a-z])")


def clean(text: str) -> str:
    """Give text plain line ends and spaces; drop NULs, BOMs, lone surrogates and colour codes."""
    if _UNSTORABLE.search(text):
        paired = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
        text = _UNSTORABLE.sub("", paired)
    text = _COLOUR_CODE.sub("", text).replace("\xa0", " ")
    # macOS stores accents as characters of their own, which would hide duplicates.
    text = unicodedata.normalize("NFC", text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_binary(start: bytes) -> bool:
    """Whether the first bytes of a file are text in no encoding."""
    text = start[:_SAMPLE_BYTES].decode(_evident_encoding(start) or "latin-1", "replace")
    # An interrupted download is often padded with NULs.
    text = text.rstrip("\0")
    return not text or len(_CONTROL.findall(text)) > max(2, len(text) // 50)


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
    """Turn the blocks of a file into clean text, without holding more than two of them."""
    blocks = iter(blocks)
    block = next(blocks, b"")
    encoding = _marked_encoding(block) or chosen or _evident_encoding(block)
    lines = io.IncrementalNewlineDecoder(None, translate=True)
    if encoding is None:
        # ASCII reads the same in all the others, so the choice waits for evidence.
        while block and block.isascii():
            yield clean(lines.decode(block.decode("ascii")))
            block = next(blocks, b"")
        block += next(blocks, b"")
        encoding = _guess_encoding(block)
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


def _marked_encoding(start: bytes) -> str | None:
    return next((encoding for mark, encoding in _MARKS if start.startswith(mark)), None)


def _evident_encoding(start: bytes) -> str | None:
    return _marked_encoding(start) or _unmarked_utf16(start[:_SAMPLE_BYTES])


def _unmarked_utf16(sample: bytes) -> str | None:
    # Chinese has few NULs in UTF-16, so the test is which reading gives everyday characters.
    readable = _decoded(sample.rstrip(b"\0") if sample.endswith(b"\0\0") else sample, "utf-8")
    if readable is not None and len(_CONTROL.findall(readable)) <= len(sample) // 20:
        return None
    if b"\0" not in sample and (_is_gb18030(sample) or _is_western(sample)):
        return None
    scores = {}
    for encoding in ("utf-16-le", "utf-16-be"):
        text = _decoded(sample, encoding)
        if text and not _CONTROL.search(text):
            scores[encoding] = sum(map(_is_everyday, text)) / len(text)
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] > 0.85 else None


def _guess_encoding(data: bytes) -> str:
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 100) if first else 0
    sample = data[start : start + _SAMPLE_BYTES]
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(sample)
    damaged = text.count("\ufffd") - sample.count("\ufffd".encode())
    if sum(not char.isascii() for char in text) >= 4 * damaged:
        return "utf-8"
    # Statistical detectors are unreliable on a short list, so the likely two are tried first.
    if _is_gb18030(sample):
        return "gb18030"
    if _is_western(sample):
        return "cp1252"
    from charset_normalizer import from_bytes

    best = from_bytes(sample).best()
    return best.encoding if best else "cp1252"


def _is_gb18030(sample: bytes) -> bool:
    """Western text often decodes as GB18030 too, but to rare characters in mid-word."""
    text = _decoded(sample, "gb18030") or ""
    total = sum(not char.isascii() for char in text)
    likely = sum(
        not char.isascii() and (_is_everyday(char) or len(char.encode("gb18030")) == 4)
        for char in _INSIDE_LATIN_WORD.sub("", text)
    )
    return likely > 0.7 * total


def _is_western(sample: bytes) -> bool:
    """Accented letters stand among plain ones; other scripts come in runs."""
    runs = re.findall(rb"[\x80-\xff]+", sample)
    high = sum(map(len, runs))
    return high <= 2 * len(runs) and high <= len(sample) / 3


def _is_everyday(char: str) -> bool:
    return char < "\u0700" or "\u2010" <= char <= "\u20bf" or bool(char.encode("gb2312", "ignore"))


def _decoded(sample: bytes, encoding: str) -> str | None:
    """Decode strictly, allowing the sample to end in mid-character."""
    try:
        return codecs.getincrementaldecoder(encoding)().decode(sample)
    except UnicodeError:
        return None
