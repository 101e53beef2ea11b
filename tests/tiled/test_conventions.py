"""The ways in which maps for other games say what is ground, what hurts and where to start."""

import pytest

from game.sim.shapes import Kind
from game.tiled.parse import load_map
from game.tiled.report import report
from game.tiled.stage import build_stage
from tests.maps import ROOM, SPAWN, layer, objects, properties, write_map

LEDGE = "........ ....2... ........ ........"
BOTH = "........ ....2... ........ 11111111"
GOAL = '<object type="goal" x="112" y="16" width="16" height="32"/>'


@pytest.fixture
def load(tmp_path):
    return lambda *parts, **options: build_stage(load_map(write_map(tmp_path, *parts, **options)))


def ledge_kind(stage):
    return next((shape.kind for shape in stage.level.shapes if shape.box.top == 32), None)


def colliding(stage):
    return [each.name for each in stage.colliding]


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        (Kind.SOLID, "platform,Bricks,Collision Layer,Ground 2,collision_objects,Colliders"),
        (Kind.ONE_WAY, "One Way Platforms,semisolid"),
        (Kind.HAZARD, "Spikes,hazards,damage"),
        (Kind.DEADLY, "Lava,Player Death Zones"),
        (None, "Background,Foreground,noncollide,Enemy Walls,Ground decor,Wall,Main,Tiles"),
    ],
)
def test_a_layer_goes_by_the_words_in_its_name(load, kind, names):
    for name in names.split(","):
        assert ledge_kind(load(layer(ROOM), layer(LEDGE, f'name="{name}"'))) == kind, name


@pytest.mark.parametrize("sign", [properties(mood="cave"), objects(GOAL)], ids=["mood", "goal"])
@pytest.mark.parametrize(
    ("name", "tile"),
    [
        ("Bricks", ""),
        ("Lava", ""),
        ("Art", '<tile id="1" type="spike"/>'),
        ("Art", '<tile id="1" type="start"/>'),
        ("Art", f'<tile id="1">{properties(lava=True)}</tile>'),
        ("Art", f'<tile id="0">{properties(solid=True)}</tile>'),
    ],
)
def test_a_map_made_for_this_game_is_not_guessed_at(load, sign, name, tile):
    art = layer("..1..... ........ ........ ........", f'name="{name}"')
    plain = load(sign, layer(BOTH), objects(SPAWN))
    assert ledge_kind(plain) == Kind.SOLID
    stage = load(sign, layer(BOTH), art, objects(SPAWN), tiles=tile)
    assert stage.level.fingerprint == plain.level.fingerprint


def test_a_goal_with_no_plain_ground_leaves_the_guessing_on(load):
    assert colliding(load(layer(ROOM, 'name="Floor"'), objects(GOAL))) == ["Floor"]


def test_an_object_named_as_a_danger_hurts_only_where_it_collides(load):
    spikes = '<object name="Spikes" x="64" y="16" width="16" height="16"/>'
    inside = load(layer(ROOM), objects(spikes, attributes='name="Collisions"'))
    outside = load(layer(ROOM), objects(spikes))
    assert (ledge_kind(inside), ledge_kind(outside)) == (Kind.HAZARD, None)
    assert not outside.objects


@pytest.mark.parametrize("tile", ["", 'gid="2"'], ids=["shape", "tile"])
@pytest.mark.parametrize(
    ("role", "where", "kind"),
    [("Lava", "Spikes", Kind.DEADLY), ("Spikes", "One Way Platforms", Kind.HAZARD)],
)
def test_an_object_s_class_counts_before_its_layer_s_name(load, tile, role, where, kind):
    item = f'<object type="{role}" {tile} x="64" y="{32 if tile else 16}" width="16" height="16"/>'
    assert ledge_kind(load(layer(ROOM), objects(item, attributes=f'name="{where}"'))) == kind


def test_switching_a_layer_keeps_what_was_guessed(load):
    tiles = '<tile id="1" type="Player"/>'
    stage = load(layer(BOTH, 'name="Floor"'), layer(ROOM, 'name="Art"'), tiles=tiles)
    again = build_stage(build_stage(stage.map, ["Art"]).map)
    assert (colliding(again), again.level.spawn) == (["Floor"], (144, 64))


