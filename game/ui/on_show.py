"""Whose mods the sprites and themes are drawn from. It is the one thing about mods that is not passed by hand."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from game.content.mods import Mod, Mods

_MODS: ContextVar[Mods] = ContextVar("mods", default=())
mods_on_show = _MODS.get


@contextmanager
def showing(mods: Iterable[Mod]) -> Iterator[None]:
    before = _MODS.set(tuple(mods))
    try:
        yield
    finally:
        _MODS.reset(before)
