"""Random commands on a cramped map, with the invariants checked after each."""

from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from game.bot.fighter import next_command
from game.cli.report import report
from game.commands import building, colony, debug, defence, fighting, labour, naming, upkeep
from game.content.grid import Facing
from game.content.loading import load_content
from game.content.scenario import Goal
from game.model import events
from game.model.defence import Policy
from game.model.tasks import AnyCrewTask, WorkTask
from game.model.upkeep import OrderKind, StandingOrder, Tier
from game.queries import defence as warfare
from game.queries import fight, goods, people, work
from game.queries import upkeep as condition
from game.queries.alerts import alerts
from game.queries.forecast import forecast
from game.queries.why import why_idle
from tests.caches import reloaded
from tests.invariants import check_invariants
from tests.scenes import Scene

PICTURE = """
    S.....T.T..~..X...
    .......TB..~......
    ...........=......
    .@..@..w...~...T..
    ...W...g..#~......
    H......w.##~.@..B.
    ...s.a.w....~~~~~~
    .....T......~.....
    ..@...B..#..~..@..
    ...b........~.....
    ............~.....
    ...b........~.....
    .....o......~.....
    ............~.....
    ............~.....
    ............~.....
    ............~.....
"""
BUILDINGS = {
    "axe": ("woodcutter", (0, 13)),
    "saw": ("sawmill", (7, 9)),
    "pit": ("mine", (4, 10)),
    "deep": ("deep_mine", (4, 13)),
    "oven": ("bakery", (8, 13)),
    "fire": ("brazier", (5, 3)),
    "joiner": ("carpenter", (13, 10)),
    "tower": ("tower", (9, 3)),
    "yard": ("training_yard", (13, 14)),
    "ward": ("infirmary", (0, 9)),
}
STOCK = {"log": 24, "plank": 6, "stone": 3, "flour": 6, "bread": 7, "ore": 3, "charcoal": 2, "iron": 1, "grain": 3}
DIALS = {
    "worn_threshold": (0.05, 0.26, 0.9),
    "tuned_threshold": (0, 0.3, 0.8),
    "repair_cost_percent": (0, 100),
    "overhaul_cost_percent": (0, 100),
    "repaired_wear": (0, 1),
    "new_wear": (0, 0.7),
    "tuning_minutes": (1, 300),
    "embers": (1, 9),
    "season_days": (1, 2),
}
KINDS = [name for name, kind in load_content().buildings.items() if not kind.dragged]
MONSTERS = list(load_content().monsters)
cells = st.tuples(st.integers(-1, 18), st.integers(-1, 17))
picks = st.integers(0, 50)
wares = st.sampled_from(list(load_content().wares))


