"""Topics that are often asked about and poorly known."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from ebb.storage.database import Database
from ebb.text.words import fold, has_chinese, stem, terms, tokens
from ebb.types.answers import Answer, BlindSpot

_RECENT = 2000
_ASKED_AGAIN = 60
_LABEL_WORDS = 3
_GOOD_HIT = 0.3
"""A question with a hit this relevant found something, however unsure its verdict."""
_ASKING = frozenset(
    terms(
        "know remember tell like favourite favorite name called many much often long usually kind "
        "type time last go get user 知道 记得 告诉 喜欢 最喜欢 "
        "什么 哪里 哪个 多少 怎么 名字 时候 用户"
    )
)
"""Words that questions share whatever they are about."""


@dataclass
class _Question:
    text: str
    answered: bool = False
    asked: int = 0
    words: list[str] = field(default_factory=list)


def blind_spots(db: Database, ask: Callable[[str], Answer]) -> list[BlindSpot]:
    """Most asked first. The likeliest are asked again, since the store may have learnt since."""
    with db.read():
        unanswered = _unanswered(db)
    suspects = [text for spot in _grouped(unanswered) for text in spot.questions][:_ASKED_AGAIN]
    learnt = {text for text in suspects if any(h.relevance >= _GOOD_HIT for h in ask(text).hits)}
    return _grouped([question for question in unanswered if question.text not in learnt])


def _grouped(questions: list[_Question]) -> list[BlindSpot]:
    """Each question counts toward one topic."""
    holders: defaultdict[str, list[_Question]] = defaultdict(list)
    for question in questions:
        for word in question.words:
            holders[word].append(question)
    spots = []
    taken: set[str] = set()
    for word in sorted(holders, key=lambda word: -_asked(holders[word])):
        group = [question for question in holders[word] if question.text not in taken]
        if _asked(group) >= 2:
            texts = [question.text for question in group]
            taken.update(texts)
            spots.append(BlindSpot(label=_label(group), questions=texts, asked=_asked(group)))
    return sorted(spots, key=lambda spot: -spot.asked)


def _unanswered(db: Database) -> list[_Question]:
    found: dict[str, _Question] = {}
    sql = """
        SELECT text, verdict,
            (SELECT count(*) FROM question_hits WHERE question_id = questions.id AND relevance >= ?)
        FROM questions ORDER BY id DESC LIMIT ?
    """
    for text, verdict, good_hits in db.execute(sql, [_GOOD_HIT, _RECENT]):
        question = found.setdefault(" ".join(tokens(text)), _Question(text))
        # Latest first, so a good answer also excuses every asking before it.
        question.answered |= verdict == "known" or good_hits > 0
        question.asked += not question.answered
    unanswered = [question for question in found.values() if question.asked]
    for question in unanswered:
        question.words = _telling(question.text)
    return unanswered


def _telling(text: str) -> list[str]:
    every = terms(text)
    words = [word for word in every if word not in _ASKING]
    # A Chinese pair tells something only if both of its characters do.
    long = [w for w in words if not has_chinese(w) or (len(w) > 1 and set(w) <= set(words))]
    return long or words or [fold(text)]


def _asked(group: list[_Question]) -> int:
    return sum(question.asked for question in group)


def _label(group: list[_Question]) -> str:
    """The words that all of the questions share, as the latest one spells them."""
    counts = Counter(word for question in group for word in question.words)
    shared = [word for word in group[0].words if counts[word] == len(group)]
    spelled = {stem(token): token for token in tokens(group[0].text)}
    label = ""
    for word in shared[:_LABEL_WORDS]:
        overlaps = has_chinese(word) and label.endswith(word[0])
        label += word[1:] if overlaps else f" {spelled.get(word, word)}"
    return label.strip()
