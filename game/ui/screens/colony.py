"""The game itself, by day and by night."""

from collections.abc import Collection
from itertools import chain

import pygame

from game.model.actors import Monster
from game.model.tasks import ConstructionTask
from game.model.world import Outcome
from game.storage.playthrough import Playthrough
from game.ui.cursor import draw_cursor, follow_cursor, step_cursor
from game.ui.debug_keys import DEBUG_KEYS
from game.ui.draw.fight_marks import FightMarks
from game.ui.draw.intents import ground_figures
from game.ui.draw.job_marks import JobMarks
from game.ui.draw.lenses import Lenses
from game.ui.draw.overlays import Overlays
from game.ui.keeper import GameScreen, Keeper
from game.ui.keyboard_pointer import SHIFT_KEYS
from game.ui.keys import Key
from game.ui.latest import Latest
from game.ui.laurels import Laurels
from game.ui.list_view import ListView
from game.ui.panels import build_bar, fight_bar, handy, turn_order
from game.ui.panels.alerts import draw_alerts
from game.ui.panels.boards import POOLS, draw_board, draw_tabs
from game.ui.panels.build_bar import draw_build_bar
from game.ui.panels.debug import draw_debug_panel
from game.ui.panels.goals import draw_current_goals, name_places_to_reach
from game.ui.panels.handy import Dialogs, draw_handy_row
from game.ui.panels.messages import draw_messages
from game.ui.panels.minimap import Minimap
from game.ui.panels.out_of_sight import mark_monsters_out_of_sight
from game.ui.panels.pools import draw_pools
from game.ui.panels.selection import draw_selection
from game.ui.panels.top_bar import TopBar
from game.ui.screens.abilities import AbilitiesScreen
from game.ui.screens.find import FindScreen
from game.ui.screens.log import LogScreen
from game.ui.screens.menus import PauseScreen
from game.ui.screens.prompts import RenameScreen, TargetScreen
from game.ui.screens.screen import Screen
from game.ui.screens.story import EndingScreen
from game.ui.screens.travellers import TravellersScreen
from game.ui.session import Session
from game.ui.steering import Steering
from game.ui.tools.fight import FightTool, actor_under
from game.ui.tools.select import SelectTool
from game.ui.tools.tool import Tool
from game.ui.tutorial.guide import Guide
from game.ui.widgets.hud import Hud

TARGET_KEYS = {Key.PREVIOUS_TARGET: -1, Key.NEXT_TARGET: 1}
# The crawl keeps clear of so much, while a monster is described above it.
MONSTER_NOTE_HEIGHT = 150
LAST_SEAL_SECONDS = 4
SPEED_KEYS = {Key.SLOWER: -1, Key.FASTER: 1}


