"""Several fighters, weapons, sight, light, intents and the Warden's abilities."""

import random

import pytest

from game.commands.debug import Damage, HealEveryone, LevelUp, SetWear
from game.commands.defence import Learn
from game.commands.fighting import EndTurn, Guard, Move, Strike, TakeBack, UseAbility
from game.commands.labour import SetSlots
from game.model import events
from game.model.fights import Aim, TurnComplete
from game.model.refusals import Cause
from game.queries import defence, fight
from game.rules.combat.sight import has_line
from tests.fights import at_once, told, turn
from tests.scenes import Scene

SLIME, BAT, TROLL = "Pink slime 1", "Vampire bat 1", "Troll 1"


def threat(scene, name):
    return next(each for each in fight.threats(scene) if each.monster.name == name)


def knowing(picture, *abilities, **more):
    scene = at_once(picture, **more)
    scene.pawn("Warden").abilities = list(abilities)
    return scene


def test_the_turn_ends_with_the_last_fighters_last_action_and_no_sooner():
    scene = at_once("W.....p\ns......\na......")
    scene.do(Guard("Gil"))
    scene.drain()
    scene.do(Move("Warden", (2, 0)), Guard("Warden"))
    scene.drain()
    scene.do(Move("Hal", (2, 2)))
    assert not scene.seen(events.TurnCompleted)
    scene.do(Strike("Hal", SLIME))
    assert scene.world.crawl[-1] == TurnComplete()


def test_a_move_can_be_taken_back_until_its_fighter_acts():
    scene = at_once("W...p\ns....")
    before = scene.world.state_hash()
    scene.do(Move("Warden", (3, 0)), TakeBack("Warden"))
    assert scene.world.state_hash() == before
    scene.do(Move("Warden", (3, 0)), Move("Gil", (0, 0)))
    assert scene.refuses(TakeBack("Warden")).reason == "Someone else is standing there now."
    scene.do(TakeBack("Gil"), Strike("Warden", SLIME))
    scene.drain()
    assert scene.refuses(TakeBack("Warden")).reason == "The Warden has acted, so the move stands."


@pytest.mark.parametrize(
    ("row", "refusal"),
    [
        ("s.p", None),
        ("swp", None),
        ("sgp", None),
        ("sTp", "There is no clear line to the pink slime."),
        ("s..p", "The pink slime is out of reach."),
        ("a....p", None),
        ("a.~~.p", None),
        ("a.....p", "The pink slime is out of reach."),
        ("a.T..p", "There is no clear line to the pink slime."),
        ("a.w..p", "There is no clear line to the pink slime."),
        ("a.g..p", "There is no clear line to the pink slime."),
    ],
)
def test_spears_reach_over_a_wall_and_bows_need_a_line(row, refusal):
    scene = at_once(f"{row}\n{'.' * len(row)}")
    found = scene.check(Strike("Gil", SLIME))
    assert (found and found.reason) == refusal


def test_a_line_is_the_same_both_ways_and_slips_between_no_corners():
    rng = random.Random(0)
    scene = Scene.draw("\n".join("".join(rng.choices(".T", (5, 1), k=12)) for _ in range(12)))
    pairs = [tuple((rng.randrange(12), rng.randrange(12)) for _ in range(2)) for _ in range(300)]
    lines = [has_line(scene, a, b) for a, b in pairs]
    assert lines == [has_line(scene, b, a) for a, b in pairs] and 50 < sum(lines) < 250
    assert not has_line(Scene.draw(".T.\nT..\n..."), (0, 0), (2, 2))


def test_the_preview_is_what_happens():
    outcomes = []
    for seed in range(200):
        scene = at_once("a..i", seed=seed, pawns={"Gil": {"levels": (1, 0, 0)}})
        preview = fight.odds(scene, scene.pawn("Gil"), (0, 0), scene.monster("wisp"))
        scene.do(Strike("Gil", "Wisp 1"))
        outcomes.append(any("takes 3" in line.text for line in scene.world.crawl))
    assert preview == (3, 50) and sum(outcomes) == pytest.approx(100, abs=20)


