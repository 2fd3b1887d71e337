"""Read a rule from a sentence in English or Chinese."""

from ebb.text.patterns import lazy
from ebb.text.words import as_written, simplified
from ebb.types.privacy import RuleAction, RuleKind

_PATTERN = lazy(r"(?:^|\s)/(.+)/(?=$|[\s.。])")
_QUOTED = lazy(r"""["“「『](.+?)["”」』]|(?<![A-Za-z])['‘](.+)['’](?![A-Za-z])""")
_SENSITIVE = lazy(
    r"(?i)^(?:please |always )*(?:mark|flag|treat|label|grade|keep)\b.*\b(?:sensitive|private)\b"
    r"|\b(?:is|are) sensitive\b|(?:为|成|作|是|记)敏感"
)
_REDACT = lazy(
    r"(?i)^(?:please |always )*(?:redact|mask|hide|censor|blank|black)\b|\bbe redacted\b"
    r"|打码|脱敏|隐去|隐藏|遮盖|遮住|涂掉"
)
_LEADS = lazy(
    r"""(?ix)^(?:
      (?:please|always|never|ever|do\ not|don['’]?t
        |i\ (?:do\ not|don['’]?t)\ want(?:\ you)?(?:\ to)?
        |you\ (?:must|should)(?:\ not)?|stop|nothing|no)\b,?
    | (?:sav(?:e|ing)|stor(?:e|ing)|remember(?:ing)?|keep(?:ing)?|record(?:ing)?|log|retain|mention
        |refuse|block|forget|ignore|redact|mask|hide|censor|(?:blank|black)\ out
        |mark|flag|treat|label|grade)\b(?=\ )
    | (?:(?:any|all|the)\ )?(?:anything|everything|things|information|info|details|data|memories
        |mentions?|messages|notes|facts)\b(?:\ of\b)?
    | (?:that\ )?(?:about|regarding|concerning|(?:related|relating)\ to|to\ do\ with|involving
        |mentioning|mentions|containing|contains|on)\b(?=\ )
    | 请|帮我|以后|永远|千万|绝对|一律|不要|不许|不准|不得|禁止|拒绝|勿|别再?(?=[保记存储提把])
    | 再?(?:保存|记住|记录|记下|存储|储存|提到|提及)|隐去|隐藏|遮盖|遮住|涂掉
    | 任何|所有|一切|关于|有关|涉及|包含|含有|[把将与跟和记存](?=我|任何|所有|关于|有关|.+[相有]关)
    | 把
    )\s*"""
)
_TAILS = lazy(
    r"""(?ix)(?:
      [\s.!,。！，]+
    | \ (?:please|again|ever|anymore|(?:as\ |is\ |are\ )?(?:sensitive|private)|should\ be\ redacted)
    | [\ -]related | \ (?:information|info|details|data|matters|stuff|topics)
    | (?:都|一律)?(?:(?:标记?|设|视|当)[为成作]?|是)敏感 | 打码|脱敏|隐去
    | 都?(?:不要|别)(?:保存|记录|记住|记|存)
    | 的?(?:任何)?(?:内容|信息|资讯|讯息|事情|话题|记忆|东西|资料)|的事|(?:相关|有关|方面)的?
    )$"""
)


def read(sentence: str) -> tuple[RuleKind, str, RuleAction]:
    """Quotation marks make a phrase and slashes a pattern. Anything else names a topic."""
    if found := _PATTERN.search(sentence):
        return "pattern", found[1], _action(sentence.replace(found[1], ""))
    if (found := _QUOTED.search(sentence)) and (phrase := (found[1] or found[2]).strip()):
        return "phrase", phrase, _action(sentence.replace(phrase, ""))
    sentence = " ".join(sentence.split())
    topic, longer = simplified(sentence), ""
    while topic != longer:
        topic, longer = _TAILS.sub("", _LEADS.sub("", topic)), topic
    return "topic", as_written(topic, sentence), _action(sentence)


def _action(sentence: str) -> RuleAction:
    sentence = simplified(sentence)
    if _SENSITIVE.search(sentence):
        return "sensitive"
    return "redact" if _REDACT.search(sentence) else "refuse"
