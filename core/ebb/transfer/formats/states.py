"""What a record says of its own life, in any key style: when it was written, and if it holds."""

from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime
from typing import Any, Literal

from ebb.messages import say
from ebb.transfer.formats import columns, dates
from ebb.transfer.formats.items import Skip

State = Literal["", "ended", "deleted"]
DELETED = Skip(say("Memories deleted or forgotten where they came from"))

_DELETED = "deleted removed forgotten forgiven erased trashed purged 已删除 删除 已遗忘"
_ENDED = (
    "archived paused expired ended inactive disabled invalid invalidated obsolete outdated stale "
    "superseded replaced retired retracted deprecated dormant 已归档 归档 已过期 过期 已失效 失效 "
    "已停用 停用 无效"
)
_WORDS: dict[str, State] = {
    **dict.fromkeys(_DELETED.split(), "deleted"),
    **dict.fromkeys(_ENDED.split(), "ended"),
}
_LIMITS = (
    "expires expiresat expireat expireson expiry expirydate expiration expirationdate validto "
    "validuntil validthrough supersededby replacedby 有效期至"
)
_FLAGS: dict[str, State] = {
    **{
        spelling.format(word): state
        for word, state in _WORDS.items()
        for spelling in ("{}", "is{}", "是否{}", "{}at", "{}on", "{}时间")
    },
    **dict.fromkeys(("forgetafter", "deleteafter"), "deleted"),
    **dict.fromkeys(_LIMITS.split(), "ended"),
}
_HOLDS = {f"{is_}{word}" for is_ in ("", "is") for word in ("active", "valid", "latest", "current")}
_HOLDS |= {"enabled", "isenabled", "有效", "是否有效"}
_STATUS = {"state", "status", "lifecycle", "状态"}
_YES, _NO = ("true", "yes", "y", "1", "是"), ("false", "no", "n", "0", "否")
_HOLDERS = ("metadata", "meta", "payload", "attributes", "properties")


def state_of(record: Mapping[str, Any]) -> State:
    found = {_state(name, value) for name, value in _fields(record)}
    return "deleted" if "deleted" in found else "ended" if "ended" in found else ""


def written_at(record: Mapping[str, Any]) -> datetime | None:
    values = dict(reversed(list(_fields(record))))
    found = (dates.parse_timestamp(values[name]) for name in columns.DATES if name in values)
    return next(filter(None, found), None)


def reader_for(header: list[str]) -> Callable[[list[str]], State]:
    """Tells the state of a table's rows."""
    known = _FLAGS.keys() | _HOLDS | _STATUS
    places = {name: n for n, name in enumerate(header) if columns.plain(name) in known}
    return lambda cells: state_of({name: cells[n] for name, n in places.items() if n < len(cells)})


def _fields(record: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for holder in (record, *(record.get(key) for key in _HOLDERS)):
        if isinstance(holder, Mapping):
            yield from ((columns.plain(key), value) for key, value in holder.items())


def _state(name: str, value: object) -> State:
    if value is None or isinstance(value, dict | list):
        return ""
    if name in _STATUS:
        return _WORDS.get(columns.plain(str(value)), "")
    if name in _HOLDS:
        return "ended" if str(value).casefold() in _NO else ""
    if name not in _FLAGS or (said := str(value).strip().casefold()) in (*_NO, "", "null", "none"):
        return ""
    holds = said in _YES or name.endswith("by") or _has_passed(value)
    return _FLAGS[name] if holds else ""


def _has_passed(value: object) -> bool:
    try:
        at = dates.parse_field(str(value), True)
    except ValueError:
        return False
    # Some programs write the year 1 for "never".
    return at is not None and at.year > 1970 and at.astimezone(UTC) <= datetime.now(UTC)
