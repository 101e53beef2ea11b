"""What a map states beats any guess, and each guess is told and can be changed."""

import pygame
import pytest

from game.paths import ROOT
from game.sim.choice import Choice
from game.sim.preset import Preset
from game.sim.shapes import Kind
from game.tiled.parse import load_map
from game.tiled.report import report
from game.tiled.stage import build_stage, recorded_stage
from tests.maps import ROOM, SPAWN, layer, objects, properties, write_map
from tests.plays import play

CASES = ROOT / "tests" / "cases"
LEDGE = "........ ....2... ........ ........"
BOTH = "........ ....2... ........ 11111111"
FLOOR = '<object y="48" width="128" height="16"/>'
BOX = 'x="64" y="16" width="16" height="16"'  # the ledge's cell


@pytest.fixture
def load(tmp_path):
    def load(*parts, solid=(), **options):
        return build_stage(load_map(write_map(tmp_path, *parts, **options)), solid)

    return load


def kind_at(stage, x=144, y=48):
    """By default, in the ledge's cell."""
    boxes = {each.box: each.kind for each in stage.level.shapes}
    return next((boxes[b] for b in boxes if b.left < x < b.right and b.top < y < b.bottom), None)


def tile(attributes="", *inside, **own):
    return f'<tile id="1" {attributes}>{properties(**own)}{"".join(inside)}</tile>'


def shape(attributes):
    return f'<objectgroup><object {attributes} width="16" height="16"/></objectgroup>'


def layer_with(rows, attributes, **own):
    return layer(rows, attributes).replace("<data", properties(**own) + "<data")


@pytest.mark.parametrize(
    ("name", "place", "kind", "guess"),
    [
        ("name-beats-class", (176, 56), Kind.DEADLY, ""),
        ("oneway-class", (48, 144), Kind.ONE_WAY, "'OneWayTopPlatform' is taken to mean one-way"),
        ("end-marker-solid", (214, 175), None, "not ground: 'end'"),
        ("flags-in-scenery-layer", (48, 144), Kind.ONE_WAY, "seems to be scenery"),
        ("flags-in-scenery-layer", (240, 176), Kind.HAZARD, "seems to be scenery"),
        ("flags-in-scenery-layer", (48, 176), None, "seems to be scenery"),
        ("shapeless-door", (144, 176), Kind.SOLID, "no collision shape"),
        ("deadly-name", (144, 112), Kind.DEADLY, "'death' is taken to mean deadly"),
        ("ladder-tile", (176, 80), Kind.ONE_WAY, "Ladders that collide are taken as one-way"),
    ],
)
def test_the_cases(name, place, kind, guess):
    stage = build_stage(load_map(CASES / f"map-{name}.tmx"))
    assert kind_at(stage, *place) == kind
    assert stage.ground_is_guess == bool(guess)
    assert guess in " ".join(f"{each.why} {each.guesses}" for each in stage.colliding)


@pytest.mark.parametrize(
    ("where", "tiles", "kind"),
    [
        ('name="Ground"', tile("", shape('name="spikes"'), deadly=True), Kind.DEADLY),
        ('name="Ground"', tile('type="deadly"', shape('name="hazard"')), Kind.DEADLY),
        ('name="Ground"', tile('type="solid"', shape('name="lava"')), Kind.SOLID),
        ('name="Ground"', tile('type="Spikes"', deadly=True), Kind.DEADLY),
        ('name="Ground"', tile('type="Spikes"', hazard=False), Kind.SOLID),
        ('name="Ground"', tile("", isSpike=True, deadly=True), Kind.DEADLY),
        ('name="Spikes"', tile('type="solid"'), Kind.SOLID),
        ('name="Spikes" class="deadly"', "", Kind.DEADLY),
        ('name="One Way Platforms"', tile("", deadly=True), Kind.DEADLY),
        ('name="One Way Platforms"', tile("", isSpike=True), Kind.HAZARD),
    ],
)
def test_what_is_stated_counts_first_and_then_the_nearest_word(load, where, tiles, kind):
    assert kind_at(load(layer(ROOM), layer(LEDGE, where), tiles=tiles)) == kind


def test_an_object_s_name_loses_to_its_bool_and_its_class(load):
    def kind(item):
        return kind_at(load(layer(ROOM), objects(item, attributes='name="Collisions"')))

    assert kind(f'<object name="lava" {BOX}>{properties(one_way=True)}</object>') == Kind.ONE_WAY
    assert kind(f'<object name="player" type="solid" {BOX}/>') == Kind.SOLID


