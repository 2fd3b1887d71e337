"""Telling a file's format and handing it to its reader."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

from ebb.errors import FormatError
from ebb.formats import encoding, sources
from ebb.formats.chatgpt import ChatGPTReader
from ebb.formats.items import Conversation, Item, Note, Notice, Skip
from ebb.formats.memory_list import ListReader, unfenced
from ebb.formats.reader import Reader, Sample, looks_like_json
from ebb.formats.sources import Found, Source
from ebb.messages import say
from ebb.types import Progress

READERS: tuple[type[Reader], ...] = (ChatGPTReader, ListReader)
"""Asked in this order, so the loose ones come last."""

_SAMPLE_CHARACTERS = 2**18


@dataclass(slots=True)
class _Plan:
    files: list[tuple[Source, Reader]] = field(default_factory=list)
    failures: list[FormatError] = field(default_factory=list)
    attachments: int = 0


def read_path(path: Path, progress: Progress | None = None) -> Iterator[Item]:
    """Read a file, a folder or a zip, reporting progress in bytes.

    Iterating raises `FormatError` if nothing can be read. Where only a part is lost, a `Skip`
    and a `Notice` say so.
    """
    readers = [reader() for reader in READERS]
    with ExitStack() as archives:
        if path.is_dir():
            plan = _plan(path.resolve().name, sources.folder_sources(path, archives), readers)
        elif sources.is_zip(source := sources.file_source(path)):
            plan = _plan(source.name, sources.zip_sources(source, archives), readers)
        else:
            plan = _Plan([(source, _reader_for(_sample(source), readers))])
        yield from _read(plan, readers, progress)


def read_text(text: str) -> Iterator[Item]:
    """Read pasted text: a memory list, or the JSON of an export."""
    text = encoding.clean(text)
    if not text.strip():
        raise FormatError(say("There is no text to import. Paste one memory on each line."))
    if looks_like_json(inside := unfenced(text)):
        text = inside
    name = say("The pasted text")
    sample = Sample(name, len(text), text[:_SAMPLE_CHARACTERS])
    reader = _reader_for(sample, [reader() for reader in READERS])
    yield from reader.read(name, [text])
    yield from reader.finish()


def _sample(source: Source) -> Sample:
    start = source.start()
    if start and encoding.is_binary(start):
        raise FormatError(
            say(
                "{name} is not a text file. Choose a ChatGPT export (zip or JSON), or a memory "
                "list saved as plain text.",
                name=source.name,
            )
        )
    return Sample(source.name, source.size, "".join(encoding.decode([start])))


def _reader_for(sample: Sample, readers: list[Reader]) -> Reader:
    if _is_empty(sample):
        raise FormatError(
            say("{name} is empty. Export or save it again, then import it.", name=sample.name)
        )
    reader = next((reader for reader in readers if reader.recognises(sample)), None)
    if reader is None:
        raise _unrecognised(sample.name)
    return reader


def _is_empty(sample: Sample) -> bool:
    return sample.size < _SAMPLE_CHARACTERS and "".join(sample.text.split()) in ("", "[]", "{}")


def _unrecognised(name: str) -> FormatError:
    return FormatError(
        say(
            "{name} is not in a format that Ebb reads. Choose a ChatGPT export (the zip, its "
            "folder or conversations.json), or a memory list saved as plain text.",
            name=name,
        )
    )


def _plan(name: str, found: Iterable[Found], readers: list[Reader]) -> _Plan:
    """Choose among the files of a folder or a zip, most of which are usually beside the point."""
    plan = _Plan()
    is_export = False
    for source in found:
        if isinstance(source, FormatError):
            plan.failures.append(source)
            continue
        expected = any(reader.expects(source.name) for reader in readers)
        is_export |= expected
        try:
            plan.files.append((source, _reader_for(_sample(source), readers)))
        except FormatError as error:
            if expected or not source.name.lower().endswith((".json", ".jsonl")):
                plan.failures.append(error)
    exports = [(source, reader) for source, reader in plan.files if not reader.loose]
    if exports or is_export:
        plan.files, plan.attachments = exports, len(plan.files) - len(exports)
    if not plan.files:
        raise plan.failures[0] if plan.failures else _unrecognised(name)
    return plan


def _read(plan: _Plan, readers: list[Reader], progress: Progress | None) -> Iterator[Item]:
    meter = _Meter(sum(source.size for source, _ in plan.files), progress)
    failures = []
    has_content = False
    for source, reader in plan.files:
        try:
            with closing(source.blocks()) as blocks:
                for item in reader.read(source.name, encoding.decode(meter.count(blocks))):
                    has_content |= isinstance(item, Conversation | Note)
                    yield item
        except FormatError as error:
            failures.append(error)
    if len(failures) == len(plan.files) and not has_content:
        raise failures[0]
    for reader in readers:
        yield from reader.finish()
    for failure in (*plan.failures, *failures):
        yield Skip(say("Files that could not be read in full"))
        yield Notice(failure.args[0])
    if plan.attachments:
        yield Skip(say("Text files beside an export (import them separately)"), plan.attachments)
    meter.report(meter.total)


@dataclass(slots=True)
class _Meter:
    total: int
    progress: Progress | None
    done: int = 0

    def count(self, blocks: Iterable[bytes]) -> Iterator[bytes]:
        for block in blocks:
            self.report(self.done)
            self.done += len(block)
            yield block

    def report(self, done: int) -> None:
        if self.progress:
            self.progress(min(done, self.total), self.total)
