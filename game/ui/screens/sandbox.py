"""The sandbox screen: choose a land, see it, and begin."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Rect, Surface

from game.content.errors import BadInputError
from game.content.paths import find_map
from game.content.tiled import load_map
from game.mapmaking.generate import Options, generate
from game.mapmaking.sandbox.difficulties import DIFFICULTIES
from game.mapmaking.sandbox.haunts import haunts_for
from game.mapmaking.sandbox.lands import LANDS
from game.ui import theme
from game.ui.draw.land_preview import MARKS, draw_mark, land_preview
from game.ui.keeper import SEEDS, Keeper
from game.ui.keys import Key
from game.ui.screens.screen import Screen
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Action, Hud
from game.ui.widgets.text_field import TextField

SIZE = (990, 572)
PREVIEW_SIDE, LABEL_WIDTH, CONTROLS_WIDTH, ROW_HEIGHT, BUTTON_HEIGHT = 400, 84, 426, 88, 34
SIZES = {"Tiny": 48, "Small": 64, "Middling": 80, "Large": 112, "Huge": 160, "Vast": 256}
SEED_DIGITS = 9
# The picture waits for a pause, so that typing a seed is not held up by each digit's land.
PREVIEW_PAUSE_SECONDS = 0.2

# A name, a label, a tooltip, and the options as they would then be.
Choice = tuple[str, str, str, Options]


class SandboxScreen(Screen):
    overlay = True

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self.options = Options(seed=random.randrange(SEEDS))
        self.trouble = ""
        self._field = TextField(str(self.options.seed), SEED_DIGITS)
        self._preview: tuple[Options, Surface] | None = None
        self._unchanged_seconds = 0.0
        self._beginning: Action | None = None
        self._announced = False

    def handle(self, event: pygame.Event, hud: Hud) -> None:
        if event.type == pygame.TEXTINPUT:
            if not (digits := "".join(filter(str.isdecimal, event.text))):
                return
            event = pygame.Event(pygame.TEXTINPUT, text=digits)
            # Enter now means Begin, and no longer a click on wherever the arrows last were.
            hud.keyed = False
        self._field.handle(event)
        self._read_seed()

    def update(self, seconds: float, hud: Hud) -> None:
        self._field.update(seconds)
        self._read_seed()
        self._unchanged_seconds += seconds
        if self._beginning:
            self._begin_once_shown(self._beginning)
        elif self._preview is None or (self._stale and self._unchanged_seconds >= PREVIEW_PAUSE_SECONDS):
            self._preview = self._pictured, land_preview(self._pictured, PREVIEW_SIDE)

    def draw(self, hud: Hud) -> None:
        rect = hud.dialog("sandbox", SIZE)
        hud.text("Sandbox", (rect.x + 30, rect.y + 22), Type.TITLE)
        about = "Instead of new land, take over a city that is already at work."
        opening = self._beginning == self._begin_the_city
        label = "Opening the City\N{HORIZONTAL ELLIPSIS}" if opening else "Or play the City, with 1,000 people"
        city = Button("city", label, partial(self._ask_to_begin, self._begin_the_city), about, Key.CITY)
        city.draw(hud, Rect(rect.right - PREVIEW_SIDE - 32, rect.y + 24, PREVIEW_SIDE + 4, BUTTON_HEIGHT))
        rows = (self._draw_seed, self._draw_sizes, self._draw_lands, self._draw_difficulties, self._draw_peace)
        for place, draw_row in enumerate(rows):
            x, y = rect.x + 30 + LABEL_WIDTH, rect.y + 68 + place * ROW_HEIGHT
            draw_row(hud, Rect(x, y, CONTROLS_WIDTH, BUTTON_HEIGHT))
        picture = Rect(rect.right - PREVIEW_SIDE - 30, rect.y + 68, PREVIEW_SIDE, PREVIEW_SIDE)
        self._draw_preview(hud, picture)
        hud.text(self.trouble, (picture.x, picture.bottom + 36), Type.SMALL, theme.PINK, wrap=picture.width)
        back = Button("back", "Back", self._keeper.screens.close_top, "Go back.", Key.BACK)
        foot = Rect(rect.x + 30 + LABEL_WIDTH, rect.bottom - 62, CONTROLS_WIDTH, 40)
        back.draw(hud, Rect(foot.topleft, (100, foot.height)))
        label = "Making the land\N{HORIZONTAL ELLIPSIS}" if self._beginning and not opening else "Begin"
        make = partial(self._ask_to_begin, self._make_the_land)
        begin = Button("begin", label, make, "Other colonies stay under Load.", Key.CONFIRM, Look.GO)
        begin.draw(hud, Rect(foot.x + 106, foot.y, foot.width - 106, foot.height))

    def _draw_seed(self, hud: Hud, rect: Rect) -> None:
        _describe(hud, rect, "Seed", "Type a number, or roll one. The same choices give the same land.")
        self._field.draw(hud, Rect(rect.topleft, (rect.width - 106, rect.height)))
        hud.hotspots[-1] = replace(hud.hotspots[-1], name="seed", tooltip="Type a number. Click to add to this one.")
        roll = Button("roll", "Roll", self._roll, "Another seed.", Key.AGAIN)
        roll.draw(hud, Rect(rect.right - 100, rect.y, 100, rect.height))

    def _draw_sizes(self, hud: Hud, rect: Rect) -> None:
        size = self.options.size
        barrows = "" if self.options.peaceful else f", with {len(haunts_for(size))} barrows"
        _describe(hud, rect, "Size", f"{size} by {size} cells{barrows}.")
        choices = [
            (str(side), label, f"{side} by {side} cells.", replace(self.options, size=side))
            for label, side in SIZES.items()
        ]
        self._draw_choices(hud, rect, "size", choices)

    def _draw_lands(self, hud: Hud, rect: Rect) -> None:
        land = self.options.chosen_land
        _describe(hud, rect, "Land", land.about if self.options.land else f"{land.label}. {land.about}")
        choices = [("any", "Any", "The seed picks.", replace(self.options, land=None))]
        choices += [(name, each.label, each.about, replace(self.options, land=name)) for name, each in LANDS.items()]
        self._draw_choices(hud, rect, "land", choices)

    def _draw_difficulties(self, hud: Hud, rect: Rect) -> None:
        _describe(hud, rect, "Difficulty", self.options.chosen_difficulty.about)
        choices = [
            (name, each.label, each.about, replace(self.options, difficulty=name))
            for name, each in DIFFICULTIES.items()
        ]
        self._draw_choices(hud, rect, "difficulty", choices)

    def _draw_peace(self, hud: Hud, rect: Rect) -> None:
        war = "Raids come by night. Dig emberstone, and seal every barrow."
        peace = f"No barrows and no raids. Dig emberstone, and grow to {self.options.chosen_difficulty.people} people."
        _describe(hud, rect, "Nights", peace if self.options.peaceful else war)
        choices = [
            ("haunted", "Haunted", war, replace(self.options, peaceful=False)),
            ("peaceful", "Peaceful", peace, replace(self.options, peaceful=True)),
        ]
        self._draw_choices(hud, rect, "nights", choices)

    def _draw_choices(self, hud: Hud, rect: Rect, row: str, choices: Sequence[Choice]) -> None:
        buttons = []
        for name, label, about, options in choices:
            look = Look.CHOSEN if options == self.options else Look.PLAIN
            buttons.append(Button(f"{row}:{name}", label, partial(self._choose, options), about, look=look))
        draw_in_a_row(hud, buttons, rect, Type.STRONG)

    def _draw_preview(self, hud: Hud, rect: Rect) -> None:
        hud.box(rect.inflate(4, 4), theme.DEEP_SLATE)
        if self._preview:
            hud.art(self._preview[1], rect)
        if self._stale:
            hud.fill(theme.STONE, rect, pygame.BLEND_RGB_MULT)
        for place, name in enumerate(MARKS):
            x, y = rect.x + 12 + place * 100, rect.bottom + 20
            draw_mark(hud.surface, name, hud.pixel_in((x, y)), hud.scale)
            hud.text(name, (x + 14, y), Type.SMALL, theme.PARCHMENT, anchor="midleft")

    @property
    def _pictured(self) -> Options:
        """The difficulty does not change the land."""
        return replace(self.options, difficulty="normal")

    @property
    def _stale(self) -> bool:
        return self._preview is None or self._preview[0] != self._pictured

    def _choose(self, options: Options) -> None:
        if options != self.options:
            self.options, self._unchanged_seconds = options, 0

    def _read_seed(self) -> None:
        self._choose(replace(self.options, seed=int(self._field.text or 0)))

    def _roll(self) -> None:
        self._field.suggest(str(random.randrange(SEEDS)))
        self._read_seed()

    def _begin_the_city(self) -> None:
        try:
            self._keeper.start(load_map(find_map("city"), self._keeper.content))
        except BadInputError as error:
            self.trouble = f"The city cannot be opened: {error}."

    def _ask_to_begin(self, begin: Action) -> None:
        self._beginning, self._announced = begin, False

    def _begin_once_shown(self, begin: Action) -> None:
        """A large land takes seconds, so a frame goes by first in which the button says so."""
        if not self._announced:
            self._announced = True
            return
        self._beginning = None
        begin()

    def _make_the_land(self) -> None:
        try:
            with TemporaryDirectory() as folder:
                generate(path := Path(folder) / "sandbox.tmx", self.options)
                game_map = load_map(path, self._keeper.content)
            self._keeper.start(game_map, self.options.seed)
        except (BadInputError, OSError) as error:
            self.trouble = f"The land cannot be made: {error}."


def _describe(hud: Hud, rect: Rect, label: str, about: str) -> None:
    hud.text(label, (rect.x - LABEL_WIDTH, rect.centery), Type.STRONG, anchor="midleft")
    hud.text(about, (rect.x, rect.bottom + 4), Type.SMALL, theme.PARCHMENT, wrap=rect.width)
