import re
from datetime import date

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QGraphicsScene, QTabBar, QWidget

from ebb.errors import EbbError
from ebb.messages import say
from ebb_desktop import wording
from ebb_desktop.frame.preferences import preferences
from ebb_desktop.language import LANGUAGES, chosen_language, install_language
from ebb_desktop.view import Scene, View

# Names of products, formats and keys, which Chinese leaves as they are; and markup.
NAMES = re.compile(
    r"Ebb|ChatGPT|Claude( Desktop| Code)?|Gemini( CLI)?|Codex|DeepSeek|Cursor|VS Code"
    r"|Hugging Face|Ollama|LM Studio"
    r"|llama\.cpp|OpenAI|Qwen\S+|test-hashing|http\S+|ACT-R|API|PIN|CSV|JSON|PNG|SVG|EMP"
    r"|FSRS|MemoryBank|takeout\.google\.com|days|retained|card_id|review_time|rating"
    r"|Ctrl|Shift|Esc|Delete|Page (Up|Down)|\[redacted\]|</?\w+[^>]*>|&\w+;"
)
PROPERTIES = (
    "text",
    "title",
    "toolTip",
    "placeholderText",
    "accessibleName",
    "accessibleDescription",
)


@pytest.fixture
def chinese(qapp):
    before = QLocale()
    install_language("zh_CN")
    yield
    install_language("en")
    QLocale.setDefault(before)


@pytest.mark.parametrize(
    ("environment", "saved", "system", "expected"),
    [
        ("", "", "zh_CN", "zh_CN"),
        ("", "", "zh_SG", "zh_CN"),
        ("", "", "de_DE", "en"),
        ("", "en", "zh_CN", "en"),
        ("", "zh_CN", "en_GB", "zh_CN"),
        ("en", "zh_CN", "zh_CN", "en"),
        ("zh-CN", "en", "en_GB", "zh_CN"),
        ("nonsense", "zh_CN", "en_GB", "zh_CN"),
    ],
)
def test_the_choice_of_language(monkeypatch, environment, saved, system, expected):
    monkeypatch.setenv("EBB_LANGUAGE", environment)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    preferences().setValue("language", saved)
    assert chosen_language() == expected


def test_engine_sentences_dates_and_qt_itself_speak_chinese(chinese, store):
    with pytest.raises(EbbError) as refusal:
        store.remember("")
    assert wording.translated(refusal.value) == "文字为空。请先输入内容。"
    note = say("your note of {day}", day=date(2025, 4, 15))
    assert wording.translated(note) == "你在2025年4月15日的笔记"
    assert QLocale().monthName(4) == "四月"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "取消"


def test_the_example_rule_works_as_translated(chinese, store):
    example = QCoreApplication.translate("RuleForm", "Never save anything about health")
    assert not example.isascii()
    assert store.add_rule(example).value == "health"


def test_the_assessment_the_context_and_the_statistics_speak_chinese(chinese, store, tmp_path):
    kept = store.remember("我住在杭州。")
    store.remember("我可能喜欢<b>爵士乐</b>。")
    store.forgive(store.remember("我和姐姐吵架了。").id)
    store.delete(store.remember("保险箱在镜子后面。").id, now=True)
    store.recall("我住在哪里？", client="助手")
    page = store.assess(tmp_path / "a.html", language="zh_CN").read_text("utf-8")
    shown = re.sub(r"(?s)<style>.*</style>|<[^>]*>|default|UTC|MB", "", page)
    context = store.context("我住在哪里？", language="zh_CN")
    counts = store.statistics(0.5).histograms.values()
    categories = " ".join(wording.heading(name) for each in counts for name in each)
    assert kept.text in shown and kept.text in context
    assert not re.findall("[A-Za-z]{3,}", NAMES.sub("", shown + context + categories))
    with pytest.raises(EbbError, match="zh_CN"):
        store.context("我住在哪里？", language="../fr")


def test_a_subclass_finds_the_translations_of_its_base(chinese):
    class AskView(QObject):
        pass

    class Special(AskView):
        pass

    assert Special().tr("Send") == "发送"


def english_in(window):
    texts = set()
    for part in (*window.findChildren(QWidget), *window.findChildren(QAction)):
        if isinstance(part.parent(), QGraphicsScene):  # pyqtgraph's menu, which is never shown.
            continue
        texts.update(part.property(name) for name in PROPERTIES)
        if isinstance(part, QComboBox):
            texts.update(map(part.itemText, range(part.count())))
        if isinstance(part, QTabBar):
            texts.update(map(part.tabText, range(part.count())))
    return {
        text
        for text in texts - set(LANGUAGES.values())
        if isinstance(text, str) and re.search("[A-Za-z]{3}", NAMES.sub("", text))
    }


def test_no_view_has_english_left(chinese, user, store, workspace, settle):
    window, left = user.window, english_in(user.window)
    texts = ("我住在杭州。", "我住在成都。", "我对花生过敏。", "我喜欢喝绿茶。", "我和姐姐吵架了。")
    ids = [store.remember(text).id for text in texts]
    store.wait_until_indexed()
    store.recall("我对什么过敏？")
    workspace.write(lambda store: store.forgive([ids[-1]]))
    settle()
    scene = Scene((ids[2],), "我对什么过敏？", (ids[2],), "我住在北京。")
    for name, view in window.views.items():
        workspace.select(scene.selection)
        if isinstance(view, View):
            view.pose(scene)
        workspace.show_view(name)
        settle()
        left |= english_in(window)
        for tabs in view.findChildren(QTabBar):
            for index in range(tabs.count()):
                tabs.setCurrentIndex(index)
                settle()
                left |= english_in(window)
    user.click("记忆")
    assert "我对花生过敏。" in user.listed()
    assert not left, "\n".join(sorted(left))
