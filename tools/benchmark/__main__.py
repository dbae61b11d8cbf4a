"""Prints the table. Exits 1 if a target is missed."""

import argparse
import multiprocessing
import os
import sys

from tools.benchmark.parts import PARTS, measure
from tools.benchmark.row import HEADING


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of {', '.join(PARTS)}; by default all")
    parts, met = parser.parse_args().parts or PARTS, True
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {', '.join(sorted(unknown))}")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    print(HEADING, flush=True)
    for part in parts:
        # Each has a process to itself, so that none pays for collecting another's garbage.
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            for row in pool.apply(measure, [part]):
                print(row, flush=True)
                met &= row.met
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
