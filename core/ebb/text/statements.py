"""Find what is worth remembering in a chat message: its prose, in pieces that can stand alone."""

import re
from collections.abc import Iterator

from ebb.text.patterns import lazy
from ebb.text.sentences import passages, spans
from ebb.text.words import CJK, fold

_SHORT = 280
"""A message up to this long stays whole."""
_LONGEST = 600
_FRAGMENT = 24
_MOST_STATEMENTS = 40
"""Past this, a message is a pasted document, of which its ends and first-person parts are kept."""

_FENCE = lazy(r"^[ \t]*(```|~~~).*?(?:^[ \t]*\1[ \t]*$|\Z)|```.+?```", re.DOTALL | re.MULTILINE)
_MACHINE_LINE = lazy(
    r"""^\s*(?:
        \[?\d{4}-\d\d-\d\d[T\ ]\d\d:\d\d:\d\d | \[?\d\d:\d\d:\d\d | \[?(?:DEBUG|INFO
      |WARN(?:ING)?|ERROR|FATAL)\b
      | Traceback\ \( | File\ ".*",\ line\ \d | at\ [\w$.<>]+\ ?\(.*\)$ | [\w.]*(?:Error
      |Exception):\s
      | (?:import\ [\w.]+(?:\ as\ \w+)?|from\ [\w.]+\ import\ .+)$ | \#include | (?:def|class
      |if|for|while|elif|else|try|except)\b.*:$
      | (?:const|let|var|func|fn|function|public|private|static)\ .*[=({] | return\b.*[^.!?]$
      | (?:SELECT|INSERT|UPDATE|CREATE)\ .*\b(?:FROM|INTO|SET|TABLE)\b | \$\ \w | >>>\
      | </?\w+[^>]*> | "[\w-]+"\s*:
      | [\w.\[\]]+\(.*\);?$ | [\w.\[\]]+\ ?[-+]?=\ ?\S*[\[({].* | [\]\[{}()]+[;,]?$ | \S{120,}$
    ) | [{}]\s*$ | \);\s*$""",
    re.VERBOSE,
)
_CHINESE_PROSE = lazy(f"[{CJK}]{{6}}")
_FILLER = lazy(
    r"""(?:\W|_|\b(?:ok(?:ay)?|k|yes|yeah|yep|yup|no|nope|sure|thanks?|thx|ty|thank\ you|(?:so
      |very)\ much|a\ lot
      |great|cool|nice|perfect|awesome|good|fine|right|wow|hm+|ha(?:ha)+|lol|hi|hello|hey|there
      |bye|please|continue
      |go\ on|go\ ahead|keep\ going|more|next|again|try\ again|got\ it|i\ see|sounds
      |makes\ sense|that's|that\ works
      |it\ works|morning|night|done|oh|ah)\b
      |好的?|好吧|行|嗯|哦|哈|是的?|对的?|谢谢你?|多谢|感谢|继续|你好|您好|再见|明白了?|知道了
      |收到|可以|不错|太好了|请|啊|呀|啦)*+""",
    re.VERBOSE,
)
_ABOUT_SELF = lazy(r"\b(?:I|[Mm]y)\b|我")
_LEANS_BACK = lazy(
    r"(?:he|she|it|they|his|her|its|their|this|that|these|those|but|so|then|because"
    r"|which|there)\b"
    r"|[他她它这那]|但|所以|因此|不过|然后|因为"
)


def statements(text: str) -> list[str]:
    """Verbatim pieces of a message, without filler, code and logs."""
    found = [
        piece
        for block in _prose(text)
        for piece in ([block] if len(block) <= _SHORT else _standing_alone(block))
        if not is_filler(piece)
    ]
    half = _MOST_STATEMENTS // 2
    if len(found) > _MOST_STATEMENTS:
        middle = [piece for piece in found[half:-half] if _ABOUT_SELF.search(piece)]
        return [*found[:half], *middle, *found[-half:]]
    return found


def is_filler(text: str) -> bool:
    return len(text) <= _SHORT and _FILLER.fullmatch(fold(text)) is not None


def _prose(text: str) -> Iterator[str]:
    """The stretches between code and logs."""
    if "\n" not in text and "```" not in text:
        yield text
        return
    for part in _FENCE.sub("\0", text).split("\0"):
        block: list[str] = []
        in_code = False
        for line in [*part.split("\n"), "{"]:
            indented = in_code and line.startswith(("  ", "\t"))
            in_code = indented or _is_machine(line) or (in_code and not line.strip())
            if not in_code:
                block.append(line)
            elif prose := "\n".join(block).strip():
                yield prose
            if in_code:
                block = []


def _is_machine(line: str) -> bool:
    start = line[:200]
    if _CHINESE_PROSE.match(start.lstrip()):
        return False
    return _MACHINE_LINE.search(start.rstrip()) is not None


def _standing_alone(block: str) -> list[str]:
    """Sentences, each with those after it that would mean nothing without it."""
    groups: list[tuple[int, int]] = []
    for start, end in spans(block):
        if groups and end - groups[-1][0] <= _LONGEST:
            first, last = groups[-1]
            short = min(_width(block[start:end]), _width(block[first:last])) < _FRAGMENT
            leans = _LEANS_BACK.match(block[start : start + 12].lower())
            if (short or leans) and "\n\n" not in block[last:start]:
                groups[-1] = (first, end)
                continue
        groups.append((start, end))
    return [
        piece for start, end in groups for piece in passages(block[start:end].strip(), _LONGEST)
    ]


def _width(text: str) -> int:
    """A length in which a Chinese character counts for three letters."""
    return len(text.encode("utf-8", "replace"))
