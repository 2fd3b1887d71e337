"""Find the attribute that a question asks for."""

import re

from ebb.text.claims import vocabulary as known
from ebb.text.claims.chinese import PEOPLE
from ebb.text.claims.keys import canonical
from ebb.text.patterns import lazy
from ebb.text.words import fold

_LONGEST = 300
_ROLES = frozenset(known.PEOPLE.values())
_WHO = r"(?P<who>i|we|(?:my |our |the )?[\w-]+(?: [\w-]+){0,2}?)"
_DO = rf"(?:do|does|did|have|has) {_WHO} (?:(?:currently|now|still|use to|used to) )?"
_BE = rf"(?:am|is|are|was|were) {_WHO}"
_TOWN = r"(?:which|what) (?:city|town|country|place)"
_ZH = rf"(?P<who>(?:我们?|用户)?的?(?:{PEOPLE})|我们?|用户|.{{2,3}}?)家?"
_WORDINGS = [
    (attribute, lazy(pattern))
    for attribute, pattern in (
        ("home", rf"(?:where|(?:in )?{_TOWN}) {_DO}(?:live|lived|move|moved|reside)\b.*"),
        ("home", rf"(?:where|{_TOWN}) {_BE} (?:based|living|in)(?: in)?"),
        ("home", rf"where {_WHO} lives?"),
        ("employer", rf"(?:where|who|(?:which|what) company) {_DO}work(?: for| at)?"),
        ("employer", rf"where {_BE} (?:working|employed)"),
        ("job title", rf"what {_DO}(?:do(?: for (?:a living|work))|work as)"),
        ("job title", r"what do (?P<who>i) do"),
        ("allergy", rf"what(?: \w+)? {_BE} allergic to|(?:am|is) i allergic to .+"),
        ("allergy", rf"(?:what allergies {_DO}have|do i have any allergies)"),
        ("name", rf"what {_BE} (?:called|named)"),
        ("name", r"what is the name of (?P<who>(?:my|our) [\w-]+)"),
        ("age", rf"how old {_BE}"),
        ("height", rf"how tall {_BE}"),
        ("weight", rf"(?:how much|what) {_DO}weigh"),
        ("rent", rf"how much (?:rent )?{_DO}pay(?: (?:in|for) rent)?(?<!do i pay)"),
        ("language", rf"(?:what|which) languages? {_DO}speak"),
        ("pet", rf"(?:what|which) pets? {_DO}have|do i have (?:any |a )?pets?"),
        ("likes", rf"what {_DO}(?:like|love|enjoy)"),
        ("dislikes", rf"what {_DO}(?:dislike|hate|not like)"),
        ("partner", rf"who {_BE} (?:married to|dating)"),
        ("home", rf"{_ZH}(?:住在?|搬[到去]了?|在(?=哪个城市$))(?:哪|什么地方).*"),
        ("employer", rf"{_ZH}在(?:哪|什么).*(?:工作|上班)"),
        ("job title", rf"{_ZH}是?做什么(?:工作)?的?"),
        ("allergy", rf"{_ZH}对(?:什么|哪些).*过敏"),
        ("age", rf"{_ZH}(?:今年)?(?:多大|几岁|多少岁)"),
        ("weight", rf"{_ZH}有?多重"),
        ("height", rf"{_ZH}有?多高"),
        ("name", rf"{_ZH}叫什么(?:名字)?"),
        ("language", rf"{_ZH}会[说讲]?(?:什么|哪些|哪几种)语言"),
        ("favourite drink", rf"{_ZH}最(?:喜欢|爱)喝什么"),
        ("favourite food", rf"{_ZH}最(?:喜欢|爱)吃什么"),
        ("likes", rf"{_ZH}喜欢什么"),
    )
]
_BY_NAME = [
    lazy(pattern)
    for pattern in (
        r"(?:what|which|who|when|how much|what (?:day|time)) (?:is|are|was|were) "
        r"(?:(?:the )?(?:\w+ )?value (?:of|for) (?P<key>.+)"
        r"|(?:(?P<who>.+?)'s|my|our|the) (?P<name>.+))",
        r"(?:(?:the )?(?:\w+ )?value of|my) (?P<name>.+?)(?: is)?",
        rf"(?P<who>(?:我|用户)的?(?:{PEOPLE})(?=的)|我|用户|.{{2,3}}(?=的))?的?(?P<name>.+?)(?:的值)?"
        r"(?:是|在|有)?(?:什么|多少|谁|哪|啥|几|周几|星期几).{0,3}",
    )
]
_POLITE = lazy(
    r"^(?:(?:please|so|and|can you|could you|do you (?:know|remember)|tell me|remind me),? )+"
    r"|^(?:请问|你还?记得|你知道|告诉我)"
)
_TIME = lazy(
    r" (?:right now|now|currently|these days|at the moment|before\b.*|previously|again|last year)$"
    r"|(?<= )(?:old|previous|former) (?!(?:am|is|are|was|were)\b)"
    r"|(?:现在|目前|当前|以前|之前|原来)的?|[了呢吗呀啊]+$"
)


def asked_about(question: str) -> list[tuple[str, str]]:
    """The subjects and attributes whose value, present or past, a question asks for."""
    if len(question) > _LONGEST:
        return []
    asked = []
    for part in re.split(r"[?!。]|,? and (?=wh|how)", " ".join(fold(question).split())):
        plain = re.sub(r"\b(what|who|where|when)'s", r"\1 is", part.strip(" ."))
        asked += _asked(_TIME.sub("", _POLITE.sub("", plain)))
    # "My dog is called Rex" is filed under the user's dog, and not under the dog's name.
    asked += [("user", who) for who, what in asked if what == "name" and who in _ROLES]
    return list(dict.fromkeys(asked))


def _asked(question: str) -> list[tuple[str, str]]:
    for attribute, pattern in _WORDINGS:
        if found := pattern.fullmatch(question):
            return [(_subject(found["who"]), attribute)]
    for pattern in _BY_NAME:
        if found := pattern.fullmatch(question):
            groups = found.groupdict()
            names = re.split(r",? and |, ", groups.get("key") or groups["name"])
            subject = _subject(groups.get("who"))
            return [(subject, canonical(name)) for name in names if name.count(" ") < 5]
    return []


def _subject(who: str | None) -> str:
    if who in {None, "i", "we", "user", "the user", "我", "我们", "用户"}:
        return "user"
    name = re.sub(r"^(?:my |our |the |(?:我们?|用户)的?)", "", who or "")
    roles = [known.PEOPLE[word] for word in (name, *name.split()) if word in known.PEOPLE]
    return roles[0] if roles else name
