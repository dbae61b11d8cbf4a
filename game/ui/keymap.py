"""Which stroke does what: the defaults, under the player's own choices in the settings."""

from functools import cache

import pygame

from game.storage.settings import Settings
from game.ui.keys import Key

_CTRL = "Ctrl+"
_TWINS = {
    pygame.K_KP_ENTER: pygame.K_RETURN,
    pygame.K_KP_MINUS: pygame.K_MINUS,
    pygame.K_KP_PLUS: pygame.K_EQUALS,
    pygame.K_PLUS: pygame.K_EQUALS,
}
_SHORT_NAMES = {"Return": "Enter", "Escape": "Esc", "PageUp": "Page Up", "PageDown": "Page Down"}
_LONG_NAMES = (("enter", "return"), ("esc", "escape"))
# SDL names these, but they are only held with another.
_MODIFIERS = ("Shift", "Ctrl", "Alt", "GUI", "Command", "Option", "Windows")


def stroke_of(event: pygame.Event) -> str:
    """The name of a key that went down or up. Empty for a modifier."""
    name = pygame.key.name(_TWINS.get(event.key, event.key), use_compat=False)
    if not name or name.endswith(_MODIFIERS):
        return ""
    # Command is the Ctrl of a Mac.
    return _CTRL * bool(getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) + name


def stroke_for(settings: Settings, key: Key) -> str:
    return settings.keys.get(key.name.lower(), key.default)


def key_name(settings: Settings, key: Key) -> str:
    """As the player reads it."""
    stroke = stroke_for(settings, key)
    name = stroke.removeprefix(_CTRL)
    return stroke.removesuffix(name) + _SHORT_NAMES.get(name, name) or "no key"


def panning(settings: Settings) -> str:
    names = [key_name(settings, key) for key in (Key.PAN_UP, Key.PAN_LEFT, Key.PAN_DOWN, Key.PAN_RIGHT)]
    return ("" if all(len(name) == 1 for name in names) else "/").join(names)


def meanings(settings: Settings, stroke: str) -> tuple[Key, ...]:
    return _by_stroke(tuple(settings.keys.items())).get(_folded(stroke), ()) if stroke else ()


def conflicts(settings: Settings, key: Key) -> list[Key]:
    """The others that have the same stroke, in some place where this one applies."""
    return [
        other for other in meanings(settings, stroke_for(settings, key)) if other is not key and other.where & key.where
    ]


def bind(settings: Settings, key: Key, stroke: str) -> None:
    """Only what differs from the defaults is stored."""
    settings.keys.pop(key.name.lower(), None)
    if stroke != key.default:
        settings.keys[key.name.lower()] = stroke


@cache
def _by_stroke(chosen: tuple[tuple[str, str], ...]) -> dict[str, tuple[Key, ...]]:
    settings, found = Settings(keys=dict(chosen)), dict[str, tuple[Key, ...]]()
    for key in Key:
        stroke = _folded(stroke_for(settings, key))
        found[stroke] = (*found.get(stroke, ()), key)
    return found


def _folded(stroke: str) -> str:
    """So that "ctrl + page up", typed into the file, means what it says."""
    folded = stroke.casefold().replace(" ", "")
    return next(
        (folded.removesuffix(short) + name for short, name in _LONG_NAMES if folded in (short, f"ctrl+{short}")), folded
    )
