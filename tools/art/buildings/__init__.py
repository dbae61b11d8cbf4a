"""Draws the sheet of buildings, walls, roads and their icons."""

from collections.abc import Callable, Iterator
from pathlib import Path

from tools.art.buildings import palisade, road
from tools.art.buildings.barrow import barrow
from tools.art.buildings.beacon import beacon, beacon_icon
from tools.art.buildings.canvas import Canvas
from tools.art.buildings.flame import FRAMES, flame
from tools.art.buildings.hall import hall, hall_icon
from tools.art.buildings.house import STYLES, house, house_icon
from tools.art.buildings.site import TILE, Facing, Joins, Site, Stage
from tools.art.buildings.storehouse import storehouse, storehouse_icon
from tools.art.sheet import Sheet

Named = Iterator[tuple[str, Canvas]]

# A new building needs only a function like these and an icon.
KINDS: dict[str, Callable[[Facing, Stage], Site]] = {
    "house": house,
    "storehouse": storehouse,
    "hall": hall,
    "beacon": beacon,
}


def draw(folder: Path) -> None:
    sheet = Sheet("buildings")
    for name, canvas in _finished():
        sheet.add(name, *canvas.render())
        if canvas.lights:
            sheet.add(f"{name}.glow", *canvas.render(glow=True))
        for mark, offset in canvas.marks.items():
            sheet.mark(f"{name}.{mark}", offset)
    for name, canvas in (*_unlit(), *_joined()):
        sheet.add(name, *canvas.render())
    for name, canvas in _icons():
        sheet.add(f"icon.{name}", canvas.render()[0])
    sheet.write(folder)


def _finished() -> Named:
    for facing in Facing:
        for kind, build in KINDS.items():
            yield f"{kind}.{facing}", build(facing, Stage.DONE).picture()
        for variant in range(1, len(STYLES)):
            yield f"house.{facing}.v{variant}", house(facing, variant=variant).picture()
        yield f"gate.{facing}", palisade.gate(facing)
    yield "barrow", barrow()


def _unlit() -> Named:
    for kind, build in KINDS.items():
        for facing in Facing:
            for stage in list(Stage)[:-1]:
                yield f"{kind}.{facing}.stage{stage.value}", build(facing, stage).picture()
    for facing in Facing:
        yield f"gate.{facing}.open", palisade.gate(facing, is_open=True)
    for frame in range(FRAMES):
        yield f"flame.{frame}", flame(frame)
    yield "gate.stage0", palisade.gate_plot()
    yield "gate.stage1", palisade.gate_posts()
    yield "wall.stage0", palisade.wall_plot()
    yield "wall.stage1", palisade.wall_posts()
    yield "road.stage0", road.road_plot()
    yield "road.stage1", road.road_bed()


def _joined() -> Named:
    for kind, piece in (("wall", palisade.wall), ("road", road.road)):
        for mask in range(16):
            yield f"{kind}.{mask}", piece(Joins(mask))


def _icons() -> Named:
    yield "house", house_icon().picture()
    yield "storehouse", storehouse_icon().picture()
    yield "hall", hall_icon().picture()
    yield "beacon", beacon_icon()
    yield "wall", _run(palisade.wall)
    yield "gate", _run(palisade.wall, palisade.gate(Facing.SOUTH))
    yield "road", _run(road.road)
    yield "barrow", barrow()


def _run(piece: Callable[[Joins], Canvas], middle: Canvas | None = None) -> Canvas:
    run = Canvas()
    run.paste(piece(Joins.EAST), -TILE)
    run.paste(piece(Joins.WEST), TILE)
    run.paste(middle or piece(Joins.EAST | Joins.WEST))
    return run
