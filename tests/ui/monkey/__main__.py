"""`python -m tests.ui.monkey --batches 40` sends 200,000 events, and `--seed N` alone replays one batch."""

import argparse
import sys

from tests.ui.monkey.batches import BATCH_EVENTS, run_batches


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first batch")
    parser.add_argument("--batches", type=int, default=1, help=f"of {BATCH_EVENTS:,} events each")
    parser.add_argument("--jobs", type=int, help="batches at a time (default: one for each core)")
    asked = parser.parse_args()
    print(tally := run_batches(range(asked.seed, asked.seed + asked.batches), jobs=asked.jobs))
    return bool(tally.faults or (asked.batches > 1 and tally.missed))


if __name__ == "__main__":
    sys.exit(main())
