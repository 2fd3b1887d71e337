"""The people and attributes that Ebb knows by name, in English and Chinese."""


def listed(names: str) -> frozenset[str]:
    """A set from names separated by spaces, in which "_" stands for a space."""
    return frozenset(name.replace("_", " ") for name in names.split())


def _aliases(table: str) -> dict[str, str]:
    """Map every name of each group to the first; groups end at ";"."""
    groups = [group.split() for group in table.split(";")]
    return {name.replace("_", " "): row[0].replace("_", " ") for row in groups for name in row}


PEOPLE = _aliases("""
    mother mum mom mummy mommy 妈妈 妈 母亲 老妈; father dad daddy 爸爸 爸 父亲 老爸;
    parents 父母 爸妈; sister 姐姐 妹妹 姐 妹; brother 哥哥 弟弟 哥 弟; son 儿子; daughter 女儿;
    partner wife husband spouse girlfriend boyfriend fiance fiancee
        老婆 妻子 太太 老公 丈夫 爱人 女朋友 男朋友 女友 男友 对象 伴侣;
    grandmother grandma granny 奶奶 外婆 姥姥; grandfather grandpa grandad 爷爷 外公 姥爷;
    aunt 姑姑 阿姨 小姨; uncle 叔叔 舅舅 伯伯; cousin 表哥 表弟 表姐 表妹 堂哥 堂弟 堂姐 堂妹;
    niece 侄女; nephew 侄子; child kid 孩子; friend 朋友 好朋友; best_friend 最好的朋友;
    colleague coworker 同事; classmate 同学; neighbour neighbor 邻居; flatmate roommate 室友;
    manager boss supervisor line_manager 经理 老板 上司 领导 主管; landlord landlady 房东;
    doctor gp 医生; dentist 牙医; therapist 咨询师; teacher 老师; coach 教练; client 客户;
    cat 猫 猫咪; dog 狗 狗狗
""")
ONE_OF_A_KIND = listed("mother father parents partner manager landlord")
ONE_OF_MANY = listed("friend colleague classmate neighbour cousin client teacher aunt uncle")
SINGLE_ROLES = listed("partner manager landlord doctor dentist therapist")

ATTRIBUTES = _aliases("""
    home city home_city residence location place_of_residence city_of_residence 居住地 城市 家 住处;
    address home_address 地址 住址 家庭住址 家庭地址;
    employer company workplace 公司 单位 工作单位 雇主;
    job_title job title occupation profession role position 职业 职位 工作 岗位 职务;
    phone phone_number number mobile mobile_number cell cell_number telephone telephone_number
        cell_phone_number mobile_phone_number 电话 电话号码 手机号 手机号码 号码;
    email email_address e-mail e-mail_address 邮箱 电子邮箱 邮箱地址;
    name 名字 姓名; age 年龄; weight 体重; height 身高; rent monthly_rent 房租 租金 月租;
    salary 工资 薪水; birthday 生日; diet 饮食; password 密码;
    wifi_password wi-fi_password wifi密码; shoe_size 鞋码; blood_type 血型;
    budget 预算; hometown 老家 家乡; major 专业;
    allergy allergies 过敏 过敏原; language languages 语言; hobby hobbies 爱好 兴趣 兴趣爱好;
    pet pets 宠物; likes like 喜欢; dislikes dislike 讨厌; car 车;
    colour color 颜色; drink beverage_of_choice 饮料 饮品; food 食物 菜; film movie 电影; book 书;
    song 歌 歌曲; singer 歌手; season 季节; restaurant 餐厅 饭店; sport 运动; fruit 水果
""")
MULTI_VALUED = listed("""
    allergy language hobby pet likes dislikes skill interest goal medication friend sister brother
    son daughter child cousin colleague cat dog 目标 技能
""")
SINGLE_HEADS = listed("""
    home address employer title phone number email name surname nickname username age weight height
    rent salary wage income mortgage budget birthday diet password passcode pin code postcode id
    size type hometown major timezone zone pressure rate score record best balance limit level
    plate provider carrier status deadline pronouns handle dose dosage time date day bedtime
""")
SINGLE_ENDINGS = (
    *("密码", "号码", "号", "地址", "邮箱", "电话", "时间", "日期", "成绩", "预算", "尺码"),
    *("血压", "心率", "腰围", "月薪", "年薪", "昵称", "用户名", "邮编", "纪录", "额度"),
)
LABELS = listed("""
    note notes nb ps p.s todo to_do to-do reminder remember warning caution error tip hint idea
    question answer q a re fwd subject example update edit fyi btw important summary quote task
    action_item fact fun_fact thought problem issue bug_report step option source link see result
    user assistant system human ai bot me you he she chatgpt claude context prompt reason pros cons
    news good_news bad_news also first second finally correction lesson_learned buy bought read
    monday tuesday wednesday thursday friday saturday sunday today tomorrow yesterday tonight
    recipe quote_of_the_day dream memo
    菜谱 食谱 注意 备注 提醒 待办 提示 问题 回答 问 答
    例如 比如 用户 助手 我 你 总结 想法 笔记 任务 记住
    今天 明天 昨天 周一 周二 周三 周四 周五 周六 周日 好消息 坏消息 原因 注 警告
""")
"""Words before a colon that introduce a remark and name no attribute."""
ENTRIES = listed("""
    preference decision rule constraint requirement convention guideline principle policy norm
    instruction insight learning lesson observation finding assumption risk concern gotcha caveat
    pitfall fix workaround feedback habit routine plan milestone achievement event memory detail
    info information context background history experience belief opinion value trait favourite
    favorite wish need want request commitment promise agreement reference resource highlight
    takeaway pattern practice restriction condition symptom relationship contact feature style
    peeve activity misc miscellaneous other general personal about avoid always never do done
    偏好 喜好 决定 决策 规则 约定 要求 约束 限制 原则 规范 习惯 经验 教训 心得 观察 发现 结论 风险
    计划 事件 事实 记忆 背景 信息 经历 观点 建议 反馈 忌口 禁忌 风格 其他
""")
"""Kinds of entry in a list. Many entries stand under each, so none replaces another."""
TOPICS = listed("""
    health work family food travel music sport project tool education finance money career study
    fitness exercise reading cooking shopping people meeting trip team school life lifestyle tone
    coding writing communication stack topic appointment
    健康 家人 家庭 旅行 项目 工具 学习 生活 会议
""")
"""Like `ENTRIES` where they head an entry, but keys in a stream of lower-case updates."""
SETTINGS = listed("""
    tech editor theme browser os shell database framework model version branch server host port
    font mode format currency unit locker room seat desk gym bank laptop computer device country
    town region nationality gender priority state stage owner author venue destination hotel flight
    breakfast lunch dinner mood weather price cost total amount input output description text
    message content response request translation sentence scenario setting character wifi
    周报 周期 周末 周会 高度 高中 黄金
""")
"""Keys that are often written with a capital, and are nobody's name."""
