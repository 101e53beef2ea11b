"""The small things in a level: what is read, collected, ridden and avoided."""

from pygame import Surface, Vector2

from game.view import palette

from ..canvas import blank
from .pen import Strips, centred, drawing, drawings, layered, outlined, standing

SIGN = drawing("""
    sssssssssss.ss
    saaaaaaaaaasao
    saBBBaBBaBBBao
    .saaaaaaaaaaao
    saBBaBBBBaBaao
    saaaaaaaaaaaao
    saBBBBaBBaaaso
    oooooooooooooC
    ......bb......
    ......oC......
    ......oC..L...
    ...L..oC.Le...
    ...eL.oC.e....
""")

SPRING_CAP = drawing("""
    .cccGGGGGGGGG.
    GGGGGGGGGGGGGo
    .oooooooooooo.
""")
SPRING_FOOT = drawing("344444333332")
SPRING_COILS = [
    drawing("w5554443 .222222. w5554443"),
    drawing("w5554443"),
    drawing("w554... ..3443. ....332 ..5544. w554... ..3443. ....332 ..5544. w554... ..3443."),
    drawing("w55443.. ....3322 ..5544.. w554.... ..3443.. ....3322"),
]

GEM = drawing("""
    ..wcccGG..
    .cwcccGGG.
    ccwcccGGGo
    GGGwwccooo
    GGGccGGooC
    .GGccGGoC.
    ..GGcGoC..
    ...GcGC...
    ....Go....
""")
GLINTS = drawings("""
    .....  .....  .....  .....  ..w..  .....
    .....  .....  .....  ..w..  ..w..  .w.w.
    .....  .....  .....  .www.  wwwww  ..w..
    .....  .....  .....  ..w..  ..w..  .w.w.
    .....  .....  .....  .....  ..w..  .....
""")

BURR_SPIKES = 6
BURR_FRAMES = 4
BURR_BODY = drawing("""
    ..llRR..
    .lRbbRR.
    lRbbbbRR
    RwbbbbwR
    RwwbbwwR
    RRbbbbRB
    .RRbbRB.
    ..RBBB..
""")

SPIKES = drawing("""
    ........k.......
    .......kRk......
    .......kRk......
    ..k....kRk...k..
    .kRk..kRRBk.kRk.
    .kRk..kwRBk.kRk.
    .kRk..kw43k.kRk.
    kwRBk.kw43kkwRBk
    kw43kkw5432kw43k
    kw43kkw5432kw43k
    w5432kw5432w5432
    5443225443254432
    kkkkkkkkkkkkkkkk
""")

LIFT = drawings("""
    .kkkkkkkkkkkkkkk  kkkkkkkkkkkkkkkk  kkkkkkkkkkkkkkk.
    kw555kcccccccccs  cccccccccccccccs  cccccccccck5554k
    k5444kssssssssso  ssssssssssssssso  ssssssssssk5443k
    k5w23koooooooooC  oooooooooooooooC  ooooooooook4w22k
    k4223kCCCCCCCCCB  CCCCCCCCCCCCCCCB  CCCCCCCCCCk4222k
    k4333kkkkkkkkkkk  kkkkkkkkkkkkkkkk  kkkkkkkkkkk4332k
    k4332kbbbbbssbbb  bbbssbbbbbbssbbb  bbbssbbbbbk4332k
    k4332kbbbboCCobb  bboCCobbbboCCobb  bboCCobbbbk4332k
    k4GG2kobboCbbCob  boCbbCobboCbbCob  boCbbCobbok4GG2k
    k4Go2kCooCbGGbCo  oCbGGbCooCbGGbCo  oCbGGbCooCk4Go2k
    k4332kbCCbbbbbbC  CbbbbbbCCbbbbbbC  CbbbbbbCCbk4332k
    k4333kkkkkkkkkkk  kkkkkkkkkkkkkkkk  kkkkkkkkkkk4332k
    k4523koCoooooooo  oooooooCoooooooo  oooooooCook4522k
    k3223kCBCCCCCCCC  CCCCCCCBCCCCCCCC  CCCCCCCBCCk3222k
    k2222kBbBBBBBBBB  BBBBBBBbBBBBBBBB  BBBBBBBbBBk2221k
    .kkkkkkkkkkkkkkk  kkkkkkkkkkkkkkkk  kkkkkkkkkkkkkkk.
""")

THIN_LIFT = drawings("""
    .kkkkkkkkkkkkkkk  kkkkkkkkkkkkkkkk  kkkkkkkkkkkkkkk.
    kw554kcccccccccs  cccccccscccccccs  cccccccccck5554k
    k4GG3ksssssssssC  sssssssCsssssssC  ssssssssssk4GG2k
    k4Go2koooooooooB  oooooooBoooooooB  ooooooooook4Go2k
    .k322kkkkkkkkkkk  kkkkkkkkkkkkkkkk  kkkkkkkkkkk322k.
    ..kkk...........  ................  ...........kkk..
""")


def _spring(coil: Surface) -> Surface:
    top = 14 - coil.height
    layers = (SPRING_CAP, 1, top - 3), (coil, 8 - coil.width // 2, top), (SPRING_FOOT, 2, 14)
    return outlined(layered(16, *layers))


def _gem(step: int) -> Surface:
    """A slanting band of light crosses the facets and ends in a twinkle."""
    gem = GEM.copy()
    for y in range(gem.height):
        for x in range(gem.width):
            if gem.get_at((x, y)).a and (x + y) // 3 == step:
                gem.set_at((x, y), palette.WHITE)
    return layered(16, (outlined(centred(16, gem)), 0, 0), (GLINTS[step], 10, 2))


def _burr(step: int) -> Surface:
    """The thorns turn while the scowl stays upright."""
    thorns = blank(16, 16)
    for y in range(1, 15):
        for x in range(1, 15):
            radius, angle = Vector2(x - 7.5, y - 7.5).as_polar()
            between = (angle * BURR_SPIKES / 360 - step / BURR_FRAMES) % 1
            if radius < 3 + 10 * abs(between - 0.5):
                thorns.set_at((x, y), palette.CREAM if radius > 5.4 else palette.RED)
    return outlined(layered(16, (thorns, 0, 0), (BURR_BODY, 4, 4)))


def strips() -> Strips:
    return {
        "sign": [outlined(standing(16, SIGN))],
        "spring": [_spring(coil) for coil in SPRING_COILS],
        "gem": [_gem(step) for step in range(len(GLINTS))],
        "hazard": [_burr(step) for step in range(BURR_FRAMES)],
        "deadly": [layered(16, (SPIKES, 0, 16 - SPIKES.height))],
        "platform": LIFT,
        "platform_thin": [layered(16, (part, 0, 0)) for part in THIN_LIFT],
    }
