"""The placement ghost. It asks the same command that the click will send."""

from collections.abc import Iterator, Sequence
from functools import cache

import pygame

from game.commands.building import Place
from game.content.grid import Area, Cell, Facing
from game.queries import goods, land
from game.queries.bridges import to_the_banks
from game.queries.dead_ends import dead_end
from game.queries.wording import counted, wares_in_words
from game.ui import theme
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw import signs
from game.ui.draw.buildings import finished_name
from game.ui.draw.cells import tinted_cell
from game.ui.draw.figure import FLAT, Figure
from game.ui.draw.overlays import draw_range
from game.ui.draw.sprites import Sprite, faded, sprite
from game.ui.keys import Key
from game.ui.latest import Latest
from game.ui.session import Session
from game.ui.tools.tool import Tool, beside_pointer
from game.ui.widgets.hud import Hud, note_size

REFUSED_TINT = (255, 110, 110)
GHOST_ALPHA = 215
# With less than this in range, a workplace soon stands still.
FEW = 6


class PlaceTool(Tool):
    def __init__(self, kind: str, facing: Facing = Facing.SOUTH, suggested: Sequence[Cell] = ()) -> None:
        self.name = kind
        self._suggested = suggested
        self._barred: Latest[str] = Latest()
        self._facing = facing
        self._dragging_from: Cell | None = None
        # Where a run has just ended. It would be called in its own way, so there is no ghost until the pointer leaves.
        self._just_laid: Cell | None = None

    def turn(self) -> None:
        self._facing = self._facing.turned()

    def press(self, session: Session, point: Point, shift: bool) -> None:
        command = self._command(session, point)
        if session.sim.content.buildings[self.name].dragged:
            self._dragging_from = command.at
        elif session.send(command) and not shift:
            session.hold(None)
            session.select(session.sim.layout.building_at[command.at].id)

    def release(self, session: Session, point: Point) -> None:
        if self._dragging_from:
            command = self._command(session, point)
            first = next((cell for cell, reason in command.objections(session.sim).items() if not reason), None)
            if session.send(command) and first:
                session.select(session.sim.layout.building_at[first].id, in_view=Area(*(command.to or first)))
                self._just_laid = session.camera.cell_at(point)
            self._dragging_from = None

    def figures(self, session: Session, point: Point | None) -> Iterator[Figure]:
        for cell in self._suggested:
            if cell not in session.sim.layout.building_at:
                yield tinted_cell(cell, theme.GOLD, 150, on_top=True)
        if point is None or self._is_resting(session, point):
            return
        sim, command = session.sim, self._command(session, point)
        kind, objections = sim.content.buildings[self.name], command.objections(sim)
        allowed = frozenset(cell for cell, reason in objections.items() if not reason)
        # A run skips the cells that are refused, and crosses on them would read as a refusal of it all.
        for cell in sorted(allowed or objections, key=lambda cell: (cell[1], cell[0])):
            area, fits = kind.footprint(cell, self._facing), cell in allowed
            yield from (
                tinted_cell(part, theme.WHITE if fits else theme.CRIMSON, 70, on_top=True) for part in area.cells()
            )
            ghost = sprite(finished_name(sim, self.name, cell, self._facing, allowed))
            ghost = faded(ghost, GHOST_ALPHA) if fits else faded(ghost, GHOST_ALPHA, REFUSED_TINT)
            yield Figure(ghost, (cell[0] * TILE, cell[1] * TILE), 1 - FLAT, bright=True)
            if not fits:
                yield signs.refused(area)
            if kind.entrance:
                x, y = area.entrance(self._facing)
                yield Figure(_entrance_arrow(self._facing), (x * TILE, y * TILE), 2 - FLAT, bright=True)

    def signpost(self, hud: Hud, session: Session) -> None:
        """A tint alone is lost, where the gap is of one cell."""
        if free := [cell for cell in self._suggested if cell not in session.sim.layout.building_at]:
            is_run = session.sim.content.buildings[self.name].dragged
            marked = session.camera.rect_in_window(area_rect(Area.between(free[0], free[0 if is_run else -1])))
            hud.rectangle(theme.INK, marked.inflate(10, 10), 5)
            hud.rectangle(theme.WHITE, marked.inflate(8, 8), 3)
            words = f"{counted(len(free), 'cell')} to bridge" if is_run else "A good place"
            hud.note(f"\N{UPWARDS ARROW} {words}", (marked.centerx - 14, marked.bottom + 8), "topleft", theme.GOLD)

    def outline(self, hud: Hud, session: Session, point: Point) -> None:
        kind = session.sim.content.buildings[self.name]
        draw_range(hud, session, kind, kind.footprint(self._command(session, point).at, self._facing))
        for cell in land.seams(session.sim, kind):
            hud.rectangle(theme.GOLD, session.camera.rect_in_window(area_rect(Area(*cell))), 2)

    def caption(self, hud: Hud, session: Session, point: Point) -> None:
        sim, command = session.sim, self._command(session, point)
        if self._is_resting(session, point):
            return
        if refusal := sim.check(command):
            # A click has the same words shown above the bar.
            said = "" if session.notices.refusal == refusal.reason else refusal.reason
            where = dead_end(sim, self.name) or land.way_to_a_seam(sim, sim.content.buildings[self.name], command.at)
            if words := f"{said} {where}".strip():
                hud.note(words, beside_pointer(point), "topleft", theme.CRIMSON)
            return
        kind = sim.content.buildings[self.name]
        count = len(cells := [cell for cell, reason in command.objections(sim).items() if not reason])
        cost = wares_in_words(sim.content, {ware: each * count for ware, each in kind.cost.items()})
        hint = (
            f"{count} cells"
            if self._dragging_from
            else "Drag to lay a run"
            if kind.dragged
            else f"{hud.key_name(Key.TURN)} turns it"
        )
        border = theme.OAK
        if found := land.prospects(sim, kind, kind.footprint(command.at, self._facing)):
            what, number = found
            lasting = land.lasting_yield(sim, kind, kind.footprint(command.at, self._facing)) if number else ""
            count_in_words = f"only {number}" if 0 < number < FEW else number or "none"
            hint = f"{what.capitalize()} in range: {count_in_words}{lasting}\n{hint}"
            border = theme.CRIMSON if number < FEW else border
        if clearing := land.to_clear(sim, (kind.footprint(cell, self._facing) for cell in cells)):
            hint = f"{clearing}\n{hint}"
        footprint = kind.footprint(command.at, self._facing)
        if barred := self._barred.get(
            (footprint, session.beat(30)), lambda: land.what_it_would_bar(sim, kind, footprint)
        ):
            hint, border = f"{barred}\n{hint}", theme.CRIMSON
        if short := [
            sim.content.wares[ware].many for ware, each in kind.cost.items() if goods.in_stock(sim, ware) < each * count
        ]:
            hint = f"Not enough {' or '.join(short)}: it would wait for more.\n{hint}"
        if useless := dead_end(sim, self.name):
            hint, border = f"{useless}\n{hint}", theme.CRIMSON
        words, ghost = f"{cost or 'Only labour'}\n{hint}", session.camera.rect_in_window(area_rect(footprint.grown(1)))
        at = (
            beside_pointer(point)
            if kind.dragged
            else (ghost.right, ghost.top + 2 * TILE * int(session.camera.unit_zoom))
        )
        if (card := hud.rect_of("card")) and at[0] + note_size(words, hud.scale)[0] > card.left:
            hud.note(words, (ghost.left, at[1]), "topright", border)
        else:
            hud.note(words, at, "topleft", border)

    def _is_resting(self, session: Session, point: Point) -> bool:
        if self._dragging_from or self._just_laid != session.camera.cell_at(point):
            self._just_laid = None
        return self._just_laid is not None

    def _command(self, session: Session, point: Point) -> Place:
        x, y = session.camera.cell_at(point)
        bounds = session.sim.world.bounds
        if self._dragging_from:
            to = (max(0, min(x, bounds.width - 1)), max(0, min(y, bounds.height - 1)))
            at, to = to_the_banks(session.sim, self.name, self._dragging_from, to)
            return Place(self.name, at, self._facing, to)
        area = session.sim.content.buildings[self.name].footprint((0, 0), self._facing)
        return Place(self.name, (x - area.width // 2, y - area.height // 2), self._facing)


@cache
def _entrance_arrow(facing: Facing) -> Sprite:
    """Points in at the door."""
    image = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    points = [(8, 1), (14, 8), (10, 8), (10, 13), (5, 13), (5, 8), (1, 8), (7, 1)]
    pygame.draw.polygon(image, theme.GOLD, points)
    pygame.draw.polygon(image, theme.INK, points, 1)
    return Sprite(pygame.transform.rotate(image, -90 * list(Facing).index(facing)))