@pytest.mark.parametrize(
    ("kind", "classes"),
    [
        (Kind.ONE_WAY, "OneWayTopPlatform,wooden_one_way,SemiSolidCloud,JumpThruLedge"),
        (Kind.HAZARD, "SpikeTrap,spikes_left,BIG SPIKE"),
        (Kind.DEADLY, "LavaTop,InstantDeath,DeadlySpikesUp"),
        (Kind.SOLID, "SkillBlock,DamagedWall,NoDamageFloor,NotOneWay,Spikeless,Grass"),
    ],
)
def test_one_known_word_in_a_class_is_enough(load, kind, classes):
    for name in classes.split(","):
        assert kind_at(load(layer(BOTH), tiles=tile(f'type="{name}"'))) == kind, name
        assert kind_at(load(layer(BOTH), tiles=tile(**{"class": name}))) == kind, name


def test_a_layer_s_name_needs_all_its_words_but_for_one_way(load):
    assert kind_at(load(layer(ROOM), layer(LEDGE, 'name="One Way Ledges"'))) == Kind.ONE_WAY
    assert kind_at(load(layer(BOTH, 'name="Lava cave" class="solid"'))) == Kind.SOLID


@pytest.mark.parametrize(
    ("attributes", "own", "art", "is_ground"),
    [
        ('name="exit"', {}, ROOM, False),
        ('type="Trigger"', {}, ROOM, False),
        ("", {"collides": False}, ROOM, False),
        ('name="crate"', {}, BOTH, True),
        ('name="crate"', {}, "........ " * 4, True),  # The map is blocked out, with no art.
        ("", {}, ROOM, True),
        ('name="invisible wall"', {}, ROOM, True),
        ('name="exit" type="solid"', {}, ROOM, True),
        ('name="exit"', {"collides": True}, ROOM, True),
    ],
)
def test_a_named_shape_with_no_art_is_a_marker(load, attributes, own, art, is_ground):
    item = f"<object {attributes} {BOX}>{properties(**own)}</object>"
    sky = layer("33333333 " * 4, 'name="sky"')
    parts = sky, layer(art, 'name="art"'), objects(FLOOR, item, attributes='name="Collisions"')
    assert bool(kind_at(load(*parts))) == is_ground
    assert kind_at(load(*parts, solid=["all:Collisions"])) == Kind.SOLID


def test_a_thin_ledge_just_above_its_art_is_no_marker(load):
    ledge = '<object name="branch" x="64" y="12" width="16" height="4"/>'
    shapes = objects(FLOOR, ledge, attributes='name="Collisions"')
    assert kind_at(load(layer(BOTH, 'name="art"'), shapes), y=28) == Kind.SOLID


def test_a_layer_of_class_solid_holds_no_markers(load):
    shapes = objects(FLOOR, f'<object name="exit" {BOX}/>', attributes='class="solid"')
    assert kind_at(load(layer(ROOM, 'name="art"'), shapes)) == Kind.SOLID


@pytest.mark.parametrize(
    ("tiles", "kind"),
    [
        (tile('type="deadly"'), Kind.DEADLY),
        (tile('type="Spikes"'), Kind.HAZARD),
        (tile("", shape('type="one_way"')), Kind.ONE_WAY),
        (tile(collides=True), Kind.SOLID),
        (tile("", shape("")), None),
        (tile('type="LavaBackdrop"'), None),
        (tile(spike=False), None),
    ],
)
def test_marked_tiles_work_in_scenery(load, tiles, kind):
    scenery = layer("........ ..3.2... ........ ........", 'name="Decor"')
    stage = load(layer(ROOM), scenery, tiles=tiles)
    assert (kind_at(stage), kind_at(stage, 80)) == (kind, None)
    assert kind_at(load(layer(ROOM), scenery, tiles=tiles, solid=["no:Decor"])) is None


@pytest.mark.parametrize(
    "item", [f'<object type="Spikes" {BOX}/>', '<object gid="2" x="64" y="32"/>']
)
def test_marked_objects_work_in_scenery(load, item):
    assert kind_at(load(layer(ROOM), objects(item), tiles=tile(spike=True))) == Kind.HAZARD


@pytest.mark.parametrize(
    "scenery",
    [
        layer(LEDGE, 'name="a" visible="0"'),
        layer(LEDGE, 'name="a" parallaxx="0.5"'),
        layer_with(LEDGE, 'name="a"', collides=False),
    ],
    ids=["hidden", "distant", "says no"],
)
def test_marks_do_nothing_in_a_layer_that_is_out_of_play(load, scenery):
    assert kind_at(load(layer(ROOM), scenery, tiles=tile(spike=True))) is None


def test_a_ground_tile_may_be_used_as_scenery(load):
    ground = layer(ROOM.replace("1", "2"))
    assert kind_at(load(ground, layer(LEDGE, 'name="Back"'), tiles=tile(collides=True))) is None


