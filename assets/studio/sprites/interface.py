"""The pictures in the HUD and the menus, and the window's icon."""

from pygame import Surface

from .pen import centred, drawing, drawings, layered, mirrored, outlined, pinwheel

HUD_GEM, HUD_CLOCK, HUD_SKULL = drawings("""
    .wccGG.  ..555..  .wwwww.
    cwccGGo  .5wkw5.  wwwwww5
    GGwccoo  5wwkww4  wkkwkk5
    GGccGoC  5wwkkw4  wkkwkk5
    .GGcoC.  5wwwww4  wwwkw55
    ..GGC..  .5www4.  .5ww55.
    ...o...  ..444..  .w.w.5.
""")

PANEL_QUARTER = drawing("""
    ..kkkkkkkkkk
    .kaaalrmmmmm
    kacakkkkkkkk
    kaaknnnnnnnn
    kaknpppnnnnn
    klknpnnnnnnn
    krknpnnnnnnn
    kmknnnnnnnnn
    kmknnnnnnnnn
    kmknnnnnnnnn
    kmknnnnnnnnn
    kmknnnnnnnnn
""")

KEY = drawing("""
    .kkkkkkkkkk.
    kcwwwwwwwwck
    kwccccccccck
    kwccccccccck
    kwccccccccck
    kwccccccccck
    kwccccccccck
    kwccccccccck
    kwccccccccck
    ktcccccccctk
    kuttttttttuk
    .kkkkkkkkkk.
""")

HALF_PORTRAIT = drawing("""
    ..bb...........
    ..bbb..........
    ..booo.........
    .oooooo........
    .oorrooo.......
    .oorrrooo......
    .oorrrrooo.....
    .tormmrrtto...u
    .ttrmmmrtttuuuu
    .ttrcmcttttttuu
    ..ttccttttttttu
    ..utttttttttttt
    ...uttttcccttto
    ...utttttttttto
    ..uttttkwktttoo
    .utttttkkktttoo
    uutttttkkktttoo
    ..ccttttkktttoo
    .ccccllttttttoo
    cccccccctttcccc
    ..cccccccccckkk
    ....ccccccccckk
    .....ttccbcccck
    .....TTttcbbbbc
    .....AATTtcccrr
    .....TAAATTtccc
    ......TAAAATTTT
    ........TTAAAAA
    ...........TTTT
""")


def hud_icons() -> dict[str, Surface]:
    icons = {"icon_gem": HUD_GEM, "icon_clock": HUD_CLOCK, "icon_skull": HUD_SKULL}
    return {name: outlined(centred(9, icon)) for name, icon in icons.items()}


def medals() -> list[Surface]:
    """None, bronze, silver and gold. Each has as many marks as its rank."""
    faces = drawings("""
        ..mmmmm..  ..ssooo..  ..ww555..  ..wwGGG..
        .m.....m.  .soooooC.  .w555554.  .wGGGGGo.
        m.......m  soooooooC  w55555554  wGGGGGGGo
        m.......m  ooooboooC  555151554  GGbGbGbGo
        m.......m  ooooboooC  555151554  GGbGbGbGo
        m.......m  ooooboooC  555151554  GGbGbGbGo
        m.......m  oooooooCC  555555544  GGGGGGGoo
        .m.....m.  .oooooCC.  .5555544.  .GGGGGoo.
        ..mmmmm..  ..CCCCC..  ..44444..  ..ooooo..
    """)
    return [centred(11, faces[0]), *(outlined(centred(11, face)) for face in faces[1:])]


def pictures() -> dict[str, Surface]:
    portrait = layered(32, (HALF_PORTRAIT, 1, 1), (mirrored(HALF_PORTRAIT), 16, 1))
    return {"icon": outlined(portrait), "panel": pinwheel(PANEL_QUARTER), "key": KEY}
