"""Find keys, passwords, and card and ID numbers.

Boundaries are ASCII ones throughout, so that a Chinese character may touch a match.
"""

import re
from collections.abc import Callable, Iterator

from ebb.text.patterns import lazy
from ebb.text.sentences import spans as sentence_spans

Span = tuple[int, int]


def _compile(pattern: str) -> re.Pattern[str]:
    return lazy(pattern, re.ASCII | re.VERBOSE)


_IS = r"""(?:["']?\ {0,3}(?:[:=]|-?->|'s\b|\b(?:is|was|to|now|still)\b
    |(?:我?[设改用]的|就)?是|[改设]?为|[改换设]成了?)){1,3}"""
_LONG_RUN = _compile(r"[\w+/=-]{12}")
_KEY = _compile(
    r"""
      -----BEGIN[A-Z ]{0,30}PRIVATE\ KEY[A-Z ]{0,10}-----
        (?:[\s\w+/=:,\\-]{0,8000}?-----END[A-Z ]{0,40}-----|(?:\s*[\w+/=]{16,})*)
    | \b(?:[sr]k[-_](?=[\w-]{0,80}\d)[\w-]{16,} | (?:gh[pousr]|github_pat|hf|npm|gsk|whsec)_\w{20,}
      | (?:glpat|xox[abprs]|pypi)-[\w-]{16,} | (?:AKIA|ASIA|LTAI)[A-Z0-9][A-Za-z0-9]{11,}
      | AIza[\w-]{30,} | (?<!-)eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+)
    """
)
_NAMED_KEY = _compile(
    rf"""(?i)(?:key|token|secret|bearer|密钥|秘钥|金钥|令牌|权杖)(?:{_IS})?\ {{0,3}}["'`“]?
    (?<![a-z0-9])((?=[\w+/=.-]{{0,80}}\d)(?=[\w+/=.-]{{0,80}}[a-z])[\w+/=.-]{{15,}}[\w=])"""
)
_PASSWORD = _compile(
    rf"""(?i)(?:(?<![a-z])(?:pass(?:word|wd|code|phrase)|pwd?|pin(?:\ (?:code|number))?|cv[vc]
      |(?:door|alarm|security|unlock|gate|access|garage|lock|safe)\ code
      |(?:safe|lock|padlock)(?:'s)?\ combination)(?![a-z])|密码|口令|pin码|安全码)
    (?:\ (?:for|to|on|of|at)(?:\ [\w.'@-]{{0,30}}\w){{1,4}}?
      (?=\ is\b|\ was\b|\ to\b|\ ?:|\ -?->))?
    (?P<link>{_IS})?\s{{0,3}}
    (?:["'`“「](?P<quoted>[^"'`”」\n\ufffc]{{3,80}})["'`”」]|(?P<bare>[!-~]{{3,200}}))"""
)
_URL_PASSWORD = _compile(r"://[\w.%+-]{0,64}:([^\s/@]{1,128})@")
# Where the value comes first, follows a user name, or is several words.
_OTHER_PASSWORDS = _compile(
    r"""(?i)(?<!\S)((?=\S{0,60}\d)[!-~]{4,64})\ (?:as|is|for)\ (?:my|our|the)\ (?:[\w-]+\ ){0,2}
        (?:password|passcode|pin)\b
    | \blogin\ ?(?:is|:)\ \S{1,64}\ /\ ([!-~]{4,64})
    | "([^"\s]{4,64})"\ (?:as|is)\ (?:my|our|the)\ (?:[\w-]+\ ){0,2}password\b
    | \bpassphrase(?:\ for(?:\ \w+){1,3})?\ ?(?:is|:)\ ((?:[a-z]{3,12}\ ){3,11}[a-z]{3,12})
        (?=[.,;]|$)
    | (?:\b(?:pin|passcode|password)\ is\ |密码[是为])
        ((?:(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)[ -]){3,9}\w+
        |[零〇幺一二三四五六七八九]{4,10})
    | (?:\bunlocks?\ with\ |(?:锁屏|解锁)[是用])(\d{4,8})\b"""
)
_SIGNING_IN = _compile(
    r"(?i)\b(?:password|passcode|log(?:ging)?\ ?in(?:to)?|sign\ in(?:to)?)\b|密码|口令|登[录陆进入]"
)
_PERSONAL = _compile(r"(?i)\b(?:i|my|our)\b|我|现在是|就能")
# A whole word of letters and digits, which no path, address, constant or call is.
_PASSWORD_SHAPE = _compile(
    r"(?<![!-~])(?=\S{0,40}[a-z])(?=\S{0,40}\d)[A-Za-z][\w!#$%&*+-]{7,39}(?=[.,;]?(?![!-~]))"
)
_TECHNICAL = _compile(
    r"(?i)(?:windows|ubuntu|python|iphone|office|postgres|argon|bcrypt|sha|base|oauth|covid|\w+sql)"
    r"[\d._-]+[a-z]{0,3}"
)
_CLAUSE_END = lazy(r"[.,;!)]*\s*(?:$|\n|[^\x00-\x7f])|[.,;!]")
_MEASURE = _compile(r"(?i)\d{1,3}(?:-\w+|\+|st|nd|rd|th)?|\d{4}-\d\d-\d\d|https?:.*|2fa|sha-?\d+")
_DESCRIBES_A_PASSWORD = lazy(
    r"""(?ix)wrong|weak|strong|long|short|safe|(?:in)?secure|(?:in)?correct|(?:in)?valid|simple
    |easy|hard|bad|good|fine|old|new|empty|blank|secret|private|unique|same|different|lost|gone
    |stolen|forgotten|unknown|reset|optional|mandatory|complex|terrible|awful|here|there|set|none
    |null|true|false|str|string|what|that|this|okay|broken|hidden|random|useless|work|login|in|out
    |[\w-]+(?:ed|ing|ble|ly|ive|ous)"""
)
_FOUR_DIGITS = _compile(r"\d\d[ -]?\d\d")
_CARD = _compile(
    r"(?<![\w+])(?<!\d[.-])(?:[2-6]\d{12,18}|[2-6]\d{3}([ -])(?:\d{6}\1\d{4,5}"
    r"|\d{4}\1\d{4}\1\d{4}(?P<more>\1\d{3})?))(?!\w)"
)
_ISSUER = lazy(r"4|5[0-8]|2[2-7]|3[04-8]|6")
_OTHER_NUMBER = _compile(
    r"""(?i)(?:\b(?:order|tracking|invoice|serial|imei|isbn|ticket|booking|reference|ref|part|sku
    |phone|tel|parcel)\b|订单|单号|快递|编号|流水号|序列号|电话|手机)
    (?:\ |number|no\.?|id|code|is|was|[\#:号码是为])*$"""
)
_SSN = _compile(r"(?<![\w-])(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}(?![\w-])")
_NI = _compile(r"\b[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z](?:\ ?\d\d){3}\ ?[A-D]\b")
_RESIDENT = _compile(
    r"\b[1-8]\d{5}\ ?(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])\ ?\d{3}[\dXx]\b"
)
_IBAN = _compile(r"(?i)\b[A-Z]{2}\d\d(?:\ ?[A-Z0-9]){11,30}\b")
_NAMED_ID = _compile(
    rf"""(?i)(?:\b(?:ssn|social\ security|national\ insurance|ni(?:no)?|passport|iban|id\ card
      |(?:national|resident|tax)\ id|driv(?:er'?s|ing)\ licen[cs]e|(?-i:SIN)|routing
      |(?:bank|checking|savings|current|my)\ account|acct|account(?=\ n[ou])
      |(?:credit|debit|bank)\ card)\b|身[份分]证(?:字(?=号))?|健保卡
      |护照|社保卡?|驾驶证|驾照|通行证|银行卡|信用卡
      |(?:银行|储蓄|收款)[账帐]户?(?:[,，][账帐])?)
    (?:\ (?:number|no\.?)|\ ?\#|号码?)?(?:{_IS})?\ {{0,3}}
    (?!\d{{4}}-\d\d-\d\d\b|\d\d-\d\d-\d{{4}}\b)
    ([a-z]{{0,5}}(?:(?<=[a-z])\ (?=\d\d\ ))?\d(?:[ -]?\d|[a-z]){{5,30}}(?:\ (?-i:[A-D])\b)?)"""
)
_SHORTEST_IBAN = 15


