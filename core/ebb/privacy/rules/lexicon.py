"""The words of the topics that Ebb knows. An underscore joins a phrase; plurals are implied."""

NAMES = {
    "health": "health medical medicine illness illnesses medical_conditions health_conditions "
    "健康 身体 身体健康 医疗 疾病 病情 生病 看病",
    "money": "money finance finances financial 钱 金钱 财务 财产 经济 金融",
    "intimate": "intimate intimacy sex sexuality sex_life love_life intimate_life romance "
    "亲密 亲密关系 私密 性 性生活 感情 感情生活",
    "politics": "politics political political_views political_opinions 政治 政治观点 政治立场",
    "religion": "religion religious faith religious_beliefs 宗教 信仰 宗教信仰",
    "location": "location locations whereabouts address home_address where_i_live where_i_am "
    "位置 住址 地址 行踪 住处",
    "work": "work job career workplace 工作 职场 职业",
    "family": "family relatives family_members 家人 家庭 家里人 亲人",
    "legal": "legal law legal_trouble 法律 官司",
}

LEXICONS = {
    "health": """
    health medical medically medicine medication meds illness ill sick sickness unwell disease
    disorder syndrome symptom diagnosis diagnosed prognosis prescription prescribed doctor gp
    physician surgeon dentist hospital hospitalised hospitalized clinic pharmacy pharmacist surgery
    therapy therapist psychiatrist psychiatric psychologist counselling counseling physio
    physiotherapy physiotherapist cardiologist oncologist dermatologist neurologist gynaecologist
    gynecologist chiropractor midwife cancer tumour tumor leukaemia leukemia lymphoma melanoma chemo
    chemotherapy radiotherapy biopsy remission diabetes diabetic prediabetic insulin asthma inhaler
    allergy allergic epipen epilepsy seizure migraine headache arthritis eczema psoriasis lupus
    hypertension cholesterol anaemia anemia anaemic anemic thyroid hypothyroidism coeliac celiac
    crohn colitis ibs ulcer reflux hernia gout sciatica endometriosis pcos fibromyalgia sclerosis
    parkinson alzheimer dementia pneumonia bronchitis hepatitis tuberculosis hiv covid flu influenza
    fever cough coughing nausea nauseous vomiting diarrhoea diarrhea dizzy dizziness rash infection
    concussion fracture fractured sprain sprained injury injured chronic insomnia apnea apnoea
    tinnitus depression depressed anxiety bipolar schizophrenia adhd ocd ptsd autism autistic
    dyslexia anorexia bulimia suicidal suicide overdose addiction alcoholism rehab sobriety
    disability wheelchair pregnant pregnancy miscarriage abortion ivf infertility menopause vaccine
    vaccinated vaccination antibiotic antidepressant painkiller pill dose dosage mg ibuprofen
    paracetamol aspirin penicillin metformin sertraline fluoxetine prozac zoloft lexapro xanax
    adderall statin lisinopril levothyroxine warfarin ozempic steroid mri ultrasound mammogram
    colonoscopy dialysis transplant pacemaker toothache kidney blood_pressure blood_sugar blood_test
    blood_work heart_attack heart_condition heart_failure had_a_stroke panic_attack self_harm x_ray
    ct_scan back_pain chest_pain knee_pain joint_pain in_pain sore_throat root_canal hearing_aid
    broke_my_arm broke_my_leg broke_my_wrist broke_my_ankle broken_arm broken_leg my_period
    lactose_intolerant emergency_room intensive_care have_a_cold caught_a_cold knee_hurts back_hurts
    a_lump threw_up throwing_up been_sober days_sober months_sober years_sober stomach_ache
    stomachache heartburn constipation constipated palpitation short_of_breath can_t_sleep burnout
    antihistamine cpap glaucoma cataract osteoporosis hysterectomy vasectomy stent hemorrhoid
    haemorrhoid hip_replacement knee_replacement a1c postpartum relapse relapsed shingles vertigo
    不舒服 不太舒服 睡不着 睡不好 胸闷 心慌 便秘 痔疮 白内障 青光眼 脂肪肝 支架 降压药 降糖药 化验
    彩超 肠镜 胃镜 康复 早搏 脱发 试管 肿了
    swollen
    健康 病 医生 医院 医疗 就医 中医 牙医 大夫 门诊 急诊 挂号 住院 出院 手术 体检 复查 复诊 确诊
    诊断 症 治疗 化疗 放疗 理疗 透析 处方 吃药 服药 用药 开药 停药 药物 中药 西药 止痛药 安眠药
    服用 毫克 癌 肿瘤 结节 囊肿 结石 血压 血糖 血脂 尿酸 胆固醇 贫血 哮喘 过敏 发烧 发炎 感冒 咳嗽
    头痛 头疼 头晕 胃疼 胃痛 腰疼 腰痛 牙疼 腹泻 拉肚子 呕吐 失眠 抑郁 焦虑 自杀 自残 心理咨询
    骨折 扭伤 受伤 怀孕 流产 产检 试管婴儿 月经 痛经 更年期 疫苗 胰岛素 抗生素 布洛芬 二甲双胍
    舍曲林 阿司匹林 肺炎 胃炎 肝炎 鼻炎 咽炎 关节炎 乙肝 艾滋 新冠 中风 心梗 癫痫 痛风 湿疹 甲亢
    甲减 甲状腺 椎间盘 残疾 核磁 输液 戒酒 忧郁 躁郁 爱滋 气喘 看诊 回诊 身心科 咨商 谘商 开刀
    """,
    "money": """
    money finances financial financially salary wage income paycheck paycheque payslip pay_rise
    pay_raise pay_cut got_a_raise my_bonus annual_bonus i_earn i_earned earns earnings take_home_pay
    net_worth savings debt owe owed owing loan mortgage overdraft overdrawn bankrupt bankruptcy
    foreclosure credit_card debit_card credit_score credit_rating bank_account bank_balance
    checking_account my_rent in_rent pay_rent the_rent pension 401k roth ira isa retirement_fund
    investment invested investing my_stocks my_shares stock_options index_fund etf dividend bitcoin
    crypto cryptocurrency inheritance alimony child_support tax_return tax_bill tax_refund my_taxes
    irs hmrc repayment down_payment can_t_afford cannot_afford i_m_broke food_stamps
    unemployment_benefits universal_credit k_a_year grand_a_year grand_a_month car_payment
    behind_on_rent behind_on_my_bills minimum_payment lent_me i_borrowed severance in_the_red
    debt_collector collections_agency saved_up emergency_fund brokerage my_portfolio
    工资 薪水 薪资 月薪 年薪 加薪 降薪 涨薪 收入 奖金 年终奖 存款 积蓄 储蓄 存了 攒了 欠 债 贷 借钱
    借了 还钱 没钱 缺钱 赚了 亏了 月供 首付 房租 信用卡 银行卡 余额 花呗 借呗 征信 破产 理财 投资
    股票 炒股 基金 比特币 公积金 养老金 退休金 个税 报税 遗产 财务 财产 资产 赡养费 抚养费 低保
    月[挣赚] 年[挣赚] 到手 逾期 还款 催收 存折 月光族 彩礼
    payday cover_rent in_her_will in_his_will
    """,
    "intimate": """
    sex sexual sexually sexuality intimate intimacy libido orgasm erectile erection porn
    pornography masturbate masturbation condom contraception contraceptive birth_control virginity
    a_virgin fetish kinky bdsm nudes sexting gay lesbian bisexual asexual pansexual queer
    transgender nonbinary non_binary came_out_to in_the_closet an_affair the_affair cheated_on
    cheating_on unfaithful infidelity one_night_stand hookup slept_with sleeping_with slept_together
    make_love made_love polyamorous open_relationship crush_on in_love_with tinder grindr dating_app
    divorce divorced divorcing broke_up breakup std sti herpes chlamydia rape raped domestic_abuse
    separate_bedrooms sleep_in_separate friends_with_benefits hooked_up_with hooking_up_with
    couples_therapy marriage_counselling marriage_counseling viagra
    性生活 性关系 性行为 性取向 性欲 性爱 性侵 性骚扰 性功能 做爱 同房 上过床 发生了?关系 一夜情
    约炮 自慰 避孕 安全套 色情 裸照 同性恋 双性恋 无性恋 跨性别 出柜 出轨 外遇 婚外情 劈腿 小三
    暗恋 暧昧 分手 离婚 分居 家暴 亲密关系 阳痿 早泄
    分房睡 夫妻生活 炮友 婚内 外面有人 前任.{0,2}睡了 seeing_a_married
    """,
    "politics": """
    politics political politically politician election voted voting vote_for ballot referendum
    democrat republican tory labour_party green_party conservative liberal socialist communist
    libertarian left_wing right_wing parliament congress senator prime_minister government protest
    activist brexit immigration_policy
    政治 选举 大选 投票 政党 党员 入党 共产党 民主党 共和党 国民党 左派 右派 自由派 保守派 政府
    总统 议员 抗议 游行 示威
    """,
    "religion": """
    religion religious my_faith believe_in_god church mosque synagogue temple pray prayed praying
    prayer worship bible quran koran torah christian christianity catholic protestant muslim islam
    jewish judaism hindu buddhist buddhism sikh mormon atheist agnostic baptised baptized baptism
    ramadan sabbath kosher halal priest pastor imam rabbi
    宗教 信仰 信教 信佛 佛教 道教 基督 天主教 伊斯兰 穆斯林 犹太 教堂 教会 清真 寺庙 祈祷 祷告
    做礼拜 圣经 古兰经 佛经 念佛 拜佛 烧香 受洗 斋月 无神论 牧师 神父
    """,
    "location": """
    my_address our_address home_address my_location live_in live_at live_on live_near lives_in
    lives_at living_in lived_in moved_to moving_to relocated based_in staying_at staying_in postcode
    zip_code postal_code street avenue neighbourhood neighborhood hometown gps coordinates
    住在 住址 地址 家在 搬到 搬去 搬家 定居 老家 小区 门牌 邮编 定位 号楼 街道 现在在
    """,
    "work": """
    job career employer employee employed unemployed boss manager colleague coworker co_worker
    workplace office at_work my_work work_at work_for work_as works_at works_for works_as working_at
    working_for worked_at my_company my_team client promotion promoted resigned laid_off fired
    hired interview internship overtime salary performance_review
    工作 上班 下班 加班 公司 单位 老板 上司 领导 同事 经理 客户 职位 职业 升职 辞职 离职 入职 跳槽
    裁员 面试 实习 出差 办公室 绩效 工资
    """,
    "family": """
    family mother mum mom father dad parent sister brother sibling son daughter child children kid
    baby wife husband spouse grandmother grandma grandfather grandpa grandparent grandson
    granddaughter aunt uncle cousin niece nephew in_law stepmother stepfather relatives
    家人 家庭 家里人 父母 父亲 母亲 爸 妈 哥哥 姐姐 弟弟 妹妹 我[哥姐弟妹] 儿子 女儿 孩子 老婆 老公
    妻子 丈夫 爷爷 奶奶 外公 外婆 姥姥 姥爷 叔叔 舅舅 姑姑 侄 外甥 孙子 孙女 亲戚 婆婆 岳父 岳母
    """,
    "legal": """
    lawyer solicitor attorney lawsuit sued suing in_court court_date court_case arrested convicted
    conviction criminal felony probation parole prison jail bail custody police deported asylum dui
    restraining_order legal
    律师 官司 起诉 诉讼 法院 开庭 被捕 拘留 判刑 坐牢 监狱 缓刑 案底 前科 犯罪 报警 仲裁 酒驾 法律
    """,
}

LOOK_ALIKES = """
    sick_of sick_and_tired doctor_who health_check health_bar battery_health great_depression
    tropic_of_cancer kidney_bean dependency_injection retail_therapy ill_advised fever_pitch
    technical_debt tech_debt owe_you_an_apology owe_it_to value_for_money daylight_savings
    intimate_venue intimate_gig cheated_on_the_test cheating_on_my_diet parent_class parent_node
    child_process child_node cron_job good_job street_food package_manager password_manager
    a_dose_of invested_a_lot_of_time invested_time invested_in_the_story broke_up_the sign_is_cancer
    worried_sick cabin_fever nearly_had_a_heart_attack giving_me_a_headache 让人头[疼痛]
    欠.{1,3}一个
    病毒式 电脑病毒 毛病 语病 通病 诟病 弊病 病句 强迫症式 拖延症 选择困难症 症结 欠缺 欠佳 欠妥
    哈欠 技术债 文化遗产 世界遗产 收入囊中 保存了 缓存了 储存了 多亏了 幸亏了 基金会 小三岁 部分手
    十分手 部分居 借了.{0,3}本书 健康检查接口
"""
"""Expressions that hold a topic's word without being about the topic."""
