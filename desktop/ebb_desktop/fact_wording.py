"""Words for facts, so that every view names them alike."""

from collections.abc import Iterable
from datetime import datetime

from ebb import Fact, Status
from ebb_desktop.wording import counted, day, heading, project, shorten, translate


def area_title(area: str) -> str:
    titles = {
        "you": translate("facts", "You"),
        "home": translate("facts", "Home"),
        "work": translate("facts", "Work"),
        "people": translate("facts", "People"),
        "health": translate("facts", "Health"),
        "food": translate("facts", "Food"),
        "leisure": translate("facts", "Leisure"),
        "money": translate("facts", "Money"),
        "plans": translate("facts", "Plans"),
        "assistants": translate("facts", "How assistants answer"),
    }
    return titles.get(area) or translate("facts", "Other")


def group_title(fact: Fact) -> str:
    """What a fact is listed under: its project, its area, or the person whom it is about."""
    if fact.project:
        return project(fact.project)
    return area_title(fact.area) if fact.subject == "user" else heading(fact.subject)


def grouped(facts: Iterable[Fact]) -> dict[str, list[Fact]]:
    groups: dict[str, list[Fact]] = {}
    for fact in facts:
        groups.setdefault(group_title(fact), []).append(fact)
    return groups


def statement(fact: Fact) -> str:
    """A fact's words where no heading tells whom they are about."""
    if fact.subject == "user" or fact.subject.casefold() in fact.text.casefold():
        return fact.text
    return translate("facts", "{name}: {fact}").format(name=heading(fact.subject), fact=fact.text)


def quoted(fact: Fact) -> str:
    return translate("wording", "“{title}”").format(title=statement(fact).rstrip(".。"))


def fact_count(n: int) -> str:
    return counted(n, translate("facts", "1 fact"), translate("facts", "{n} facts"))


def headline(facts: int, status: Status) -> str:
    one, many = translate("facts", "1 message"), translate("facts", "{n} messages")
    return translate("facts", "{facts} from {messages}").format(
        facts=fact_count(facts), messages=counted(sum(status.counts.values()), one, many)
    )


def reading(status: Status) -> tuple[str, tuple[int, int]]:
    """How far the search for facts has got, in words and as (done, total)."""
    total = sum(status.counts.values())
    done = max(total - status.unread, 0)
    sentence = translate("facts", "Reading for facts: {done:,} of {total:,}")
    return sentence.format(done=done, total=total), (done, total)


def caveat(fact: Fact, newer: Fact | None = None) -> str:
    """Why a fact cannot be relied on, or nothing if it can."""
    if fact.state == "current":
        return ""
    state = (
        translate("facts", "No longer true.")
        if fact.state == "past"
        else translate("facts", "This may be out of date.")
    )
    later = translate("facts", "{state} Later you said {fact}.")
    return later.format(state=state, fact=quoted(newer)) if newer else state


def since(at: datetime) -> str:
    month = day(at, translate("facts", "MMMM yyyy"))
    return translate("facts", "Since {month}.").format(month=month)


def whence(place: str, at: datetime | None) -> str:
    parts = [shorten(place, 60) or translate("wording", "Added directly"), day(at) if at else ""]
    return " · ".join(filter(None, parts))