def keys(text: str) -> list[Span]:
    spans = [m.span() for m in _KEY.finditer(text)] + [m.span(1) for m in _NAMED_KEY.finditer(text)]
    return spans if spans and (_LONG_RUN.search(text) or "-----" in text) else []


def passwords(text: str) -> list[Span]:
    spans = [found.span(1) for found in _URL_PASSWORD.finditer(text)]
    spans += [found.span(found.lastindex or 0) for found in _OTHER_PASSWORDS.finditer(text)]
    spans += _beside_a_cue(text)
    for found in _overlapping(_PASSWORD, text):
        if found["quoted"]:
            if found["link"] or not found["quoted"].isalpha():
                spans.append(found.span("quoted"))
            continue
        start, value = found.start("bare"), found["bare"].rstrip(".,;)?")
        if _is_password(value, found, text):
            spans.append((start, start + len(value)))
    return spans


def _overlapping(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    found = pattern.search(text)
    while found:
        yield found
        found = pattern.search(text, found.start() + 1)


def _beside_a_cue(text: str) -> list[Span]:
    """Words shaped like a password, in a sentence about one's own signing in."""
    found = []
    for start, end in sentence_spans(text) if _SIGNING_IN.search(text) else ():
        if _SIGNING_IN.search(text, start, end) and _PERSONAL.search(text, start, end):
            words = _PASSWORD_SHAPE.finditer(text, start, end)
            found += [word.span() for word in words if not _TECHNICAL.fullmatch(word[0])]
    return found


def _is_password(value: str, found: re.Match[str], text: str) -> bool:
    if found[0].lower().startswith(("cv", "security", "安全码")):
        return value.isdigit()
    if len(value) < 4 or _MEASURE.fullmatch(value):
        return False
    if not found["link"]:
        return value[0].isalnum() and any(map(str.isdigit, value)) and "(" not in value
    word = value.rstrip("!:")
    if not re.fullmatch(r"[A-Za-z][a-z'-]*", word):
        return any(map(str.isalnum, value))
    # A plain word is a password only if the clause ends with it and it is no description.
    ends = _CLAUSE_END.match(text, found.start("bare") + len(word))
    named = found[0].lower().startswith(("pass", "pw", "密码", "口令"))
    verb = found["link"].strip().lower() == "to" and not re.search(
        r"(?i)\b(?:chang|set|reset|updat)", text[max(0, found.start() - 40) : found.start()]
    )
    return bool(ends and named and not verb and not _DESCRIBES_A_PASSWORD.fullmatch(word))


def cards(text: str) -> list[Span]:
    spans = []
    for found in _CARD.finditer(text) if _FOUR_DIGITS.search(text) else ():
        start = found.start()
        # Three more digits are part of a long number, or else the security code.
        readings = {found[0], found[0].removesuffix(found["more"] or "")}
        if _ISSUER.match(found[0]) and any(map(_luhn, readings)) and not _is_other(text, start):
            spans.append(found.span())
    return spans


def ids(text: str) -> list[Span]:
    if not _FOUR_DIGITS.search(text):
        return []
    shaped = [*_SSN.finditer(text), *_NI.finditer(text)]
    shaped += [found for found in _RESIDENT.finditer(text) if _is_resident_id(found[0])]
    spans = [found.span() for found in shaped if not _is_other(text, found.start())]
    spans += [found.span(1) for found in _NAMED_ID.finditer(text)]
    for found in _IBAN.finditer(text):
        number = found[0]
        # The match may have run on into the next words.
        while " " in number and not _is_iban(number):
            number = number.rpartition(" ")[0]
        if _is_iban(number):
            spans.append((found.start(), found.start() + len(number)))
    return spans


def _is_other(text: str, start: int) -> bool:
    return _OTHER_NUMBER.search(text[max(0, start - 30) : start]) is not None


def _luhn(number: str) -> bool:
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10 == 0


def _is_resident_id(number: str) -> bool:
    values = [10 if c in "Xx" else int(c) for c in reversed(number.replace(" ", ""))]
    return sum(value << place for place, value in enumerate(values)) % 11 == 1


def _is_iban(number: str) -> bool:
    number = number.replace(" ", "")
    digits = "".join(str(int(c, 36)) for c in number[4:] + number[:4])
    numeric = sum(map(str.isdigit, number)) * 2 > len(number)
    return len(number) >= _SHORTEST_IBAN and numeric and int(digits) % 97 == 1


DETECTORS: dict[str, Callable[[str], list[Span]]] = {
    "keys": keys,
    "passwords": passwords,
    "cards": cards,
    "ids": ids,
}
