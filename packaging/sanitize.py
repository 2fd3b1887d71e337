"""Build the C scorer with AddressSanitizer and UBSan, and run it on awkward input.

Exits with 77 where the compiler lacks them. Python is not built with the sanitizers, so the
scorer runs in a second process that loads their runtime first.
"""

import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from itertools import product
from pathlib import Path
from typing import get_args

SOURCE = Path(__file__).resolve().parents[1] / "core" / "ebb" / "memory" / "decay" / "_native.c"
FLAGS = (
    *("-shared", "-fPIC", "-g", "-O3", "-fno-trapping-math", "-fno-sanitize-recover=all"),
    "-fsanitize=address,undefined,float-cast-overflow",
)
UNAVAILABLE = 77


def exercise(library: str, *, overrun: bool) -> None:
    import ctypes

    import numpy as np

    from ebb.memory.decay.formulas import Model, Shape, formula_of

    spec = importlib.util.spec_from_file_location("_native", library)
    assert spec and spec.loader
    spec.loader.exec_module(native := importlib.util.module_from_spec(spec))
    if overrun:
        short, long = np.zeros(1000, np.float32), np.zeros(1001, np.float32)
        beyond = np.ctypeslib.as_array(short.ctypes.data_as(ctypes.POINTER(ctypes.c_float)), [1001])
        native.score(formula_of(Shape()), 0, beyond.view(np.float32), long, long.copy(), False)
        return
    chance, calls = np.random.default_rng(0), 0
    odd = (0.0, -1.0, 1e-30, 0.5, 1e30, np.inf, np.nan)
    sizes = (*range(35), 255, 256, 257, 4099)
    for model, value, size, avx2 in product(
        get_args(Model), odd, sizes, {False, native.has_avx2()}
    ):
        formula = formula_of(Shape(model, *[value] * 5))
        # Random bits include NaNs, infinities and subnormal numbers.
        since, weight = (chance.integers(2**32, size=size, dtype="u4").view("f4") for _ in "ab")
        out = np.empty(size, np.float32)
        native.score(formula, value, since, weight, out, avx2)
        assert ((out >= 0) & (out <= 1)).all()
        calls += 1
    good = np.zeros(8, np.float32)
    for bad in (good[:7], good[::2], np.zeros(4), np.zeros(33, "u1")[1:].view("f4"), b"", None):
        for arrays in ((bad, good, good), (good, bad, good), (good, good, bad)):
            try:
                native.score(formula_of(Shape()), 0, *arrays, False)
            except (ValueError, TypeError, BufferError):
                calls += 1
            else:
                raise AssertionError("an unfit array was accepted")
    print(f"{calls} calls, no report")


def _runtime(compiler: str) -> str | None:
    if sys.platform != "linux" or not shutil.which(compiler):
        return None
    found = [
        subprocess.check_output([compiler, f"-print-file-name=lib{name}.so"], text=True).strip()
        for name in ("asan", "ubsan")
    ]
    return found[0] if all(Path(path).is_absolute() for path in found) else None


def main() -> int:
    compiler = os.environ.get("CC", "gcc")
    if not (runtime := _runtime(compiler)):
        print("This needs Linux, and GCC with libasan and libubsan.")
        return UNAVAILABLE
    environment = os.environ | {"LD_PRELOAD": runtime, "ASAN_OPTIONS": "detect_leaks=0"}
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "_native.so")
        include = sysconfig.get_path("include")
        subprocess.run([compiler, *FLAGS, f"-I{include}", SOURCE, "-o", library], check=True)
        command = [sys.executable, __file__, str(library)]
        control = subprocess.run([*command, "overrun"], env=environment, capture_output=True)
        if b"heap-buffer-overflow" not in control.stderr:
            sys.exit(f"A deliberate overrun went unreported.\n{control.stderr.decode()}")
        return subprocess.run(command, env=environment).returncode


if __name__ == "__main__":
    if sys.argv[1:] and sys.argv[1].endswith(".so"):
        exercise(sys.argv[1], overrun="overrun" in sys.argv[2:])
    else:
        sys.exit(main())
