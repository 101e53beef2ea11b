"""The small things in a level: what is read, collected, ridden and avoided."""

from pygame import Surface

from .pen import Strips, centred, drawing, drawings, layered, outlined, pinwheel, standing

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
    drawing("..2222.. 55554443 ..2222.."),
    drawing("55554443"),
    drawing("..22.. 5544.. ..5443 ..2222 2222.. 5544.. ..5443 ..2222 2222.. 554443"),
    drawing("..2222.. 55554443 ..2222.. ..2222.. 55554443 ..2222.."),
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

# A quarter of the burr in each step of its spin; the other three are turned copies.
BURR_QUARTERS = drawings("""
    ......w  ....w..  .......  .......
    ......c  ....cl.  ..w....  ...w...
    ..w..RR  ....RRR  ..cRR.R  w..cR..
    ...RRRR  wcR.RRR  ...RRRR  .cRRRRR
    ...RRBB  .RRRRBB  wcRRRBB  ..RRRBB
    ..RRBbb  ..RRBbb  .RRRBbb  ...RBbb
    .lRRBbb  ...RBbb  ...RBbb  ..RRBbb
""")
BURR_EYES = drawing("""
    w....w
    ww..ww
""")

SPIKES = drawing("""
    ...k.......k....
    ..kRk.....kRk...
    ..kRk.....kRk...
    ..kwRk....kwRk..
    .kww3k...kww3k..
    .kw53k...kw53k..
    .kw543k..kw543k.
    kw5543k.kw5543k.
    kw55432kkw55432k
    k554432kk554432k
    2333222223332222
    kkkkkkkkkkkkkkkk
""")

LIFT = drawings("""
    .kkkkkkkkkkkkkkk  kkkkkkkkkkkkkkkk  kkkkkkkkkkkkkkk.
    kw555kcccccccccc  cccccccccccccccc  cccccccccck5554k
    k5444kssssssssos  sssssssossssssss  ssosssssssk5443k
    k5w23kooooooooCo  oooooooCoooooooo  ooCoooooook4w22k
    k4223kCCCCCCCCBC  CCCCCCCBCCCCCCCC  CCBCCCCCCCk4222k
    k4333kkkkkkkkkkk  kkkkkkkkkkkkkkkk  kkkkkkkkkkk4332k
    k4332bbbbbbCobbb  bbboCbbbbbbCobbb  bbboCbbbbbb4332k
    k4332oCbbbCobbbb  bbbboCbbbbCobbbb  bbbboCbbbCo4332k
    k4GG2boCbCobbbbb  bbbbboCbbCobbbbb  bbbbboCbCob4GG2k
    k4Go2bboCobbbbbb  bbbbbboCCobbbbbb  bbbbbboCobb4Go2k
    k4332bbboCbbbbbb  bbbbbbbCCbbbbbbb  bbbbbbCobbb4332k
    k4333kkkkkkkkkkk  kkkkkkkkkkkkkkkk  kkkkkkkkkkk4332k
    k4523koooooooooo  oooooooooooooooo  ooooooooook4522k
    k3223kCCCCCBCCCC  CCCCCCCCCCCCBCCC  CCCCBCCCCCk3222k
    k2222kBBBBBbBBBB  BBBBBBBBBBBBbBBB  BBBBbBBBBBk2221k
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


def _gem(glint: Surface) -> Surface:
    return layered(16, (outlined(centred(16, GEM)), 0, 0), (glint, 9, 1))


def _burr(quarter: Surface) -> Surface:
    return outlined(layered(16, (pinwheel(quarter), 1, 1), (BURR_EYES, 5, 7)))


def strips() -> Strips:
    return {
        "sign": [outlined(standing(16, SIGN))],
        "spring": [_spring(coil) for coil in SPRING_COILS],
        "gem": [_gem(glint) for glint in GLINTS],
        "hazard": [_burr(quarter) for quarter in BURR_QUARTERS],
        "deadly": [layered(16, (SPIKES, 0, 16 - SPIKES.height))],
        "platform": LIFT,
        "platform_thin": [layered(16, (part, 0, 0)) for part in THIN_LIFT],
    }
