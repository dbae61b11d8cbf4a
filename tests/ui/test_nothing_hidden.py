"""Labels, costs, marks and tooltips stay out of each other's way."""

from dataclasses import replace
from itertools import combinations, pairwise

import pygame
import pytest
from pygame import Rect

from game.content.grid import Area, Facing
from game.content.maps import BuildingStart
from game.content.seasons import Season
from game.model.places import Growth
from game.queries.yields import harvest_in
from game.storage.settings import SettingsFile
from game.ui.camera import cell_centre
from game.ui.draw.sprites import sprite
from game.ui.panels import build_bar
from game.ui.tutorial.guide import Guide
from game.ui.widgets.hud import Hud
from tests.scenes import draw_map
from tests.steward import valley
from tests.ui.driver import Player
from tests.ui.proofreader import faults_in
from tests.ui.stranger import Stranger, begin_tutorial

POND = """
    S.........b.b.
    ..............
    ..............
    .@......~~~...
    ........~~~...
    ........~~~...
    ..............
"""


def calls_of(monkeypatch, owner, name):
    """The arguments and the answer of each."""
    calls, real = [], getattr(owner, name)

    def recording(self, *arguments, **more):
        calls.append((arguments, answer := real(self, *arguments, **more)))
        return answer

    monkeypatch.setattr(owner, name, recording)
    return calls


@pytest.mark.parametrize("zoom", [1, 2])
@pytest.mark.parametrize("lenses", [["lens:wear"], ["lens:idle"], ["lens:wear", "lens:idle"]], ids="+".join)
def test_in_a_packed_street_no_label_is_on_another_or_on_a_badge(at_title, monkeypatch, zoom, lenses):
    cells = [(x, y) for x in range(33, 45, 3) for y in (23, 26)]
    kilns = [BuildingStart("", cell, "kiln", Facing.SOUTH, (0.0, 0.4, 0.8)[n % 3]) for n, cell in enumerate(cells)]
    player = at_title.start(replace(valley(), starts=(*valley().starts, *kilns)))
    player.session.camera.zoom = zoom
    player.session.camera.jump_to(cell_centre((38, 24)))
    player.click("pause", *lenses)
    player.wait(1)
    hud = player.app.hud
    badges = [spot.rect for spot in hud.hotspots if ":Kiln" in spot.name]
    hud.lettered, blits = [], calls_of(monkeypatch, Hud, "blit")
    player.screen._lenses.draw_labels(hud, player.screen._job_marks.layout)
    labels = [rect.inflate(0, -4) for _, rect in blits]
    assert len(badges) >= len(cells) and len(labels) >= len(cells) * (1 if "lens:wear" in lenses else 0.5)
    assert not any(a.colliderect(b) for a, b in combinations(labels, 2))
    assert not any(label.collidelistall(badges) for label in labels)


@pytest.mark.parametrize(("size", "percent"), [((1024, 600), 100), ((1024, 600), 75), ((1280, 750), 125)])
def test_every_cost_is_whole_within_its_slot_with_room_between_its_wares(monkeypatch, size, percent):
    settings = SettingsFile(None)
    settings.values.scale_percent = percent
    player = Player(size, settings).start()
    icons, texts = calls_of(monkeypatch, Hud, "icon"), calls_of(monkeypatch, Hud, "text")
    for name, kind in player.sim.content.buildings.items():
        player.session.build_group, player.app.hud.hotspots, icons[:], texts[:] = kind.group, [], [], []
        build_bar.draw_build_bar(player.app.hud, player.session)
        slot = player.controls[f"tool:{name}"].rect
        row = Rect(slot.x + 2, slot.bottom - 24, slot.width - 4, 24)
        wares = [Rect(0, 0, 14, 12).move_to(center=at) for (_, at), _ in icons if row.collidepoint(at)]
        counts = [(text, rect) for (text, at, *_), rect in texts if text and row.collidepoint(at)]
        assert [text for text, _ in counts] == [str(count) for count in kind.cost.values()]
        pieces = [each for ware, (_, count) in zip(wares, counts, strict=True) for each in (ware, count)]
        gaps = [after.left - before.right for before, after in pairwise(pieces)]
        assert all(map(row.contains, pieces)) and min(gaps, default=0) >= 0 and min(gaps[1::2], default=3) >= 3
    player.app.window.destroy()


