"""The benchmark's parts, each a module with a `rows()`."""

import importlib

from tools.benchmark.row import Row

PARTS = ("hauling", "scaling", "spikes", "frames", "startup", "wear", "fights", "saving", "ageing")


def measure(part: str) -> list[Row]:
    return list(importlib.import_module(f"tools.benchmark.{part}").rows())
