"""Commands that run the benchmarks. Each prints a table, or its rows as JSON."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO

import click

from ebb.cli.output import as_json, progress_bar, show, table
from ebb.cli.root import Command, cli, inherited, json_option
from ebb.types.store import Settings


@cli.group()
def bench() -> None:
    """Measure Ebb beside its baselines."""


def benchmark(function: Command) -> click.Command:
    """Make a seeded benchmark command of a function that returns table rows."""

    @bench.command()
    @click.option("--seed", default=0, show_default=True, help="Seed of everything random.")
    @json_option
    @functools.wraps(function)
    def run(json_output: bool, **options: Any) -> None:
        rows = function(**options)
        show(as_json(rows) if json_output else table(rows))

    return run


def sizes_option(
    allowed: click.IntRange,
    default: tuple[int, ...] = (1000, 10_000, 100_000),
    text: str = "Memories. Repeatable.",
) -> Callable[[Command], Command]:
    """The store sizes that a benchmark compares."""
    return click.option("--size", "sizes", type=allowed, multiple=True, default=default, help=text)


@benchmark
@click.option("--size", type=click.IntRange(1, 10**8), default=1_000_000, help="Memories to score.")
def decay(size: int, seed: int) -> list[dict[str, object]]:
    """Time the C decay scorer against NumPy."""
    from ebb.bench.decay import run

    return run(size, seed)


@benchmark
@click.option(
    "--data", type=click.Path(exists=True, path_type=Path), required=True, help="PI-LLM's folder."
)
@click.option("--quick", is_flag=True, help="Only the smallest and a middle point of each grid.")
@click.option("--unseen", is_flag=True, help="Phrase the updates in ways that Ebb has not seen.")
@click.option("--model", metavar="NAME", help="A language model to test without and with Ebb.")
@click.option("--endpoint", metavar="URL", help="Its server. Default: run it in this process.")
@click.option("--keys", type=click.IntRange(1), help="With --model: how many keys.")
@click.option(
    "--updates", type=click.IntRange(1), multiple=True, help="With --model: updates per key."
)
@click.option(
    "--plot", type=click.File("w", "utf-8"), metavar="FILE.svg", help="With --model: save a plot."
)
def updates(
    data: Path,
    model: str | None,
    endpoint: str | None,
    plot: TextIO | None,
    seed: int,
    quick: bool,
    unseen: bool,
    **grid: Any,
) -> list[dict[str, object]]:
    """Ask for the last of many updates (PI-LLM)."""
    from ebb.assistant.choice import required_backend
    from ebb.bench import pi_llm, pi_llm_model

    embedder = inherited("model", None)
    if model is None:
        if endpoint or plot or any(grid.values()):
            raise click.UsageError("--endpoint, --keys, --updates and --plot need --model.")
        return pi_llm.run(data, seed, quick=quick, embedder=embedder, unseen=unseen)
    backend = required_backend(Settings(language_model=model, endpoint=endpoint))
    with progress_bar("Asking") as progress:
        rows = pi_llm_model.run(
            data, backend, seed, quick=quick, embedder=embedder, progress=progress, **grid
        )
    if plot:
        try:
            plot.write(pi_llm_model.plot(rows, model))
        except click.FileError as error:  # The rows took long to get, so they are still printed.
            show(error.format_message(), error=True)
    return rows


bench.add_command(updates, "pi-llm")


data_option = click.option(
    "--data", type=click.Path(exists=True, path_type=Path), required=True, help="File or folder."
)


@benchmark
@data_option
@click.option("--deep", is_flag=True, help="Also measure recall with the reranker.")
def locomo(data: Path, deep: bool, seed: int) -> list[dict[str, object]]:
    """Recall@10 in long conversations."""
    from ebb.bench import retrieval
    from ebb.lab import datasets

    return retrieval.recall_at_ten(datasets.locomo(data), deep=deep)


@bench.command()
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder that holds, at any depth, alps-chats.jsonl.gz or a history's facts.json.",
)
@click.option("--split", type=click.Choice(["test", "tuning"]), default="test", help="Which data.")
@click.option("--cost", is_flag=True, help="Measure time and memory instead.")
@click.option("--size", type=click.IntRange(100), default=50_000, help="With --cost: memories.")
@click.option("--seed", default=0, show_default=True, help="Seed of everything random.")
@json_option
def facts(
    data: Path | None, split: str, cost: bool, size: int, seed: int, json_output: bool
) -> None:
    """Facts found in real prompts and in whole histories."""
    from ebb.bench import facts as measures
    from ebb.bench import facts_cost, histories, real_prompts

    prompts, keys = (
        sorted(data.rglob(name)) if data else [] for name in ("alps-chats.jsonl.gz", "facts.json")
    )
    if data and not (prompts or keys):
        raise click.UsageError(f"{data} holds neither alps-chats.jsonl.gz nor a facts.json.")
    chats = [chat for file in prompts for chat in real_prompts.chats(file, split)]
    if cost:
        tables = [facts_cost.reading(chats)] if chats else []
        tables.append(facts_cost.listing(size, seed))
    else:
        given = [histories.given(key) for key in keys if split == "test"]
        tables = [measures.on_prompts(chats)] if chats else []
        tables.append(measures.on_histories([*given, *histories.own(split)]))
    rows = [row for each in tables for row in each]
    show(as_json(rows) if json_output else "\n\n".join(map(table, tables)))


@benchmark
@data_option
@click.option("--language", type=click.Choice(["zh", "en"]), default="zh", help="Which half.")
def madial(data: Path, language: str, seed: int) -> list[dict[str, object]]:
    """Recall@10 of the memories that a dialogue calls for."""
    from ebb.bench import retrieval
    from ebb.lab import datasets

    return retrieval.recall_at_ten(datasets.madial(data, language))


@benchmark
@data_option
def longmemeval(data: Path, seed: int) -> list[dict[str, object]]:
    """How often the newer of two statements comes first."""
    from ebb.bench import retrieval
    from ebb.lab import datasets

    return retrieval.updates(datasets.longmemeval(data))


@benchmark
@data_option
def multiwoz(data: Path, seed: int) -> list[dict[str, object]]:
    """How often a changed wish is recalled as it stands now."""
    from ebb.bench import retrieval
    from ebb.lab import datasets

    return retrieval.updates(datasets.multiwoz(data))


@benchmark
@data_option
def blind_spots(data: Path, seed: int) -> list[dict[str, object]]:
    """How well relevance tells a known answer from a missing one, on LoCoMo."""
    from ebb.bench import retrieval
    from ebb.lab import datasets

    return retrieval.blind_spots(datasets.locomo(data))


@benchmark
@data_option
@click.option(
    "--multiwoz",
    type=click.Path(exists=True, path_type=Path),
    help="MultiWOZ's file or folder, to count false memories too.",
)
def budget(data: Path, multiwoz: Path | None, seed: int) -> list[dict[str, object]]:
    """The share of LoCoMo's recall@10 that survives at half and a quarter of the size."""
    from ebb.bench.budget import false_memories, recall_kept
    from ebb.lab import datasets

    dialogues = datasets.multiwoz(multiwoz) if multiwoz else []
    return recall_kept(datasets.locomo(data), seed) + false_memories(dialogues)


