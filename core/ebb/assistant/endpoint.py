"""Any server that speaks OpenAI's chat completions protocol."""

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Coroutine
from contextlib import suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from ebb.assistant.backend import Line, Listener, Prompt, TooLongError, generate
from ebb.assistant.keys import key_for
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


def is_loopback(host: str) -> bool:
    """Whether a host is this machine, judged without a look-up."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def client_of(endpoint: str) -> str | None:
    """The client that an endpoint counts as; None for one on this machine."""
    host = urlsplit(endpoint).hostname or endpoint
    return None if is_loopback(host) else host


class Endpoint:
    def __init__(self, url: str, name: str) -> None:
        self.url = url.rstrip("/").removesuffix(_PATH)
        self.name = name
        self.client = client_of(url)

    def fetch(self, progress: Progress | None) -> str:
        # A list of models proves neither the key nor the name, so ask for a word.
        prompt = Prompt([Line("user", "Hello")], max_tokens=16)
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

        body = {
            "model": self.name,
            "messages": prompt.messages,
            "stream": True,
            "seed": prompt.seed,
            "temperature": prompt.temperature,
            "max_tokens": prompt.max_tokens,
        }
        remote = self.client is not None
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
                    if response.is_success:
                        return await self._relay(response, emit, key)
                    complaint = (await response.aread()).decode(errors="replace")
                status = response.status_code
                if status not in (400, 422) or not _adapt(body, complaint):
                    too_long = status == 413 or (status == 400 and "context" in complaint)
                    kind = TooLongError if too_long else ModelError
                    raise kind(self._refusal(status, _detail(complaint, key)))

    async def _relay(self, response: "Response", emit: Listener, key: str | None) -> None:
        length, finished = 0, False
        async for data in _events(response):
            if data == "[DONE]":
                return
            try:
                event = json.loads(data)
                if event.get("error"):
                    raise ModelError(self._refusal(500, _detail(data, key)))
                piece, last = _piece(event["choices"])
            except (ValueError, LookupError, TypeError, AttributeError):
                raise ModelError(
                    say("{url} did not answer like a chat model. Check the address.", url=self.url)
                ) from None
            emit(piece)
            length, finished = length + len(piece), finished or last
            if length > _LONGEST_REPLY:
                raise ModelError(say("The reply did not end. Try again, or choose another model."))
        if not finished:
            raise ModelError(self._broken())

    def _broken(self) -> Message:
        return say("The reply from {url} broke off. Try again.", url=self.url)

    def _refusal(self, status: int, detail: str) -> Message:
        if status < 400:
            return say(
                "{url} redirects elsewhere, and Ebb does not follow. Enter the final address.",
                url=self.url,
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


def _piece(choices: Any) -> tuple[str, bool]:
    """An event's text, and whether the reply ends with it."""
    if not choices:
        return "", False
    text = (choices[0].get("delta") or choices[0].get("message") or {}).get("content") or ""
    if not isinstance(text, str):
        raise TypeError
    return text, bool(choices[0].get("finish_reason"))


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
