"""Every sign tells the truth, and can be read before it is needed.

A sign that gives an instruction has a deed in tests/hands/signs.py. One that states a fact has a
test here, which names it with `proves`. The players are a model. No person was measured.
"""

import re
from functools import cache
from pathlib import Path

import pytest
from pytest import approx

from game.app import launch
from game.sim.built_in import SHIPPED
from game.sim.events import EventKind
from game.sim.intent import REST, Intent, each_tick
from game.sim.level import Level
from game.sim.objects import Goal, Platform, Sign
from game.sim.shapes import Box, Kind
from game.sim.units import DT, TILE
from game.sim.world import World
from game.storage.places import FINALE, find_level, shipped_levels, trials
from game.view.hero import frames_of
from game.view.ui.signs import SignReader, reading_ticks
from tests import finale, tour
from tests.app.driver import Driver
from tests.hands.medals import Course, seconds
from tests.hands.player import FLAWLESS, NEWCOMER, PRACTISED, REACTION, play
from tests.hands.signs import DEEDS, Deed
from tests.hands.way import parse_way
from tests.maps import write_settings
from tests.shipped import COURSES, shipped

TRIES = 30
HOLD_THE_DIRECTION = re.compile(r"Hold (right|left|your direction)|Keep running")
STEERED = "beetle-bridge"  # Its way lets go on purpose, to come down on each beetle.
PROVED = {(name, words) for name in DEEDS for words in DEEDS[name]}

each_preset = pytest.mark.parametrize("preset", SHIPPED)


def proves(name, *signs):
    PROVED.update((name, words) for words in signs)
    return lambda test: test


def proved_by(file, test, name, words):
    if f"def {test}(" in Path(__file__).parent.joinpath(file).read_text("utf-8"):
        PROVED.add((name, words))


def presets_of(name):
    """In the other levels, a gate chooses."""
    return list(SHIPPED) if name in COURSES else ["standard"]


def place_of(name, words):
    [sign] = [each for each in shipped(name).all(Sign) if each.text.startswith(words)]
    return sign.box.feet


def standing(level, preset, place):
    world = World.start(level, SHIPPED[preset])
    world.step(REST)
    world.place(place)
    world.step(REST)
    return world


def at_sign(name, words, preset="standard"):
    return standing(shipped(name), preset, place_of(name, words))


def way_of(cues):
    return parse_way(cues.replace(";", "\n"))


def doing(world, cues):
    """The player after each tick of a flawless try."""
    script = play(world, way_of(cues), FLAWLESS).script
    return (each.player for each in tour.along(world, script))


def after(world, intent, ticks):
    world = world.copy()
    for _ in range(ticks):
        world.step(intent)
    return world


def has(player, *kinds):
    return any(event.kind in kinds for event in player.events)


def is_harmed(world, script):
    worlds = tour.along(world, script)
    return any(has(each.player, EventKind.HIT, EventKind.DIE) for each in worlds)


@pytest.mark.parametrize("name", shipped_levels())
def test_each_sign_has_a_test_of_its_very_words(name):
    proved = {words for level, words in PROVED if level == name}
    assert {sign.text for sign in shipped(name).all(Sign)} == proved


# Instructions


def tells_to_hold(name):
    return any(HOLD_THE_DIRECTION.search(sign.text) for sign in shipped(name).all(Sign))