@benchmark
@click.option("--size", type=click.IntRange(100), default=10_000, help="Memories.")
@click.option("--questions", type=click.IntRange(10), default=1000, help="Logged questions.")
@click.option("--deletions", type=click.IntRange(1), default=200, help="Deletions.")
@click.option("--checked", type=click.IntRange(1), default=1000, help="Questions asked after each.")
def impact(
    size: int, questions: int, deletions: int, checked: int, seed: int
) -> list[dict[str, object]]:
    """Compare predicted deletions with real ones, and time the prediction."""
    from ebb.bench.impact import run

    return run(size, questions, deletions, checked, seed)


@benchmark
@sizes_option(click.IntRange(100))
@click.option(
    "--keep", type=click.Path(path_type=Path), metavar="DIR", help="Keep and reuse the stores."
)
def speed(sizes: tuple[int, ...], keep: Path | None, seed: int) -> list[dict[str, object]]:
    """Time recall, previews and erasure as the store grows, with synthetic vectors."""
    from ebb.bench.speed import run

    return run(sizes, seed, keep)


@benchmark
@click.option("--size", type=click.IntRange(1), default=20_000, help="Messages to make up.")
@click.option(
    "--data",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A ChatGPT export's conversations.json, to time instead.",
)
def importing(size: int, data: Path | None, seed: int) -> list[dict[str, object]]:
    """Time an import until it is searchable by words, against a bare insert."""
    from ebb.bench.importing import run

    return run(size, seed, data)


@benchmark
@data_option
def embedding(data: Path, seed: int) -> list[dict[str, object]]:
    """Texts indexed in a second, and the recall that results, on LoCoMo."""
    from ebb.bench.embedding import run
    from ebb.lab import datasets

    return run(datasets.locomo(data))


@benchmark
@click.option("--size", type=click.IntRange(10), default=1000, help="Memories.")
@click.option("--runs", type=click.IntRange(1, 100), default=5, help="Processes of each kind.")
def startup(size: int, runs: int, seed: int) -> list[dict[str, object]]:
    """Time and memory of one recall by meaning in a new process."""
    from ebb.bench.startup import run

    return run(size, runs, seed)


@benchmark
def verdicts(seed: int) -> list[dict[str, object]]:
    """Verdicts on answerable, missing and off-topic personal questions."""
    from ebb.bench import retrieval
    from ebb.lab import datasets

    sets = {"fitted": "personal", "held-out": "personal-held-out"}
    return [
        {"set": label} | row
        for label, name in sets.items()
        for row in retrieval.verdicts(datasets.personal(name))
    ]


