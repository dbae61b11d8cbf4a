"""The clicks that lead to a control, whatever the player has open or is holding."""

from game.model.places import Building
from game.ui.session import Session
from game.ui.tutorial.step import Step

PUT_DOWN = "Right-click, to put down what you are holding."


def by_way_of_panel(session: Session, building: Building, step: Step, *, upkeep_page: bool = False) -> Step:
    """For a step whose control is in the building's panel."""
    if session.selected != building.id:
        if session.tool:
            return step.asking(PUT_DOWN)
        return step.asking(f"Click {building.name}, to open its panel.", building.area)
    if building.built and session.upkeep_page is not upkeep_page:
        page = "Upkeep" if upkeep_page else "Work"
        return step.asking(f"Turn to the panel's {page} page.", f"page:{page.lower()}")
    return step


def by_way_of_tool(session: Session, name: str, step: Step) -> Step:
    """For a step that is taken with that kind of building in hand."""
    kind = session.sim.content.buildings[name]
    if session.tool and session.tool.name == name:
        return step
    if session.build_group == kind.group:
        return step.asking(f"Click {kind.label}, in the bar below.", f"tool:{name}")
    return step.asking(f"Click {kind.group}, in the bar below.", f"group:{kind.group.lower()}")
