"""However a fight is packed, each mark is on its owner's cell, and anyone can be singled out."""

import random
from itertools import combinations

import pygame
import pytest

from game.content.grid import Area, steps_apart
from game.content.map_art import MapArt
from game.queries import fight
from game.storage.playthrough import Playthrough
from game.ui import theme
from game.ui.camera import TILE, area_rect
from game.ui.draw.buildings import Circumstances, building_figures, stages_of
from game.ui.draw.figure import FLAT
from game.ui.draw.health_pips import draw_health
from game.ui.draw.motions import feet
from tests.fights import at_once
from tests.scenes import yard
from tests.ui.proofreader import faults_in

PICTURES = {
    "a row": "..........\n.pp.....W.\n..........",
    "a column": "...a...\n...W...\n...s...\n.......\n...p...\n...G...",
    "a troll below": "...a...\n...t...\n.......\n.W.....",
    "a king below": "...W...\n...K...\n.......",
    "surrounded": ".......\n..pGk..\n..vWp..\n..GtG..\n.......",
}


def melee(seed):
    marks = [*"Wssaa", *"ppGGkvt", *"." * 8]
    random.Random(seed).shuffle(marks)
    return "\n".join("." + "".join(marks[row : row + 5]) + "." for row in range(0, 20, 5))


def marks_of(player, picture, zoom=None):
    player.app.keeper.play(Playthrough.begin(at_once(picture), MapArt(16, {}, ())))
    player.session.camera.zoom = zoom or player.session.camera.zoom
    player.wait(1)
    return player.screen.fight_marks


def cell_rect(player, cell):
    return player.session.camera.rect_in_window(area_rect(Area(*cell)))


def brightness(player, cell):
    """Of the middle of whoever stands there."""
    rect = cell_rect(player, cell).scale_by(0.3)
    return sum(pygame.transform.average_color(player.app.hud.surface, rect)[:3])


@pytest.mark.parametrize("zoom", [2, 3, 4])
@pytest.mark.parametrize("picture", [*PICTURES.values(), *map(melee, range(4))], ids=[*PICTURES, *"0123"])
def test_every_plate_is_level_at_the_foot_of_its_owners_cell_with_nothing_over_its_bar(at_title, picture, zoom):
    marks, hud = marks_of(at_title, picture, zoom), at_title.app.hud
    at_title.session.camera.centre = pygame.Vector2(feet(at_title.sim.pawn("Warden").cell))
    at_title.wait(0)
    plates = [each.plate for each in marks.standings.values()]
    assert not any(a.colliderect(b) for a, b in combinations(plates, 2))
    hud.surface.fill("black")
    marks.draw(hud, None)
    frame = pygame.image.tobytes(hud.surface, "RGB")
    for actor in fight.combatants(at_title.sim):
        standing, cell = marks.standings[actor.id], cell_rect(at_title, actor.cell)
        assert cell.inflate(0, 2).contains(standing.plate) and standing.bar.top > cell.centery
        assert standing.bar.width > standing.bar.height
        assert (standing.chip is None) == (actor.id in at_title.world.pawns)
        draw_health(hud, at_title.session, actor, standing.bar)
    assert pygame.image.tobytes(hud.surface, "RGB") == frame


@pytest.mark.parametrize("name", ["a column", "a troll below", "a king below", "surrounded"])
def test_everyone_stands_in_the_middle_of_their_cell_and_is_drawn_over_the_head_in_front(at_title, name):
    marks_of(at_title, PICTURES[name])
    drawn, everyone = {each.owner: each for each in at_title.session.scene.people()}, fight.combatants(at_title.sim)
    assert all(drawn[each.id].position == feet(each.cell) for each in everyone)
    for behind, in_front in combinations(sorted(everyone, key=lambda each: each.cell[1]), 2):
        if in_front.cell[1] - behind.cell[1] == 1 and abs(in_front.cell[0] - behind.cell[0]) <= 1:
            assert drawn[behind.id].depth > drawn[in_front.id].depth


def test_a_bats_wings_go_behind_its_neighbours(at_title):
    marks_of(at_title, ".....\n.Wvp.\n.....")
    assert at_title.session.scene.people()[0].owner == at_title.sim.monster("vampire_bat").id


def test_pointing_at_a_monster_leaves_only_its_arrow_and_dims_the_bystanders(at_title):
    marks = marks_of(at_title, ".....\n.pWp.\n.....")
    before = [brightness(at_title, (x, 1)) for x in (1, 2, 3)]
    assert len(marks.arrows) == 2
    at_title.hover((1, 1))
    at_title.wait(0)
    pointed_at, victim, other = (brightness(at_title, (x, 1)) / before[x - 1] for x in (1, 2, 3))
    assert [arrow.threat.monster.cell for arrow in marks.arrows] == [(1, 1)]
    assert pointed_at > 0.9 and victim > 0.9 and other < 0.6


def test_whoever_has_the_orders_is_not_dimmed_by_pointing_at_a_monster_that_is_after_another(at_title):
    marks = marks_of(at_title, "........\n.W...ap.\n........")
    before = brightness(at_title, (1, 1))
    at_title.hover((6, 1))
    assert [arrow.threat.cell for arrow in marks.arrows] == [(5, 1)] and brightness(at_title, (1, 1)) > 0.9 * before


