"""News, the last refusal, and a line on what to do next."""

from functools import partial

from pygame import Rect

from game.model.clock import NIGHTFALL
from game.model.tasks import ConstructionTask
from game.queries.wording import capitalised
from game.ui import theme
from game.ui.draw.badges import themed_icon
from game.ui.lettering import height_of, lettering
from game.ui.list_view import LONG
from game.ui.news import News
from game.ui.panels import boards, build_bar, fight_bar, handy, turn_order
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets import card
from game.ui.widgets.hud import Hud

NEWS_WIDTH, NEWS_HEIGHT = 380, 58


def draw_messages(hud: Hud, session: Session, pointing_at: Rect | None) -> None:
    """Under the tutorial's card there is room only for the latest news, and none near what it is pointing at."""
    lesson = hud.rect_of("tutorial")
    top, latest = (lesson.bottom + 32, session.notices.news[-1:]) if lesson else (50, session.notices.news)
    for news in () if session.board or session.sim.world.encounter else latest:
        left = max(hud.rect.centerx - NEWS_WIDTH // 2, boards.TABS.right + 8)
        width = min(NEWS_WIDTH, hud.rect.right - card.WIDTH - 12 - left)
        detail = lettering(news.detail, Type.SMALL, theme.STRAW, width - 66)
        rect = Rect(left, top, width, NEWS_HEIGHT + detail.height - height_of(Type.SMALL))
        top = rect.bottom + 2
        if pointing_at and rect.inflate(0, 2 * NEWS_HEIGHT).colliderect(pointing_at):
            continue
        hud.panel("news", rect)
        hud.icon(themed_icon(news.icon, hud.theme), (rect.x + 29, rect.centery))
        hud.text(capitalised(news.title), (rect.x + 52, rect.y + 9), Type.STRONG, fit=width - 66)
        hud.blit(detail, (rect.x + 52, rect.y + 29))
        if news.place:
            hud.hotspot("news", rect, partial(_go_to, session, news), "Go to the next of them." * bool(news.gathered))
    bar_height = fight_bar.HEIGHT if session.sim.world.encounter else build_bar.HEIGHT + handy.HEIGHT
    above_bar = (
        hud.rect.centerx,
        hud.rect.bottom
        - bar_height
        - (56 if session.command_post.current and session.command_post.current[0].abilities else 10),
    )
    if refusal := session.notices.refusal:
        hud.note(refusal, above_bar, "midbottom", theme.CRIMSON)
    elif session.notices.confirmation:
        hud.note(session.notices.confirmation, above_bar, "midbottom", theme.GRASS)
    elif not session.board and not session.debugging and not lesson and (hint := _hint(session)):
        # In a fight it keeps off the field, above the crawl.
        hud.note(
            hint, *((turn_order.below(hud), "topright") if session.sim.world.encounter else (above_bar, "midbottom"))
        )


def _go_to(session: Session, news: News) -> None:
    if place := news.turn():
        session.show(place)


def _hint(session: Session) -> str:
    world = session.sim.world
    if world.encounter:
        is_new = world.encounter.fighters and not world.chronicle.kills and not world.crawl and not session.time_passes
        is_new = is_new and not session.command_post.automatic
        return "Click a cell to move, or a monster to strike. A red arrow is a blow that would land." if is_new else ""
    # Whoever has a city to run needs no hint, and it would cost a look at every task in every frame.
    if world.tick >= NIGHTFALL or session.tool or not session.hinting or len(world.pawns) > LONG:
        return ""
    if any(isinstance(task, ConstructionTask) for task in world.tasks.values()):
        return "Select a site, read its forecast, and open a worker slot."
    return "" if session.sim.layout.workplaces else "Choose a building below, and click on open ground."
