"""Maps made for other games play with no flags."""

import gc
import json
from itertools import product

import pytest

from game.paths import ROOT
from game.sim.objects import Checkpoint, Platform, Spring
from game.sim.shapes import Kind
from game.tiled.layers import layer_uses, specs_for
from game.tiled.model import Use
from game.tiled.stage import load_stage
from game.view.map.tile_sprites import TileSprites
from tests.maps import ROOM, SPAWN, layer, objects, properties, write_map

CASES = ROOT / "tests" / "cases"
LEDGE = layer("........ ....2... ........ 11111111")


@pytest.fixture
def load(tmp_path):
    return lambda *parts, **options: load_stage(write_map(tmp_path, *parts, **options))


def kinds(stage):
    return sorted((shape.kind, shape.friction) for shape in stage.level.shapes)


def point(number, x, attributes):
    return f'<object id="{number}" {attributes} x="{x}" y="48"><point/></object>'


@pytest.mark.parametrize(
    ("name", "start", "shapes", "notice"),
    [
        (
            "still-platform.tmx",
            16,
            [("one_way", 1), ("solid", 1)],
            "'Collisions', object 2 (platform) at",
        ),
        ("line-named-platform.tmx", 16, [("solid", 1)], "object 'platform' at (128, 128)"),
        ("untyped-number.tmx", 16, [("solid", 0.1)], ""),
        ("item-spawn.tmx", 48, [("solid", 1)], ""),
        ("item-spawn-in-wall.tmx", 576, [("solid", 1)] * 2, "inside a wall"),
        ("spawn-point.tmx", 320, [("solid", 1)], ""),
        ("named-shape.tmx", 16, [("deadly", 1), ("solid", 1), ("solid", 1)], ""),
        ("blocks.tmj", 16, [("solid", 1)], ""),
    ],
)
def test_the_cases(name, start, shapes, notice):
    stage = load_stage(CASES / name)
    assert (stage.level.spawn[0], kinds(stage)) == (start, shapes)
    assert stage.level.solids.is_free(*stage.level.spawn)
    assert [notice in each for each in stage.notices] == [True] * bool(notice)


@pytest.mark.parametrize(
    "tile",
    [
        '<tile id="1" type="One-Way"/>',
        '<tile id="1" class="OneWay"/>',
        f'<tile id="1">{properties(one_way=True)}</tile>',
        f'<tile id="1">{properties(**{"One Way": "true"})}</tile>',
    ],
)
def test_one_way_in_any_spelling(load, tile):
    assert kinds(load(LEDGE, tiles=tile)) == [(Kind.ONE_WAY, 1), (Kind.SOLID, 1)]


def test_a_colliding_layer_hands_down_its_kind(load):
    ledges = layer("........ ....2... ........ ........", 'name="One Way" class="Solid"')
    assert kinds(load(layer(ROOM), ledges)) == [(Kind.ONE_WAY, 1), (Kind.SOLID, 1)]


def test_objects_in_any_spelling_with_numbers_as_strings(load):
    lift = properties(Path="4", SPEED=" 9 ", oneWay="1")
    level = load(
        layer(ROOM, 'name="_Ground_"'),
        objects(
            point(1, 80, 'name="Check Point"'),
            f'<object id="2" type="Spring" x="9">{properties(Height="77")}</object>',
            f'<object id="3" type="platform" width="9" height="9">{lift}</object>',
            '<object id="4" name="platform"><polyline points="0,0 9,0"/></object>',
        ),
    ).level
    [lift], [spring], [_] = level.all(Platform), level.all(Spring), level.all(Checkpoint)
    assert (lift.speed, lift.one_way, spring.throw) == (9, True, 77)


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ('name="spawn"', 'name="Player"'),
        ('type="spawn"', 'name="mainPlayer"'),
        ('type="spawn"', 'name="hero-spawn"'),
        ('type="spawn" name="apple"', 'name="Spawn Point"'),
        ('type="spawn" name="apple"', 'type="spawn" name="player"'),
        ('name="start"', 'type="spawn"'),
        ('name="enemy spawn"', 'name="Start"'),
        ('name="player_bullet"', 'type="Entity" name="Player 1"'),
        ('type="enemy" name="spawn"', 'type="spawn" name="cave"'),
    ],
)
def test_the_likelier_start_wins(load, worse, better):
    stage = load(layer(ROOM), objects(point(1, 32, worse), point(2, 64, better)))
    assert stage.level.spawn == (128, 96)


