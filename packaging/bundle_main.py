"""What the bundle's executable runs."""

import multiprocessing
import sys

if __name__ == "__main__":
    # Libraries start their worker processes through sys.executable, which is now this program.
    multiprocessing.freeze_support()
    # So does Ebb, to time its own commands.
    if sys.argv[1:3] == ["-m", "ebb"]:
        del sys.argv[1:3]

    from ebb.cli import main

    main()
