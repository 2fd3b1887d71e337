"""Reading facts from text. Everyone named here is fiction."""

import json
import re
from pathlib import Path

import pytest

from ebb.text.claims import asked_about, key_term, relation, split_updates, triple_terms, triples_in
from ebb.text.claims.kinds import with_digits

ROOT = Path(__file__).parents[3]
LINES = (ROOT / "resources/benchmarks/update-pairs.tsv").read_text("utf-8").splitlines()
PAIRS = [line.split("\t") for line in LINES if not line.startswith(("#", "label"))]
PHRASINGS = ["{}: {}", "{} - {}", "{} = {}", "update the value of {} by setting it to {}"]


@pytest.mark.parametrize(
    ("text", "question", "subject", "attribute", "value"),
    [
        ("I moved to Lisbon last week.", "Where did I live before?", "user", "home", "Lisbon"),
        ("Lives in Oslo", "Where do I live now?", "user", "home", "Oslo"),
        ("用户住在上海。", "我住在哪里？", "user", "home", "上海"),
        ("My sister lives in Rome.", "Which city is my sister in?", "sister", "home", "Rome"),
        ("我妹妹住在南京。", "我妹妹住哪儿？", "sister", "home", "南京"),
        ("Marta lives in Porto.", "Where does Marta live?", "marta", "home", "Porto"),
        ("I work at Fernhill.", "Who do I work for?", "user", "employer", "Fernhill"),
        ("I'm a nurse.", "What's my job?", "user", "job title", "nurse"),
        ("I'm allergic to nuts.", "What am I allergic to?", "user", "allergy", "nuts"),
        ("My manager is Tom.", "Who is my boss?", "user", "manager", "Tom"),
        ("My dad's phone is 555 0101.", "What's my dad's number?", "father", "phone", "555 0101"),
        ("My wifi password is k9.", "What is my wifi password?", "user", "wifi password", "k9"),
        ("我的手机号是1380000。", "我的电话是多少？", "user", "phone", "1380000"),
        ("我最喜欢的颜色是蓝色。", "我最喜欢的颜色是什么？", "user", "favourite colour", "蓝色"),
        ("Desk Lamp = on", "What is the current value of desk lamp?", "user", "desk lamp", "on"),
    ],
)
def test_a_statement_and_its_question_meet(text, question, subject, attribute, value):
    [fact] = triples_in(text)
    assert (fact.subject, fact.attribute, fact.value) == (subject, attribute, value)
    assert asked_about(question) == [(subject, attribute)]
    assert key_term(subject, attribute) in triple_terms([fact])


@pytest.mark.parametrize(
    "text",
    [
        "",
        "🙂",
        "Note: milk",
        "10:30",
        "https://example.com",
        "I might move to Rome.",
        "我想搬到上海",
    ],
)
def test_texts_without_facts(text):
    assert triples_in(text) == []
    assert split_updates(text) == [text]
    assert asked_about(text) == []


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("I have a mild latex allergy.", "latex"),
        ("I speak Greek fluently.", "Greek"),
        ("I hate olives and leave them on the plate.", "olives"),
    ],
)
def test_a_value_is_only_the_thing_itself(text, value):
    assert [fact.value for fact in triples_in(text)] == [value]


def test_i_means_the_speaker():
    assert triples_in("I live in Oslo.", "Ana")[0].subject == "ana"
    assert relation("I live in Oslo.", "I moved to Rome.", "assistant") != "replaces"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("I live in Oslo.", "User lives in Oslo", "repeats"),
        ("I live in Berlin.", "I live in Neukölln, Berlin.", "may_replace"),
        ("I live in Oslo and speak Greek.", "I moved to Rome.", "may_replace"),
        ("I live in Oslo.", "I probably live in Rome.", "unrelated"),
        ("I moved to Leeds.", "我现在住在利兹，走路十分钟就到公园。", "repeats"),
        ("我住在利兹，走路十分钟就到公园。", "I moved to Oslo.", "replaces"),
        ("I moved to Leeds, and I now live in a flat in Armley.", "I moved to Oslo.", "replaces"),
        ("My dog weighs 9 kg, and he is diabetic.", "My dog now weighs 8 kg.", "may_replace"),
        ("tree: oak", "tree: red oak", "replaces"),
        ("I no longer work at Fernhill.", "I work at Fernhill.", "replaces"),
    ],
)
def test_relation(old, new, expected):
    assert relation(old, new) == expected


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I live in Berlin.", "I live in Lisbon."),
        ("I live in Berlin.", "I moved to Lisbon last month."),
        ("I live in Berlin.", "I moved to Tartu last month. Can you also find me a dentist?"),
        ("I live in Berlin.", "I live in Lisbon now because the rent is lower."),
        ("I live in Berlin.", "我搬到上海了"),
        ("我住在北京。", "我住在上海。"),
        ("I work at Acme.", "I work at Globex."),
        ("I work at Acme.", "I now work at Globex."),
        ("I work at Acme.", "I joined Globex"),
        ("I work at Acme.", "I started a new job at Globex"),
        ("My email is a@example.com.", "My email is b@example.com."),
        ("My favourite food is pizza.", "My favourite food is sushi."),
        ("My locker is 14.", "My locker is now 52."),
        ("I weigh 80 kg.", "I weigh 76 kg."),
    ],
)
def test_a_plain_update_replaces(old, new):
    assert relation(old, new) == "replaces"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I live in Berlin.", "I live in Lisbon this month."),
        ("I live in Berlin.", "I live in Lisbon. Only in summer, though."),
        ("I live in Berlin.", "In term time, I live in Lisbon."),
        ("I live in Tartu.", "I live in Karlova."),
        ("I work at Acme.", "I joined Globex Running Club."),
        ("I work at Acme.", "I now work at Globex, but I kept the old job."),
        ("My rent is £900 a month.", "My rent is now £208 a week."),
    ],
)
def test_an_unearned_replacement_is_only_suspected(old, new):
    assert relation(old, new) == "may_replace"


