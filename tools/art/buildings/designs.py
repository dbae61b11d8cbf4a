"""What a kind of building's drawing must offer, and the sprites that are made from it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from tools.art.buildings.canvas import Canvas
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.sheet import Sheet

WORK_FRAMES = 4


class Design(NamedTuple):
    build: Callable[[Facing, Stage], Site]
    icon: Callable[[], Canvas]
    # The whole building in one frame of its work, for those with moving parts or a fire.
    at_work: Callable[[Facing, int], Site] | None = None


def add_finished(sheet: Sheet, name: str, canvas: Canvas) -> None:
    sheet.add(name, *canvas.render())
    if canvas.lights:
        sheet.add(f"{name}.glow", *canvas.render(glow=True))
    for mark, offset in canvas.marks.items():
        sheet.mark(f"{name}.{mark}", offset)


def add_designs(sheet: Sheet, designs: Mapping[str, Design]) -> None:
    for kind, design in designs.items():
        sheet.add(f"icon.{kind}", design.icon().render()[0])
        for facing in Facing:
            add_finished(sheet, f"{kind}.{facing}", design.build(facing, Stage.DONE).picture())
            for stage in list(Stage)[:-1]:
                sheet.add(f"{kind}.{facing}.stage{stage.value}", *design.build(facing, stage).picture().render())
            if design.at_work:
                for frame in range(WORK_FRAMES):
                    add_finished(sheet, f"{kind}.{facing}.work.{frame}", design.at_work(facing, frame).picture())
