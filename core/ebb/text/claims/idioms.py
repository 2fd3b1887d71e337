"""Put everyday ways of announcing a change into the plain wording that the rules read."""

import re

from ebb.text.patterns import lazy

_CAPITALISED = r"(?-i:[A-Z][\w&'-]*(?: [A-Z][\w&'-]*)*)"
_I = r"\b(?:I|we)(?: have)?(?: just| finally| recently)?"
_NEW_JOB = r"(?:(?:changed|switched) (?:jobs|companies)|(?:got|started|have) a new job)"
_JOB_ZH = r"换了?(?:份|个|家)?新?(?:工作|公司|单位)了?"
_KEY_ZH = r"[^，。我]{2,8}?"

_IDIOMS = [
    (lazy(pattern, re.IGNORECASE), plain)
    for pattern, plain in (
        (r"^(?=(?:just|finally|recently) (?:moved|relocated|started|joined|got|quit)\b)", "I "),
        (r"\b(my (?:new )?(?:e-?mail|number|address|rent|salary|weight))'s ", r"\1 is "),
        (r"^(?:from now on|starting today|(?:as of|since) (?:this|last) \w+),? ", "now "),
        (r" from now on$", " now"),
        (rf"{_I} (?:moved(?: house)?|{_NEW_JOB})(?:,? and|,) (?:I )?(?:now )?(?=live|work|am)",
         "now I "),
        (rf"\b(?:I|we) (?:am|are) (no longer|now) (?:with|at) (?={_CAPITALISED}$)",
         r"I \1 work at "),
        (rf"{_I} started at (?={_CAPITALISED})(?!\w*(?:night|noon|day)\b)", "I started work at "),
        (rf"{_I} (?:have|got) a new ((?:phone |mobile )?number|e-?mail(?: address)?|address)"
         r"(?::|, it's|, it is| [-–—]) ", r"my new \1 is "),
        (r"^(?:you can )?(?:reach|call|text) me (?:on|at) (?=[+(]?\d[\d ()-]{5,} now$)",
         "my phone is "),
        (r"^(?!(?:it|that|this|he|she|what|which|my)\b)((?:[\w'-]+ ){1,4}?)is (now )?my "
         r"((?:new )?favou?rite \w+)( now| these days)?$", r"my \3 is \2\1\4"),
        (r"^(my [\w ]{1,40}?) (?:these days|nowadays|now) is ", r"\1 is now "),
        (rf"^({_CAPITALISED}) is my (?:(manager|boss) now|new (manager|boss))$",
         r"my \2\3 is now \1"),
        (r"\bI am (?:now )?(?:down|up) to (?=[\d.]+ ?(?:kg|kilos|lbs?|stone)\b)", "I now weigh "),
        (r"\bfinished moving\b", "moved"),
        (r"\b(works?) full[- ]time\b", r"\1"),
        (r"^(I (?:left|quit) [\w ]{2,40}?) and (?=joined|started|now work)", r"\1; I "),
        (rf"{_I} (?:got|was|been) (?:laid off|fired|let go) (?:from|by|at) ", "I resigned from "),
        (rf"^my new job is (?:at|with) (?={_CAPITALISED})", "I got a new job at "),
        (rf"{_I} changed my (number|phone number|e-?mail|address)(?:, it's|, it is|:) (?:now )?",
         r"my new \1 is "),
        (rf"^I (?:now report to ({_CAPITALISED})|report to ({_CAPITALISED}) now)$",
         r"my manager is now \1\2"),
        (rf"{_I} switched from ({_CAPITALISED}) to ({_CAPITALISED})",
         r"I no longer use \1; I now use \2"),
        (r"^I (?:now )?(use|drive|drink|eat|play|study|prefer) (.{2,30}?) instead of "
         r"(.{2,30}?)(?: now)?$", r"I no longer \1 \3; I now \1 \2"),
        (rf"{_I} sold my ({_CAPITALISED})", r"I no longer drive \1; I no longer own \1"),
        (r"^I (?:hate|dislike|can't stand) (.{2,30}) now$", r"I no longer like \1; \g<0>"),
        (r"^我现在不喜欢([^，]{1,15})了$", r"我不再喜欢\1，\g<0>"),
        (r"^已(?=转行|搬|入职|跳槽)", "已经"),
        (r"调[到去]了?([^，]{2,12})(?:工作|上班)了?$", r"现在在\1工作"),
        (r"^(?:请|麻烦)?(?:帮我)?把(?=(?:我的.{1,18}|.{0,8}(?:地址|邮箱|电话|号码?|密码))"
         r"(?:[改换]成|改为|更新为))", ""),
        (r"我们[一全]家人?|我全家", "我们"),
        (r"搬(?:了家|家了)，(?:我?现在)?(?=住)", "现在"),
        (rf"{_JOB_ZH}，我?(?:现在在|去了)([^，]{{2,12}}?)(?:上班|工作)?了?$", r"跳槽到\1"),
        (r"换(?:手机)?号码?了，(?=新)", ""),
        (rf"({_KEY_ZH})[换改变]了，(?:现在|新的)是", r"\1改成"),
        (r"(?:[瘦胖]到了?|(?<=我)现在)(?=[\d.一二三四五六七八九十百]+(?:公斤|斤|kg))", "体重改成"),
        (r"把(烟)戒[了掉]+", r"戒\1了"),
    )
]  # fmt: skip


def plainly(sentence: str) -> str:
    """The sentence with its idioms of change spelled out."""
    for pattern, plain in _IDIOMS:
        sentence = pattern.sub(plain, sentence)
    return " ".join(sentence.split())
