"""Gates, refills, blocks that do not last, and critters. Some have a look for each mood."""

from pygame import Surface, Vector2

from game.view import palette as p

from ..canvas import blank
from .pen import INKS, Strips, centred, drawing, drawings, layered, mirrored, outlined, standing

# From dark to light, for the letters W, X, Y and Z.
STONE = {
    "canyon": (p.BRICK, p.OCHRE, p.SAND, p.CREAM),
    "cave": (p.GRAPE, p.MAUVE, p.ROSE, p.APRICOT),
    "peak": (p.BRICK, p.CORAL, p.APRICOT, p.CREAM),
    "dawn": (p.BRICK, p.CORAL, p.APRICOT, p.CREAM),
}
HARD_STONE = {
    "canyon": (p.PLUM, p.TAUPE, p.TAN, p.CREAM),
    "cave": (p.NAVY, p.SLATE, p.STEEL, p.SKY),
    "peak": (p.UMBER, p.TAUPE, p.TAN, p.CREAM),
    "dawn": (p.UMBER, p.TAUPE, p.TAN, p.CREAM),
}
SHELL = {
    "canyon": (p.PINE, p.SAGE, p.LEAF, p.CREAM),
    "cave": (p.CLAY, p.OCHRE, p.GOLD, p.CREAM),
    "peak": (p.GRAPE, p.VIOLET, p.ROSE, p.FROST),
    "dawn": (p.GRAPE, p.VIOLET, p.ROSE, p.FROST),
}

CRUMBLE = """
    .kkkkkk..kkkkkk.  .kkkkkk..kkkkkk.
    kZZZZZYkkZZZZZYk  kZZkZZYkkZZZkZYk
    kZYYYYXkkZYYYYXk  kZYYkYXkkZYkYYXk
    kYYYYXXkkYYYYYXk  kYYkYXXkkYYYkYXk
    kYYYYXXkkYYYYXXk  kYYYkXXkkYYkYXXk
    kYXXXXWkkYYXXXWk  kYXkXXWkkYYXkXWk
    .kWWWWk.kXXXXWWk  .kk.kWk.kXXk.kWk
    ..kkkkkk.kWWWWk.  .....k...kk...k.
    ...kYYYXk.kkkk..  ...kkkkk........
    ...kYXXWk..kYk..  ...kYXXWk.......
    ....kWWk...kk...  ....kWWk...kk...
    .....kk.........  .....kk....kk...
"""
CRACKED = """
    kkkkkkkkkkkkkkkk
    kZZZZZZkZZZZZZYk
    kZYYYYYkVYYYYYXk
    kZYYYYYYkVYYYYXk
    kZYYYYYkVYYYkkkk
    kZYYYYkVYYYkVYXk
    kkkYYkVkYYkVYYXk
    kZVkkVYYkkVYYYXk
    kZYYYYYYkVYYYYXk
    kZYYYYYkVYYYYXXk
    kZYYYYkVkYYYYXXk
    kZYYYkVYYkYYXXXk
    kZYYYkYYYVkXXXXk
    kYXXkXXXXXkXXXWk
    kXWWkWWWWWWkWWWk
    kkkkkkkkkkkkkkkk
"""
CRITTER = """
    .....ZZYYY....  .....ZZYYY....  ..............
    ...YZZYYYYXX..  ...YZZYYYYXX..  ..............
    ..YZZYYYYYYXX.  ..YZZYYYYYYXX.  ..............
    ..YZYYYYYYXXX.  ..YZYYYYYYXXX.  ..............
    ..YYZYYYYYXXX.  ..YYZYYYYYXXX.  ..............
    ..YYYYYWYYXXX.  ..YYYYYWYYXXX.  ..............
    .wwYYYYWYXXXXR  .wwYYYYWYXXXXR  ..............
    wwkwYYYWXXXXW.  wwkwYYYWXXXXW.  ..............
    wwkwXXXWXXXWWR  wwkwXXXWXXXWWR  ....ZZYYYYX...
    RwwWWWWWWWWWW.  RwwWWWWWWWWWW.  .wkwYYYWYYXXX.
    R.bbbbbbbbbb.R  R.bbbbbbbbbb.R  wwwwXXXWXXXXWW
    ...b..b...b...  ..b....b.b....  .WWWWWWWWWWWW.
    ..bb.bb...bb..  .bb....bbbb...  bb.bb....bb.bb
"""
FEATHER = drawing("""
    ......ww
    ....wwww
    ...wwwAw
    ..wwwAw5
    ..wwAw5.
    .wwAw55.
    .wA555..
    .A55....
    T.......
""")
HALF_ARCH = drawing("""
    .......4455555
    .....445533333
    ....4533322222
    ...453322.....
    ..45332.......
    ..4532........
    .4532.........
    .4532.........
    .532..........
""")
PILLAR = drawing("4532 4532 4332 4532 4532 2221")
FOOT = drawing("455332 433221")
BANNERS = drawings("""
    ..AAAA..........  ..AAAA..........  ..AAAA......AA..
    .AAAAAAAA....AA.  .AAAAAAAAAAA....  .AAAAAA...AAATT.
    .TATTTAAAAAAATT.  .TATTTTTAAAAAA..  .TATTAAAAAATT...
    ..TT..TTTTTTT...  ..TT....TTTTAAT.  ..TT.TTTTTT.....
    ..AT............  ..AT........TT..  ..AT............
    ..AT............  ...AT...........  ..AT............
    ..T.............  ...T............  .AT.............
""")
# A piece of a cracked block, which tumbles and then wears away to the stones of RUBBLE.
BOULDER = """
    ..kkkkkkkkkkk...  ......kkkk......  ....kkkkkk......
    .kZZZZZkZZZZZk..  ....kkZZZZkk....  ...kZZZZZZkkk...
    kZYYYYYkVYYYYXk.  ..kkZZYYYYZZk...  ..kZYYYYYYZZZk..
    kZYYYYYYkVYYYXk.  .kZZYYYYkYYYZk..  .kZYYYkVYYYYYXk.
    kZYYYYYkVYYYkk..  kZYYYYYYkVYYYXk.  .kZYYYYkVYYYYXk.
    .kYYYYkVYYYkVXk.  kZYYYYYkVYYYYYXk  kZYYYYYYkkYYYXk.
    ..kYYkVkYYkVYYXk  kZYYkkkVYYYYYYXk  kZYYYYYkVYkkYXXk
    .kVkkVYYkkVYYYXk  .kYYVVYkkYYYYXXk  kZYYYYkVYYYVkXXk
    kZYYYYYYkVYYYYXk  .kZYYYYYVkkYXXWk  .kYYYYkVYYYYXXWk
    kZYYYYYkVYYYYXXk  ..kYYYYYYYVkXWk.  .kYYYYYYYYYXXWk.
    kZYYYYkVkYYYYXk.  ..kYYYYYYYXXXWk.  ..kYXYYYYXXXXWk.
    kZYYYkVYYkYYXXk.  ...kYXXYYXXXWk..  ..kXXXXXXXXWWk..
    .kYYYkYYYVkXXXk.  ....kXXXXXWWk...  ...kWWWXXWWkk...
    .kXXkXXXXXkXXWk.  .....kWWWWkk....  ....kkkWWkk.....
    ..kWkWWWWWWkkk..  ......kkkk......  .......kk.......
    ...kkkkkkkk.....  ................  ................
"""
RUBBLE = """
    ..kkkkkk..  ...kkk....  ....kkk...  ..........  ..........  ..........  ..........
    .kZZZZZYk.  ..kZZZkk..  ..kkZZZk..  ...kkkk...  ..........  ..........  ..........
    kZYYYYYYXk  .kZYYYZZk.  .kZZYYYXk.  ..kZZZYk..  ...kkk....  ..........  ..........
    kZYYYkYYXk  kZYYYYYYXk  kZYYYYYXk.  .kZYYYYXk.  ..kZZYk...  ....kk....  ..........
    kZYYkYYXXk  kZYYkkYYXk  kZYYkYYXXk  .kZYYYXXk.  ..kZYYXk..  ...kZYk...  ....Yk....
    kYYYYYXXk.  kYYYYYkXXk  .kYYYkXXWk  ..kYXXXWk.  ..kYXXWk..  ...kYXk...  ....kk....
    .kYXXXXWk.  .kYYXXXXWk  .kYXXXXWk.  ..kXWWkk..  ...kkkk...  ....kk....  ..........
    .kXWWWWk..  ..kXXWWWk.  ..kXXWWk..  ...kkk....  ..........  ..........  ..........
    ..kkkkk...  ...kWWkk..  ...kkkk...  ..........  ..........  ..........  ..........
    ..........  ....kk....  ..........  ..........  ..........  ..........  ..........
"""


