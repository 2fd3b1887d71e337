"""Turn text into search terms: stems for alphabetic scripts, characters and pairs for Chinese."""

import threading
import unicodedata
from functools import lru_cache
from itertools import pairwise

import Stemmer

from ebb.text.lexicon import BASE_FORMS, STOP_CHARACTERS, STOP_WORDS
from ebb.text.patterns import lazy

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
    return _HAS_CJK.search(text) is not None


def fold(text: str) -> str:
    """Remove the differences of case, width, accents and apostrophes."""
    if not text.isascii():
        plain = _ACCENT.sub("", unicodedata.normalize("NFKD", text)).replace("’", "'")
        text = unicodedata.normalize("NFC", plain)
    return text.casefold()


def tokens(text: str) -> list[str]:
    """Folded words, emoji and unbroken runs of Chinese, in order."""
    return _TOKEN.findall(_CONTRACTION.sub("", fold(text).replace("won't", "will not")))


def terms(text: str) -> list[str]:
    """The distinct search terms of a text, in order of appearance."""
    found: list[str] = []
    for token in tokens(text):
        if has_chinese(token[0]):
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
    pairs = [a + b for a, b in pairwise(run) if not {a, b} <= STOP_CHARACTERS]
    return [character for character in run if character not in STOP_CHARACTERS] + pairs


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
