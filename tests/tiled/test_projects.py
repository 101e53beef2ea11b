"""The defaults that a Tiled project gives to each class."""

import json

import pytest

from game.sim.objects import Spring
from game.tiled.normalize.reading import Sources
from game.tiled.parse import load_map
from game.tiled.stage import build_stage, load_stage
from tests.maps import ROOM, SPAWN, layer, objects, properties, write_map

TYPES_XML = """<objecttypes>
  <objecttype name="Ice">
    <property name="friction" type="float" default="0.1"/><property name="deadly" type="bool"/>
  </objecttype>
  <objecttype name="spring"><property name="throw" type="int" default="77"/></objecttype>
</objecttypes>"""
TYPES_JSON = json.dumps(
    [
        {"name": "Ice", "properties": [{"name": "friction", "type": "float", "value": 0.1}]},
        {"name": "spring", "properties": [{"name": "throw", "type": "int", "value": 77}]},
    ]
)


def ice(*uses, friction=0.1):
    members = [{"name": "friction", "value": friction}]
    return {"name": "Ice", "type": "class", "members": members, "useAs": uses}


def write_project(folder, **project):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "game.tiled-project").write_text(json.dumps(project))


def friction(stage):
    return min(each.friction for each in stage.level.shapes)


@pytest.fixture
def level(tmp_path):
    things = objects(SPAWN, '<object type="spring" x="90" y="48"/>')
    tiles = '<tile id="0" type="Ice"/>'
    return write_map(tmp_path / "assets" / "maps", layer(ROOM), things, tiles=tiles)


@pytest.mark.parametrize(("name", "text"), [("t.xml", TYPES_XML), ("t.json", TYPES_JSON)])
def test_object_types_give_defaults_to_objects_and_tiles(tmp_path, level, name, text):
    write_project(tmp_path, folders=["."], objectTypesFile=f"assets/{name}")
    (tmp_path / "assets" / name).write_text(text)
    sources = Sources()
    stage = build_stage(load_map(level, sources))
    assert (friction(stage), stage.level.all(Spring)[0].throw, stage.notices) == (0.1, 77, ())
    assert tmp_path / "assets" / name in sources.paths  # so a save reloads the level
    assert friction(build_stage(load_map(level, release=2))) == 1


@pytest.mark.parametrize(
    ("name", "text"), [("t.xml", None), ("t.xml", "<a"), ("t.xml", "<map/>"), ("t.json", "[1]")]
)
def test_broken_object_types_are_a_notice_and_the_classes_still_count(level, name, text):
    write_project(level.parent, objectTypesFile=name, propertyTypes=[ice("tile")])
    if text:
        level.with_name(name).write_text(text)
    stage = load_stage(level)
    assert friction(stage) == 0.1
    assert [name in each for each in stage.notices] == [True]


@pytest.mark.parametrize(
    ("where", "folder", "wanted"),
    [("assets/tiled", "../maps", 0.1), ("editor", "../assets", 0.1), ("editor", ".", 1)],
)
def test_a_project_in_a_sibling_folder_may_list_the_map(tmp_path, level, where, folder, wanted):
    write_project(tmp_path / where, folders=[folder], propertyTypes=[ice("tile")])
    (tmp_path / where / "broken.tiled-project").write_text("[")
    stage = load_stage(level)
    assert (friction(stage), stage.notices) == (wanted, ())
    assert friction(build_stage(load_map(level, release=2))) == 1


@pytest.mark.parametrize("use", ["tile", "layer", "object", "property"])
def test_a_class_counts_only_for_what_it_is_used_as(tmp_path, use):
    write_project(tmp_path, propertyTypes=[ice(use)])
    box = '<object type="Ice" y="48" width="99" height="9"/>'
    maps = {
        "tile": (layer(ROOM), '<tile id="0" type="Ice"/>'),
        "layer": (layer(ROOM, 'name="solid" class="Ice"'), ""),
        "object": (objects(box, attributes='name="solid"'), ""),
    }
    for owner, (part, tiles) in maps.items():
        path = write_map(tmp_path, part, tiles=tiles)
        assert friction(load_stage(path)) == (0.1 if owner == use else 1), owner
        assert friction(build_stage(load_map(path, release=2))) == 0.1


def test_two_classes_may_share_a_name(level):
    write_project(level.parent, propertyTypes=[ice("tile"), ice("layer", friction=0.5)])
    assert friction(load_stage(level)) == 0.1


def test_a_fault_in_a_sibling_project_that_lists_the_map_is_told(tmp_path, level):
    write_project(tmp_path / "editor", folders=[".."], propertyTypes=[{"members": [1]}])
    assert ["game.tiled-project" in each for each in load_stage(level).notices] == [True]


def test_a_class_with_no_use_is_only_for_the_values_of_properties(level):
    write_project(level.parent, propertyTypes=[{"name": "Ice", "members": ice()["members"]}])
    assert friction(load_stage(level)) == 1
    assert friction(build_stage(load_map(level, release=3))) == 0.1


@pytest.mark.parametrize(
    ("own_class", "of_tile", "wanted", "in_release_3"),
    [("", "", 0.1, 0.1), ("Mud", "", 3, 0.1), ("Mud", properties(friction=0.5), 0.5, 0.5)],
)
def test_an_object_s_class_beats_its_tile_s_class(
    tmp_path, own_class, of_tile, wanted, in_release_3
):
    mud = ice("object", friction=3) | {"name": "Mud"}
    write_project(tmp_path, propertyTypes=[ice("tile"), mud])
    ground = objects(f'<object gid="1" type="{own_class}" y="64"/>', attributes='name="solid"')
    path = write_map(tmp_path, ground, tiles=f'<tile id="0" type="Ice">{of_tile}</tile>')
    assert friction(load_stage(path)) == wanted
    assert friction(build_stage(load_map(path, release=3))) == in_release_3
