"""The lessons of the first fight."""

from game.content.grid import Area, Cell, distance, steps_apart
from game.model.actors import Monster, Pawn
from game.queries import fight
from game.ui.camera import cell_centre
from game.ui.session import Session
from game.ui.tools.fight import AbilityTool, actor_under
from game.ui.tutorial.step import Deed, Step

INTENTS = "Intents"
TURNS = "Each turn a fighter can move once, and strike or guard once."
END_TURN = Step(
    "End the turn",
    "Then the monsters do as their arrows show. A turn with nothing left in it ends by itself.",
    "Click End turn.",
    "end_turn",
)


def fight_step(session: Session, done: set[str]) -> Step | None:
    sim, current, foes = session.sim, session.command_post.current, fight.foes(session.sim)
    if current is None or session.command_post.automatic or isinstance(session.tool, AbilityTool):
        return None
    if sim.world.crawl or not foes:
        return Step("A fight", "The clock has stopped. What happens is told on the right, line by line.")
    fighter, turn = current
    if Deed.INTENT not in done:
        why = "Monsters show what they mean to do. A red arrow is a blow that would land, and a grey one falls short."
        nearest = min(foes, key=lambda foe: steps_apart(foe.cell, fighter.cell))
        return Step(INTENTS, why, "Point at the marked monster.", Area(*nearest.cell))
    in_reach = [foe for foe in foes if fight.can_hit(sim, fighter, fighter.cell, foe)]
    # Using up both move and action ends the turn by itself, so End turn is taught before guarding and stepping back.
    can_end = Deed.END_TURN in done
    if can_end and turn.acted and not turn.moved and not session.tool and (cell := _safer(session, fighter)):
        why = "A fighter who has not moved can still do so, and a slow monster cannot follow."
        return Step("Step back", why, "Click the marked cell.", Area(*cell))
    if turn.acted:
        if waiting := next((pawn for pawn, each in fight.fighters(sim) if not each.acted), None):
            return Step("The next fighter", TURNS, f"Click {waiting.name}.", Area(*waiting.cell))
        return END_TURN
    if in_reach:
        best = min(in_reach, key=lambda foe: (_blows_to_kill(session, fighter, foe), -sim.stats_of(foe).damage))
        why = "Pointing at a monster gives the damage and the odds."
        return Step("Strike", why, "Click the marked monster.", Area(*best.cell))
    if turn.moved or (cell := _closer(session, fighter)) is None:
        guard = Step("Guard", "No monster is in reach. Guarding softens every blow this turn.", "Click Guard.", "guard")
        return guard if can_end else END_TURN
    if session.tool:
        return Step("Move", TURNS, "Click Move.", "move")
    exposed = fight.damage_due(sim, fighter, fight.threats(sim, (fighter, cell)), cell)
    if exposed and Deed.END_TURN in done:
        why = "Closing in uses your move, so you cannot step back after the blow. Or guard, and let them come to you."
        return Step("Close in", why, "Click the marked cell.", Area(*cell))
    return Step("Move", f"{TURNS} The outlined cells are in reach.", "Click the marked cell.", Area(*cell))


def _blows_to_kill(session: Session, fighter: Pawn, foe: Monster) -> int:
    return -(-foe.health // max(1, fight.odds(session.sim, fighter, fighter.cell, foe).damage))


def _closer(session: Session, fighter: Pawn) -> Cell | None:
    """The safest cell to strike from, else the nearest to a monster of those where no blow would land."""
    sim, foes = session.sim, fight.foes(session.sim)

    def cost(cell: Cell) -> tuple[int, float, float]:
        strikes = any(fight.can_hit(sim, fighter, cell, foe) for foe in foes)
        gap = min(distance(cell, foe.cell) for foe in foes)
        if strikes:
            return 0, fight.exposure(sim, fighter, cell)[1], gap
        return 1, fight.damage_due(sim, fighter, fight.threats(sim, (fighter, cell)), cell), gap

    return min(_clickable_moves(session, fighter), key=cost, default=None)


def _safer(session: Session, fighter: Pawn) -> Cell | None:
    """The nearest of the cells where the least damage would land."""

    def danger(cell: Cell) -> tuple[int, int]:
        due = fight.damage_due(session.sim, fighter, fight.threats(session.sim, (fighter, cell)), cell)
        return due, distance(cell, fighter.cell)

    safest = min([fighter.cell, *_clickable_moves(session, fighter)], key=danger)
    return None if safest == fighter.cell else safest


def _clickable_moves(session: Session, fighter: Pawn) -> list[Cell]:
    """Not those where the click would land on a monster's wing."""
    cells = fight.moves(session.sim, fighter)
    return [cell for cell in cells if not actor_under(session, session.camera.to_window(cell_centre(cell)))]
