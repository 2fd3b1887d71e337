"""Put a ranking into words: reasons, caveats, and what was left out."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from ebb.memory.attribute_names import FACET_TITLES
from ebb.messages import Message, say
from ebb.recall.bearing import ASKED_FOR, NEEDED
from ebb.recall.evidence import Evidence, gather
from ebb.recall.memories import as_memories, source_of
from ebb.recall.question import Question
from ebb.recall.ranking import Ranking
from ebb.recall.view import View
from ebb.storage.index.catalog import Mask
from ebb.storage.records import Record
from ebb.text.checks import local_time
from ebb.text.requests import KINDS
from ebb.text.words import key_words, terms
from ebb.types.answers import Answer, Hit, LeftOut
from ebb.types.memories import Memory

_WOULD_HAVE_MATCHED = 0.35
_MOST_LEFT_OUT = 5
_NEAR_MISSES = 2
_STANDINGS = {
    "guess": say("A guess"),
    "commitment": say("A commitment"),
    "assistant": say("Said by an assistant"),
}


def explain(view: View, question: Question, ranking: Ranking) -> Answer:
    found, bearing = view.records(ranking.ids), ranking.evidence.bearing
    hits = [
        Hit(
            memory=as_shown(view, memory),
            relevance=float(ranking.relevance[n]),
            score=float(ranking.scores[n]),
            reasons=_reasons(view, question, ranking, int(ranking.places[n]), found[n]),
            source=_source(found[n], memory),
            possibly_outdated=memory.id in ranking.outdated
            or bool(memory.state == "active" and bearing.stale[ranking.places[n]]),
            fact=bearing.facts[ranking.places[n]],
            facts=bearing.all_at(ranking.places[n]),
            needed=bool(bearing.needed[ranking.places[n]] >= NEEDED),
        )
        for n, memory in enumerate(as_memories(view.db, found, view.settings, view.now))
    ]
    words_only = not (question.by_meaning and view.fully_indexed)
    caveats = _doubts(view, ranking, hits)
    if words_only:
        caveats.append(say("Matched by words only, not by meaning."))
    return Answer(
        question=question.text,
        verdict=ranking.verdict,
        hits=hits,
        caveats=tuple(caveats),
        understood=_understood(view, question),
        considered=len(ranking.evidence.ids),
        words_only=words_only,
        overview=view.ledger.facts() if question.aim.everything else [],
    )


def as_shown(view: View, memory: Memory) -> Memory:
    """A memory without what would tell a client of others that it may not see."""
    if view.grant is None:
        return memory
    successor, doubter = (
        id_ if id_ and id_ < len(view.visible) and view.visible[id_] else None
        for id_ in (memory.superseded_by, memory.outdated_by)
    )
    return replace(memory, conversation_title="", superseded_by=successor, outdated_by=doubter)


def withheld(view: View, question: Question) -> list[LeftOut]:
    """Memories that their state, or the grant, kept out of an answer. For the owner's eyes."""
    hidden = view.catalog.present & ~view.visible_to(question.reading)
    if not hidden.any():
        return []
    evidence = gather(view, question, 1, hidden)
    chosen = _leading(evidence, evidence.relevance >= _WOULD_HAVE_MATCHED, _MOST_LEFT_OUT)
    return [LeftOut(memory, why_hidden(view, memory)) for memory in _memories(view, chosen)]


def near_misses(view: View, ranking: Ranking) -> list[LeftOut]:
    missed = _leading(ranking.evidence, ~np.isin(ranking.evidence.ids, ranking.ids), _NEAR_MISSES)
    weak = say("Weaker than the hits") if ranking.ids else say("Too weak a match")
    return [LeftOut(memory, weak) for memory in _memories(view, missed)]


def _memories(view: View, ids: list[int]) -> list[Memory]:
    return as_memories(view.db, view.records(ids), view.settings, view.now)


def _source(record: Record, memory: Memory) -> Message:
    imported = record.conversation_id is not None or record.source_digest is not None
    if imported or not record.origin or memory.at is None:
        return source_of(memory)
    day = local_time(memory.at).date()
    return say("a note that {client} saved on {day}", client=record.origin, day=day)


def _leading(evidence: Evidence, among: Mask, count: int) -> list[int]:
    ids: list[int] = evidence.ids[among][
        np.lexsort((-evidence.ids[among], -evidence.scores[among]))
    ].tolist()
    return ids[:count]


