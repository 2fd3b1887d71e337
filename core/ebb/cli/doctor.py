"""The command that checks and repairs a store."""

from pathlib import Path

import click

from ebb.cli.output import as_json, show
from ebb.cli.root import cli, inherited, json_option, model_option, store_option


@cli.command()
@click.option("--repair", is_flag=True, help="Rebuild what can be; salvage into a new file.")
@store_option
@model_option
@json_option
def doctor(repair: bool, path: Path | None, model: str | None, json_output: bool) -> None:
    """Check the store, its caches and the model. Exit with 1 if a problem remains."""
    from ebb.doctor.examination import examine
    from ebb.store.location import default_store

    file = (inherited("path", path) or default_store()).expanduser().absolute()
    findings = examine(file, repair=repair, model=inherited("model", model))
    lines = [f"{found.check:12} {found.state:9} {found.message}".rstrip() for found in findings]
    failed = any(found.state == "problem" for found in findings)
    if failed and not repair:
        lines.append("Nothing was changed. To repair, run `ebb doctor --repair`.")
    show(as_json(findings) if json_output else "\n".join(lines))
    if failed:
        click.get_current_context().exit(1)
