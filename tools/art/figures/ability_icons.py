"""Icons for the warden's abilities."""

from tools.art.figures.fight_icons import boxed
from tools.art.figures.pixels import Pixels, named

ICONS = {
    "cleave flare bash challenge": """
    aazzww..... .......x..x ........g.. .........ge
    ...azwww... .....xxex.. ggggge.g... ........gwe
    .....zwww.. ....xeegex. gavgue....g ........gpe
    ..aa..zwww. ....xegwgex gvggge...w. g......wgpe
    ....z.azww. .c..xgwwgex gvvgue..... gg....wcgpe
    .....z.zzww c....egwex. gvvgue.wwgg .wc.gwwcgpe
    .......azzw ....ynnex.. gvvuue..... .wcwgeccgbe
    ..g........ ...yot..... .gvue....w. ..ccgecyyge
    ..gwwwwwwww ..yot...... .gvue.....g ...ygeyo..e
    gtgllllll.. .yot..c.... ..ge...g... ...r...r...
    ..e........ .ot..c..... ........g.. ....rrm....
    """,
    "command rescue charge bind": """
    ........... ..6........ .........ww .cy.....wc.
    ...wl...... .66........ .aazz...wwl ccyy...wwwc
    ge.wln..... 666555554.. .......wwl. yccyy.wlwcl
    gewlllwwwwl .54........ azz...wwl.. .yccowwwcl.
    gewllllnnns ..4........ .....wwl... ..yowwrcl..
    gelllsss... .....ffd... .g..wwl.... ...wwrrrl..
    gellnwlln.. avw.ffd.... .ggwwl..zza ..wwwcrloy.
    gelnnsss... vvwffffffff ..ggl...... .wlwcclocyy
    genns.lns.. vvcffffdttt ..ogee.zzaa wwwcl..yccy
    ex.ssssq... uucdfffffd. got..e..... cwcl....yyo
    ........... uul.ddoo... ge......... .ll......o.
    """,
}


def sprites() -> dict[str, Pixels]:
    return {f"icon.{name}": boxed(picture) for name, picture in named(ICONS).items()}
