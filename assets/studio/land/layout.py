"""Where each tile sits in the sheet. Maps store these places, so a tile must never move."""

from itertools import combinations

from pygame.transform import scale

from assets.studio.land import fittings
from assets.studio.land.brush import TILE, mirror
from assets.studio.land.buried import interiors
from assets.studio.land.mood import Mood
from assets.studio.land.rock import CORNERS, Form, ice, rock, wall
from assets.studio.land.scenery import fence
from assets.studio.land.tileset import COMPASS, Brush, Sheet, Tile
from assets.studio.sprites import toys
from game.view import palette as p

ROCK = Brush("Rock", "mixed", p.OCHRE)
ICE = Brush("Ice", "edge", p.AQUA)
LEDGE = Brush("Ledge", "edge", p.GOLD)
WALL = Brush("Back wall", "edge", p.VIOLET)

# The open sides of a first, middle, last and lone tile. Crossed, they picture a block.
ACROSS = [frozenset(sides) for sides in ("w", "", "e", "we")]
DOWN = [frozenset(sides) for sides in ("n", "", "s", "ns")]
BLOCK = [(x, y, a | d) for y, d in enumerate(DOWN) for x, a in enumerate(ACROSS)]

# The surface's two ends, and the side that is a cliff.
SLOPES = (
    (16, 0, ""), (0, 16, ""), (16, 8, ""), (8, 0, ""), (0, 8, ""), (8, 16, ""),
    (16, 0, "e"), (0, 16, "w"), (8, 0, "e"), (0, 8, "w"),
)  # fmt: skip
SLIPPERY = {"friction": 0.1}
STAND_INS: dict[str, dict[str, float | str]] = {"spring": {"throw": 192.0}, "sign": {"text": ""}}
TOYS: dict[str, dict[str, float | str]] = {
    "gate": {"preset": "", "set": ""},
    "refill": {"back": 2.0},
    "critter": {"throw": 128.0},
    "crumble": {"delay": 0.5, "back": 2.5},
    "cracked": {"strength": 1.5},
}
TOY_PLACES = (11, 9), (12, 9), (13, 9), (12, 11), (13, 11)


def arrange(mood: Mood) -> Sheet:
    sheet = Sheet()
    for section in (_rock, _slopes, _rows, _marks, _walls, _scenery):
        section(sheet, mood)
    return sheet


def _blob(mood: Mood, air: frozenset[str], variant: int = 0) -> Tile:
    form = Form(air - {"n"}, (0, 0) if "n" in air else None)
    joins = frozenset(point for point in COMPASS if not air & {point, *point})
    return Tile(rock(mood, form, variant), brush=ROCK, joins=joins)


def _rock(sheet: Sheet, mood: Mood) -> None:
    notched: list[frozenset[str]] = []
    for x, y, air in BLOCK:
        sheet.put(x, y, _blob(mood, air))
        inner = [corner for corner in CORNERS if not air & set(corner)]
        notched += [air | set(some) for n in range(1, 5) for some in combinations(inner, n)]
    for index, air in enumerate(notched):
        sheet.put(4 + index % 8, index // 8, _blob(mood, air))
    for row, side in enumerate("nwes"):
        sheet.put(12, row, *(_blob(mood, frozenset(side), 4 * row + n) for n in range(1, 5)))
    for column, (picture, probability) in enumerate(interiors(mood)):
        tile = Tile(picture, probability=probability, brush=ROCK, joins=frozenset(COMPASS))
        sheet.put(column, 4, tile)


def _slopes(sheet: Sheet, mood: Mood) -> None:
    """Each slope has, right below it, the join that carries its surface band on."""
    for column, (left, right, cliff) in enumerate(SLOPES):
        slope = Form(frozenset(cliff), (left, right))
        join = Form(frozenset(cliff), (left - TILE, right - TILE))
        polygon = list(dict.fromkeys([(0, left), (TILE, right), (TILE, TILE), (0, TILE)]))
        sheet.put(column, 5, Tile(rock(mood, slope), polygon=polygon))
        sheet.put(column, 6, Tile(rock(mood, join)))
        sheet.put(column, 7, Tile(ice(mood, slope), polygon=polygon, properties=SLIPPERY))
        sheet.put(column, 8, Tile(ice(mood, join), properties=SLIPPERY))


def _rows(sheet: Sheet, mood: Mood) -> None:
    for column, air in enumerate(ACROSS, 12):
        joins = frozenset("we") - air
        glass, plank = ice(mood, Form(air, (0, 0))), fittings.ledge(air)
        sheet.put(column, 5, Tile(rock(mood, Form(air, (8, 8))), box=(0, 8, TILE, 8)))
        sheet.put(column, 7, Tile(glass, properties=SLIPPERY, brush=ICE, joins=joins))
        sheet.put(column, 8, Tile(plank, "one_way", (0, 0, TILE, 4), brush=LEDGE, joins=joins))


def _marks(sheet: Sheet, mood: Mood) -> None:
    bramble = fittings.bramble()
    sheet.put(0, 9, *(Tile(art, "hazard", (2, 5, 12, 11)) for art in (bramble, mirror(bramble))))
    sheet.put(2, 9, Tile(fittings.spikes(), "deadly", (2, 6, 12, 10)))
    for column, kind in enumerate(fittings.ICONS, 4):
        properties = {"stand_in": True, **STAND_INS.get(kind, {})}
        sheet.put(column, 9, Tile(fittings.icon(kind), kind, properties=properties))
    art = toys.strips()
    for (column, row), kind in zip(TOY_PLACES, TOYS, strict=True):
        picture = art.get(f"{kind}_{mood.name}", art.get(kind, []))[0]
        properties = {"stand_in": True, **TOYS[kind]}
        sheet.put(column, row, Tile(scale(picture, (TILE, TILE)), kind, properties=properties))
    sheet.paste(14, 9, *fittings.ticks())
    sheet.paste(0, 10, *map(fittings.numeral, range(1, 17)))


def _walls(sheet: Sheet, mood: Mood) -> None:
    inner = [(4, y, frozenset[str]()) for y in range(4)]
    for x, y, air in BLOCK + inner:
        picture = wall(mood, air, y + 1 if x == 4 else 0)
        sheet.put(x, 11 + y, Tile(picture, brush=WALL, joins=frozenset("nesw") - air))


def _scenery(sheet: Sheet, mood: Mood) -> None:
    decor = mood.decor()
    sheet.paste(6, 11, *decor.hanging, *decor.trailing)
    sheet.paste(6, 13, *decor.small)
    sheet.paste(12, 12, fence(mood))
    for column, frames in zip((6, 10), decor.moving, strict=True):
        sheet.paste(column, 14, *frames)
        sheet.put(column, 14, Tile(frames[0], frames=len(frames)))
    sheet.paste(0, 15, decor.giant)
    sheet.paste(4, 16, *decor.large)
    sheet.paste(8, 17, *decor.tall)
    sheet.paste(10, 18, *decor.wide)
