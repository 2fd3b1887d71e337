"""Words: search terms (stems, or Chinese characters and pairs) and token counts.

Stored search terms depend on the word lists: a change needs a migration that derives them again.
"""

import threading
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise

import Stemmer

from ebb.text.patterns import lazy


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


STOP_WORDS = _words(
    """
    a about above after again against all also am an and any anything are as at be because been
    before being below between both but by can cannot could did do does doing done down during
    each else ever few for from further had has have having he her here hers herself him himself
    his how i if in into is it its itself just let me might mine more most much must my myself no
    nor not now of off on once only or other our ours ourselves out over own please same shall
    she should so some something such than that the their theirs them themselves then there these
    they this those through to too under until up upon us very was we were what when where whether
    which while who whom whose why will with would yet you your yours yourself yourselves
    aren couldn didn doesn don hadn hasn haven isn shouldn wasn weren wouldn really
    """
)

STOP_CHARACTERS = frozenset(
    "的了是在我你您他她它们这那吗呢吧啊呀嘛哦么什哪和与及就都也很把被着啥怎"
)

_IRREGULAR = """
    eat ate eaten; become became; begin began begun; break broke broken; bring brought;
    build built; buy bought; catch caught; child children; choose chose chosen; come came;
    draw drew drawn; drink drank drunk; drive drove driven; fall fell fallen; feed fed; feel felt;
    fight fought; find found; fly flew flown; foot feet; forget forgot forgotten; get got gotten;
    give gave given; go went gone goes; grow grew grown; hear heard; hold held; keep kept;
    know knew known; lead led; lend lent; lose lost; make made; man men; meet met; pay paid;
    ride rode ridden; run ran; say said; see saw seen; sell sold; send sent; sing sang sung;
    sit sat; sleep slept; speak spoke spoken; spend spent; steal stole stolen; swim swam swum;
    take took taken; teach taught; tell told; think thought; throw threw thrown; tooth teeth;
    wake woke woken; wear wore worn; win won; woman women; write wrote written;
    favorite favourite favourites fav fave; color colour colours; neighbor neighbour neighbours;
    mother mom mum mommy mummy; father dad daddy; allergy allergic; weigh weight;
    center centre; theater theatre; program programme; flavor flavour flavours
"""

BASE_FORMS = {
    form: base
    for base, *forms in (group.split() for group in _IRREGULAR.split(";"))
    for form in forms
}
"""Forms and spellings that a stemmer cannot relate."""


CJK = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002fa1f"
_EMOJI = "\u2600-\u27bf\U0001f300-\U0001f3fa\U0001f400-\U0001faff"
_TOKEN = lazy(rf"[{CJK}]+|[^\W_{CJK}]+(?:\+\+|#(?!\w))?|[{_EMOJI}]")
_CONTRACTION = lazy(r"(?<=\w)(?:'(?:s|m|re|ve|d|ll|t))\b")
_ACCENT = lazy("[\u0300-\u036f]")
_HAS_CJK = lazy(f"[{CJK}]")
_LONGEST_WORD = 64

_stemmer = Stemmer.Stemmer("english")
_stemmer_lock = threading.Lock()


def has_chinese(text: str) -> bool:
    """Whether the text holds characters of a script that is written without spaces."""
    return not text.isascii() and _HAS_CJK.search(text) is not None


class _Simplified(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = _to_simplified()(chr(code))[0] if has_chinese(chr(code)) else chr(code)
        return self[code]


_SIMPLIFIED = _Simplified()


@cache
def _to_simplified() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


def simplified(text: str) -> str:
    """Traditional characters as simplified ones, one for one, so that positions hold."""
    return text.translate(_SIMPLIFIED) if has_chinese(text) else text


def as_written(words: str, text: str) -> str:
    """Words taken from `simplified(text)`, in the text's own characters."""
    at = simplified(text).find(words) if has_chinese(words) else -1
    return words if at < 0 else text[at : at + len(words)]


def fold(text: str) -> str:
    """Remove the differences of case, width, accents, apostrophes and Chinese script."""
    return text.lower() if text.isascii() else _folded(text)


@lru_cache(maxsize=32)
def _folded(text: str) -> str:
    return simplified(caseless(text))


def caseless(text: str) -> str:
    """`fold` within one script. Digests of erased texts rest on it, so it can never change."""
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", text)).replace("’", "'")
    return unicodedata.normalize("NFC", plain).casefold()


def tokens(text: str) -> list[str]:
    """Folded words, emoji and unbroken runs of Chinese, in order."""
    return _TOKEN.findall(_CONTRACTION.sub("", fold(text).replace("won't", "will not")))


def terms(text: str) -> list[str]:
    """The distinct search terms of a text, in order of appearance."""
    found: list[str] = []
    for token in tokens(text):
        if not token.isascii() and has_chinese(token[0]):
            found += _chinese_terms(token)
        elif token not in STOP_WORDS and len(token) <= _LONGEST_WORD:
            found.append(stem(token))
    return list(dict.fromkeys(found))


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """The search term for one folded word."""
    with _stemmer_lock:
        return str(_stemmer.stemWord(BASE_FORMS.get(word, word)))


def _chinese_terms(run: str) -> list[str]:
    # Pairs find every two-character word, whatever a segmenter would make of the sentence.
    stop = STOP_CHARACTERS
    pairs = [a + b for a, b in pairwise(run) if not (a in stop and b in stop)]
    return [character for character in run if character not in stop] + pairs


@lru_cache(maxsize=256)
def key_words(text: str) -> tuple[str, ...]:
    """The words that a text is searched by, as written, for showing to people."""
    words: list[str] = []
    for token in _TOKEN.findall(_CONTRACTION.sub("", text.replace("’", "'"))):
        if has_chinese(token[0]):
            import rjieba

            words += rjieba.cut(token)
        else:
            words.append(token)
    return tuple(word for word in dict.fromkeys(words) if terms(word))


def length_in_words(found: list[str]) -> int:
    """About how many words some terms stand for; a Chinese word makes three or four."""
    return round(sum(0.3 if has_chinese(term) else 1 for term in found))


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
