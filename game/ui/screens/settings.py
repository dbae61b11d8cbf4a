"""The settings screen. A click steps a setting to its next value, and stores it."""

from enum import Enum
from functools import partial

import pygame
from pygame import Rect

from game.ui import theme
from game.ui.on_show import mods_on_show
from game.ui.screens.screen import Screen, Screens
from game.ui.theme import Type
from game.ui.themes import all_themes
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud

ROW_HEIGHT = 54
ROWS = (
    (
        "hurry_quiet_nights",
        "Quiet nights at top speed",
        "From 22:00, while no monster is out and the beacon burns.",
    ),
    ("on_danger", "When danger is announced", "Hunger, or too little fuel for the night."),
    ("crawl_speed", "Crawl speed", "How fast fights are told."),
    ("show_minimap", "Minimap", "The whole map, in the corner."),
    ("show_snowfall", "Falling snow and rain", "The ground is white, and a storm's sky dark, either way."),
    ("theme", "Theme", "The colours of the panels, and of the badges on broken, worn and tuned buildings."),
)


class SettingsScreen(Screen):
    overlay = True

    def __init__(self, screens: Screens) -> None:
        self._screens = screens

    def draw(self, hud: Hud) -> None:
        file = self._screens.settings
        rect = hud.dialog("settings", (740, len(ROWS) * ROW_HEIGHT + (198 if file.trouble else 144)))
        hud.text("Settings", (rect.x + 30, rect.y + 22), Type.TITLE)
        for place, (name, label, about) in enumerate(ROWS):
            y, value = rect.y + 72 + place * ROW_HEIGHT, getattr(file.values, name)
            hud.text(label, (rect.x + 30, y), Type.STRONG)
            hud.text(about, (rect.x + 30, y + 20), Type.SMALL, theme.PARCHMENT)
            text = ("On" if value else "Off") if isinstance(value, bool) else value.capitalize()
            look = Look.GO if value is True else Look.PLAIN
            button = Button(f"setting:{name}", text, partial(self._step, name), "Change it.", pygame.K_1 + place, look)
            button.draw(hud, Rect(rect.right - 150, y + 2, 120, 34))
        hud.text(file.trouble, (rect.x + 30, rect.bottom - 118), Type.SMALL, theme.PINK, wrap=rect.width - 60)
        done = Button("done", "Done", self._screens.close_top, "Go back.", pygame.K_ESCAPE, Look.GO)
        done.draw(hud, Rect(rect.centerx - 80, rect.bottom - 58, 160, 36))

    def _step(self, name: str) -> None:
        file = self._screens.settings
        value = getattr(file.values, name)
        choices: list[object] = list(type(value)) if isinstance(value, Enum) else [False, True]
        choices = [*all_themes(mods_on_show())] if name == "theme" else choices
        setattr(file.values, name, choices[(choices.index(value) + 1) % len(choices) if value in choices else 0])
        file.save()
