"""What looks the same in every mood, so that it is learnt once: ledges, dangers and marks."""

from pygame import Surface

from assets.studio.canvas import blank, from_text
from assets.studio.land.brush import TILE, mirror, outline, shade, stand
from game.view import palette as p

INKS = {
    "k": p.INK, "u": p.UMBER, "b": p.BRICK, "c": p.CLAY, "o": p.OCHRE, "s": p.SAND,
    "w": p.WHITE, "m": p.CREAM, "f": p.FROST, "l": p.STEEL, "r": p.RED, "p": p.MAUVE,
    "g": p.GOLD, "t": p.TEAL, "a": p.TAN, "e": p.CORAL, "v": p.WINE,
}  # fmt: skip

PLANK = """
kkkkkkkkkkkkkkkk
ssmmmssssssmmsuo
oooooocccooooouc
ocucooooooocucuc
bbbbbbbbbbbbbbub
kkkkkkkkkkkkkkkk
"""
PLANK_END = """
.kkkkkk
kmmsmks
ksoaako
kocmako
kbbaakb
.kkmakk
..kaak.
...kk..
"""
BRAMBLE = """
................
...e.......e....
...rr.....rr....
...rrr...rrr....
....pppppppr....
e..ppvvvvvppp..e
rrppv.....vpprrr
.rpv...e...vprr.
..pv...rr..vp...
..pv..prr..pp...
.rpp..pv..ppv.e.
err.p.vppppv.rr.
...vpp.vvvv.prr.
pp..vppp...ppv.p
vpppvvvpppppvppv
.vvv...vvvvv.vv.
"""
ICONS = {
    "spawn": """.a......a. .aa....aa. .aca..aca. .aaaaaaaa. .akaaaaka. aakaaaakaa aaammmmaaa
        .ammkkmma. ..mmmmmm.. ..tttttt.. ..tttttttt .......ttt""",
    "goal": """gwwkkwwkk.. swwkkwwkk.. skkwwkkww.. skkwwkkww.. swwkkwwkk.. swwkkwwkk..
        s.......... s.......... s.......... s.......... s.......... s.......... s..........""",
    "checkpoint": """gtt...... sttttt... stttttttt sttttt... stt...... s........ s........
        s........ s........ s........ s........""",
    "gem": """..gggg.. .gwwggo. gwwggggo gggggooo .ggggoo. ..ggoo.. ...go... ........ ........
        ........""",
    "spring": """gggggggggggg oooooooooooo ...ffffff... ..ll........ ...ffffff... ........ll..
        ...ffffff... llllllllllll""",
    "sign": """ssssssssssss oooooooooooo oouuuouuuuoo oooooooooooo oouuuuuouuoo oooooooooooo
        cccccccccccc .....bb..... .....cc..... .....cc..... .....cc.....""",
    "hazard": """.....ww..... .w...rr...w. ..rrrrrrrr.. ..reerrrrr.. ..rerrrrrr.. wrrrrkkrrrrw
        wrrrrkkrrrrw ..rrrrrrvr.. ..rrrrrvvr.. ..rrrrrrrr.. .w...rr...w. .....ww.....
        ............ ............""",
}
DIGITS = """
mmm..m..mmm.mmm.m.m.mmm.mmm.mmm.mmm.mmm.
m.m.mm....m...m.m.m.m...m.....m.m.m.m.m.
m.m..m..mmm..mm.mmm.mmm.mmm...m.mmm.mmm.
m.m..m..m.....m...m...m.m.m..m..m.m...m.
mmm.mmm.mmm.mmm...m.mmm.mmm..m..mmm.mmm.
"""


def ledge(air: frozenset[str]) -> Surface:
    """A plank, lashed with rope at each open end."""
    tile = blank(TILE, TILE)
    tile.blit(from_text(PLANK, INKS))
    end = from_text(PLANK_END, INKS)
    for side, art, x in (("w", end, 0), ("e", mirror(end), TILE - end.width)):
        if side in air:
            tile.fill((0, 0, 0, 0), art.get_rect(x=x))
            tile.blit(art, (x, 0))
    return tile


def bramble() -> Surface:
    """A dark heart keeps the thorns clear against any sky."""
    tile = blank(TILE, TILE)
    tile.fill(p.INK, (2, 5, 12, 11))
    tile.blit(outline(from_text(BRAMBLE, INKS | {"e": p.CREAM, "p": p.ROSE}), p.INK))
    return tile


def spikes() -> Surface:
    def colour_at(x: int, y: int) -> str | None:
        off = x % 8 - 3
        if y == 0 or abs(off) > y / 4:
            return None
        if y < 5 + 2 * off or y == TILE - 1:
            return p.RED
        return p.WHITE if off <= 0 else p.SKY if off == 1 else p.STEEL

    return outline(shade(TILE, TILE, colour_at), p.INK)


def icon(kind: str) -> Surface:
    return outline(stand(from_text(ICONS[kind], INKS)), p.INK)


def ticks() -> list[Surface]:
    """Rulers for heights and for distances. The long mark is on the tile's top or right edge."""
    upright, level = blank(TILE, TILE), blank(TILE, TILE)
    for box in ((0, 0, 1, TILE), (0, 0, 8, 1), (0, 8, 4, 1), (0, 4, 2, 1), (0, 12, 2, 1)):
        upright.fill(p.CREAM, box)
    for box in ((0, 15, TILE, 1), (15, 8, 1, 8), (7, 12, 1, 4), (3, 14, 1, 2), (11, 14, 1, 2)):
        level.fill(p.CREAM, box)
    return [outline(upright, p.INK), outline(level, p.INK)]


def numeral(number: int) -> Surface:
    tile, digits, text = blank(TILE, TILE), from_text(DIGITS, INKS), str(number)
    for index, digit in enumerate(text):
        tile.blit(digits, (9 - 2 * len(text) + 4 * index, 1), (4 * int(digit), 0, 4, 5))
    return outline(tile, p.INK)
