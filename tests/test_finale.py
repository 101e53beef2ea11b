"""The finale is varied and fair, and it builds. Its players are the models in tests/hands."""

from functools import cache
from itertools import groupby, pairwise, product

import pytest

from game.lab.check.search import SearchEnd
from game.sim.built_in import SHIPPED
from game.sim.events import EventKind
from game.sim.intent import REST, Intent, each_tick
from game.sim.level import Level
from game.sim.objects import Checkpoint, Climax, Cracked, Crumble, Deadly, Gate, Goal, Sign
from game.sim.units import TICK_RATE, VIEW_HEIGHT
from game.sim.world import World
from game.storage.medals import Medal, MedalTimes
from game.storage.places import FINALE, shipped_levels
from game.storage.script import load_script
from tests.finale import ROOMS, after_dying_in, flawless, rooms, start, worlds_along
from tests.hands.bot import Bot
from tests.hands.medals import Course
from tests.hands.player import FLAWLESS, NEWCOMER, PRACTISED, play
from tests.hands.way import Way, load_way, parse_way
from tests.plays import checked, find_route
from tests.shipped import ROUTES, shipped, stage
from tests.view.surprises import surprises

pytestmark = pytest.mark.slow

STYLES = ["safe", "bold"]
# The rooms of the last stretch, and the changes in mid-air that each cannot be passed without.
CHANGES = {
    "bridge": ["standard", "heavy"],
    "boomerang": ["heavy", "nimble"],
    "shutters": ["heavy", "heavy", "heavy", "heavy"],
    "last leap": ["nimble", "heavy"],
}
OTHER_SCARF = {"nimble": SHIPPED["heavy"], "heavy": SHIPPED["nimble"]}
BOTS = [Bot(*habits) for habits in product((1, 4, 7), (0, 40, 80, 120), ("never", "first", "last"))]
SEARCH = 200_000  # ticks, for one room
NEW_SEED = 1000  # The medal times were set from other tries.


def events(worlds):
    return [event.kind for world in worlds for event in world.player.events]


def footing(world):
    floor = world.player.floor
    if not floor:
        return "air"
    if floor.hitbox:
        return type(floor.hitbox.owner)
    return "ice" if floor.friction < 1 else "rock"


def exit_of(room):
    level = shipped(FINALE)
    exits = sorted(each.box for each in [*level.all(Checkpoint), *level.all(Goal)])
    return exits[list(ROOMS).index(room)]


def alone(room, without=(), extra=()):
    """A level that is only this room, from its campfire to the next."""
    level = shipped(FINALE)
    player = after_dying_in(room).player
    things = [each for each in level.objects if not isinstance(each, Checkpoint | Goal)]
    things = [each for each in [*things, *extra] if each not in without]
    place = player.x, player.y
    return Level(level.width, level.height, level.shapes, place, [*things, Goal(exit_of(room))])


def without_gates(room):
    """So that it can be played in any scarf."""
    return alone(room, shipped(FINALE).all(Gate))


def start_of(room):
    return World.start(alone(room), SHIPPED[ROOMS[room]])


def changes_in_the_air(room):
    worlds = rooms("safe")[room]
    return [
        world.gate
        for world in worlds
        if EventKind.GATE in events([world]) and footing(world) == "air"
    ]


def safe_way_through(room):
    way = load_way(f"{FINALE}-safe")
    cuts = [0, *way.campfires.values(), len(way.cues)]
    first, last = dict(zip(ROOMS, pairwise(cuts), strict=True))[room]
    return Way(way.cues[first:last], {})


# What it is made of


def test_par_is_the_bold_way_and_takes_60_to_80_seconds():
    *_, world = worlds_along(load_script(ROUTES / "par" / f"{FINALE}.txt"))
    par = float(stage(FINALE).map.properties["par"])
    assert (world.finished, world.clock) == (True, flawless("bold").ticks)
    assert par == round(world.clock / TICK_RATE, 2)
    assert 60 <= par <= 80


