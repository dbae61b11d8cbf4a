"""Icons for weapons, orders and what befalls a fighter."""

from tools.art.figures.pixels import Pixels, named

ICONS = {
    "spear bow undo flag": """
    .........ww ...cyyo.... ...w....... gg.........
    .......wwwl ...l..yo... ..wc....... yoxxxrrrrrm
    ......wwwl. ...l...yo.. .wwcwwcc... yoxrrgrrrm.
    ......wwln. ...l....o.. wwcccccccy. yoxrgwerm..
    .....xlnn.. rr.l....ow. .cccyyyyccy yoxrgeerrm.
    ....yrm.... .rcccccccww ..cy....ccy yormmmmmmmm
    ...yo.rm... rr.l....ol. ...y.....cy yo.........
    ..yo...m... ...l....o.. ........wcy yo.........
    .yo........ ...l...yt.. ...wwwcccy. yo.........
    yo......... ...l..ot... ...cyyyyo.. ot.........
    o.......... ...yoot.... ........... ot.........
    """,
    "swap stun sack seal": """
    .......g... ..g........ ..cy.yo.... ...wlsln...
    .......gg.. .gwg.cc.... ...cyo..... .wlllslnns.
    .wwgggggge. gwwwg..c.g. ...rrm..... .llpmxmpns.
    .geeeeeeeex .gge....gwg ..cyyyo.... wlpmxexmpns
    .......ee.. .g.e.....g. .cyyyyoo... llmxegexmns
    ...z...x... ........... cyyyyyoot.. ssxegwgexqq
    ..zz....... c.......... cyyyyooot.. lnmegwgemns
    .zzwzzzzza. c.....g...y yyyyoookgg. lnpmegempsq
    aaaaaaaaav. .c...gwg.y. yyooookgwge .nnpmmmpsq.
    ..aa....... ..cy.gge... .oottbkggee .nsnnqnssq.
    ...v....... .....g.e... ..ttbb..ee. ...ssqsq...
    """,
}


def sprites() -> dict[str, Pixels]:
    return {f"icon.{name}": boxed(picture) for name, picture in named(ICONS).items()}


def boxed(picture: Pixels) -> Pixels:
    """Outline an icon and pad it to the size of the sword's, so that a row of them lines up."""
    return picture.moved(1, 1).outlined().framed(13, 13)
