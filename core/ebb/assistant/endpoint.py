"""Any server that speaks OpenAI's chat completions protocol."""

import asyncio
import json
import re
import threading
from collections.abc import AsyncIterator, Coroutine
from contextlib import suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from ebb.assistant.backend import CutShortError, Line, Listener, Prompt, TooLongError, generate
from ebb.assistant.keys import key_for
from ebb.assistant.thinking import ThoughtFilter
from ebb.errors import ModelError
from ebb.messages import Message, say
from ebb.storage.proxies import proxy_for
from ebb.types.store import Progress

if TYPE_CHECKING:
    from httpx2 import Response

CONNECT_SECONDS = 10
SILENCE_SECONDS = 180
"""Long enough for a server to load its model before the first word."""
_LONGEST_REPLY = 200_000
_LONGEST_DETAIL = 300
_PATH = "/chat/completions"
_TO_THINK = 8192
"""Tokens added for a reasoning model, whose thoughts count toward the limit."""
PAUSES = (1.0, 4.0, 10.0)
"""Seconds before each new try, when the server is limiting requests."""
_LONGEST_PAUSE = 60
_IN_OLLAMAS_CLOUD = re.compile(r"[-:]cloud$", re.IGNORECASE)
_ABOUT_THE_KEY = re.compile(r"key|token|auth|credential", re.IGNORECASE)


