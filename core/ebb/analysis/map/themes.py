"""Everyday names for topics. People rarely say "food" when they talk about what they cook."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Theme:
    """A name in both languages, and words that point to it."""

    english: str
    chinese: str
    cues: frozenset[str]


_THEMES = {
    "Work 工作": """work job boss manager colleague coworker office career promotion interview
        client meeting project deadline employer company team engineer resume
        工作 同事 老板 公司 项目 上班 加班 领导 面试 客户 会议""",
    "Family 家人": """family mother father mum mom dad parent sister brother son daughter wife
        husband grandmother grandfather grandma grandpa niece nephew aunt uncle cousin kid child
        家人 家里 妈妈 爸爸 爸妈 父母 姐姐 哥哥 弟弟 妹妹 奶奶 爷爷 外婆 儿子 女儿 孩子""",
    "Friends 朋友": "friend friendship buddy mate roommate flatmate party 朋友 闺蜜 室友 聚会 友谊",
    "Love 感情": """girlfriend boyfriend dating relationship romantic breakup crush fiance
        男朋友 女朋友 恋爱 约会 分手 感情""",
    "Food 饮食": """food cook cooking recipe dinner lunch breakfast meal eat bake baking bread
        restaurant dish soup rice pasta noodle vegetable vegetarian sauce oven coffee tea
        做菜 做饭 菜 吃 好吃 早饭 午饭 晚饭 餐厅 饺子 汤 米饭 咖啡""",
    "Health 健康": """health doctor hospital clinic allergy allergic medicine medication tablet
        pain headache symptom blood sleep therapy dentist surgery injury sick ill diagnosis
        健康 医生 医院 过敏 药 体检 手术 睡眠 失眠 头疼 生病 血压""",
    "Home 住处": """home house flat apartment rent landlord bedroom kitchen furniture neighbour
        neighbor garden yard lease moved 房子 房租 房东 搬家 公寓 装修 卧室 邻居 厨房""",
    "Pets 宠物": "pet cat dog kitten puppy vet rabbit hamster 宠物 猫 狗 小猫 小狗 兽医 猫粮",
    "Sport 运动": """sport run running race marathon gym workout exercise training swim swimming
        cycling yoga football soccer tennis basketball hiking climbing km
        运动 跑步 跑 健身 游泳 马拉松 锻炼 瑜伽 篮球 足球""",
    "Music 音乐": """music song band concert orchestra album guitar piano violin cello drum sing
        choir tune chord 音乐 歌 乐队 乐团 钢琴 吉他 小提琴 大提琴 练琴 曲子 演唱会""",
    "Travel 旅行": """travel trip flight hotel holiday vacation airport visa passport itinerary
        tourist abroad 旅行 旅游 机票 酒店 航班 签证 行程 景点""",
    "Money 理财": """money budget saving tax loan mortgage debt invest investment bank stock
        pension income insurance 钱 存款 理财 贷款 房贷 投资 股票 预算 保险""",
    "Study 学习": """study school university college exam course homework thesis professor student
        lecture degree research 学习 学校 大学 考试 作业 论文 课程 研究""",
    "Code 编程": """code python javascript java sql programming bug api server database script
        compiler git linux software 代码 编程 程序 数据库 服务器 函数 算法""",
    "Books 阅读": "book novel author poem poetry chapter fiction library 书 小说 阅读 作者 诗",
    "Films 影视": "film movie cinema tv episode actor anime documentary 电影 电视剧 演员 动漫",
    "Art 艺术": "art painting paint drawing sketch gallery photography pottery 艺术 画画 绘画 摄影",
    "Games 游戏": "game gaming chess console puzzle multiplayer 游戏 象棋 围棋 桌游",
    "Feelings 心情": """feel feeling anxious anxiety stress sad lonely angry worried happy mood
        心情 焦虑 压力 难过 生气 开心 孤独 担心""",
}

THEMES = [
    Theme(names.split()[0], names.split()[1], frozenset(cues.split()))
    for names, cues in _THEMES.items()
]
