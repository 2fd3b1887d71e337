"""Read the claims of one English clause."""

import re
from dataclasses import replace

from ebb.text.claims import vocabulary as known
from ebb.text.claims.english_rules import RULES
from ebb.text.claims.keys import canonical, is_single, relative
from ebb.text.claims.leftovers import is_harmless
from ebb.text.claims.places import is_surely_town, may_be_town, names_only_places
from ebb.text.claims.types import Claim, Owner, Triple
from ebb.text.patterns import lazy

_PEOPLE = "|".join(sorted(filter(str.isascii, known.PEOPLE), key=len, reverse=True))
_NAME = r"(?-i:[A-Z][a-zà-ÿ]+(?: [A-Z][a-zà-ÿ]+)?)"
_MINE = r"(?:my|our|(?:the )?user's)"
_RELATIVE = lazy(
    rf"{_MINE} (?:(?P<which>older|elder|younger|little|big|other|eldest|oldest|youngest|twin) )?"
    rf"(?P<role>{_PEOPLE})(?: (?P<name>{_NAME}))?(?P<owns>'s)?(?: |$)",
    re.IGNORECASE,
)
_SELF = lazy(rf"(?:(?P<owns>{_MINE})|i|we|(?P<user>(?:the )?user))(?: |$)", re.IGNORECASE)
_NAMED = lazy(rf"(?P<name>{_NAME})(?P<owns>'s)?(?: |$)")
_NOT_NAMES = known.listed("""
    he she it they you this that there here these those who what which where how the a an his her
    their your its everyone everybody someone somebody nobody people one life nothing everything
    something today tomorrow yesterday let just also still never always really please and but so
""")
_SUBJECTLESS = lazy(
    r"(?:(?:now|currently|recently|no longer) )?(?:lives|works|moved|relocated|based|weighs|speaks"
    r"|likes|loves|enjoys|prefers|dislikes|hates|allergic|is|has|quit|stopped|owns|drives|uses)\b",
    re.IGNORECASE,
)
_BARE_KEY = lazy(
    r"Favo|(?:Phone|Email|Name|(?:Primary|Main|Work) (?:email|phone|address))"
    r"(?: number| address)? (?:is|has|changed)\b"
)
_LEAD_IN = lazy(
    r"(?:(?:and|but|so|well|oh|actually|also|now|anyway|btw|fyi|by the way|these days|currently"
    r"|nowadays|recently|yesterday|today|last \w+|as of \w+|update:|correction:"
    r"|(?:\w+ )?news:|remember that),? )+",
    re.IGNORECASE,
)
_ADVERBS = lazy(
    r"(?:(?:have|has|had)(?= (?:\w+ed|just|now|\w+ly|quit|left|given)\b) |(?:now|currently|just"
    r"|recently|finally|still|also|really|actually|already|absolutely|officially) )*",
    re.IGNORECASE,
)
_ENDED = lazy(r"\bno longer |\b(?:do|does) not (?=.* any ?more$)|\bnot (?=.* any ?more$)")
_CHANGED = lazy(
    r"\b(?:now|(?-i:new)|^new|moved|relocated|changed|switched|these days|nowadays|promoted"
    r"|joined|started|turned|became|updated|went|gone|increased|dropped)\b",
    re.IGNORECASE,
)
_ADDED = lazy(
    r"\b(?:also|too|as well|second|another|part[- ]time|sometimes|on the side|weekends?|weekdays"
    r"|during|in (?:the )?(?:summer|winter|evening|morning)s?|on \w+days|temporarily|for now"
    r"|this week|for (?:the|an?|two|three) (?:\w+ )?(?:day|week|month|summer|winter)s?)\b",
    re.IGNORECASE,
)
_DATED = lazy(r"\b(?:in (?:19|20)\d\d|years ago|back in|once|after (?:college|school))\b")
_UNPAID = lazy(r"\b(?:volunteer\w*|unpaid|freelanc\w+)\b")
_TAIL = lazy(
    r" (?:(?:right )?now|any ?more|these days|nowadays|too|as well|instead|again|recently|today"
    r"|yesterday|currently|at the moment|(?:last|this) \w+|\w+ \w+ ago|in (?:19|20)\d\d|since"
    r"|as of|according to)\b.*",
)
_NAME_TAIL = lazy(r" (?:with|for|from|to|in|on|at|as|after|during|near|and [a-z]+) .*")
_NAME_ENDS = lazy(r" (?:when|while|until|half|most|whenever|every|each|some)\b.*")
_NEXT_DEED = lazy(r" and \w+ (?:it|them)\b.*")
_PERSONAL = lazy(r"\b(?:I|my|me|our|we|with|and)\b")
_STATED = lazy(
    r"(?P<key>[\w' -]{1,50}?) (?:(?:has |have )?(?:just )?(?:changed|moved"
    r"|(?:went|gone) (?:up|down)|increased|dropped|been (?:changed|moved|updated))"
    r"(?: from .{1,40}?)? to|is|are) "
    r"(?:now |currently |still |also |actually )?(?P<value>.+)",
    re.IGNORECASE,
)
_I_CHANGED = lazy(
    r"(?:changed|updated|switched|set|moved) (?:my|our) (?P<key>[\w' -]{1,50}?)"
    r"(?: from .{1,40}?)? to (?P<value>.+)",
    re.IGNORECASE,
)
_COMMENT = lazy(
    r"(?:not|so|too|very|really|quite|pretty|always|never|often|usually|being|getting|going|due|to"
    r"|what|how|where|when|that|because|also|still|such|just|a bit|a little|the same|hard|easy"
    r"|long|short|weak|strong|wrong|secret|private|important|broken|full|down|up|high|low|great"
    r"|good|bad|fine|tight|over|out|off|on|in|at|with|for|from|like|near|expensive|cheap|sold"
    r"|spicy|tasty|healthy|funny|scary|boring|hot|cold|old|new|closed|gone"
    r"|a (?:secret|mess|problem|joke|pain|nightmare)|\w{3,}(?:ing|ed|ful|ous|ible|able))\b"
)
_SCHEDULE = lazy(r"(?:on|at|every) (?:\d|[A-Z][a-z]+days?\b)|[A-Z][a-z]+days?\b")
_NOT_A_KEY = lazy(r"\b(?:old|former|previous|last|first|ex|and|who|that|which|i|said)\b", re.I)
_ORIGIN = lazy(
    r"(?:(?:Engl|Brit|Ir|Scott|Span|Pol|Swed|Dan|Turk|Jew)ish|(?:Chin|Japan|Portugu|Vietnam)ese"
    r"|(?:Canad|Ital|Ind|Austral|Russ|Brazil|Niger|Norweg|As)ian|(?:Americ|Germ|Mexic|Kore)an"
    r"|[A-Z][a-z]+(?:arian|anian|inian)|French|Dutch|Greek|Swiss|Welsh|Catholic|Muslim)\b"
)
_SHAPES = {
    "birthday": lazy(r".*\d|(?:in )?[A-Z]"),
    "phone": lazy(r"[+(]?\d[\d ().-]{3,}"),
    "email": lazy(r"\S+@\S+"),
    "home": lazy(r"(?:in )?[A-Z].*"),
    "employer": lazy(r"[A-Z].*"),
    "name": lazy(r"[A-Z].*|\w+$"),
}
_COUNTED = known.listed("""
    age weight height rent salary wage income mortgage budget pressure rate score record best
    balance limit time number address dose dosage pin bedtime
""")
_FROM = lazy(r" from (.+?) to ")
_OF_HOUSE = lazy(r"relocated|moved (?:house|home)")
_NO_FIRM = lazy(r"\b(?:Project|[Tt]eams?|Squad|Slack|Marketing|Sales|Finance|Room|Chapter)\b")
_BARE_VERB = lazy(r"(?:like|love|use|play|eat|drink|drive|speak|work|live|prefer|study|go|own) ")
_PROPER = known.listed("home employer partner")


