"""Sentences that only look as if they gave an attribute. Everyone named here is fiction."""

import pytest

from ebb.text.claims import triples_in


@pytest.mark.parametrize(
    "text",
    [
        "Tove moved from Project Heron to Project Kestrel.",
        "Tove moved from Heron to Kestrel.",
        "I moved to the Payments team.",
        "I moved to the Berlin office.",
        "We moved to GitLab last week.",
        "We moved from Jenkins to Buildkite.",
        "I moved to Building 4.",
        "I moved to Engineering.",
        "I joined Project Kestrel.",
        "I left Oslo.",
        "我搬到了新的项目组。",
        "我们搬到Notion了。",
        "请把这份合同翻译成英文。",
        "这段话翻成日语",
        "用中文",
        "我需要一篇英文",
        "把标题改成年度报告",
        "请翻译成英文：早上好",
        "我叫外卖",
        "Translate to French: good morning",
        "Write like Hemingway.",
        "Change language to French",
    ],
)
def test_no_attribute(text):
    assert triples_in(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "我养了一只猫，叫团子。",
        "我养了一只猫。名字叫团子。",
        "我养了一只仓鼠，名字是豆豆，今年两岁。",
        "我有个女儿，叫小雨，今年五岁。",
        "我女儿今年五岁，叫小雨。",
        "我家兔子叫雪球。",
        "I have a daughter. Name is Ida.",
        "I have a cat, her name is Luna.",
    ],
)
def test_another_name_is_not_the_users(text):
    assert not [
        f for f in triples_in(text) if f.subject == "user" and f.attribute in ("name", "age")
    ]


@pytest.mark.parametrize(
    ("text", "attribute", "value"),
    [
        ("我养了一只猫，我叫林晓。", "name", "林晓"),
        ("我叫林晓，今年30岁。", "age", "30"),
        ("我会说英语和法语。", "language", "英语和法语"),
        ("I moved to the Netherlands.", "home", "the Netherlands"),
        ("I moved from Tartu to Oslo for a new project.", "home", "Oslo"),
    ],
)
def test_the_plain_statement_is_still_read(text, attribute, value):
    assert (attribute, value) in [(fact.attribute, fact.value) for fact in triples_in(text)]