def _inks(ramp: tuple[str, ...]) -> dict[str, str]:
    return INKS | dict(zip("WXYZ", ramp, strict=True))


def _gate(banner: Surface) -> Surface:
    half = blank(16, 40)
    half.blit(HALF_ARCH, (2, 3))
    half.blits([(PILLAR, (2, y)) for y in range(12, 38, PILLAR.height)])
    half.blit(FOOT, (1, 38))
    arch = outlined(layered(40, (half, 4, 0), (mirrored(half), 20, 0)))
    return layered(40, (arch, 0, 0), (outlined(layered(40, (banner, 17, 2))), 0, 0))


def _bubble(step: int, full: bool) -> Surface:
    """A feather in a ring of light. Only the ring stays while it is gone."""
    frame = blank(16, 16)
    for x in range(16):
        for y in range(16):
            radius, angle = Vector2(x - 7.5, y - 7.5).as_polar()
            lit = (angle / 90 - step / 4) % 1 < 0.5
            if radius < 7.8 and full:
                frame.set_at((x, y), p.PINE if radius < 6.6 else p.WHITE if lit else p.AQUA)
            elif 6.6 <= radius < 7.8 and lit:
                frame.set_at((x, y), p.STEEL)
    if full:
        frame.blit(centred(16, FEATHER))
    return frame


def strips() -> Strips:
    result = {
        "gate": [_gate(banner) for banner in BANNERS],
        "refill": [_bubble(step, True) for step in range(4)],
        "refill_gone": [_bubble(step, False) for step in range(4)],
    }
    for mood, ramp in STONE.items():
        # A slab is a left end, a middle and a right end. These are alike.
        whole, worn = (layered(16, (each, 0, 0)) for each in drawings(CRUMBLE, _inks(ramp)))
        result |= {f"crumble_{mood}": [whole] * 3, f"crumble_{mood}_worn": [worn] * 3}
        result[f"cracked_{mood}"] = drawings(CRACKED, _inks(HARD_STONE[mood])) * 3
        stones = (layered(16, (each, 3, 3)) for each in drawings(RUBBLE, _inks(HARD_STONE[mood])))
        result[f"rubble_{mood}"] = [*drawings(BOULDER, _inks(HARD_STONE[mood])), *stones]
        critters = drawings(CRITTER, _inks(SHELL[mood]))
        result[f"critter_{mood}"] = [outlined(standing(16, each)) for each in critters]
    return result
