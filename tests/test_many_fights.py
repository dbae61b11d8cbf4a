"""Seeded encounters with mixed sides and ground, and what defences are worth.

pytest -m slow -s tests/test_many_fights.py
"""

import random
from itertools import product
from statistics import mean

import pytest

from game.bot.fighter import fight_to_the_end, next_command
from game.commands.fighting import EndTurn
from game.commands.labour import SetSlots
from game.content.grid import steps_apart
from game.content.loading import load_content
from game.model import events
from game.model.clock import DUSK, TICKS_PER_DAY
from game.model.fights import TurnComplete
from game.queries import fight
from game.storage.settings import CrawlSpeed, Settings
from game.ui.session import Session
from tests.caches import reloaded
from tests.fights import check_the_telling, told
from tests.invariants import check_invariants
from tests.scenes import NAMES, SOLDIERS, Scene, draw_map
from tests.steward import play, valley_with
from tests.ui.driver import Player, fortified

WIDTH, HEIGHT = 18, 13
MONSTER_NAMES = tuple(kind.label for kind in load_content().monsters.values())
MOST_RECORDS = 20_000
BUILDINGS = {"store": ("storehouse", (0, 0)), "tower": ("tower", (5, 0)), "fire": ("brazier", (8, 1))}


def battlefield(seed):
    rng = random.Random(seed)
    ground = rng.choice((".", "........T", "......~B", ".......wwg", "........#Tw~"))
    rows = [["." if y < 4 else rng.choice(ground) for _ in range(WIDTH)] for y in range(HEIGHT)]
    ours = ["W"] * (rng.random() < 0.8) + rng.choices("sa", k=rng.randint(0, 5)) + ["@"] * rng.randint(0, 3) or ["s"]
    theirs = rng.choices("vpGktiK", (4, 4, 3, 3, 2, 2, 0.5), k=rng.randint(1, 9))
    for marks, columns in ((ours, range(3, 9)), (theirs, range(9, 15))):
        for mark, (x, y) in zip(
            marks, rng.sample([(x, y) for x in columns for y in range(4, HEIGHT)], len(marks)), strict=True
        ):
            rows[y][x] = mark
    game_map = draw_map(
        "\n".join(map("".join, rows)),
        piles=[((0, 0), "log", 30)],
        buildings={name: each for name, each in BUILDINGS.items() if rng.random() < 0.7},
        pawns={name: {"levels": tuple(rng.choices(range(4), k=3))} for name in SOLDIERS},
    )
    scene = Scene.from_map(game_map, load_content(), seed)
    for pawn in (each for each in scene.world.pawns.values() if each.warden):
        pawn.abilities = rng.sample(list(scene.content.abilities), rng.randint(0, 6))
    if fire := scene.layout.building_named.get("fire"):
        scene.goods.store(fire, "log", 3)
    if "tower" in scene.layout.building_named:
        scene.do(SetSlots("tower", 2))
    scene.world.truce_until = rng.choice((0, 0, 25))
    for _ in range(80):
        scene.step()
    return scene, game_map


def shown_at(speed, sim, game_map):
    """Through the interface's own pacing of the crawl."""
    session = Session(sim, game_map.art, (1280, 720), Settings(crawl_speed=speed), lambda: 0.0)
    while sim.world.encounter:
        session.command_post.auto_fight = True
        session.update(0.25)
    return sim.world.state_hash()


def fight_many(count):
    player, turns, seed = Player(), [], 0
    while len(turns) < count:
        (scene, game_map), seed = battlefield(seed), seed + 1
        if not scene.world.encounter:
            continue
        copies = [reloaded(scene) for _ in CrawlSpeed]
        for _ in range(MOST_RECORDS):
            if scene.world.crawl:
                scene.advance_crawl()
            elif scene.world.encounter:
                assert scene.apply(next_command(scene)) is None
        assert scene.world.encounter is None, seed
        check_invariants(scene)
        check_the_telling(scene.events, MONSTER_NAMES)
        assert {shown_at(speed, copy, game_map) for speed, copy in zip(CrawlSpeed, copies, strict=True)} == {
            scene.world.state_hash()
        }
        turns.append(len(scene.seen(events.TurnCompleted)))
    player.app.window.destroy()
    print(f"\n{count} encounters: {mean(turns):.1f} turns on average, and {max(turns)} at most")


def test_nobody_takes_more_than_the_preview_said_unless_the_round_went_otherwise():
    """It goes otherwise when a monster dies or picks again, or anyone is thrown or flees."""
    checked = 0
    for seed in range(60):
        scene, _ = battlefield(seed)
        while scene.world.encounter:
            if scene.world.crawl:
                scene.advance_crawl()
            elif (command := next_command(scene)) != EndTurn():
                scene.apply(command)
            else:
                known, people = fight.threats(scene), [pawn for pawn, _ in fight.fighters(scene)]
                least = {pawn.name: pawn.health - fight.damage_due(scene, pawn, known) for pawn in people}
                scene.events.clear()
                scene.apply(command)
                while scene.world.crawl:
                    scene.advance_crawl()
                surprised = [each for each in scene.seen(events.Walked) if each.thrown or each.actor in NAMES]
                if not (surprised or scene.seen(events.Died, events.Fell) or " turns on " in "".join(told(scene))):
                    assert all(pawn.health >= least[pawn.name] for pawn in people), seed
                    checked += 1
    assert checked > 50