def english_claims(clause: str, speaker: str, before: Owner | None) -> list[Claim]:
    """The claims of a clause; `before` is whom the sentence was about so far."""
    lead = None if _SUBJECTLESS.match(clause) and clause[0].isupper() else _LEAD_IN.match(clause)
    found = _subject(clause[lead.end() :] if lead else clause, speaker, before)
    if found is None:
        return []
    owner, owns, rest = found
    rest, endings = _ENDED.subn("", rest[:1].lower() + rest[1:] if not owns else rest)
    if not owns and (adverbs := _ADVERBS.match(rest)):
        rest = rest[adverbs.end() :]
    stated = _STATED.fullmatch(rest) if owns else _I_CHANGED.fullmatch(rest)
    changed = _CHANGED.search(clause) is not None
    if stated:
        claims = _stated(owner, stated["key"], stated["value"], changed, clause)
    else:
        claims = [] if owns else _predicated(owner, rest, changed, clause)
    added = _ADDED.search(clause) is not None
    return [
        replace(
            claim,
            fact=replace(
                claim.fact,
                ended=claim.fact.ended or endings > 0,
                single=claim.fact.single and not added,
            ),
            changed=changed,
            wording=clause,
            doubtful=claim.doubtful or bool(_DATED.search(clause) or _UNPAID.search(clause)),
        )
        for claim in claims
    ]


