"""Enough geography to see that someone who lives in Berlin also lives in Germany."""

import re

from ebb.text.patterns import lazy
from ebb.text.words import fold

# Each line is "place: the places inside it"; "/" joins the names of one place.
_ATLAS = """
europe/欧洲: uk france germany spain portugal italy netherlands norway sweden denmark ireland
europe: austria/奥地利 switzerland/瑞士 poland/波兰 belgium greece/希腊 finland/芬兰
asia/亚洲: china japan korea/韩国 india/印度 thailand/泰国 singapore/新加坡 vietnam/越南
uk/britain/united_kingdom/英国: england/英格兰 scotland/苏格兰 wales
england: london/伦敦 manchester/曼彻斯特 leeds/利兹 sheffield/谢菲尔德 newcastle/纽卡斯尔
england: bristol birmingham/伯明翰 liverpool/利物浦 oxford/牛津
scotland: edinburgh/爱丁堡 glasgow
london: camden hackney islington brixton greenwich shoreditch
france/法国: paris/巴黎 lyon marseille
germany/德国: berlin/柏林 munich/慕尼黑 hamburg/汉堡 cologne frankfurt
berlin: kreuzberg neukolln mitte
spain/西班牙: madrid/马德里 barcelona/巴塞罗那 valencia seville
portugal/葡萄牙: lisbon/里斯本 porto
italy/意大利: rome/罗马 milan/米兰
netherlands/holland/荷兰: amsterdam rotterdam
norway/挪威: oslo/奥斯陆 bergen
sweden/瑞典: stockholm
denmark/丹麦: copenhagen
ireland/爱尔兰: dublin
austria: vienna/维也纳
switzerland: zurich geneva
usa/us/america/united_states/美国: california/加州 texas florida massachusetts illinois colorado
usa: new_york/nyc/new_york_city/纽约 washington oregon ohio
california: san_francisco/sf/旧金山 los_angeles/la/洛杉矶 san_diego
texas: austin houston dallas
florida: miami
massachusetts: boston/波士顿
illinois: chicago/芝加哥
colorado: denver
washington: seattle/西雅图
oregon: portland
new_york: brooklyn manhattan queens bronx
europe: estonia latvia czechia/czech_republic hungary turkey
estonia: tallinn
latvia: riga
czechia: prague/布拉格
hungary: budapest
turkey: istanbul
poland: warsaw krakow
belgium: brussels antwerp
greece: athens
finland: helsinki
thailand: bangkok/曼谷
vietnam: hanoi
africa/非洲: kenya nigeria egypt
kenya: nairobi
nigeria: lagos
egypt: cairo
brazil/巴西: sao_paulo rio_de_janeiro
usa: atlanta philadelphia phoenix nashville detroit minneapolis
canada/加拿大: toronto/多伦多 vancouver/温哥华 montreal
australia/澳大利亚/澳洲: sydney/悉尼 melbourne/墨尔本
japan/日本: tokyo/东京 osaka/大阪 kyoto/京都
korea: seoul/首尔
india: delhi mumbai bangalore
china/中国: beijing/北京 shanghai/上海 tianjin/天津 chongqing/重庆 hong_kong/香港 广东 浙江 江苏
china: 四川 湖北 湖南 陕西 山东 福建 河南 河北 云南 辽宁 安徽
beijing: 朝阳 海淀 通州 昌平 望京
shanghai: 浦东 徐汇 静安 闵行
广东: guangzhou/广州 shenzhen/深圳 珠海 佛山 东莞
shenzhen: 南山 福田
浙江: hangzhou/杭州 宁波 温州
江苏: nanjing/南京 suzhou/苏州 无锡
四川: chengdu/成都
湖北: wuhan/武汉
湖南: 长沙
陕西: xi'an/西安
山东: 青岛 济南
福建: 厦门 福州
河南: 郑州
云南: 昆明 大理
辽宁: 大连 沈阳
安徽: 合肥
china: 江西 广西 贵州 山西 甘肃 海南 吉林 黑龙江 新疆 西藏 内蒙古 taiwan/台湾 macau/澳门
江西: 南昌
广西: 南宁 桂林
贵州: 贵阳
山西: 太原
甘肃: 兰州
海南: 海口 三亚
吉林: 长春
黑龙江: 哈尔滨
河北: 石家庄 保定
新疆: 乌鲁木齐
taiwan: taipei/台北
england: nottingham leicester southampton brighton coventry norwich plymouth exeter
wales: cardiff swansea
scotland: aberdeen dundee
uk: belfast
ireland: cork galway
france: toulouse bordeaux nantes lille strasbourg
germany: stuttgart leipzig dresden dusseldorf bremen
spain: bilbao malaga
italy: turin naples florence bologna venice
netherlands: utrecht eindhoven
belgium: ghent
austria: graz salzburg
switzerland: basel bern lausanne
sweden: gothenburg malmo
canada: ottawa calgary edmonton
australia: brisbane adelaide canberra
usa: pittsburgh baltimore las_vegas new_orleans salt_lake_city
california: sacramento oakland san_jose
india: chennai pune hyderabad kolkata
new_zealand/新西兰: auckland wellington
mexico/墨西哥: mexico_city
argentina: buenos_aires
africa: cape_town johannesburg accra
asia: dubai/迪拜 jakarta manila kuala_lumpur/吉隆坡 tel_aviv
"""