@cache
def ending_at(name, ground):
    level = shipped(name)
    left, right, y = ground
    objects = [*level.objects, Goal(Box(left, y - 4, right, y))]
    return Level(level.width, level.height, level.shapes, level.spawn, objects)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "words", "preset"),
    [(name, words, each) for name in DEEDS for words in DEEDS[name] for each in presets_of(name)],
)
def test_a_newcomer_who_stops_to_read_and_then_obeys_gets_there(name, words, preset):
    deed = DEEDS[name][words]
    world = standing(ending_at(name, deed.ground), preset, place_of(name, words))
    holds = tells_to_hold(name) if name in trials() else HOLD_THE_DIRECTION.search(words)
    hands = NEWCOMER._replace(lets_go=0 if holds else 0.5)
    tries = [play(world, way_of(deed.way), hands, seed) for seed in range(TRIES)]
    good = sum(each.finished and not is_harmed(world, each.script) for each in tries)
    assert good >= deed.least * TRIES


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in trials() if name != STEERED])
@proves("all-together", "Everything that you know.\nHold your direction in the air")
def test_a_trial_says_to_hold_the_direction_if_letting_go_halves_the_finishes(name):
    def finishes(hands):
        return len(seconds(Course(name).tries("safe", hands, 2 * TRIES)))

    assert (
        tells_to_hold(name) or finishes(PRACTISED._replace(lets_go=0.5)) > finishes(PRACTISED) / 2
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "preset"),
    [(name, each) for name in ["tour", *COURSES, FINALE, *trials()] for each in presets_of(name)],
)
def test_whoever_stops_when_a_sign_appears_lives_to_read_it(name, preset):
    [run] = Course(name, preset if name in COURSES else "").tries("safe", FLAWLESS)
    intents = list(each_tick(run.script))
    world, seen = World.start(shipped(name), SHIPPED[preset]), {None}
    for tick, intent in enumerate(intents):
        reader = SignReader()  # with no earlier sign left to read
        reader.tick(world)
        if (sign := reader.showing) not in seen:
            seen.add(sign)
            stopped = world.copy()
            for late, going_on in enumerate(intents[tick:]):
                if late >= REACTION and stopped.player.floor:
                    break
                stopped.step(going_on)
            assert not is_harmed(stopped, [(reading_ticks(sign), REST)]), sign.text
        world.step(intent)
    assert len(seen) > 1


@pytest.mark.parametrize("style", ["safe", "bold"])
def test_in_swoop_the_hero_is_drawn_clear_of_the_spikes_that_it_passes_under(style):
    frame = frames_of("apex", "nimble")[0]
    ear_tips = 4  # px, which may brush the first spike on the way up
    tall = frame.height - frame.get_bounding_rect().top - ear_tips
    level = shipped("swoop")
    spikes = [each.box for each in level.shapes if each.kind is Kind.DEADLY]
    [run] = Course("swoop").tries(style, FLAWLESS)
    for world in tour.along(World.start(level, SHIPPED["standard"]), run.script):
        x, y = world.player.x, world.player.y
        assert not [b for b in spikes if b.left < x < b.right and y - tall < b.bottom < y]


# Facts of levels 1 to 6


@each_preset
@proves("walls", "Push into a wall to slide")
def test_pushing_into_the_wall_slows_the_fall(preset):
    fall = doing(at_sign("walls", "Push into", preset), "now: right; edge-3: jump; land: stop")
    speeds = [player.vy for player in fall if player.wall and 3550 < player.y < 3700]
    assert max(speeds) == SHIPPED[preset].tuning.wall_slide_speed


@each_preset
@proves("slopes", "On snow, you run as fast\nuphill as on the flat")
def test_a_hill_of_snow_takes_no_running_speed(preset):
    run = doing(at_sign("slopes", "On snow", preset), "now: right; x>900: stop")
    climb = [(player.x, player.y) for player in run if 745 < player.x < 825]
    (left, low), (right, high) = climb[0], climb[-1]
    assert high < low
    assert (right - left) / ((len(climb) - 1) * DT) == approx(SHIPPED[preset].tuning.max_speed)


def braking(place, preset, **held):
    """The speed that is lost in a fifth of a second."""
    world = standing(shipped("slopes"), preset, place)
    world.player.vx = top = SHIPPED[preset].tuning.max_speed
    return top - after(world, Intent(**held), 12).player.vx


@each_preset
@proves("slopes", "Ice! Let go early to stop", "Sliding? You brake better in the air")
def test_ice_brakes_far_less_than_snow_or_the_air(preset):
    on_snow = braking(place_of("slopes", "On snow"), preset)
    assert 0 < braking((1950, 736), preset) < on_snow / 3
    assert 0 < braking((4780, 960), preset) < braking((4780, 960), preset, jump=True) / 2


@proves("slopes", "Fine view. The way is down.")
def test_the_goal_is_below_the_view():
    [goal] = shipped("slopes").all(Goal)
    assert goal.box.top > place_of("slopes", "Fine view")[1]


@pytest.mark.slow
@pytest.mark.parametrize("lift", range(12))
@proves("lifts", "Ride the lift. Step back or\nahead to miss the burrs")
def test_on_every_lift_there_is_a_place_that_each_burr_misses(lift):
    middle, y, speed, apart = 9296, 1184, 112, 268.57  # px, px, px/s and ticks
    world = at_sign("lifts", "Ride the lift")
    for burr in (9648, 10000, 10352):
        arrival = lift * apart + (burr - 110 - middle) / speed / DT
        world = after(world, REST, round(arrival) - world.tick)
        riders = [world.copy() for _ in range(3)]
        for rider, step in zip(riders, (-60, 0, 60), strict=True):
            rider.place((burr - 110 + step, y))
        assert not all(is_harmed(rider, [(115, REST)]) for rider in riders)