def test_light_takes_from_a_monsters_aim_and_adds_to_its_wounds_but_not_a_wisps():
    def odds(lit):
        scene = at_once("Wp....\n.i....", buildings={"fire": ("brazier", (3, 1))})
        scene.building("fire").fire.lit, warden = lit, scene.pawn("Warden")
        foes = scene.monster("pink_slime"), scene.monster("wisp")
        return [
            (fight.odds(scene, warden, (0, 0), foe).damage, fight.odds(scene, foe, foe.cell, warden).percent)
            for foe in foes
        ]

    assert (odds(False), odds(True)) == ([(3, 70), (3, 70)], [(4, 50), (3, 70)])


def test_training_shows_in_damage_health_and_evasion():
    scene = at_once("sp", pawns={"Gil": {"levels": (3, 2, 1)}})
    gil, slime = scene.pawn("Gil"), scene.monster("pink_slime")
    assert (
        fight.odds(scene, gil, gil.cell, slime).damage,
        gil.health,
        fight.odds(scene, slime, slime.cell, gil).percent,
    ) == (5, 12, 60)


def test_a_braced_spear_holds_a_gap_against_one_walker_but_not_a_flier_or_a_troll():
    for mark, stopped in (("p", True), ("v", False), ("t", False)):
        scene = at_once(f"s..{mark}")
        scene.do(Guard("Gil"))
        assert bool(fight.threats(scene)[0].stopped_by) == stopped
        scene.drain()
        assert [each.actor == "Gil" for each in scene.seen(events.Attacked)] == [stopped]


def test_every_monster_has_an_intent_before_the_player_moves_and_the_preview_follows_the_moves():
    scene = at_once("...W.p\n......")
    assert fight.describe(scene, threat(scene, SLIME)) == "It will strike the Warden for 3 (70%)."
    scene.do(Move("Warden", (0, 0)))
    assert fight.describe(scene, threat(scene, SLIME)).endswith("but cannot get there this turn.")
    turn(scene)
    assert not scene.seen(events.Attacked) and scene.monster("pink_slime").cell[0] == 3


def test_a_monster_keeps_to_its_intent_past_an_easier_target():
    scene = at_once("...a.p\nW.....")
    assert threat(scene, SLIME).intent.target == scene.pawn("Gil").id
    scene.do(Move("Gil", (0, 0)), Move("Warden", (3, 1)))
    turn(scene)
    assert not scene.seen(events.Attacked)


def test_a_monster_whose_target_is_gone_says_that_it_picks_again():
    scene = at_once("H.....\n......\n......\n..@.v.\nW.....")
    assert threat(scene, BAT).intent.target == scene.pawn("Ada").id
    turn(scene)
    assert told(scene)[:4] == ["Ada ducks into House 1.", "", "The vampire bat turns on the Warden.", ""]
    assert [each.target for each in scene.seen(events.Attacked)] == ["Warden"]


def test_two_guards_aim_at_one_weak_raider_and_the_second_picks_again():
    scene = Scene.draw("..........\n..........\naa........", buildings={"tower": ("tower", (0, 0))}, seed=1)
    scene.do(SetSlots("tower", 2))
    scene.run(10)
    scene.spawn("vampire_bat", (4, 0))
    scene.spawn("pink_slime", (6, 0))
    scene.run(1)
    scene.drain()
    blows = [
        (type(each), each.actor, getattr(each, "target", None)) for each in scene.seen(events.Attacked, events.Died)
    ]
    assert blows[:3] == [(events.Attacked, "Gil", BAT), (events.Died, BAT, None), (events.Attacked, "Hal", SLIME)]
    assert not scene.seen(events.Attacked, actor=BAT)


