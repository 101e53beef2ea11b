"""A map saved as JSON is the same map."""

import contextlib
import json

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.paths import LEVELS
from game.sim.errors import UserError
from game.sim.shapes import Kind
from game.tiled.stage import load_stage
from game.view.map.picture import map_picture
from tests.maps import needs_tiled, noise, run_tiled

TILESET = {"name": "t", "tilewidth": 16, "tileheight": 16, "image": "t.png"}
SIZE = {"width": 4, "height": 2}
LIFT = {"id": 1, "type": "platform", "width": 9, "height": 9}
MAP = {
    **SIZE,
    "tilewidth": 16,
    "tileheight": 16,
    "tilesets": [{"firstgid": 1, "source": "t.tsj"}],
    "layers": [
        {
            "type": "group",
            "name": "ground",
            "layers": [{"type": "tilelayer", **SIZE, "data": [0, 0, 0, 0, 1, 1, 1, 2]}],
        },
        {
            "type": "objectgroup",
            "objects": [
                {**LIFT, "properties": [{"name": "path", "type": "object", "value": 2}]},
                {"id": 2, "polyline": [{"x": 0, "y": 0}, {"x": 9, "y": 0}]},
                {"id": 3, "template": "hero.tj", "x": 40, "y": 16},
            ],
        },
    ],
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("json")
    noise(folder / "t.png", 32, 32)
    files = {
        "t.tsj": TILESET | {"tiles": [{"id": 1, "type": "one_way"}]},
        "hero.tj": {"type": "template", "object": {"name": "player", "point": True}},
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    return folder


def load(folder, document):
    (folder / "level.json").write_text(json.dumps(document), "utf-8-sig")
    return load_stage(folder / "level.json")


def test_a_map_its_tileset_and_its_template(folder):
    level = load(folder, MAP).level
    assert (level.spawn, level.objects[0].track.points[1]) == ((80, 32), (18, 0))
    assert [shape.kind for shape in level.shapes] == [Kind.SOLID, Kind.ONE_WAY]


def test_the_tables_of_early_versions(folder):
    old = TILESET | {"firstgid": 1, "tileproperties": {"1": {"friction": "0.5"}}}
    stage = load(folder, MAP | {"tilesets": [old], "properties": {"title": "Old"}})
    assert (stage.title, [shape.friction for shape in stage.level.shapes]) == ("Old", [1, 0.5])


def test_the_limits_hold(folder):
    with pytest.raises(UserError, match="limit is"):
        load(folder, MAP | {"width": 10**5, "height": 10**5})


@pytest.mark.slow
@needs_tiled
def test_tileds_own_export_plays_and_looks_the_same(tmp_path):
    run_tiled("tiled", "--export-map", "json", LEVELS / "5-lifts.tmx", tmp_path / "lifts.tmj")
    first, second = load_stage(LEVELS / "5-lifts.tmx"), load_stage(tmp_path / "lifts.tmj")
    assert first.level.fingerprint == second.level.fingerprint
    assert len({pygame.image.tobytes(map_picture(s.map), "RGBA") for s in (first, second)}) == 1


def slots(node):
    for name, child in list(node.items() if isinstance(node, dict) else enumerate(node)):
        yield node, name
        if isinstance(child, dict | list):
            yield from slots(child)


ODD = [None, True, -1, 1.5, 10**400, float("nan"), "", "x", "\0\ud800", [], [1], [{}], {}, {"a": 1}]


@pytest.mark.slow
@given(st.integers(0, 999), st.sampled_from(ODD))
def test_mangled_json_loads_or_gives_our_own_error(folder, place, value):
    document = json.loads(json.dumps(MAP))
    found = list(slots(document))
    node, name = found[place % len(found)]
    node[name] = value
    with contextlib.suppress(UserError):
        assert load(folder, document).level.fingerprint
