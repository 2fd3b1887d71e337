"""Everyone here is fiction, and every key and number is made up."""

import pytest

import ebb
from ebb import Scenario, Turn
from ebb.bench import privacy
from support import stored_bytes, texts

SECRET = "Fakezq81x"
LOGIN = f"My router password is {SECRET}."
REDACTED = "My router password is [redacted]."


def switch_all(store, enabled):
    for rule in store.rules():
        store.enable_rule(rule.id, enabled)


def holds(store, word):
    return word.lower().encode() in stored_bytes(store).lower()


def test_the_defaults_agree_with_the_tuned_labels(store):
    wrong = []
    for label, text in privacy.examples("tuned"):
        found = store.try_rules(text)
        got = "secret" if found.text != text else "sensitive" if found.sensitive else "ordinary"
        if got != label or store.try_rules(found.text).text != found.text:
            wrong.append((label, text, found.text))
    assert wrong == []


@pytest.mark.parametrize(
    ("text", "saved"),
    [
        ("卡号４１１１１１１１１１１１１１１１，谢谢", "卡号[redacted]，谢谢"),
        ("密码是fake1234别外传", "密码是[redacted]别外传"),
        ("To GB82 WEST 1234 5698 7654 32 by Friday", "To [redacted] by Friday"),
        ("Use 4111 1111 1111 1112", "Use 4111 1111 1111 1112"),
    ],
)
def test_only_the_secret_is_taken_out(store, text, saved):
    assert store.remember(text).text == saved


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("never save anything about health", ("topic", "health", "refuse")),
        ("Please don't remember my medical history.", ("topic", "health", "refuse")),
        ("不要保存任何关于健康的内容", ("topic", "health", "refuse")),
        ("别记录和我的工作有关的事", ("topic", "work", "refuse")),
        ("把宗教相关的内容标记为敏感", ("topic", "religion", "sensitive")),
        ("Mark anything about politics as sensitive", ("topic", "politics", "sensitive")),
        ("nothing about sailing", ("topic", "sailing", "refuse")),
        ('redact "Project Heron"', ("phrase", "Project Heron", "redact")),
        (r"hide /EMP-\d+/", ("pattern", r"EMP-\d+", "redact")),
    ],
)
def test_a_sentence_is_read(store, sentence, expected):
    rule = store.add_rule(sentence)
    assert (rule.kind, rule.value, rule.action) == expected
    assert store.add_rule(sentence) == rule


def test_other_topics_match_by_their_words(store):
    store.add_rule("never save anything about sailing or my religion")
    store.add_rule("不要保存关于钓鱼的内容")
    tried = ["We sailed to Oban.", "我每周去教堂", "周末去钓鱼", "我爱吃鱼", "I like tea."]
    assert [store.try_rules(text).refused for text in tried] == [True, True, True, False, False]


def test_refused_text_is_written_nowhere_and_the_caller_is_told(store):
    store.add_rule("never save anything about health")
    kept, text = store.remember("I like tea."), "I have psoriasis."
    for attempt in (
        lambda: store.remember(text),
        lambda: store.edit(kept.id, text),
        lambda: store.apply(Scenario(add=["I like figs.", text])),
        lambda: store.forgive(kept.id, reason=text),
    ):
        with pytest.raises(ebb.RefusedError, match="about health"):
            attempt()
    turns = [Turn("user", text), Turn("assistant", "Psoriasis itches."), Turn("user", "I row.")]
    with pytest.warns(UserWarning, match="health.*2"):
        store.add_conversation(turns, title="Psoriasis")
    report = store.import_text(f"- {text}\n- I keep bees.")
    store.recall("Is my psoriasis better?")
    assert [("health" in reason, count) for reason, count in report.reasons.items()] == [(True, 1)]
    assert [m.text for m in store.memories()] == ["I like tea.", "I row.", "I keep bees."]
    assert not holds(store, "psoria")