@pytest.mark.parametrize(("name", "value"), [("Art", True), ("Art", "yes"), ("Walls", False)])
def test_a_layer_may_say_whether_it_collides(load, name, value):
    ledge = layer(LEDGE, f'name="{name}"').replace("<data", properties(collidable=value) + "<data")
    assert bool(ledge_kind(load(layer(ROOM), ledge))) == bool(value)


@pytest.mark.parametrize(
    "tile", ['<tile id="1" type="Spikes"/>', f'<tile id="1">{properties(isSpike=True)}</tile>']
)
def test_spikes_are_not_ground(load, tile):
    assert ledge_kind(load(layer(BOTH), tiles=tile)) == Kind.HAZARD


@pytest.mark.parametrize(
    ("floor", "ledge", "kind"),
    [
        ({"collides": True}, {}, None),
        ({"blocked": ""}, {}, None),
        ({}, {"solid": False}, None),
        ({"collides": False}, {"collides": False}, Kind.SOLID),
        ({}, {"collides": True, "hazard": True}, Kind.HAZARD),
    ],
)
def test_tiles_may_say_which_of_them_collide(load, floor, ledge, kind):
    tiles = f'<tile id="0">{properties(**floor)}</tile><tile id="1">{properties(**ledge)}</tile>'
    stage = load(layer(BOTH), tiles=tiles)
    assert (ledge_kind(stage), stage.level.spawn) == (kind, (16, 96))
    assert (stage.ground_is_guess, stage.notices) == (kind is None, ())


def test_with_no_ground_by_name_the_likeliest_tiles_are_taken(load):
    spikes, marked = layer(LEDGE, 'name="Spikes"'), f'<tile id="0">{properties(solid=True)}</tile>'
    assert colliding(load(layer(ROOM, 'name="World"'), spikes)) == ["World", "Spikes"]
    assert colliding(load(layer(ROOM, 'name="a"'), layer(LEDGE, ""), tiles=marked)) == ["a"]


def test_dangers_alone_are_no_ground(load):
    player = objects('<object name="player" x="8" y="48"/>')
    assert load(layer(ROOM, 'name="a"'), layer(LEDGE, 'name="Spikes"'), player).no_ground


@pytest.mark.parametrize(
    ("where", "marker"),
    [
        ("Collisions", '<object name="start" x="60" y="32" width="8" height="16"/>'),
        ("Player", '<object name="idle" x="64" y="48"/>'),
        ("things", f'<object x="64" y="48">{properties(player="yes")}</object>'),
        ("things", f'<object x="64" y="48">{properties(entity="Player")}</object>'),
    ],
)
def test_more_ways_to_mark_the_start(load, where, marker):
    decoy = objects(f'<object x="8" y="48">{properties(target="player")}</object>')
    stage = load(layer(ROOM), decoy, objects(marker, attributes=f'name="{where}"'))
    assert (stage.level.spawn, len(stage.level.shapes)) == ((128, 96), 1)


@pytest.mark.parametrize(
    "tile", ['<tile id="1" type="Player"/>', f'<tile id="1">{properties(entity="player")}</tile>']
)
def test_the_start_can_be_a_painted_tile(load, tile):
    stage = load(layer(BOTH), tiles=tile)
    assert (stage.level.spawn, ledge_kind(stage)) == ((144, 64), None)


def test_a_spawn_over_a_pit_is_told(load):
    stage = load(layer(LEDGE), objects('<object name="player" x="8" y="16"/>'))
    assert stage.level.spawn == (16, 32)
    assert ["nothing to land on" in each for each in stage.notices] == [True]


def test_a_guess_is_reported_even_if_every_layer_collides(load):
    stage = load(layer(ROOM), layer(LEDGE, 'name="Spikes"'))
    assert "a guess. Layers that collide: 'solid', 'Spikes'." in report(stage)[0]
