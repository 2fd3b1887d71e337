"""What a trial comes to, in a sentence or two."""

from ebb import Trial
from ebb_desktop.impact import facts, situations
from ebb_desktop.widgets.basics import Label
from ebb_desktop.wording import translate, translated

_ROOM_FOR_TWO_KINDS = 80
"""The most characters of facts and kinds that keep a headline short."""


def headline(trial: Trial) -> str:
    """What assistants would know, and when that would matter."""
    change = facts.sentence(trial)
    kinds = _leading_kinds(trial, _ROOM_FOR_TWO_KINDS - len(change))
    if change:
        matters = translate("impact", "{change}, which matters when you ask about {kinds}")
        return matters.format(change=change, kinds=kinds) if kinds else change
    if trial.facts_kept:
        kept = translate("impact", "Assistants would still know {facts}")
        return kept.format(facts=facts.named(trial.facts_kept))
    if kinds:
        told = translate("impact", "Assistants would be told something else about {kinds}")
        return told.format(kinds=kinds)
    if trial.changes:
        return translate("impact", "Some answers would change, but no lasting fact")
    return translate("impact", "None of the requests tried would change")


def extent(trial: Trial) -> str:
    """Whether other memories tell the same, and how many requests would change."""
    if trial.facts_lost and not (trial.situations or trial.changes):
        # Two zeros would read as if nothing were lost.
        counts = translate(
            "impact", "The requests tried do not call for it, but any that does would go without."
        )
    elif not trial.asked:
        counts = translate("impact", "{n:,} of {everyday:,} everyday requests would change.")
    elif trial.basis == "probes":
        counts = translate(
            "impact",
            "{n:,} of {everyday:,} everyday requests and {m:,} of {own:,} test questions "
            "would change.",
        )
    else:
        counts = translate(
            "impact",
            "{n:,} of {everyday:,} everyday requests and {m:,} of your own {own:,} would change.",
        )
    counts = counts.format(
        n=len(trial.situations),
        everyday=trial.situations_asked,
        m=len(trial.changes),
        own=trial.asked,
    )
    return " ".join([*facts.sources(trial), counts])


def own_heading(trial: Trial) -> Label:
    titles = {
        "given": translate("impact", "Your own questions"),
        "probes": translate("impact", "Test questions"),
    }
    label = Label(titles.get(trial.basis) or translate("impact", "Your own past requests"), "title")
    label.setContentsMargins(0, 12, 0, 0)
    label.setIndent(0)
    return label


def _leading_kinds(trial: Trial, room: int) -> str:
    kinds = [translated(changes[0].kind) for changes in situations.by_kind(trial)[:2]]
    if len(kinds) < 2 or sum(map(len, kinds)) > room:
        return "".join(kinds[:1])
    return translate("impact", "{first} or {second}").format(first=kinds[0], second=kinds[1])