def _read_atlas() -> tuple[dict[str, str], dict[str, str]]:
    names: dict[str, str] = {}
    parents: dict[str, str] = {}
    for line in _ATLAS.strip().splitlines():
        places = [entry.replace("_", " ").split("/") for entry in line.replace(":", "").split()]
        names.update({name: place[0] for place in places for name in place})
        parents.update({place[0]: places[0][0] for place in places[1:]})
    return names, parents


_NAMES, _PARENTS = _read_atlas()
_BY_LENGTH = sorted(_NAMES, key=len, reverse=True)
_ANY_PLACE = lazy(rf"(?<![a-z])(?:{'|'.join(_BY_LENGTH)})(?![a-z])")
_CITIES_WITH_DISTRICTS = {"london", "berlin", "new york", "beijing", "shanghai", "shenzhen"}

_NO_TOWN = lazy(
    r"(?i:\b(?:project|team|squad|group|department|division|unit|office|branch|desk|room|floor"
    r"|level|tier|plan|phase|stage|chapter|class|course|shift|role|account|server|cluster|region"
    r"|platform|version|marketing|sales|finance|engineering|support|operations|research|design"
    r"|product|accounting|legal|management|inc|ltd)\b)"
    r"|^(?:[A-Z][a-z]+day|January|February|March|April|May|June|July|August|September|October"
    r"|November|December|Linux|Ubuntu|Debian|Fedora|Windows|Mac|Android|Slack|Teams|Zoom|Discord"
    r"|Signal|Notion|Obsidian|Jira|Linear|Figma|Gmail|Outlook|Python|Rust|Go|Java|Kotlin|React|Vue"
    r"|Docker|Kubernetes|Azure|Postgres|Vim|Neovim|Emacs|Firefox|Chrome|Safari|Spotify|Google"
    r"|Apple|Microsoft|Amazon|Meta|Claude|Gemini)\b"
)
_PRODUCT = lazy(r"^(?!Ma?c[A-Z][a-z]+\b(?<!MacBook))[A-Za-z]+[A-Z]|^[A-Za-z]+ ?\d")
_TOWN_ENDING = lazy(
    r"[À-ž]|\w(?:ton|ham|bur[gy]h?|berg|borg|ville|ford|field|heim|stad|sand|sund|vik|mouth|pool"
    r"|port|chester|bridge|wich|by|dorf|dam|grad|pur|abad|zhou|town|land)\b"
    r"|\b(?:San|Santa|St|Port|Fort|New|City)\b"
)

PLACE_NAMES = "|".join(name for name in _BY_LENGTH if len(name) > 2 or not name.isascii())
"""A pattern for the known places, in lower case."""


def locate(value: str) -> list[str]:
    """The smallest known place that a value names, then each place around it."""
    chains = []
    for name in _ANY_PLACE.findall(fold(value)):
        chain = [_NAMES[name]]
        while chain[-1] in _PARENTS:
            chain.append(_PARENTS[chain[-1]])
        chains.append(chain)
    return max(chains, key=len, default=[])


def may_be_town(name: str) -> bool:
    """Whether nothing in a name shows it to be a team, a product, a room or a date."""
    if _NO_TOWN.search(name):
        return False
    return bool(locate(name)) or not _PRODUCT.search(name)


def is_surely_town(name: str) -> bool:
    """Whether a place is known, or is spelled as towns are."""
    return bool(locate(name) or _TOWN_ENDING.search(name))


def names_only_places(value: str) -> bool:
    """Whether a value is made of known places and nothing else."""
    return re.fullmatch(r"(?:the|[\s,省市区])*", _ANY_PLACE.sub("", fold(value))) is not None


def is_region(place: str) -> bool:
    """Whether a known place is larger than a city."""
    return place in _PARENTS.values() and place not in _CITIES_WITH_DISTRICTS
