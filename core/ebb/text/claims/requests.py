"""Recognise words that ask for a task, and so tell nothing about whoever wrote them."""

from ebb.text.patterns import lazy

_REQUEST = lazy(
    r"(?i:translate|write|rewrite|reply|respond|answer in|summari[sz]e|explain|convert|proofread"
    r"|generate|create|make|give|show|tell|describe|suggest|find|define|calculate|rephrase|improve)\b"
    r"|请(?![假客])|麻烦|[帮给替教]我|帮忙|能不能|能否|把|翻译|润色|改写|写一|解释一?下"
    r"|[用说讲].{1,4}[语文]"
)


def is_request(text: str) -> bool:
    """Whether a clause or a label opens as an order does."""
    return _REQUEST.match(text) is not None