def test_marks_alone_are_no_ground(load):
    assert load(layer(BOTH, 'name="Art"'), tiles=tile(oneway=True)).no_ground


def test_this_game_s_objects_are_no_guess(load):
    stage = load(layer(ROOM), objects(SPAWN, f'<object type="deadly" {BOX}/>'))
    assert report(stage) == []


def test_a_one_way_switch_keeps_dangers_and_scenery_as_they_are(load):
    tiles = f'<tile id="0">{properties(collides=True)}</tile>' + tile(deadly=True)
    stage = load(layer("........ ..3.2... ........ 11111111"), tiles=tiles, solid=["one-way:solid"])
    kinds = kind_at(stage, 16, 112), kind_at(stage), kind_at(stage, 80)
    assert kinds == (Kind.ONE_WAY, Kind.DEADLY, None)


def test_switches_change_the_guesses_about_tiles(load):
    door = build_stage(load_map(CASES / "map-shapeless-door.tmx"), ["marked:Terrain"])
    assert (kind_at(door, 144, 176), kind_at(door, 144, 208), door.no_ground) == (None, "solid", "")
    tiles = f'<tile id="0">{properties(collides=True)}</tile>'
    kinds = [kind_at(load(layer(BOTH), tiles=tiles, solid=[s])) for s in ("solid", "all:solid")]
    assert kinds == [None, Kind.SOLID]


@pytest.mark.parametrize(
    ("rows", "start"),
    [
        ("........ ........ .111111. .1....1. .1....1. .111111.", (80, 160)),
        ("........ ........ 11111111 1......1 1....... 111.1111", (48, 160)),  # with ways out
        ("........ .1111... .1..1111 .1.....1 .1.....1 .1111111", (80, 160)),
        ("11111111 1......1 1......1 1......1 1......1 11111111", (48, 160)),
        ("........ ........ 11111111 11111..1 11111..1 11111111", (16, 64)),  # a small cave
        ("........ ..11111. ........ ........ ........ 11111111", (16, 160)),  # out of doors
    ],
)
def test_an_unmarked_start_is_not_on_the_roof(load, rows, start):
    stage = load(layer(rows), size=(8, 6))
    assert stage.level.spawn == start
    assert ["start is a guess" in each for each in report(stage)] == [True]


@pytest.mark.parametrize(
    ("markers", "is_guess"),
    [
        (['name="start"'], False),
        (['type="spawn"', 'name="start"'], False),
        (['type="player"', 'type="spawn"'], False),
        (['type="spawn"', 'type="spawn"'], True),
        (['name="hero"', 'type="spawn"'], True),
        (['type="spawn" name="apple"'], True),
    ],
)
def test_a_start_that_the_map_leaves_in_doubt_is_a_guess(load, markers, is_guess):
    points = (f'<object id="{n}" {each} x="{n}0" y="48"/>' for n, each in enumerate(markers, 1))
    assert load(layer(ROOM), objects(*points)).start_is_guess == is_guess


@pytest.mark.parametrize(
    ("name", "fingerprint"),
    [
        ("end-marker-solid", "ba3d4b389c21923a"),
        ("flags-in-scenery-layer", "59b597fadc8f9223"),
        ("name-beats-class", "fe9dabf2d9aef059"),
        ("oneway-class", "6e3024b1f64fc298"),
        ("shapeless-door", "bc148e15eb8e2233"),
        ("start-on-roof", "ff1c2fe440a48a69"),
    ],
)
def test_a_replay_of_release_2_finds_the_level_that_it_was_made_on(name, fingerprint):
    """These are the fingerprints that release 2 wrote."""
    stage = recorded_stage([CASES / f"map-{name}.tmx"], (), Choice(Preset()), fingerprint)
    assert stage.level.fingerprint == fingerprint


@pytest.mark.parametrize("name", ["class-collision", "clear-tiles", "flat-rectangle"])
def test_the_player_lands_on_the_ground_that_the_map_means(name):
    stage = build_stage(load_map(CASES / f"map-{name}.tmx"))
    assert play(stage.level, "60")[-1].y == 128


@pytest.mark.parametrize("word", ["collision", "Collides", "is_solid", "Solid", "blocked"])
@pytest.mark.parametrize("name", ["main", "Ground", "Tiles"])
def test_a_tile_s_class_says_what_a_bool_of_that_name_does(load, word, name):
    ground = layer(BOTH, f'name="{name}"')
    by_class = load(ground, tiles=f'<tile id="0" type="{word}"/>')
    by_bool = load(ground, tiles=f'<tile id="0">{properties(**{word: True})}</tile>')
    assert by_class.level.fingerprint == by_bool.level.fingerprint
    assert (kind_at(by_class), kind_at(by_class, 16, 112)) == (None, Kind.SOLID)


