"""News, the last refusal, and a line on what to do next."""

from functools import lru_cache, partial

from pygame import Rect, Surface

from game.model.clock import NIGHTFALL, day_of, since_dawn
from game.model.places import Barrow
from game.model.tasks import ConstructionTask
from game.queries import fight
from game.ui import theme
from game.ui.session import Session
from game.ui.theme import Type, font
from game.ui.widgets.hud import Hud

NEWS_WIDTH, NEWS_HEIGHT = 320, 58


def draw_messages(hud: Hud, session: Session) -> None:
    for place, news in enumerate(session.notices.news):
        rect = Rect(hud.rect.centerx - NEWS_WIDTH // 2, 52 + place * (NEWS_HEIGHT + 2), NEWS_WIDTH, NEWS_HEIGHT)
        hud.panel("news", rect)
        hud.icon(news.icon, (rect.x + 29, rect.centery))
        hud.text(news.title, (rect.x + 52, rect.y + 9), Type.STRONG, fit=NEWS_WIDTH - 66)
        hud.text(news.detail, (rect.x + 52, rect.y + 29), Type.SMALL, theme.STRAW)
        if news.cell:
            hud.hotspot("news", rect, partial(session.look_at, news.cell))
    if refusal := session.notices.refusal:
        hud.note(refusal, (hud.rect.centerx, hud.rect.bottom - 130), "midbottom", theme.CRIMSON)
    if not session.debugging:
        _draw_reminders(hud, session)


def _draw_reminders(hud: Hud, session: Session) -> None:
    sim = session.sim
    lines: list[tuple[str, str, Barrow | None]] = []
    if sim.world.encounter:
        if sim.world.encounter.round == 1 and sim.world.encounter.fighters:
            lines.append(("icon.sword", "Click a cell to move, or a monster to strike. Then end the turn.", None))
    elif since_dawn(sim.world.tick) < NIGHTFALL:
        for barrow in sim.world.barrows.values():
            day, kinds = fight.next_raid(sim, barrow)
            when = "at 22:00" if day == day_of(sim.world.tick) else f"on the night of day {day}"
            if kinds:
                lines.append(("icon.moon", f"{barrow.name} opens {when}", barrow))
        if day_of(sim.world.tick) == 1 and (hint := _first_steps(session)):
            lines.append(("icon.scroll", hint, None))
    for place, (icon, text, subject) in enumerate(lines[:4]):
        rect = hud.surface.blit(_chip(icon, text), (8, 52 + 30 * place))
        if subject:
            hud.hotspot("raid", rect, partial(_show, session, subject.id), "Click to see what will come.")


@lru_cache(maxsize=16)
def _chip(icon: str, text: str) -> Surface:
    hud = Hud.off_screen((font(Type.SMALL).size(text)[0] + 38, 27))
    hud.box(hud.rect, theme.INK, theme.BARK)
    hud.icon(icon, (15, hud.rect.centery), scale=1)
    hud.text(text, (28, hud.rect.centery), Type.SMALL, theme.PARCHMENT, anchor="midleft")
    return hud.surface


def _show(session: Session, barrow_id: int) -> None:
    session.select(barrow_id)
    session.look_at(session.sim.world.barrows[barrow_id].area.centre)


def _first_steps(session: Session) -> str:
    sim = session.sim
    sites = [task for task in sim.world.tasks.values() if isinstance(task, ConstructionTask)]
    if any(each.built and sim.kind_of(each).buildable for each in sim.world.buildings.values()):
        return ""
    if not sites:
        return "Choose House below, and click on open ground"
    return "Select the site and open a worker slot" if all(task.open_slots == 1 for task in sites) else ""
