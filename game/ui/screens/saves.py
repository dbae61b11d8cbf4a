"""The load screen and the save screen, which list the same folder."""

import os
import time
from abc import abstractmethod
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Rect

from game.content.errors import BadInputError
from game.model.clock import day_of, time_of_day
from game.model.world import Outcome
from game.queries.wording import capitalised, counted
from game.storage.library import NAME_LETTERS, Entry
from game.storage.mod_shelf import folders_at_hand, missing_mods
from game.storage.playback import Playback
from game.storage.records import PICTURE_SIZE, Kind, Summary
from game.ui import theme
from game.ui.camera import Point
from game.ui.glimpses import picture_from
from game.ui.keeper import Keeper
from game.ui.keys import Key
from game.ui.screens.question import QuestionScreen
from game.ui.screens.screen import Screen
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Action, Hud
from game.ui.widgets.table import HEADING_HEIGHT, draw_table
from game.ui.widgets.text_field import TextField

WIDTH, ROW_HEIGHT, MOST_ROWS = 860, PICTURE_SIZE[1] + 8, 6
HEAD_HEIGHT, FOOT_HEIGHT, BUTTONS_WIDTH = 66, 58, 230
KINDS = {Kind.NAMED: "Saved", Kind.QUICK: "Quicksave", Kind.AUTO: "Autosave", Kind.KEPT: "Kept"}
AGES = (("day", 86_400), ("hour", 3600), ("minute", 60))

_picture = lru_cache(maxsize=2 * MOST_ROWS)(picture_from)


def situation(summary: Summary) -> str:
    parts = [f"Day {day_of(summary.tick)}, {time_of_day(summary.tick)}", counted(summary.people, "person", "people")]
    parts += ["in a fight"] if summary.fighting else [summary.outcome] * (summary.outcome is not Outcome.PLAYING)
    return " \N{MIDDLE DOT} ".join(parts)


def _age(entry: Entry) -> str:
    seconds = time.time() - entry.saved_at
    return next((f"{counted(int(seconds // size), unit)} ago" for unit, size in AGES if seconds >= size), "just now")


def _described(entry: Entry) -> str:
    if entry.summary is None:
        return entry.path.name
    return f"{entry.summary.name}\n{situation(entry.summary)}\n{KINDS[entry.summary.kind]} {_age(entry)}"


