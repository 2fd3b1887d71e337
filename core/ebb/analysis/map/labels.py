"""Naming topics from what their memories say now. Labels are never stored."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from math import log

from ebb.analysis.map.themes import THEMES, Theme
from ebb.text.words import STOP_WORDS

_CHARACTERS_READ = 400
_THEME_SHARE = 0.2  # A theme names a topic if this share of its memories point to it.
_SECOND_WORD_SHARE = 0.08
_HAN = re.compile(r"[\u3400-\u9fff]+")
_LINK = re.compile(r"\S*(?:://|@)\S*")
_TOKEN = re.compile(r"[^\W\u3400-\u9fff]+(?:['’]\w+)?|[.!?:\n。！？]")
_BEFORE_NOUNS = frozenset(["a", "an", "the", "my", "our", "your", "his", "her", "their", "of"])
_VAGUE_WORDS = """thing time day week month year morning evening night today tomorrow yesterday
    minute hour lot bit way kind one two three four five six ten first last next new old good best
    little big whole favourite favorite user people want need like love make get use know think
    please help thank now still never always every really also just
    时候 东西 事情 问题 时间 感觉 用户 小时 有点"""
_VAGUE = frozenset(_VAGUE_WORDS.split())


class _Vocabulary:
    """The words of one topic, each counted once per memory."""

    def __init__(self, texts: Sequence[str]) -> None:
        texts = [text[:_CHARACTERS_READ] for text in texts]
        read = [list(_words(text)) for text in texts]
        self._spellings = Counter(word for words in read for word, _ in words)
        self._keys = keys = {word: _key(word) for word in self._spellings}
        self.size = len(texts)
        self.chinese = sum(bool(_HAN.search(text)) for text in texts)
        self.memories = [{keys[word] for word, _ in words} for words in read]
        self.counts = Counter(chain.from_iterable(self.memories))
        nouns = ({keys[word] for word, is_noun in words if is_noun} for words in read)
        self.as_noun = Counter(chain.from_iterable(nouns))

    def spelling(self, key: str) -> str:
        """How the word is most often written."""
        forms = (word for word, its_key in self._keys.items() if its_key == key)
        return max(forms, key=self._spellings.__getitem__)

    @property
    def is_chinese(self) -> bool:
        return self.chinese * 2 > self.size


def name_topics(texts: Mapping[int, Sequence[str]]) -> dict[int, str]:
    """A label such as "Work · bridge" for each topic, in the language of most of its memories."""
    vocabularies, everywhere = _read(texts)
    labels: dict[int, str] = {}
    for topic, vocabulary in vocabularies.items():
        labels[topic] = _label(vocabulary, everywhere, taken=set(labels.values()))
    return labels


def name_subtopics(texts: Mapping[int, Sequence[str]], topic_label: str) -> dict[int, str]:
    """For each part of one topic, the words that set it apart. A part with none is left out."""
    vocabularies, everywhere = _read(texts)
    taken = {_key(word) for word in topic_label.split()}
    labels = {}
    for part, vocabulary in vocabularies.items():
        telling = _telling_words(vocabulary, everywhere)
        if keys := [key for key in telling if key not in taken and vocabulary.counts[key] > 1][:2]:
            taken.update(keys)
            labels[part] = ", ".join(vocabulary.spelling(key) for key in keys)
    return labels


def _read(texts: Mapping[int, Sequence[str]]) -> tuple[dict[int, _Vocabulary], Counter[str]]:
    vocabularies = {topic: _Vocabulary(sample) for topic, sample in texts.items()}
    everywhere: Counter[str] = Counter()
    for vocabulary in vocabularies.values():
        everywhere.update(vocabulary.counts)
    return vocabularies, everywhere


def _label(vocabulary: _Vocabulary, everywhere: Counter[str], taken: set[str]) -> str:
    keys = _telling_words(vocabulary, everywhere)
    if theme := _theme(vocabulary):
        head = theme.chinese if vocabulary.is_chinese else theme.english
    elif keys:
        head = vocabulary.spelling(keys[0])
        head = head.capitalize() if head.islower() else head
    else:
        return ""
    for key in keys:
        repeats_head = key.startswith(_key(head)) or _key(head).startswith(key)
        common = vocabulary.counts[key] >= max(2, _SECOND_WORD_SHARE * vocabulary.size)
        label = f"{head} · {vocabulary.spelling(key)}"
        if not repeats_head and label not in taken and (common or head in taken):
            return label
    return head


def _theme(vocabulary: _Vocabulary) -> Theme | None:
    enough = max(2, _THEME_SHARE * vocabulary.size)
    themes = Counter(
        theme for keys in vocabulary.memories for theme in THEMES if not theme.cues.isdisjoint(keys)
    )
    return next((theme for theme, n in themes.most_common(1) if n >= enough), None)


def _telling_words(vocabulary: _Vocabulary, everywhere: Counter[str]) -> list[str]:
    """Words that are frequent here and rare elsewhere, nouns and the topic's language first."""

    def score(key: str) -> float:
        count = vocabulary.counts[key]
        noun = 0.3 + min(0.7, 1.5 * vocabulary.as_noun[key] / count)
        language = 1 if bool(_HAN.match(key)) == vocabulary.is_chinese else 0.4
        return log(1 + count) ** 2 * count / everywhere[key] * noun * language

    usable = [key for key in vocabulary.counts if key not in _VAGUE and _can_name(key, vocabulary)]
    return sorted(usable, key=lambda key: (-score(key), key))[:12]


def _can_name(key: str, vocabulary: _Vocabulary) -> bool:
    if _HAN.match(key):
        return vocabulary.as_noun[key] > 0
    return 2 < len(key) <= 18 and key.isalpha()


def _words(text: str) -> Iterator[tuple[str, bool]]:
    """Each content word, and whether it looks like a noun where it stands."""
    previous = ""
    has_link = "://" in text or "@" in text
    for token in _TOKEN.findall(_LINK.sub(" ", text) if has_link else text):
        word = token[:-2] if token.endswith(("'s", "’s")) else token
        lower = word.lower()
        if lower not in STOP_WORDS and word[0].isalpha():
            yield word, previous in _BEFORE_NOUNS or (word[0].isupper() and previous.isalpha())
        previous = lower
    for run in _HAN.findall(text):
        import rjieba

        for word, tag in rjieba.tag(run):
            if word not in STOP_WORDS:
                yield word, tag.startswith("n") or tag == "vn"


def _key(word: str) -> str:
    """One form for singular and plural. A stemmer would also merge "universe" and "university"."""
    word = word.lower()
    if len(word) > 4 and word.endswith("ies") and word != "movies":
        return word[:-3] + "y"
    return word[:-1] if len(word) > 3 and word[-1] == "s" and word[-2] not in "siu" else word
