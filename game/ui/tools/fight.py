"""The player's turn on the map: click a fighter to choose, the ground to move, and a monster to close in and strike."""

from collections.abc import Iterator

from game.commands.fighting import EndTurn, Move, Strike, UseAbility
from game.content.grid import Area, Cell, steps_apart
from game.content.warfare import Effect
from game.model.actors import Monster, Pawn
from game.model.refusals import Refusal
from game.queries import defence, fight
from game.ui import theme
from game.ui.camera import Point, cell_centre
from game.ui.draw import signs
from game.ui.draw.cells import tinted_cell
from game.ui.draw.fight_note import note_clear_of_the_fight
from game.ui.draw.figure import Figure
from game.ui.keys import Key
from game.ui.latest import Latest
from game.ui.panels import turn_order
from game.ui.session import Session
from game.ui.tools.tool import Tool
from game.ui.widgets.hud import Hud

GUARDS = "A guard takes no orders, shoots after your turn, and cannot leave the tower in a fight."

# Where a fighter could move, and for each monster the best cell to strike it from.
Choices = tuple[dict[Cell, fight.Path], dict[int, Cell]]


class FightTool(Tool):
    def __init__(self, *, aiming: bool = False) -> None:
        """While `aiming`, a click on the ground moves nobody."""
        self.name = "strike" if aiming else "move"
        self._choices: Latest[Choices] = Latest()

    def targets(self, session: Session) -> list[Cell]:
        """Those in reach first, and the nearest first."""
        reachable, current = self._look(session)[1], session.command_post.current

        def order(foe: Monster) -> tuple[bool, int]:
            return foe.id not in reachable, steps_apart(foe.cell, current[0].cell) if current else 0

        return [foe.cell for foe in sorted(fight.foes(session.sim), key=order)]

    def press(self, session: Session, point: Point, shift: bool) -> None:
        post, under = session.command_post, actor_under(session, point)
        if post.current is None or session.sim.world.crawl:
            session.send(EndTurn())
            return
        # They keep the orders while they have a move left, which may well be wanted, to step back.
        post.choose(fighter := post.current[0])
        if isinstance(under, Monster):
            if (stand := self._look(session)[1].get(under.id, fighter.cell)) != fighter.cell:
                session.send(Move(fighter.name, stand))
            if session.send(Strike(fighter.name, under.name)):
                session.hold(None)
        elif under and any(under is pawn for pawn, _ in fight.fighters(session.sim)):
            post.choose(under)
        elif isinstance(under, Pawn) and fight.tower_of(session.sim, under):
            session.notices.refuse(GUARDS)
        elif self.name == "strike":
            session.notices.refuse("Click a monster, or right-click to go back.")
        else:
            session.send(Move(fighter.name, session.camera.cell_at(point)))

    def destination(self, session: Session, point: Point | None) -> Cell | None:
        if point is None or session.sim.world.crawl:
            return None
        (stops, stands), under = self._look(session), actor_under(session, point)
        cell = stands.get(under.id) if under else session.camera.cell_at(point) if self.name == "move" else None
        return cell if cell in stops else None

    def figures(self, session: Session, point: Point | None) -> Iterator[Figure]:
        current = session.command_post.current
        if current is None or session.sim.world.crawl:
            return
        (fighter, turn), (stops, stands) = current, self._look(session)
        goal = self.destination(session, point)
        yield tinted_cell(fighter.cell, theme.GOLD, 60)
        if self.name == "move":
            yield from (tinted_cell(cell, theme.CYAN, 34) for cell in stops)
        yield from (tinted_cell(cell, theme.WHITE, 80) for cell in (stops.get(goal, ()) if goal else ()))
        for foe in () if turn.acted else fight.foes(session.sim):
            # Pointing at a cell shows what could be hit from there.
            if fight.can_hit(session.sim, fighter, goal, foe) if goal else foe.id in stands:
                yield tinted_cell(foe.cell, theme.CRIMSON, 110)
                yield signs.target(foe.cell)

    def outline(self, hud: Hud, session: Session, point: Point) -> None:
        """The line of a shot or a thrust, clear or not."""
        current, foe = session.command_post.current, actor_under(session, point)
        if (
            current
            and isinstance(foe, Monster)
            and not current[1].acted
            and fight.range_of(session.sim, current[0]) > 1
        ):
            stand = self._look(session)[1].get(foe.id)
            ends = [session.camera.to_window(cell_centre(cell)) for cell in (stand or current[0].cell, foe.cell)]
            hud.line(theme.INK, ends[0], ends[1], 5)
            hud.line(theme.LEAF if stand else theme.STONE, ends[0], ends[1], 2)

    def caption(self, hud: Hud, session: Session, point: Point) -> None:
        sim, under, current = session.sim, actor_under(session, point), session.command_post.current
        if current is None or sim.world.crawl:
            return
        lines, post = [], session.command_post
        if isinstance(under, Monster):
            kind, label = sim.content.monsters[under.kind], defence.monster_label(sim, under.kind, under.rank)
            about = [f"{label}: {under.health}/{sim.stats_of(under).health} health", f"{kind.about} {kind.answer}", ""]
            about += [fight.describe(sim, each) for each in post.threats if each.monster is under]
            about += ["Light weakens it."] * fight.is_dazzled(sim, under, under.cell)
            # Off the field, where it hides nobody.
            hud.note("\n".join(about), turn_order.below(hud), "topright", theme.CRIMSON)
            lines.append(self._blow(session, current[0], under))
        elif under and not (hud.keyed and under is current[0]):
            lines.append(
                f"{under.name}: {under.health}/{sim.stats_of(under).health}. {_danger(post.damage_due(under))}"
            )
            lines += ["Caught out of doors, and runs for shelter after your turn."] * (not under.fights)
            lines += [GUARDS] * bool(fight.tower_of(sim, under))
        if post.supposing:
            lines.append(f"There: {_danger(post.damage_due(current[0])).lower()}")
        if any(lines):
            note_clear_of_the_fight(hud, session, "\n".join(lines), point)

    def _blow(self, session: Session, fighter: Pawn, foe: Monster) -> str:
        if (stand := self._look(session)[1].get(foe.id)) is None:
            refusal = session.sim.check(Strike(fighter.name, foe.name))
            return refusal.reason if refusal else ""
        damage, percent = fight.odds(session.sim, fighter, stand, foe)
        blow = f"Strike for {damage}{', a kill' * (damage >= foe.health)} ({percent}% to hit)."
        return f"{blow}\n{fight.light_on_a_blow(session.sim, foe)}".strip()

    def _look(self, session: Session) -> Choices:
        current = session.command_post.current
        return self._choices.get((session.sim.revision, current and current[0].id), lambda: _choices(session))


