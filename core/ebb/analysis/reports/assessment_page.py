"""An assessment as one HTML file that needs nothing else."""

import os
import tempfile
from datetime import datetime
from importlib.resources import files
from pathlib import Path

from ebb.analysis.reports.assessment import Assessment
from ebb.errors import InputError
from ebb.messages import Message, say
from ebb.storage import handles
from ebb.text.checks import checked_path, local_time, moment
from ebb.text.labels import label
from ebb.text.languages import translator

_SQLITE_HEADER = b"SQLite format 3\0"


def checked_target(path: str | os.PathLike[str], store: Path) -> Path:
    target = checked_path(path).absolute()
    try:
        own = {Path(f"{store.resolve()}{end}") for end in ("", "-wal", "-shm")}
        taken = target.resolve() in own or (
            target.exists()
            and (not target.is_file() or target.samefile(store) or _is_database(target))
        )
    except (OSError, ValueError) as error:
        raise _unwritable(target, error) from error
    if taken:
        raise InputError(
            say("{path} is a folder or a store. Name a file such as assessment.html.", path=target)
        )
    return target


def write(assessment: Assessment, target: Path, language: str) -> None:
    """The file is readable by its owner only, and appears whole or not at all."""
    page = _render(assessment, language).encode("utf-8", "replace")
    try:
        descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=".ebb-")
        try:
            with os.fdopen(descriptor, "wb") as draft:
                draft.write(page)
                draft.flush()
                os.fsync(descriptor)
            Path(name).replace(target)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(target, error) from error


def _is_database(path: Path) -> bool:
    return handles.read(path, 0, len(_SQLITE_HEADER)) == _SQLITE_HEADER


def _unwritable(target: Path, error: Exception) -> InputError:
    reason = getattr(error, "strerror", None) or str(error)
    return InputError(
        say("{path} cannot be written: {reason}. Choose another place.", path=target, reason=reason)
    )


def _render(assessment: Assessment, language: str) -> str:
    import jinja2

    def said(template: str, **values: object) -> str:
        return translate(Message(template, values))

    def day(at: float | datetime) -> str:
        local = _local(at)
        return f"{local.day} {local:%b %Y}" if language == "en" else f"{local:%Y-%m-%d}"

    translate = translator(language)
    folder = files("ebb.resources") / "reports"
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(lambda name: (folder / name).read_text("utf-8")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(say=said, language=language.replace("_", "-"))
    environment.filters.update(
        day=day,
        minute=lambda at: f"{day(at)}, {_local(at):%H:%M %Z}",
        number="{:,}".format,
        translated=translate,
        label=lambda value: translate(label(value)),
    )
    return environment.get_template("assessment.html").render(report=assessment)


def _local(at: float | datetime) -> datetime:
    return local_time(at if isinstance(at, datetime) else moment(at))
