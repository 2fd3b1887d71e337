"""Topic labels. Everyone mentioned is fiction."""

from ebb.analysis.map.labels import name_topics

WORK = ["My boss likes the tunnel.", "The tunnel is my first job.", "I work on two tunnels."]


def test_a_theme_is_followed_by_the_most_telling_noun():
    assert name_topics({0: WORK}) == {0: "Work · tunnel"}


def test_a_chinese_topic_is_named_in_chinese():
    texts = ["我妈妈住在成都。", "爸爸在成都教书。", "姐姐也想回成都。"]
    assert name_topics({0: texts}) == {0: "家人 · 成都"}


def test_a_topic_without_a_theme_is_named_by_its_own_words():
    texts = ["My telescope shows Saturn.", "I cleaned the telescope.", "A telescope for Saturn."]
    assert name_topics({0: texts}) == {0: "Telescope · Saturn"}


def test_like_topics_get_different_labels():
    assert len(set(name_topics({0: WORK, 1: WORK}).values())) == 2


def test_links_numbers_and_silence_give_no_label():
    texts = {0: [], 1: ["https://example.org/secret 12345 🙂", "ann@example.org"]}
    assert name_topics(texts) == {0: "", 1: ""}
