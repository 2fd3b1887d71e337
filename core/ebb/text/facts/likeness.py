"""Tell a rival value from a remark: "my rent is 3 days late" gives no new rent."""

import re

from ebb.text.facts import vocabulary as known
from ebb.text.facts.places import locate
from ebb.text.words import has_chinese

_AMOUNTS = known.listed("weight height rent salary wage income mortgage budget phone age")
_MEASURE = re.compile(
    r"[\d\W]|(?<![a-z])(?:k|kgs?|kilo(?:gram)?s?|lbs?|pounds?|stone|st|cm|m|ft|feet|foot|inches"
    r"|dollars|euros?|quid|yuan|usd|eur|gbp|rmb|about|around|roughly|just|only|an?|per|month(?:ly)?"
    r"|years?|week|old|pcm)(?![a-z])|公斤|千克|厘米|每个?月|1?一?个月$|大约|左右|块钱|[斤磅米元块万千岁约多]",
    re.IGNORECASE,
)
_CONDITION = re.compile(
    r" (?:for|at|on|in|when|while|until|after|before|with|without|above|below|half|most)\b.*"
)
_DESCRIPTION = re.compile(
    r"(?:\d+|two|three|four|five|six|eight|ten|twelve|twenty) (?:\w+ )?"
    r"(?:minutes|hours|years|miles|pages|characters|digits|letters)\b"
    r"|(?:missing|playing|touring|coming|closing)\b|.*(?:[那这]种|的|[一-鿿]{2}人)$"
)
_ORGANISATION = re.compile(
    r"(?:公司|集团|科技|网络|银行|医院|学校|[大中小]学|[学究计]院|[务究]所|工作室|设计|教育|传媒|咨询"
    r"|[厂局社]|[A-Za-z])$"
)
_NO_EMPLOYER = re.compile(r"[用为给和跟]|.*(?:的|[馆厅园楼村区路上里边外]$)")
_NO_TOWN = re.compile(r".*(?:的|[厅室房间楼层床座铺位]|[东南西北旁][边面侧]|家$)")


def is_rival(attribute: str, before: str, after: str, changed: bool) -> bool:
    """Whether a later value is the same kind of thing as an earlier one."""
    if attribute in _AMOUNTS:
        return _beyond_the_figure(after) <= _beyond_the_figure(before)
    if attribute == "home":
        return not has_chinese(after) or bool(locate(after)) or not _NO_TOWN.match(after)
    if attribute == "employer" and has_chinese(after):
        named = _ORGANISATION.search(after) is not None
        return named or (changed and not _NO_EMPLOYER.match(after))
    if changed:
        return True
    if attribute == "hometown":
        return bool(locate(before)) == bool(locate(after))
    if _DESCRIPTION.match(after) and not _DESCRIPTION.match(before):
        return False
    if attribute.startswith("favourite ") and _is_title(before) != _is_title(after):
        return False
    return _condition(after) in {"", _condition(before)}


def _beyond_the_figure(amount: str) -> set[str]:
    return set(_MEASURE.sub(" ", amount).split())


def _condition(value: str) -> str:
    """The "at Christmas" of "cider at Christmas"."""
    found = _CONDITION.search(value)
    return found[0] if found else ""


def _is_title(value: str) -> bool:
    return value.startswith("《") or value != value.lower()
