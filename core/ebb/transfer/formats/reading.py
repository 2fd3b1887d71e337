"""Telling a file's format and handing it to its reader."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from ebb.errors import ChoiceError, FormatError
from ebb.messages import say
from ebb.transfer.formats import encoding, plugins, refusals, sources
from ebb.transfer.formats.agent_files import in_their_project, is_memory_file
from ebb.transfer.formats.agent_logs import LogReader
from ebb.transfer.formats.chatgpt import ChatGPTReader
from ebb.transfer.formats.claude import ClaudeReader
from ebb.transfer.formats.claude_code import ClaudeCodeReader
from ebb.transfer.formats.codex import CodexHistoryReader, CodexReader
from ebb.transfer.formats.cursor import CursorDatabaseReader, CursorReader
from ebb.transfer.formats.deepseek import DeepSeekReader
from ebb.transfer.formats.delimited import DelimitedReader
from ebb.transfer.formats.gemini import GeminiReader
from ebb.transfer.formats.gemini_cli import GeminiCliReader
from ebb.transfer.formats.items import Conversation, Detected, Item, Note, Notice, Options, Skip
from ebb.transfer.formats.markdown import MarkdownReader
from ebb.transfer.formats.mcp_memory import McpMemoryReader
from ebb.transfer.formats.mem0 import Mem0Reader
from ebb.transfer.formats.memory_list import ListReader, unfenced
from ebb.transfer.formats.open_webui import OpenWebUIReader
from ebb.transfer.formats.openai_messages import OpenAIMessagesReader
from ebb.transfer.formats.openmemory import OpenMemoryReader
from ebb.transfer.formats.plain_records import RecordsReader
from ebb.transfer.formats.prose import ProseReader
from ebb.transfer.formats.reader import Reader, Sample, looks_like_json
from ebb.transfer.formats.saved_chat import SavedChatReader
from ebb.transfer.formats.scaffolding import without_scaffolding
from ebb.transfer.formats.sources import Found, Source
from ebb.transfer.formats.subjects import with_owners
from ebb.transfer.formats.workbook import WorkbookReader
from ebb.types.store import Progress

READERS: tuple[type[Reader], ...] = (
    CursorDatabaseReader,
    CodexReader,
    CodexHistoryReader,
    ClaudeCodeReader,
    GeminiCliReader,
    CursorReader,
    OpenWebUIReader,
    ClaudeReader,
    DeepSeekReader,
    ChatGPTReader,
    GeminiReader,
    OpenMemoryReader,
    McpMemoryReader,
    Mem0Reader,
    OpenAIMessagesReader,
    WorkbookReader,
    RecordsReader,
    DelimitedReader,
    SavedChatReader,
    MarkdownReader,
    ProseReader,
    ListReader,
)
"""Asked in this order, so the loose ones come last."""

_SAMPLE_CHARACTERS = 2**18
_DEFAULTS = Options()


@dataclass(slots=True)
class _Plan:
    files: list[tuple[Source, Reader]] = field(default_factory=list)
    failures: list[FormatError] = field(default_factory=list)
    attachments: int = 0


def read_path(
    path: Path, progress: Progress | None = None, options: Options = _DEFAULTS
) -> Iterator[Item]:
    """Read a file, a folder or a zip, reporting progress in bytes.

    Iterating raises `FormatError` if nothing can be read. Where only a part is lost, a `Skip`
    and a `Notice` say so.
    """
    readers = _readers(options)
    with ExitStack() as archives:
        if path.is_dir():
            plan = _plan(
                path.resolve().name, sources.folder_sources(path, archives), readers, options
            )
        elif sources.is_zip(source := sources.file_source(path)) and not sources.is_workbook(
            source
        ):
            plan = _plan(source.name, sources.zip_sources(source, archives), readers, options)
        else:
            plan = _Plan([(source, _reader_for(_sample(source, options), readers))])
        yield from _checked(path.name, _read(plan, readers, progress, options))


def read_text(text: str, options: Options = _DEFAULTS) -> Iterator[Item]:
    """Read pasted text: a memory list, or the JSON of an export."""
    text = encoding.clean(text)
    if not text.strip():
        raise FormatError(say("There is no text to import. Paste one memory on each line."))
    if looks_like_json(inside := unfenced(text)):
        text = inside
    name = say("The pasted text")
    sample = Sample(name, len(text), text[:_SAMPLE_CHARACTERS])
    readers = _readers(options)
    reader = _reader_for(sample, readers)
    items = _announced(reader, reader.read(name, [text]))
    yield from _checked(name, chain(items, reader.finish()))


def _checked(name: str, items: Iterable[Item]) -> Iterator[Item]:
    """The items that say something. A source without any is an error, with its cause."""
    formats: dict[str, None] = {}
    cause = advice = ""
    has_content = False
    for item in with_owners(without_scaffolding(items)):
        match item:
            case Detected(format):
                formats[format] = None
            case Skip(reason):
                cause = cause or reason
            case Notice(text):
                advice = advice or text
            case Conversation() | Note():
                has_content = True
        yield item
    if not has_content:
        raise FormatError(
            advice
            or say(
                "{name} was read as {format}, and holds nothing to import ({cause}). Check that "
                "it is the right file, or export it again.",
                name=name,
                format=", ".join(formats),
                cause=cause or say("It has no messages or memories"),
            )
        )


def _readers(options: Options) -> list[Reader]:
    encoding.check_name(options.encoding)
    readers = [reader() for reader in READERS if not reader.loose]
    readers += [*plugins.installed(), *(reader() for reader in READERS if reader.loose)]
    for reader in readers:
        reader.options = options
    return readers


def _announced(reader: Reader, items: Iterator[Item]) -> Iterator[Item]:
    """Put a `Detected` first, unless the reader has a fuller one of its own."""
    first = next(items, None)
    if not isinstance(first, Detected):
        yield Detected(reader.name or type(reader).__name__.removesuffix("Reader"))
    if first is not None:
        yield first
    yield from items


def _sample(source: Source, options: Options) -> Sample:
    start = source.start()
    if start.startswith(b"PK") and sources.is_workbook(source):
        return Sample(source.name, source.size, "", is_workbook=True)
    if start.startswith(b"SQLite format 3\0"):
        return Sample(source.name, source.size, "", is_database=True)
    if start and not options.encoding and not encoding.encoding_of(start):
        raise FormatError(
            say(
                "{name} is not a text file. Choose an assistant's export, notes as text or "
                "Markdown, or a table as CSV or xlsx.",
                name=source.name,
            )
        )
    return Sample(source.name, source.size, "".join(encoding.decode([start], options.encoding)))


def _reader_for(sample: Sample, readers: list[Reader]) -> Reader:
    if _is_empty(sample) and not (sample.is_workbook or sample.is_database):
        raise FormatError(
            say("{name} is empty. Export or save it again, then import it.", name=sample.name)
        )
    for reader in readers:
        if reader.loose:
            refusals.check(sample)
        if reader.recognises(sample):
            return reader
    raise refusals.unrecognised(sample)


def _is_empty(sample: Sample) -> bool:
    return sample.size < _SAMPLE_CHARACTERS and "".join(sample.text.split()) in ("", "[]", "{}")


def _plan(name: str, found: Iterable[Found], readers: list[Reader], options: Options) -> _Plan:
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
            plan.files.append((source, _reader_for(_sample(source, options), readers)))
        except FormatError as error:
            if expected or not source.name.lower().endswith((".json", ".jsonl")):
                plan.failures.append(error)
    exports = [(source, reader) for source, reader in plan.files if not reader.loose]
    if any(isinstance(reader, LogReader) for _, reader in exports):
        # Beside a coding assistant's logs lie its memory files, and much that is not the user's.
        wanted = [
            (source, reader)
            for source, reader in plan.files
            if is_memory_file(source.folder, source.name)
            or not (reader.loose or isinstance(reader, CodexHistoryReader))
        ]
        plan.files, plan.attachments = wanted, len(plan.files) - len(wanted)
    elif exports or is_export:
        others = (source.name for source, reader in plan.files if reader.loose)
        plan.attachments = sum(not name.lower().endswith(".json") for name in others)
        plan.files = exports
    if not plan.files:
        raise plan.failures[0] if plan.failures else refusals.unrecognised(Sample(name, 0, ""))
    return plan


def _read(
    plan: _Plan, readers: list[Reader], progress: Progress | None, options: Options
) -> Iterator[Item]:
    meter = _Meter(sum(source.size for source, _ in plan.files), progress)
    failures = []
    has_content = False
    for source, reader in plan.files:
        try:
            with closing(source.blocks()) as blocks:
                chunks = encoding.decode(meter.count(blocks), options.encoding)
                items = in_their_project(source.path, reader.read_file(source, chunks))
                for item in _announced(reader, items):
                    has_content |= isinstance(item, Conversation | Note)
                    yield item
        except FormatError as error:
            # One file's choice is put to the user; among several, the others are still read.
            if isinstance(error, ChoiceError) and len(plan.files) == 1:
                raise
            failures.append(error)
    if len(failures) == len(plan.files) and not has_content:
        raise next((error for error in failures if isinstance(error, ChoiceError)), failures[0])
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
