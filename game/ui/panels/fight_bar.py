"""The chosen fighter's health and actions."""

from functools import partial

from pygame import Rect

from game.commands.fighting import EndTurn, Guard, Strike, TakeBack, UseAbility
from game.model.actors import Pawn
from game.model.fights import FighterTurn
from game.model.refusals import Refusal
from game.queries import fight
from game.ui import floater, keys, theme
from game.ui.draw.actors import portrait
from game.ui.keymap import key_name
from game.ui.keys import Key
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.tools.fight import AbilityTool, FightTool
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import draw_hearts
from game.ui.widgets.hud import Action, Hud

NOBODY_IN_REACH = " Nobody is in its reach from here. No blow passes a corner of water, a wall or a tree."
HEIGHT = 76
# Any order takes the question away sooner.
SECOND_THOUGHT_SECONDS = 60
BUTTON_WIDTH = 122
FIGHTER_WIDTH = 236
ABILITY_SIZE = (108, 44)


def draw_fight_bar(hud: Hud, session: Session, open_log: Action) -> None:
    draw_crawl_controls(hud, session, open_log)
    if (current := session.command_post.current) is None:
        return
    (fighter, turn), health = current, session.sim.stats_of(current[0]).health
    rect = Rect(0, hud.rect.bottom - HEIGHT - 4, FIGHTER_WIDTH + 5 * (BUTTON_WIDTH + 2) + 10, HEIGHT).move_to(
        centerx=hud.rect.centerx
    )
    hud.panel("fight_bar", rect)
    hud.box(face := Rect(rect.x + 13, rect.y + 13, 50, 50), theme.DEEP_WATER, theme.GOLD)
    hud.icon(portrait(fighter), (face.centerx, face.centery + 3))
    hud.text(fighter.name, (face.right + 10, rect.y + 12), Type.HEADING, fit=100)
    hud.text(
        f"{fighter.health}/{health}",
        (rect.x + FIGHTER_WIDTH - 10, rect.y + 16),
        Type.STRONG,
        theme.STRAW,
        anchor="topright",
    )
    draw_hearts(hud, Rect(face.right + 8, rect.y + 42, FIGHTER_WIDTH - 84, 18), fighter.health, health)
    slots = [
        Rect(rect.x + FIGHTER_WIDTH + place * (BUTTON_WIDTH + 2), rect.y + 12, BUTTON_WIDTH, 52) for place in range(5)
    ]
    for button, slot in zip(_actions(session, fighter, turn), (*slots[:3], slots[4]), strict=True):
        button.draw(hud, slot)
    for place, button in enumerate(_autos(session)):
        button.draw(hud, Rect(slots[3].x, slots[3].y + 26 * place, BUTTON_WIDTH, 26), Type.SMALL)
    for place, name in enumerate(fighter.abilities):
        _ability(session, fighter, turn, name, place).draw(
            hud, Rect((8 + place * ABILITY_SIZE[0], rect.y - ABILITY_SIZE[1] - 2), ABILITY_SIZE), Type.SMALL
        )


def _look(session: Session, spent: bool, otherwise: Look = Look.PLAIN) -> Look:
    return Look.SPENT if spent or session.sim.world.crawl else otherwise


def _actions(session: Session, fighter: Pawn, turn: FighterTurn) -> list[Button]:
    sim, held = session.sim, session.tool.name if session.tool else "move"
    stats, spear = sim.stats_of(fighter), fight.has_spear(sim, fighter)
    move = Button("move", "Move", partial(_move, session), "Click a marked cell.",
                  Key.CHOICE_1, _look(session, turn.moved, Look.CHOSEN if held == "move" else Look.PLAIN), "icon.boot",
                  f"{stats.move} cells")  # fmt: skip
    if turn.moved and not turn.acted:
        back = partial(session.send, TakeBack(fighter.name))
        move = Button(
            "take_back",
            "Take back",
            back,
            "Until this fighter acts.",
            Key.CHOICE_1,
            _look(session, False),
            "icon.undo",
            "the move",
        )
    about = sim.content.weapons[fighter.weapon].about if fighter.weapon else "Any monster alongside."
    more = sim.world.dials.firelight_damage
    light = f" In the light of a beacon, brazier or flare it takes {more} more." * bool(more)
    strike = f"{about} Or just click a monster.{light}"
    guard = f"Hold this ground, and take {fight.GUARD_BLOCKS} less from every blow."
    guard += " The spear strikes and stops the first walker to come within 2 cells." * spear
    waiting = sum(not each.acted for _, each in fight.fighters(sim))
    return [
        move,
        Button("strike", "Strike", partial(_strike, session, fighter, turn), strike,
               Key.CHOICE_2, _look(session, turn.acted, Look.CHOSEN if held == "strike" else Look.PLAIN),
               f"icon.{fighter.weapon or 'sword'}", f"{_damage(session, fighter)} damage"),
        Button("guard", "Brace" if spear else "Guard", partial(session.send, Guard(fighter.name)), guard,
               Key.CHOICE_3, _look(session, turn.acted), "icon.shield", f"Blocks {fight.GUARD_BLOCKS}"),
        Button("end_turn", "End turn", partial(_end_turn, session), "The monsters act once the tale is told.",
               Key.END_TURN, _look(session, False, Look.PLAIN if waiting else Look.GO), "icon.hourglass",
               f"{waiting} to act" if waiting else key_name(session.settings, Key.END_TURN)),
    ]  # fmt: skip


