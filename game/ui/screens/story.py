"""A game's beginning and its end, both drawn over the colony."""

from functools import partial

import pygame
from pygame import Rect

from game.commands.colony import PlayOn
from game.model.world import Outcome
from game.queries import story
from game.ui import theme
from game.ui.keeper import GameScreen, Keeper
from game.ui.panels.goals import draw_goals
from game.ui.screens.screen import Screen
from game.ui.screens.timeline import TimelineScreen
from game.ui.session import Board
from game.ui.theme import Type, lettering
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud

WARES_IN_A_ROW = 7


class _StoryScreen(Screen):
    overlay = True

    def __init__(self, keeper: Keeper, colony: GameScreen) -> None:
        self._keeper, self._screens, self._game, self._session = keeper, keeper.screens, colony.game, colony.session


class BriefingScreen(_StoryScreen):
    def draw(self, hud: Hud) -> None:
        rect = hud.dialog("briefing", (640, 440))
        draw_goals(hud, self._session.sim, Rect(rect.x + 30, rect.y + 24, rect.width - 60, rect.height - 94))
        begin = Button("begin", "Begin", self._screens.close_top, "Goals shows this again.", pygame.K_RETURN, Look.GO)
        begin.draw(hud, Rect(rect.centerx - 100, rect.bottom - 64, 200, 40), Type.FIGURE)
        hud.hotspot("skip", Rect(), self._screens.close_top, key=pygame.K_ESCAPE)


class EndingScreen(_StoryScreen):
    def draw(self, hud: Hud) -> None:
        world, ending = self._session.sim.world, story.ending(self._session.sim)
        won = world.outcome is Outcome.WON
        made = [ware for ware in self._session.sim.content.wares if ware in world.chronicle.made]
        rows = -(-len(made) // WARES_IN_A_ROW)
        height = 200 + lettering(ending.tale, Type.BODY, theme.PARCHMENT, 640 - 72).height + 30 * (rows + bool(rows))
        rect = hud.dialog("ending", (640, height))
        hud.icon("icon.flame" if won else "icon.ember_out", (rect.centerx, rect.y + 46), scale=4)
        hud.text(
            ending.title, (rect.centerx, rect.y + 78), Type.TITLE, theme.GOLD if won else theme.PINK, anchor="midtop"
        )
        y = hud.text(ending.tale, (rect.x + 36, rect.y + 120), color=theme.PARCHMENT, wrap=rect.width - 72).bottom + 8
        if world.chronicle.made:
            y = hud.text("Made and gathered", (rect.x + 36, y), Type.SMALL, theme.STRAW).bottom + 16
        for place, ware in enumerate(made):
            at = (rect.x + 50 + 82 * (place % WARES_IN_A_ROW), y + 30 * (place // WARES_IN_A_ROW))
            hud.icon(f"ware.{ware}", at)
            hud.text(str(world.chronicle.made[ware]), (at[0] + 18, at[1]), Type.STRONG, anchor="midleft")
        if won:
            buttons = [Button("play_on", "Play on", self._play_on, "Keep the colony going.", pygame.K_ESCAPE, Look.GO)]
        else:
            buttons = [
                Button("timeline", "Go back", self._go_back, "To any dawn, or any fight.", pygame.K_r, Look.GO),
                Button("stay", "Look around", partial(self._show, None), "See what is left.", pygame.K_ESCAPE),
            ]
        buttons += [
            Button("graphs", "See the graphs", partial(self._show, Board.GRAPHS), "How it went, day by day."),
            Button("title", "Title screen", self._screens.back_to_first, "Begin again.", pygame.K_t),
        ]
        draw_in_a_row(hud, buttons, Rect(rect.x + 36, rect.bottom - 64, 568, 40), Type.STRONG, gap=8, even=True)

    def _go_back(self) -> None:
        self._screens.append(TimelineScreen(self._keeper, self._game))

    def _play_on(self) -> None:
        self._session.send(PlayOn())
        self._screens.close_top()

    def _show(self, board: Board | None) -> None:
        """After a win the colony waits, paused, for the player to go on."""
        self._session.board, self._session.pace.paused = board, True
        if self._session.sim.world.outcome is Outcome.WON:
            self._session.send(PlayOn())
        else:
            self._session.looking_around = True
        self._screens.close_top()
