"""The state of a game, as JSON and as a summary to read."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from game.content.dials import FULL_WEAR
from game.content.grid import Terrain
from game.model.clock import day_of, time_of_day
from game.queries import defence, goods, people, upkeep
from game.queries.why import why_waiting
from game.queries.work import describe_task
from game.simulation import Simulation

SUMMARY_WAITING_JOBS = 10


def report(sim: Simulation) -> dict[str, object]:
    world = sim.world
    return {
        "tick": world.tick,
        "day": day_of(world.tick),
        "outcome": world.outcome,
        "season": world.season,
        "embers": world.embers if sim.layout.beacons else None,
        "hash": world.state_hash(),
        "size": [world.bounds.width, world.bounds.height],
        "terrain": _terrain(sim),
        "wares": dict(sorted(goods.all_wares(sim).items())),
        "stored": dict(sorted(goods.stored(sim).items())),
        "pawns": [
            {
                "name": pawn.name,
                "cell": pawn.cell,
                "health": pawn.health,
                "trade": "soldier" if pawn.weapon else pawn.trade,
                "rank": 0 if pawn.weapon else pawn.rank,
                "weapon": pawn.weapon,
                "level": pawn.level,
                "levels": pawn.levels,
                "traits": pawn.traits,
                "hunger": people.hunger_of(sim, pawn),
                "task": pawn.task,
                "workplace": post.target
                if (post := people.post_of(sim, pawn) or defence.posted_at(sim, pawn))
                else None,
            }
            for pawn in world.pawns.values()
        ],
        "monsters": [
            {
                "name": monster.name,
                "kind": monster.kind,
                "rank": monster.rank,
                "cell": monster.cell,
                "health": monster.health,
            }
            for monster in world.monsters.values()
        ],
        "barrows": [
            {"name": barrow.name, "cell": barrow.cell, "monster": barrow.monster, "sealed": barrow.sealed}
            for barrow in world.barrows.values()
        ],
        "relics": world.relics,
        "buildings": [
            {
                "name": building.name,
                "kind": building.kind,
                "cell": building.area[:2],
                "size": building.area[2:],
                "facing": building.facing,
                "state": "built" if building.built else "site",
                "wear": building.wear / FULL_WEAR,
                "tier": upkeep.tier_of(sim, building),
                "efficiency": upkeep.efficiency(sim, building),
                "paused": building.paused,
                "stock": dict(sorted(building.stock.items())),
            }
            for building in world.buildings.values()
        ],
        "tasks": [
            {
                "id": task.id,
                "kind": task.kind,
                "target": task.target,
                "parent": task.parent,
                "status": task.status,
                "priority": task.priority,
                "open_slots": task.open_slots,
                "max_workers": task.max_workers,
                "assignees": [world.pawns[pawn].name for pawn in task.assignees],
                "blocked": why.sentence if (why := why_waiting(sim, task)) else None,
            }
            for task in world.tasks.values()
        ],
    }


def contents(sim: Simulation) -> str:
    world = sim.world
    rows = {
        "Terrain": _listed(_terrain(sim)),
        "Pawns": len(world.pawns),
        "Buildings": _listed(Counter(each.kind + ("" if each.built else " site") for each in world.buildings.values())),
        "Condition": _listed(Counter(upkeep.tier_of(sim, each) for each in world.buildings.values() if each.built)),
        "Wares": _listed(goods.all_wares(sim)),
        "Stored": _listed(goods.stored(sim)),
        "Monsters": _listed(Counter(monster.kind for monster in world.monsters.values())),
        "Barrows": len(world.barrows),
    }
    return "\n".join(f"{label + ':':11}{value}" for label, value in rows.items())


def summary(sim: Simulation) -> str:
    world = sim.world
    lines = [f"Day {day_of(world.tick)}, {time_of_day(world.tick)} (tick {world.tick}): {world.outcome}", contents(sim)]
    jobs = (task for task in world.tasks.values() if task.parent is None and task.obstacle and task.kind != "haul")
    waiting = [f"{describe_task(sim, task)}: {why.sentence}" for task in jobs if (why := why_waiting(sim, task))]
    return "\n".join([*lines, f"{'Tasks:':11}{len(world.tasks)}", *waiting[:SUMMARY_WAITING_JOBS]])


def _terrain(sim: Simulation) -> dict[str, int]:
    counts = np.bincount(sim.routes.terrain.ravel()).tolist()
    return {Terrain(kind).name.lower(): count for kind, count in enumerate(counts) if count}


def _listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items()) or "none"
