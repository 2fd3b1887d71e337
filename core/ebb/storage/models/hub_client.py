"""Requests to the Hugging Face hub or a mirror. This is the only code that reaches either.

The hub's own client throws a partial file away, cannot be cancelled, and shows the user's token to
any mirror.
"""

import hashlib
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

import httpx2
from huggingface_hub import constants
from socksio import SOCKSError

from ebb.errors import CancelledError, ModelError
from ebb.messages import Message, say
from ebb.storage.proxies import proxy_for

CONNECT_SECONDS = 10.0
SILENCE_SECONDS = 30.0
PAUSES = (1.0, 2.0, 4.0, 8.0)
"""Seconds before each new try. A try that brought a file further starts the count again."""

_OFFICIAL = "https://huggingface.co"
_LONGEST_PAUSE = 60
_MOST_REDIRECTS = 10

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class File:
    name: str
    size: int
    checksum: str
    """SHA-256 for a large file, and Git's object name for a small one."""

    def is_at(self, path: Path) -> bool:
        if not path.is_file() or path.stat().st_size != self.size:
            return False
        is_large = len(self.checksum) == 64
        digest = hashlib.sha256() if is_large else hashlib.sha1(b"blob %d\0" % self.size)
        with path.open("rb") as content:
            return hashlib.file_digest(content, lambda: digest).hexdigest() == self.checksum


class _PassingError(ModelError):
    """A failure that another try may not meet."""

    asked_pause = 0


class _AbsentError(ModelError):
    pass


