"""Every command, by its verb."""

from game.commands import building, colony, debug, defence, fighting, labour, naming, upkeep
from game.commands.command import Command


def _by_verb(*kinds: type[Command]) -> dict[str, type[Command]]:
    return {kind.verb(): kind for kind in kinds}


SCRIPTED = _by_verb(
    *(building.Place, building.Cancel, building.Demolish),
    *(building.DemolishArea, building.Gather, building.GatherNearest, building.CancelArea),
    *(labour.SetSlots, labour.OpenSlotEverywhere, labour.SetPriority, labour.BumpPriority),
    *(labour.SendPawn, labour.TakeOff, labour.Pin),
    *(colony.Pause, colony.SetFuel, colony.SetStockTarget),
    *(colony.Welcome, colony.TurnAway, colony.PlayOn, naming.Rename),
    *(upkeep.FileOrder, upkeep.OrderArea, upkeep.SetStandingOrder, upkeep.KeepTuned, upkeep.LetBe),
    *(defence.Enlist, defence.Discharge, defence.SetPolicy, defence.SetMuster, defence.Learn),
    *(defence.SetMilitia, defence.Hunt, defence.Seal, defence.Retreat),
    *(debug.CallRaid, debug.HealEveryone, debug.LevelUp),
    *(debug.AddPawn, debug.RemovePawn, debug.GiveWares, debug.SpawnMonster, debug.SkipToDusk),
    *(debug.SkipToSeason, debug.Promote, debug.Damage, debug.SetWear, debug.CallStorm, debug.SetDial),
)
# A script's fights are automatic, so only replays hold the rest.
COMMANDS = SCRIPTED | _by_verb(
    fighting.Move, fighting.TakeBack, fighting.Strike, fighting.Guard, fighting.UseAbility, fighting.EndTurn
)