@pytest.mark.parametrize(("wear", "damage"), [(0, 5), (0.3, 4), (0.7, 3)])
def test_a_towers_shot_follows_its_condition_and_a_broken_one_turns_its_guard_out(wear, damage):
    scene = Scene.draw("...\n...\ns..", buildings={"tower": ("tower", (0, 0))})
    scene.run(10)
    scene.do(SetWear("tower", wear))
    assert fight.damage_of(scene, scene.pawn("Gil")) == damage
    scene.do(Damage("tower"))
    assert (scene.pawn("Gil").inside, scene.pawn("Gil").task) == (None, None)


@pytest.mark.parametrize(("row", "clear"), [(".aw..k", True), ("a.w..k", False)])
def test_an_archer_shoots_over_a_wall_from_right_behind_it_and_is_not_shot_back(row, clear):
    scene = Scene.draw(row)
    archer, skeleton = scene.pawn("Gil"), scene.monster("skeleton_archer")
    assert fight.can_hit(scene, archer, archer.cell, skeleton) == clear
    assert not fight.can_hit(scene, skeleton, skeleton.cell, archer)


def test_automatic_fighters_stay_behind_a_gate_that_is_being_battered():
    scene = at_once("...w....\nW.sg.p..\n...w....")
    scene.fight_on()
    ours = [each for each in scene.seen(events.Walked) if each.actor in ("Warden", "Gil")]
    assert not scene.world.monsters and all(x < 3 for each in ours for x, _ in each.path)


def test_the_preview_gives_a_braced_spear_only_one_monster_to_stop():
    scene = at_once("....p\nWs...\n....p")
    scene.do(Guard("Gil"))
    scene.drain()
    assert [bool(each.stopped_by) for each in fight.threats(scene)] == [True, False]


def test_a_supposed_move_is_previewed_as_it_would_turn_out():
    scene = at_once("......k\n.W..p..\n.######\n.......")
    warden, verdicts = scene.pawn("Warden"), set()
    for cell in fight.moves(scene, warden):
        supposed = fight.threats(scene, (warden, cell))
        scene.do(Move("Warden", cell))
        assert supposed == fight.threats(scene)
        verdicts.add(fight.damage_due(scene, warden, supposed))
        scene.do(TakeBack("Warden"))
    assert len(verdicts) > 1


def test_each_shot_wears_a_tower():
    scene = Scene.draw("......\n......\na.....", buildings={"tower": ("tower", (0, 0))})
    scene.run(10)
    scene.spawn("pink_slime", (5, 0))
    scene.run(1)
    scene.drain()
    assert (shots := len(scene.seen(events.Attacked, actor="Gil"))) > 1
    assert scene.wear("tower") == pytest.approx(0.25 + 0.005 * shots)


# Abilities


def test_kills_bring_levels_and_each_level_a_choice_of_three():
    scene = at_once("pWv")
    for monster in scene.world.monsters.values():
        monster.health = 1
    scene.fight_on()
    assert defence.ability_choice(scene) == ["cleave", "bash", "bind"] and scene.seen(events.LevelledUp, level=2)
    assert scene.refuses(Learn("flare")).reason == "The choice is of cleave, bash, bind."
    scene.do(Learn("bash"))
    assert scene.refuses(Learn("cleave")).reason == "The Warden has no level to spend."
    scene.do(LevelUp(), HealEveryone())
    assert (defence.ability_choice(scene), scene.pawn("Warden").health) == (["cleave", "bind", "charge"], 16)


def test_cleave_strikes_all_around_in_rounds_of_their_own_and_then_has_to_wait():
    scene = knowing("tWt", "cleave")
    scene.do(UseAbility("Warden", "cleave"))
    scene.drain()
    assert [each.target for each in scene.seen(events.Attacked)] == [TROLL, "Troll 2"] and told(scene).count("") == 2
    turn(scene)
    assert scene.refuses(UseAbility("Warden", "cleave")).reason == "Cleave is ready in 1 round."


