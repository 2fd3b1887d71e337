"""Cut a run of updates into one piece for each."""

from ebb.text.claims.assignments import assignment
from ebb.text.claims.keys import stemmed
from ebb.text.claims.notes import split_note
from ebb.text.claims.reading import read
from ebb.text.patterns import lazy
from ebb.text.sentences import spans

_SEGMENT = lazy(r"[^;；\s][^;；\n]*")
_MARK = lazy(r"[:：=;；\n]| [-–—] ")
_SENTENCE_END = lazy(r"[.!?] |[。！？].")


def split_updates(text: str) -> list[str]:
    """The verbatim pieces of a run of updates, with prose kept together; else `[text]`."""
    if "\n" not in text and split_note(text):
        # A piece cut from a note would lose the name that it is about.
        return [text]
    if len(_MARK.findall(text)) < 2 and len(read(text, "user").claims) < 2:
        return [text]
    pieces = _pieces(text)
    if len(pieces) < 2:
        return [text]
    updates = [assignment(text[start:end], "user") is not None for start, end in pieces]
    if sum(updates) < 2 or not _is_run(updates):
        updates = _restatements([text[start:end] for start, end in pieces])
    if not any(updates):
        return [text]
    merged: list[tuple[int, int]] = []
    for index, (start, end) in enumerate(pieces):
        if index and not updates[index] and not updates[index - 1]:
            start = merged.pop()[0]
        merged.append((start, end))
    return [text[start:end].strip() for start, end in merged]


def _pieces(text: str) -> list[tuple[int, int]]:
    found = []
    for segment in _SEGMENT.finditer(text):
        offset, part = segment.start(), segment[0]
        if _SENTENCE_END.search(part) and "    " not in part:
            found += [(offset + start, offset + end) for start, end in spans(part)]
        else:
            found.append(segment.span())
    return found


def _is_run(updates: list[bool]) -> bool:
    """A few labelled lines scattered through a long document are no run."""
    first = updates.index(True)
    last = len(updates) - updates[::-1].index(True)
    return 2 * sum(updates) > last - first


def _restatements(pieces: list[str]) -> list[bool]:
    """Mark the sentences that give one attribute different values."""
    seen: dict[tuple[str, str], dict[int, str]] = {}
    for index, piece in enumerate(pieces):
        for claim in read(piece, "user").claims:
            if (fact := claim.fact).single:
                seen.setdefault((fact.subject, stemmed(fact.attribute)), {})[index] = fact.value
    marked = {index for values in seen.values() if len({*values.values()}) > 1 for index in values}
    return [index in marked for index in range(len(pieces))]
