"""The ending's pages: the colony's story, its people and its nights."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.model.actors import Pawn
from game.model.clock import NIGHTFALL, day_of, is_night, season_at, since_dawn
from game.queries import defence, goals, people
from game.queries.goal_outlook import Outlook
from game.queries.story import Ending
from game.simulation import Simulation
from game.storage.playthrough import Playthrough
from game.storage.remembrance import last_seen
from game.ui import theme
from game.ui.camera import TILE, Camera, cell_centre
from game.ui.draw.actors import portrait
from game.ui.draw.badges import themed_icon
from game.ui.draw.sprites import faded
from game.ui.lettering import lettering
from game.ui.panels.goal_row import GoalRow
from game.ui.screens.timeline import A_FIGHT, COLORS, ICONS, Day, Happening
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import draw_table

TALE_WIDTH, WARE_WIDTH = 450, 82
LIKENESS_SIZE = (TALE_WIDTH, 190)
FACES_IN_A_ROW = 3
LIFE_HEIGHT, NIGHT_HEIGHT = 78, 48


class Life(NamedTuple):
    name: str
    # None for one of the dead whom the history does not show.
    pawn: Pawn | None
    became: str
    fate: str
    dead: bool = False


def lives_in(game: Playthrough) -> list[Life]:
    """The Warden, then the dead, then the living by how far they rose."""
    sim, seen = game.sim, last_seen(game)
    days = {each.text: day_of(each.tick) for chapter in game.history.chapters for each in chapter.highlights}

    def alive(pawn: Pawn) -> Life:
        came = days.get(f"{pawn.name} joined")
        return Life(pawn.name, pawn, people.title_of(sim, pawn), f"Came on day {came}" if came else "A founder")

    living = sorted(sim.world.pawns.values(), key=lambda pawn: (-pawn.rank - pawn.level, pawn.id))
    dead = []
    for place, death in enumerate(sim.world.chronicle.deaths):
        pawn, fate = seen.get(place), f"Day {day_of(death.tick)}: {death.cause}"
        dead.append(Life(death.name, pawn, people.title_of(sim, pawn) if pawn else "Settler", fate, dead=True))
    return [
        *(alive(each) for each in living if each.warden),
        *dead,
        *(alive(each) for each in living if not each.warden),
    ]


def likeness_of(session: Session) -> Surface:
    """The heart of the colony, as the story ends."""
    heart = cell_centre(defence.heart_of(session.sim)) - (0, TILE)
    picture, camera = Surface(LIKENESS_SIZE), Camera(session.sim.world.bounds, LIKENESS_SIZE, heart)
    camera.zoom = 1
    session.scene.draw(picture, camera, session.sim.world.tick, beat=None)
    return picture


def draw_story(hud: Hud, sim: Simulation, ending: Ending, likeness: Surface, rect: Rect) -> None:
    frame = hud.art(likeness, rect)
    hud.rectangle(theme.INK, frame, 2)
    _draw_tale(hud, ending, Rect(rect.x, frame.bottom + 10, TALE_WIDTH, rect.bottom - frame.bottom - 10))
    side = Rect(rect.x + TALE_WIDTH + 30, rect.y + 4, rect.width - TALE_WIDTH - 30, rect.height - 4)
    made, across = [ware for ware in sim.content.wares if ware in sim.world.chronicle.made], side.width // WARE_WIDTH
    y, floor = side.y, side.bottom - 30 * -(-len(made) // across) - 30
    for standing in goals.standings(sim):
        # One that was still open can no longer be met.
        is_open = standing.state is goals.State.OPEN
        row = GoalRow(
            standing._replace(state=goals.State.MISSED, outlook=Outlook()) if is_open else standing, side.width
        )
        if y + row.height <= floor:
            row.draw(hud, (side.x, y), side)
            y += row.height
    if made:
        y = hud.text("Made and gathered", (side.x, y + 6), Type.SMALL, theme.STRAW).bottom + 16
    for place, ware in enumerate(made):
        at = (side.x + 14 + WARE_WIDTH * (place % across), y + 30 * (place // across))
        hud.icon(f"ware.{ware}", at)
        hud.text(str(sim.world.chronicle.made[ware]), (at[0] + 18, at[1]), Type.STRONG, anchor="midleft")


def _draw_tale(hud: Hud, ending: Ending, rect: Rect) -> None:
    parts = (ending.epilogue, Type.HEADING, theme.WHITE), (ending.tale, Type.BODY, theme.PARCHMENT)
    images = [lettering(text, style, color, rect.width) for text, style, color in parts if text]
    y = rect.y - hud.scrolled("annals", rect, sum(image.height + 14 for image in images) - rect.height, step=24)
    hud.clip(rect)
    for image in images:
        hud.blit(image, (rect.x, y))
        y += image.height + 14
    hud.clip(None)


def draw_people(hud: Hud, lives: list[Life], rect: Rect) -> None:
    def draw_row(row: list[Life], line: Rect) -> None:
        width = line.width // FACES_IN_A_ROW
        for place, life in enumerate(row):
            _draw_life(hud, life, Rect(line.x + place * width, line.y, width, line.height))

    dead = sum(life.dead for life in lives)
    heading = f"{len(lives) - dead} living" + f", and {dead} dead" * bool(dead)
    rows = [lives[first : first + FACES_IN_A_ROW] for first in range(0, len(lives), FACES_IN_A_ROW)]
    draw_table(hud, "annals", rect, ((heading, 6),), rows, LIFE_HEIGHT, draw_row, step=1)


def _draw_life(hud: Hud, life: Life, rect: Rect) -> None:
    frame, x, room = Rect(rect.x + 6, rect.y + 6, 70, 66), rect.x + 84, rect.width - 86
    hud.box(frame, *((theme.INK, theme.STONE) if life.dead else (theme.DEEP_WATER, theme.OAK)))
    if life.pawn:
        hud.icon(faded(portrait(life.pawn), 130) if life.dead else portrait(life.pawn), frame.center, scale=3)
    if life.dead:
        hud.icon("icon.skull", (frame.right - 11, frame.bottom - 11), scale=1)
    hud.text(life.name, (x, rect.y + 6), Type.HEADING, theme.PALE_STONE if life.dead else theme.WHITE, fit=room)
    hud.text(life.became, (x, rect.y + 32), Type.SMALL, theme.GOLD, fit=room)
    hud.text(life.fate, (x, rect.y + 50), Type.SMALL, theme.PINK if life.dead else theme.PARCHMENT, fit=room)
    hud.hotspot(f"life:{life.name}", rect, tooltip=life.fate * life.dead)


def draw_nights(hud: Hud, game: Playthrough, days: list[Day], rect: Rect) -> None:
    headings = (("Day", 8), ("People", 76), ("The night, and under it the day before", 170))
    draw_table(hud, "annals", rect, headings, days, NIGHT_HEIGHT, partial(_draw_night, hud, game), step=1)


def _draw_night(hud: Hud, game: Playthrough, day: Day, rect: Rect) -> None:
    world, chapter, x = game.sim.world, game.history.chapters[day.chapter], rect.x + 170
    marked = [each for each in day.happenings if each.mark]
    night = Day(day.number, day.chapter, [each for each in marked if is_night(each.tick)])
    gravest = night.headline.mark if night.headline else None
    fell = day.number < day_of(world.tick) or since_dawn(world.tick) >= NIGHTFALL
    by_night = _told(night.happenings) or ("No raid came." if fell else "The story ends before nightfall.")
    by_day = _told([each for each in day.happenings if not is_night(each.tick)])
    hud.icon(f"icon.{season_at(chapter.tick, world.scenario)}", (rect.x + 16, rect.centery), scale=1)
    hud.text(str(day.number), (rect.x + 30, rect.centery), Type.HEADING, anchor="midleft")
    later = (each.people for each in game.history.chapters if day_of(each.tick) > day.number)
    hud.text(str(next(later, len(world.pawns))), (rect.x + 96, rect.centery), color=theme.PARCHMENT, anchor="center")
    if gravest:
        hud.icon(themed_icon(ICONS[gravest], hud.theme), (x - 22, rect.centery))
    color = COLORS.get(gravest, theme.WHITE) if gravest else theme.PALE_STONE
    hud.text(by_night, (x, rect.y + (4 if by_day else 13)), Type.STRONG, color, fit=rect.right - x - 6)
    hud.text(by_day, (x, rect.y + 25), Type.SMALL, theme.STRAW, fit=rect.right - x - 6)
    hud.hotspot(f"night:{day.number}", rect, tooltip=f"{by_day} {by_night}" if marked else "")


def _told(happenings: list[Happening]) -> str:
    counts = Counter(each.text for each in happenings)
    told = (f"{text}{f' ({count} times)' * (count > 1)}." for text, count in counts.items())
    return " ".join(told).replace(f"{A_FIGHT} ({counts[A_FIGHT]} times)", f"There were {counts[A_FIGHT]} fights")