class RandomPlay(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        piles = [((9, 1), "log", 6), ((15, 8), "plank", 3)]
        self.scene = Scene.draw(
            PICTURE,
            STOCK | {"tools": 2, "arms": 2, "emberstone": 1, "salve": 2},
            piles,
            buildings=BUILDINGS,
            pawns={"Ada": {"trade": "miner", "rank": 1}},
            arrivals=True,
            storms=True,
            # They move the default stock targets. The last is never met, so the game goes on.
            goals=(Goal(text="Saw", made={"plank": 3}), Goal(text="Dig", stock={"ore": 5}), Goal(text="Last", day=999)),
            dials={"season_days": 1, "crop_days": 0.1, "stump_days": 0.1, "sapling_days": 0.1}
            | {
                "first_storm_day": 2,
                "storm_every_days": 1,
                "wear_per_work_day": 0.8,
                "minutes_per_blow": 3,
                "lesson_minutes": 20,
            },
        )
        self.expected = goods.all_wares(self.scene)
        self.dead = set()

    def send(self, command):
        scene, before = self.scene, self.scene.world.state_hash()
        verdict = scene.check(command)
        assert scene.world.state_hash() == before
        refusal = scene.apply(command)
        assert (refusal is None) == (verdict is None)
        assert refusal is None or scene.world.state_hash() == before
        return refusal is None

    def task(self, pick):
        ids = list(self.scene.world.tasks) or [1]
        return ids[pick % len(ids)]

    def pawn(self, pick):
        names = [pawn.name for pawn in self.scene.world.pawns.values()] or ["Nobody"]
        return names[pick % len(names)]

    def placing(self, command):
        built = [each for each in self.scene.world.buildings.values() if each.built]
        self.send(command)
        for replaced in (each for each in built if each.id not in self.scene.world.buildings):
            self.expected.update(self.scene.kind_of(replaced).cost)

    @rule(kind=st.sampled_from(["house", "gate", "wall", *KINDS]), at=cells, facing=st.sampled_from(Facing))
    def place(self, kind, at, facing):
        self.placing(building.Place(kind, at, facing))

    @rule(kind=st.sampled_from(["wall", "road", "bridge"]), at=cells, to=cells)
    def drag(self, kind, at, to):
        self.placing(building.Place(kind, at, to=to))

    @rule(
        kind=st.sampled_from([building.Gather, building.DemolishArea, building.CancelArea, upkeep.OrderArea]),
        at=cells,
        to=cells,
    )
    def box(self, kind, at, to):
        self.send(kind(at, to))

    @rule(pick=picks, count=st.integers(0, 4), priority=st.sampled_from([10, 50, 51, 80]))
    def tune(self, pick, count, priority):
        self.send(labour.SetSlots(self.task(pick), count))
        self.send(labour.SetPriority(self.task(pick), priority))

    @rule(pick=picks, who=picks, what=st.integers(0, 5))
    def meddle(self, pick, who, what):
        pawn, task = self.pawn(who), self.task(pick)
        commands = (labour.SendPawn(pawn, task), labour.TakeOff(pawn), building.Cancel(task), debug.RemovePawn(pawn))
        self.send((*commands, labour.OpenSlotEverywhere(), debug.SkipToDusk())[what])

    @rule(at=cells, what=st.integers(0, 3), pick=picks)
    def conjure(self, at, what, pick):
        kind, weapon = MONSTERS[pick % len(MONSTERS)], ("spear", "bow")[pick % 2]
        commands = debug.GiveWares(at, 5), debug.AddPawn(at), debug.AddPawn(at, weapon), debug.SpawnMonster(kind, at)
        if self.send(commands[what]) and what == 0:
            self.expected.update(dict.fromkeys(self.scene.content.wares, 5))

    @rule(pick=picks, who=picks, flag=st.booleans(), what=st.integers(0, 7))
    def manage(self, pick, who, flag, what):
        pawn, name = self.pawn(who), self.building(pick)
        commands = (
            *(colony.Pause(name, flag), labour.Pin(pawn, flag), debug.Promote(pawn, "miner"), colony.Welcome(pick % 3)),
            *(
                colony.TurnAway(),
                debug.SkipToSeason(),
                labour.SetSlots(self.task(pick), 3, pawn),
                building.Demolish(name),
            ),
        )
        self.send(commands[what])

    def building(self, pick):
        names = list(self.scene.layout.building_named)
        return names[pick % len(names)]

    @rule(
        pick=picks,
        kind=st.sampled_from([None, *OrderKind]),
        priority=st.sampled_from([None, 50, 100]),
        broken=st.booleans(),
    )
    def order(self, pick, kind, priority, broken):
        name = self.building(pick)
        if broken:
            self.send(debug.Damage(name))
        offered = [offer.kind for offer in condition.offers(self.scene, self.scene.building(name))]
        assert self.send(upkeep.FileOrder(name, kind, priority)) == (kind in offered if kind else bool(offered))

    @rule(pick=picks, flag=st.booleans(), what=st.integers(0, 5))
    def weather(self, pick, flag, what):
        name, standing = self.building(pick), (upkeep.SetStandingOrder(kind, flag) for kind in StandingOrder)
        commands = (
            debug.Damage(name),
            debug.SetWear(name, 0.9 * flag),
            debug.CallStorm(),
            upkeep.KeepTuned(name, flag),
        )
        self.send((*commands, *standing)[what])

    @rule(name=st.sampled_from(list(DIALS)), pick=picks)
    def turn_a_dial(self, name, pick):
        self.send(debug.SetDial(name, DIALS[name][pick % len(DIALS[name])]))

    @rule(ware=wares, count=st.sampled_from([None, 0, 3, 100]), at=cells)
    def want(self, ware, count, at):
        self.send(colony.SetStockTarget(ware, count))
        self.send(colony.SetFuel("fire", ("log", "charcoal")[at[0] % 2]))
        self.send(building.GatherNearest(ware, at))

    @rule(pick=picks, who=picks, what=st.integers(0, 12))
    def command(self, pick, who, what):
        pawn, post, offered = self.pawn(who), ("tower", "yard")[pick % 2], warfare.ability_choice(self.scene)
        commands = (
            *(defence.Enlist(pawn, "bow"), defence.Discharge(pawn), defence.SetPolicy(post, list(Policy)[pick % 5])),
            *(labour.SetSlots(post, who % 5), defence.SetMuster(self.building(pick)), defence.Seal("Barrow 1")),
            *(defence.Retreat(), debug.CallRaid(), debug.HealEveryone()),
            *(defence.SetMilitia(pawn, ("spear", "bow", None)[pick % 3]), upkeep.LetBe(self.building(pick))),
            defence.Hunt(next((each.name for each in self.scene.world.monsters.values()), ""), bool(pick % 3)),
            defence.Learn(offered[pick % len(offered)]) if offered else debug.LevelUp(),
        )
        self.send(commands[what])

    @rule(pick=picks, who=picks, what=st.integers(0, 5))
    def fight_by_hand(self, pick, who, what):
        scene = self.scene
        scene.drain()
        if fighters := fight.fighters(scene):
            fighter, foes = fighters[who % len(fighters)][0], fight.foes(scene)
            stops, at = [*fight.moves(scene, fighter), (0, 0)], ()
            name = fighter.abilities[pick % len(fighter.abilities)] if fighter.abilities else "bash"
            for _ in fight.PROMPTS[scene.content.abilities[name].effect]:
                allowed = fight.ability_options(scene, fighter, scene.content.abilities[name], at)
                at += (allowed[pick % len(allowed)],) if allowed else ()
            commands = (
                *(fighting.Move(fighter.name, stops[pick % len(stops)]), fighting.TakeBack(fighter.name)),
                *(fighting.Strike(fighter.name, foes[pick % len(foes)].name), fighting.Guard(fighter.name)),
                *(fighting.UseAbility(fighter.name, name, at), fighting.EndTurn()),
            )
            self.send(commands[what])

    @rule(pick=picks, name=st.sampled_from(["Ada", "Zoë", "saw", "Wall 1", ""]), person=st.booleans())
    def rename(self, pick, name, person):
        self.send(naming.Rename(self.pawn(pick) if person else self.building(pick), name))

    @rule(steps=st.sampled_from([1, 7, 40, 150, 400]))
    def pass_time(self, steps):
        """A copy rebuilt from plain data must play on exactly as the original does."""
        copy = reloaded(self.scene)
        for sim in (self.scene, copy):
            for _ in range(steps):
                if sim.world.encounter and not sim.world.crawl:
                    assert sim.apply(next_command(sim)) is None
                sim.advance_crawl()
                sim.step()
        assert copy.world == self.scene.world

    @invariant()
    def all_is_well(self):
        scene = self.scene
        for event in scene.take_events():
            self.account_for(event)
        assert goods.all_wares(scene) == self.expected
        check_invariants(scene)
        before = scene.world.state_hash()
        assert all(task["assignees"] or task["blocked"] for task in report(scene)["tasks"])
        assert all(people.activity(scene, pawn) for pawn in scene.world.pawns.values())
        assert all(why_idle(scene, pawn) for pawn in scene.world.pawns.values() if work.is_idle(scene, pawn))
        assert all(fight.describe(scene, threat) for threat in fight.threats(scene))
        assert all(alert.advice for alert in alerts(scene))
        for each in (each for each in scene.world.buildings.values() if each.built):
            assert condition.effect(scene, each) or condition.tier_of(scene, each) is Tier.NOMINAL
        for task in scene.world.tasks.values():
            if isinstance(task, AnyCrewTask | WorkTask) and task.open_slots < task.max_workers:
                assert any(forecast(scene, task)[:2])
        assert scene.world.state_hash() == before

    def account_for(self, event):
        match event:
            case events.Built():
                self.expected.subtract(self.scene.content.buildings[event.kind].cost)
            case events.Demolished():
                cost = self.scene.content.buildings[event.kind].cost
                self.expected.update(Counter({ware: count // 2 for ware, count in cost.items()}))
            case events.Mended():
                self.expected.subtract(event.used)
            case events.Gathered():
                self.expected[event.ware] += event.count
            case events.Produced():
                recipes = self.scene.content.buildings[event.kind].work.recipes
                assert (event.used, event.made) in [(recipe.inputs, recipe.outputs) for recipe in recipes]
                self.expected.subtract(event.used)
                self.expected.update(event.made)
            case events.Ate():
                self.expected[event.ware] -= event.count
            case events.Enlisted() | events.Disarmed():
                self.expected["arms"] += 1 if isinstance(event, events.Disarmed) else -1
            case events.Treated():
                self.expected[event.ware] -= 1
            case events.GotAway():
                self.expected.subtract(event.loot)
            case events.Sealed():
                self.expected["emberstone"] -= 1
            case events.Burnt():
                self.expected[event.ware] -= 1
            case events.Died() if event.kind:
                self.dead.add(event.actor)
            case events.Attacked():
                assert not {event.actor, event.target} & self.dead


def play(examples):
    chosen = settings(max_examples=examples, stateful_step_count=40, derandomize=True, deadline=None, database=None)
    run_state_machine_as_test(RandomPlay, settings=chosen)


@pytest.fixture(params=[False, True], ids=["as shipped", "as if large"])
def scale(request, monkeypatch):
    """With these shrunk, the cramped map meets all that a city does: rushes, windows and shortlists."""
    if request.param:
        monkeypatch.setattr("game.rules.game.LEAST_ALLOWANCE", 2)
        monkeypatch.setattr("game.rules.routes.regions.MARGINS", (1, 3, 1 << 16))
        monkeypatch.setattr("game.rules.routes.search.SMALLEST_WINDOW", 5)
        monkeypatch.setattr("game.rules.routes.search.LEEWAY", 1)
        monkeypatch.setattr("game.rules.economy.pool.SHORTLIST", 2)


def test_random_play_keeps_the_invariants(scale):
    play(20)


@pytest.mark.slow
def test_much_random_play_keeps_the_invariants(scale):
    play(500)
