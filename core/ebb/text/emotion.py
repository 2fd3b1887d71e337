"""Estimate the emotional charge of a text from its words, so that it needs no model."""

import math

from ebb.text.patterns import lazy
from ebb.text.words import fold

# Each cue with the charge it brings. English cues match from the start of a word.
_ENGLISH = {
    1.1: r"furious|livid|enraged|seething|outraged|devastat|heartbr|broke my heart|betray|humiliat"
    r"|terrif(?:ied|ying)|panic|traum|never forgive|can't forgive|hate (?:you|him|her|them|myself)"
    r"|despair|griev|grief|sobb|scream|ecstatic|overjoyed|over the moon|died|passed away|funeral"
    r"|mortified|horrif|unforgivable|never want to (?:see|speak|talk)|fuck|miscarr|cheated on",
    0.6: r"angry|anger|mad at|hate|upset|hurt (?:me|my feelings)|(?:so|feel|felt|deeply) hurt"
    r"|cry(?:ing)?\b"
    r"|cried|tears\b|ashamed|guilty|scared|afraid|frighten|anxious|depress|lonely|miserable|resent"
    r"|disgust|shout|yell|quarrel|argu(?:ed|ment|ing)|(?:a|huge|big) (?:fight|row)\b"
    r"|fought|fell out"
    r"|lied\b|liar|insult|selfish|shaking|thrilled|elated|divorc|broke up|fired|laid off|jealous"
    r"|worst|awful|horrible|terrible|dread|cruel|slammed|stormed|hopeless|shock|happiest",
    0.3: r"sad|worr|nervous|stress|annoy|frustrat|irritat|disappoint|embarrass|regret|sorry|proud"
    r"|excit|delight|happy|relieved|grateful|miss (?:him|her|them|you|my)|overwhelm|unfair|apolog",
}
_CHINESE = {
    1.1: "愤怒|气死|气炸|气疯|崩溃|绝望|心碎|背叛|羞辱|恨死|恨透|不会原谅|无法原谅"
    "|去世|葬礼|痛哭|吓死|欣喜若狂|绝交|出轨",
    0.6: "生气|气得|发火|火大|伤心|难过|痛苦|委屈|哭|害怕|恐惧|焦虑|抑郁|孤独"
    "|吵架|大吵|吵了|争吵|骂|恨|丢脸|羞愧"
    "|内疚|分手|离婚|被裁|激动|撒谎|骗了?我|寒心|心疼|发抖",
    0.3: "担心|紧张|烦|失望|后悔|郁闷|尴尬|压力|开心|高兴|兴奋|骄傲|感动|想念|想家|难受|道歉",
}
_CUES = [(charge, lazy(rf"\b(?:{_ENGLISH[charge]})|{_CHINESE[charge]}")) for charge in _ENGLISH]
_DENIED = lazy(r"(?:\b(?:not|no longer|never)|n't)\s+(?:\w+\s+)?$|[不没别](?:再|有|太|那么)?$")
_STRESSED = lazy(r"\b(?:so|very|really|absolutely|utterly|extremely)\b|!|非常|特别|太|极了")
_EMPHASIS = 1.3
_DENIAL = 0.2
_LONGEST = 4000


def charge_of(text: str) -> float:
    """From 0 for a plain fact toward 1 for an outburst, whether of pain or of joy."""
    folded = fold(text[:_LONGEST])
    total = sum(
        charge * (_DENIAL if _DENIED.search(folded[max(0, cue.start() - 24) : cue.start()]) else 1)
        for charge, pattern in _CUES
        for cue in pattern.finditer(folded)
    )
    if total and _STRESSED.search(folded):
        total *= _EMPHASIS
    return round(1 - math.exp(-total), 3)
