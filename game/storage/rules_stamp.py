"""Tells one set of rules from another."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

import game
from game.content.definitions import Content

RULE_SOURCES = ("simulation.py", "commands/*.py", "rules/**/*.py", "model/*.py", "content/*.py")


def rules_stamp(content: Content) -> str:
    """Differs whenever the definitions or the code of the rules do, so that nobody has to remember to change it."""
    return hashlib.sha256(_code_stamp() + msgspec.json.encode(content)).hexdigest()[:12]


@cache
def _code_stamp() -> bytes:
    paths = (path for pattern in RULE_SOURCES for path in Path(game.__file__).parent.glob(pattern))
    return hashlib.sha256("".join(sorted(path.read_text(encoding="utf-8") for path in paths)).encode()).digest()
