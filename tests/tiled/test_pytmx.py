"""pytmx is what reads a map, and anyone's plain pytmx can read ours."""

import base64
import gzip
import json
import struct
import zlib

import pytest
import pytmx

from game.cli import main
from game.paths import ROOT
from game.sim.objects import KINDS, LevelObject
from game.sim.objects.base import prop
from game.tiled.parse import load_map
from game.tiled.stage import load_stage
from tests.maps import ROOM, SPAWN, layer, objects, properties, write_map

SHIPPED = sorted([*ROOT.glob("levels/**/*.tmx"), *ROOT.glob("assets/*.tmx")])
CELLS = [0] * 24 + [1] * 3 + [0] * 5
PACKED = struct.pack("<32I", *CELLS)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
@pytest.mark.slow
def test_plain_pytmx_opens_a_shipped_map(path):
    parsed = pytmx.TiledMap(str(path))
    assert len(list(parsed.objects)) >= len(load_stage(path).level.objects)
    assert any(any(row) for row in parsed.get_layer_by_name("terrain").data)


@pytest.mark.parametrize("mood", ["canyon", "cave", "peak"])
def test_plain_pytmx_opens_a_new_level(mood, tmp_path):
    assert main(["new", str(tmp_path / "mine.tmx"), "--mood", mood]) == 0
    parsed = pytmx.TiledMap(str(tmp_path / "mine.tmx"))
    assert [each.throw for each in parsed.objects if each.type == "spring"] == [192]


def stored(attributes, content):
    text = base64.b64encode(content).decode() if isinstance(content, bytes) else content
    return f'<layer name="solid" width="8" height="4"><data {attributes}>{text}</data></layer>'


CSV = ",".join(map(str, CELLS))
FORMATS = {
    "csv": stored('encoding="csv"', CSV),
    "base64": stored('encoding="base64"', PACKED),
    "zlib": stored('encoding="base64" compression="zlib"', zlib.compress(PACKED)),
    "gzip": stored('encoding="base64" compression="gzip"', gzip.compress(PACKED)),
    "xml": stored("", "".join(f'<tile gid="{gid}"/>' for gid in CELLS)),
    "chunk": stored('encoding="csv"', f'<chunk x="0" y="0" width="8" height="4">{CSV}</chunk>'),
}


@pytest.mark.parametrize("name", FORMATS)
def test_the_ground_is_where_pytmx_says(name, tmp_path, monkeypatch):
    path = write_map(tmp_path, FORMATS[name])
    assert [each.box for each in load_stage(path).level.shapes] == [(0, 96, 96, 128)]
    reshape = pytmx.pytmx.reshape_data
    monkeypatch.setattr(
        pytmx.pytmx, "reshape_data", lambda *given: [row[::-1] for row in reshape(*given)]
    )
    assert [each.box for each in load_stage(path).level.shapes] == [(160, 96, 256, 128)]


def test_an_object_is_where_pytmx_says(tmp_path, monkeypatch):
    parse = pytmx.TiledObject.parse_xml
    monkeypatch.setattr(
        pytmx.TiledObject, "parse_xml", lambda *given: setattr(parse(*given), "x", 50)
    )
    assert load_stage(write_map(tmp_path, layer(ROOM), objects(SPAWN))).level.spawn == (100, 96)


def test_a_custom_property_is_never_taken_for_one_of_tileds_own(tmp_path):
    own = properties(opacity=0.0, parallaxx=9.0, source="x", frames="y", height=5.0, type="deadly")
    floor = f"<group>{own}{layer(ROOM).replace('<data', own + '<data')}</group>"
    [ground] = load_map(write_map(tmp_path, floor, tiles=f'<tile id="0">{own}</tile>')).layers
    [tile] = ground.all_tiles
    assert (ground.opacity, ground.parallax, tile.role) == (1, (1, 1), "")
    assert dict(tile.properties) == dict(ground.properties)
    assert tile.properties["height"] == "5.0"


SOURCES = ["class", "tile", "template", "object"]  # from the farthest to the nearest


def thrower(folder, kind, said):
    """A level with one object, whose properties come from the sources in `said`."""
    xml = {source: properties(**said.get(source, {})) for source in SOURCES}
    members = [{"name": name, "value": value} for name, value in said.get("class", {}).items()]
    project = {"propertyTypes": [{"name": kind, "members": members, "useAs": ["object"]}]}
    (folder / "a.tiled-project").write_text(json.dumps(project), "utf-8")
    (folder / "a.tx").write_text(
        f"<template><object>{xml['template']}</object></template>", "utf-8"
    )
    item = f'<object id="1" template="a.tx" gid="2" x="80" y="48">{xml["object"]}</object>'
    tiles = f'<tile id="1" type="{kind}">{xml["tile"]}</tile>'
    return load_stage(write_map(folder, layer(ROOM), objects(SPAWN, item), tiles=tiles))


@pytest.mark.parametrize("kind", ["spring", "critter"])
@pytest.mark.parametrize("name", ["height", "throw"])
@pytest.mark.parametrize("nearest", range(len(SOURCES)))
def test_the_nearest_height_or_throw_counts(kind, name, nearest, tmp_path):
    plain = thrower(tmp_path, kind, {"object": {"throw": 77.0}}).level
    other = "throw" if name == "height" else "height"
    for farther in ({other: 50.0}, {"height": 50.0, "throw": 60.0}):
        said = dict.fromkeys(SOURCES[:nearest], farther) | {SOURCES[nearest]: {name: 77.0}}
        level = thrower(tmp_path, kind, said).level
        assert level.objects[0].throw == 77
        assert level.fingerprint == plain.fingerprint


def test_a_bad_height_is_named_as_the_map_names_it(tmp_path):
    [notice] = thrower(tmp_path, "spring", {"object": {"height": 0.0}}).notices
    assert "the property height" in notice


def test_a_class_of_ones_own_can_have_a_height(tmp_path):
    try:

        class Fan(LevelObject):
            height: float = prop(1.0, "How far it blows.")
            throw: float = prop(2.0, "How hard.")

        said = {"tile": {"height": 30.0}}
        [fan] = thrower(tmp_path, "fan", said).level.all(Fan)
        assert (fan.height, fan.throw) == (30, 2)
    finally:
        del KINDS["fan"]