def is_loopback(host: str) -> bool:
    """Whether a host is this machine, judged without a look-up."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def client_of(endpoint: str, model: str = "") -> str | None:
    """The client that a model at an endpoint counts as; None for one on this machine."""
    host = urlsplit(endpoint).hostname or endpoint
    if not is_loopback(host):
        return host
    # Ollama passes these on to its own servers.
    return "ollama.com" if _IN_OLLAMAS_CLOUD.search(model.strip()) else None


class Endpoint:
    def __init__(self, url: str, name: str) -> None:
        self.url = url.rstrip("/").removesuffix(_PATH)
        self.name = name
        self.client = client_of(url, name)
        self._thinks = False

    def fetch(self, progress: Progress | None) -> str:
        # A list of models proves neither the key nor the name, so ask for a word.
        prompt = Prompt([Line("user", "Hello")], max_tokens=16)
        with suppress(CutShortError):
            generate(self, prompt, lambda _: progress(0, 0) if progress else None)
        return say("{name} answers at {url}.", name=self.name, url=self.url)

    def write(self, prompt: Prompt, emit: Listener, stop: threading.Event) -> None:
        import httpx2
        from socksio import SOCKSError

        try:
            asyncio.run(_until(stop, self._ask(prompt, emit, key_for(self.url))))
        except (
            httpx2.ConnectError,
            httpx2.ConnectTimeout,
            httpx2.ProxyError,
            httpx2.InvalidURL,
            SOCKSError,
        ):
            failure = say(
                "Ebb could not connect to {url}. Check the address, and that the server runs.",
                url=self.url,
            )
        except httpx2.TimeoutException:
            failure = say(
                "{url} was silent for {seconds} seconds. Try again, or choose a smaller model.",
                url=self.url,
                seconds=SILENCE_SECONDS,
            )
        except httpx2.HTTPError:
            failure = self._broken()
        else:
            return
        # Not chained: the library's error holds the request, and so the key.
        raise ModelError(failure)

    async def _ask(self, prompt: Prompt, emit: Listener, key: str | None) -> None:
        import httpx2

        body: dict[str, Any] = {
            "model": self.name,
            "messages": prompt.messages,
            "stream": True,
            "seed": prompt.seed,
            "temperature": prompt.temperature,
            "max_tokens": prompt.max_tokens + _TO_THINK * self._thinks,
        }
        remote, pauses = client_of(self.url) is not None, iter(PAUSES)
        async with httpx2.AsyncClient(
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=httpx2.Timeout(SILENCE_SECONDS, connect=CONNECT_SECONDS),
            follow_redirects=False,
            transport=httpx2.AsyncHTTPTransport(
                proxy=proxy_for(self.url) if remote else None, trust_env=remote
            ),
        ) as http:
            while True:
                async with http.stream("POST", self.url + _PATH, json=body) as response:
                    if response.is_success and await self._relay(response, emit, key):
                        return
                    if response.is_success:
                        self._thinks = True
                        body |= {name: body[name] + _TO_THINK for name in body if "tokens" in name}
                        continue
                    complaint = (await response.aread()).decode(errors="replace")
                status, asked = response.status_code, response.headers.get("Retry-After", "")
                is_passing = status == 429 and "insufficient_quota" not in complaint
                if is_passing and (pause := next(pauses, None)) is not None:
                    await asyncio.sleep(
                        min(int(asked), _LONGEST_PAUSE) if asked.isdecimal() else pause
                    )
                elif status not in (400, 422) or not _adapt(body, complaint):
                    too_long = status == 413 or (status == 400 and "context" in complaint)
                    kind = TooLongError if too_long else ModelError
                    raise kind(self._refusal(status, _detail(complaint, key)))

    async def _relay(self, response: "Response", emit: Listener, key: str | None) -> bool:
        """Return False, before any text, if the model turns out to need room to think."""
        length, ending, spoke, thoughts = 0, "", False, ThoughtFilter()
        async for data in _events(response):
            if data == "[DONE]":
                ending = ending or "stop"
                break
            try:
                event = json.loads(data)
                if event.get("error"):
                    raise ModelError(self._refusal(500, _detail(data, key)))
                piece, thought, reason = _piece(event["choices"])
            except (ValueError, LookupError, TypeError, AttributeError):
                raise ModelError(
                    say("{url} did not answer like a chat model. Check the address.", url=self.url)
                ) from None
            text, ending = thoughts.shown(piece), reason or ending
            # What has come whole need not be asked for again.
            if (thought or thoughts.seen) and not (self._thinks or spoke or reason == "stop"):
                return False
            emit(text)
            length, spoke = length + len(piece) + len(thought), spoke or bool(text.strip())
            if length > _LONGEST_REPLY:
                raise ModelError(say("The reply did not end. Try again, or choose another model."))
        if not ending:
            raise ModelError(self._broken())
        if ending == "length" and not (spoke or self._thinks):
            return False  # Some servers show no thoughts.
        emit(thoughts.rest())
        if ending == "length":
            raise CutShortError
        return True

    def _broken(self) -> Message:
        return say("The reply from {url} broke off. Try again.", url=self.url)

    def _refusal(self, status: int, detail: str) -> Message:
        if status < 400:
            return say(
                "{url} redirects elsewhere, and Ebb does not follow. Enter the final address.",
                url=self.url,
            )
        if status == 403 and not _ABOUT_THE_KEY.search(detail):
            return say(
                "{url} forbids the request ({detail}). It may not serve your region or account.",
                url=self.url,
                detail=detail,
            )
        if status in (401, 403):
            return say(
                "{url} wants a valid API key. Save one in the settings, or set EBB_API_KEY.",
                url=self.url,
            )
        if status == 404:
            return say(
                "{url} has no model {name}. Check the name, and whether the address needs /v1.",
                url=self.url,
                name=self.name,
            )
        if status == 429:
            return say("{url} is limiting requests. Wait, or check your quota.", url=self.url)
        if status >= 500:
            return say("{url} failed ({detail}). Try again later.", url=self.url, detail=detail)
        return say(
            "{url} refused the request ({detail}). Check the model's name and limits.",
            url=self.url,
            detail=detail,
        )


async def _until(stop: threading.Event, work: Coroutine[Any, Any, None]) -> None:
    """Cancelling closes the connection, which tells the server to stop too."""
    task = asyncio.create_task(work)
    while not (task.done() or stop.is_set()):
        await asyncio.wait([task], timeout=0.1)
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task


async def _events(response: "Response") -> AsyncIterator[str]:
    """The data of each event, or the whole body from a server that does not stream."""
    if "event-stream" not in response.headers.get("content-type", ""):
        yield (await response.aread()).decode(errors="replace")
        yield "[DONE]"
        return
    # Split as bytes, because a reply may hold characters that Unicode counts as line ends.
    rest = b""
    async for chunk in response.aiter_bytes():
        *lines, rest = (rest + chunk).split(b"\n")
        for line in lines:
            if line.startswith(b"data:") and (data := line[5:].strip()):
                yield data.decode(errors="replace")
    if rest.split() == [b"data:", b"[DONE]"]:
        yield "[DONE]"


def _piece(choices: Any) -> tuple[str, str, str]:
    """An event's text, its thoughts, and the reason if the reply ends with it."""
    if not choices:
        return "", "", ""
    said = choices[0].get("delta") or choices[0].get("message") or {}
    text = said.get("content") or ""
    thought = said.get("reasoning") or said.get("reasoning_content") or ""
    if isinstance(text, list):  # As Mistral sends it.
        thought = "".join(str(part) for part in text if part["type"] == "thinking")
        text = "".join(part["text"] for part in text if part["type"] == "text")
    if not isinstance(text, str):
        raise TypeError
    return text, str(thought), choices[0].get("finish_reason") or ""


def _adapt(body: dict[str, Any], complaint: str) -> bool:
    """Change an option that the server named as unsupported. Return whether there was one."""
    if "max_completion_tokens" in complaint and "max_tokens" in body:
        body["max_completion_tokens"] = body.pop("max_tokens")
        return True
    named = [option for option in ("seed", "temperature") if option in body and option in complaint]
    for option in named:
        del body[option]
    return bool(named)


def _detail(complaint: str, key: str | None) -> str:
    """The server's own words, short and without the key."""
    with suppress(ValueError, LookupError, TypeError):
        error = json.loads(complaint)["error"]
        complaint = str(error["message"] if isinstance(error, dict) else error)
    words = (complaint.replace(key, "…") if key else complaint).split()
    return " ".join(words)[:_LONGEST_DETAIL] or say("no reason given")