def words_under_the_arrow(player, monkeypatch):
    with monkeypatch.context() as patch:
        polygons = calls_of(patch, Hud, "polygon")
        faults_in(player)
    first, *rest = (Rect(each, (1, 1)) for each in polygons[-1][0][1])
    arrow, marks = first.unionall(rest), player.app.hud.marks
    assert player.app.hud.rect.contains(arrow)
    return [mark.name for mark in marks if mark.kind == "text" and mark.rect.colliderect(arrow)]


def test_the_arrow_can_point_at_any_building_in_the_bar_without_hiding_a_word(at_title, monkeypatch):
    player, point = begin_tutorial(at_title), Guide._point
    for name, kind in player.sim.content.buildings.items():
        player.click(f"group:{kind.group.lower()}")
        slot = player.controls[f"tool:{name}"].rect
        monkeypatch.setattr(Guide, "_point", lambda guide, hud, _, slot=slot: point(guide, hud, slot))
        assert words_under_the_arrow(player, monkeypatch) == [], name


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (1920, 1080)])
def test_the_arrow_hides_no_word_in_the_whole_tutorial(monkeypatch, size):
    player, hidden = begin_tutorial(Player(size)), set()
    stranger = Stranger(player, reading_seconds=1)

    def is_over():
        if player.screen_name == "ColonyScreen" and stranger.guide.pointing_at:
            words = words_under_the_arrow(player, monkeypatch)
            hidden.update((stranger.step.task, word) for word in words if stranger.guide.pointing_at)
        return "The hold is yours" in stranger.shown

    stranger.follow_until(is_over)
    player.app.window.destroy()
    assert not hidden


def test_what_rests_in_range_is_told_from_what_is_ready(at_title):
    player = at_title.start(draw_map(POND))
    sim, kinds, everywhere = player.sim, player.sim.content.buildings, player.world.bounds
    sim.land.set_growth((8, 4), Growth.FISHED)
    sim.land.harvest((10, 0))
    shore = set(Area(8, 3, 3, 3).cells()) - {(9, 4)}
    ready, resting = harvest_in(sim, kinds["fisher"], everywhere)
    assert (set(ready), resting) == (shore - {(8, 4)}, [(8, 4)])
    assert harvest_in(sim, kinds["forager"], everywhere) == ([(12, 0)], [(10, 0)])
    assert harvest_in(sim, kinds["forager"], Area(11, 0, 3, 3)) == ([(12, 0)], [])
    assert harvest_in(sim, kinds["woodcutter"], everywhere) == ([], [])
    player.world.season = Season.WINTER
    assert harvest_in(sim, kinds["forager"], everywhere) == ([], [(10, 0), (12, 0)])


@pytest.mark.parametrize("placing", [False, True])
def test_a_fisher_marks_the_water_with_two_shapes(at_title, placing):
    player = at_title.start(draw_map(POND, buildings={"fisher": ("fisher", (4, 0))}))
    player.sim.land.set_growth((10, 5), Growth.FISHED)

    def shows(name, cell):
        mark = pygame.transform.scale_by(sprite(name).image, 2)
        there = player.app.hud.surface.subsurface(mark.get_rect(center=player.point(cell))).copy()
        marked = there.copy()
        marked.blit(mark)
        return pygame.image.tobytes(there, "RGB") == pygame.image.tobytes(marked, "RGB")

    player.click("pause")
    assert not shows("mark.resting", (10, 5))
    if placing:
        player.choose("fisher")
        player.hover((12, 3))
    else:
        player.click((5, 1))
    player.wait(1)
    assert shows("mark.resting", (10, 5)) and shows("mark.ready", (8, 3))
    ready, resting = (sprite(name).mask for name in ("mark.ready", "mark.resting"))
    assert ready.overlap_area(resting, (0, 0)) < 0.8 * max(ready.count(), resting.count())


def test_after_a_click_there_is_no_tooltip_until_the_pointer_has_moved(player, monkeypatch):
    notes = calls_of(monkeypatch, Hud, "note")

    def tooltip_shows():
        notes.clear()
        player.wait(0.3)
        spot = player.app.hud.hotspot_at(player.app.hud.pointer)
        return any(text.startswith(spot.tooltip) for (text, *_), _ in notes)

    player.click("pause")
    player.hover("tool:road")
    assert tooltip_shows()
    player.click("tool:road")
    # Another control comes under the pointer, as when a list of alerts shifts.
    player.session.build_group, player.app.hud.inputs = "Metal", player.app.hud.inputs + 1
    assert not tooltip_shows()
    x, y = player.app.hud.pointer
    player.post(pygame.MOUSEMOTION, pos=(x + 1, y + 1), rel=(1, 1))
    assert not tooltip_shows()
    player.hover("tool:quarry")
    assert tooltip_shows()
