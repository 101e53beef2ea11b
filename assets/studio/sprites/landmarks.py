"""The campfire that marks a checkpoint and the gate at the end of a level."""

import math

from pygame import Surface

from ..canvas import blank
from .pen import Layer, Strips, drawing, drawings, layered, mirrored, outlined_groups

LOGS = drawing("""
    ......sa.as.....
    ......oC.oC.....
    .......oCC......
    .......oCB......
    ......osbCo.....
    .....soCbBoC....
    .....oCbobCoC...
    ....soBboCbCo...
    ...soCbboCbBoC..
    ...oCBbboCbbCoC.
    ..soBbbsoCBbBCo.
""")
STONES = drawing("""
    ..554..........554..
    .54443k554k55k54443.
    544332k4433k43k44332
    333222k3322k32k33222
""")
BURNING_LOGS = drawing("""
    sC............Cs
    CBCo........oCBC
    .bBBCl....lCBBb.
    ...bBBRGGRBBb...
""")
FLAMES = drawings("""
    .....l......  ......l.....  ..G.........  ........G...  ............  ...G........
    .....ll.....  ............  .......l....  ............  ....l.......  ............
    ....lll.....  ......l.....  ......ll....  .......l....  ............  ....l.......
    ....lGl.....  .....lll....  ......lll...  ............  .....l......  ....ll......
    ...llGll..l.  .....lGl....  ..l..llGl...  ...l..ll....  ....lll..l..  ...lll......
    ...lGGGl....  ....llGll...  .....lGGl...  ...l.llll...  ....lGl.....  ...lGll.....
    .l.lGGGll...  ....lGGGl.l.  ..l.llGGll..  ..lllllGl...  ...llGll.l..  ..llGGl..l..
    .lllGGGGll..  ..lllGGGlll.  ..lllGGGGl..  ..lGllGGll..  ..llGGGllll.  ..lGGGll.ll.
    .llGGcGGGll.  .llGGGcGGll.  .llGGGGGGll.  .llGGGGGGll.  .llGGGGGlGl.  .llGGGGGlll.
    llGGGccGGGl.  .lGGGccGGGll  .lGGGGcGGGl.  .lGGGcGGGGl.  .lGGGcGGGGll  .lGGcGGGGGl.
    lGGGcccGGGll  llGGGcccGGGl  llGGGcccGGll  llGGGccGGGll  llGGcccGGGGl  llGGccGGGGll
    lGGccwwccGGl  lGGGcwwccGGl  lGGGccwccGGl  lGGGcwccGGGl  lGGccwwcGGGl  lGGccwccGGGl
    llGccwwccGll  llGccwwccGll  llGccwwccGll  llGccwwccGll  llGccwwccGll  llGccwwccGll
    .lGGcwwcGGl.  .lGGcwwcGGl.  .lGGcwwcGGl.  .lGGcwwcGGl.  .lGGcwwcGGl.  .lGGcwwcGGl.
    ..lGGccGGl..  ..lGGccGGl..  ..lGGccGGl..  ..lGGccGGl..  ..lGGccGGl..  ..lGGccGGl..
""")

# The left half of the gate.
BEAM = drawing("""
    sa.....................
    ssaaa..................
    Cossssaaaaaaaaaaaaaaaaa
    .CCoooooosssssoosssssss
    ...BCCCCCCCCCCCCCCCCCCC
""")
POST = drawing("""
    bbbb soCB soCB soCB ccct ttuu ccct ttuu soCB soCB sCCB sCoB soCB soCB
    soCB soBB soCB GGGo oGoC GGGo soCB soCB soCB sCCB soCB soCB soCB
""")
FOOTING = drawing("""
    .5555544.
    .4443332.
    .2221222.
    554425544
    443324332
    332223222
""")
SUN = drawing("""
    .......GG.......
    ..G....GG....G..
    ..GG........GG..
    ......cccG......
    ....ccccGGGG....
    GG..ccGGGGGG..GG
    ...ccGGGGGGGo...
    ...cGGGGGGGGo...
    ...GGGGGGGGoo...
""")
BANNER = drawing("""
    GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG
    wwwpppwwwpppwwwpppwwwpppwwwppp
    wwwpppwwwpppwwwpppwwwpppwwwppp
    wwwpppwwwpppwwwpppwwwpppwwwppp
    pppwwwpppwwwpppwwwpppwwwpppwww
    pppwwwpppwwwpppwwwpppwwwpppwww
    pppwwwpppwwwpppwwwpppwwwpppwww
    GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG
""")
GOAL_FRAMES = 6


def _campfire(logs: Surface, *flame: Layer) -> Surface:
    parts = *flame, (logs, 8, 28 - logs.height), (STONES, 6, 27)
    return outlined_groups(32, *[[part] for part in parts])


def _waving(cloth: Surface, phase: float) -> Surface:
    """A ripple runs along cloth that is tied at both ends."""
    result = blank(cloth.width, cloth.height + 4)
    for x in range(cloth.width):
        slack = math.sin(math.pi * x / (cloth.width - 1))
        sag = slack * (1.8 + 1.3 * math.sin(x / 3 - phase))
        result.blit(cloth, (x, round(sag)), (x, 0, 1, cloth.height))
    return result


def _goal(phase: float) -> Surface:
    half = layered(48, (POST, 4, 14), (FOOTING, 1, 41), (BEAM, 1, 9))
    behind = [(SUN, 16, 1), (_waving(BANNER, phase), 9, 15)]
    return outlined_groups(48, behind, [(half, 0, 0), (mirrored(half), 0, 0)])


def strips() -> Strips:
    return {
        "checkpoint_off": [_campfire(LOGS)],
        "checkpoint_on": [_campfire(BURNING_LOGS, (flame, 10, 12)) for flame in FLAMES],
        "goal": [_goal(math.tau * frame / GOAL_FRAMES) for frame in range(GOAL_FRAMES)],
    }
