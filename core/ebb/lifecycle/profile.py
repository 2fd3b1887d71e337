"""The current attributes and preferences, read from the memories that state them."""

from collections.abc import Iterable

from ebb.messages import say
from ebb.store import records
from ebb.store.database import Database
from ebb.store.records import Record
from ebb.text.facts import Fact, facts_in, locate
from ebb.text.words import fold, has_chinese

_LABELS = {
    str(label): label
    for label in (
        say("home"),
        say("hometown"),
        say("address"),
        say("employer"),
        say("job title"),
        say("phone"),
        say("email"),
        say("name"),
        say("age"),
        say("weight"),
        say("height"),
        say("rent"),
        say("salary"),
        say("birthday"),
        say("diet"),
        say("password"),
        say("wifi password"),
        say("shoe size"),
        say("blood type"),
        say("budget"),
        say("major"),
        say("allergy"),
        say("language"),
        say("hobby"),
        say("pet"),
        say("likes"),
        say("dislikes"),
        say("car"),
        say("medication"),
        say("skill"),
        say("interest"),
        say("goal"),
        say("uses"),
        say("eats"),
        say("favourite colour"),
        say("favourite drink"),
        say("favourite food"),
        say("favourite film"),
        say("favourite book"),
        say("favourite song"),
        say("favourite singer"),
        say("favourite season"),
        say("favourite restaurant"),
        say("mother"),
        say("father"),
        say("parents"),
        say("sister"),
        say("brother"),
        say("son"),
        say("daughter"),
        say("partner"),
        say("grandmother"),
        say("grandfather"),
        say("aunt"),
        say("uncle"),
        say("cousin"),
        say("niece"),
        say("nephew"),
        say("child"),
        say("friend"),
        say("best friend"),
        say("colleague"),
        say("classmate"),
        say("neighbour"),
        say("flatmate"),
        say("manager"),
        say("landlord"),
        say("doctor"),
        say("dentist"),
        say("therapist"),
        say("teacher"),
        say("coach"),
        say("client"),
        say("cat"),
        say("dog"),
    )
}


def is_profile(record: Record) -> bool:
    """Whether a memory is the user's own statement of a fact, and in use."""
    firm = (record.standing, record.kind, record.speaker) == ("stated", "statement", "user")
    return firm and record.state == "active" and bool(record.fact_keys)


def current_facts(db: Database) -> list[tuple[Fact, Record]]:
    """Each value once, with its latest statement. The user's own come first."""
    found: dict[tuple[str, str, str], tuple[Fact, Record]] = {}
    holders = records.select(db, "state = 'active' AND instr(terms, '#k')")
    for record in sorted(filter(is_profile, holders), key=lambda record: record.place):
        for fact in facts_in(record.text, record.speaker):
            name = (fact.subject, fact.attribute, fold(fact.value))
            if not fact.ended and _is_translation(fact, found.values()):
                continue
            found.pop(name, None)
            if not fact.ended:
                found[name] = fact, record
    return sorted(
        found.values(),
        key=lambda entry: (entry[0].subject != "user", entry[0].subject, entry[0].attribute),
    )


def label(name: str) -> str:
    """The name of an attribute or a relation, as a translatable message if Ebb knows it."""
    if name not in _LABELS and name.startswith("favourite ") and has_chinese(name):
        return name.replace("favourite ", "最喜欢的", 1)
    return _LABELS.get(name, name)


def _is_translation(fact: Fact, listed: Iterable[tuple[Fact, Record]]) -> bool:
    """Whether a home is already listed in the other language."""
    if fact.attribute != "home" or not (place := locate(fact.value)):
        return False
    return any(
        (other.subject, other.attribute) == (fact.subject, "home")
        and has_chinese(other.value) != has_chinese(fact.value)
        and locate(other.value) == place
        for other, _ in listed
    )