def _subject(clause: str, speaker: str, before: Owner | None) -> tuple[Owner, bool, str] | None:
    """Whom the clause is about, whether it goes on to something they own, and the rest of it."""
    if found := _RELATIVE.match(clause):
        rest = clause[found.end() :]
        if found["owns"] or not _names_a_role(found, rest):
            which = found["name"] or found["which"] or ""
            return relative(found["role"].lower(), speaker, which), bool(found["owns"]), rest
    if found := _SELF.match(clause):
        subject = "user" if "user" in found[0].lower() else speaker
        return Owner(subject), bool(found["owns"]), clause[found.end() :]
    if _SUBJECTLESS.match(clause):
        if before or clause[0].isupper():
            return before or Owner(speaker), False, clause
        return None
    if before and re.match(r"(?:work|live|speak|am|have|weigh|love|like|hate) ", clause):
        return before, False, clause
    if _BARE_KEY.match(clause):
        return Owner(speaker), True, clause
    if (found := _NAMED.match(clause)) and found["name"].split()[0].lower() not in _NOT_NAMES:
        rest = clause[found.end() :]
        # A name takes "likes"; "Write like Hemingway" is an order.
        if found["owns"] or not _BARE_VERB.match(rest):
            return Owner(found["name"].lower()), bool(found["owns"]), rest
    return None


def _names_a_role(found: re.Match[str], rest: str) -> bool:
    """True of "my manager is Moira" and "my dentist appointment is…", but not "my son is 4"."""
    if found["name"]:
        return False
    return re.match(r"is (?:now |no longer )?(?:called |named )?[A-Z]|\w+ is ", rest) is not None


def _predicated(owner: Owner, rest: str, changed: bool, clause: str) -> list[Claim]:
    for rule in RULES:
        if found := rule.pattern.fullmatch(rest):
            values = [(name, value) for name, value in found.groupdict().items() if value]
            claims = []
            for name, written in values:
                attribute = (rule.attribute if name == "value" else name).replace("_", " ")
                claim = _claim(owner, attribute, written, clause, rule.single, rule.ended)
                if not _is_of_its_kind(claim.fact, rest):
                    return []
                claims.append(
                    replace(claim, doubtful=claim.doubtful or (rule.loose and not changed))
                )
            return claims
    return []