class _SavesScreen(Screen):
    overlay = True
    NAME: str
    IF_NONE: str
    FIRST_CHOSEN = 0

    def __init__(self, keeper: Keeper, refused: BadInputError | None = None) -> None:
        self._keeper, self._screens = keeper, keeper.screens
        self.entries = self._listed()
        self._mods_at_hand: dict[str, Path] = {}
        with suppress(BadInputError):
            self._mods_at_hand = folders_at_hand(keeper.content_at_hand)
        self.trouble = f"{self._worded(refused)} That was the newest save, so choose another." if refused else ""
        self._fresh = True
        # The row that the keys act on.
        self._chosen, self._rows = self.FIRST_CHOSEN, 1

    def step_cursor(self, step: tuple[int, int], hud: Hud) -> bool:
        if step[1]:
            self._chosen = max(0, min(self._chosen + step[1], len(self.entries) - 1))
            hud.scroll_to_show(self.NAME, self._chosen, self._rows)
            hud.put_pointer_away()
        return bool(step[1])

    def draw(self, hud: Hud) -> None:
        if self._fresh:
            self._fresh = False
            hud.scroll_to_top(self.NAME)
        rows = min(max(1, len(self.entries)), MOST_ROWS, (hud.rect.height - HEAD_HEIGHT - FOOT_HEIGHT) // ROW_HEIGHT)
        self._rows, self._chosen = rows, min(self._chosen, max(0, len(self.entries) - 1))
        rect = hud.dialog(self.NAME, (WIDTH, HEAD_HEIGHT + rows * ROW_HEIGHT + FOOT_HEIGHT))
        hud.text(self.NAME.title(), (rect.x + 26, rect.y + 20), Type.TITLE)
        self._draw_head(hud, Rect(rect.x + 110, rect.y + 18, WIDTH - 136, 38))
        table = Rect(rect.x + 22, rect.y + HEAD_HEIGHT, WIDTH - 40, rows * ROW_HEIGHT)
        if not self.entries:
            hud.text(self.IF_NONE, table.center, color=theme.PALE_STONE, anchor="center")
        table.union_ip(table.move(0, -HEADING_HEIGHT))
        draw_table(hud, self.NAME, table, (), self.entries, ROW_HEIGHT, partial(self._draw_row, hud), step=1)
        if self.trouble:
            hud.text(self.trouble, (rect.x + 26, rect.bottom - 33), Type.SMALL, theme.PINK, anchor="midleft", wrap=690)
        else:
            folder = str(self._keeper.library.folder)
            hud.text(folder, (rect.x + 26, rect.bottom - 33), Type.SMALL, theme.STONE, anchor="midleft", fit=690)
        close = Button("close", "Close", self._screens.close_top, "Go back.", Key.BACK)
        close.draw(hud, Rect(rect.right - 126, rect.bottom - 50, 100, 34))

    def _listed(self) -> list[Entry]:
        return self._keeper.library.entries()

    def _draw_head(self, hud: Hud, rect: Rect) -> None:
        pass

    @abstractmethod
    def _buttons(self, entry: Entry, place: int) -> list[Button]: ...

    def _draw_row(self, hud: Hud, entry: Entry, rect: Rect) -> None:
        summary, place = entry.summary, self.entries.index(entry)
        if place == self._chosen:
            hud.box(rect, theme.DEEP_SLATE, theme.GOLD)
        frame = Rect((rect.x + 4, rect.y + 4), PICTURE_SIZE)
        hud.fill(theme.INK, frame.inflate(4, 4))
        x, room = frame.right + 16, rect.right - frame.right - 24
        if summary and (picture := _picture(summary.picture)):
            hud.art(picture, frame)
        else:
            hud.icon("icon.flame" if summary else "icon.warning", frame.center, scale=3)
        hud.text(summary.name if summary else entry.path.name, (x, rect.y + 10), Type.HEADING, fit=room)
        if summary:
            hud.text(situation(summary), (x, rect.y + 44 - 7 * bool(summary.mods)), Type.STRONG, theme.PARCHMENT)
            self._draw_mods(hud, summary, (x, rect.y + 56), room - BUTTONS_WIDTH)
            color = theme.GOLD if summary.kind is Kind.NAMED else theme.STRAW
            hud.text(f"{KINDS[summary.kind]} {_age(entry)}", (x, rect.y + 74), Type.SMALL, color)
        else:
            why = f"It cannot be loaded: {entry.trouble}."
            hud.text(why, (x, rect.y + 44), Type.SMALL, theme.PINK, wrap=room - BUTTONS_WIDTH // 3 - 16)
        delete = Button(f"delete:{place}", "Delete", partial(self._ask_to_delete, entry), "It asks first.", Key.DELETE)
        buttons = [*(self._buttons(entry, place) if summary else ()), delete]
        buttons = buttons if place == self._chosen else [replace(each, key=None) for each in buttons]
        width = BUTTONS_WIDTH * len(buttons) // 3
        draw_in_a_row(hud, buttons, Rect(rect.right - width - 8, rect.y + 68, width, 34), Type.STRONG, even=True)

    def _draw_mods(self, hud: Hud, summary: Summary, at: Point, room: int) -> None:
        if missing := missing_mods(summary.mods, self._mods_at_hand):
            hud.text(f"{capitalised(missing)}.", at, Type.SMALL, theme.PINK, fit=room)
        elif summary.mods:
            hud.text(f"Mods: {', '.join(summary.mods)}", at, Type.SMALL, theme.PALE_STONE, fit=room)

    def _ask_to_delete(self, entry: Entry) -> None:
        delete = partial(self._attempt, partial(self._keeper.library.delete, entry.path))
        self._screens.append(QuestionScreen(self._screens, "Delete this save?", _described(entry), "Delete", delete))

    def _attempt(self, action: Action) -> None:
        try:
            action()
            self.trouble = ""
        except BadInputError as error:
            self.trouble = self._worded(error)
        self.entries = self._listed()

    def _worded(self, error: BadInputError) -> str:
        return f"{error}.".removeprefix(f"{self._keeper.library.folder}{os.sep}")


class LoadScreen(_SavesScreen):
    NAME, IF_NONE = "load", "There are no saves yet. One is made each dawn, and when you quit."

    def _buttons(self, entry: Entry, place: int) -> list[Button]:
        load = partial(self._attempt, partial(self._keeper.load, entry.path))
        watch = partial(self._attempt, partial(self._watch, entry))
        about = "The game that you are playing is autosaved first." if self._keeper.current else "Play on from there."
        return [
            Button(f"load:{place}", "Load", load, about, Key.CONFIRM, Look.GO),
            Button(f"watch:{place}", "Watch", watch, "As a replay. You can take over at any time.", Key.WATCH),
        ]

    def _watch(self, entry: Entry) -> None:
        self._keeper.watch(Playback.of(self._keeper.read(entry.path)))


class SaveScreen(_SavesScreen):
    NAME, IF_NONE = "save", "Saves that you name are listed here, and are never rotated."
    FIRST_CHOSEN = -1

    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper)
        assert keeper.current is not None
        world = keeper.current.game.sim.world
        self.field = TextField(f"{world.scenario.title[: NAME_LETTERS - 12]}, day {day_of(world.tick)}", NAME_LETTERS)

    def step_cursor(self, step: tuple[int, int], hud: Hud) -> bool:
        """Up and Down take the name of a save that is there."""
        if (
            (taken := super().step_cursor(step, hud))
            and self.entries
            and (summary := self.entries[self._chosen].summary)
        ):
            self.field.suggest(summary.name)
        return taken

    def handle(self, event: pygame.Event, hud: Hud) -> None:
        self.field.handle(event)
        if event.type == pygame.TEXTINPUT:
            # Enter now means Save, and no longer a click on wherever the arrows last were.
            hud.keyed = False

    def update(self, seconds: float, hud: Hud) -> None:
        self.field.update(seconds)

    def _listed(self) -> list[Entry]:
        return [each for each in super()._listed() if each.summary and each.summary.kind is Kind.NAMED]

    def _draw_head(self, hud: Hud, rect: Rect) -> None:
        self.field.draw(hud, Rect(rect.x, rect.y, rect.width - 108, rect.height))
        save = Button("save_as", "Save", self._save, "Under this name.", Key.CONFIRM, Look.GO)
        save.draw(hud, Rect(rect.right - 100, rect.y, 100, rect.height))

    def _buttons(self, entry: Entry, place: int) -> list[Button]:
        return [Button(f"replace:{place}", "Replace", partial(self._ask_to_replace, entry), "It asks first.")]

    def _save(self) -> None:
        if not (name := self.field.text).strip():
            self.trouble = "Type a name first."
            return
        path = self._keeper.library.named(name)
        if entry := next((each for each in super()._listed() if each.path == path), None):
            self._ask_to_replace(entry)
        else:
            self._write(name, None)

    def _ask_to_replace(self, entry: Entry) -> None:
        write = partial(self._write, entry.summary.name if entry.summary else self.field.text, entry)
        self._screens.append(QuestionScreen(self._screens, "Replace this save?", _described(entry), "Replace", write))

    def _write(self, name: str, replaced: Entry | None) -> None:
        self.trouble = self._keeper.save_as(name, replaced and replaced.path)
        if not self.trouble:
            self._screens.back_to(self._keeper.current)
