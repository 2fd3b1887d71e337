"""The evidence that two values answer the same question. Without it, both are kept."""

import re

from ebb.text.claims import vocabulary as known
from ebb.text.claims.kinds import (
    closed_kinds,
    is_name,
    is_nationality,
    is_noun,
    measure,
    with_digits,
)
from ebb.text.claims.places import is_region, locate, names_only_places
from ebb.text.claims.types import Claim
from ebb.text.patterns import lazy
from ebb.text.words import has_chinese

_AMOUNTS = known.listed("weight height rent salary wage income mortgage budget")
# A second value of these is far likelier another way to put the first, or one beside it.
_ONLY_WHEN_ANNOUNCED = known.listed("birthday hometown name doctor dentist therapist job_title")
_PHONE = lazy(r"[+(]?\d[\d ().-]{4,}")
_ORGANISATION = lazy(
    r"(?:公司|集团|科技|网络|银行|医院|学校|[大中小]学|[学究计]院|[务究]所|工作室|设计|教育|传媒"
    r"|咨询|物流|[厂局社]|\b(?:Inc|Ltd|LLC|GmbH|Corp|Labs?|Bank|Group|Systems|Media|Health)\.?)$"
)
_NO_EMPLOYER = lazy(
    r"^[用为给和跟]|的|分公司|总部|[馆厅园楼层村区路上里边外部组队会群]$"
    r"|\b(?:Street|Road|Square|Wharf|Park|Station|Airport|Terminal|Building|Tower|Floor|Campus"
    r"|Office|Site|Branch|Team|Department|Club|Society|Choir|Band|Gym|Party|Union|Library|Church"
    r"|Mr|Mrs|Ms|Dr|Professor)\b"
)
_NO_TOWN = lazy(r"[厅室房间楼层床铺屋]|[座位区家舍校里]$|[东南西北旁][边面侧]|郊外|乡下")


def are_rivals(old: Claim, new: Claim) -> bool:
    """Whether both values are evidently of the kind that their attribute takes."""
    attribute, before, after = old.fact.attribute, old.fact.value, new.fact.value
    if attribute == "home":
        return _are_homes(before, after, new.changed)
    if attribute == "employer":
        return _are_employers(old, new)
    if attribute == "phone":
        return all(_PHONE.fullmatch(value) for value in (before, after))
    if attribute == "age":
        return all(
            re.fullmatch(r"[\d一二三四五六七八九十]+(?: years old|岁)?", v) for v in (before, after)
        )
    if attribute in _AMOUNTS:
        return _are_like_amounts(attribute, before, after, new.changed)
    if attribute in _ONLY_WHEN_ANNOUNCED and not new.changed:
        return False
    if attribute == "address":
        return all(re.search(r"\d", value) and is_noun(value[:12]) for value in (before, after))
    if closed_kinds(before) & closed_kinds(after):
        return True
    if _are_like_amounts(attribute, before, after, new.changed):
        return True
    if new.changed:
        return new.assigned or is_noun(after) or _is_a_time(after)
    if attribute in known.SINGLE_ROLES and has_chinese(after):
        return is_noun(before) and is_noun(after) and len(after) <= 3 and after[-1] != "人"
    named = attribute in known.SINGLE_ROLES or attribute.startswith("favourite ")
    return named and is_name(before) and is_name(after) and not is_nationality(after)


def _are_homes(before: str, after: str, changed: bool) -> bool:
    """An unknown place may lie inside the other one, so it counts only after a move."""
    first, second = locate(before), locate(after)
    if first and second and names_only_places(after):
        return first[0] not in second and second[0] not in first
    if has_chinese(after):
        town = len(after) <= 6 and is_noun(after) and not _NO_TOWN.search(after)
    else:
        town = is_name(after)
    if first and second:
        return town and changed and first[0] not in second and second[0] not in first
    chain = first or second
    return town and changed and not (chain and is_region(chain[0]))


def _are_employers(old: Claim, new: Claim) -> bool:
    before, after = old.fact.value, new.fact.value
    if _NO_EMPLOYER.search(after) or names_only_places(after):
        return False
    if has_chinese(after):
        named = [bool(_ORGANISATION.search(v)) and not v.startswith("一") for v in (before, after)]
        return (named[1] or is_noun(after)) if new.changed else all(named)
    # One also works "for" a person, so an unannounced change must be put as the old job was.
    parallel = (" for " in old.wording) == (" for " in new.wording)
    evident = new.changed or (is_name(before) and (parallel or bool(_ORGANISATION.search(after))))
    return is_name(after) and evident


def _are_like_amounts(attribute: str, before: str, after: str, changed: bool) -> bool:
    first, second = measure(with_digits(before)), measure(with_digits(after))
    if first is None or second is None or not second[1] <= first[1]:
        return False
    usual = {"/month"} if attribute != "salary" or has_chinese(after) else {"/year"}
    periods = [{unit for unit in units if "/" in unit} or usual for units, _ in (first, second)]
    units = [{unit for unit in units if "/" not in unit} for units, _ in (first, second)]
    alike = units[0] == units[1] or not all(units)
    return periods[0] == periods[1] and (alike or changed)


def _is_a_time(value: str) -> bool:
    day = r"(?:on |every )?[A-Z][a-z]+days?(?: (?:morning|afternoon|evening)s?)?"
    return re.fullmatch(rf"(?:{day} ?)?(?:(?:at )?\d[\d:.]* ?(?:[ap]m)?)?", value) is not None
