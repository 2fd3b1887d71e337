"""Words for the engine's values, so that every view names them alike."""

from datetime import date, datetime

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from ebb import Change, Memory, Message, State, Tier, Verdict, lab
from ebb_desktop.theme import Tone

translate = QCoreApplication.translate


def translated(said: str | BaseException) -> str:
    """An engine sentence or error in the user's language. Show every one through this."""
    message = said.args[0] if isinstance(said, BaseException) and said.args else said
    if not isinstance(message, Message):
        return str(said)
    values = {name: _spelled(value) for name, value in message.values.items()}
    try:
        return translate("engine", message.template).format(**values)
    except (LookupError, ValueError):  # A faulty translation must not hide the sentence.
        return str(message)


def _spelled(value: object) -> object:
    if isinstance(value, date):
        long_form = translate("wording", "d MMMM yyyy")
        return QLocale().toString(QDate(value.year, value.month, value.day), long_form)
    return translated(value) if isinstance(value, Message | BaseException) else value


def counted(n: int, one: str, many: str) -> str:
    """Choose the singular or the plural sentence, and fill in its `{n}`."""
    return (one if n == 1 else many).format(n=f"{n:,}")


def project(folder: str) -> str:
    name = folder.replace("\\", "/").rpartition("/")[2]
    return translate("wording", "Project {name}").format(name=shorten(name, 32))


def memory_count(n: int) -> str:
    return counted(n, translate("wording", "1 memory"), translate("wording", "{n} memories"))


def shorten(text: str, limit: int = 240) -> str:
    """The start of a text, as one paragraph."""
    start = " ".join(text[: limit * 4].split())
    return start if len(start) <= limit else start[:limit].rstrip() + "…"


def heading(name: str) -> str:
    """A name that the engine gives to a topic, a subject or an attribute, as a title."""
    words = shorten(translated(name), 60)
    return words[:1].upper() + words[1:]


def percent(share: float) -> str:
    return "<1%" if 0 < share <= 0.005 else f"{share:.0%}"


def day(at: datetime | None, form: str = "") -> str:
    if at is None:
        return translate("wording", "No date")
    try:
        local = at.astimezone()
    except (OSError, OverflowError, ValueError):  # Windows has no local time before 1970.
        local = at
    when = QDate(local.year, local.month, local.day)
    return QLocale().toString(when, form or translate("wording", "d MMM yyyy"))


def source(memory: Memory) -> str:
    title = shorten(memory.conversation_title, 60)
    parts = [title and translate("wording", "“{title}”").format(title=title), memory.origin]
    return ", ".join(filter(None, parts)) or translate("wording", "Added directly")


def state(value: State) -> tuple[str, Tone]:
    names: dict[State, tuple[str, Tone]] = {
        "active": (translate("wording", "Active"), "muted"),
        "superseded": (translate("wording", "Replaced"), "unsure"),
        "forgiven": (translate("wording", "Forgiven"), "unsure"),
        "dormant": (translate("wording", "Dormant"), "unsure"),
        "pending": (translate("wording", "Being deleted"), "lost"),
    }
    return names[value]


def standing(memory: Memory) -> str:
    if memory.speaker not in ("user", "assistant"):
        return translate("wording", "Said by {name}").format(name=shorten(memory.speaker, 16))
    if memory.kind == "question":
        return translate("wording", "A question")
    return {
        "stated": translate("wording", "Stated by you"),
        "commitment": translate("wording", "A promise"),
        "guess": translate("wording", "A guess"),
        "assistant": translate("wording", "Said by an assistant"),
    }[memory.standing]


def marks(memory: Memory, *, outdated: bool = False) -> list[tuple[str, Tone]]:
    """Whatever sets a memory apart from a plain, current fact."""
    standings: dict[str, tuple[str, Tone]] = {
        "guess": (translate("wording", "A guess"), "unsure"),
        "commitment": (translate("wording", "A promise"), "accent"),
        "assistant": (translate("wording", "Said by an assistant"), "unsure"),
    }
    found = [standings[memory.standing]] if memory.standing in standings else []
    if memory.state != "active":
        found.append(state(memory.state))
    elif outdated or memory.outdated_by is not None:
        found.append((translate("wording", "Possibly outdated"), "unsure"))
    return found


def can_collapse(memory: Memory) -> bool:
    """Whether to warn when it is weak: known answers rest on it, and no pin holds it."""
    return memory.firm and memory.state == "active" and not memory.pinned


def tier(value: Tier) -> str:
    return {
        "working": translate("wording", "Working memory"),
        "long-term": translate("wording", "Long-term"),
        "profile": translate("wording", "Profile"),
    }[value]


def verdict(value: Verdict) -> tuple[str, Tone]:
    names: dict[Verdict, tuple[str, Tone]] = {
        "known": (translate("wording", "known"), "gained"),
        "unsure": (translate("wording", "unsure"), "unsure"),
        "unknown": (translate("wording", "unknown"), "muted"),
    }
    return names[value]


def change(value: Change) -> tuple[str, Tone]:
    """How an answer changes, in a few words."""
    if value.blind_spot:
        return translate("wording", "becomes a blind spot"), "lost"
    if value.before.verdict != value.after.verdict:
        after, tone = verdict(value.after.verdict)
        return f"{verdict(value.before.verdict)[0]} → {after}", tone
    if value.major:
        top_is_new = bool(value.gained) and value.gained[0] is value.after.hits[0]
        top_is_lost = bool(value.lost) and value.lost[0] is value.before.hits[0]
        good = top_is_new and not top_is_lost
        return translate("wording", "main source changes"), "gained" if good else "lost"
    return translate("wording", "small change"), "unsure"


def cannot_write(path: object) -> str:
    return translate("wording", "Cannot write {path}. Choose another folder.").format(path=path)


def curve_titles() -> dict[str, str]:
    return {name: translated(curve.title) for name, curve in lab.curves().items()}
