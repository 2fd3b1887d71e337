"""Finding a table's header and columns, whichever kind of file its cells came from."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, zip_longest
from statistics import mode

from ebb.errors import FormatError
from ebb.messages import say
from ebb.transfer.formats import columns, dates, encoding, speakers, states
from ebb.transfer.formats.items import Detected, Item, Options, Skip
from ebb.transfer.formats.json_fields import is_user_name
from ebb.transfer.formats.rows import Row, row_items

ORIGIN = "table"
HEAD_ROWS = 50
"""How many rows the header and the columns are told from."""

Line = tuple[int, list[str]]
"""A row's number in its file, and its cells."""

_FORMULA_GUARD = re.compile(r"\A'(?='*(?:\s*[=+\-@＝＋－＠]|[\t\n]))")
_CLOCK = re.compile(r"\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")


def read_table(
    format: str, name: str, lines: Iterable[Line], options: Options, delimiter: str = ""
) -> Iterator[Item]:
    """Yield a `Detected` with the columns, then the items of the rows under the header."""
    filled = (line for line in map(_tidy, lines) if line[1])
    head = list(islice(filled, HEAD_ROWS))
    top = [cells for _, cells in head]
    position = find_header(top, options.columns)
    header = [] if position is None else top[position]
    start = 0 if position is None else position + 1
    body = top[start:]
    if not body:
        raise FormatError(say("{name} holds no rows. Put one memory in each row.", name=name))
    names = _names(header, len(header) or max(map(len, body)))
    mapping = columns.with_chosen(_mapping(names, body), options.columns, names, name)
    if "text" not in mapping:
        raise columns.no_text_column(name, names)
    yield Detected(format, tuple(names), mapping)
    if position:
        yield Skip(say("Rows above a table's header"), position)
    places = {role: names.index(column) for role, column in mapping.items()}
    clock = _clock_column(names, places)
    owner = columns.owner([name for name in names if name not in mapping.values()])
    if owner and all(map(is_user_name, _column(body, names.index(owner)))):
        places["owner"] = names.index(owner)
    state = states.reader_for(names)
    mended = (
        (number, _rejoined(cells, len(names), places, delimiter))
        for number, cells in chain(head[start:], filled)
        if len(cells) < 2 or cells != header
    )
    rows = (_row(number, cells, places, clock, state(cells)) for number, cells in mended)
    yield from row_items(name, ORIGIN, rows, options.day_first)


def find_header(rows: Sequence[list[str]], chosen: Mapping[str, str]) -> int | None:
    """The position of the row that names the columns, which may stand under titles."""
    if not rows:
        return None
    width = mode(_count(cells) for cells in reversed(rows))
    best, best_score = None, (0, 0)
    for position, cells in enumerate(rows):
        if any(map(dates.is_date, cells)):
            continue
        known = columns.named(cells)
        wanted = [name for name in chosen.values() if not name.isdigit()]
        found = len(known) + sum(columns.find(cells, name) is not None for name in wanted)
        # One familiar word is a header only at the top: further down it is somebody's cell.
        is_top = all(_count(above) < max(2, _count(cells)) for above in rows[:position])
        is_wide = _count(cells) >= width or "text" in known
        if found > 1 or (found and is_top and is_wide and position < 5):
            score = (found, _count(cells))
            if score > best_score or (score == best_score and _count(cells) == 1):
                best, best_score = position, score
    return _unfamiliar_header(rows, width) if best is None else best


def _unfamiliar_header(rows: Sequence[list[str]], width: int) -> int | None:
    """A row of words that stands over a column of dates or numbers."""
    position = next(i for i, cells in enumerate(rows) if _count(cells) >= width)
    first, below = rows[position], rows[position + 1 :]
    if not all(_is_words(cell) and len(cell) < 40 for cell in first if cell):
        return None
    for place, cell in enumerate(first):
        values = _column(below, place)
        if cell and values and not any(map(_is_words, values)):
            return position
    return None


def _mapping(names: list[str], body: list[list[str]]) -> dict[str, str]:
    """Columns by their names, and failing that by what they hold."""
    held = {name: _column(body, place) for place, name in enumerate(names)}
    mapping = columns.with_speaker(columns.named(names), held)
    free = {name: values for name, values in held.items() if name not in mapping.values()}
    lengths = {}
    for name, values in free.items():
        if not values:
            continue
        if sum(map(dates.is_date, values)) > len(values) / 2:
            # A named column, such as "Birthday", need not say when a row was written.
            if name.isdigit() or "text" not in mapping:
                mapping.setdefault("date", name)
        elif all(speakers.role(value) in ("user", "assistant") for value in values):
            mapping.setdefault("speaker", name)
        elif any(map(_is_words, values)):
            lengths[name] = sum(len(value.encode()) for value in values)
    longest, *others = sorted(lengths, key=lengths.__getitem__, reverse=True) or [""]
    if longest and all(lengths[longest] >= 2 * lengths[other] for other in others):
        mapping.setdefault("text", longest)
    return mapping


def _clock_column(names: list[str], places: dict[str, int]) -> int | None:
    found = filter(None, (columns.find(names, name) for name in ("time", "时间")))
    return next((names.index(n) for n in found if names.index(n) not in places.values()), None)


def _row(
    number: int, cells: list[str], places: dict[str, int], clock: int | None, state: states.State
) -> Row:
    values = {role: _cell(cells, place) for role, place in places.items()}
    time = "" if clock is None else _cell(cells, clock)
    if _CLOCK.fullmatch(time) and values.get("date") and ":" not in values["date"]:
        values["date"] += f" {time}"
    return Row(number, state=state, **values)


def _rejoined(cells: list[str], width: int, places: dict[str, int], delimiter: str) -> list[str]:
    """Mend a row that is too wide because its text holds the delimiter without quotes."""
    extra, text = len(cells) - width, places["text"]
    if extra <= 0 or not delimiter:
        return cells
    if places.get("date", -1) > text and dates.is_date(cells[places["date"]]):
        return cells
    end = text + extra + 1
    return [*cells[:text], f"{delimiter} ".join(cells[text:end]), *cells[end:]]


def _tidy(line: Line) -> Line:
    cells = [_FORMULA_GUARD.sub("", encoding.clean(cell)).strip() for cell in line[1]]
    while cells and not cells[-1]:
        cells.pop()
    return line[0], cells


def _names(header: list[str], width: int) -> list[str]:
    """Columns without a name of their own go by their number."""
    names: dict[str, None] = {}
    for number, name in zip_longest(range(1, width + 1), header, fillvalue=""):
        unique = name or str(number)
        while unique in names:
            unique = f"{unique} {number}"
        names[unique] = None
    return list(names)


def _column(rows: Sequence[list[str]], place: int) -> list[str]:
    return [cell for cells in rows if (cell := _cell(cells, place))]


def _cell(cells: list[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def _count(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _is_words(cell: str) -> bool:
    return _LETTER.search(cell) is not None and not dates.is_date(cell)
