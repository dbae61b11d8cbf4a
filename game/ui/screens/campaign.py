"""The campaign's scenarios, and how each has gone. Any can be played."""

from functools import partial

import pygame
from pygame import Rect

from game.content.campaign import PICTURE_SIZE, Stage, campaign
from game.content.errors import BadInputError
from game.content.paths import find_map
from game.content.tiled import load_map
from game.storage.progress import Progress
from game.ui import keys, theme
from game.ui.draw.sprites import faded, sprite
from game.ui.keeper import Keeper
from game.ui.keys import Key
from game.ui.screens.screen import Screen
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud

COLUMNS, GAP, MARGIN = 4, 8, 22
CARD_SIZE = (PICTURE_SIZE[0] + 8, PICTURE_SIZE[1] + 120)
HEADING_HEIGHT = 40


def start_stage(keeper: Keeper, stage: Stage) -> str:
    """Returns what went wrong, if anything."""
    try:
        keeper.start(load_map(find_map(stage.name), keeper.content))
    except BadInputError as error:
        return f"{error}."
    return ""


class CampaignScreen(Screen):
    overlay = True

    def __init__(self, keeper: Keeper) -> None:
        self._keeper, progress = keeper, Progress()
        self.best, self.trouble = progress.best, progress.trouble
        self._pictures = {stage.name: pygame.image.load(stage.picture).convert() for stage in campaign()}
        self.next = min(campaign(), key=self._how_far)

    def _how_far(self, stage: Stage) -> int:
        """Not won, won without its harder goal, or done with."""
        best = self.best.get(stage.name)
        return 0 if best is None else 1 if _has_harder_goal(stage) and not best.harder_goal else 2

    def draw(self, hud: Hud) -> None:
        rows, (width, height) = len(campaign()) // COLUMNS + 1, CARD_SIZE
        size = COLUMNS * (width + GAP) - GAP + 2 * MARGIN, rows * (height + GAP) - GAP + 2 * MARGIN + HEADING_HEIGHT
        rect = hud.dialog("campaign_board", size)
        title = hud.text("Campaign", (rect.x + MARGIN + 2, rect.y + 20), Type.TITLE)
        about = "Play them in order, or as you like."
        hud.text(about, (title.right + 20, title.centery + 2), Type.SMALL, theme.STRAW, anchor="midleft")
        first = Rect((rect.x + MARGIN, rect.y + MARGIN + HEADING_HEIGHT), CARD_SIZE)
        cards = [
            first.move(place % COLUMNS * (width + GAP), place // COLUMNS * (height + GAP))
            for place in range(len(campaign()) + 1)
        ]
        for number, (stage, card) in enumerate(zip(campaign(), cards, strict=False), 1):
            self._draw_stage(hud, number, stage, card)
        self._draw_choices(hud, cards[-1])
        if self.trouble:
            hud.note(self.trouble, (rect.right - MARGIN, rect.y + 14), "topright", theme.CRIMSON)

    def _draw_stage(self, hud: Hud, number: int, stage: Stage, rect: Rect) -> None:
        best, x = self.best.get(stage.name), rect.x + 10
        border = theme.GOLD if stage is self.next else theme.OAK if best else theme.BARK
        hud.box(rect, theme.DEEP_SLATE if rect.collidepoint(hud.pointer) else theme.INK, border)
        y = hud.art(self._pictures[stage.name], (rect.x + 4, rect.y + 4)).bottom + 4
        color = theme.GOLD if stage is self.next else theme.WHITE
        hud.text(f"{number}. {stage.scenario.title}", (x, y), Type.HEADING, color, fit=rect.width - 20)
        hud.text(stage.question, (x, y + 27), Type.SMALL, theme.PARCHMENT, wrap=rect.width - 18)
        marks = [("check", f"Won on day {best.days}", True) if best else ("target", "Not yet won", False)]
        if _has_harder_goal(stage):
            met = bool(best and best.harder_goal)
            marks.append(("star", "Harder goal met" if met else "Harder goal not yet met", met))
        for place, (icon, text, earned) in enumerate(marks):
            middle, picture = rect.bottom - 34 + 19 * place, sprite(f"icon.{icon}")
            hud.icon(picture if earned else faded(picture, 90), (x + 7, middle), scale=1)
            hud.text(text, (x + 20, middle), Type.SMALL, theme.LEAF if earned else theme.STONE, anchor="midleft")
        goals = (f"{'Harder goal: ' * goal.optional}{goal.text}." for goal in stage.scenario.goals)
        key = keys.choice(number - 1)
        hud.hotspot(f"stage:{stage.name}", rect, partial(self._start, stage), "\n".join(goals), key)

    def _draw_choices(self, hud: Hud, rect: Rect) -> None:
        won = sum(stage.name in self.best for stage in campaign())
        hud.icon("icon.flame" if won else "icon.ember", (rect.centerx, rect.y + 56), scale=5)
        tally = "The campaign is won" if won == len(campaign()) else f"{won} of {len(campaign())} won"
        hud.text(tally, (rect.centerx, rect.y + 106), Type.HEADING, theme.STRAW, anchor="midtop")
        label, start = f"Play {self.next.scenario.title}", partial(self._start, self.next)
        play = Button("play", label, start, "Other colonies stay under Load.", Key.CONFIRM, Look.GO)
        play.draw(hud, Rect(rect.x, rect.bottom - 90, rect.width, 46), Type.FIGURE)
        back = Button("back", "Back", self._keeper.screens.close_top, "To the title screen.", Key.BACK)
        back.draw(hud, Rect(rect.x, rect.bottom - 36, rect.width, 36))

    def _start(self, stage: Stage) -> None:
        self.trouble = start_stage(self._keeper, stage)


def _has_harder_goal(stage: Stage) -> bool:
    return any(goal.optional for goal in stage.scenario.goals)