def test_whoever_has_the_orders_stands_out_in_a_row_of_their_like(at_title):
    marks_of(at_title, ".......\n.sss..p\n.......")

    def gold_on(cell):
        patch = at_title.app.window.get_surface().subsurface(cell_rect(at_title, cell).inflate(-16, 0))
        return pygame.mask.from_threshold(patch, theme.GOLD, (1, 1, 1)).count()

    for chosen, other in (((3, 1), (1, 1)), ((1, 1), (3, 1))):
        at_title.click(chosen)
        at_title.hover("end_turn")
        assert gold_on(chosen) > 100 and gold_on(other) < 20


def test_among_a_few_monsters_no_blow_that_would_land_is_hidden(at_title):
    assert len(marks_of(at_title, ".......\n.Wp.k..\n.......").arrows) == 2


def test_in_a_crowd_an_arrow_across_a_bystander_shows_only_when_its_mark_is_chosen_or_an_end_is_pointed_at(at_title):
    marks = marks_of(at_title, "........p\ns..Wp.k.p\n........p")
    archer = at_title.sim.monster("skeleton_archer")
    assert [arrow.threat.monster.kind for arrow in marks.arrows] == ["pink_slime", "skeleton_archer"]
    at_title.click("fighter:Gil")
    assert [arrow.threat.monster.kind for arrow in marks.arrows] == ["pink_slime"]
    for cell in (archer.cell, (3, 1)):
        at_title.hover(cell)
        assert any(arrow.threat.monster is archer for arrow in marks.arrows)


def test_the_slime_that_a_line_is_about_stays_bright_and_its_twin_is_dimmed(at_title):
    marks_of(at_title, ".....\n.pWp.\n.....")
    at_title.click("end_turn", "end_turn")
    for acting, idle in (((1, 1), (3, 1)), ((3, 1), (1, 1))):
        at_title.wait_until(lambda: at_title.world.log[-1].text == "The pink slime lunges at the Warden.")
        at_title.wait(0.4)
        assert brightness(at_title, idle) < 0.7 * brightness(at_title, acting)
        at_title.wait_until(lambda: not at_title.world.log[-1].text)
    at_title.wait_for_turn()
    assert brightness(at_title, (1, 1)) == pytest.approx(brightness(at_title, (3, 1)), rel=0.25)


@pytest.mark.parametrize("cell", [(3, 2), (4, 1), (1, 1), (1, 2)])
def test_the_words_by_the_pointer_cover_nobody_and_not_the_cell_that_they_are_about(at_title, cell):
    marks = marks_of(at_title, ".......\n..WGk..\n..pvp..\n..GtG..\n.......")
    at_title.hover(cell)
    faults_in(at_title)
    (note,) = (each for each in at_title.app.hud.marks if each.kind == "note" and each.rect.x < 900)
    assert note.rect.collidelist([cell_rect(at_title, cell), *(each.body for each in marks.standings.values())]) < 0


@pytest.mark.parametrize(("picture", "zoom"), [("..pW.", 4), ("p...W", 3), ("pW\n" + "..\n" * 4 + "G.", 3)])
def test_the_view_is_closest_for_a_melee_that_fits(at_title, picture, zoom):
    marks_of(at_title, picture)
    assert at_title.session.camera.zoom == zoom


def test_the_view_closes_in_once_the_sides_have_met(at_title):
    marks_of(at_title, "p..W.")
    assert at_title.session.camera.zoom == 3
    at_title.click("guard")
    at_title.wait_for_turn()
    assert at_title.session.camera.zoom == 4


def in_open_country(row):
    return "\n".join(["." * 40] * 12 + [row.center(40, ".")] + ["." * 40] * 12)


def test_the_view_stays_where_it_was_put_while_the_fight_is_in_sight(at_title):
    marks_of(at_title, in_open_country("tW"))
    at_title.session.camera.centre.x += 3 * TILE
    view = at_title.session.camera.view
    at_title.click("guard")
    at_title.wait_for_turn()
    assert (at_title.world.encounter.round, at_title.session.camera.view) == (2, view)


def test_the_view_does_not_draw_back_to_follow_a_settler_who_has_run_clear(at_title):
    marks_of(at_title, in_open_country("tW@"))
    for _ in range(3):
        at_title.click("guard")
        at_title.wait_for_turn()
    assert steps_apart(at_title.sim.pawn("Ada").cell, at_title.sim.pawn("Warden").cell) > 8
    assert at_title.session.camera.zoom == 3


def test_in_a_fight_a_site_shows_how_far_it_has_got_but_hides_nobody(display):
    scene = yard()
    task = scene.supplied("house", (10, 3))
    site = scene.layout.building_at[10, 3]

    def figure():
        return next(building_figures(scene, site, Circumstances(False, 0, set)))

    scene.until(lambda: figure().sprite is stages_of("house", site.facing)[2])
    by_day = figure()
    scene.enlist((8, 8), "spear")
    scene.spawn("goblin", (9, 8))
    scene.until(lambda: scene.world.encounter)
    shown = figure()
    assert task.id in scene.world.tasks and shown.depth < FLAT < by_day.depth
    assert pygame.image.tobytes(shown.sprite.image, "RGB") == pygame.image.tobytes(by_day.sprite.image, "RGB")


def test_a_straggler_does_not_keep_the_view_from_a_melee(at_title):
    marks_of(at_title, "pW\n" + "..\n" * 8 + "p.")
    assert len(at_title.world.encounter.intents) == 2 and at_title.session.camera.zoom >= 3
