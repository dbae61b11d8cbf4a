"""The pages of trades and traits."""

from game.content.definitions import Content
from game.content.scenario import Scenario
from game.queries.help.page import Page, Shelf, fact, text
from game.queries.help.phrases import named, number_of, see_also, shares
from game.queries.wording import listed, span


def trade_page(content: Content, scenario: Scenario, name: str) -> Page:
    chain, found = content.trades[name], []
    works = {each: kind.work for each, kind in content.buildings.items() if kind.work and kind.work.worker in chain}
    for place, (rank, days) in enumerate(zip(chain, content.days_to_rank[name], strict=True)):
        earned = f"After {number_of(days, 'day')} of the work in all" if place else "Anyone, from the start"
        posts = named(content, Shelf.BUILDING, *(each for each, work in works.items() if work.worker == rank))
        speed = f"{earned}, at {content.ranks[rank].speed_percent}% speed."
        found += fact(content.ranks[rank].label, text(speed, posts and text(" Can work at: ", posts)))
    wares = dict.fromkeys(ware for work in works.values() for ware in work.outputs)
    percents = {each: trait.trade_percent.get(name, 100) for each, trait in content.traits.items()}
    found += [
        *fact("Makes", named(content, Shelf.WARE, *wares)),
        *fact("Faster if", named(content, Shelf.TRAIT, *(t for t, n in percents.items() if n > 100), last=" or ")),
        *fact("Slower if", named(content, Shelf.TRAIT, *(t for t, n in percents.items() if n < 100), last=" or ")),
        *see_also("slots", "beds"),
    ]
    places = [content.buildings[each].plural for each in works]
    about = f"A trade, learnt by working at {listed(places)}." if places else "A trade that no workplace calls for."
    picture = f"icon.{next(iter(works), 'people')}"
    return Page(Shelf.TRADE, name, content.ranks[name].label, picture, about, found, "rank promotion")


def trait_page(content: Content, scenario: Scenario, name: str) -> Page:
    trait, step = content.traits[name], content.traits[name].extra_step_ticks
    found = [
        *fact("Kind", "A flaw" if trait.flaw else "A gift", ". Each newcomer has one gift and one flaw."),
        *shares(
            (
                ("Work speed", trait.work_percent),
                ("Building speed", trait.build_percent),
                ("Learning speed", trait.learning_percent),
                ("Appetite", trait.appetite_percent),
            )
        ),
        *fact("Walking", f"{span(abs(step))} {'more' if step > 0 else 'less'} for each cell" * bool(step)),
    ]
    for percent in dict.fromkeys(trait.trade_percent.values()):
        trades = (trade for trade, each in trait.trade_percent.items() if each == percent)
        found += fact(f"{percent}% speed as", named(content, Shelf.TRADE, *trades, last=" or "))
    picture = "icon.warning" if trait.flaw else "icon.star"
    return Page(Shelf.TRAIT, name, trait.label, picture, trait.about, found + see_also("beds"))