@each_preset
@proves("summit", "{down} + {dash} dives")
def test_down_and_dash_dives(preset):
    world = at_sign("summit", "{down} + {dash}", preset)
    top = after(world, Intent(jump=True), 17)
    dive, fall = after(top, Intent(y=1, dash=True), 6), after(top, Intent(y=1), 6)
    assert dive.player.x == top.player.x
    assert dive.player.y > fall.player.y + TILE / 2


@each_preset
@proves("summit", "Springs refill your dash")
def test_a_spring_gives_back_a_dash_that_was_spent(preset):
    world = standing(shipped("summit"), preset, (2352, 2850))
    flight = doing(world, "now: down dash; spring: level; top: dash")
    kinds = [event.kind for player in flight for event in player.events]
    assert kinds[:3] == [EventKind.DASH, EventKind.SPRING, EventKind.DASH]


@each_preset
def test_dash_jumps_are_the_fastest_way_along_the_ground(preset):
    def distance(cues):
        world = at_sign("playground", "{panel}", preset)
        return [player.x for player in doing(world, cues)][90]

    dash_jumps = distance("now: right" + "; ground: dash; +8: jump; top:" * 4)
    assert dash_jumps > distance("now: right" + "; +2: dash; +22:" * 4) > distance("now: right")


# The menus


@pytest.fixture
def game(tmp_path):
    driver = Driver(launch.build(write_settings(tmp_path), level=find_level("playground")))
    yield driver
    driver.close()


@pytest.mark.slow
@proves("canyon", "{pause} swaps presets.\nEach one feels different")
def test_pause_offers_the_presets(game):
    game.tap("ESCAPE")
    before = game.playing_card
    game.choose("heavy")
    assert (before, game.tuning.name) == ("standard", "heavy")


@pytest.mark.slow
@proves("playground", "{panel} opens the tuning panel\n← heights and toys    runway and gaps →")
def test_the_panel_opens(game):
    game.tap("TAB")
    assert game.play.instruments.panel


# The playground's labels

GAPS = [f"Gap: {tiles} tiles" for tiles in (4, 6, 8, 10, 13, 16)]
MARKS = [f"{tiles} tiles" for tiles in (16, 32, 48)]


def shapes_near(words, reach):
    x, _ = place_of("playground", words)
    return [each for each in shipped("playground").shapes if x - reach < each.box.right < x]


@pytest.mark.parametrize("words", GAPS)
@proves("playground", *GAPS)
def test_a_gap_is_as_wide_as_its_sign_says(words):
    world = at_sign("playground", words)
    x, y = place_of("playground", words)
    boxes = [each.box for each in world.level.shapes if each.box.top == y]
    ahead = range(int(x) + TILE, int(x) + 20 * TILE, TILE)
    ground = "".join("#" if any(b.left < at < b.right for b in boxes) else "." for at in ahead)
    assert len(re.search(r"\.+", ground)[0]) == int(words.split()[1])


@pytest.mark.parametrize("words", MARKS)
@proves("playground", *MARKS)
def test_a_mark_is_in_the_tile_after_that_many_of_the_ruler(words):
    zero = shipped("playground").spawn[0] + TILE / 2
    assert (place_of("playground", words)[0] - zero) // TILE == int(words.split()[0])


@each_preset
@proves("playground", "Spring: 6 tiles")
def test_the_spring_throws_every_preset_that_high(preset):
    flight = doing(at_sign("playground", "Spring", preset), "now: left; spring: stop")
    heights = [player.y for player in flight]
    assert max(heights) - min(heights) == approx(6 * TILE, abs=TILE / 2)


@proves("playground", "Bramble stings.\nSpikes are deadly")
def test_bramble_stings_and_spikes_kill():
    stung = after(standing(shipped("playground"), "standard", (1808, 700)), REST, 20)
    assert stung.player.state.name == "stunned"
    assert after(standing(shipped("playground"), "standard", (1616, 740)), REST, 20).deaths == 1


@proves("playground", "Slopes", "Ice", "Lift", "Wall shaft")
def test_a_name_stands_just_before_its_thing():
    assert any(each.corners[0][1] != each.corners[1][1] for each in shapes_near("Slopes", 4 * TILE))
    assert any(each.friction < 1 for each in shapes_near("Ice", 4 * TILE))
    [lift] = shipped("playground").all(Platform)
    assert 0 < place_of("playground", "Lift")[0] - lift.box.right < 4 * TILE
    assert any(each.box.top < 400 for each in shapes_near("Wall shaft", 5 * TILE))


