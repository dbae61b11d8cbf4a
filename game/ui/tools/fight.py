"""The player's turn on the map: click the ground to move, and a monster to close in and strike."""

from collections.abc import Iterator

from game.commands.fighting import EndTurn, Move, Strike
from game.content.grid import Cell
from game.model.actors import Monster, Pawn
from game.queries import fight
from game.ui import theme
from game.ui.camera import Point
from game.ui.draw.cells import tinted_cell
from game.ui.draw.figure import Figure
from game.ui.session import Session
from game.ui.tools.tool import Tool, beside_pointer
from game.ui.widgets.hud import Hud


class FightTool(Tool):
    def __init__(self, *, aiming: bool = False) -> None:
        """While `aiming`, a click on the ground moves nobody."""
        self.name = "strike" if aiming else "move"

    def press(self, session: Session, point: Point, shift: bool) -> None:
        current = fight.current_fighter(session.sim)
        if current is None:
            session.send(EndTurn())
            return
        fighter = current[0]
        if foe := _foe_under(session, point):
            if step := _closing_move(session, fighter, foe):
                session.send(Move(fighter.name, step))
            if session.send(Strike(fighter.name, foe.name)):
                session.hold(None)
        elif self.name == "strike":
            session.notices.refuse("Click a monster, or right-click to go back.")
        else:
            session.send(Move(fighter.name, session.camera.cell_at(point)))

    def figures(self, session: Session, point: Point | None) -> Iterator[Figure]:
        sim, current = session.sim, fight.current_fighter(session.sim)
        if current is None or sim.world.crawl:
            return
        fighter, turn = current
        yield tinted_cell(fighter.cell, theme.GOLD, 60)
        stops = {} if turn.moved else fight.moves(sim, fighter)
        foe = _foe_under(session, point) if point else None
        if self.name == "move":
            yield from (tinted_cell(cell, theme.CYAN, 34) for cell in stops)
        goal = _closing_move(session, fighter, foe) if foe else session.camera.cell_at(point) if point else None
        if goal in stops and (foe or self.name == "move"):
            yield from (tinted_cell(cell, theme.WHITE, 80) for cell in stops[goal])
        for each in () if turn.acted else fight.foes(sim):
            if any(fight.can_strike(sim, cell, each) for cell in (fighter.cell, *stops)):
                yield tinted_cell(each.cell, theme.CRIMSON, 110)

    def caption(self, hud: Hud, session: Session, point: Point) -> None:
        sim, current = session.sim, fight.current_fighter(session.sim)
        if current and (foe := _foe_under(session, point)):
            kind, ours = sim.content.monsters[foe.kind], sim.stats_of(current[0])
            refusal = None if _closing_move(session, current[0], foe) else sim.check(Strike(current[0].name, foe.name))
            lines = (
                f"{kind.label}: {foe.health}/{kind.stats.health} health",
                f"Moves {kind.stats.move}, hits for {kind.stats.damage}. {kind.about}",
                refusal.reason if refusal else f"Click to strike for {ours.damage} ({ours.hit_percent}% to hit).",
            )
            hud.note("\n".join(lines), beside_pointer(point), "topleft", theme.CRIMSON)


def _foe_under(session: Session, point: Point) -> Monster | None:
    # Exactly, so that the cells around a monster's wings can still be clicked.
    drawn = session.scene.subject_at(session.camera.to_world(point), exactly=True)
    cell = session.camera.cell_at(point)
    foes = fight.foes(session.sim)
    return next((foe for foe in foes if foe.cell == cell), None) or next((foe for foe in foes if foe.id == drawn), None)


def _closing_move(session: Session, fighter: Pawn, foe: Monster) -> Cell | None:
    """The shortest move that lets the fighter strike this turn, if one is needed and there is one."""
    sim = session.sim
    assert sim.world.encounter is not None
    turn = sim.world.encounter.fighters[fighter.id]
    if turn.moved or turn.acted or sim.world.crawl or fight.can_strike(sim, fighter.cell, foe):
        return None
    return next((cell for cell in fight.moves(sim, fighter) if fight.can_strike(sim, cell, foe)), None)