def test_bash_takes_two_inputs_and_costs_the_monster_its_turn():
    scene = knowing("Wv...", "bash")
    assert scene.refuses(UseAbility("Warden", "bash", ((1, 0),))).reason == "Choose where it lands."
    assert scene.refuses(UseAbility("Warden", "bash", ((1, 0), (4, 0)))).cause is Cause.OUT_OF_REACH
    scene.do(UseAbility("Warden", "bash", ((1, 0), (3, 0))))
    scene.drain()
    turn(scene)
    bat = scene.monster("vampire_bat")
    assert (bat.cell, bat.health, scene.seen(events.Attacked, actor=BAT)) == ((3, 0), 2, [])


def test_charge_runs_and_strikes_harder():
    scene = knowing("W....t", "charge")
    scene.do(UseAbility("Warden", "charge", ((5, 0), (4, 0))))
    scene.drain()
    assert (scene.pawn("Warden").cell, scene.monster("troll").health) == ((4, 0), 22 - 5)


def test_a_flare_burns_and_lights_the_ground_for_three_rounds():
    scene = knowing("W.~.t..\n..g....", "flare")
    scene.do(UseAbility("Warden", "flare", ((3, 0),)))
    scene.drain()
    lit = []
    for _ in range(4):
        lit.append(fight.is_dazzled(scene, scene.monster("troll"), (4, 0)))
        scene.pawn("Warden").health = 14
        turn(scene)
    assert lit == [True, True, True, False] and scene.monster("troll").health == 20


def test_challenge_turns_monsters_on_the_warden():
    scene = knowing("W.a.v\n.....", "challenge")
    scene.do(UseAbility("Warden", "challenge"))
    scene.drain()
    assert (threat(scene, BAT).intent.aim, threat(scene, BAT).intent.target) == (Aim.STRIKE, scene.pawn("Warden").id)
    assert threat(scene, BAT).odds.damage == 0


def test_command_gives_a_soldier_who_has_acted_another_turn():
    scene = knowing("W.s.t", "command")
    assert scene.refuses(UseAbility("Warden", "command", ((2, 0),))).reason.endswith(
        "needs a soldier within 5 cells who has struck."
    )
    for command in (Strike("Gil", TROLL), UseAbility("Warden", "command", ((2, 0),)), Strike("Gil", TROLL)):
        scene.do(command)
        scene.drain()
    assert len(scene.seen(events.Attacked, actor="Gil")) == 2 and not scene.seen(events.TurnCompleted)


def test_rescue_pulls_someone_in_and_bind_heals():
    scene = knowing("W...@p\n......", "rescue", "bind")
    scene.pawn("Ada").health = 1
    scene.do(UseAbility("Warden", "rescue", ((4, 0), (0, 1))))
    assert scene.world.crawl[-1] == TurnComplete()
    scene.advance_crawl()
    assert scene.pawn("Ada").cell == (0, 1)
    scene = knowing("Ws..p", "bind")
    assert (
        scene.refuses(UseAbility("Warden", "bind", ((1, 0),))).reason
        == "Bind has no target: it needs someone hurt alongside."
    )
    scene.pawn("Gil").health = 1
    scene.do(UseAbility("Warden", "bind", ((1, 0),)))
    scene.drain()
    assert scene.pawn("Gil").health == 6


def test_an_ability_is_refused_during_the_telling_and_to_one_who_has_not_learnt_it():
    scene = knowing("sWt", "cleave")
    assert scene.refuses(UseAbility("Gil", "cleave")).reason == "Gil has not learnt that."
    assert scene.refuses(UseAbility("Warden", "cleave", ((2, 0),))).reason == "Cleave takes no more aiming."
    scene.do(EndTurn())
    assert {scene.refuses(each).cause for each in (UseAbility("Warden", "cleave"), TakeBack("Gil"))} == {Cause.TELLING}