@pytest.mark.parametrize(
    ("rows", "name", "tiles", "solid", "kind"),
    [
        (BOTH, "Ground", "", [], None),
        (BOTH, "Spikes", "", [], None),
        (BOTH, "Ground", "", ["all:Ground"], Kind.SOLID),
        (LEDGE, "Ground", "", [], Kind.SOLID),  # a layer of invisible walls
        (BOTH, "Ground", tile("", shape("")), [], Kind.SOLID),
        (BOTH, "Ground", tile(collides=True), [], Kind.SOLID),
        (BOTH, "Ground", tile(deadly=True), [], Kind.DEADLY),
    ],
)
def test_a_clear_tile_among_others_is_empty_unless_it_says_more(
    tmp_path, rows, name, tiles, solid, kind
):
    path = write_map(tmp_path, layer(ROOM), layer(rows, f'name="{name}"'), tiles=tiles)
    sheet = pygame.image.load(tmp_path / "t.png")
    sheet.fill((0, 0, 0, 0), (16, 0, 16, 16))
    pygame.image.save(sheet, tmp_path / "t.png")
    assert kind_at(build_stage(load_map(path), solid)) == kind


@pytest.mark.parametrize("ours", ["", properties(mood="cave")], ids=["theirs", "ours"])
@pytest.mark.parametrize(
    ("flat", "line"),
    [
        ('width="40">', "40,0"),
        ('height="20">', "0,20"),
        ('width="40"><ellipse/>', "40,0"),
        ('><polygon points="0,0 40,0 9,0"/>', "40,0"),
    ],
)
@pytest.mark.parametrize("own", ["", 'rotation="30"', 'type="one_way"', 'type="platform"'])
def test_a_shape_with_no_area_collides_as_a_line(load, ours, flat, line, own):
    def shapes(form):
        item = f'<object x="32" y="16" {own} {form}</object>'
        return load(ours, objects(FLOOR, item, attributes='name="solid"')).level.shapes

    assert len(shapes(flat)) == 2
    assert shapes(flat) == shapes(f'><polyline points="0,0 {line}"/>')


@pytest.mark.parametrize(
    ("attributes", "kind"),
    [
        ('type="Block" name="Spikes 2"', Kind.HAZARD),
        ('type="Block" name="one way"', Kind.ONE_WAY),
        ('type="Block" name="skill"', Kind.SOLID),
        ('type="Spike" name="death"', Kind.HAZARD),
        ('type="solid" name="death"', Kind.SOLID),
        ('type="Block" name="Ladder 2"', Kind.ONE_WAY),
        ('type="LadderTop"', Kind.ONE_WAY),
        ('type="solid" name="ladder"', Kind.SOLID),
        ('name="wall by the ladder"', Kind.SOLID),
    ],
)
def test_a_name_counts_where_the_class_names_no_kind(load, attributes, kind):
    shapes = f'<objectgroup name="Ground">{FLOOR}<object {attributes} {BOX}/></objectgroup>'
    assert kind_at(load(shapes)) == kind


@pytest.mark.parametrize(
    ("ladder", "other", "kinds"),
    [
        ({}, {}, (Kind.ONE_WAY, Kind.SOLID)),
        ({"one_way": False}, {}, (Kind.SOLID, Kind.SOLID)),
        ({"collides": True}, {}, (Kind.ONE_WAY, None)),
        ({"collides": False}, {}, (None, Kind.SOLID)),
        ({}, {"collides": True}, (None, Kind.SOLID)),
    ],
)
def test_a_ladder_is_one_way_only_where_it_would_be_solid(load, ladder, other, kinds):
    tiles = f'<tile id="0">{properties(**other)}</tile>' + tile('type="ladder"', **ladder)
    stage = load(layer(BOTH, 'name="Terrain"'), tiles=tiles)
    assert (kind_at(stage), kind_at(stage, y=112)) == kinds


@pytest.mark.parametrize(
    ("name", "fingerprint"),
    [("deadly-name", "c35cedb070df4313"), ("ladder-tile", "bce40b2784039d51")],
)
def test_a_replay_of_release_4_gets_the_solid_ground_that_it_was_made_on(name, fingerprint):
    path = CASES / f"map-{name}.tmx"
    stage = recorded_stage([path], (), Choice(Preset()), fingerprint)
    assert {each.kind for each in stage.level.shapes} == {Kind.SOLID}
    assert build_stage(load_map(path, release=4)).level.fingerprint == fingerprint
