"""Draws the sheets of buildings, walls, roads and their icons."""

from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from tools.art.buildings import brazier, bridge, defence, dooryards, food, metal, palisade, road, timber
from tools.art.buildings.barrow import barrow, sealed_barrow
from tools.art.buildings.beacon import beacon, beacon_icon
from tools.art.buildings.canvas import Canvas
from tools.art.buildings.designs import Design, add_designs, add_finished
from tools.art.buildings.flame import FRAMES, flame
from tools.art.buildings.hall import hall, hall_icon
from tools.art.buildings.house import STYLES, house, house_icon
from tools.art.buildings.site import TILE, Facing, Joins
from tools.art.buildings.storehouse import storehouse, storehouse_icon
from tools.art.sheet import Sheet

Named = Iterator[tuple[str, Canvas]]

# A new building needs only a design.
DESIGNS = {
    "house": Design(house, lambda: house_icon().picture()),
    "storehouse": Design(storehouse, lambda: storehouse_icon().picture()),
    "hall": Design(hall, lambda: hall_icon().picture()),
    "beacon": Design(beacon, beacon_icon),
}


def draw(folder: Path) -> None:
    sheet = Sheet("buildings")
    add_designs(sheet, DESIGNS)
    for name, canvas in _finished():
        add_finished(sheet, name, canvas)
    for name, canvas in (*_unlit(), *_joined(), *dooryards.sprites()):
        sheet.add(name, *canvas.render())
    for name, canvas in _icons():
        sheet.add(f"icon.{name}", canvas.render()[0])
    sheet.write(folder)
    for trade in (metal, timber, food, defence):
        trade.draw(folder)


def _finished() -> Named:
    for facing in Facing:
        for variant in range(1, len(STYLES)):
            yield f"house.{facing}.v{variant}", house(facing, variant=variant).picture()
        yield f"gate.{facing}", palisade.gate(facing)
        yield f"brazier.{facing}", brazier.brazier()
    yield "barrow", barrow()
    yield "barrow.sealed", sealed_barrow()


def _unlit() -> Named:
    for facing in Facing:
        yield f"gate.{facing}.open", palisade.gate(facing, is_open=True)
    for kind, scale in (("beacon", 1.0), ("brazier", brazier.FLAME_SCALE)):
        for frame in range(FRAMES):
            yield f"flame.{kind}.{frame}", flame(frame, scale)
    yield "gate.stage0", palisade.gate_plot()
    yield "gate.stage1", palisade.gate_posts()
    yield "wall.stage0", palisade.wall_plot()
    yield "wall.stage1", palisade.wall_posts()
    yield "road.stage0", road.road_plot()
    yield "road.stage1", road.road_bed()
    yield "bridge.stage0", bridge.bridge_stakes()
    yield "bridge.stage1", bridge.bridge_joists()
    yield "brazier.stage0", palisade.gate_plot()
    yield "brazier.stage1", brazier.brazier_foot()


def _joined() -> Named:
    for kind, piece in (("wall", palisade.wall), ("road", road.road), ("bridge", bridge.bridge)):
        for mask in range(16):
            yield f"{kind}.{mask}", piece(Joins(mask))
    for mask, variant in product(range(16), range(1, road.VARIANTS)):
        yield f"road.{mask}.v{variant}", road.road(Joins(mask), variant)


def _icons() -> Named:
    yield "wall", _run(palisade.wall)
    yield "gate", _run(palisade.wall, palisade.gate(Facing.SOUTH))
    yield "road", _run(road.road)
    yield "bridge", _run(lambda _: bridge.bridge(Joins.EAST | Joins.WEST))
    yield "brazier", brazier.brazier_icon()
    yield "barrow", barrow()


def _run(piece: Callable[[Joins], Canvas], middle: Canvas | None = None) -> Canvas:
    run = Canvas()
    run.paste(piece(Joins.EAST), -TILE)
    run.paste(piece(Joins.WEST), TILE)
    run.paste(middle or piece(Joins.EAST | Joins.WEST))
    return run