# The tour. A red gate makes its sign hard to obey on purpose: test_tour.py measures how hard.

STATION_SIGNS = {
    "braking": ("Run, jump, and stop on the planks", "Again. Now you stop at once"),
    "quick fall": ("Over the rock, under the thorns", "Again. Now you fall quickly"),
    "jump cut": (
        "Tap {jump} to hop low.\nIf you fall, go on below",
        "Again. Now a tap is a low hop",
    ),
    "coyote time": ("Jump at the very edge", "Again. Now a late jump works"),
    "jump buffer": ("Jump as soon as you land", "Again. Now an early jump works"),
    "corner correction": ("Jump into each hole as you run", "Again. Now you slip past corners"),
    "smooth camera": ("Hop along, and watch the ground", "Again. Now the ground holds still"),
    "effects": ("Bounce up, then leap off the top", "Again, with squash, dust and shake"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", STATION_SIGNS)
@proves("tour", *(words for pair in STATION_SIGNS.values() for words in pair))
def test_a_stations_sign_can_be_obeyed_once_the_part_is_back(name):
    lost, back, end = tour.STATIONS[name]
    first, again = (place_of("tour", words)[0] for words in STATION_SIGNS[name])
    assert lost.box.left < first < back.box.left < again < end.box.left
    assert sum(tour.goes_well(back, end, seed, 0) for seed in range(TRIES)) >= TRIES / 2


@proves("tour", "This jump feels right. Why?\nSee what red gates take")
def test_the_gates_that_take_a_part_are_the_red_ones():
    for gate in tour.GATES:
        assert gate.label.startswith("no ") == ("scarf=red" in gate.set)


proved_by(
    "app/test_mastery.py",
    "test_the_tour_is_on_the_title_screen_and_ends_at_the_sliders",
    "tour",
    "Next: sliders, to make it your own",
)


# The finale. test_finale.py tests its facts.

proved_by(
    "test_finale.py", "test_its_gates_only_change_the_scarf", FINALE, "Three scarves, one summit"
)
proved_by(
    "test_finale.py",
    "test_planks_hold_nimble_longer_than_the_others",
    FINALE,
    "Nimble is light:\nplanks hold a little longer",
)
proved_by(
    "test_finale.py",
    "test_only_heavy_gets_past_cracked_rock",
    FINALE,
    "Heavy smashes cracked rock\nwith a dash or a landing",
)
proved_by(
    "test_finale.py",
    "test_a_newcomer_who_stays_low_on_the_glacier_gets_across",
    FINALE,
    "Heavy flies far off ice.\nStay low under the icicles",
)
proved_by(
    "test_finale.py",
    "test_the_way_under_the_keel_is_one_flight_from_feather_to_feather",
    FINALE,
    "No ground ahead,\nonly feathers",
)

# Here the scarf matters, so each deed starts at its room's campfire.
FINALE_DEEDS = {
    "Catch heavy, dash back to the springs,\nthen smash the wall above": (
        "boomerang",
        Deed(
            "now: right; x>20371: jump; spring:; gate+6: left; +14: dash; spring:; x<20419: dash",
            (20100, 20300, 2112),
        ),
    ),
    "Catch nimble first. Leap off the ice,\nand jump again in the stone arch": (
        "last leap",
        Deed(
            "now: right; x>23802: jump; ground:; x>24540: jump; x>25030: jump; x>25700: dash",
            (25888, 26048, 1728),
        ),
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("words", FINALE_DEEDS)
@proves(FINALE, *FINALE_DEEDS)
def test_a_newcomer_who_obeys_a_sign_of_the_last_stretch_gets_there(words):
    room, deed = FINALE_DEEDS[words]
    player = finale.after_dying_in(room).player
    level = ending_at(FINALE, deed.ground)
    level = Level(level.width, level.height, level.shapes, (player.x, player.y), level.objects)
    world = World.start(level, SHIPPED[finale.ROOMS[room]])
    reader = SignReader()
    reader.tick(world)
    assert reader.showing.text == words
    tries = [play(world, way_of(deed.way), NEWCOMER, seed) for seed in range(TRIES)]
    assert sum(each.finished for each in tries) >= deed.least * TRIES
