"""Seeded random input through the real main loop, and what must hold throughout."""

import random
import sys
from collections import Counter, deque

import pygame

from game.storage.settings import SettingsFile, settings_path
from game.ui.app import LONGEST_FRAME_SECONDS, SMALLEST_SIZE
from game.ui.camera import cell_centre
from game.ui.debug_keys import DEBUG_KEYS
from game.ui.keeper import GameScreen
from game.ui.keymap import stroke_for
from game.ui.keys import Key
from game.ui.screens.error import ErrorScreen
from tests.invariants import check_invariants
from tests.ui.driver import Player
from tests.ui.monkey.games import OPENINGS
from tests.ui.monkey.tally import Tally

GESTURES_BETWEEN_CHECKS = 40
LARGEST_SIZE = (2560, 1440)
# Each takes seconds, and makes every frame after it slow. They are left to the keys and to stray clicks.
COSTLY = ("city", "size:112", "size:160", "size:256")
# Of the screens that have no button for backing out.
OTHER_WAYS_OUT = ("begin", "found")
# A larger game gets only a short visit.
MOST_PEOPLE = 200

MODIFIERS = {pygame.K_LSHIFT: pygame.KMOD_LSHIFT, pygame.K_LCTRL: pygame.KMOD_LCTRL, pygame.K_LALT: pygame.KMOD_LALT}
ARROWS = (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT)
NAMED_KEYS = (
    "ESCAPE",
    "RETURN",
    "KP_ENTER",
    "TAB",
    "BACKSPACE",
    "DELETE",
    "INSERT",
    "HOME",
    "END",
    "PAGEUP",
    "PAGEDOWN",
)
ODD_KEYS = (pygame.K_UNKNOWN, pygame.K_CAPSLOCK, pygame.K_PRINTSCREEN, pygame.K_KP_PLUS, ord("é"), ord("ж"))
KEYS = (
    *map(ord, "abcdefghijklmnopqrstuvwxyz0123456789 `-=[]\\;',./"),
    *(getattr(pygame, f"K_{name}") for name in (*NAMED_KEYS, *(f"F{number}" for number in range(1, 13)))),
    *ARROWS,
    *ODD_KEYS,
)
TEXTS = ("a", "7", " ", "mill", "Ærø", "Зима", "城", "🔥", "e\u0301", "\u200b", "٣", "../con", '{0}%s"\\', "W" * 31)
OTHER_BUTTONS = (pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE, pygame.BUTTON_X1, pygame.BUTTON_X2)


