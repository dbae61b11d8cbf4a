"""The maps in the player's own folder, each with what is wrong with it."""

import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.errors import BadInputError
from game.content.tiled import load_map
from game.queries.map_warnings import warnings
from game.queries.wording import counted
from game.simulation import Simulation
from game.storage.own_maps import STARTER_MAP, STARTER_PROJECT, maps_folder, own_maps, write_starter
from game.ui import theme
from game.ui.keeper import Keeper
from game.ui.keys import Key
from game.ui.lettering import lettering
from game.ui.screens.screen import Screen
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import HEADING_HEIGHT, draw_table

NAME = "own_maps"
WIDTH, ROW_HEIGHT, MOST_ROWS = 860, 54, 6
HEAD_HEIGHT, NOTES_HEIGHT, FOOT_HEIGHT = 66, 150, 58
IF_NONE = "Maps that you make in Tiled are listed here. New from starter makes one to begin with."


class Verdict(NamedTuple):
    """What reading a map found."""

    about: str = ""
    warnings: tuple[str, ...] = ()
    error: str = ""


class OwnMapsScreen(Screen):
    overlay = True

    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._screens = keeper, keeper.screens
        self.paths: list[Path] = []
        self.verdicts: dict[Path, Verdict] = {}
        self.news = self.trouble = ""
        self._chosen, self._rows = 0, 1
        self._follow = True
        # Rows that have been drawn and not yet read.
        self._waiting: list[Path] = []
        self._look_again()

    def handle(self, event: pygame.Event, hud: Hud) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED:
            self._look_again()

    def step_cursor(self, step: tuple[int, int], hud: Hud) -> bool:
        if step[1]:
            self._choose(self._chosen + step[1])
            hud.put_pointer_away()
        return bool(step[1])

    def update(self, seconds: float, hud: Hud) -> None:
        """One map a frame, and only those in view, so that a full folder opens at once."""
        if path := next((each for each in self._waiting if each not in self.verdicts), None):
            self.verdicts[path] = self._read(path)

    def draw(self, hud: Hud) -> None:
        fixed = HEAD_HEIGHT + NOTES_HEIGHT + FOOT_HEIGHT
        self._rows = rows = min(max(2, len(self.paths)), MOST_ROWS, (hud.rect.height - fixed) // ROW_HEIGHT)
        if self._follow:
            self._follow = False
            hud.scroll_to_show(NAME, self._chosen, rows)
        rect = hud.dialog(NAME, (WIDTH, fixed + rows * ROW_HEIGHT))
        hud.text("Your maps", (rect.x + 26, rect.y + 20), Type.TITLE)
        folder = str(maps_folder())
        hud.text(folder, (rect.right - 26, rect.y + 38), Type.SMALL, theme.STONE, anchor="midright", fit=WIDTH - 220)
        table = Rect(rect.x + 22, rect.y + HEAD_HEIGHT, WIDTH - 40, rows * ROW_HEIGHT)
        if not self.paths:
            hud.text(IF_NONE, table.center, color=theme.PALE_STONE, anchor="center")
        self._waiting = self.paths[self._chosen : self._chosen + 1]
        headed = table.union(table.move(0, -HEADING_HEIGHT))
        draw_table(hud, NAME, headed, (), list(enumerate(self.paths)), ROW_HEIGHT, partial(self._draw_row, hud), step=1)
        self._draw_notes(hud, Rect(rect.x + 26, table.bottom + 10, WIDTH - 52, NOTES_HEIGHT - 10))
        buttons = [
            Button("starter", "New from starter", self._copy_starter, "A map to edit in Tiled.", Key.NEW),
            Button("refresh", "Refresh", self._look_again, "Read the folder again.", Key.AGAIN),
        ]
        draw_in_a_row(hud, buttons, Rect(rect.x + 26, rect.bottom - 50, 290, 34), Type.STRONG)
        close = Button("close", "Close", self._screens.close_top, "Go back.", Key.BACK)
        close.draw(hud, Rect(rect.right - 126, rect.bottom - 50, 100, 34))

    def _draw_row(self, hud: Hud, row: tuple[int, Path], rect: Rect) -> None:
        place, path = row
        self._waiting.append(path)
        verdict, chosen = self.verdicts.get(path, Verdict("Reading it.")), place == self._chosen
        if chosen:
            hud.box(rect, theme.DEEP_SLATE, theme.GOLD)
        words = Rect(rect.topleft, (rect.width - 110, rect.height))
        hud.hotspot(f"map:{place}", words, partial(self._choose, place), "")
        hud.text(str(path.relative_to(maps_folder())), (rect.x + 12, rect.y + 7), Type.STRONG, fit=words.width - 140)
        hud.text(verdict.about, (rect.x + 12, rect.y + 29), Type.SMALL, theme.STRAW, fit=words.width - 140)
        at = (words.right - 8, rect.centery)
        if verdict.error:
            hud.text("Has an error", at, Type.STRONG, theme.PINK, anchor="midright")
        elif verdict.warnings:
            hud.text(counted(len(verdict.warnings), "warning"), at, Type.STRONG, theme.GOLD, anchor="midright")
        key, look = Key.CONFIRM if chosen else None, Look.SPENT if verdict.error else Look.GO
        play = Button(f"play:{place}", "Play", partial(self._play, place), "As its files are now.", key, look)
        play.draw(hud, Rect(rect.right - 100, rect.y + 10, 90, 34))

    def _draw_notes(self, hud: Hud, rect: Rect) -> None:
        lines = [(self.trouble, theme.PINK), (self.news, theme.PARCHMENT)]
        if self.paths and (verdict := self.verdicts.get(self.paths[self._chosen])):
            lines += [(verdict.error, theme.PINK), *((each, theme.GOLD) for each in verdict.warnings)]
            lines += [] if verdict.error or verdict.warnings else [("This map has no warnings.", theme.PALE_STONE)]
        images = [lettering(text, Type.SMALL, color, rect.width) for text, color in lines if text]
        y, room = rect.y, rect.bottom - 18
        for shown, image in enumerate(images):
            if shown and y + image.height > room:
                more = f"And {len(images) - shown} more, which `emberhold check` lists."
                hud.text(more, (rect.x, min(y, room)), Type.SMALL, theme.PALE_STONE)
                break
            y = hud.blit(image, (rect.x, y), (rect.width, room - y)).bottom + 2

    def _choose(self, place: int) -> None:
        self._chosen, self._follow = max(0, min(place, len(self.paths) - 1)), True

    def _look_again(self, chosen: Path | None = None) -> None:
        chosen = chosen or (self.paths[self._chosen] if self.paths else None)
        self.paths, self.verdicts, self.trouble = own_maps(), {}, ""
        self._choose(self.paths.index(chosen) if chosen in self.paths else 0)

    def _read(self, path: Path) -> Verdict:
        try:
            game_map = load_map(path, self._keeper.content)
            sim = Simulation.from_map(game_map, self._keeper.content)
        except BadInputError as error:
            return _refusal(path, error)
        (width, height), people = game_map.size, counted(len(sim.world.pawns), "person", "people")
        about = " \N{MIDDLE DOT} ".join((game_map.scenario.title, f"{width}x{height}", people))
        return Verdict(about, tuple(warnings(sim)))

    def _play(self, place: int) -> None:
        self._choose(place)
        path = self.paths[place]
        try:
            self._keeper.start(load_map(path, self._keeper.content))
        except BadInputError as error:
            self.verdicts[path] = _refusal(path, error)

    def _copy_starter(self) -> None:
        try:
            folder = write_starter()
        except BadInputError as error:
            self.trouble = f"{error}."
            return
        self._look_again(folder / STARTER_MAP)
        self.news = f"To edit it, open {folder / STARTER_PROJECT} in Tiled, which is free from mapeditor.org."


def _refusal(path: Path, error: BadInputError) -> Verdict:
    return Verdict("It cannot be played.", error=str(error).replace(f"{path.parent}{os.sep}", ""))
