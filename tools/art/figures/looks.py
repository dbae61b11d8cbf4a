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
BERRY = "hjm"
PINK = "whj"
SLATE = "nsq"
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

# Women have the even numbers and men the odd.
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
    "settler12": Look("bonnet", "shawl", BROWN, SILVER, NAVY, NAVY, BLUE),
    "settler13": Look("forked_beard", "apron", FAIR, GINGER, LEATHER, SLATE, RED),
    "settler14": Look("bob", "robe", FAIR, BLACK, RED, RED, GOLD),
    "settler15": Look("turban", "robe", BROWN, BLACK, WHITE, WHITE, ORANGE, "vu"),
    "settler16": Look("puffs", "overalls", DARK, BLACK, SKY, BERRY, PINK, "av"),
    "settler17": Look("eyepatch", "jersey", TAN, LEATHER, RED, RED, RED, "vu"),
    "settler18": Look("sun_hat", "pinafore", FAIR, BLACK, GOLD, GOLD, BERRY, "cl"),
    "settler19": Look("spectacles", "robe", DARK, SILVER, BLUE, BLUE, WHITE),
    "settler20": Look("ponytail", "jersey", TAN, WINE, NAVY, NAVY, GOLD, "tb"),
    "settler21": Look("fur_hat", "tunic", FAIR, SILVER, BLUE, CHESTNUT, WINE),
    "settler22": Look("garland", "bodice", FAIR, CHESTNUT, SKY, WHITE, PINK, "cl"),
    "settler23": Look("tall_hat", "waistcoat", FAIR, COPPER, GOLD, SLATE, NAVY),
    "warden": WARDEN,
}
