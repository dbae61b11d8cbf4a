"""The kinds of land."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Land:
    label: str
    about: str
    cliff: bool = False
    river: bool = False
    # Broken lines of cliff across the wilds.
    scarps: bool = False
    # The half-width of the water by the town, where there is no river.
    pond: int = 4
    # How much of the wilds each covers, from -1 for none to 1 for all.
    woods: float
    lakes: float = -1
    crags: float = -1
    # The half-widths of the town's glade, and of the cut that a trail makes through the forest.
    glade: float = 16.5
    ride: float = 2
    # Added to a tree's chance of being a pine, and of being dark.
    pines: float = 0
    darkness: float = 0
    lone_trees: tuple[str, ...]
    # By the town.
    bushes: int = 16
    boulders: int = 24
    # What an outlying glade may hold.
    finds: tuple[str, ...]


LANDS = {
    "valley": Land(
        label="River valley",
        about="A wide glade under the cliffs, and a river that can be crossed only at its fords.",
        cliff=True,
        river=True,
        woods=0.55,
        lakes=-0.75,
        lone_trees=("oak", "oak", "pine", "birch", "autumn oak"),
        finds=("berries", "ore", "boulder", "berries"),
    ),
    "lakes": Land(
        label="Lakes",
        about="Fish on every side, but few berries. Raids come along the necks of land between the waters.",
        pond=6,
        woods=0.15,
        lakes=0.05,
        pines=-0.5,
        darkness=-0.15,
        lone_trees=("birch", "birch", "autumn birch", "oak"),
        bushes=12,
        boulders=14,
        finds=("berries", "boulder", "ore"),
    ),
    "highlands": Land(
        label="Highlands",
        about="Open moor among scarps, rich in stone and ore. Timber is thin, and little stands in a raid's way.",
        cliff=True,
        woods=-0.25,
        lakes=-0.65,
        crags=-0.5,
        scarps=True,
        pines=1,
        lone_trees=("pine", "pine", "pine", "autumn birch"),
        bushes=12,
        boulders=34,
        finds=("ore", "boulder", "ore", "berries"),
    ),
    "forest": Land(
        label="Deep forest",
        about="Timber and berries without end, but room has to be felled. Narrow rides are easy to wall.",
        woods=1,
        glade=14,
        ride=1.5,
        pines=-0.15,
        darkness=0.2,
        lone_trees=("oak", "autumn oak", "autumn oak"),
        bushes=22,
        boulders=14,
        finds=("berries", "berries", "ore", "boulder"),
    ),
}
