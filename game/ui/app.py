"""The main loop: events, then time, then one picture."""

import gc
import time
from collections.abc import Collection
from contextlib import AbstractContextManager
from functools import partial

import pygame

from game.content.loading import load_content
from game.content.map_art import MapArt
from game.content.scenario import free_play
from game.simulation import Simulation
from game.storage.files import user_folder
from game.storage.library import Library
from game.storage.playback import Playback
from game.storage.playthrough import Playthrough
from game.storage.settings import SettingsFile
from game.ui.audio.soundscape import Soundscape
from game.ui.camera import Point
from game.ui.draw.atlas import shipped_sheets
from game.ui.draw.sprite_check import check_sprites
from game.ui.draw.sprites import sprite
from game.ui.glimpses import take_up
from game.ui.keeper import GameScreen, Keeper
from game.ui.keyboard_pointer import KeyboardPointer
from game.ui.keys import Key
from game.ui.map_reload import reload_map
from game.ui.mods import check_looks
from game.ui.on_show import mods_on_show, showing
from game.ui.pace import Stopwatch
from game.ui.recovery import recover
from game.ui.replay_session import ReplaySession
from game.ui.scaling import SMALLEST_SIZE as SMALLEST_SIZE
from game.ui.screens.colony import ColonyScreen
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.screen import Screens
from game.ui.screens.story import BriefingScreen
from game.ui.screens.title import TitleScreen
from game.ui.session import Session
from game.ui.snapshot import save_snapshot
from game.ui.theme import CRIMSON
from game.ui.themes import theme_named
from game.ui.widgets.hud import Hotspot, Hud

FRAMES_PER_SECOND = 60
WORD_SECONDS = 4
# After a stall the game slows down rather than leaps ahead.
LONGEST_FRAME_SECONDS = 0.1
# A frame of a city holds thousands of tuples at once, and none of them needs the garbage collector.
ALLOCATIONS_BETWEEN_COLLECTIONS = 20_000


