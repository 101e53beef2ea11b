"""Tiled opens a map with files missing, or with nothing in it, and so does `play`."""

import json

import pytest

from game.sim.errors import UserError
from game.tiled.parse import load_map
from game.tiled.stage import build_stage, load_stage
from tests.maps import ROOM, SLOPE, SPAWN, layer, objects, write_map
from tests.plays import play


def is_drawn(layer):
    return any(tile.frames[0].image.get_bounding_rect() for tile in layer.all_tiles)


def test_a_missing_sheet_leaves_the_level_the_same(tmp_path):
    hill = layer("........ ........ ....2.3. 11111111")
    tiles = SLOPE + '<tile id="2" type="hazard"/>'
    path = write_map(tmp_path, layer(ROOM, 'name="sky"'), hill, tiles=tiles)
    whole = load_stage(path).level.fingerprint
    (tmp_path / "t.png").unlink()
    stage = load_stage(path)
    assert stage.level.fingerprint == whole
    assert "t.png is missing" in stage.notices[0]
    assert list(map(is_drawn, stage.map.layers)) == [False, True]
    switched = build_stage(stage.map, ["sky", "no:solid"])
    assert list(map(is_drawn, switched.map.layers)) == [True, False]
    assert [each.name for each in switched.passable] == ["solid"]


def test_objects_with_no_picture_are_still_ground_and_start(tmp_path):
    tile = {"id": 0, "image": "https://example.invalid/a.png", "imagewidth": 128, "imageheight": 16}
    (tmp_path / "far.tsj").write_text(json.dumps({"tilewidth": 128, "tiles": [tile]}))
    path = write_map(
        tmp_path,
        '<tileset firstgid="9" source="far.tsj"/>',
        objects('<object gid="9" y="64"/>', attributes='name="ground"'),
        objects('<object type="hero" gid="9" x="56" y="48" width="16" height="16"/>'),
    )
    level = load_stage(path).level
    assert (level.spawn, [each.box for each in level.shapes]) == ((128, 96), [(0, 96, 256, 128)])


@pytest.mark.parametrize("tileset", ["", '<tileset firstgid="9" source="gone.tsx"/>'])
def test_unknown_tiles_are_blocks_to_play_on_but_not_to_measure(tmp_path, tileset):
    path = write_map(tmp_path, tileset, layer(ROOM.replace("1", "9")))
    stage = build_stage(load_map(path))
    assert not stage.no_ground and play(stage.level, "20 right")[-1].y == 96
    assert ["cell (0, 3)" in each and "plain blocks" in each for each in stage.notices] == [True]
    with pytest.raises(UserError, match=r"cell \(0, 3\)"):
        load_stage(path)


@pytest.mark.parametrize("parts", [[], [layer(ROOM.replace("1", ".")), objects(SPAWN)]])
def test_an_empty_map_gets_a_floor(tmp_path, parts):
    stage = build_stage(load_map(write_map(tmp_path, *parts)))
    assert not stage.no_ground and play(stage.level, "60 right")[-1].y == 128
    assert ["bottom edge" in each for each in stage.notices] == [True]


def test_spikes_with_no_picture_do_not_look_like_ground(tmp_path):
    path = write_map(tmp_path, layer(ROOM), layer(ROOM, 'name="Spikes" offsetx="64"'))
    (tmp_path / "t.png").unlink()
    ground, spikes = (each.tiles[1].tile.frames[0].image for each in load_stage(path).map.layers)
    assert ground.get_at((16, 16)) != spikes.get_at((16, 16))


def test_an_object_keeps_the_shapes_of_its_missing_tile(tmp_path):
    thorn = objects(SPAWN, '<object type="hazard" gid="2" x="80" y="48"/>')
    path = write_map(tmp_path, layer(ROOM), thorn, tiles=SLOPE)
    whole = load_stage(path).level.fingerprint
    (tmp_path / "t.png").unlink()
    assert load_stage(path).level.fingerprint == whole
