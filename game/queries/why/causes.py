"""Root causes that lie in the map or in a workplace itself."""

import numpy as np

from game.content.definitions import Outing
from game.content.grid import Cell, Terrain, distance
from game.content.seasons import Season
from game.model.clock import day_of
from game.model.places import Building, Growth
from game.model.reasons import (
    Condemned,
    NoRoute,
    NothingInRange,
    OutOfSeason,
    OutputFull,
    Paused,
    TargetReached,
    WouldShutIn,
)
from game.model.tasks import LOAD_UNITS, AnyTask, ClearTask, ConstructionTask, HaulTask, Post, Purpose, WorkTask
from game.queries import remedies
from game.queries.bridges import is_beyond_a_planned_bridge
from game.queries.remedies import Build, CallOff, ClearAWay, OpenSlot, RaiseTarget, Remedy, Resume
from game.queries.why.answers import Why, because
from game.queries.wording import whole_hours, with_article
from game.queries.work import cell_of
from game.rules.colony.outings import FIELDS_PER_POST, range_of, suitable
from game.rules.economy.needs import MAX_STOCK_TARGET, restart_level, stock_target
from game.rules.game import Game

SAMPLED_PAWNS = 100
# For a forester to be built, and a planting to be worth felling.
DAYS_TO_GROW = 4
# For each outing: what there is none of, and the growths that will mend that, with their wording.
_WANTS = {
    Outing.FELL: ("no trees in range", (Growth.SAPLING,), "until the saplings have grown"),
    Outing.PICK: ("no berries in range", (Growth.BARE_BUSH,), "until the bushes bear again"),
    Outing.FISH: ("no fish in range", (Growth.FISHED,), "until the water has rested"),
    Outing.QUARRY: ("no cliff or boulder in range", (), ""),
    Outing.PLANT: ("planted all that it can in range", (), ""),
    Outing.SOW: ("nothing in range to sow or reap", (Growth.CROP,), "until its crops ripen"),
    Outing.REAP: ("nothing in range to reap", (Growth.CROP,), "until its crops ripen"),
}


def no_route(game: Game, task: AnyTask) -> Why:
    job = game.world.tasks[task.parent] if task.parent else task
    if isinstance(job, ConstructionTask) and is_beyond_a_planned_bridge(game, job.effort):
        return because(NoRoute(), f"{job.target} waits for the bridge before it to be finished", cell_of(game, job))
    if isinstance(task, ClearTask):
        what = f"the {game.content.gatherables[task.feature].label.lower()}"
    elif isinstance(task, HaulTask) and task.purpose is Purpose.STORE and task.source:
        many = game.content.wares[task.ware].many
        return cut_off(game, f"there is no route to the {many}", game.goods.cell_of(task.source), task)
    else:
        what = task.target or ""
    return cut_off(game, f"there is no route to {what}", cell_of(game, task), task)


def cut_off(game: Game, text: str, cell: Cell, task: AnyTask) -> Why:
    return because(NoRoute(), text, cell, _way_through(game, cell, task), stuck=True)


