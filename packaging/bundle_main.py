"""What the bundle's executable runs."""

import multiprocessing
import runpy
import sys

if __name__ == "__main__":
    # Libraries start their worker processes through sys.executable, which is now this program.
    multiprocessing.freeze_support()
    # So does Ebb, for its embedder and its benchmarks.
    module = "ebb"
    if sys.argv[1:2] == ["-m"] and sys.argv[2:] and sys.argv[2].startswith("ebb"):
        module = sys.argv[2]
        del sys.argv[1:3]
    runpy.run_module(module, run_name="__main__")
