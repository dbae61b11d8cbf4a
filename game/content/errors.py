"""Bad input, and the lenient matching of ids that people type."""

import difflib
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class BadInputError(Exception):
    """A file, argument or machine that cannot be used. The message names it and the cause."""


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Put `place` in front of any bad input that is found meanwhile."""
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{place}: {error}") from error


def folded(text: str) -> str:
    """In one letter case, and with each accent joined to its letter. macOS writes them apart in a file's name."""
    return unicodedata.normalize("NFC", text).casefold()


def as_id(text: str) -> str:
    return "_".join(folded(text).split())


def unknown(what: str, text: str, known: Iterable[str]) -> str:
    """Word an unknown id, with the nearest known one."""
    choices = sorted(known)
    nearest = difflib.get_close_matches(as_id(text), choices, n=1, cutoff=0.6)
    hint = f"did you mean '{nearest[0]}'?" if nearest else f"choose from {', '.join(choices)}"
    return f"unknown {what} '{text}'; {hint}"


def known_id(what: str, text: str, known: Iterable[str]) -> str:
    choices = list(known)
    if as_id(text) not in choices:
        raise BadInputError(unknown(what, text, choices))
    return as_id(text)