def _way_through(game: Game, cell: Cell, task: AnyTask) -> Remedy | None:
    """Goes by the first thing that stops the nearest pawn walking straight there. Of a crowd, a sample will do."""
    pawns = list(game.world.pawns.values())
    cells = (pawn.cell for pawn in pawns[:: 1 + len(pawns) // SAMPLED_PAWNS])
    start = min(cells, key=lambda at: distance(at, cell), default=cell)
    line = np.linspace(start, cell, max(abs(start[0] - cell[0]), abs(start[1] - cell[1])) + 1).round().astype(int)
    for x, y in line.tolist()[:-1]:
        if game.land.obstacle_at((x, y)):
            return ClearAWay("Clear a way", (x, y))
        if game.routes.terrain[x, y] == Terrain.WATER and not game.routes.pawns.is_open((x, y)):
            bridge = remedies.build(game, "bridge")
            return remedies.Span("Show where to bridge", bridge.kind, start, cell) if bridge else None
        if (wall := game.layout.building_at.get((x, y))) and wall.usable and wall.kind == "wall":
            return remedies.build(game, "gate")
    job = game.world.tasks[task.parent] if task.parent else task
    return ClearAWay("Clear a way", cell) if isinstance(job, HaulTask | Post) else CallOff("Cancel it", job.id)


def shut_in(game: Game, reason: WouldShutIn) -> Why:
    site, trapped = game.world.buildings[reason.site], game.world.buildings[reason.trapped]
    cell, gate = site.area.centre, remedies.build(game, "gate")
    if site.built and not game.tasks.is_condemned(site.id):
        text = f"mending {site.name} would shut in {trapped.name}. It needs a gate"
        return because(reason, text, cell, gate, stuck=True)
    if site.built:
        remedy = CallOff("Keep the bridge", game.tasks.on(site.id)[0].id)
        return because(reason, f"taking down {site.name} would cut off {trapped.name}", cell, remedy, stuck=True)
    if trapped is site:
        return because(
            reason, f"{site.name} would shut in its own entrance. It needs a way out, or a gate", cell, gate, stuck=True
        )
    if trapped.built or trapped.entrance:
        return because(reason, f"{site.name} would shut in {trapped.name}. It needs a gate", cell, gate, stuck=True)
    return because(reason, f"{site.name} would shut in {trapped.name}, so it waits for that, or for a gate", cell, gate)


def halted(game: Game, task: Post, reason: Paused | Condemned | TargetReached | OutputFull, missed: bool) -> Why:
    """What the player chose is a trouble only if the workplace's goods are `missed` elsewhere."""
    name, place = task.target or "", task.building
    if isinstance(reason, Paused):
        return because(reason, f"{name} is paused", place, Resume(f"Resume {name}", name), stuck=missed)
    if isinstance(reason, Condemned):
        keep = CallOff(f"Keep {name}", game.tasks.on(place)[0].id)
        return because(reason, f"{name} is marked for demolition", place, keep, stuck=missed)
    ware = game.content.wares[reason.ware]
    if isinstance(reason, TargetReached):
        target = stock_target(game, reason.ware)
        more = min(max(target, game.goods.in_stock(reason.ware)) + max(3 * LOAD_UNITS, target // 2), MAX_STOCK_TARGET)
        restart = f", and restarts at {restart_level(target)}" if target else ""
        text = f"{name} has reached the stock target of {ware.counted(target)}{restart}"
        return because(
            reason, text, place, RaiseTarget(f"Raise the target to {more}", reason.ware, more, missed), stuck=missed
        )
    if game.economy.nearest_store(place):
        return because(
            reason, f"{name} is full of {ware.many} that wait for a hauler", place, remedies.hurry(game, task)
        )
    if broken := next((each for each in game.layout.stores.values() if each.damaged), None):
        mend = None if game.tasks.has(broken.id) else remedies.mend([broken])
        cause = because(reason, f"{broken.name} is broken", broken.id, mend, stuck=bool(mend))
        return cause.behind(f"{name} is full of {ware.many}", place)
    text = f"{name} is full of {ware.many}, and no store can be reached"
    return because(reason, text, place, remedies.build(game, "storehouse"), stuck=True)


def barren(game: Game, task: WorkTask, reason: NothingInRange | OutOfSeason) -> Why:
    building = game.world.buildings[task.building]
    growth = game.land.growth[range_of(game, building).slices]
    if isinstance(reason, OutOfSeason) or (game.world.season is Season.WINTER and reason.outing is Outing.PICK):
        ripening = game.world.season is not Season.WINTER and Growth.CROP in growth
        text = "waits for its last crops to ripen" if ripening else "can grow nothing until spring"
        return because(
            reason, f"{building.name} {text}", building.id, None if ripening else remedies.build(game, "fisher")
        )
    want, cures, until = _WANTS[reason.outing]
    if any((growth == cure).any() for cure in cures):
        area = range_of(game, building)
        cells = ((area.x + x, area.y + y) for x, y in np.argwhere(np.isin(growth, cures)).tolist())
        soonest = min(plot.ticks_needed - plot.ticks_grown for plot in filter(None, map(game.land.plot_at, cells)))
        if Growth.CROP in cures and suitable(game, Outing.SOW, area).any():
            text = f"{building.name} has sown its {FIELDS_PER_POST} fields for each open slot"
            more = OpenSlot("Open a slot, for more fields", task.id) if task.open_slots < task.max_workers else None
            return because(reason, f"{text}. The first ripens in {whole_hours(soonest)}", building.id, more)
        return because(reason, f"{building.name} has {want} {until}, in {whole_hours(soonest)}", building.id)
    if reason.outing is Outing.PLANT:
        return because(reason, f"{building.name} has {want}", building.id)
    if reason.outing is Outing.FELL and (forester := remedies.going_up(game, "forester")):
        return because(reason, f"{forester.name} is not finished yet", forester.id).behind(
            f"{building.name} has {want}", building.id
        )
    remedy = more_trees(game, building) if reason.outing is Outing.FELL else remedies.build(game, building.kind)
    return because(reason, f"{building.name} has {want}", building.id, remedy, stuck=True)


def more_trees(game: Game, camp: Building) -> Remedy | None:
    """By hand if nothing can be built, a forester for a felled wood if there is time, and else another camp."""
    ware, cost = next(iter(game.kind_of(camp).cost.items()), ("", 0))
    by_hand = remedies.gather(game, ware, camp.area.centre)
    if by_hand and game.goods.in_stock(ware) < cost:
        return by_hand
    today = day_of(game.world.tick)
    hurried = any(0 <= goal.by_day - today < DAYS_TO_GROW for goal in game.world.scenario.goals if goal.by_day)
    if by_hand and (hurried or Growth.STUMP not in game.land.growth[range_of(game, camp).slices]):
        return Build(f"Build {with_article(game.kind_of(camp).label)} by the trees", camp.kind)
    return remedies.build(game, "forester")
