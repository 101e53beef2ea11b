"""Whatever Tiled shows, we show. Tiled's own rasteriser is the judge."""

import base64
import gzip
import random
import struct
import zlib
from itertools import product

import pygame
import pytest

from game.sim.objects import Sign
from game.sim.tuning import Tuning
from game.sim.world import World
from game.storage.places import shipped_levels
from game.storage.starter import write_starter
from game.tiled.parse import load_map
from game.tiled.stage import load_stage
from game.view.map.layers import MapLayers
from game.view.map.picture import map_picture
from tests.maps import ROOM, SPAWN, layer, needs_tiled, noise, objects, run_tiled, write_map

dice = random.Random(0)
FLIPPED = [[dice.randint(1, 4) | dice.randrange(8) << 29 for _ in range(8)] for _ in range(4)]
TILES = layer(FLIPPED)
PACKED = struct.pack("<32I", *(gid for row in FLIPPED for gid in row))


def stored_as(attributes, data):
    text = data if isinstance(data, str) else base64.b64encode(data).decode()
    return f'<layer name="L" width="8" height="4"><data {attributes}>{text}</data></layer>'


def placed(attributes):
    return objects(f'<object id="1" {attributes}/>')


IMAGE = '<imagelayer {}><image source="그림/b g.png"/></imagelayer>'
COLLECTION = (
    '<tileset firstgid="9" name="c" tilewidth="37" tileheight="23"><tile id="3">'
    '<image source="그림/b g.png"/></tile><tile id="4"><image source="unused.png"/></tile></tileset>'
)
OPAQUE = '<tileset firstgid="9" name="o" tilewidth="16" tileheight="16"><image source="o.png"/></tileset>'
EXTERNAL = '<tileset firstgid="9" source="그림/set.tsx"/>'
CHUNK = '<chunk x="-16" y="16" width="16" height="16">' + ",".join(["1", "0", "2", "3"] * 64)
CASES = {
    **{f"{n} px": ([TILES], {"tile": (n, n)}) for n in (8, 16, 18, 24, 32, 64, 70)},
    "oblong": ([TILES], {"tile": (24, 16)}),
    "narrow": ([TILES], {"tile": (20, 24)}),
    "oversized": ([TILES], {"art": (24, 40), "top": 'renderorder="left-up"'}),
    "tile offset": ([TILES], {"tiles": '<tileoffset x="3" y="-5"/>'}),
    "margins": ([layer(ROOM)], {"sheet": 'margin="3" spacing="2"'}),
    "base64": ([stored_as('encoding="base64"', PACKED)], {}),
    "zlib": ([stored_as('encoding="base64" compression="zlib"', zlib.compress(PACKED))], {}),
    "gzip": ([stored_as('encoding="base64" compression="gzip"', gzip.compress(PACKED))], {}),
    "xml": ([stored_as("", '<tile gid="2"/><tile/>' * 16)], {}),
    "infinite": ([stored_as('encoding="csv"', CHUNK + "</chunk>")], {"top": 'infinite="1"'}),
    "groups": (
        [
            f'<group opacity="0.5" offsetx="4.25"><group tintcolor="#c0ff8000">{TILES}</group></group>'
        ],
        {},
    ),
    "faint tint": ([OPAQUE, layer([[9, 10] * 4] * 4, 'tintcolor="#80ff8000"')], {}),
    "veils": ([layer(FLIPPED[::way], 'opacity="0.5"') for way in (1, -1)], {}),
    "hidden group": ([layer(ROOM), f'<group visible="0">{TILES}</group>'], {}),
    "order": (
        [placed('gid="1" x="8" y="60"'), IMAGE.format('offsetx="0" offsety="30"'), layer(ROOM)],
        {},
    ),
    "old image place": ([IMAGE.format('x="9" y="7"')], {}),
    "repeats": ([IMAGE.format('repeatx="1" repeaty="1"')], {}),
    "stretched": ([placed('gid="1" x="30" y="50" width="40" height="27"')], {}),
    "flipped object": ([placed('gid="2147483649" x="30" y="50" width="48" height="32"')], {}),
    "turned": ([placed('gid="1" x="40" y="30" width="30" height="20" rotation="30"')], {}),
    "aligned": (
        [placed('gid="1" x="40" y="30" rotation="90"')],
        {"sheet": 'objectalignment="top"'},
    ),
    "collection": ([COLLECTION, layer([[0] * 8] * 3 + [[12, 0, 0, 12 | 5 << 29, 0, 0, 0, 0]])], {}),
    "external": ([EXTERNAL, layer([[9, 10] * 4] * 4)], {}),
    "template": ([EXTERNAL, placed('template="그림/coin.tx" x="20" y="40"')], {}),
}