def test_runs_are_split_and_prose_is_kept():
    text = "Hello. Track these.\na: 1; b: 2; a: 3;\nThat is all."
    assert split_updates(text) == ["Hello. Track these.", "a: 1", "b: 2", "a: 3", "That is all."]
    moves = ["I live in Oslo.", "I moved to Rome."]
    assert split_updates(" ".join(moves)) == moves
    assert len(split_updates("I live in Oslo. I work at Fernhill.")) == 1
    assert len(split_updates("size: 1; " * 20_000)) == 20_000


def test_numerals():
    assert with_digits("六十二，一万二，三千零五，十八") == "62，12000，3005，18"


def share_replaced(label):
    verdicts = [relation(old, new) for kind, old, new in PAIRS if kind == label]
    return verdicts.count("replaces") / len(verdicts)


def test_true_facts_stay_and_changed_ones_go():
    assert share_replaced("both-true") < 0.02
    assert share_replaced("replaced") > 0.9


def test_related_texts_share_a_search_term():
    for _, old, new in PAIRS:
        if relation(old, new) != "unrelated":
            shared = {*triple_terms(triples_in(old))} & {*triple_terms(triples_in(new))}
            assert shared
            assert all(re.fullmatch("#[a-z0-9]+", term) for term in shared)


@pytest.mark.parametrize("phrasing", PHRASINGS)
def test_every_pi_llm_update_is_read(phrasing):
    path = ROOT.parent / "shared/data/pi-llm/dictionary.json"
    if not path.exists():
        pytest.skip("the PI-LLM dictionary is absent")
    for key, values in json.loads(path.read_text("utf-8")).items():
        for value in values:
            [fact] = triples_in(phrasing.format(key, value))
            assert (fact.value, fact.single) == (value, True)


@pytest.mark.parametrize(
    ("old", "new", "outcome"),
    [
        ("I live in Sheffield.", "We just finished moving to Cardiff.", "replaces"),
        ("I work at Halden.", "I left Halden and joined Acme.", "replaces"),
        ("I work at Halden.", "I got laid off from Halden.", "replaces"),
        ("I work at Halden.", "My new job is at Acme.", "replaces"),
        ("I work at Halden.", "I quit my job last week.", "may_replace"),
        ("我在海棠科技工作。", "我辞职了。", "may_replace"),
        ("Works as a barista", "Now works full time as a paralegal", "replaces"),
        ("职业是销售", "已转行做产品经理", "replaces"),
        ("My phone number is 555-0153.", "I changed my number, it's 555-0198.", "replaces"),
        ("Primary email is a@example.net", "Primary email is b@example.com", "replaces"),
        ("My boss is Gareth.", "I report to Anika now.", "replaces"),
        ("I use Vim.", "I switched from Vim to Emacs.", "replaces"),
        ("I use Git.", "I switched from Vim to Emacs.", "unrelated"),
        ("I drink coffee.", "I now drink tea instead of coffee.", "replaces"),
        ("I drive a Ford Focus.", "I sold my Ford Focus.", "replaces"),
        ("I drive a Ford Focus.", "I drive a Hyundai now.", "may_replace"),
        ("I drive a Ford Focus.", "I also drive a van now.", "unrelated"),
        ("Owns a Volvo", "No longer owns a Volvo", "replaces"),
        ("I have two cats.", "I have three cats now.", "may_replace"),
        ("I have two cats.", "I have a dog now.", "unrelated"),
        ("I like coffee.", "I hate coffee now.", "replaces"),
        ("我喜欢喝咖啡。", "我现在不喜欢喝咖啡了。", "replaces"),
    ],
)
def test_everyday_announcements_of_a_change(old, new, outcome):
    assert relation(old, new) == outcome


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("My dog is called Rex.", "What's my dog's name?"),
        ("My dog's name is Rex.", "What is my dog called?"),
        ("My wife is Ana.", "What is the name of my wife?"),
        ("我的猫叫团子。", "What's my cat's name?"),
    ],
)
def test_a_name_is_found_however_it_was_given(text, question):
    keys = {key_term(*asked) for asked in asked_about(question)}
    assert keys & set(triple_terms(triples_in(text)))
