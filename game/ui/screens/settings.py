"""The settings screen, in pages. A change holds at once, and is stored."""

from collections.abc import Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple, get_args

import pygame
from pygame import Rect

from game.storage.settings import Scale
from game.ui import keys, theme
from game.ui.keys import Key
from game.ui.on_show import mods_on_show
from game.ui.panels.bindings import Bindings
from game.ui.screens.find import FindScreen
from game.ui.screens.screen import Screen, Screens
from game.ui.theme import Type
from game.ui.themes import all_themes
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud

SIZE, ROW_HEIGHT, CONTROL_WIDTH = (760, 540), 54, 170
VOLUME_STEP = 10
KEYS = "Keys"


class Row(NamedTuple):
    name: str
    label: str
    about: str


PAGES = {
    "Game": (
        Row(
            "hurry_quiet_nights",
            "Quiet nights at top speed",
            "From 22:00, while no monster is out and the beacon burns.",
        ),
        Row(
            "on_danger",
            "When an alert tells of danger",
            "Hunger, too little fuel, a last day, or a great raid tonight.",
        ),
        Row("on_dawn", "At each dawn", "When raids are announced, and travellers come."),
        Row("pause_unfocused", "Pause on leaving the window", "The clock waits until you start it again."),
        Row("crawl_speed", "Crawl speed", "How fast fights are told."),
        Row("edge_scrolling", "Edge scrolling", "The view pans while the pointer is at an edge of the window."),
    ),
    "Display": (
        Row("full_screen", "Full screen", "Or in a window."),
        Row(
            "scale_percent", "Size of the interface", "Automatic suits it to the window. It is never too large to fit."
        ),
        Row("theme", "Theme", "The colours of the panels, and of the badges on buildings."),
        Row("reduce_motion", "Reduced motion", "Nothing flashes, drifts or glides for show."),
        Row("show_snowfall", "Weather and wildlife", "Snow, rain, leaves and birds. A storm's sky is dark either way."),
        Row("show_minimap", "Minimap", "The whole map, in the corner."),
    ),
    "Sound": (
        Row("volume", "Everything", "Nothing is told by sound alone."),
        Row("music_volume", "Music", "By day, by night and in a fight."),
        Row("effects_volume", "Work and fights", "Heard where the view is."),
        Row("ambience_volume", "Surroundings", "Birds, weather, water and fire."),
        Row("interface_volume", "Interface", "Clicks, news and alerts."),
    ),
}


class SettingsScreen(Screen):
    overlay = True

    def __init__(self, screens: Screens, page: str = "Game") -> None:
        self._screens, self._file, self._page = screens, screens.settings, page
        self._bindings = Bindings(
            screens.settings, lambda table, view: screens.append(FindScreen(screens, table, view))
        )

    @property
    def takes_any_key(self) -> bool:
        return self._bindings.awaited is not None

    def handle(self, event: pygame.Event, hud: Hud) -> None:
        self._bindings.handle(event)

    def draw(self, hud: Hud) -> None:
        rect = hud.dialog("settings", SIZE)
        hud.text("Settings", (rect.x + 30, rect.y + 22), Type.TITLE)
        tabs = [
            Button(f"page:{page.lower()}", page, partial(self._turn_to, page), "Turn to this page.", keys.choice(place),
                   Look.CHOSEN if page == self._page else Look.PLAIN)
            for place, page in enumerate((*PAGES, KEYS))
        ]  # fmt: skip
        draw_in_a_row(hud, tabs, Rect(rect.right - 470, rect.y + 22, 440, 34), Type.STRONG, even=True)
        body = Rect(rect.x + 30, rect.y + 76, rect.width - 60, rect.height - 146)
        if self._page == KEYS:
            self._bindings.draw(hud, body, Rect(body.x, rect.bottom - 58, 220, 36))
        else:
            for place, row in enumerate(PAGES[self._page]):
                self._draw_row(hud, row, Rect(body.x, body.y + place * ROW_HEIGHT, body.width, ROW_HEIGHT))
        if self._file.trouble:
            hud.note(self._file.trouble, (rect.x + 30, rect.bottom - 20), "bottomleft", theme.CRIMSON)
        done = Button("done", "Done", self._screens.close_top, "Go back.", Key.BACK, Look.GO)
        done.draw(hud, Rect(rect.right - 190, rect.bottom - 58, 160, 36))

    def _draw_row(self, hud: Hud, row: Row, rect: Rect) -> None:
        value, name = getattr(self._file.values, row.name), f"setting:{row.name}"
        hud.text(row.label, rect.topleft, Type.STRONG)
        hud.text(row.about, (rect.x, rect.y + 20), Type.SMALL, theme.PARCHMENT)
        control = Rect(rect.right - CONTROL_WIDTH, rect.y + 2, CONTROL_WIDTH, 34)
        if row.name.endswith("volume"):
            for sign, change, x in (("-", -VOLUME_STEP, control.x), ("+", VOLUME_STEP, control.right - 34)):
                tooltip = "Louder." if change > 0 else "Quieter."
                step = partial(self._set, row.name, max(0, min(value + change, 100)))
                Button(f"{name}:{sign}", sign, step, tooltip).draw(hud, Rect(x, control.y, 34, 34))
            hud.bar(bar := control.inflate(-76, -8), value / 100, theme.OAK)
            hud.text(f"{value}%", bar.center, Type.STRONG, anchor="center", outlined=True)
            return
        choices = _choices(row.name, value)
        following = choices[(choices.index(value) + 1) % len(choices) if value in choices else 0]
        look = Look.GO if value is True else Look.PLAIN
        Button(name, _worded(value), partial(self._set, row.name, following), "Change it.", look=look).draw(
            hud, control
        )

    def _turn_to(self, page: str) -> None:
        self._page, self._bindings.awaited = page, None

    def _set(self, name: str, value: object) -> None:
        setattr(self._file.values, name, value)
        self._file.save()


def _choices(name: str, value: object) -> Sequence[object]:
    if isinstance(value, Enum):
        return list(type(value))
    return (
        [*all_themes(mods_on_show())]
        if name == "theme"
        else get_args(Scale)
        if name == "scale_percent"
        else (False, True)
    )


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "On" if value else "Off"
    return (f"{value}%" if value else "Automatic") if isinstance(value, int) else str(value).capitalize()
