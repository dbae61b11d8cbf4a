"""What is shown can be read: without its colours, and with no scraps of other words around it."""

from itertools import combinations

import pygame
import pytest

from game.commands.naming import Rename
from game.queries import goods
from game.ui import theme
from game.ui.draw.land_preview import MARKS, draw_mark
from game.ui.lettering import balanced, inked_width, lettering
from game.ui.theme import Type
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.weaves import WEAVES, fill_woven
from tests.ui.proofreader import words_in


def test_each_weave_of_one_colour_differs_from_every_other_within_a_swatch():
    swatches = [Canvas.off_screen((14, 14)) for _ in WEAVES]
    for swatch, weave in zip(swatches, WEAVES, strict=True):
        fill_woven(swatch, theme.STONE, weave, swatch.rect)
    for one, other in combinations((pygame.surfarray.array2d(each.surface) for each in swatches), 2):
        assert (one != other).mean() > 0.1


def test_each_mark_on_the_picture_of_the_land_has_its_own_outline():
    pictures = [pygame.Surface((24, 24), pygame.SRCALPHA) for _ in MARKS]
    for picture, name in zip(pictures, MARKS, strict=True):
        draw_mark(picture, name, (12, 12))
    for one, other in combinations(map(pygame.surfarray.array_alpha, pictures), 2):
        assert (one != other).sum() > 20


def test_a_line_of_a_graph_is_named_with_the_figure_that_the_top_bar_has(player):
    player.build_house()
    player.wait(4)
    player.click("board:graphs")
    assert "Logs 40" not in words_in(player) and f"Logs {goods.in_stock(player.sim, 'log')}" in words_in(player)


@pytest.mark.parametrize("text", ["Choose a building below, and click on open ground.", "", "Close.", "W" * 90])
def test_a_note_is_narrowed_without_gaining_a_line(text):
    plain, even = (wrap(text, Type.SMALL, theme.WHITE, 300) for wrap in (lettering, balanced))
    assert even.height == plain.height and inked_width(even) <= inked_width(plain)
    assert (inked_width(even) < 0.7 * inked_width(plain)) == text.startswith("Choose")


def test_a_menu_is_left_out_beneath_the_dialog_that_it_opens(player, monkeypatch):
    player.press(pygame.K_F10)
    said, text = set(), player.app.hud.text
    monkeypatch.setattr(
        player.app.hud, "text", lambda words, *rest, **named: said.add(words) or text(words, *rest, **named)
    )
    player.wait(0.1)
    assert "Controls" in said
    player.click("settings")
    said.clear()
    player.wait(0.1)
    assert "Crawl speed" in said and "Controls" not in said


def test_words_that_were_cut_short_are_given_whole_under_the_pointer(player):
    player.session.send(Rename(player.sim.layout.actor_named["Warden"].name, whole := "W" * 16))
    player.click("board:people")
    player.wait(0)
    rect = next(rect for rect, text in player.app.hud.cut_short if text == whole)
    assert whole not in words_in(player)
    player.hover(rect)
    assert any(text.startswith(whole) for text in words_in(player))


def test_words_under_a_dialog_are_not_given(player):
    player.click("board:stock")
    assert player.app.hud.cut_short
    player.click("menu")
    assert not player.app.hud.cut_short
