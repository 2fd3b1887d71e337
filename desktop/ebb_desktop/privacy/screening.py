"""What the rules make of a draft."""

from PySide6.QtCore import QCoreApplication

from ebb import Screening
from ebb_desktop.theme import Tone
from ebb_desktop.widgets.basics import Label
from ebb_desktop.wording import shorten, translated

translate = QCoreApplication.translate


def describe(screening: Screening) -> list[Label]:
    """The verdict, the text as it would be saved, and the rules responsible."""
    verdict, tone = _verdict(screening)
    text = Label(shorten(screening.text or screening.draft))
    rules = [Label(translated(rule.description), "small") for rule in screening.matched]
    return [Label(verdict, "strong", tone), text, *rules]


def _verdict(screening: Screening) -> tuple[str, Tone]:
    if screening.refused:
        return translate("screening", "Would be refused"), "lost"
    redacted = any(rule.action == "redact" for rule in screening.matched)
    if redacted and screening.sensitive:
        return translate("screening", "Would be redacted and marked sensitive"), "unsure"
    if redacted:
        return translate("screening", "Would be redacted"), "unsure"
    if screening.sensitive:
        return translate("screening", "Would be marked sensitive"), "unsure"
    return translate("screening", "Would be saved as it is"), "gained"