@benchmark
def supersession(seed: int) -> list[dict[str, object]]:
    """Count true facts wrongly superseded, and outdated ones kept."""
    from ebb.bench.supersession import run

    return run()


@benchmark
def privacy(seed: int) -> list[dict[str, object]]:
    """Hit and false-alarm rates of the built-in privacy rules."""
    from ebb.bench.privacy import run

    return run()


@benchmark
@click.option("--rounds", type=click.IntRange(1), default=500, help="Kills.")
def kills(rounds: int, seed: int) -> list[dict[str, object]]:
    """Kill a writer at random points, and check what the store holds."""
    from ebb.bench.durability import run

    return run(rounds, seed)


@benchmark
@click.option("--count", type=click.IntRange(2, 32), default=8, help="Processes.")
@click.option("--operations", type=click.IntRange(1), default=200, help="Operations of each.")
def processes(count: int, operations: int, seed: int) -> list[dict[str, object]]:
    """Read and write one store from several processes at once."""
    from ebb.bench.durability_processes import run

    return run(count, operations, seed)


subject_option = click.option(
    "--store",
    "path",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Work on a copy of this store. Default: the demo.",
)


@benchmark
@data_option
def retention(data: Path, seed: int) -> list[dict[str, object]]:
    """Recall@10 by age of evidence under each decay model, on LoCoMo."""
    from ebb.bench import experiments
    from ebb.lab import datasets

    return experiments.retention(datasets.locomo(data))


@benchmark
@subject_option
def interference(path: Path | None, seed: int) -> list[dict[str, object]]:
    """Accuracy against the number of updates to a fact."""
    from ebb.bench import experiments

    return experiments.interference(path, seed)


@benchmark
@subject_option
@click.option("--runs", type=click.IntRange(1, 100), default=5, help="One for each seed.")
def weakening(path: Path | None, runs: int, seed: int) -> list[dict[str, object]]:
    """Weaken a memory in steps, and see how its topic's accuracy falls."""
    from ebb.bench import experiments

    return experiments.weakening(path, seed, runs)


@benchmark
@click.option(
    "--data",
    type=click.Path(path_type=Path),
    help="A folder with locomo, longmemeval, madial and multiwoz. Default: Ebb's own set alone.",
)
@click.option("--folds", type=click.IntRange(2, 5), default=5, help="Folds of cross-validation.")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write the weights.")
def fit(data: Path | None, folds: int, out: Path | None, seed: int) -> list[dict[str, object]]:
    """Fit the ranking's weights, as in resources/relevance.json, and cross-validate them."""
    from ebb.bench import fitting

    return fitting.run(data, folds, out)


@bench.command()
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder that holds the public sets, or a history, somewhere inside it.",
)
@click.option("--split", type=click.Choice(["test", "tuning"]), default="test", help="Which part.")
@click.option("--most", type=click.IntRange(20), default=200, help="Rows of each public set.")
@click.option("--seed", default=0, show_default=True, help="Seed of everything random.")
@json_option
def changes(data: Path | None, split: str, most: int, seed: int, json_output: bool) -> None:
    """Changes noticed, and the facts that tasks are given."""
    from ebb.bench import changes as measures
    from ebb.bench import histories

    keys = sorted(data.rglob("facts.json")) if data and split == "test" else []
    tables = [measures.on_histories([*map(histories.given, keys), *histories.own(split)])]
    if split == "test":
        tables.append(measures.on_notes())
    if data and (public := next(data.rglob("memora-updates.jsonl.gz"), None)):
        tables += [
            on(public.parent, split, most) for on in (measures.on_pairs, measures.on_requests)
        ]
    rows = [row for each in tables for row in each]
    show(as_json(rows) if json_output else "\n\n".join(map(table, tables)))


@benchmark
@click.option("--split", type=click.Choice(["test", "tuning"]), default="test", help="Which part.")
def matters(split: str, seed: int) -> list[dict[str, object]]:
    """How much of a matter is gathered from its name."""
    from ebb.bench import histories
    from ebb.bench import matters as measures

    return measures.run(histories.with_matters(split))


@benchmark
@click.option("--split", type=click.Choice(["test", "tuning"]), default="test", show_default=True)
def assistant(split: str, seed: int) -> list[dict[str, object]]:
    """Facts and updates in assistants' wording, as the MCP tools serve them."""
    from ebb.bench.assistant import run

    return run(split)


@bench.command()
@data_option
@click.option("--seed", default=0, show_default=True, help="Seed of everything random.")
@json_option
def forgetting(data: Path, seed: int, json_output: bool) -> None:
    """Curves fitted to savings and to Anki reviews, beside py-fsrs and a constant."""
    from ebb.bench.forgetting import reviews, savings

    tables = [savings(data), reviews(data, seed)]
    show(as_json([*tables[0], *tables[1]]) if json_output else "\n\n".join(map(table, tables)))