def _is_of_its_kind(fact: Triple, predicate: str) -> bool:
    """One also moves to a team, joins a project and leaves a town."""
    if fact.attribute == "employer" and predicate.startswith(("joined", "left")):
        return not (names_only_places(fact.value) or _NO_FIRM.search(fact.value))
    if fact.attribute != "home" or not predicate.startswith(("moved", "relocated")):
        return True
    move = _FROM.search(predicate)
    ends = [fact.value, move[1]] if move else [fact.value]
    if not all(map(may_be_town, ends)):
        return False
    # "From A to B" and "to the A" are said of tools and teams more often than of unknown towns.
    unclear = (move or fact.value.startswith("the ")) and not _OF_HOUSE.match(predicate)
    return not unclear or any(map(is_surely_town, ends))


def _stated(owner: Owner, key: str, written: str, changed: bool, clause: str) -> list[Claim]:
    attribute = canonical(key)
    if not attribute or attribute.count(" ") > 4 or _NOT_A_KEY.search(key):
        return []
    written = re.sub(r"^(?:called|named) ", "", written)
    value = _TAIL.sub("", written)
    counted = any(map(str.isdigit, value))
    if attribute in known.MULTI_VALUED:
        return [_claim(owner, attribute, written, clause, single=False)]
    if _SCHEDULE.match(value) and attribute not in known.PEOPLE:
        if attribute in {"rent", "phone", "salary", "job title", "birthday"}:
            return []
        claim = _claim(owner, attribute, written, clause, single=changed or is_single(attribute))
        return [claim]
    if attribute in known.SINGLE_ROLES:
        named = value[0].isupper() and not _ORIGIN.match(value)
        return [_claim(owner, attribute, written, clause, single=True)] if named else []
    if is_single(attribute) and _fits(attribute, value, counted):
        return [_claim(owner, attribute, written, clause, single=True)]
    nominal = counted or value[0].isupper() or value.startswith(("a ", "an "))
    if is_single(attribute) or _COMMENT.match(value) or value.count(" ") > 5:
        return []
    return [_claim(owner, attribute, written, clause, single=changed)] if nominal or changed else []


def _fits(attribute: str, value: str, counted: bool) -> bool:
    """Whether this is a value of the attribute, and not a remark on it ("my rent is too high")."""
    if attribute.startswith("favourite "):
        return not _COMMENT.match(value) or re.match(r"\w+ing$|\w+ed \w", value) is not None
    if shape := _SHAPES.get(attribute):
        return shape.match(value) is not None and (attribute == "home" or not _COMMENT.match(value))
    if attribute.rpartition(" ")[2] in _COUNTED:
        return counted and not re.match(r"due|up|down|going|paid|\d+% of", value)
    return not _COMMENT.match(value)


def _claim(
    owner: Owner, attribute: str, written: str, clause: str, single: bool, ended: bool = False
) -> Claim:
    value = _TAIL.sub("", written)
    leftover = written[len(value) :]
    if attribute in _PROPER:
        whole = value.removeprefix("in ")
        value = _NAME_TAIL.sub("", _NAME_ENDS.sub("", whole))
        leftover = whole[len(value) :] + leftover
    elif attribute in {"likes", "dislikes"}:
        value = _NEXT_DEED.sub("", value)
    elif attribute in {"allergy", "language"}:
        value = re.sub(
            r"^(?:severe|mild|serious|slight|bad|fluent) | (?:fluently|well)$", "", value
        )
    elif attribute == "job title":
        value = re.sub(r"^an? ", "", value)
    more = _PERSONAL.search(written[len(value) :] if attribute.startswith("fav") else written)
    fact = Triple(owner.subject, attribute, value, single, ended)
    # "In Lyon for the conference" is no new home; "to Lyon with my wife" is.
    limited = not is_harmless(leftover, clause)
    return Claim(fact, owner.which, doubtful=limited, says_more=more is not None)
