"""The three buttons that arm a person: soldier, militia and weapon. None changes its place or its meaning."""

from functools import partial

from game.commands.command import Command
from game.commands.defence import Discharge, Enlist, SetMilitia
from game.model.actors import Pawn
from game.queries import defence
from game.queries.dead_ends import dead_end
from game.ui.session import Session
from game.ui.widgets.button import Button, Look

SOLDIER = "A soldier takes a set of arms, trains or stands guard, and does no other work."
MILITIA = "The militia work by day, take up arms at 19:00 before a raid, and lay them down at dawn. They do not train."
UNARMED = "No set of arms is left for this one, who will not fight. Those higher under People are armed first."
STAND_DOWN = "Click to make them a settler again. The arms are returned, and any training is kept."


def arms_buttons(session: Session, pawn: Pawn) -> list[Button]:
    weapons, armed = list(session.sim.content.weapons), pawn.weapon or pawn.enlisting
    held = pawn.militia or armed
    weapon = held or weapons[0]
    stand_down = Discharge(pawn.name) if armed else SetMilitia(pawn.name, None)
    loser = defence.whose_arms_a_recruit_takes(session.sim, pawn)
    taking = f" The only set left is {loser.name}'s, of the militia, who would then not fight." if loser else ""
    unarmed = f" {UNARMED}" * bool(pawn.militia and pawn in defence.militia_without_arms(session.sim))
    roles = (
        ("Soldier", SOLDIER + taking, bool(armed and not pawn.militia), Enlist(pawn.name, weapon)),
        ("Militia", MILITIA + unarmed, bool(pawn.militia), SetMilitia(pawn.name, weapon)),
    )
    buttons = [
        _button(session, f"{label.lower()}:{pawn.name}", label, stand_down, f"{about} {STAND_DOWN}", Look.CHOSEN)
        if chosen
        else _button(session, f"{label.lower()}:{pawn.name}", label, join, about, Look.PLAIN)
        for label, about, chosen, join in roles
    ]
    return [*buttons, _weapon_button(session, pawn, weapon, weapons[(weapons.index(weapon) + 1) % len(weapons)])]


def _weapon_button(session: Session, pawn: Pawn, weapon: str, following: str) -> Button:
    kinds, name = session.sim.content.weapons, f"weapon:{pawn.name}"
    if not (pawn.militia or pawn.weapon or pawn.enlisting):
        first = "Choose Soldier or Militia first, and then the weapon here."
        return Button(name, kinds[weapon].label, partial(session.notices.refuse, first), first, look=Look.SPENT)
    change = SetMilitia(pawn.name, following) if pawn.militia else Enlist(pawn.name, following)
    tooltip = f"{kinds[weapon].about}\nClick to change, free. {kinds[following].label}: {kinds[following].about}"
    return _button(session, name, kinds[weapon].label, change, tooltip, Look.SLOT)


def _button(session: Session, name: str, label: str, command: Command, tooltip: str, look: Look) -> Button:
    sim = session.sim
    if refusal := sim.check(command):
        forges = (dead_end(sim, kind) for kind in sim.content.makers[sim.content.colony.arms])
        why_not = f"{refusal.reason} {next(forges, '')}".strip()
        return Button(name, label, partial(session.notices.refuse, why_not), f"{tooltip} {why_not}", look=Look.SPENT)
    return Button(name, label, partial(session.send, command), tooltip, look=look)
