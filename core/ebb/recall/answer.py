"""Put a ranking into words: reasons, caveats, and what was left out."""

import numpy as np

from ebb.index.catalog import Floats, Mask
from ebb.messages import Message, say
from ebb.recall.evidence import Evidence, gather
from ebb.recall.memories import as_memories, source_of
from ebb.recall.question import Question
from ebb.recall.ranking import Ranking
from ebb.recall.view import View
from ebb.store.records import Record
from ebb.text.words import key_words, terms
from ebb.types import Answer, Hit, LeftOut, Memory

_WOULD_HAVE_MATCHED = 0.35
_MOST_LEFT_OUT = 5
_NEAR_MISSES = 2


def explain(view: View, question: Question, ranking: Ranking) -> Answer:
    found = view.records(ranking.ids)
    hits = [
        Hit(
            memory=memory,
            relevance=float(ranking.relevance[n]),
            score=float(ranking.scores[n]),
            reasons=_reasons(view, question, ranking, int(ranking.places[n]), found[n]),
            source=source_of(memory),
            possibly_outdated=memory.id in ranking.outdated,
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
    )


def left_out(view: View, question: Question, ranking: Ranking) -> list[LeftOut]:
    """Memories that their state kept out of an answer, and then the nearest misses."""
    chosen: list[int] = []
    hidden = (view.catalog.rows["state"] > 0) & ~view.visible_to(question.reading)
    if hidden.any():
        evidence = gather(view, question, 1, hidden)
        chosen += _leading(evidence, evidence.relevance >= _WOULD_HAVE_MATCHED, _MOST_LEFT_OUT)
    withheld = len(chosen)
    missed = ~np.isin(ranking.evidence.ids, ranking.ids)
    chosen += _leading(ranking.evidence, missed, _NEAR_MISSES)
    weak = say("Weaker than the hits") if ranking.ids else say("Too weak a match")
    memories = as_memories(view.db, view.records(chosen), view.settings, view.now)
    return [LeftOut(m, _why_hidden(m) if n < withheld else weak) for n, m in enumerate(memories)]


def _leading(evidence: Evidence, among: Mask, count: int) -> list[int]:
    ids: list[int] = evidence.ids[among][
        np.lexsort((-evidence.ids[among], -evidence.scores[among]))
    ].tolist()
    return ids[:count]


def _why_hidden(memory: Memory) -> Message:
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
    top = hits[0]
    doubts = {
        say("This was only a guess."): top.memory.standing == "guess",
        say("An assistant said this, and you have not confirmed it."): top.memory.standing
        == "assistant",
        say("This was asked about, but no answer was stated."): top.memory.kind == "question",
        say(
            "Memories disagree. The newer comes first, and the older may be outdated."
        ): ranking.contested,
        say("This has not come up for a long time, and may no longer hold."): ranking.faded,
        say("These memories may not answer the question."): top.relevance < view.settings.threshold,
    }
    return [doubt for doubt, applies in doubts.items() if applies]


def _understood(view: View, question: Question) -> tuple[str, ...]:
    reading = question.reading
    notes = (
        [say("Words: {words}", words=", ".join(words[:8]))]
        if (words := key_words(question.text))
        else []
    )
    notes += [say("What {name} said", name=name) for name in question.names(view.catalog.speakers)]
    if reading.period:
        notes.append(say("The time “{phrase}”", phrase=reading.period.phrase))
    if reading.about_past:
        notes.append(say("Earlier values too"))
    return tuple(notes)


def _reasons(
    view: View, question: Question, ranking: Ranking, place: int, record: Record
) -> tuple[str, ...]:
    def signal(*names: str) -> float:
        values: list[Floats] = [ranking.evidence.signals[name][place] for name in names]
        return float(max(values))

    held = set(record.terms.split())
    shared = [word for word in key_words(question.text) if held.issuperset(terms(word))]
    context = signal("words_around", "meaning_before", "meaning_after") > 0.2
    matches = {
        say("States what you asked about"): signal("states_it"),
        say("Close in meaning"): signal("meaning") > 0.15,
        say("Mentions {words}", words=", ".join(shared[:6])): shared,
        say("Follows from the conversation around it"): context,
        say("From the time you asked about"): signal("in_period"),
        say("Said by {name}", name=record.speaker): question.names([record.speaker]),
    }
    notes = {
        say("An earlier value, since replaced"): record.state == "superseded",
        say("Possibly outdated"): record.id in ranking.outdated,
        say("A guess"): record.standing == "guess",
        say("A commitment"): record.standing == "commitment",
        say("Said by an assistant"): record.standing == "assistant",
    }
    reasons = [reason for reason, applies in matches.items() if applies] or [say("Loosely related")]
    return (*reasons, *(note for note, applies in notes.items() if applies))