class ColonyScreen(GameScreen):
    def __init__(self, keeper: Keeper, game: Playthrough, session: Session) -> None:
        self._keeper, self._screens = keeper, keeper.screens
        # Tracked from events alone, so that posted events behave as real ones do.
        self._held: set[int] = set()
        self._steering = Steering()
        self._pointer_on_map = False
        self._over_for = 0.0
        self._fight_tool, self._select_tool = FightTool(), SelectTool()
        self._dialogs = Dialogs(self._open_help, self._open_rename)
        self._show(game, session)

    def _show(self, game: Playthrough, session: Session) -> None:
        self.game, self.session = game, session
        self._job_marks, self._lenses, self._minimap = JobMarks(session), Lenses(session), Minimap(session)
        self._top_bar = TopBar(session, self._open_menu)
        self._overlays, self.fight_marks, self._laurels = Overlays(session), FightMarks(session), Laurels(game.sim)
        self._shortages: Latest[list[bool]] = Latest()
        # A replay's session gives no hints.
        self.guide = Guide(session, game.colony) if game.sim.world.scenario.tutorial and session.hinting else None

    @property
    def _tool(self) -> Tool:
        return self.session.tool or (self._fight_tool if self.session.sim.world.encounter else self._select_tool)

    @property
    def takes_clicks(self) -> bool:
        return not self.session.sim.world.crawl

    def step_cursor(self, step: tuple[int, int], hud: Hud) -> bool:
        """Under an open board the arrows go from control to control."""
        if not self.session.board:
            step_cursor(self.session, hud, step)
        return not self.session.board

    def drop_cursor(self) -> None:
        self.session.cursor = None

    def intercept(self, keys: Collection[Key], hud: Hud) -> bool:
        session = self.session
        if Key.HELP in keys:
            # The help opens over this screen, and would take the release of a held key.
            self._let_go()
        if Key.END_TURN in keys and Key.PAUSE in keys and session.teller.just_fought_by_hand:
            # It was meant for a turn that never came.
            return True
        if Key.DEBUG in keys:
            session.debugging = not session.debugging
            return True
        debugging = [DEBUG_KEYS[key] for key in keys if key in DEBUG_KEYS and session.debugging]
        for action in debugging:
            action(session, session.camera.cell_at(hud.pointer_or_middle))
        return bool(debugging)

    def handle(self, event: pygame.Event, hud: Hud) -> None:
        session = self.session
        self._steering.handle(event, hud, session)
        match event.type:
            case pygame.KEYDOWN:
                self._held.add(event.key)
                for key in hud.pressed(event):
                    self._key(key, hud)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._let_go()
                session.pace.paused |= session.settings.pause_unfocused and session.time_passes
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._tool.press(session, hud.pointer, bool(self._held & SHIFT_KEYS))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._tool.release(session, hud.pointer)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._back_out(hud)

    def update(self, seconds: float, hud: Hud) -> None:
        self._pass_time(seconds, hud)
        self._keeper.update()
        self._laurels.update()
        if self.guide:
            self.guide.update(seconds, hud.pointer if self._pointer_on_map else None)
        if ware := self.session.target_to_type:
            self.session.target_to_type = None
            self._open(TargetScreen(self._screens, self.session, ware))
        world = self.session.sim.world
        is_over = world.outcome is not Outcome.PLAYING and not world.encounter and not self.session.looking_around
        self._over_for = (self._over_for + seconds) * is_over
        # The last barrow has its moment, as the others did.
        sealed_all = (
            world.outcome is Outcome.WON and world.barrows and all(each.sealed for each in world.barrows.values())
        )
        if is_over and (self._over_for >= LAST_SEAL_SECONDS or not sealed_all):
            self._open(EndingScreen(self._keeper, self, self._laurels))

    def _pass_time(self, seconds: float, hud: Hud) -> None:
        session, alert = self.session, hud.rect_of("alert")
        session.watch.hold_still(bool(alert and alert.collidepoint(hud.pointer)))
        session.update(seconds)
        self._steering.update(seconds, hud, session)
        follow_cursor(session, hud)
        is_being_read = alert is None or alert.collidepoint(hud.pointer)
        session.watch.age(0 if session.pace.paused or is_being_read else seconds)
        self._pointer_on_map = hud.rect.collidepoint(hud.pointer) and not hud.hotspot_at(hud.pointer)

    def draw(self, hud: Hud) -> None:
        session, encounter, tool = self.session, self.session.sim.world.encounter, self._tool
        session.camera.window = hud.surface.size
        pointer = hud.pointer if self._pointer_on_map and self._screens[-1] is self else None
        selected, run = session.selected if isinstance(session.selected, int) else None, session.selected_task
        if isinstance(run, ConstructionTask) and selected not in run.effort:
            # The cell that was clicked is finished, and the panel is about the rest of its run.
            selected = None
        session.command_post.supposing = tool.destination(session, pointer)
        ghosts = chain(tool.figures(session, pointer), ground_figures(session))
        session.scene.draw(hud.surface, session.camera, session.drawn_tick, session.beat(2), ghosts, selected)
        if not encounter:
            self._lenses.draw(hud)
        self._overlays.draw(hud)
        if not encounter:
            name_places_to_reach(hud, session)
            self._job_marks.draw(hud)
            self._lenses.draw_labels(hud, self._job_marks.layout)
        draw_cursor(hud, session)
        tool.signpost(hud, session)
        if pointer:
            tool.outline(hud, session, pointer)
        pointed_at = actor_under(session, pointer) if pointer and encounter else None
        self.fight_marks.draw(hud, pointed_at)
        # A panel would half cover what is left of the crawl.
        if encounter or (self._screens[-1] is self and not (session.selected or session.many)):
            bar = fight_bar.HEIGHT + 48 if encounter else build_bar.HEIGHT + handy.HEIGHT + 8
            card = MONSTER_NOTE_HEIGHT * (isinstance(pointed_at, Monster) and not session.sim.world.crawl)
            session.floater.draw(hud, turn_order.TOP + turn_order.HEIGHT + card, hud.rect.bottom - bar)
        self._top_bar.draw(hud)
        if encounter:
            hud.keep("turn_order", session.sim.revision, lambda: turn_order.draw_turn_order(hud, session, encounter))
            turn_order.draw_party(hud, session)
            turn_order.draw_absentees(hud, session)
            self._draw_orders(hud)
            mark_monsters_out_of_sight(hud, session)
        else:
            self._draw_panels(hud)
        if session.debugging and not session.board:
            draw_debug_panel(hud, session, self._screens.frame_seconds)
        if self.guide and self._screens[-1] is self and not session.debugging:
            self.guide.draw(hud)
        if session.sim.world.outcome is Outcome.PLAYING or self._screens[-1] is self:
            draw_messages(hud, session, self.guide.pointing_at if self.guide else None)
        if pointer:
            tool.caption(hud, session, pointer)

    def _draw_orders(self, hud: Hud) -> None:
        session = self.session
        if session.sim.world.encounter:
            fight_bar.draw_fight_bar(hud, session, self._open_log)
        else:
            short = self._shortages.get((session.beat(2), session.build_group), lambda: build_bar.shortages(session))
            hud.keep("build_bar", (session.beat(10, 3), session.tool, short), lambda: draw_build_bar(hud, session))
            draw_handy_row(hud, session, build_bar.place_in(hud, build_bar.HEIGHT), self._dialogs)

    def _draw_panels(self, hud: Hud) -> None:
        session, foreseen = self.session, self.session.look_ahead.findings
        self._minimap.draw(hud)
        self._draw_orders(hud)
        hud.keep("tabs", session.board, lambda: draw_tabs(hud, session))
        if not session.board and not session.debugging:
            hud.keep("pools", session.beat(5, 1), lambda: draw_pools(hud, session, POOLS))
            hud.keep("current_goals", (session.beat(10, 7), foreseen), lambda: draw_current_goals(hud, session, POOLS))
        if not session.debugging:
            draw_alerts(
                hud,
                session,
                lambda: self._open(TravellersScreen(self._screens, session)),
                lambda: self._open(AbilitiesScreen(self._screens, session)),
            )
        if session.board:
            hud.keep("board", (session.beat(5, 4), foreseen), lambda: draw_board(hud, session, self._open_find))
        shows = (session.beat(2, 1), session.selected, session.selected_task is None, session.following)
        hud.keep(
            "selection", (shows, session.look_ahead.end_of_site), lambda: draw_selection(hud, session, self._dialogs)
        )

    def _key(self, key: Key, hud: Hud) -> None:
        session = self.session
        if key is Key.BACK and not self._back_out(hud):
            self._open_menu()
        elif key is Key.LOG:
            self._open_log()
        elif key in TARGET_KEYS and (targets := self._tool.targets(session)):
            place = targets.index(session.cursor) + TARGET_KEYS[key] if session.cursor in targets else 0
            session.cursor, hud.keyed = targets[place % len(targets)], True
        elif key in SPEED_KEYS:
            session.pace.shift(SPEED_KEYS[key])
        elif key in (Key.QUICKSAVE, Key.QUICKLOAD):
            self._saving_key(key)

    def _saving_key(self, key: Key) -> None:
        (self._keeper.quicksave if key is Key.QUICKSAVE else self._keeper.quickload)()

    def _back_out(self, hud: Hud) -> bool:
        """Put down the tool, else close the board, else the panel. Returns whether there was any."""
        if self.session.tool or self.session.board:
            self.session.board = self.session.board if self.session.tool else None
            self.session.hold(None)
            return True
        self.session.select(None)
        return any(spot.name == "card" for spot in hud.hotspots)

    def _open_menu(self) -> None:
        self._open(PauseScreen(self._keeper, self))

    def _open_find(self, table: str, view: ListView) -> None:
        self._open(FindScreen(self._screens, table, view))

    def _open_help(self, topic: str) -> None:
        self._let_go()
        self._screens.open_help(topic)

    def _open_rename(self, name: str) -> None:
        self._open(RenameScreen(self._screens, self.session, name))

    def _open_log(self) -> None:
        self._open(LogScreen(self._screens, self.session.sim.world.log))

    def _open(self, screen: Screen) -> None:
        self._let_go()
        self._screens.append(screen)

    def _let_go(self) -> None:
        self._held.clear()
        self._steering.let_go()
        self._select_tool = SelectTool()
