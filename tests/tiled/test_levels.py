"""From what is in a map to what the player meets."""

import pytest
from pytest import approx

from game.sim.shapes import Kind
from game.tiled.stage import load_stage
from tests.maps import ROOM, SLOPE, SPAWN, layer, objects, properties, write_map
from tests.plays import play


@pytest.fixture
def load(tmp_path):
    return lambda *parts, solid=(), **options: (
        load_stage(write_map(tmp_path, *parts, **options), solid).level
    )


@pytest.mark.parametrize(
    "floor",
    [
        layer(ROOM, 'name="Collisions" visible="0"'),
        layer(ROOM, 'name="x" class="solid"'),
        f'<group name="Terrain">{layer(ROOM, "")}</group>',
        objects(
            '<object name="Platform" y="48" width="128" height="16"/>', attributes='name="walls"'
        ),
        objects(
            '<object y="48"><polyline points="0,0 128,0"/></object>', attributes='name="ground"'
        ),
        objects('<object gid="1" y="64" width="128" height="16"/>', attributes='name="ground"'),
    ],
)
def test_the_ways_to_make_a_floor(load, floor):
    assert play(load(floor, objects(SPAWN)), "20 right")[-1].y == 96


def test_a_layer_can_be_named_from_outside(load):
    assert load(layer(ROOM, 'name="바닥"'), solid=["바닥"]).spawn == (16, 96)


@pytest.mark.parametrize("size", [8, 18, 64])
def test_any_tile_size_comes_out_32_high(load, size):
    level = load(layer(ROOM), tile=(size, size))
    assert (level.width, level.height, level.spawn) == (256, 128, (16, approx(96)))


@pytest.mark.parametrize(
    ("flags", "tops", "bottoms"),
    [(0, (32, 0), (32, 32)), (4, (0, 32), (32, 32)), (2, (0, 0), (0, 32)), (5, (0, 32), (32, 32))],
)
def test_collision_shapes_flip_with_their_tile(load, flags, tops, bottoms):
    rows = [[0] * 7 + [2 | flags << 29], [0] * 8, [0] * 8, [1] * 8]
    [slope] = [shape for shape in load(layer(rows), tiles=SLOPE).shapes if not shape.is_box]
    assert (slope.left, slope.tops, slope.bottoms) == (224, tops, bottoms)


def test_what_is_drawn_as_solid_is_solid(load):
    moved = layer(ROOM, 'name="solid" offsety="-3"')
    assert load(moved, art=(16, 24), tiles='<tileoffset x="0" y="1"/>').spawn[1] == 96 - 6 - 16 + 2


def test_a_concave_polygon_keeps_its_hollow(load):
    cup = '<object x="16"><polygon points="0,0 8,0 8,40 40,40 40,0 48,0 48,48 0,48"/></object>'
    level = load(objects(cup, attributes='name="solid"'))
    assert level.solids.is_free(80, 80)
    assert not level.solids.is_free(80, 85)


def test_classes_and_friction_come_from_the_tile(load):
    tiles = f'<tile id="0">{properties(friction=0.1)}</tile><tile id="1" class="one_way"/><tile id="2" type="Deadly"/>'
    level = load(layer("........ ....2.3. ........ 11111111"), tiles=tiles)
    kinds = {(shape.kind, shape.friction) for shape in level.shapes}
    assert kinds == {(Kind.SOLID, 0.1), (Kind.ONE_WAY, 1), (Kind.DEADLY, 1)}


def test_objects_go_by_class_or_else_by_name(load):
    level = load(
        layer(ROOM),
        objects(
            '<object id="1" name="Player" x="32" y="32" width="16" height="16"/>',
            '<object id="2" name="goal" class="gem" x="64" y="32" width="8" height="8"/>',
            '<object id="3" gid="2" x="80" y="48" width="16" height="16"/>',
            f'<object id="4" name="sign" x="9" y="48">{properties(text="안녕 {x}")}<point/></object>',
            '<object id="5" gid="3" name="tree" x="0" y="48"/>',
        ),
        tiles=f'<tile id="1" type="spring">{properties(height=77.0)}</tile>',
    )
    assert level.spawn == (80, 96)
    assert [(each.name, *each.own_values()) for each in level.objects] == [
        ("gem",),
        ("spring", 77),
        ("sign", "안녕 {x}"),
    ]


@pytest.mark.parametrize(("form", "after"), [("polyline", (60, 20)), ("polygon", (36, 48))])
def test_a_path_is_laid_from_where_the_platform_stands(load, form, after):
    lift = f'<object id="1" type="platform" width="32" height="8">{properties(path=2, speed=60.0)}</object>'
    path = f'<object id="2" x="99" y="7"><{form} points="0,0 30,0 30,40"/></object>'
    level = load(layer(ROOM), objects(lift, path, attributes='name="platforms"'))
    assert level.objects[0].track.offset(200 if form == "polyline" else 180) == approx(after)
    assert len(level.shapes) == 1


def test_with_no_spawn_the_start_is_the_leftmost_free_ground_inside(load):
    level = load(layer("11111111 1......1 1......1 11111111"))
    assert level.spawn == (48, 96)


def test_strange_properties_and_unused_faults_do_no_harm(load):
    odd = (
        '<properties><property name="type" value="x"/><property name="width" type="int" value="3"/>'
        '<property name="c" type="class" propertytype="C"/><property name="l" type="list"/></properties>'
    )
    unused = '<tileset firstgid="50" source="gone.tsx"/><tileset firstgid="60" source=":/automap-tiles.tsx"/>'
    level = load(odd, unused, layer(ROOM), "<imagelayer/>", tiles=f'<tile id="0">{odd}</tile>')
    assert level.spawn == (16, 96)


@pytest.mark.parametrize(
    "change", [lambda b: b"\xef\xbb\xbf" + b, lambda b: b.replace(b"\n", b"\r\n\r\n")]
)
def test_a_map_saved_on_windows_is_the_same_map(tmp_path, change):
    path = write_map(tmp_path, layer(ROOM), objects(SPAWN))
    clean = load_stage(path).level.fingerprint
    path.write_bytes(change(path.read_bytes()))
    assert load_stage(path).level.fingerprint == clean
