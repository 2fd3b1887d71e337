"""What each client sends to a hook, and what it takes back."""

from typing import Any, NamedTuple

from ebb.assistant.clients import HOOK_EVENTS

_STARTS = {start.casefold() for start, _ in HOOK_EVENTS.values()}
_PROMPTS = {prompt.casefold() for _, prompt in HOOK_EVENTS.values()}
_LONGEST_PROMPT = 20_000


class Request(NamedTuple):
    client: str
    prompt: str | None
    """None at the start of a chat."""
    folder: str
    space: str | None
    chat: str
    typed: bool
    """Whether the user wrote the prompt, and not another agent."""


def request_in(event: dict[str, Any], client: str, space: str | None) -> Request | None:
    """None for an event that Ebb has nothing to say to."""
    # Cursor runs Claude Code's hooks too, and would get what Claude Code was granted.
    if "cursor_version" in event and client != "cursor":
        return None
    prompt = _text(event, "prompt")
    name = _text(event, "hook_event_name").casefold()
    is_prompt = bool(prompt.strip()) and (name in _PROMPTS or not name)
    if not (is_prompt or name in _STARTS):
        return None
    if len(prompt) > _LONGEST_PROMPT:
        prompt = f"{prompt[: _LONGEST_PROMPT // 2]}\n{prompt[-_LONGEST_PROMPT // 2 :]}"
    roots = event.get("workspace_roots")
    return Request(
        client,
        prompt if is_prompt else None,
        str(roots[0]) if roots and isinstance(roots, list) else _text(event, "cwd"),
        space,
        _text(event, "conversation_id") or _text(event, "session_id"),
        typed="agent_id" not in event,
    )


def reply(request: Request | None, client: str, context: str) -> dict[str, Any] | None:
    """Cursor wants an object in any case, and the others nothing if there is nothing to add."""
    if client == "cursor":
        going_on = {} if request and request.prompt is None else {"continue": True}
        return going_on | ({"additional_context": context} if context else {})
    if not (request and context):
        return None
    name = HOOK_EVENTS[client][request.prompt is not None]
    return {"hookSpecificOutput": {"hookEventName": name, "additionalContext": context}}


def _text(event: dict[str, Any], key: str) -> str:
    value = event.get(key)
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""
