"""A level drawn in letters and painted in flat colours, so that all else stands out."""

import textwrap

import pygame

from tests.maps import layer, objects, properties, write_map

BACKDROP, GROUND, LANDMARK, CURTAIN = "#004000", "#000080", "#ff00ff", "#00ff00"
WIDTH, FLOOR, DEPTH, MARGIN = 80, 24, 8, 35  # in tiles
KINDS = {"*": "gem", "G": "goal", "C": "checkpoint", "S": "spring", "x": "hazard", "^": "deadly"}
KINDS |= {"r": "refill", "~": "crumble", "b": "critter"}
WITH_PROPERTIES = {
    "H": ("gate", {"preset": "heavy"}),
    "N": ("gate", {"preset": "nimble"}),
    "O": ("gate", {}),
    "T": ("gate", {"set": "coyote_time=0 jump_buffer=0 air_jumps=0"}),
    "k": ("cracked", {"strength": 1.0}),
}
LONG_FALL = "P " + ". " * 12
SHAFT = "P# " + ".# " * 14


def write_level(folder, art, signs=(), **about):
    """`art` stands on a wide floor. Returns the file, and the box of each letter in the world.

    `P` is the player, `#` ground, `%` scenery in front, `?` a sign and `=` a lift that rises.
    `!` is a climax, which also covers the tiles around it.
    One tile of the floor, under the start, is a landmark that shows where the camera is.
    """
    folder.mkdir(exist_ok=True)
    ground = [[int(row >= FLOOR)] * WIDTH for row in range(FLOOR + DEPTH)]
    front = [[0] * WIDTH for _ in ground]
    things, boxes, signs = [], {}, list(signs)
    lines = textwrap.dedent(art).split()
    for row, line in enumerate(lines, FLOOR - len(lines)):
        for column, letter in enumerate(line, MARGIN):
            box = pygame.Rect(column * 32, row * 32, 32, 32)
            boxes.setdefault(letter, box)
            ground[row][column], front[row][column] = int(letter == "#"), 3 * (letter == "%")
            if letter == "P":
                ground[FLOOR][column] = 2
                boxes["landmark"] = pygame.Rect(box.x, FLOOR * 32, 32, 32)
                things.append(_object("spawn", box))
            elif letter == "?":
                things.append(_object("sign", box, properties(text=signs.pop(0))))
            elif letter == "=":
                things.append(
                    _object("platform", box.inflate(96, 0), properties(path=1, speed=60.0))
                )
                things.append('<object id="1" x="0" y="0"><polyline points="0,0 0,-160"/></object>')
            elif letter == "!":
                things.append(_object("climax", box.inflate(64, 128)))
            elif letter in KINDS:
                things.append(_object(KINDS[letter], box))
            elif letter in WITH_PROPERTIES:
                kind, own = WITH_PROPERTIES[letter]
                things.append(_object(kind, box, properties(**own)))
    path = write_map(
        folder,
        properties(**about),
        layer(ground),
        objects(*things),
        layer(front, 'name="front"'),
        size=(WIDTH, FLOOR + DEPTH),
        tile=(32, 32),
        top=f'backgroundcolor="{BACKDROP}"',
    )
    tiles = pygame.Surface((64, 64))
    for colour, corner in {GROUND: (0, 0), LANDMARK: (32, 0), CURTAIN: (0, 32)}.items():
        tiles.fill(colour, (*corner, 32, 32))
    pygame.image.save(tiles, folder / "t.png")
    return path, boxes


def _object(kind, box, inside=""):
    place = f'x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}"'
    return f'<object id="{box.y * 100 + box.x // 32}" type="{kind}" {place}>{inside}</object>'
