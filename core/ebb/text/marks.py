"""Kinds of things a text mentions, and the kind that a question expects in its answer."""

from enum import IntFlag

from ebb.text.patterns import lazy
from ebb.text.words import fold, has_chinese


class Mark(IntFlag):
    """Stored with each memory, so the values never change."""

    ASKS = 1
    ABOUT_SELF = 2
    TIME = 4
    NUMBER = 8
    WEEKDAY = 16
    CLOCK = 32
    REVISES = 64
    NAME = 128
    CHINESE = 256
    BORROWED = 512
    """Set by the reader: most of the words are not the speaker's own."""
    TELLS = 1024
    """Set by the reader: the speaker, whoever it is, tells something lasting."""
    ANNOUNCES = 2048
    """It says that something has changed."""


VALUES = Mark.NUMBER | Mark.WEEKDAY | Mark.CLOCK
"""Marks of the values that a later statement may change."""
REVISED_WITHIN = 3
"""How many turns back a correction may reach."""

_NUMBER_WORDS = "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|twice|once"
_WEEKDAY = r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b|(?:周|星期|礼拜)[一二三四五六日天]"
_CLOCK = (
    r"\b\d{1,2}(?::\d\d\b|\s?[ap]\.?m\b)|\b(?:noon|midnight|o'clock)\b|[\d一二三四五六七八九十两]点"
)
_MENTIONS = {
    Mark.ASKS: r"\?\W*$|\?.{0,120}$",
    Mark.ABOUT_SELF: r"\b(?:i|my|we|our)\b|我",
    Mark.TIME: rf"\b(?:yesterday|today|tomorrow|tonight|ago|recently|just|since|(?:19|20)\d\d"
    rf"|(?:last|next|this) (?:night|week\w*|month|year|summer|winter|spring|autumn|fall|\w{{3,4}}))"
    r"\b"
    rf"|{_WEEKDAY}|[昨今明前]天|[去今明]年|[上下这]个?[周月]|最近|\d[年月号日]",
    Mark.NUMBER: rf"\d|\b(?:{_NUMBER_WORDS})\b|[二两三四五六七八九十百千万]",
    Mark.WEEKDAY: _WEEKDAY,
    Mark.CLOCK: _CLOCK,
    Mark.REVISES: r"\b(?:instead|actually|rather|after all|(?:how|what) about|in that case|sorry"
    r"|(?:let's|can (?:you|we)|could (?:you|we)|please) try|^try|changed? (?:my mind|that|it)"
    r"|make (?:that|it)|on second thoughts?|correction|i meant|scratch that|no longer|any ?more)\b"
    r"|改成|改为|改到|换成|算了|其实|不对|要不|还是.{1,12}吧|说错了|不再",
    Mark.ANNOUNCES: r"\b(?:now|nowadays|these days|no longer|any ?more|instead|new|moved|relocated"
    r"|switched|changed|replaced|migrated|ported|(?:up|down)graded|updated|renamed|promoted|raised"
    r"|lowered|(?:in|de)creased|reduced|extended|postponed|rescheduled|cancell?ed|dropped|stopped"
    r"|quit|left|sold|bought|got|joined|started|(?:gave|given|gone|went) (?:up|down))\b"
    r"|现在|已经?|不再|[改换搬迁]|升[级职]|推迟|提前|取消|辞|跳槽|刚|新",
}
_EXPECTS = {
    Mark.WEEKDAY: r"\b(?:what|which)\b(?: \w+){0,4} (?:week)?day\b|星期几|周几|礼拜几",
    Mark.CLOCK: r"\b(?:what|which)\b(?: \w+){0,4} time\b|几点",
    Mark.TIME: r"^when\b|\b(?:what|which) (?:year|month|date)\b|\bhow long (?:ago|ha[sv])"
    r"|什么时候|哪年|哪天",
    Mark.NUMBER: r"\bhow (?:many|much|old|often|long|far|tall)\b|\b(?:number|amount)\b"
    r"|多少|几[个次岁]|多[大久高重]",
    Mark.NAME: r"^(?:where|who)\b|\b(?:name[ds]?|called|city|country)\b",
}
_mentions = [(mark, lazy(pattern)) for mark, pattern in _MENTIONS.items()]
_expects = [(mark, lazy(pattern)) for mark, pattern in _EXPECTS.items()]
# A capital in mid-sentence, but not a name that is only being addressed ("Thanks, Ana!").
_NAME = lazy(r"[a-z] [\"“]?[A-Z][a-z]+(?![a-z]*!)")


def marks_of(text: str) -> int:
    folded = fold(text)
    found = sum(mark.value for mark, pattern in _mentions if pattern.search(folded))
    found += Mark.NAME.value if _NAME.search(text) else 0
    return found + (Mark.CHINESE.value if has_chinese(text) else 0)


def expected_by(question: str) -> int:
    """The mark that an answer is likely to bear, or 0."""
    folded = fold(question)
    return next((mark.value for mark, pattern in _expects if pattern.search(folded)), 0)
