"""The pictures in the HUD and the menus, and the window's icon."""

from pygame import Surface

from game.view import palette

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

# An air jump, a dash, a dash in the air, a dash jump and a wall jump.
MOVES = drawings("""
    .....w.....  ...........  .....wwwww.  ...........  55.........
    ....www....  ......w....  .......www.  .....www...  55...wwww..
    ...ww.ww...  ......ww...  ......wwww.  ....w...w..  55.....ww..
    ..ww...ww..  .4.wwwwww..  .....www.w.  ...w.....w.  55....w.w..
    ...........  ...wwwwwww.  ....www..w.  ...w.....w.  55...w.....
    .....w.....  .4.wwwwww..  ...www.....  ..w.....www  55..w......
    ....www....  ......ww...  ....w......  www......w.  55.w.......
    ...ww.ww...  ......w....  .4.........  ...........  55..w......
    ..ww...ww..  ...........  4..4.......  55555555555  55...w.....
""")
_MOVE_KEYS = ("air_jumps", "dash_distance", "air_dashes", "dash_jump_speed", "wall_moves")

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
    counters = {name: outlined(centred(9, icon)) for name, icon in icons.items()}
    moves = zip(_MOVE_KEYS, MOVES, strict=True)
    return counters | {f"icon_no_{key}": _crossed_out(move) for key, move in moves}


def _crossed_out(move: Surface) -> Surface:
    picture = outlined(layered(15, (move, 2, 3)))
    for step in range(1, 13):
        picture.fill(palette.RED, (step, step, 2, 1))
    return outlined(picture)


def medals() -> list[Surface]:
    """None, bronze, silver and gold. Each hangs from a ribbon, and has its place on its face."""
    empty, *won = drawings("""
        mm.......mm  ww4.....4ww  443.....344  RRr.....rRR
        .mm.....mm.  .ww4...4ww.  .443...344.  .RRr...rRR.
        ..mm...mm..  ..ww4.4ww..  ..443.344..  ..RRr.rRR..
        ...mmmmm...  ...ooCCC...  ...ww555...  ...wwGGG...
        ..mpppppm..  ..oCCCCCC..  ..w555555..  ..wGGGGGG..
        .mpppppppm.  .oCCcccCCB.  .w55115554.  .wGGGbGGGo.
        .mpppppppm.  .oCCCCcCCB.  .w55551554.  .wGGbbGGGo.
        .mpppppppm.  .CCCCccCCB.  .555515554.  .GGGGbGGGo.
        .mpppppppm.  .CCCCCcCCB.  .555155554.  .GGGGbGGGo.
        .mpppppppm.  .CCCcccCBB.  .555111544.  .GGGbbbGoo.
        ..mpppppm..  ..CCCCCBB..  ..5555544..  ..GGGGGoo..
        ...mmmmm...  ...BBBBB...  ...44444...  ...ooooo...
    """)
    return [centred(14, empty), *(outlined(centred(14, medal)) for medal in won)]


def pictures() -> dict[str, Surface]:
    portrait = layered(32, (HALF_PORTRAIT, 1, 1), (mirrored(HALF_PORTRAIT), 16, 1))
    return {"icon": outlined(portrait), "panel": pinwheel(PANEL_QUARTER), "key": KEY}
