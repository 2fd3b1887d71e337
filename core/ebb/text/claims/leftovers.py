"""Account for the words round a value. Any that are not known to be harmless may limit it."""

import re

from ebb.text.patterns import lazy

_MONTH = (
    r"(?:january|february|march|april|may|june|july|august|september|october|november|december)"
)
_PERIOD = rf"(?:week|month|year|spring|summer|autumn|fall|winter|night|weekend|\w+day|{_MONTH})"
_HARMLESS = (
    r"(?:right )?now|any ?more|these days|nowadays|instead|again|recently|currently|at the moment"
    rf"|(?:(?:as of|since) )?(?:today|yesterday|this morning|last {_PERIOD})"
    rf"|(?:as of|since) (?:this {_PERIOD}|{_MONTH}|\d{{4}})"
    r"|(?:a few|a couple of|\w+) (?:days?|weeks?|months?) ago"
    r"|with (?:my|our) \w+|for (?:good|love|a (?:new )?job)|to be (?:near|closer to|with) .+"
    r"|according to .+|(?-i:(?:from|near) (?:the \w+|[A-Z]\w+(?: [A-Z]\w+)?))"
)
# "Moved to Leeds this month" dates a change; "living in Leeds this month" limits a stay.
_AFTER_AN_EVENT = rf"(?:earlier )?this {_PERIOD}|in {_MONTH}|on \w+day|for work"
_AFTER_A_STATE = lazy(rf"(?: (?:{_HARMLESS}))*", re.IGNORECASE)
_AFTER_A_CHANGE = lazy(rf"(?: (?:{_HARMLESS}|{_AFTER_AN_EVENT}))*", re.IGNORECASE)
_EVENT = lazy(
    r"\b(?:moved|relocated|joined|started|got|changed|switched|left|quit|promoted|went|gone)\b"
)
_TOWN = lazy(r"^ in (?:the )?[A-Z]\w+(?: [A-Z]\w+)?")
_QUALIFIER = lazy(
    r"\b(?:also|too|as well|second|other|another|both|extra|side|part[- ]time|sometimes|half|only"
    r"|during|while|until|whenever|temporar\w+|for now|for a \w+|weekends?|weekdays|weeknights"
    r"|(?:summer|winter|evening|night|holiday)s|in (?:the )?(?:summer|winter)|(?:days?|nights?) a"
    r" week|still|keep|keeping|kept|back|volunteer\w*)\b"
    r"|也|还|另|平时|周末|工作日|兼职|副业|有时|偶尔|暂时|临时|同时|的时候|期间|[夏冬]天|[寒暑放]假"
    r"|出差|备用|第二|两边|保留|仍|只是|不过|但",
    re.IGNORECASE,
)


def is_harmless(leftover: str, clause: str) -> bool:
    """Whether the words after a value only say when, why or with whom."""
    pattern = _AFTER_A_CHANGE if _EVENT.search(clause) else _AFTER_A_STATE
    return any(pattern.fullmatch(words) for words in (leftover, _TOWN.sub("", leftover)))


def may_limit(unread: str) -> bool:
    """Whether words that gave no fact hint that a value beside them holds only in part."""
    return _QUALIFIER.search(unread) is not None
