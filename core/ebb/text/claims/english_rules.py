"""What may follow the subject of an English clause, and which attribute it gives."""

from ebb.text.claims.places import PLACE_NAMES
from ebb.text.claims.types import Rule
from ebb.text.patterns import lazy

_BE = r"(?:am|is|are) (?:(?:now|currently|still|also|actually|severely|very) )?"
# Capitals tell "moved to Lisbon" from "moved to tears"; known places pass in lower case too.
_NAME = r"(?:the )?[A-ZÀ-Þ].*"
_PLACE = rf"(?:{_NAME}|(?:{{cities}})\b.*)"
_NETWORK = r"(?:Facebook|Instagram|Twitter|TikTok|LinkedIn|Reddit|Discord|Strava|Zoom)\b"
_DWELLING = r"(?:an? [\w -]{0,30}?(?:flat|apartment|house|studio|village|town) in )?"
_TRADE = (
    r"(?:[\w-]+ ){0,3}?(?:engineer|developer|programmer|designer|manager|teacher|nurse|doctor"
    r"|lawyer|accountant|analyst|scientist|researcher|professor|architect|consultant|chef|director"
    r"|journalist|editor|pharmacist|dentist|electrician|plumber|librarian|lecturer|paramedic)"
)
_DIET = r"(?:vegan|vegetarian|pescatarian|omnivore)"
_PET = r"(?:dog|cat|puppy|kitten|rabbit|hamster|parrot|tortoise|horse|goldfish)s?"
_THING = r"(?!(?:it|that|this|these|those|you|your|how|what|when|them|him|her|the idea)\b).+"
_HABITS = {
    "drinks": "drink",
    "eats": "eat",
    "plays": "play",
    "drives": "driv",
    "rental": "rent",
    "owns": "own",
    "uses": "us",
    "studies": "stud",
}


def _rule(attribute: str, pattern: str, **traits: bool) -> Rule:
    return Rule(attribute, lazy(pattern.replace("{cities}", PLACE_NAMES)), **traits)


RULES = (
    _rule(
        "home",
        rf"(?:lives?|resides?|(?:{_BE}|have been |has been )?(?:based|living)|settled) in "
        rf"{_DWELLING}(?P<value>{_PLACE})",
    ),
    _rule(
        "home",
        r"(?:moved|relocated)(?: (?:back|house|home|over|out))?(?: from [\w ]{1,30}?)? to "
        rf"{_DWELLING}(?P<value>(?!.* at work){_PLACE})",
    ),
    _rule("home", rf"moved (?:out of|away from) (?P<value>{_PLACE})", ended=True),
    _rule("address", r"(?:lives? at|moved to) (?P<value>\d+\w? [A-Z].*)"),
    _rule(
        "employer",
        rf"(?:works?|{_BE}(?:working|employed)|started (?:working|work|a new job)"
        r"|got a (?:new )?job)"
        rf" (?:at|for|by) (?P<value>{_NAME}?|an? [\w -]+?)(?: as an? (?P<job_title>.+))?",
    ),
    _rule("employer", rf"joined (?P<value>{_NAME}?) as an? (?P<job_title>.+)"),
    _rule("employer", rf"joined (?P<value>(?!.* at work|{_NETWORK})[A-Z].*)"),
    _rule(
        "job title",
        rf"(?:works? as|{_BE}working as|started (?:working|a new job) as|got a (?:new )?job as"
        r"|(?:was |got |been |have been )?promoted to) (?:an? )?(?P<value>.+?)"
        rf"(?: (?:at|for) (?P<employer>{_NAME}))?",
    ),
    _rule(
        "job title",
        rf"(?:{_BE}|became )an? (?P<value>(?!(?:good|bad|great|terrible|former|retired) ){_TRADE})"
        rf"(?: (?:at|for) (?P<employer>{_NAME}))?(?: now| too)?",
        loose=True,
    ),
    _rule(
        "employer",
        rf"(?:quit|left my job at|quit my job at|resigned from|stopped working (?:at|for))"
        rf" (?P<value>{_NAME})",
        ended=True,
    ),
    _rule(
        "employer",
        r"left (?P<value>[A-Z]\w+(?: [A-Z]\w+)*)(?: last \w+| for good| \w+ \w+ ago)?",
        ended=True,
    ),
    _rule(
        "employer",
        r"(?P<value>(?:quit|lost|left) my job|retired)(?: (?:in|last|this) \w+| yesterday| today)?",
        ended=True,
    ),
    _rule(
        "age", rf"(?:{_BE}|turned )(?P<value>\d{{1,3}})(?: years old)?(?: now| today| last \w+)?"
    ),
    _rule("weight", r"weighs? (?:now )?(?P<value>(?:about |around )?\d.*)"),
    _rule("height", rf"{_BE}(?P<value>\d.{{0,15}}?) tall(?: now)?"),
    _rule("name", r"(?:go|goes) by (?P<value>[A-Z].*)"),
    _rule("partner", rf"(?:{_BE}(?:married to|engaged to|dating)|married) (?P<value>[A-Z].*)"),
    _rule("partner", r"(?:broke up with|divorced|split up with) (?P<value>[A-Z].*)", ended=True),
    _rule(
        "diet",
        rf"(?:{_BE}|became |went |have gone )(?:an? )?(?P<value>{_DIET})(?: now| any ?more)?",
    ),
    _rule("diet", rf"(?:stopped|quit) being (?:an? )?(?P<value>{_DIET})", ended=True),
    _rule(
        "allergy",
        rf"(?:{_BE})?not (?:actually )?allergic to (?P<value>.+?)(?: after all| any ?more)?",
        single=False,
        ended=True,
    ),
    _rule("allergy", rf"(?:{_BE})?allergic to (?P<value>.+)", single=False),
    _rule("allergy", r"(?:have|has) an? (?P<value>[\w ]{1,30}) allergy", single=False),
    _rule("language", rf"(?:speaks?|{_BE}fluent in) (?P<value>(?:fluent )?[A-Z].*)", single=False),
    _rule(
        "pet",
        rf"(?:have|has|adopted) (?P<value>(?:an?|two|three) (?:\w+ )?{_PET}\b.*)",
        single=False,
    ),
    _rule(
        "dislikes",
        rf"(?:hates?|dislikes?|(?:do|does) not (?:like|enjoy)|can't stand) (?P<value>{_THING})",
        single=False,
    ),
    _rule("likes", rf"(?:likes?|loves?|enjoys?|prefers?) (?P<value>{_THING})", single=False),
    _rule("habit", r"(?P<value>smok(?:e|es))(?: any ?more| every day| daily)?", single=False),
    _rule(
        "habit",
        r"(?:quit|stopped|gave up|given up) (?P<value>smoking)\b.{0,20}",
        single=False,
        ended=True,
    ),
    *(
        _rule(name, rf"{root}(?:e|es|s|y|ies)? (?P<value>{_THING})", single=False)
        for name, root in _HABITS.items()
    ),
    *(
        _rule(
            name,
            rf"(?:quit|stopped|gave up|given up) {root}y?ing (?P<value>{_THING})",
            single=False,
            ended=True,
        )
        for name, root in _HABITS.items()
    ),
)