@pytest.mark.slow
@needs_tiled
@pytest.mark.parametrize("name", CASES)
def test_our_picture_is_tileds(name, tmp_path):
    noise(tmp_path / "그림/b g.png", 37, 23)
    (tmp_path / "그림/set.tsx").write_text(
        '<tileset name="e" tilewidth="16" tileheight="16"><image source="b g.png"/></tileset>'
    )
    (tmp_path / "그림/coin.tx").write_text(
        '<template><tileset firstgid="1" source="set.tsx"/><object gid="2"/></template>'
    )
    (opaque := pygame.Surface((32, 16))).fill("orange")
    pygame.image.save(opaque, tmp_path / "o.png")
    parts, options = CASES[name]
    path = write_map(tmp_path, *parts, **options)
    judged = path
    if name == "template":  # The rasteriser cannot read templates, but the editor can.
        judged = tmp_path / "detached.tmx"
        run_tiled("tiled", "--detach-templates", "--export-map", "tmx", path, judged)
    run_tiled("tmxrasterizer", "--no-smoothing", judged, tmp_path / "theirs.png")

    ours = map_picture(load_map(path))
    own_size = pygame.image.load(tmp_path / "theirs.png")
    theirs, step = pygame.Surface(ours.size, pygame.SRCALPHA), options.get("tile", (16, 16))[1] / 32
    for x, y in product(range(ours.width), range(ours.height)):
        theirs.set_at((x, y), own_size.get_at((int((x + 0.5) * step), int((y + 0.5) * step))))
    assert pygame.mask.from_surface(theirs, 0).count() > 500
    assert share_unlike(ours, theirs) <= 0.003


def share_unlike(one, other):
    flat = [pygame.Surface(one.get_size()) for _ in range(2)]
    for backing, picture in zip(flat, (one, other), strict=True):
        backing.fill((90, 40, 200))
        backing.blit(picture, (0, 0))
    alike = pygame.mask.from_threshold(flat[0], (0, 0, 0), (5, 5, 5, 255), flat[1]).count()
    return 1 - alike / (one.width * one.height)


def drawn(stage, corner=(0, 0), seconds=0.0, parts=("behind", "in_front")):
    canvas, layers = pygame.Surface((960, 540)), MapLayers(stage)
    canvas.fill((90, 40, 200))
    for part in parts:
        getattr(layers, f"draw_{part}")(canvas, corner, seconds)
    return canvas


@pytest.mark.parametrize("opacity", [1, 0.5])
def test_chunks_in_play_show_what_the_picture_does(tmp_path, opacity):
    big = [[dice.choice([0, 1, 2 | 5 << 29]) for _ in range(50)] for _ in range(30)]
    path = write_map(
        tmp_path,
        layer(big, f'name="solid" opacity="{opacity}"'),
        layer(big[::-1], f'opacity="{opacity}"'),
        size=(50, 30),
        art=(20, 28),
    )
    stage = load_stage(path)
    whole = map_picture(stage.map).subsurface(333, 217, 960, 540)
    assert share_unlike(drawn(stage, (333, 217)), whole) == 0


def test_an_animated_tile_turns_over_and_stays_under_what_covers_it(tmp_path):
    frames = '<frame tileid="0" duration="100"/><frame tileid="1" duration="200"/>'
    cover = layer(ROOM.replace("1", "3"), 'name="cover"')
    tiles = f'<tile id="0"><animation>{frames}</animation></tile>'
    moving = load_stage(write_map(tmp_path, layer(ROOM), cover, tiles=tiles))
    second = load_stage(write_map(tmp_path, layer(ROOM.replace("1", "2")), cover))
    assert share_unlike(drawn(moving, seconds=0.15), drawn(second)) == 0
    assert share_unlike(drawn(moving, seconds=0.35), drawn(second)) > 0


def test_layers_above_the_spawns_are_in_front_and_parallax_shifts_only_scenery(tmp_path):
    front = layer(ROOM, 'name="front" parallaxx="0.5"')
    ground = layer(ROOM, 'name="solid" parallaxx="0.5"')
    stage = load_stage(write_map(tmp_path, ground, objects(SPAWN), front))
    plain = drawn(stage, parts=["behind"])
    assert (
        share_unlike(
            plain.subsurface(0, 0, 256, 128),
            map_picture(load_map(write_map(tmp_path, layer(ROOM)))),
        )
        == 0
    )
    shifted = drawn(stage, parts=["in_front"])
    assert share_unlike(shifted.subsurface(240, 0, 256, 128), plain.subsurface(0, 0, 256, 128)) == 0


@pytest.mark.slow
@needs_tiled
@pytest.mark.parametrize("name", [*shipped_levels(), "starter"])
def test_a_level_plays_the_same_after_tiled_saves_it(name, tmp_path):
    path = shipped_levels().get(name) or write_starter(tmp_path / "새 & 맵.tmx", "cave")[0]
    run_tiled("tiled", "--export-map", "tmx", path, tmp_path / "saved.tmx")
    before, after = load_stage(path).level, load_stage(tmp_path / "saved.tmx").level
    assert before.fingerprint == after.fingerprint
    assert [sign.text for sign in before.all(Sign)] == [sign.text for sign in after.all(Sign)]
    assert World.start(after, Tuning()).player.floor