class Monkey:
    """It calls `App.frame`, which catches nothing, so no error screen can hide a fault."""

    def __init__(self, seed):
        self.dice, self.tally = random.Random(seed), Tally()
        self.trail = deque(maxlen=12)
        self.player = Player(SMALLEST_SIZE, SettingsFile(settings_path()))
        self._pointer, self._held = (0, 0), set()
        self._tried = Counter()
        self._openings = []

    @property
    def app(self):
        return self.player.app

    def play(self, events, stay=60):
        """It stays for about so many gestures in each game that it is dropped into."""
        gestures = {
            self.click_control: 300,
            self.use_tool: 35,
            self.use_panel: 45,
            self.fight: 50,
            self.debug: 12,
            self.press_control: 70,
            self.press_bound: 60,
            self.press_any: 80,
            self.walk_by_keyboard: 25,
            self.click_anywhere: 70,
            self.click_map: 50,
            self.drag: 50,
            self.hover: 60,
            self.turn_wheel: 50,
            self.type: 40,
            self.hold_key: 10,
            self.wait: 10,
            self.open_menu: 12,
            self.resize: 4,
            self.look_away: 6,
            self.close: 2,
        }
        while self.tally.events.total() < events:
            self.drop_in()
            for count in range(self.dice.randint(stay // 2, stay * 3 // 2)):
                self.do(self.dice.choices(list(gestures), list(gestures.values()))[0])
                # Otherwise the next gesture shares the frame, and aims at what may be gone by then.
                if self.dice.random() < 0.6:
                    self.frame()
                if self.dice.random() < (0.005 if self.player.screen_name in self.tally.left else 0.2):
                    self.do(self.leave)
                if count % GESTURES_BETWEEN_CHECKS == GESTURES_BETWEEN_CHECKS - 1:
                    self.check()
                if self.tally.events.total() >= events or any(len(sim.world.pawns) > MOST_PEOPLE for sim in self.sims):
                    break
            self.frame()
            self.check()
        self.do(self.close)

    def do(self, gesture):
        self.tally.deeds[gesture.__name__] += 1
        self.trail.append(f"{self.player.screen_name}: {gesture.__name__}")
        gesture()

    def note(self, detail):
        self.trail[-1] += f" {detail}"

    def drop_in(self):
        self._openings = self._openings or self.dice.sample(OPENINGS, len(OPENINGS))
        self.trail.append((opening := self._openings.pop()).__name__)
        control = opening(self.app.keeper, self.dice)
        self.frame()
        self.click_control(lambda spot: spot.name == control)

    def post(self, kind, **fields):
        self.tally.events[pygame.event.event_name(kind)] += 1
        pygame.event.post(pygame.Event(kind, **fields))

    def frame(self, seconds=None):
        self.app.frame(self.dice.choice((0, 1 / 60, LONGEST_FRAME_SECONDS)) if seconds is None else seconds)
        if self.app.keeper.saving:
            # Or a replay of the batch would depend on the disk.
            self.app.keeper.library.wait()
        if not self.app.screens:
            self.open_again()
        assert not isinstance(self.player.screen, ErrorScreen)
        self.tally.screens[self.player.screen_name] += 1
        if isinstance(self.player.screen, GameScreen) and self.player.screen.game.sim.world.encounter:
            self.tally.deeds["frames of a fight"] += 1

    # The mouse

    def click_control(self, wanted=lambda _: True):
        if spot := self._some_control(lambda each: each.rect and wanted(each)):
            self._click(self._within(spot.rect), times=self.dice.choice((1, 1, 1, 1, 1, 1, 1, 2)))

    def click_anywhere(self):
        self._click(self._anywhere(), self.dice.choice((pygame.BUTTON_LEFT,) * 4 + OTHER_BUTTONS))

    def click_map(self):
        self._click(self._on_the_map())

    def drag(self):
        button = self.dice.choice((pygame.BUTTON_LEFT,) * 6 + OTHER_BUTTONS[:2])
        spot = self._some_control(lambda each: each.dragged) if self.dice.random() < 0.3 else None
        self._move(self._within(spot.rect) if spot else self._on_the_map())
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pointer, button=button)
        for _ in range(self.dice.randint(1, 4)):
            # A drag goes on outside the window, and other things can happen in the middle of it.
            self._move(tuple(each + self.dice.randint(-200, 200) for each in self._pointer))
            self.dice.choices((lambda: None, self.frame, self.press_any), (6, 3, 1))[0]()
        self.post(pygame.MOUSEBUTTONUP, pos=self._pointer, button=button)

    def hover(self):
        spots = [spot for spot in self.app.hud.hotspots if spot.tooltip and spot.rect]
        self._move(
            self._within(self.dice.choice(spots).rect) if spots and self.dice.random() < 0.5 else self._on_the_map()
        )

    def turn_wheel(self):
        self._move(self._anywhere())
        for _ in range(self.dice.randint(1, 3)):
            self.post(pygame.MOUSEWHEEL, x=self.dice.choice((0, 0, 1)), y=self.dice.choice((-9, -1, -1, 0, 1, 1, 9)))

    def _some_control(self, wanted):
        """One that it has seldom tried is far likelier, which is what takes it into every corner."""
        spots = [spot for spot in self.app.hud.hotspots if spot.action and spot.name not in COSTLY and wanted(spot)]
        if not spots:
            return None
        screen, alike = self.player.screen_name, Counter(spot.name.partition(":")[0] for spot in spots)

        def weight(spot):
            way_out = 20 if spot.key is Key.BACK else 1
            return 1 / (1 + self._tried[screen, spot.name]) ** 2 / alike[spot.name.partition(":")[0]] ** 0.5 / way_out

        [chosen] = self.dice.choices(spots, list(map(weight, spots)))
        self._tried[screen, chosen.name] += 1
        self.note(chosen.name)
        return chosen

    def _within(self, rect):
        x, y = self.dice.randrange(rect.left, rect.right), self.dice.randrange(rect.top, rect.bottom)
        return self.player.point(pygame.Rect(x, y, 0, 0))

    def _anywhere(self):
        return tuple(self.dice.randrange(side) for side in self.app.window.size)

    def _on_the_map(self):
        """On or beside someone or something."""
        if isinstance(screen := self.player.screen, GameScreen):
            world = screen.game.sim.world
            actors, places = (world.pawns, world.monsters), (world.buildings, world.barrows)
            groups = [[each.cell for each in table.values()] for table in actors if table]
            groups += [[each.area.centre for each in table.values()] for table in places if table]
            if groups:
                spread = self.dice.choice((0, 0, 1, 2, 5))
                cell = [
                    each + self.dice.randint(-spread, spread) for each in self.dice.choice(self.dice.choice(groups))
                ]
                point = self.app.hud.pixel_in(screen.session.camera.to_window(cell_centre(cell)))
                if pygame.Rect((0, 0), self.app.window.size).collidepoint(point):
                    return point
        return self._anywhere()

    def _move(self, point):
        self.post(pygame.MOUSEMOTION, pos=point, rel=(point[0] - self._pointer[0], point[1] - self._pointer[1]))
        self._pointer = point

    def _click(self, point, button=pygame.BUTTON_LEFT, times=1):
        self.note(f"button {button} at {point}" + ", twice" * (times > 1))
        self._move(point)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * times:
            self.post(kind, pos=point, button=button)

    # The keyboard

    def press_control(self):
        if spot := self._some_control(lambda each: each.key):
            self._use(spot.key)

    def press_bound(self):
        self._use(self.dice.choice(list(Key)))

    def press_any(self):
        modifiers = self.dice.sample(list(MODIFIERS), self.dice.choice((0, 0, 0, 0, 0, 1, 1, 2)))
        self._press(*modifiers, self.dice.choice(KEYS))

    def open_menu(self):
        """It is one control among dozens, and half of the screens lie behind it."""
        if "menu" in self.player.controls:
            self._click(self.player.point("menu"))

    def walk_by_keyboard(self):
        shift = [pygame.K_LSHIFT] * self.dice.randint(0, 1)
        for _ in range(self.dice.randint(1, 5)):
            self._press(*shift, self.dice.choice(ARROWS))
        self._press(pygame.K_RETURN)

    def hold_key(self):
        """Or let the held one go."""
        if self._held:
            self._key(pygame.KEYUP, min(self._held))
        else:
            self._key(
                pygame.KEYDOWN, self.dice.choice((*ARROWS, *MODIFIERS, pygame.K_RETURN, pygame.K_BACKSPACE, *b"wasd"))
            )

    def type(self):
        for text in self.dice.sample(TEXTS, self.dice.randint(1, 3)):
            self.note(ascii(text))
            self.post(pygame.TEXTINPUT, text=text)

    def _use(self, key):
        """As it is bound now, for the monkey changes bindings too."""
        stroke = stroke_for(self.app.screens.settings.values, key)
        name = stroke.removeprefix("Ctrl+")
        self._press(*[pygame.K_LCTRL] * (name != stroke), pygame.key.key_code(name))

    def _press(self, *keys):
        self.note("+".join(pygame.key.name(key) for key in keys))
        for key in keys:
            self._key(pygame.KEYDOWN, key)
        for key in reversed(keys):
            self._key(pygame.KEYUP, key)

    def _key(self, kind, key):
        (self._held.add if kind == pygame.KEYDOWN else self._held.discard)(key)
        mod = sum(bit for each, bit in MODIFIERS.items() if each in self._held)
        letter = chr(key) if key <= sys.maxunicode and chr(key).isprintable() else ""
        self.post(kind, key=key, mod=mod, unicode=letter, scancode=0)
        if letter and kind == pygame.KEYDOWN and not mod & ~pygame.KMOD_SHIFT:
            self.post(pygame.TEXTINPUT, text=letter.upper() if mod else letter)

    # Runs of input that chance alone would seldom put together

    def use_tool(self):
        if "build_bar" in self.player.controls:
            for prefix in ("group:", "tool:"):
                self.click_control(lambda spot, prefix=prefix: spot.name.startswith(prefix))
                self.frame()
            self.dice.choice((self.drag, self.click_anywhere, self.click_map))()

    def use_panel(self):
        if isinstance(self.player.screen, GameScreen):
            self.click_map()
        for _ in range(self.dice.randint(1, 3)):
            self.frame()
            if card := self.player.controls.get("card"):
                self.click_control(lambda spot, within=card.rect: within.contains(spot.rect) and spot.name != "close")

    def fight(self):
        """It gives an order, or hurries the crawl along."""
        if isinstance(screen := self.player.screen, GameScreen) and (world := screen.game.sim.world).encounter:
            if not world.crawl:
                self.click_control(lambda spot: spot.rect.top > self.app.hud.rect.centery)
                self.click_map()
            for _ in range(4):
                self.frame(LONGEST_FRAME_SECONDS)
                if world.crawl:
                    self._use(Key.CONFIRM)

    def debug(self):
        if isinstance(self.player.screen, GameScreen):
            self.click_map()
            for key in (Key.DEBUG, *self.dice.sample(list(DEBUG_KEYS), 2), Key.DEBUG):
                self._use(key)

    # The window

    def wait(self):
        if "speed:8" in self.player.controls:
            self._click(self.player.point("speed:8"))
        for _ in range(self.dice.randint(3, 12)):
            self.frame(LONGEST_FRAME_SECONDS)

    def resize(self):
        """A large window is slow to draw, so it is soon made small again."""
        for largest in (LARGEST_SIZE, self.dice.choice((SMALLEST_SIZE, (1100, 660)))):
            self.click_control()
            self.app.window.size = size = tuple(map(self.dice.randint, SMALLEST_SIZE, largest))
            self.tally.events["resize"] += 1
            self.note(size)
            self.frame()

    def look_away(self):
        minimised = self.dice.random() < 0.5
        for kinds in (
            (pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, *[pygame.WINDOWMINIMIZED] * minimised),
            (*[pygame.WINDOWRESTORED] * minimised, pygame.WINDOWFOCUSGAINED, pygame.WINDOWENTER),
        ):
            for kind in kinds:
                self.post(kind)
            self.frame()
        self._held.clear()

    def close(self):
        """With clicks before it and after it in the same frame."""
        app = self.app
        self.post(pygame.WINDOWCLOSE)
        self.post(pygame.QUIT)
        self.click_anywhere()
        self.frame()
        assert self.app is not app, "the window would not close"

    # What must hold

    @property
    def sims(self):
        return [screen.game.sim for screen in self.app.screens if isinstance(screen, GameScreen)]

    def check(self):
        for sim in self.sims:
            self.tally.deeds["invariants checked"] += 1
            check_invariants(sim)

    def leave(self):
        """By the key for backing out, or by the mouse, which must do even when the keys are bound all wrong."""
        self._let_go()
        screen, name = self.player.screen, self.player.screen_name
        by_key = not self.app.screens.settings.values.keys and self.dice.random() < 0.5
        self.note("by key" if by_key else "by mouse")
        for _ in range(8):
            controls = {spot.name: spot for spot in self.app.hud.hotspots if spot.action and spot.rect}
            backs = [name for name, spot in controls.items() if spot.key is Key.BACK]
            if screen is self.app.title:
                ways = ["quit"]
            elif isinstance(screen, GameScreen):
                ways = ["title", "leave", *(() if by_key else ("menu", *backs))]
            else:
                ways = [] if by_key else [*backs, *OTHER_WAYS_OUT]
            if way := next((controls[each] for each in ways if each in controls), None):
                self._click(self.player.point(way.rect))
            elif by_key:
                self._use(Key.BACK)
            self.frame(0)
            if screen not in self.app.screens:
                self.tally.left.add(name)
                return
        raise AssertionError(f"{name} cannot be left")

    def _let_go(self):
        for key in sorted(self._held):
            self._key(pygame.KEYUP, key)
        self.frame(0)

    def open_again(self):
        """The game has closed. Another starts on the same folder, and must find everything as it was."""
        closed = self.app
        self.trail.append("opened again")
        closed.window.destroy()
        self.player, self._held = Player(SMALLEST_SIZE, SettingsFile(settings_path())), set()
        assert self.app.screens.settings.values == closed.screens.settings.values, "a setting was lost"
        saves = self.app.keeper.library.entries()
        assert not [each.trouble for each in saves if each.trouble]
        if closed.keeper.current:
            was = closed.keeper.current.game
            saved = self.app.keeper.read(saves[0].path).game
            assert saved.sim.world.state_hash() == was.sim.world.state_hash(), "the newest save is another game"
            assert len(saved.history.chapters) == len(was.history.chapters), "some of the timeline was lost"
            self.player.click("continue")
            assert (self.app.keeper.current.game.colony, self.player.world.tick) == (was.colony, was.sim.world.tick)
            self.tally.deeds["closed and continued"] += 1
