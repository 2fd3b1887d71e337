"""Recognise the evident kind of a value (a name, an amount, a colour, a day), and numerals."""

import re

from ebb.text.claims import vocabulary as known
from ebb.text.patterns import lazy
from ebb.text.words import fold, has_chinese

_WORD = r"[A-ZÀ-Þ][\w&'.-]*"
_NAME = lazy(rf"(?:the )?{_WORD}(?:,? (?:(?:of|the|and|&|de|am|upon) )*(?:{_WORD}|\d+))*")
_NATIONALITY = lazy(r"\w+(?:ish|ese|[ie]an|can)|French|Dutch|Greek|Swiss|German|Thai|Welsh")
_NOT_IN_A_NOUN = lazy(
    r"\b(?:for|at|on|in|to|by|from|when\w*|while|until|after|before|with\w*|if|than|most|each"
    r"|every\w*|any\w*|some\w*|that|which|what\w*|not|away|late|off|ago|here|there|\w+ly"
    r"|(?:un)?available|gone|back|out|over)\b|[的得在很太才就都没不]|[那这]种|前后"
)
_UNITS = {
    "kg": "kgs?|kilo(?:gram)?s?|公斤|千克",
    "lb": "lbs?|磅",
    "pound": "pounds?",
    "stone": "stone|st",
    "jin": "斤",
    "cm": "cm|厘米",
    "m": "m|米",
    "ft": "ft|feet|foot|inches",
    "£": "£|gbp|quid",
    "$": r"\$|usd|dollars",
    "€": "€|eur|euros?",
    "¥": "[¥￥元]|块钱?|yuan|rmb",
    "/month": "(?:a |per |/)month|monthly|pcm|每个?月|[1一]个月",
    "/year": "(?:a |per |/)year|每年|[1一]年",
    "/week": "(?:a |per |/)week|每周",
    "": "about|around|roughly|just|only|k|years old|大?约|左右|[多万千岁]",
}
_UNIT_PATTERNS = {name: lazy(rf"(?<![a-z])(?:{u})(?![a-z])") for name, u in _UNITS.items()}
_SHAPES = {
    "email": r"\S+@\S+",
    "code": r"(?=.*\d)(?=.*[a-z])[!-~]+",
    "weekday": r"(?:on |every )?(?:mon|tues|wednes|thurs|fri|satur|sun)days?"
    r"|每?(?:周|星期)[1-6一二三四五六日天](?:[上下]午|[早晚]上)?",
}
_MEMBERS = {
    "colour": """red orange yellow green blue purple violet pink brown black white grey gray teal
        turquoise navy gold silver 红色 橙色 黄色 绿色 蓝色 紫色 粉色 粉红色 棕色 黑色 白色 灰色""",
    "season": "spring summer autumn fall winter 春天 夏天 秋天 冬天 春季 夏季 秋季 冬季",
    "drink": """tea coffee latte espresso cappuccino americano matcha cocoa milk juice water cola
        lemonade beer wine cider whisky gin 茶 绿茶 红茶 乌龙茶 奶茶 咖啡 拿铁 美式 牛奶 豆浆
        果汁 可乐 啤酒 红酒""",
    "food": """pizza pasta lasagne risotto sushi ramen noodles pho curry tacos burgers steak salad
        dumplings paella 火锅 饺子 面条 拉面 寿司 披萨 烧烤 烤鸭 烤鱼 牛排 汉堡 红烧肉""",
    "fruit": """apple apples banana bananas mango mangoes peach peaches pear pears grapes cherries
        strawberries watermelon pineapple 苹果 香蕉 芒果 桃子 梨 葡萄 樱桃 草莓 西瓜 荔枝 橙子""",
    "sport": """football soccer basketball tennis badminton rugby cricket golf baseball swimming
        running cycling climbing skiing 足球 篮球 网球 羽毛球 乒乓球 游泳 跑步 骑行 滑雪""",
    "animal": """cat cats dog dogs horse horses otter otters fox foxes owl owls panda pandas
        elephant elephants dolphin dolphins 猫 狗 马 熊猫 兔子 海豚 大象""",
}
_CLOSED = {kind: known.listed(members) for kind, members in _MEMBERS.items()}


def is_name(value: str) -> bool:
    """Whether a value is a proper name or a title from end to end."""
    if has_chinese(value):
        return re.fullmatch(r"《[^《》]+》", value) is not None
    return _NAME.fullmatch(value) is not None


def is_nationality(value: str) -> bool:
    """Whether a capitalised word may describe a person and not name one."""
    return _NATIONALITY.fullmatch(value) is not None


def is_noun(value: str) -> bool:
    """Whether a value is a short name for a thing, with no condition attached."""
    brief = len(value) <= 12 if has_chinese(value) else value.count(" ") < 4
    return is_name(value) or (brief and not _NOT_IN_A_NOUN.search(value))


def measure(value: str) -> tuple[set[str], set[str]] | None:
    """The units of an amount and the other words beside it, or None without a figure."""
    rest, units = fold(value), set()
    if not re.search(r"\d", rest):
        return None
    for name, pattern in _UNIT_PATTERNS.items():
        rest, count = pattern.subn(" ", rest)
        if count and name:
            units.add(name)
    return units, set(re.sub(r"[\d\W]", " ", rest).split())


def closed_kinds(value: str) -> set[str]:
    """The kinds, each with members that exclude one another, to which a value belongs."""
    plain = fold(value)
    member = re.sub(r"^(?:an? |the |dark |light |[深浅])", "", plain)
    kinds = {kind for kind, shape in _SHAPES.items() if re.fullmatch(shape, plain)}
    return kinds | {kind for kind, members in _CLOSED.items() if member in members}


_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_POWERS = {"十": 10, "百": 100, "千": 1000, "万": 10_000}
# A lone digit is left alone: it is usually part of a word.
_NUMERAL = lazy("(?:十|[一二两三四五六七八九][十百千万])[零一二两三四五六七八九十百千万]{0,12}")


def with_digits(text: str) -> str:
    """The text with its numerals of ten and over in digits."""
    return text if text.isascii() else _NUMERAL.sub(lambda found: str(_value(found[0])), text)


def _value(numeral: str) -> int:
    total = digit = 0
    last_place = 1
    for character in numeral:
        if character in _DIGITS:
            digit = _DIGITS[character]
            last_place = last_place if digit else 1
            continue
        power = _POWERS[character]
        total = (total + digit) * power if character == "万" else total + (digit or 1) * power
        # In 一万二 the last digit counts thousands.
        digit, last_place = 0, power // 10
    return total + digit * last_place
