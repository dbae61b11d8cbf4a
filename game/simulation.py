"""A running game: commands in, ticks forward, events out."""

from typing import Self

from game.commands.command import Command
from game.content.definitions import Content
from game.content.maps import GameMap
from game.model.events import Event, Refused
from game.model.refusals import Refusal
from game.model.tasks import AnyCrewTask
from game.model.world import Outcome, World
from game.rules.colony.arrivals import receive_travellers
from game.rules.colony.beds import share_out_beds
from game.rules.colony.chronicle import keep_chronicle
from game.rules.colony.closing import close_what_is_done
from game.rules.colony.founding import found_world
from game.rules.colony.goals import check_goals, check_unlocks
from game.rules.colony.lights import tend_fires
from game.rules.colony.meals import serve_meals
from game.rules.colony.routine import live_a_tick
from game.rules.colony.seasons import grow, turn_the_year
from game.rules.combat.alarm import call_to_arms, raise_alarm
from game.rules.combat.crawl import take_next_record
from game.rules.combat.monsters import prowl
from game.rules.combat.raids import open_and_close_barrows
from game.rules.combat.turns import watch_for_encounter
from game.rules.defence.exchanges import keep_exchanges
from game.rules.defence.garrisons import fill_garrisons
from game.rules.defence.healing import call_the_wounded
from game.rules.defence.militia import call_up_militia
from game.rules.defence.sealing import lead_sortie
from game.rules.defence.soldiers import hand_out_arms
from game.rules.game import Game
from game.rules.labour.dispatch import dispatch
from game.rules.labour.gifts import match_gifts_to_posts
from game.rules.labour.jobs import JOBS
from game.rules.upkeep.damage import forget_blows
from game.rules.upkeep.storms import run_weather
from game.rules.upkeep.wear import wear_by_time


class Witness:
    """Is told of each move, the only way that the world changes: a command, or with None a tick or a crawl record."""

    def move_begins(self, command: Command | None) -> None:
        pass

    def move_ends(self, *, refused: bool = False) -> None:
        pass


class Simulation(Game):
    def __init__(self, world: World, content: Content) -> None:
        super().__init__(world, content, JOBS)
        self.witness = Witness()
        self.settle()

    @classmethod
    def from_map(cls, game_map: GameMap, content: Content, seed: int = 0) -> Self:
        return cls(found_world(game_map, content, seed), content)

    @property
    def clock_runs(self) -> bool:
        return self.world.encounter is None and self.world.outcome is Outcome.PLAYING

    def check(self, command: Command) -> Refusal | None:
        """What `apply` would say. Changes nothing."""
        try:
            command.check(self)
        except Refusal as refusal:
            return refusal
        return None

    def apply(self, command: Command) -> Refusal | None:
        self.witness.move_begins(command)
        if refusal := self.check(command):
            self.events.append(Refused(self.world.tick, command.verb(), refusal.reason))
        else:
            command.apply(self)
            self.paces.clear()
            self.settle()
        self.witness.move_ends(refused=refusal is not None)
        return refusal

    def step(self) -> None:
        """One tick, unless an encounter or the ending has stopped the clock."""
        if not self.clock_runs:
            return
        self.witness.move_begins(None)
        open_and_close_barrows(self)
        raise_alarm(self)
        lead_sortie(self)
        call_to_arms(self)
        # At dawn the militia are stood down in time to be matched with everyone else.
        call_up_militia(self)
        match_gifts_to_posts(self)
        # What is on offer must allow for whatever the phases above have reserved.
        self.settle()
        dispatch(self)
        keep_exchanges(self)
        fill_garrisons(self)
        hand_out_arms(self)
        call_the_wounded(self)
        share_out_beds(self)
        serve_meals(self)
        live_a_tick(self)
        close_what_is_done(self)
        grow(self)
        tend_fires(self)
        wear_by_time(self)
        run_weather(self)
        keep_chronicle(self)
        turn_the_year(self, self.world.tick + 1)
        receive_travellers(self)
        prowl(self)
        forget_blows(self)
        watch_for_encounter(self)
        check_unlocks(self, self.world.tick + 1)
        check_goals(self, self.world.tick + 1)
        self.settle()
        self.world.tick += 1
        self.witness.move_ends()

    def advance_crawl(self) -> None:
        """Take one record. The main loop calls this once it has shown the lines before it."""
        if self.world.crawl:
            self.witness.move_begins(None)
            take_next_record(self)
            self.settle()
            self.witness.move_ends()

    def adopt_new_rules(self) -> None:
        """For a world that was played under others, where the jobs in hand may have cost more or less."""
        for task in [each for each in self.world.tasks.values() if isinstance(each, AnyCrewTask)]:
            self.tasks.job(task).spawn_children(self, task)
        self.settle()

    def take_events(self) -> list[Event]:
        taken, self.events = self.events, []
        return taken