def test_hauling_the_last_person_out_of_a_region_leaves_it_unpeopled():
    scene, _ = battlefield(181)
    assert len(scene.layout.peopled_regions) == 2
    while not any("hauls Bo clear" in line for line in told(scene)):
        scene.drain()
        assert any("hauls Bo clear" in line for line in told(scene)) or scene.apply(next_command(scene)) is None
    assert len(scene.layout.peopled_regions) == 1


def test_a_few_mixed_encounters_are_told_in_order_and_end():
    fight_many(8)


@pytest.mark.slow
def test_a_thousand_mixed_encounters_are_told_in_order_and_end():
    fight_many(1000)


@pytest.mark.slow
def test_an_ordinary_raid_takes_about_five_turns():
    turns = {False: [], True: []}
    for seed in range(6):
        scene = valley_with(seed)
        play(scene, 20 * TICKS_PER_DAY)
        for raid in scene.seen(events.RaidAnnounced):
            night = [
                each
                for each in scene.seen(events.TurnCompleted)
                if 0 <= each.tick - raid.tick - DUSK < TICKS_PER_DAY - DUSK
            ]
            turns[raid.great].append(len(night))
    for great, name in ((False, "ordinary"), (True, "great")):
        print(f"\n{len(turns[great])} {name} raids: {mean(turns[great]):.1f} turns")
    assert 3.5 <= mean(turns[False]) <= 6.5


HOLD = """
    ..........................................
    .wwwwwwwwwwwwwwwww........................
    .wS....H.........w........................
    .w...............w........................
    .w...............w........................
    .w..@.@.@.@......w........................
    .w..........W....w..................X.....
    .w..........ssaa.g........................
    .w...............w........................
    .wH....H.........w........................
    .w...............w........................
    .w...............w........................
    .w...............w........................
    .wwwwwwwwwwwwwwwww........................
    ..........................................
"""
FIRES = {"north fire": ("brazier", (15, 4)), "south fire": ("brazier", (15, 10)), "inner fire": ("brazier", (9, 7))}
RAID_DAYS, SEEDS = range(16, 25, 2), 30


def lost_in_a_raid(day, seed, lit=True, walled=True, trained=True):
    """The dead, and a fallen Warden."""
    scene = Scene.draw(
        HOLD if walled else HOLD.replace("w", ".").replace("g", "."),
        {"bread": 900, "charcoal": 90},
        buildings=(FIRES if lit else {}) | {"post": ("road", (15, 7))},
        pawns={name: {"levels": (1, 1, 1) if trained else ()} for name in SOLDIERS},
        seed=seed,
    )
    scene.world.muster, scene.world.tick = scene.building("post").id, (day - 1) * TICKS_PER_DAY + DUSK - 300
    for pawn in scene.world.pawns.values():
        pawn.fed_until = scene.world.tick + TICKS_PER_DAY
    while scene.clock_runs and scene.world.tick < day * TICKS_PER_DAY:
        scene.step()
        fight_to_the_end(scene)
    return len(scene.seen(events.Died, kind=None)) + len(scene.seen(events.Fell))


@pytest.mark.slow
def test_a_lit_walled_colony_with_trained_soldiers_loses_clearly_fewer_than_one_that_lacks_any_of_the_three():
    colonies = {"all three": {}, "dark": {"lit": False}, "open": {"walled": False}, "raw": {"trained": False}}
    nights = list(product(RAID_DAYS, range(SEEDS)))
    lost = {name: sum(lost_in_a_raid(*night, **lack) for night in nights) for name, lack in colonies.items()}
    print(f"\nlost in {len(nights)} raids: {lost}")
    assert all(1.5 * lost["all three"] + 5 <= lost[name] for name in ("dark", "open", "raw"))


def test_automatic_fighters_mostly_end_their_turn_near_one_another():
    """Left to dodge each for themselves, they end half their turns alone."""
    alone = []
    for seed in range(40):
        scene, _ = battlefield(seed)
        while scene.world.encounter:
            if not scene.world.crawl:
                scene.apply(next_command(scene))
            elif isinstance(scene.world.crawl[0], TurnComplete) and len(party := fight.fighters(scene)) > 1:
                cells = [pawn.cell for pawn, _ in party]
                alone += [sum(steps_apart(cell, other) <= 2 for other in cells) == 1 for cell in cells]
                scene.advance_crawl()
            else:
                scene.advance_crawl()
    assert len(alone) > 300 and mean(alone) < 0.3


def test_the_way_out_goes_to_whoever_would_be_killed():
    scene = Scene.from_map(fortified(), load_content(), 0)
    scene.spawn("barrow_king", (38, 29))
    scene.until(lambda: scene.world.encounter)
    while scene.world.encounter.round < 2:
        scene.advance_crawl() if scene.world.crawl else scene.do(next_command(scene))
    assert not scene.seen(events.Died)