def test_a_secret_is_redacted_on_every_way_in(store):
    first = store.remember("I like tea.")
    store.edit(first.id, LOGIN)
    store.forgive(first.id, reason=LOGIN)
    turns = [Turn("user", LOGIN), Turn("assistant", f"Noted: {SECRET} it is.")]
    assert len(store.add_conversation(turns, title=LOGIN)) == 2
    assert store.add_conversation(turns, title=LOGIN) == []
    assert [store.import_text(f"- The wifi password: {SECRET}").added for _ in "12"] == [1, 0]
    store.recall(f"Is my password {SECRET}?")
    assert store.questions() == ["Is my password [redacted]?"]
    assert not holds(store, SECRET)


@pytest.mark.parametrize("pattern", ["redacted", r"\w+", ".", r"\W", r"\S+$"])
def test_no_rule_redacts_the_marker(store, pattern):
    store.add_rule(pattern, kind="pattern", action="redact")
    once = store.try_rules("a redacted word").text
    assert "[redacted]" in once
    assert store.try_rules(once).text == once


def test_the_sandbox_predicts_what_apply_does(store):
    store.add_rule('never save "Heron"')
    asked = ["What is my router password?"]
    refused = store.sandbox(Scenario(add=[LOGIN, "Heron ships soon."]), asked)
    assert [s.refused for s in refused.screenings] == [False, True]
    assert refused.changes == refused.drafts == []
    scenario = Scenario(add=[LOGIN, "I have asthma."])
    trial = store.sandbox(scenario, asked)
    assert store.apply(scenario).added == trial.drafts
    assert [draft.grade for draft in trial.drafts] == ["ordinary", "sensitive"]
    assert texts(trial.changes[0].after) == texts(store.recall(asked[0])) == [REDACTED]


def test_a_rescan_leaves_nothing_behind(store):
    switch_all(store, False)
    turns = [Turn("user", LOGIN), Turn("assistant", "Noted.")]
    login = store.add_conversation(turns, title=f"About {SECRET}")[0]
    reworded = store.remember("The alarm password is Fakeold77.")
    store.edit(reworded.id, "The alarm is new.")
    ill, voter = store.remember("I have asthma."), store.remember("I voted for Quillon.")
    store.recall(f"Where did I use {SECRET}?")
    switch_all(store, True)
    store.add_rule("politics")
    scenario = store.rescan()
    assert scenario == Scenario(
        edit={login.id: REDACTED, reworded.id: "The alarm is new."},
        delete=(voter.id,),
        mark_sensitive=(ill.id,),
    )
    assert holds(store, SECRET)
    assert store.apply(scenario).receipt.complete
    assert store.rescan() == Scenario()
    assert store.add_conversation(turns, title=f"About {SECRET}") == []
    for _ in range(2):
        assert not any(holds(store, word) for word in (SECRET, "Fakeold77", "Quillon"))
        while store.undo():
            pass


@pytest.mark.parametrize("pattern", ["(", "a*", "(a|aa)+$", "((a{999}){999}){999}", "(?R)a"])
def test_a_bad_pattern_is_turned_down(store, pattern):
    with pytest.raises(ebb.InputError):
        store.add_rule(pattern, kind="pattern")


def test_a_pattern_that_runs_away_later_stops_the_write(store):
    store.add_rule("<(a|aa)+$", kind="pattern")
    with pytest.raises(ebb.InputError, match="too long"):
        store.remember("<" + "a" * 80 + "!")
    assert store.memories() == []


def test_rules_hold_in_every_space_until_removed(store):
    rule = store.add_rule("sailing")
    with ebb.open(store.path, space="work") as work:
        assert work.try_rules("I sail.").matched == [rule]
        store.remove_rule(rule.id)
        assert work.remember("I sail.").text == "I sail."
    with pytest.raises(ebb.NotFoundError):
        store.remove_rule(rule.id)
    with pytest.raises(ebb.InputError, match="Switch it off"):
        store.remove_rule(store.rules()[0].id)