class HubClient:
    """For one thread. Another may read `received` and `expected`, and call `cancel`."""

    def __init__(self, repository: str) -> None:
        self.repository = repository
        self.received = self.expected = 0
        self._endpoint = constants.ENDPOINT
        self._host = re.sub(r"^.*://|[^/]*@", "", self._endpoint)  # Shown, so without a password.
        self._token: str | None = None
        self._answered = False
        self._cancelled = threading.Event()
        self._clients: dict[str | None, httpx2.Client] = {}

    def cancel(self) -> None:
        self._cancelled.set()

    def pause(self, seconds: float) -> None:
        if self._cancelled.wait(seconds):
            raise CancelledError

    def close(self) -> None:
        for client in self._clients.values():
            client.close()

    def commit(self, wanted: str | None) -> str:
        """The wanted commit, or the newest if none is wanted or the hub does not keep it."""
        path = f"api/models/{self.repository}/revision/{wanted or 'main'}"
        try:
            return self._patiently(partial(self._ask, path, _commit_in))
        except _AbsentError:
            if wanted is None:
                raise
        return self.commit(None)

    def files(self, commit: str) -> list[File]:
        found: list[File] = []
        query = "recursive=true"
        while query:
            path = f"api/models/{self.repository}/tree/{commit}?{query}"
            page, query = self._patiently(partial(self._ask, path, _page_in))
            found += page
        return found

    def download(self, commit: str, files: list[File], folder: Path) -> None:
        """Complete the files in a folder, and check each against its checksum."""
        self.received = sum(_size(folder / file.name) for file in files)
        self.expected = sum(file.size for file in files)
        for file in files:
            (folder / file.name).parent.mkdir(parents=True, exist_ok=True)
            self._patiently(partial(self._complete, commit, file, folder / file.name))

    def _complete(self, commit: str, file: File, path: Path) -> None:
        path.touch()
        if (start := _size(path)) < file.size:
            source = f"{self.repository}/resolve/{commit}/{quote(file.name)}"
            with self._get(source, start) as response:
                if response.status_code != 206:  # The server sends it all again.
                    self._empty(path)
                with path.open("ab") as content:
                    for chunk in response.iter_bytes():
                        self.pause(0)
                        self.received += content.write(chunk)
                        if content.tell() > file.size:
                            break
        if not file.is_at(path):
            self._empty(path)
            raise _PassingError(
                say(
                    "{file} arrived damaged from {host}. Try again, or use another mirror.",
                    file=file.name,
                    host=self._host,
                )
            )

    def _empty(self, path: Path) -> None:
        self.received -= _size(path)
        path.write_bytes(b"")

    def _patiently(self, attempt: Callable[[], Result]) -> Result:
        failures, furthest = 0, self.received
        while True:
            try:
                return attempt()
            except _PassingError as error:
                if self.received > furthest:
                    failures, furthest = 0, self.received
                # Without a network, every command would wait out the pauses.
                if failures == len(PAUSES) or not self._answered:
                    raise ModelError(error.args[0]) from None
                self.pause(max(PAUSES[failures], min(error.asked_pause, _LONGEST_PAUSE)))
                failures += 1

    def _ask(self, path: str, parse: Callable[[httpx2.Response], Result]) -> Result:
        with self._get(path) as response:
            response.read()
        try:
            return parse(response)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ModelError(self._no_hub()) from None

    @contextmanager
    def _get(self, path: str, start: int = 0) -> Iterator[httpx2.Response]:
        try:
            response = self._send(path, start)
            if response.status_code in (401, 403, 404) and self._sign_in():
                response.close()
                response = self._send(path, start)
            with closing(response):
                if not response.is_success:
                    raise self._refusal(response)
                yield response
        # Not chained: the library's error holds the request, and so the token.
        except (httpx2.HTTPError, httpx2.InvalidURL, SOCKSError) as error:
            raise _PassingError(self._failure(error)) from None

    def _send(self, path: str, start: int) -> httpx2.Response:
        headers = {"Accept-Encoding": "identity"}
        if start:
            headers["Range"] = f"bytes={start}-"
        if self._token:
            headers["Authorization"] = f"Bearer {self._token}"
        url = f"{self._endpoint}/{path}"
        request = self._client(url).build_request("GET", url, headers=headers)
        # One hop at a time, since each host may have its own proxy. The token stays with the first.
        for _ in range(_MOST_REDIRECTS):
            self.pause(0)
            response = self._client(str(request.url)).send(request, stream=True)
            self._answered = True
            if response.next_request is None:
                return response
            response.close()
            request = response.next_request
        raise ModelError(self._no_hub())

    def _client(self, url: str) -> httpx2.Client:
        if (proxy := proxy_for(url)) not in self._clients:
            silence = max(SILENCE_SECONDS, constants.HF_HUB_DOWNLOAD_TIMEOUT)
            self._clients[proxy] = httpx2.Client(
                transport=httpx2.HTTPTransport(proxy=proxy),
                timeout=httpx2.Timeout(silence, connect=CONNECT_SECONDS),
            )
        return self._clients[proxy]

    def _sign_in(self) -> bool:
        """Take up the user's token. Only the hub itself sees it, and only once it has refused."""
        if self._token or self._endpoint != _OFFICIAL or constants.HF_HUB_DISABLE_IMPLICIT_TOKEN:
            return False
        from huggingface_hub import get_token

        self._token = get_token()
        return bool(self._token)

    def _refusal(self, response: httpx2.Response) -> ModelError:
        status = response.status_code
        if status in (408, 429) or status >= 500:
            error = _PassingError(
                say(
                    "{host} is busy or failing (HTTP {status}). Try again later.",
                    host=self._host,
                    status=status,
                )
            )
            asked = response.headers.get("Retry-After", "")
            error.asked_pause = int(asked) if asked.isdecimal() else 0
            return error
        # The hub answers alike for a model that is missing and one that is private.
        return _AbsentError(
            say(
                "{host} has no model {name} that you may download (HTTP {status}). Check its name "
                "and, for a private or gated model, HF_TOKEN.",
                host=self._host,
                name=self.repository,
                status=status,
            )
        )

    def _failure(self, error: Exception) -> Message:
        if isinstance(error, httpx2.ReadTimeout):
            return say("{host} stopped answering. Try again to resume.", host=self._host)
        if isinstance(error, httpx2.ReadError | httpx2.RemoteProtocolError):
            return say("The download from {host} broke off. Try again to resume.", host=self._host)
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            return say(
                "The certificate of {host} is not trusted. If your network inspects traffic, set "
                "SSL_CERT_FILE to its certificate.",
                host=self._host,
            )
        return say(
            "Ebb could not reach {host} to download {name}. Check the network and any proxy, or "
            "set HF_ENDPOINT to a mirror.",
            host=self._host,
            name=self.repository,
        )

    def _no_hub(self) -> Message:
        return say(
            "{host} did not answer like a model hub. Check HF_ENDPOINT, and whether the network "
            "wants you to sign in.",
            host=self._host,
        )


def _commit_in(response: httpx2.Response) -> str:
    return _matching(r"[0-9a-f]{40}", response.json()["sha"])


def _page_in(response: httpx2.Response) -> tuple[list[File], str]:
    """The files on one page of a listing, and the query for the next."""
    files = [_file(entry) for entry in response.json() if entry["type"] == "file"]
    return files, response.links.get("next", {}).get("url", "").partition("?")[2]


def _file(entry: dict[str, Any]) -> File:
    for part in entry["path"].split("/"):  # No name may lead out of the model's folder.
        _matching(r"(?![. ]*$)[^\\:\0]+", part)
    return File(entry["path"], int(entry["size"]), str((entry.get("lfs") or entry)["oid"]))


def _matching(pattern: str, text: str) -> str:
    if not re.fullmatch(pattern, text):
        raise ValueError(text)
    return text


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