class App:
    def __init__(self, size: Point, settings: SettingsFile, stopwatch: Stopwatch = time.perf_counter) -> None:
        # The imported libraries are here for good. Searching them for garbage would drop frames.
        gc.freeze()
        gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
        self.window = pygame.Window("Emberhold", size, resizable=True)
        self.window.minimum_size = SMALLEST_SIZE
        self.hud = Hud()
        self.hud.settings = settings.values
        self.hud.fit_to(self.window.get_surface())
        self._full_screen = False
        check_sprites(load_content())
        self.window.set_icon(sprite("icon.beacon").image)
        self._stopwatch = stopwatch
        self.screens = Screens(settings)
        self.sound = Soundscape()
        self.keeper = Keeper(
            self.screens,
            Library(user_folder() / "saves"),
            self._colony_screen,
            self._replay_screen,
            lambda colony: BriefingScreen(self.keeper, colony),
        )
        self.screens.open_help = self._open_help
        self.title = TitleScreen(self.keeper)
        self.screens.append(self.title)
        self._keyboard_pointer = KeyboardPointer()
        # Said over whatever screen is on top.
        self._word, self._word_seconds = "", 0.0
        self._dragged: Hotspot | None = None
        self._frozen_with: GameScreen | None = None

    def run(self, *, reporting: bool = True) -> None:
        """An unexpected error is reported and shown, unless even that fails."""
        clock, seconds, failing = pygame.Clock(), 0.0, False
        while self.screens:
            try:
                self.frame(seconds)
                failing = False
            except Exception as error:
                if failing or not reporting:
                    raise
                failing, self.hud.hotspots = True, []
                self.hud.clip(None)
                recover(self.keeper, error)
            self.window.flip()
            self.sound.update(seconds, self.screens)
            self.tidy_memory()
            seconds = min(clock.tick(FRAMES_PER_SECOND) / 1000, LONGEST_FRAME_SECONDS)

    def tidy_memory(self) -> None:
        """Once for each new game. Most of it will last, and searching that for garbage would drop frames."""
        if self.keeper.current is not self._frozen_with:
            replaced, self._frozen_with = self._frozen_with is not None, self.keeper.current
            if replaced:
                gc.unfreeze()
                gc.collect()
            gc.freeze()

    def frame(self, seconds: float) -> None:
        began, self._word_seconds = self._stopwatch(), self._word_seconds - seconds
        self._follow_full_screen()
        events = pygame.event.get()
        # A resize frees the old surface.
        self.hud.fit_to(self.window.get_surface())
        for event in events:
            if self.screens and (meant := self._keyboard_pointer.translate(event, self.hud, self.screens[-1])):
                with self._showing():
                    self._handle(meant)
        if self.screens:
            self._keyboard_pointer.update(seconds, self.hud, self.screens[-1])
            with self._showing():
                self.screens[-1].update(seconds, self.hud)
            self._draw()
        self.screens.frame_seconds += (self._stopwatch() - began - self.screens.frame_seconds) / 10

    def _follow_full_screen(self) -> None:
        wanted, before = self.screens.settings.values.full_screen, self._full_screen
        self._full_screen = wanted
        try:
            if wanted and not before:
                self.window.set_fullscreen(desktop=True)
            elif before and not wanted:
                self.window.set_windowed()
        except pygame.error as error:
            self._word, self._word_seconds = f"This display cannot switch full screen: {error}", WORD_SECONDS

    def _handle(self, event: pygame.Event) -> None:
        hud, spot, top = self.hud, None, self.screens[-1]
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.keeper.quit()
            return
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            hud.pointer = hud.pointer if hud.keyed else hud.to_units(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            hud.hush_tooltips()
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            spot = hud.hotspot_at(hud.pointer)
            self._dragged = spot if spot and spot.dragged else None
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._dragged = None
        elif event.type == pygame.MOUSEMOTION:
            spot = self._dragged
        elif event.type == pygame.KEYDOWN and not top.takes_any_key:
            spot = self._control_for(hud.pressed(event))
        hud.inputs += event.type != pygame.MOUSEMOTION
        if event.type == pygame.MOUSEWHEEL and hud.turn_wheel(-event.y):
            return
        if spot is None:
            self.screens[-1].handle(event, hud)
        elif spot.action:
            spot.action()
            if event.type != pygame.MOUSEMOTION:
                self.sound.click()
        # Controls carry the state they were drawn with, so a second click in the same frame needs fresh ones.
        if self.screens and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            if self.screens[-1] is not top:
                hud.hush_tooltips()
            self._draw()

    def _control_for(self, keys: Collection[Key]) -> Hotspot | None:
        """One with no action if the key has been dealt with already."""
        if Key.SCREENSHOT in keys:
            self._word, self._word_seconds = save_snapshot(self.hud.surface), WORD_SECONDS
        elif Key.FULL_SCREEN in keys:
            self.screens.settings.values.full_screen ^= True
            self.screens.settings.save()
        elif self.screens[-1].intercept(keys, self.hud):
            pass
        elif (spot := self.hud.hotspot_for(keys)) or Key.HELP not in keys:
            return spot
        else:
            self.screens.open_help("")
        return Hotspot("", pygame.Rect(), None, "", None)

    def _open_help(self, topic: str) -> None:
        """About the topmost game, or else about a new one."""
        # The title screen does without it.
        from game.ui.screens.help import HelpScreen

        sim, content = self._topmost_game(), self.keeper.content
        rules = (sim.content, sim.world.scenario) if sim else (content, free_play(content))
        if not isinstance(self.screens[-1], HelpScreen):
            self.screens.append(HelpScreen(self.screens, *rules, topic))

    def _topmost_game(self) -> Simulation | None:
        return next((screen.game.sim for screen in reversed(self.screens) if isinstance(screen, GameScreen)), None)

    def _showing(self) -> AbstractContextManager[None]:
        """The mods of the topmost game or replay, and with none, those of new games."""
        return showing((sim.content if (sim := self._topmost_game()) else self.keeper.content).mods)

    def _session(self, sim: Simulation, art: MapArt) -> Session:
        for sheet in shipped_sheets():
            sheet.read()
        return Session(sim, art, self.hud.surface.size, self.screens.settings.values, self._stopwatch)

    def _colony_screen(self, game: Playthrough) -> ColonyScreen:
        check_looks(game.sim.content)
        self.hud.forget_panels()
        with showing(game.sim.content.mods):
            take_up(session := self._session(game.sim, game.art), game.view)
        session.reload_map = partial(reload_map, self.keeper)
        return ColonyScreen(self.keeper, game, session)

    def _replay_screen(self, playback: Playback) -> ReplayScreen:
        def session(playback: Playback) -> ReplaySession:
            return ReplaySession(playback, self.hud.surface.size, self.screens.settings.values, self._stopwatch)

        check_looks(content := playback.game.sim.content)
        with showing(content.mods):
            return ReplayScreen(self.keeper, playback, session)

    def _draw(self) -> None:
        self.hud.begin_frame()
        lowest = max(index for index, screen in enumerate(self.screens) if not screen.overlay)
        with self._showing():
            self.hud.theme = theme_named(self.screens.settings.values.theme, mods_on_show())
            for screen in self.screens[lowest:-1]:
                screen.draw_beneath(self.hud)
            self.screens[-1].draw(self.hud)
        if self.screens[-1] is self.title and (warning := self.keeper.chosen.warning):
            self.hud.note(warning, (20, 20), "topleft", CRIMSON)
        if self._word_seconds > 0:
            self.hud.note(self._word, (self.hud.rect.centerx, 52), "midtop")
        self._keyboard_pointer.draw(self.hud)
        self.hud.draw_tooltip()