def test_a_lone_object_goes_by_its_layer(load):
    lone = objects(point(1, 64, ""), attributes='name="Player"')
    assert load(layer(ROOM), lone).level.spawn == (128, 96)


def test_ledges_alone_are_ground_enough(load):
    assert load(objects('<object type="platform" y="48" width="128" height="4"/>')).level.spawn == (
        16,
        96,
    )


def test_ground_named_start_stays_ground(load):
    ground = '<object name="start" y="48" width="128" height="16"/>'
    assert load(objects(ground, attributes='name="ground"')).level.spawn == (16, 96)


def test_many_objects_with_one_fault_share_a_notice(load):
    ledges = (f'<object id="{n}" type="platform" x="{n}" width="1" height="1"/>' for n in range(9))
    [notice] = load(layer(ROOM), objects(*ledges)).notices
    assert "object 2 (platform) at (2, 0) and 6 more: " in notice


def test_a_layer_that_could_collide_is_reported(load):
    assert load_stage(CASES / "second-layer.tmx").ground_is_guess
    assert not load(layer(ROOM), objects(SPAWN)).ground_is_guess


def test_switches_can_pick_any_layers_whatever_their_names(tmp_path):
    names = ["ground", "ground", "", "no:ground", "#1"]
    path = write_map(tmp_path, *(layer(ROOM, f'name="{name}"') for name in names))
    tiled = load_stage(path).map
    for uses in product(Use, repeat=len(names)):
        wanted = dict(zip(tiled.layers, uses, strict=True))
        assert layer_uses(tiled, specs_for(tiled, wanted)) == wanted


def test_a_collision_shape_can_be_a_template(load, tmp_path):
    (tmp_path / "thin.tx").write_text(
        '<template><object type="one_way" width="16" height="4"/></template>'
    )
    tiles = '<tile id="1"><objectgroup><object template="thin.tx"/></objectgroup></tile>'
    [ledge] = [s for s in load(LEDGE, tiles=tiles).level.shapes if s.kind is Kind.ONE_WAY]
    assert ledge.box == (128, 32, 160, 40)


@pytest.mark.parametrize(("folders", "friction"), [(["."], 0.1), (["elsewhere"], 1)])
def test_class_defaults_come_from_the_project(tmp_path, folders, friction):
    classes = [{"name": "Ice", "members": [{"name": "friction", "value": 0.1}], "useAs": ["tile"]}]
    project = {"folders": folders, "propertyTypes": [{"name": "E", "type": "enum"}, *classes]}
    (tmp_path / "game.tiled-project").write_text(json.dumps(project))
    path = write_map(tmp_path / "maps", layer(ROOM), tiles='<tile id="0" type="Ice"/>')
    assert kinds(load_stage(path)) == [(Kind.SOLID, friction)]


def test_a_broken_project_is_only_a_notice(load, tmp_path):
    (tmp_path / "game.tiled-project").write_text("[1]")
    assert "game.tiled-project" in load(layer(ROOM)).notices[0]


def test_a_frame_of_no_time_stops_the_animation(load):
    frames = "".join(f'<frame tileid="{n}" duration="{ms}"/>' for n, ms in enumerate([9, 0, 9]))
    stage = load(layer(ROOM), tiles=f'<tile id="0"><animation>{frames}</animation></tile>')
    [ground] = stage.map.layers
    sprite, _, _ = TileSprites(stage.map).place(ground.tiles[1], ground)
    shown = [sprite.at(time) for time in (0, 10, 20, 10**7)]
    assert shown == [sprite.frames[0], *[sprite.frames[1]] * 3]


def test_a_path_out_of_a_linked_folder_goes_by_name(tmp_path):
    path = write_map(tmp_path / "far" / "maps", layer(ROOM))
    path.write_text(path.read_text().replace("t.png", "../t.png"))
    path.with_name("t.png").rename(tmp_path / "t.png")
    try:
        (tmp_path / "link").symlink_to(path.parent)
    except OSError:
        pytest.skip("this account cannot make links")
    if not (tmp_path / "link").is_symlink():
        pytest.skip("this system makes no links")
    assert load_stage(tmp_path / "link" / path.name).level.shapes


def test_the_collector_does_not_walk_a_map_while_it_loads(tmp_path):
    """That is what makes the time grow faster than the count of objects."""
    path = write_map(tmp_path, layer(ROOM), objects(*[point(1, 9, 'type="gem"')] * 2000))
    before = gc.get_stats()[0]["collections"]
    load_stage(path)
    assert gc.get_stats()[0]["collections"] - before < 5 and gc.isenabled()
