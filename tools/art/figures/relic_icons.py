"""Icons for the relics. Each has a violet glint, because they come out of barrows."""

from tools.art.figures.fight_icons import boxed
from tools.art.figures.pixels import Pixels, grid, named

ICONS = {
    "chalice resin laces quiver": """
    .gggggge... ....h...... w.......... ..r.r.r....
    gmrrxrrme.. ....h...... ww...yyyo.. .xrxrxr....
    ggggggeee.. ...hhe..... cwww.otb... ..o.o.o....
    xhrrrrrmm.. ..hwhee.... .cwwwotb... .wwwwwcl...
    xhrrrrrmm.. .hwhheeex.. wwccwgtb... .wcwcwll...
    .xrrrrmm... .hwheggex.. .cwwcotb... ..wwwcl.t..
    ..rrrmm.... hhheggeexj. ..lllottoo. ..kwkcl..t.
    ....ge..... hhheggexxj. ....ootttot ..wwccl..t.
    ....ge..... .jheeexxj.. ....ottttbb ..wnwnl.t..
    ...gree.... .jjxxxjjj.. ....gge.gee ..wwcclb...
    .gggeeex... ...jjjj.... ........... ...wcl.....
    """,
    "knuckle lantern crown": """
    ........... ...gge..... ...........
    .wl.wl..... ..g...e.... ...........
    wlnwlnwl... ...gee..... .....w.....
    llsllslnln. .ggggeex... w...gge...g
    lnslnslsns. .gvvzvux... gg..gge..ge
    ssssqnsqsq. .gvzzaux... gge.gge.gee
    wlllnsnnns. .gazwzux... gwgggggggee
    lnnnsqn3sq. .gzwwzax... ggzggrggzee
    .3nnnnssq.. .eazzavx... ggaggmgeaex
    ..4nnssq... ggggeeexx.. eeeeeeeexxx
    ..nnsssq... .ttttbbb... .mmmmmmmmm.
    """,
}
GLINT = grid(
    """
    ..i..
    .iji.
    ijwji
    .iji.
    ..i..
    """
)


def sprites() -> dict[str, Pixels]:
    return {f"icon.{name}": (boxed(relic) + GLINT.moved(8, 0)).framed(13, 13) for name, relic in named(ICONS).items()}
