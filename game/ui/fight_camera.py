"""Closes in on a fight, keeps it clear of the HUD, and goes back afterwards."""

from pygame import Rect, Vector2

from game.content.grid import Cell, steps_apart
from game.model import events
from game.model.actors import Monster, Pawn
from game.model.fights import Tone
from game.queries import fight
from game.simulation import Simulation
from game.ui import floater
from game.ui.camera import TILE, ZOOMS, Camera, cell_centre

HUD_ABOVE, HUD_BELOW = 100, 110
# The portraits of more than so many reach over the middle of the view.
SHORT_PARTY, UNDER_THE_PARTY = 5, 150
LEAST_ZOOM = 2
NEAR_CELLS, MELEE_CELLS = 12, 4
# A settler who has run further than this from every monster is out of the picture.
IN_DANGER_CELLS = 4


class FightCamera:
    def __init__(self, sim: Simulation, camera: Camera) -> None:
        self._sim, self._camera = sim, camera
        self._usual_zoom, self._usual_centre = camera.zoom, camera.centre.copy()
        self._zoom = camera.zoom

    @property
    def usual_view(self) -> tuple[Vector2, float]:
        """The centre and the zoom, or during a fight those that it will go back to."""
        if self._sim.world.encounter:
            return self._usual_centre, self._usual_zoom
        return self._camera.centre, self._camera.zoom

    def close_in(self, *, at_once: bool = False) -> None:
        camera = self._camera
        self._usual_zoom, self._usual_centre = camera.zoom, camera.centre.copy()
        camera.zoom = self._zoom = camera.usual_zoom + 1
        self._frame()
        if at_once:
            camera.centre = self._best_centre()

    def notice(self, event: events.Event) -> None:
        camera = self._camera
        if isinstance(event, events.EncounterBegan):
            self.close_in()
        elif isinstance(event, events.EncounterEnded):
            camera.zoom = self._usual_zoom
            camera.glide_to(self._usual_centre)
        elif self._has_strayed(event):
            self._frame()

    def _has_strayed(self, event: events.Event) -> bool:
        """The view keeps still while all is in sight, except to close in on a melee between rounds."""
        match event:
            case events.Walked():
                near = Rect(cell_centre(event.path[-1]), (0, 0)).inflate(TILE, TILE)
                return self._extent().contains(near) and not self.stage.contains(self._camera.rect_in_window(near))
            case events.CrawlLine(tone=Tone.PROMPT) if self._sim.world.encounter:
                closer = self._camera.zoom == self._zoom < self._best_zoom()
                figures = self._camera.rect_in_window(self._extent().inflate(-2 * TILE, -TILE))
                return closer or not self.stage.contains(figures) or self._moves_are_cut_off()
        return False

    def _moves_are_cut_off(self) -> bool:
        """Whether framing the view anew would show more of the cells that the fighters can move to."""
        camera, stage = self._camera, self.stage.inflate(0, HUD_ABOVE // 2)
        cells = {cell for pawn, _ in fight.fighters(self._sim) for cell in fight.moves(self._sim, pawn)}
        points = [Vector2(camera.to_window(cell_centre(cell))) for cell in cells]
        shift = (camera.centre - self._best_centre()) * camera.unit_zoom
        return sum(stage.collidepoint(each + shift) for each in points) > sum(map(stage.collidepoint, points))

    @property
    def stage(self) -> Rect:
        """The part of the window that is clear of the bars and the crawl."""
        width, height = self._camera.room
        top = UNDER_THE_PARTY if len(fight.fighters(self._sim)) > SHORT_PARTY else HUD_ABOVE
        return Rect(0, top, width - floater.WIDTH, height - top - HUD_BELOW)

    def _extent(self) -> Rect:
        """Stragglers are left out, or the fight itself would be at the edge of the view, or too small to read."""
        whole, camera = self._extent_within(NEAR_CELLS), self._camera
        is_small = self._zoom_that_fits(whole) <= camera.usual_zoom
        return self._extent_within(MELEE_CELLS) if is_small and self._is_melee else whole

    def _extent_within(self, steps: int) -> Rect:
        """Of our side, of monsters so near to it, and of any that could shoot it."""
        world, actors = self._sim.world, list(filter(self._matters, fight.combatants(self._sim)))
        ours = [actor.cell for actor in actors if actor.id in world.pawns]

        def reach(actor: Pawn | Monster) -> int:
            return max(steps, self._sim.stats_of(actor).range)

        near = (each.cell for each in actors if any(steps_apart(each.cell, cell) <= reach(each) for cell in ours))
        rects = list(map(_room_for, near))
        return rects[0].unionall(rects[1:]) if rects else self._camera.view

    @property
    def _is_melee(self) -> bool:
        foes = fight.foes(self._sim)
        return any(steps_apart(pawn.cell, foe.cell) <= 1 for pawn, _ in fight.fighters(self._sim) for foe in foes)

    def _zoom_that_fits(self, rect: Rect) -> int:
        stage = self.stage
        return int(self._camera.scale * min(stage.width / rect.width, stage.height / rect.height))

    def _matters(self, actor: Pawn | Monster) -> bool:
        if isinstance(actor, Monster) or actor.fights or not fight.fighters(self._sim):
            return not fight.is_coming(self._sim, actor)
        return any(steps_apart(actor.cell, foe.cell) <= IN_DANGER_CELLS for foe in fight.foes(self._sim))

    def _best_centre(self) -> Vector2:
        """With any room to spare shown above the fight, where the buildings behind it rise."""
        camera, stage, extent = self._camera, self.stage, self._extent()
        spare = max(0, stage.height / camera.unit_zoom - extent.height)
        centre = extent.center - Vector2(0, spare / 5)
        shown = Rect((0, 0), Vector2(stage.size) / camera.unit_zoom).move_to(center=centre)
        # Of a fight that is too large to show, the part that the player commands matters most.
        if not shown.contains(extent) and (party := [_room_for(pawn.cell) for pawn, _ in fight.fighters(self._sim)]):
            ours = party[0].unionall(party[1:]).inflate(2 * TILE, 4 * TILE)
            centre += Vector2(ours.topleft) - ours.clamp(shown).topleft
        return centre + (Vector2(camera.room) / 2 - stage.center) / camera.unit_zoom

    def _best_zoom(self) -> int:
        """Closest for a melee that leaves room to step out of it. It then stays so while the fight fits."""
        camera, extent, fitting = self._camera, self._extent(), self._zoom_that_fits
        usual, closest = camera.usual_zoom + 1, min(2 * camera.usual_zoom, int(ZOOMS[-1]))
        roomy = min(closest, fitting(extent.inflate(2 * TILE, 2 * TILE))) if self._is_melee else 0
        return max(LEAST_ZOOM, min(max(usual, int(self._zoom), roomy), fitting(extent)))

    def _frame(self) -> None:
        """Further out as the fight spreads, unless the player has chosen a zoom."""
        if self._camera.zoom == self._zoom:
            self._camera.zoom = self._zoom = self._best_zoom()
        self._camera.glide_to(self._best_centre())


def _room_for(cell: Cell) -> Rect:
    return Rect(cell_centre(cell), (0, 0)).inflate(3 * TILE, 2 * TILE)
