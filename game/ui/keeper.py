"""Holds the game that is being played, and sees to it that no way of leaving that game loses it."""

import random
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.content.definitions import Content
from game.content.errors import BadInputError, blaming
from game.content.loading import load_content
from game.content.maps import GameMap
from game.content.mod_maps import with_modded_scenario
from game.model.clock import day_of, time_of_day
from game.model.world import Outcome
from game.simulation import Simulation
from game.storage import saves
from game.storage.library import Library
from game.storage.playback import Playback
from game.storage.playthrough import Playthrough
from game.storage.records import Kind
from game.ui.glimpses import glimpse_of
from game.ui.keymap import key_name
from game.ui.keys import Key
from game.ui.mods import Chosen, content_for_new_games
from game.ui.on_show import showing
from game.ui.screens.question import QuestionScreen
from game.ui.screens.screen import Screen, Screens
from game.ui.session import Session
from game.ui.widgets.hud import Action

SEEDS = 1_000_000
TROUBLE_SECONDS = 15
LEFT_UNDER_LOAD = " The game that you left is under Load."

Writing = Future[Path | None]


class GameScreen(Screen):
    game: Playthrough
    session: Session


class Keeper:
    def __init__(
        self,
        screens: Screens,
        library: Library,
        playing: Callable[[Playthrough], GameScreen],
        watching: Callable[[Playback], GameScreen],
        briefing: Callable[[GameScreen], Screen],
    ) -> None:
        self.screens, self.library = screens, library
        # It stays while the title screen or a replay is shown.
        self.current: GameScreen | None = None
        self._playing, self._watching, self._briefing = playing, watching, briefing
        # By colony, for those that were founded in this run.
        self.map_paths: dict[str, Path] = {}
        self._autosaved_day = 0
        self._loaded_revision: int | None = None
        self._under_way: list[Writing] = []
        self.chosen: Chosen = content_for_new_games(screens.settings.values)

    # Saving

    @property
    def saving(self) -> bool:
        return bool(self._under_way)

    def update(self) -> None:
        """Each dawn is autosaved on another thread."""
        for writing in [each for each in self._under_way if each.done()]:
            self._under_way.remove(writing)
            if trouble := self._trouble(writing):
                self.warn(f"This morning's autosave failed. {trouble}")
        if self.current and (day := day_of(self.current.game.sim.world.tick)) != self._autosaved_day:
            self._autosaved_day = day
            if self.current.game.sim.world.outcome is not Outcome.LOST:
                self._under_way.append(self._autosave())

    def save_as(self, name: str, replacing: Path | None = None) -> str:
        """Returns what went wrong, if anything."""
        return self._save(replacing or self.library.named(name), name, Kind.NAMED, f"Saved: {name}")

    def quicksave(self) -> None:
        path, title = self.library.quicksave_of(self._game), self._game.sim.world.scenario.title
        if trouble := self._save(path, title, Kind.QUICK, f"Quicksaved. {self._key(Key.QUICKLOAD)} comes back here."):
            self.warn(f"The quicksave failed. {trouble}")

    def quit(self) -> None:
        """Asked again while it is saying why it cannot save, it goes without."""
        asking = self.screens[-1]
        if isinstance(asking, QuestionScreen) and asking.action == self.screens.clear:
            # One click on the window's cross arrives as two events.
            if asking.seen:
                self.screens.clear()
        elif self.current is None:
            self.screens.clear()
        else:
            self._once_written(self._autosave(), self.screens.clear, "Quit without saving")

    # Changing games

    @property
    def content(self) -> Content:
        """What a new game is made of."""
        return self.chosen.content

    @property
    def content_at_hand(self) -> Content:
        """Its mods may have been given as folders, where nothing else would find them."""
        return self._game.sim.content if self.current else load_content()

    def read_mods(self) -> None:
        self.chosen = content_for_new_games(self.screens.settings.values)

    def read(self, path: Path) -> saves.Recording:
        return self.library.read(path, self.content_at_hand)

    def start(self, game_map: GameMap, seed: int | None = None) -> None:
        """A new game, from its briefing. A map that cannot be played raises."""
        game_map = with_modded_scenario(game_map, self.content)
        sim = Simulation.from_map(game_map, self.content, random.randrange(SEEDS) if seed is None else seed)
        game = Playthrough.begin(sim, game_map.art)
        self.play(game, lambda: self.screens.append(self._briefing(self._shown)))
        self.map_paths[game.colony] = game_map.path

    def play(self, game: Playthrough, then: Action = lambda: None) -> None:
        """The one that it replaces is autosaved first, unless it is still as it was loaded."""
        screen, unsaved = self._playing(game), self.current and self._game.sim.revision != self._loaded_revision
        self._change_to(screen, self._autosave() if unsaved else None, then)

    def load(self, path: Path) -> None:
        """A file that is refused raises, and leaves the running game as it was."""
        game = self.read(path).game
        with blaming(path):
            self.play(game, self.announce_load)

    def announce_load(self, more: str = "") -> None:
        self._resume("Loaded", more)
        self._loaded_revision = self._game.sim.revision

    def quickload(self) -> None:
        if not (path := self.library.quicksave_of(self._game)).exists():
            self.warn(f"This colony has no quicksave yet. {self._key(Key.QUICKSAVE)} makes one.", seconds=4)
            return
        try:
            screen = self._playing(self.read(path).game)
        except BadInputError as error:
            self.warn(f"The quicksave cannot be loaded. {error}.")
            return
        left, kept = None, ""
        if self._game.sim.revision != self._loaded_revision:
            left = self._store(self.library.before_quickload_of(self._game), "Before a quickload", Kind.AUTO)
            kept = LEFT_UNDER_LOAD
        self._change_to(screen, left, partial(self.announce_load, kept))

    def go_back(self, game: Playthrough) -> None:
        """To a moment from a timeline or a replay. The present is kept for good."""
        screen, tick = self._playing(game), game.sim.world.tick
        name = f"Before going back to day {day_of(tick)}, {time_of_day(tick)}"
        left = self._store(self.library.new_kept(), name, Kind.KEPT) if self.current else None
        self._change_to(screen, left, partial(self._resume, "Back at", LEFT_UNDER_LOAD if left else ""))

    def watch(self, playback: Playback) -> None:
        self.screens.append(self._watching(playback))

    def warn(self, text: str, seconds: float = TROUBLE_SECONDS) -> None:
        if self.current:
            self.current.session.notices.refuse(text, seconds)

    @property
    def _shown(self) -> GameScreen:
        assert self.current is not None
        return self.current

    @property
    def _game(self) -> Playthrough:
        return self._shown.game

    def _change_to(self, screen: GameScreen, keeping: Writing | None, then: Action) -> None:
        def change() -> None:
            self.current, self._loaded_revision = screen, None
            self._autosaved_day = day_of(screen.game.sim.world.tick)
            self.screens.back_to_first()
            self.screens.append(screen)
            then()

        if keeping:
            self._once_written(keeping, change, "Leave it unsaved")
        else:
            change()

    def _resume(self, verb: str, more: str) -> None:
        session, world = self._shown.session, self._game.sim.world
        session.pace.paused = session.sim.clock_runs
        paused = f" {self._key(Key.PAUSE)} starts the clock." if session.pace.paused else ""
        session.notices.confirm(f"{verb} day {day_of(world.tick)}, {time_of_day(world.tick)}.{more}{paused}", seconds=6)

    def _once_written(self, writing: Writing, go_on: Action, anyway: str) -> None:
        if trouble := self._trouble(writing):
            self.screens.append(QuestionScreen(self.screens, "The colony cannot be saved", trouble, anyway, go_on))
        else:
            go_on()

    def _glimpse(self) -> saves.Glimpse:
        """Another game may be on show by now."""
        with showing(self._game.sim.content.mods):
            return glimpse_of(self._shown.session)

    def _autosave(self) -> Writing:
        return self.library.autosave(self._game, self._glimpse())

    def _store(self, path: Path, name: str, kind: Kind) -> Writing:
        return self.library.store(path, saves.capture(self._game, name, kind, self._glimpse()))

    def _save(self, path: Path, name: str, kind: Kind, done: str) -> str:
        if trouble := self._trouble(writing := self._store(path, name, kind)):
            return trouble
        if aside := writing.result():
            self.warn(f"{done} The one before could not be read, and is kept as {aside.name}.")
        else:
            self._shown.session.notices.confirm(done)
        return ""

    def _trouble(self, writing: Writing) -> str:
        """Waits for it."""
        try:
            writing.result()
        except BadInputError as error:
            return f"{error}. Earlier saves are as they were."
        return ""

    def _key(self, key: Key) -> str:
        return key_name(self.screens.settings.values, key)