def test_its_gates_only_change_the_scarf():
    settings = {(gate.preset, gate.set) for gate in shipped(FINALE).all(Gate)}
    assert settings == {(name, "") for name in SHIPPED}


def test_no_other_level_has_its_sky():
    moods = [stage(name).map.properties["mood"] for name in shipped_levels()]
    assert moods.count(stage(FINALE).map.properties["mood"]) == 1


def test_the_safe_way_uses_planks_springs_and_ice():
    worlds = [world for room in rooms("safe").values() for world in room]
    assert {Crumble, "ice"} <= set(map(footing, worlds))
    assert EventKind.SPRING in events(worlds)


def test_no_two_rooms_are_played_with_the_same_scarf_moves_and_ground():
    kinds = {
        frozenset([ROOMS[room], *events(worlds), *map(footing, worlds)])
        for room, worlds in rooms("safe").items()
    }
    assert len(kinds) == len(ROOMS)


@pytest.mark.parametrize("style", STYLES)
def test_the_last_flight_changes_scarf_smashes_the_wall_and_ends_at_the_goal(style):
    stretches = groupby(rooms(style)["last leap"], key=footing)
    *_, flight = (events(worlds) for on, worlds in stretches if on == "air")
    assert {EventKind.GATE, EventKind.BREAK, EventKind.GOAL} <= set(flight)


def test_the_last_wall_is_the_largest_and_breaks_hardest():
    def area(wall):
        left, top, right, bottom = wall.box
        return (right - left) * (bottom - top)

    last = max(shipped(FINALE).all(Cracked), key=lambda wall: wall.box)
    others = {wall for name in shipped_levels() for wall in shipped(name).all(Cracked)} - {last}
    assert all(area(last) > area(wall) and last.impact > wall.impact for wall in others)


@pytest.mark.parametrize("style", STYLES)
def test_campfires_are_at_most_15_seconds_apart(style):
    assert max(map(len, rooms(style).values())) <= 15 * TICK_RATE


@pytest.mark.parametrize("style", STYLES)
def test_the_hands_never_rest_for_long(style):
    assert max(ticks for ticks, _ in flawless(style).script) <= 3.5 * TICK_RATE


@pytest.mark.parametrize("room", ROOMS)
def test_the_bold_way_saves_time_in_every_room(room):
    assert len(rooms("safe")[room]) - len(rooms("bold")[room]) >= TICK_RATE / 3


# Played clumsily


@pytest.mark.parametrize("room", ROOMS)
def test_a_death_gives_back_the_scarf_a_safe_place_and_a_way_on(room):
    world = after_dying_in(room)
    deaths = world.deaths
    for _ in range(5 * TICK_RATE):
        world.step(REST)
        assert EventKind.HIT not in events([world])
    assert (world.gate.preset, world.deaths) == (ROOMS[room], deaths)

    campfire = world.checkpoint
    for intent in each_tick(play(world, safe_way_through(room), FLAWLESS).script):
        world.step(intent)
    assert world.finished or world.checkpoint is not campfire


@pytest.mark.parametrize("room", ROOMS)
def test_holding_right_does_not_pass_a_room_and_meets_no_surprise(room):
    world = after_dying_in(room)
    assert not surprises(world, [Intent(1)] * 15 * TICK_RATE)
    assert world.player.x < exit_of(room).left


@pytest.mark.parametrize("style", STYLES)
def test_what_kills_was_on_screen_for_half_a_second(style):
    assert not surprises(start(), each_tick(flawless(style).script))


@pytest.mark.parametrize("held", [REST, Intent(1), Intent(1, jump=True, dash=True), Intent(1, 1)])
def test_every_smash_of_the_last_wall_reaches_the_goal_within_a_second(held):
    smashes = 0
    for late, dash_at, aim in product(
        (5, 15, 25), range(25630, 25750, 15), ("up", "level", "down")
    ):
        leap = f"now: right; x>23802: jump; ground:; x>24510: jump; top+{late}: jump"
        way = parse_way(f"{leap}; x>{dash_at}: {aim} dash".replace(";", "\n"))
        world = start_of("last leap")
        intents = each_tick(play(world, way, FLAWLESS).script)
        if any(EventKind.BREAK in (event.kind for event in world.step(each)) for each in intents):
            smashes += 1
            for _ in range(TICK_RATE):
                world.step(held)
            assert (world.finished, world.deaths) == (True, 0), (late, dash_at, aim)
    assert smashes >= 50


