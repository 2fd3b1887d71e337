"""The names under which files put the user's words and an assistant's."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ebb.text.words import fold

_USER = re.compile(r"user|human|me|you|prompt|我|[你您]|用户|使用者|提问")
_ASSISTANT = re.compile(
    r"(?:(?:ai|the|virtual) ?)?(?:assistant|agent|model|(?:chat ?)?bot)|ai|llm|response|completion"
    r"|(?:ai ?|智能)?(?:助手|助理)|模型|机器人|回答|回[复覆]"
    r"|(?:(?:google|github|microsoft|meta) )?"
    r"(?:(?:chat ?)?gpt|openai|claude|gemini|bard|copilot|bing|deepseek|grok|llama|mistral|le chat"
    r"|perplexity|qwen|kimi|cursor|codex|doubao|meta ai|(?:chat)?glm"
    r"|豆包|通义(?:千问)?|文心一言|元宝)"
    r"(?: ?(?:\d[\w.]*+|[rvo]\d|ai|pro|flash|mini|turbo|opus|sonnet|haiku|code|chat|cli|preview))*"
)
_MACHINERY = re.compile(r"system|developer|tool|function|info|error|warning|系统")


@lru_cache(maxsize=256)
def role(label: str) -> str | None:
    """Either "user", "assistant", "system" for what neither said, or None for anyone else."""
    plain = re.sub(r"[\s_-]+", " ", fold(label[:41]))
    plain = plain.strip(" .").removesuffix(" message")
    for name, pattern in (("user", _USER), ("assistant", _ASSISTANT), ("system", _MACHINERY)):
        if len(label) <= 40 and pattern.fullmatch(plain):
            return name
    return None


def are_roles(values: Iterable[str]) -> bool:
    """Whether a column tells who spoke. "AI" or "user" alone may as well be a category."""
    roles = [role(value) for value in values if value]
    return {"user", "assistant"} <= {*roles} and roles.count(None) <= len(roles) / 5
