"""What every screen can do, and the stack that holds them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection

import pygame

from game.storage.settings import SettingsFile
from game.ui.keys import Key
from game.ui.widgets.hud import Hud


class Screen(ABC):
    # Whether the screen beneath is drawn too.
    overlay = False

    def handle(self, event: pygame.Event, hud: Hud) -> None:  # noqa: B027
        """An event that no control took."""

    @property
    def takes_clicks(self) -> bool:
        """Whether a click that is on no control means something."""
        return False

    @property
    def takes_any_key(self) -> bool:
        """Whether the next key is for it alone, whatever that key usually does."""
        return False

    def intercept(self, keys: Collection[Key], hud: Hud) -> bool:
        """Before any control has had the chance. Returns whether it has dealt with the key."""
        return False

    def step_cursor(self, step: tuple[int, int], hud: Hud) -> bool:
        """An arrow key. Returns whether the screen has a cursor for it to move."""
        return False

    def drop_cursor(self) -> None:
        """The keyboard's pointer has gone to a control."""
        return

    def update(self, seconds: float, hud: Hud) -> None:  # noqa: B027
        """Only the top screen's time passes."""

    @abstractmethod
    def draw(self, hud: Hud) -> None: ...

    def draw_beneath(self, hud: Hud) -> None:
        """Under an overlay. A menu leaves itself out, or scraps of its words would show around the edges."""
        self.draw(hud)


class Screens(list[Screen]):
    """The last is on top. The game ends when there is none."""

    def __init__(self, settings: SettingsFile) -> None:
        super().__init__()
        self.settings = settings
        # How long frames have lately taken to make, for the debug layer.
        self.frame_seconds = 0.0
        # Given a topic, or none. The main loop knows whose rules it is to be about.
        self.open_help: Callable[[str], None] = lambda _: None

    def close_top(self) -> None:
        self.pop()

    def back_to_first(self) -> None:
        del self[1:]

    def back_to(self, screen: Screen | None) -> None:
        del self[self.index(screen) + 1 if screen else 1 :]
