"""The rules' claims as spans, and how far the reader lets them stand."""

import re
from collections.abc import Iterator

from ebb.text.claims import note_subject, split_updates, triples_in
from ebb.text.claims.reading import read
from ebb.text.claims.types import Triple
from ebb.text.facets import OTHER
from ebb.text.patterns import lazy
from ebb.text.reader.findings import LONGEST_FACT, Findings, Span
from ebb.text.sentences import spans as sentence_spans
from ebb.text.words import simplified

_ATTRIBUTES = {
    "name": "name, nickname, surname",
    "age": "age, birthday",
    "gender": "pronouns",
    "origin": "hometown",
    "language": "language",
    "body": "weight, height, shoe size, blood type",
    "home": "home, address",
    "money": "rent, salary, budget, income, mortgage",
    "transport": "car, drives",
    "job": "job title",
    "employer": "employer",
    "study": "major",
    "skill": "skill",
    "tools": "uses",
    "partner": "partner",
    "child": "son, daughter, child",
    "family": "mother, father, parents, sister, brother, grandmother, grandfather, aunt, uncle, "
    "cousin, niece, nephew",
    "friend": "friend, best friend, classmate, neighbour, flatmate",
    "colleague": "colleague, manager",
    "pet": "pet, cat, dog",
    "allergy": "allergy",
    "medication": "medication",
    "diet": "diet, eats",
    "food": "favourite food, favourite drink, favourite fruit, favourite restaurant",
    "hobby": "hobby, interest",
    "taste": "likes, dislikes",
    "plan": "goal",
}
_FACETS = {name: facet for facet, names in _ATTRIBUTES.items() for name in names.split(", ")}
_SETS_OFF = lazy(r"\n|: |：")


def speaks_plainly(message: str) -> bool:
    """Whether the rules may read an imported message. Pasted text is nearly always set off."""
    return (
        not _SETS_OFF.search(message)
        or not read(message, "user").says_more
        or len(split_updates(message)) > 1
    )


def by_rules(text: str) -> Findings:
    """A span for each facet of each sentence that makes a claim."""
    found: dict[Span, list[tuple[str, str, str]]] = {}
    for claim, at in _placed(text):
        found.setdefault(_sentence(text, claim, at), []).append(_named(claim))
    return Findings(tuple(span._replace(claims=tuple(claims)) for span, claims in found.items()))


def with_claims(text: str, findings: Findings, *, deliberate: bool) -> Findings:
    """The reader's findings, with each claim on the span that holds it.

    In a `deliberate` note, what only the rules found counts too.
    """
    spans = list(findings.spans)
    if deliberate and (subject := note_subject(text)):
        spans = [span._replace(subject=subject, person="") for span in spans]
    missed = []
    for claim, at in _placed(text):
        plain = _sentence(text, claim, at)
        place = next(
            (n for n, s in enumerate(spans) if s.overlaps(at, at + len(claim.value))), None
        )
        if place is None:
            missed.append(_named(claim))
        elif (plain.subject == "user") == (spans[place].subject == "user") or deliberate:
            span = spans[place]
            # Where the rules know the attribute they are the surer, but they know few.
            facet = span.facet if plain.facet in (OTHER, "taste", "tools") else plain.facet
            subject = span.subject if "user" not in (plain.subject, span.subject) else plain.subject
            claims = (*span.claims, _named(claim))
            change = plain.change or (span.change if span.change == "new" else "")
            spans[place] = span._replace(facet=facet, subject=subject, change=change, claims=claims)
    if deliberate:
        ruled = [span for span in by_rules(text).spans if set(span.claims) & set(missed)]
        spans += [s._replace(sense=findings.sense * (s.facet != OTHER)) for s in ruled]
    return findings._replace(spans=tuple(sorted(spans)))


def claims_stand(text: str, findings: Findings, *, imported: bool) -> bool:
    """Whether the reader lets the rules' claims retire other memories."""
    reading = read(text, "user")
    if not (imported or reading.says_more) and all(claim.assigned for claim in reading.claims):
        return True  # A note that only sets a value, however odd, was not handed over.
    for claim, at in _placed(text):
        end = at + len(claim.value)
        borrowed = any(start < end and at < stop for start, stop in findings.borrowed)
        found = any(span.overlaps(at, end) for span in findings.spans)
        is_personal = _facet(claim) != OTHER
        if not found and ((borrowed or is_personal) if imported else (borrowed and is_personal)):
            return False
    return True


def _placed(text: str) -> Iterator[tuple[Triple, int]]:
    for claim in triples_in(text):
        yield claim, _find(claim.value, text) or 0


def _sentence(text: str, claim: Triple, at: int) -> Span:
    start, end = next(((a, b) for a, b in sentence_spans(text) if at < b), (0, len(text)))
    start = max(start, min(at - LONGEST_FACT // 2, end - LONGEST_FACT))
    end = start + len(text[start:end][:LONGEST_FACT].rstrip(" .。;；"))
    subject = "user" if _FACETS.get(claim.subject) == "pet" else claim.subject
    if subject != "user" and (named := _find(subject, text)) is not None:
        subject = text[named : named + len(subject)]
    return Span(start, end, _facet(claim), subject, change="end" if claim.ended else "")


def _find(words: str, text: str) -> int | None:
    words, text = simplified(words), simplified(text)
    found = re.search(re.escape(words), text) or re.search(re.escape(words), text, re.IGNORECASE)
    return found.start() if found else None


def _facet(claim: Triple) -> str:
    if _FACETS.get(claim.subject) == "pet":
        return "pet"
    general = "taste" if claim.attribute.startswith("favourite ") else OTHER
    return _FACETS.get(claim.attribute, general)


def _named(claim: Triple) -> tuple[str, str, str]:
    return claim.subject, claim.attribute, claim.value