class AbilityTool(Tool):
    """Gathers an ability's inputs one by one. Nothing is spent until the last."""

    def __init__(self, fighter: str, ability: str) -> None:
        self.name, self._command = ability, UseAbility(fighter, ability)
        self._options: Latest[list[Cell]] = Latest()

    def targets(self, session: Session) -> list[Cell]:
        return self._options.get((session.sim.revision, self._command), lambda: _options(session, self._command))

    def press(self, session: Session, point: Point, shift: bool) -> None:
        under, cell = actor_under(session, point), session.camera.cell_at(point)
        cell = under.cell if under and cell not in self.targets(session) else cell
        command = UseAbility(self._command.fighter, self.name, (*self._command.at, cell))
        if len(command.at) < len(self._prompts(session)) and len(options := _options(session, command)) == 1:
            command = UseAbility(command.fighter, self.name, (*command.at, *options))
        if len(command.at) < len(self._prompts(session)) and cell in self.targets(session):
            self._command = command
            session.cursor = next(iter(self.targets(session)), cell)
        elif session.send(command):
            session.hold(None)

    def figures(self, session: Session, point: Point | None) -> Iterator[Figure]:
        yield from (tinted_cell(cell, theme.WHITE, 110) for cell in self._command.at)
        yield from (tinted_cell(cell, theme.GOLD, 50) for cell in self.targets(session))
        aimed = session.camera.cell_at(point) if point else None
        if aimed and aimed in self.targets(session) and session.sim.content.abilities[self.name].effect is Effect.FLARE:
            yield from (tinted_cell(cell, theme.CRIMSON, 110) for cell in Area(*aimed).grown(1).cells())

    def caption(self, hud: Hud, session: Session, point: Point) -> None:
        ability, prompt = session.sim.content.abilities[self.name], self._prompts(session)[len(self._command.at)]
        hud.note(
            f"{ability.about} Right-click or {hud.key_name(Key.BACK)} goes back.",
            turn_order.below(hud),
            "topright",
            theme.GOLD,
        )
        note_clear_of_the_fight(hud, session, f"Choose {prompt}.", point, theme.GOLD)

    def _prompts(self, session: Session) -> tuple[str, ...]:
        return fight.PROMPTS[session.sim.content.abilities[self.name].effect]


def actor_under(session: Session, point: Point) -> Pawn | Monster | None:
    """Whoever has the cell, else whoever is drawn exactly there, so that the cells around a wing can be clicked."""
    drawn = session.scene.subject_at(session.camera.to_world(point), exactly=True)
    cell, actors = session.camera.cell_at(point), fight.combatants(session.sim)
    standing = (each for each in actors if each.cell == cell and not fight.tower_of(session.sim, each))
    if actor := next(standing, None):
        return actor
    actor, current = next((each for each in actors if each.id == drawn), None), session.command_post.current
    # A head hides the cell behind it, which the player is likelier to mean.
    hides_a_move = (
        isinstance(actor, Pawn) and current and not current[1].moved and cell in fight.moves(session.sim, current[0])
    )
    return None if hides_a_move else actor


def _danger(due: int) -> str:
    return f"Up to {due} damage is coming." if due else "No blow is coming."


def _options(session: Session, command: UseAbility) -> list[Cell]:
    try:
        return command.check_so_far(session.sim)
    except Refusal:
        return []


def _choices(session: Session) -> Choices:
    sim, current = session.sim, session.command_post.current
    if current is None:
        return {}, {}
    fighter, turn = current
    stops, stands = {} if turn.moved else fight.moves(sim, fighter), {}
    dangers = {cell: fight.exposure(sim, fighter, cell)[1] for cell in (fighter.cell, *stops)}
    for foe in () if turn.acted else fight.foes(sim):
        cells = (cell for cell in (fighter.cell, *stops) if fight.can_hit(sim, fighter, cell, foe))
        merits = {
            cell: (cell == fighter.cell, fight.odds(sim, fighter, cell, foe).percent, -dangers[cell]) for cell in cells
        }
        if merits:
            stands[foe.id] = max(merits, key=merits.__getitem__)
    return stops, stands