def _autos(session: Session) -> list[Button]:
    post = session.command_post
    toggle, look = (
        partial(setattr, post, "auto_fight", not post.auto_fight),
        Look.CHOSEN if post.auto_fight else Look.PLAIN,
    )
    return [
        Button("auto_turn", "Auto turn", post.auto_turn, "Whoever has not acted does so alone.", Key.AUTO_TURN),
        Button(
            "auto",
            "Auto fight",
            toggle,
            "They fight on alone, and stop to ask the first time that each could fall. Hurry then settles it at once.",
            Key.AUTO_FIGHT,
            look,
        ),
    ]


def _ability(session: Session, fighter: Pawn, turn: FighterTurn, name: str, place: int) -> Button:
    encounter, ability = session.sim.world.encounter, session.sim.content.abilities[name]
    assert encounter is not None
    wait, held = encounter.ready_at.get(name, 0) - encounter.round, session.tool and session.tool.name == name
    idle = not fight.ability_options(session.sim, fighter, ability, ())
    look, key = (
        _look(session, turn.acted or wait > 0 or idle, Look.CHOSEN if held else Look.PLAIN),
        keys.choice(3 + place),
    )
    tooltip, detail = (
        f"{ability.about} Once in {ability.cooldown} rounds.{NOBODY_IN_REACH * idle}",
        f"In {wait}" if wait > 0 else f"Key {key_name(session.settings, key)}" if key else "",
    )
    return Button(
        f"ability:{name}",
        ability.label,
        partial(_use, session, fighter, name),
        tooltip,
        key,
        look,
        f"icon.{name}",
        detail,
    )


def _use(session: Session, fighter: Pawn, name: str) -> None:
    command = UseAbility(fighter.name, name)
    session.command_post.choose(fighter)
    try:
        first = command.check_so_far(session.sim)
    except Refusal as refusal:
        session.notices.refuse(refusal.reason)
        return
    if fight.PROMPTS[session.sim.content.abilities[name].effect]:
        foes = [foe.cell for foe in fight.foes(session.sim)]
        session.cursor = max(first, key=lambda cell: cell in foes)
        session.hold(AbilityTool(fighter.name, name))
    else:
        session.send(command)


def _end_turn(session: Session) -> None:
    if reason := session.command_post.second_thought():
        session.notices.refuse(f"{reason} End the turn again to go ahead.", SECOND_THOUGHT_SECONDS)
    else:
        session.send(EndTurn())


def _move(session: Session) -> None:
    session.hold(None)
    if refusal := session.sim.check(EndTurn()):
        session.notices.refuse(refusal.reason)


def _damage(session: Session, fighter: Pawn) -> str:
    """With the light's bonus, against those in reach or, with none, against any."""
    sim, foes = session.sim, fight.foes(session.sim)
    targets = [foe for foe in foes if fight.can_hit(sim, fighter, fighter.cell, foe)] or foes
    amounts = [fight.odds(sim, fighter, fighter.cell, foe).damage for foe in targets] or [sim.stats_of(fighter).damage]
    return "\N{EN DASH}".join(map(str, sorted({min(amounts), max(amounts)})))


def _strike(session: Session, fighter: Pawn, turn: FighterTurn) -> None:
    """With one foe in reach there is nothing to aim at."""
    foes = fight.foes(session.sim)
    in_reach = [foe for foe in foes if fight.can_hit(session.sim, fighter, fighter.cell, foe)]
    session.command_post.choose(fighter)
    if len(in_reach) == 1 or (foes and (session.sim.world.crawl or turn.acted)):
        session.send(Strike(fighter.name, (in_reach or foes)[0].name))
    else:
        session.hold(tool := FightTool(aiming=True))
        session.cursor = next(iter(tool.targets(session)), None)


def draw_crawl_controls(hud: Hud, session: Session, open_log: Action) -> None:
    x, y, telling = hud.rect.right - floater.WIDTH + 10, hud.rect.bottom - HEIGHT - 40, bool(session.sim.world.crawl)
    if telling:
        hud.text("Orders wait until the tale is told", (x, y + 14), Type.SMALL, theme.PALE_STONE, anchor="midleft")
    look = Look.PLAIN if telling else Look.SPENT
    tooltip = "Settle the whole fight at once." if session.command_post.auto_fight else "Tell the rest at once."
    hurry = Button("hurry", "Hurry", session.drain_crawl, tooltip, Key.CONFIRM, look)
    hurry.draw(hud, Rect(hud.rect.right - 116, y, 58, 28), Type.SMALL)
    log = Button("log", "Log", open_log, "Reread every line.", Key.LOG)
    log.draw(hud, Rect(hud.rect.right - 55, y, 46, 28), Type.SMALL)