def test_a_held_jump_over_the_burr_has_one_wide_window():
    def works(take_off):
        cues = f"now: right; x>18310: jump; ground:; x>{take_off}: jump; ground:; x>19200: stop"
        world = start_of("bridge")
        script = play(world, parse_way(cues.replace(";", "\n")), FLAWLESS).script
        kinds = {event.kind for intent in each_tick(script) for event in world.step(intent)}
        return not kinds & {EventKind.HIT, EventKind.DIE}

    [window] = "".join("+" if works(x) else " " for x in range(18840, 18970, 5)).split()
    assert len(window) >= 16


@pytest.mark.parametrize("off", [-16, 0, 16])
def test_a_dash_from_where_an_arch_shows_its_hero_passes_the_wall(off):
    *arches, _ = (gate for gate in changes_in_the_air("shutters") if gate.preset == "heavy")
    assert len(arches) == 3
    for arch in arches:
        world = start_of("shutters")
        world.place((arch.box.right + 5, arch.box.bottom + off))
        for _ in range(14):
            world.step(Intent(1, dash=True))
        assert (world.player.x > arch.box.right + 100, world.deaths) == (True, 0), arch


# The scarves


@pytest.mark.parametrize("room", ["viaduct", "quarry", "chimneys", "glacier"])
def test_the_safe_way_through_a_room_goes_wrong_in_the_other_scarf(room):
    level = without_gates(room)
    way = safe_way_through(room)
    assert play(World.start(level, SHIPPED[ROOMS[room]]), way, FLAWLESS).finished
    assert not play(World.start(level, OTHER_SCARF[ROOMS[room]]), way, FLAWLESS).finished


def test_only_heavy_gets_past_cracked_rock():
    level = without_gates("quarry")
    endings = {name: find_route(level, preset, 40_000).ending for name, preset in SHIPPED.items()}
    assert [name for name in SHIPPED if endings[name] is SearchEnd.FOUND] == ["heavy"]


def test_planks_hold_nimble_longer_than_the_others():
    level = without_gates("viaduct")
    plank = min(level.all(Crumble), key=lambda each: each.box)

    def ticks_held(name):
        world = World.start(level, SHIPPED[name])
        world.place((plank.box.centre[0], plank.box.top))
        while EventKind.CRUMBLE not in events([world]):
            world.step(REST)
        return world.tick

    assert ticks_held("nimble") > max(ticks_held("standard"), ticks_held("heavy"))


def test_the_way_under_the_keel_is_one_flight_from_feather_to_feather():
    stretches = groupby(rooms("safe")["keel"], key=footing)
    feathers = [events(worlds).count(EventKind.REFILL) for on, worlds in stretches if on == "air"]
    assert max(feathers) >= 4


@pytest.mark.parametrize("room", CHANGES)
def test_a_room_of_the_last_stretch_has_no_route_that_misses_one_of_its_gates(room):
    gates = changes_in_the_air(room)
    if room == "shutters":  # Its other gates are there to take heavy away again.
        gates = [gate for gate in gates if gate.preset == "heavy"]
    assert [gate.preset for gate in gates] == CHANGES[room]
    for gate in gates:
        # A gate that is taller than the view is not caught, but met. No route may go round it.
        is_tall = gate.box.bottom - gate.box.top > VIEW_HEIGHT
        level = alone(room, [gate], [Deadly(gate.box)] if is_tall else [])
        found = find_route(level, SHIPPED[ROOMS[room]], SEARCH)
        assert found.ending is not SearchEnd.FOUND, gate


# It builds


