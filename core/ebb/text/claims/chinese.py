"""Read the claims of one Chinese clause."""

import re

from ebb.text.claims import vocabulary as known
from ebb.text.claims.keys import canonical, is_single, relative
from ebb.text.claims.places import PLACE_NAMES, may_be_town
from ebb.text.claims.requests import is_request
from ebb.text.claims.types import Claim, Owner, Rule, Triple
from ebb.text.patterns import lazy

PEOPLE = "|".join(sorted((w for w in known.PEOPLE if not w.isascii()), key=len, reverse=True))
_WHEN = (
    r"(?:现在|目前|如今|最近|已经|刚刚|刚|上个?(?:月|周|星期)|[今去]年(?:年?[初底])?|昨天|今天|其实|还是|仍然|一直"
    r"|终于|也|还|又|都|对了|后来|\d{4}年)"
)
_ADVERBS = lazy(f"{_WHEN}*")
_SUBJECT = lazy(
    rf"{_WHEN}*(?P<self>我们|我|用户)?(?:家(?=[住搬的]|{PEOPLE}))?"
    rf"(?:的?(?P<which>大|小|二|另一个)?(?P<role>{PEOPLE}))?"
)
_SURNAMES = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐韩冯邓曹"
NAME = (
    rf"(?:(?!老[师板乡外]|小[孩偷]|阿姨)[小老阿][一-鿿]|[{_SURNAMES}][一-鿿]{{1,2}}?|[A-Z][a-z]+ ?)"
)
_NAMED = lazy(rf"{NAME}(?={_WHEN}|住|搬|在|的|对|不再)")
_NOT_YET = lazy(
    r"以前|之前|曾经|原来|原先|小时候|当时|那时|过去|打算|计划|准备|希望|考虑|想要?(?!法)|将来|明年|下个?月"
    r"|[要会没]搬|住过|差点|梦见"
)
_ENDED = lazy(r"不再|不(?=(?:在|住|吃|喝|抽|是|养).*了$)")
_CHANGED = lazy(
    r"现在|如今|目前|[改换变][成为到]|搬|跳槽|入职|[涨降升调瘦]到|新(?![加疆西])|升职|转行"
)
_ADDED = lazy(
    r"也|还(?!是)|兼职|周末|有时|偶尔|暂时|夏天|冬天|另外|同时|这几天|这周|出差|平时|工作日"
)
_DATED = lazy(r"\d{4}年|年前")
# One can be a doctor and a teacher at once.
_LOOSE = lazy(r"是|的?工作是")
_STATED = lazy(
    rf"(?:把我?)?的?(?P<key>[^是]{{1,20}}?)(?:{_WHEN}|一般|通常)*"
    r"(?:(?:从.{1,15}?)?(?P<change>[改换变][成为]|更新为|设置?为|调整为|[改涨降调]到)了?|是|(?<![因认以作成])为|叫"
    r"|(?<!现)在(?=每?(?:周|星期))|(?<=[重高租资龄号话])(?=\d))(?P<value>.+)"
)
_NUMBER = lazy(r"(?:每个?月|大约|约)?[+(¥￥]?[\d一二两三四五六七八九十](?!\d?[号日])")
_NUMERIC = known.listed("phone weight height rent salary")
_COMMENT = lazy(r"[很太挺真不最]|一?个|一[位种件]|非常|特别|我|秘密|.*的$")
_SCHEDULE = lazy(r"每?(?:周|星期)[一二三四五六日天]")
_TRADE = (
    r"[^的]{0,6}(?:工程师|程序员|设计师|老师|教师|医生|护士|律师|会计|经理|总监|厨师"
    r"|记者|编辑|分析师)"
)
_LANGUAGE = r"(?:[英法德日韩俄中汉粤泰]|西班牙|葡萄牙|意大利|阿拉伯)[语文]"
_NOT_A_HOME = (
    r"(?!.*(?:酒店|宾馆|医院|心里|楼上|楼下|隔壁|附近|一起|[里上]$"
    r"|房间|办公室|工位|的时候|宿舍|[楼层组部群云盘]$|项目|团队|部门|平台|系统|服务器|仓库"
    r"|[会教]议?室|座位))"
)


def _rule(attribute: str, pattern: str, **traits: bool) -> Rule:
    return Rule(attribute, lazy(pattern), **traits)


