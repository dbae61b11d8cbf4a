"""The list of keys, in which each can be changed. Two that would get in each other's way are both marked."""

from functools import partial

import pygame
from pygame import Rect

from game.queries.lists import with_words
from game.queries.wording import counted
from game.storage.settings import Settings, SettingsFile
from game.ui import keymap, theme
from game.ui.keys import Group, Key
from game.ui.list_view import ListView
from game.ui.panels.finder import Find, draw_find_button
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import draw_table

ROW_HEIGHT = 28
KEY, KEY_WIDTH, REMARK = 270, 130, 476


class Bindings:
    def __init__(self, file: SettingsFile, find: Find) -> None:
        self._file, self._find, self._view = file, find, ListView()
        # The one that the next key will be bound to.
        self.awaited: Key | None = None

    def handle(self, event: pygame.Event) -> None:
        if self.awaited and event.type == pygame.KEYDOWN and (stroke := keymap.stroke_of(event)):
            gives_up = stroke == Key.BACK.default and self.awaited is not Key.BACK
            self._bind(self.awaited, keymap.stroke_for(self._file.values, self.awaited) if gives_up else stroke)

    def draw(self, hud: Hud, rect: Rect, footer: Rect) -> None:
        headings = (("What it does", 8), ("Key", KEY))
        draw_table(hud, "keys", rect, headings, self._rows(hud), ROW_HEIGHT, partial(self._row, hud))
        draw_find_button(hud, "keys", self._view, self._find, Rect(rect.right - 200, rect.y - 6, 200, 26))
        Button("default_keys", "All back to the defaults", self._reset, "Undo every change of key.").draw(hud, footer)
        if clashing := [key for key in Key if keymap.conflicts(self._file.values, key)]:
            first = partial(self._show, hud, clashing[0])
            label = f"{counted(len(clashing), 'key')} in conflict"
            Button("conflicts", label, first, "Show the first.", look=Look.DANGER).draw(
                hud, footer.move(footer.width + 8, 0)
            )

    def _rows(self, hud: Hud) -> list[Group | Key]:
        """A key is found by what it does, by its stroke or by its group."""
        found = with_words(
            list(Key), self._view.sieve, lambda key: f"{key.label} {hud.key_name(key)} {key.group.value}"
        )
        rows: list[Group | Key] = []
        for group in Group:
            if keys := [key for key in found if key.group is group]:
                rows += [group, *keys]
        return rows

    def _show(self, hud: Hud, key: Key) -> None:
        self._view.change(words="")
        hud.scroll_to_show("keys", self._rows(hud).index(key), 1)

    def _row(self, hud: Hud, row: Group | Key, rect: Rect) -> None:
        if isinstance(row, Group):
            hud.text(row.value, (rect.x + 8, rect.centery), Type.HEADING, theme.STRAW, anchor="midleft")
            return
        name, others = row.name.lower(), keymap.conflicts(self._file.values, row)
        hud.text(row.label, (rect.x + 8, rect.centery), Type.BODY, anchor="midleft", fit=KEY - 14)
        waiting, place = row is self.awaited, Rect(rect.x + KEY, rect.y + 2, KEY_WIDTH, ROW_HEIGHT - 4)
        look = Look.CHOSEN if waiting else Look.DANGER if others else Look.PLAIN
        label, wait = "Press a key" if waiting else hud.key_name(row), None if waiting else row
        tooltip = "Click, and then press the new key, with Ctrl or without."
        Button(f"key:{name}", label, partial(setattr, self, "awaited", wait), tooltip, look=look).draw(
            hud, place, Type.SMALL
        )
        if keymap.stroke_for(self._file.values, row) != row.default:
            reset = Button(
                f"default:{name}",
                "Default",
                partial(self._bind, row, row.default),
                f"Back to {keymap.key_name(Settings(), row)}.",
            )
            reset.draw(hud, Rect(place.right + 4, place.y, REMARK - KEY - KEY_WIDTH - 10, place.height), Type.SMALL)
        if others:
            hud.icon("icon.warning", (rect.x + REMARK + 8, rect.centery), scale=1)
            also, room = f"Also: {others[0].label}", rect.width - REMARK - 22
            hud.text(also, (rect.x + REMARK + 20, rect.centery), Type.SMALL, theme.PINK, anchor="midleft", fit=room)

    def _bind(self, key: Key, stroke: str) -> None:
        keymap.bind(self._file.values, key, stroke)
        self.awaited = None
        self._file.save()

    def _reset(self) -> None:
        self._file.values.keys.clear()
        self._bind(Key.BACK, Key.BACK.default)
