"""What soldiers wear, seen facing south, east and north, and in a portrait."""

from dataclasses import dataclass

from tools.art.figures.bodies import NECK_HEIGHT
from tools.art.figures.pixels import Pixels, grid, grids


@dataclass(frozen=True)
class Uniform:
    hats: list[Pixels]
    torsos: list[Pixels]
    packs: list[Pixels]
    sleeves: str
    trousers: str
    portrait_hat: Pixels
    shoulders: Pixels


# A brim and no plume set this helmet apart from the warden's, and leave the hair in view.
KETTLE_HAT = """
    .............. .............. ..............
    .....wwll..... .....wwll..... .....wwll.....
    ....wwwlln.... ....wwwlln.... ....wwllln....
    ...wwlllnns... ...wwlllnns... ...wllllnns...
    ...wllllnns... ...wllllnns... ...llllnnns...
    ...avvvvvuu... ...avvvvvuu... ...avvvvvuu...
    .wwwwlllllnns. .wwwlllllllnn. .wwllllllnnns.
    lnnssssssssssq lnnnnsssssssss wlllllnnnnnssq
    .............. sq............ .nssssssssssq.
"""
TABARD = """
    .nlllns. .nnllll. .nlllns.
    .aaavvu. .uvvaaw. .aavvvu.
    .avwwvu. .uvvvaw. .avvvvu.
    .avwcvu. .pbbbbg. .bbbbbp.
    .bbbgbp. .uvvvaw. .avvvvu.
    ..avvu.. ...vvvc. ..vvuu..
"""
KETTLE_PORTRAIT = """
    .......wwln.......
    .....wwwllnns.....
    ....wwlwllnnns....
    ...wwllwllnnnss...
    ...avgvvvgvvugu...
    .wwwwwllllllllnns.
    wlnnnssssssssssssq
"""
MAIL_SHOULDERS = """
    ..lavnlnlnlnsvun..
    .lnaavnlnlnsvvuns.
    lnlavvvvwwvvvvusns
    nlnavvvvwcvvvuunsq
"""

# The pale brim and the red feather keep a green cap from sinking into grass.
FEATHERED_CAP = """
    ..xr............ xr.............. ............xr..
    ..xrr..54....... xrr..54......... .......54..xrm..
    ...xrm5543...... .xrr5544........ ......5443xrm...
    ....rm54433..... ..rrm54443...... .....54443rm....
    ....5rm44332.... ...4rm444433.... ....5544433m....
    ...554g443332... ..654g44443333.. ...5544443332...
    ..665444333354.. ..66655443333354 ..654444333324..
    ..326665555432.. ...2236666555542 ..366555554432..
    ................ ................ ....33333222....
"""
JERKIN = """
    .654443. .344455. .554443.
    .3o5432. .234o44. .344432.
    .43ot32. .2333o3. .433332.
    .bbbgbp. .pbbbbg. .bbbbbp.
    .443332. .233344. .443332.
    .4.33.2. .2.33.4. .4.33.2.
"""
QUIVER = """
    .w.r........ .w.r........ ............
    rwwr........ rwwr........ ............
    rrwc........ rrwc........ ............
    .c.c........ .c.c........ .w.r........
    .yyyo....... .yyyo....... rwwr........
    .ottb....... .ottb....... rrwcy.......
    ..ottb...... ..otb....... ..cyot......
    ...ottb..... ..ottb...... ..yottt.....
    ....otb..... ...yoo...... ...tottyb...
    ............ ...ottb..... .....tyttb..
    ............ ....tbb..... .......tbb..
"""
CAP_PORTRAIT = """
    .xr.....554.......
    .xxrr.555443......
    ..xrrm55444333....
    ...5rrm44443332...
    ..5544gg44333322..
    .6666544433335554.
    .3226666555554221.
"""
MANTLE_SHOULDERS = """
    ..5554EEEEEE4332..
    .55yo544FF4443332.
    5444yot4ge44333322
    43343yot4333232221
"""
ARROWS_PORTRAIT = """
    .w..
    rwr.
    rcr.
    .c..
    yyo.
"""

SPEARMAN = Uniform(
    hats=grids(KETTLE_HAT, -7, -13),
    torsos=grids(TABARD, -4, -NECK_HEIGHT),
    packs=[Pixels()] * 3,
    sleeves="avu",
    trousers="sq",
    portrait_hat=grid(KETTLE_PORTRAIT),
    shoulders=grid(MAIL_SHOULDERS, top=15),
)
ARCHER = Uniform(
    hats=grids(FEATHERED_CAP, -8, -13),
    torsos=grids(JERKIN, -4, -NECK_HEIGHT),
    packs=[quiver.moved(x, -13) for quiver, x in zip(grids(QUIVER), (-10, -10, -8), strict=True)],
    sleeves="543",
    trousers="tb",
    portrait_hat=grid(CAP_PORTRAIT),
    shoulders=grid(ARROWS_PORTRAIT, top=11) + grid(MANTLE_SHOULDERS, top=15),
)