def why_hidden(view: View, memory: Memory) -> Message:
    if view.grant and memory.state in ("active", "superseded"):
        if view.db.space not in view.grant.spaces:
            return say("In a space that this assistant may not use")
        if view.grant.project is not None and memory.project not in ("", view.grant.project):
            return say("About another project")
        if memory.grade == "sensitive" and not view.grant.sensitive:
            return say("Sensitive, and not granted to this assistant")
        if view.unread[memory.id]:
            return say("Not yet checked for private matters")
    if memory.state == "active" and view.repeats_hidden[memory.id]:
        return say("It follows from a memory that is hidden")
    if memory.state == "active" and view.settings.recall_floor and view.faded[memory.id]:
        return say("Faded below the recall floor")
    match memory.state:
        case "superseded":
            return say("Replaced by a newer value")
        case "forgiven":
            return say("Forgiven, so it shapes no answer")
        case "dormant":
            return say("Put aside to stay within the budget")
        case "pending":
            return say("Waiting to be erased")
    return say("Said after the date you asked about")


def _doubts(view: View, ranking: Ranking, hits: list[Hit]) -> list[Message]:
    if not hits:
        return [say("Nothing is known about this.")]
    top, facts, place = hits[0], ranking.evidence.bearing, ranking.places[0]
    doubts = {
        say("This was only a guess."): top.memory.standing == "guess",
        say("An assistant said this, and you have not confirmed it."): top.memory.standing
        == "assistant",
        say("This was asked about, but no answer was stated."): top.memory.kind == "question"
        and top.fact is None,
        say("These do not seem to be your own words."): facts.borrowed[place],
        say("This may no longer be true."): facts.stale[place]
        and top.memory.state == "active"
        and not ranking.contested,
        say("This message does not seem to tell a lasting fact."): facts.empty[place]
        and ranking.verdict != "known"
        and top.relevance >= view.settings.threshold
        and not facts.borrowed[place],
        say(
            "Memories disagree. The newer comes first, and the older may be outdated."
        ): ranking.contested,
        say("This has not come up for a long time, and may no longer hold."): ranking.faded,
        say("These memories may not answer the question."): top.relevance < view.settings.threshold
        and facts.needed[place] < NEEDED,
        say("These facts may bear on the request."): top.relevance < view.settings.threshold
        and facts.needed[place] >= NEEDED,
    }
    found = [doubt for doubt, applies in doubts.items() if applies]
    return found or [say("More than one fact could answer this.")] * (ranking.verdict == "unsure")


def _understood(view: View, question: Question) -> tuple[str, ...]:
    reading = question.reading
    notes = (
        [say("Words: {words}", words=", ".join(words[:8]))]
        if (words := key_words(question.text))
        else []
    )
    # That a name is a speaker's may be known only from memories outside the grant.
    names = [] if view.grant else question.names(view.catalog.speakers)
    notes += [say("What {name} said", name=name) for name in names]
    if reading.period:
        notes.append(say("The time “{phrase}”", phrase=reading.period.phrase))
    if reading.about_past:
        notes.append(say("Earlier values too"))
    return tuple(notes)


@lru_cache(maxsize=1)
def _word_terms(question: str) -> list[tuple[str, list[str]]]:
    return [(word, terms(word)) for word in key_words(question)]


def _reasons(
    view: View, question: Question, ranking: Ranking, place: int, record: Record
) -> tuple[str, ...]:
    def signal(name: str) -> float:
        return float(ranking.evidence.signals[name][place])

    held = set(record.terms.split())
    shared = [word for word, needed in _word_terms(question.text) if held.issuperset(needed)]
    context = max(map(signal, ("words_around", "meaning_before", "meaning_after"))) > 0.2
    reasons = []
    if signal("states_it") or ranking.evidence.bearing.asked[place] >= ASKED_FOR:
        reasons.append(say("States what you asked about"))
    if (fact := ranking.evidence.bearing.facts[place]) and ranking.evidence.bearing.needed[
        place
    ] >= NEEDED:
        what, task = FACET_TITLES[fact.facet], KINDS[question.aim.kind]
        reasons.append(say("{what} matters for {task}", what=what, task=task))
    if signal("meaning") > 0.15:
        reasons.append(say("Close in meaning"))
    if shared:
        reasons.append(say("Mentions {words}", words=", ".join(shared[:6])))
    if context:
        reasons.append(say("Follows from the conversation around it"))
    if signal("in_period"):
        reasons.append(say("From the time you asked about"))
    if question.names([record.speaker]):
        reasons.append(say("Said by {name}", name=record.speaker))
    reasons = reasons or [say("Loosely related")]
    if record.state == "superseded":
        reasons.append(say("An earlier value, since replaced"))
    if record.id in ranking.outdated:
        reasons.append(say("Possibly outdated"))
    if record.standing in _STANDINGS:
        reasons.append(_STANDINGS[record.standing])
    return tuple(reasons)
