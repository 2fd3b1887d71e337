"""Fuzz the readers: any file must be read, or refused with one of Ebb's own errors.

python packaging/fuzz.py -max_total_time=60   # guided by atheris; takes libFuzzer's options
python packaging/fuzz.py --mutations 600      # seeded and blind; needs no atheris
"""

import argparse
import io
import random
import re
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

SAMPLES = Path(__file__).resolve().parents[1] / "tests" / "transfer" / "formats" / "samples"
SUFFIXES = (".json", ".jsonl", ".txt", ".md", ".csv", ".zip", ".xlsx")

_VALUE = re.compile(rb'(?<=:)\s*(?:"(?:[^"\\]|\\.)*"|[\d.]+|null|true|false)')
_ODD_VALUES = (
    *(b"null", b"[]", b"{}", b'[{"a":[]}]', b"true", b"-1", b"1e999", b"9" * 30, b'""'),
    *(b'"\\ud800"', b'"0001-01-01T00:00:00+14:00"', b'"9999-12-31T23:59:59-12:00"'),
)


def seeds(folder: Path) -> Iterator[bytes]:
    """Sample files, each after a byte that chooses its suffix."""
    import openpyxl

    import ebb

    with ebb.open(folder / "seed.db", model="none") as store:
        store.import_text("[2025-04-15] - I keep bees.\n我喜欢喝茶。")
        store.add_conversation([ebb.Turn("user", "I row."), ebb.Turn("assistant", "Where?")])
        store.edit(1, "I keep wasps.")
        for name in ("own.jsonl", "own.csv"):
            store.export(folder / name)
    (folder / "own.md").write_text("---\ndate: 2025-04-15\n---\n# Me\n- I row. [[Boats]]\n")
    book = openpyxl.Workbook()
    book.worksheets[0].append(["text", "date"])
    book.worksheets[0].append(["I row.", "03/04/2025"])
    book.save(folder / "own.xlsx")
    for path in sorted([*SAMPLES.rglob("*"), *folder.glob("own.*")]):
        if path.suffix in SUFFIXES and path.name != "expected.json":
            yield bytes([SUFFIXES.index(path.suffix)]) + path.read_bytes()


def mutated(data: bytes, chance: random.Random) -> bytes:
    """Damage to bytes, to a JSON value, or to one file inside a sound zip."""
    if data.startswith(b"PK") and chance.random() < 0.7:
        return _mutated_zip(data, chance)
    for _ in range(chance.randint(1, 3)):
        if (values := list(_VALUE.finditer(data))) and chance.random() < 0.7:
            start, end = chance.choice(values).span()
            filling = chance.choice(_ODD_VALUES)
        else:
            start = chance.randint(0, len(data))
            end = start + chance.choice((0, 1, 1, 8, len(data)))
            filling = chance.choice((b"", chance.randbytes(1), data[start // 2 : start // 2 + 20]))
        data = data[:start] + filling + data[end:]
    return data


def _mutated_zip(data: bytes, chance: random.Random) -> bytes:
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(result, "w") as target:
        chosen = chance.choice(source.namelist())
        for name in source.namelist():
            content = source.read(name)
            target.writestr(name, mutated(content, chance) if name == chosen else content)
    return result.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--mutations", type=int)
    parser.add_argument("--seed", type=int, default=0)
    options, for_libfuzzer = parser.parse_known_args()
    if options.mutations is None:
        import atheris

        with atheris.instrument_imports(include=["ebb.transfer.formats", "ebb.transfer.archive"]):
            import ebb.transfer.archive.reading
            import ebb.transfer.formats.reading
    import ebb

    with (
        tempfile.TemporaryDirectory() as folder,
        ebb.open(Path(folder, "me.db"), model="none") as store,
        # Only Ebb's own readers are on trial, and looking for others takes longer than reading.
        patch("ebb.transfer.formats.plugins.installed", list),
    ):

        def read(data: bytes) -> bool:
            path = Path(folder, "input" + SUFFIXES[sum(data[:1]) % len(SUFFIXES)])
            path.write_bytes(data[1:])
            try:
                store.preview_import(path)
            except ebb.EbbError:
                return False
            return True

        samples = list(seeds(Path(folder)))
        if options.mutations is None:
            (corpus := Path(folder, "corpus")).mkdir()
            for number, sample in enumerate(samples):
                (corpus / str(number)).write_bytes(sample)
            atheris.Setup([sys.argv[0], str(corpus), "-timeout=30", *for_libfuzzer], read)
            atheris.Fuzz()
        chance = random.Random(options.seed)
        chosen = chance.choices(samples, k=options.mutations)
        results = [read(sample[:1] + mutated(sample[1:], chance)) for sample in chosen]
        print(f"{sum(results)} read, {results.count(False)} refused")


if __name__ == "__main__":
    main()
