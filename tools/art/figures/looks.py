"""Who wears what: each look picks a head and an outfit, and fills their colour slots."""

from dataclasses import dataclass

FAIR, TAN, BROWN, DARK = "fdh", "dox", "otx", "tbx"

# Ramps run light, middle, dark. None is green, so that nobody is lost on grass.
GINGER = "exm"
COPPER = "eex"
CHESTNUT = "otb"
BLACK = "sqk"
BLONDE = "cyo"
WHITE = "wcl"
SILVER = "wln"
BLUE = "avu"
SKY = "zav"
NAVY = "vuq"
RED = "xrm"
WINE = "rmp"
ORANGE = "gex"
GOLD = "cge"
ROSE = "hji"
LEATHER = "tbp"


@dataclass(frozen=True)
class Look:
    head: str
    outfit: str
    skin: str
    hair: str
    cloth: str
    sleeves: str
    trim: str
    trousers: str = "sq"

    @property
    def slots(self) -> dict[str, str]:
        ramps = {
            "FER": self.skin,  # face, its shade, cheeks
            "GHI": self.hair,
            "ABC": self.cloth,
            "LMN": self.sleeves,
            "XYZ": self.trim,  # hats, ribbons and sashes
            "TU": self.trousers,
            "K": "k",  # eyes have their own slot so that they can be found and closed
        }
        return {slot: color for slots, ramp in ramps.items() for slot, color in zip(slots, ramp, strict=True)}


WARDEN = Look("helmet", "tabard", FAIR, CHESTNUT, BLUE, SILVER, RED, "ln")

LOOKS = {
    "settler0": Look("braids", "pinafore", FAIR, GINGER, BLUE, BLUE, BLUE, "cl"),
    "settler1": Look("wool_cap", "tunic", FAIR, CHESTNUT, RED, RED, BLUE),
    "settler2": Look("kerchief", "bodice", TAN, BLACK, NAVY, WHITE, RED, "do"),
    "settler3": Look("straw_hat", "overalls", FAIR, CHESTNUT, BLUE, ORANGE, RED, "vu"),
    "settler4": Look("bun", "shawl", FAIR, SILVER, WINE, WINE, ORANGE),
    "settler5": Look("greybeard", "tunic", TAN, SILVER, NAVY, BLUE, NAVY, "tb"),
    "settler6": Look("curls", "bodice", DARK, BLACK, ORANGE, WHITE, GOLD, "tb"),
    "settler7": Look("tousled", "waistcoat", FAIR, COPPER, BLUE, WHITE, RED, "tb"),
    "settler8": Look("long_hair", "bodice", FAIR, BLONDE, ROSE, ROSE, RED, "cl"),
    "settler9": Look("headband", "overalls", BROWN, BLACK, LEATHER, WHITE, RED),
    "settler10": Look("hood", "pinafore", BROWN, BLACK, RED, RED, SKY),
    "settler11": Look("feather_cap", "waistcoat", DARK, BLACK, WINE, GOLD, RED),
    "warden": WARDEN,
}