_RULES = (
    _rule(
        "home",
        rf"(?:居?住在|住(?={PLACE_NAMES})|定居在?|(?:从.{{1,10}})?搬家?(?:到|去|回|来)了?|移居到?)(?:(?=上海$)|{_NOT_A_HOME})(?P<value>.{{2,20}}?)(?:住|生活|定居)?",
    ),
    _rule("home", r"在(?P<value>.{2,12}?)(?:定居|生活|居住|住)"),
    _rule("home", r"的?家在(?P<value>.{2,12})"),
    _rule("home", r"搬离了?(?P<value>.{2,12})", ended=True),
    _rule(
        "employer",
        r"在(?!家|努力|认真|拼命|找|远程|加班)(?P<value>.{2,20}?)(?<![部组])(?:工作|上班|任职|教书)",
    ),
    _rule("employer", rf"在(?P<value>.{{2,20}}?)(?:当|做|担任)(?P<job_title>{_TRADE})"),
    _rule("employer", r"(?:跳槽[到去]|入职|就职于)了?(?P<value>.{2,20}?)(?:工作)?"),
    _rule("employer", r"(?P<value>辞职|离职|退休)", ended=True),
    _rule("employer", r"从(?P<value>.{2,20}?)(?:离职|辞职)", ended=True),
    _rule(
        "job title",
        rf"(?:是一?[名个位]?|升职?[为成任]了?|转行[做当]了?|当上了)(?P<value>(?![好个]){_TRADE})",
    ),
    _rule("age", r"满?(?P<value>[\d一二三四五六七八九十]{1,3})岁"),
    _rule(
        "name", r"(?:改名[叫为]|叫)(?P<value>(?!外卖|醒|.*[车人]$)[^我你他她它了]{2,3}|[A-Za-z ]+)"
    ),
    _rule("diet", r"(?:是|改)?(?P<value>吃素|纯?素食)(?:主义)?者?"),
    _rule("partner", r"[和跟与](?P<value>.{2,8}?)(?:分手|离婚)", ended=True),
    _rule(
        "allergy",
        r"对(?P<value>.{1,20}?)(?:其实|并|已经)?(?:不|没有?)过敏",
        single=False,
        ended=True,
    ),
    _rule("allergy", r"对(?P<value>.{1,20}?)[也还]?过敏", single=False),
    _rule(
        "language",
        rf"(?:会?[说讲]|会|懂|精通|的?母语是)(?:一点|流利的)?"
        rf"(?P<value>{_LANGUAGE}(?:[和与、]{_LANGUAGE})*)",
        single=False,
    ),
    _rule("pet", r"养了?(?P<value>.{0,8}[猫狗兔鸟鱼龟鼠].{0,8})", single=False),
    _rule("dislikes", r"很?(?:不喜欢|讨厌|不爱)(?P<value>.{1,20})", single=False),
    _rule(
        "likes", r"(?:很|非常|特别)?(?:喜欢|热爱|爱(?=[吃喝看听]))(?P<value>.{1,20})", single=False
    ),
    _rule("habit", r"(?:每天)?[抽吸](?P<value>烟)", single=False),
    _rule("habit", r"戒了?(?P<value>烟)", single=False, ended=True),
    _rule("drinks", r"(?:每天)?喝(?P<value>[^了我]{1,10})", single=False),
    _rule("eats", r"(?:每天)?吃(?P<value>[^了我]{1,10})", single=False),
)
_FAVOURITE = lazy(r"最(?:喜欢|爱)(?P<verb>[吃喝])(?:的是)?(?P<value>[^的]{1,15})")


def chinese_claims(clause: str, speaker: str, before: Owner | None) -> list[Claim]:
    """The claims of a clause; `before` is whom the sentence was about so far."""
    if _NOT_YET.search(clause) or is_request(clause):
        return []
    clause = re.sub(r"(?<![A-Za-z\d]) | (?![A-Za-z\d])", "", clause)
    owner, rest = _subject(clause, speaker, before)
    rest, endings = _ENDED.subn("", rest)
    if adverbs := _ADVERBS.match(rest):
        rest = rest[adverbs.end() :]
    rest = rest.rstrip("了啦呀啊哦")
    added = _ADDED.search(clause) is not None
    changed = _CHANGED.search(clause) is not None
    return [
        Claim(
            Triple(owner.subject, attribute, value, single and not added, ended or endings > 0),
            owner.which,
            changed=changed,
            doubtful=bool(_DATED.search(clause) or (_LOOSE.match(rest) and not changed)),
            says_more=re.search(r"[和跟与、我]", value) is not None,
        )
        for attribute, value, single, ended in _readings(rest, changed)
    ]


def _subject(clause: str, speaker: str, before: Owner | None) -> tuple[Owner, str]:
    found = _SUBJECT.match(clause)
    assert found  # Every part of the pattern is optional.
    rest = clause[found.end() :]
    me = "user" if found["self"] == "用户" else speaker
    if role := found["role"]:
        if re.match(rf"{_WHEN}*(?:是|叫|换成了?){NAME}了?$", rest):
            return Owner(me), role + rest
        name = _NAMED.match(rest)
        which = name[0] if name else found["which"] or ""
        return relative(role, me, which), rest[name.end() :] if name else rest
    if found["self"]:
        return Owner(me), rest
    if name := _NAMED.match(rest):
        return Owner(name[0].strip().lower()), rest[name.end() :]
    return before or Owner(speaker), rest


def _readings(rest: str, changed: bool) -> list[tuple[str, str, bool, bool]]:
    if found := _FAVOURITE.fullmatch(rest):
        thing = "food" if found["verb"] == "吃" else "drink"
        return [(f"favourite {thing}", found["value"], True, False)]
    for rule in _RULES:
        if found := rule.pattern.fullmatch(rest):
            if rule.attribute == "home" and not may_be_town(found["value"]):
                return []
            return [
                (rule.attribute if name == "value" else "job title", value, rule.single, rule.ended)
                for name, value in found.groupdict().items()
            ]
    found = _STATED.fullmatch(rest)
    if not found or re.search(r"[他她它你这那]|觉得|说|[就不但可只总而要]$|^旧|^前", found["key"]):
        return []
    attribute, value = canonical(found["key"]), found["value"]
    if not attribute or (_COMMENT.match(value) and not found["change"]):
        return []
    if attribute == "birthday" and not re.search(r"月|\d", value):
        return []
    if attribute in _NUMERIC and not _NUMBER.match(value):
        return []
    single = is_single(attribute) or attribute in known.SINGLE_ROLES
    if not (single or found["change"] or rest.startswith("的") or _SCHEDULE.match(value)):
        return []
    return [(attribute, value, (single or changed) and attribute not in known.MULTI_VALUED, False)]