@pytest.mark.parametrize("room", list(ROOMS)[2:])
def test_a_bot_that_holds_right_and_jumps_at_edges_does_not_pass(room):
    world = start_of(room)
    assert [bot for bot in BOTS if bot.finishes(world)] == []


def test_the_same_bots_do_pass_an_early_room():
    world = start_of("viaduct")
    assert {bot.dashes for bot in BOTS if bot.finishes(world)} == {"never", "first", "last"}


@cache
def tries_needed(room):
    """By a newcomer, on average."""
    world, way = start_of(room), safe_way_through(room)
    seeds = range(NEW_SEED, NEW_SEED + 100)
    return len(seeds) / sum(play(world, way, NEWCOMER, seed).finished for seed in seeds)


def test_each_of_three_rooms_is_harder_and_the_hardest_takes_three_or_four_tries():
    assert tries_needed("bridge") < tries_needed("boomerang") < tries_needed("shutters")
    assert max(ROOMS, key=tries_needed) == "shutters"
    assert round(tries_needed("shutters")) in (3, 4)


def test_a_newcomer_who_stays_low_on_the_glacier_gets_across():
    assert tries_needed("glacier") < 1.2


@pytest.mark.parametrize("room", ["keel", *CHANGES])
def test_each_press_of_a_late_room_works_on_six_ticks_in_a_row(room):
    world, cues = start_of(room), safe_way_through(room).cues

    def works(number, late):
        moved = cues[number]._replace(offset=cues[number].offset + late)
        way = Way([*cues[:number], moved, *cues[number + 1 :]], {})
        return play(world, way, FLAWLESS).finished

    for number, cue in enumerate(cues):
        if cue.actions:
            ticks = "".join("+" if works(number, late) else "-" for late in range(-5, 6))
            assert "+" * 6 in ticks, cue


@pytest.mark.parametrize("take_off", [24450, 24510, 24560, 24600])
def test_the_last_leaps_air_jump_has_one_wide_window(take_off):
    world = start_of("last leap")

    def works(late):
        leap = f"now: right; x>23802: jump; ground:; x>{take_off}: jump; top+{late}: jump"
        cues = f"{leap}; x>25700: dash"
        return play(world, parse_way(cues.replace(";", "\n")), FLAWLESS).finished

    [window] = "".join("+" if works(late) else " " for late in range(26)).split()
    assert len(window) >= 12


def test_the_music_rises_for_just_the_last_stretch():
    [climax] = shipped(FINALE).all(Climax)
    for room, worlds in rooms("safe").items():
        player = worlds[len(worlds) // 2].player
        assert player.overlaps(climax.box) == (room in CHANGES)


def test_no_sign_teaches_a_button():
    assert not [sign.text for sign in shipped(FINALE).all(Sign) if "{" in sign.text]


# Medals


def medals(style, hands, count):
    """Each try's medal, and whether it was free of deaths."""
    times = MedalTimes.of(stage(FINALE).times("standard"))
    tries = Course(FINALE).tries(style, hands, count, NEW_SEED)
    assert all(each.finished for each in tries)
    return [(times.won(each.ticks), not each.deaths) for each in tries]


def test_a_newcomer_wins_bronze():
    assert {medal for medal, _ in medals("safe", NEWCOMER, 12)} == {Medal.BRONZE}


def test_a_clean_run_the_safe_way_wins_silver_and_never_gold():
    assert {medal for medal, clean in medals("safe", PRACTISED, 12) if clean} == {Medal.SILVER}


def test_a_practised_player_sometimes_wins_gold_the_bold_way():
    golds = [medal for medal, _ in medals("bold", PRACTISED, 20)].count(Medal.GOLD)
    assert 4 <= golds <= 16


# The search


def test_check_finds_every_gem_and_a_route_through_every_room_with_no_tight_window():
    report = checked(start())
    assert report.result.found
    lit = {world.checkpoint for world in worlds_along(report.result.route)}
    assert lit >= set(shipped(FINALE).all(Checkpoint))
    assert report.result.ticks < 500_000
    assert min(leap.window for leap in report.leaps if leap.is_timed) >= 5
    assert report.missed_gems == []
