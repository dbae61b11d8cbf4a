"""Emberhold: a colony game about too few hands by day and turn-based fights by night."""

import os

# pygame greets on standard output when imported, which would spoil `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
