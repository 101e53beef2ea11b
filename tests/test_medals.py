"""The medals of levels 1 to 6 mean what they say, to a modelled player. That is an assumption."""

from itertools import groupby

import pytest

from game.sim import Level, Tuning, World
from game.sim.built_in import SHIPPED
from game.sim.intent import each_tick
from game.sim.objects import Checkpoint
from game.sim.units import TICK_RATE
from game.storage.script import load_script
from tests.hands.lessons import LESSONS, untaught
from tests.hands.medals import Course, seconds
from tests.hands.player import FLAWLESS, NEWCOMER, PRACTISED, play
from tests.hands.search import WaySearch
from tests.hands.way import load_way, parse_way
from tests.shipped import COURSES, ROUTES, shipped, stage

TRIES = 12
OTHER_SEEDS = 1000  # The times were set with the first few.
LONGEST_WAIT = 3 * TICK_RATE  # for a lift to come

every_course = pytest.mark.parametrize(
    "course",
    [Course(level, preset) for level in COURSES for preset in SHIPPED],
    ids=lambda course: course.name,
)


def times(course):
    return stage(course.level).times(course.preset)


def par_route(course):
    return load_script(ROUTES / "par" / f"{course.name}.txt")


def along(course, script):
    """The world after each tick."""
    world = World.start(shipped(course.level), SHIPPED[course.preset])
    for intent in each_tick(script):
        world.step(intent)
        yield world


def untaught_moves(course, script):
    found = set()
    for world in along(course, script):
        for event in world.player.events:
            found |= {event.kind} & untaught(course.level, world.player)
    return found


@every_course
@pytest.mark.slow
def test_par_is_the_time_of_its_route(course):
    *_, world = along(course, par_route(course))
    assert (world.finished, world.deaths) == (True, 0)
    assert times(course)["par"] == round(world.clock / TICK_RATE, 2)


@every_course
def test_each_medal_is_slower_than_the_one_above_it(course):
    stated = times(course)
    assert stated["par"] <= stated["gold"] < stated["silver"] < stated["bronze"]


@every_course
@pytest.mark.slow
def test_the_par_route_uses_only_moves_that_have_been_taught(course):
    assert untaught_moves(course, par_route(course)) == set()


@every_course
@pytest.mark.slow
def test_the_par_route_never_stands_still_for_long(course):
    places = [(round(w.player.x), round(w.player.y)) for w in along(course, par_route(course))]
    assert max(len(list(ticks)) for _, ticks in groupby(places)) <= LONGEST_WAIT


@every_course
def test_the_safe_way_goes_on_from_every_campfire(course):
    campfires = {each.box.feet for each in shipped(course.level).all(Checkpoint)}
    assert set(load_way(f"{course.name}-safe").campfires) == campfires


@pytest.mark.slow
@every_course
def test_a_newcomer_wins_bronze_with_the_moves_taught_so_far(course):
    [meant] = course.tries("safe", FLAWLESS)
    assert untaught_moves(course, meant.script) == set()
    finishes = seconds(course.tries("safe", NEWCOMER, TRIES, OTHER_SEEDS))
    assert sum(each <= times(course)["bronze"] for each in finishes) >= TRIES - 1


@pytest.mark.slow
@every_course
def test_a_clean_run_the_safe_way_wins_silver_and_not_gold(course):
    clean = seconds(course.tries("safe", PRACTISED, TRIES, OTHER_SEEDS), clean=True)
    assert clean[0] > times(course)["gold"]
    assert sum(each <= times(course)["silver"] for each in clean) >= 0.8 * len(clean)


@pytest.mark.slow
@every_course
def test_a_practised_player_sometimes_wins_gold_the_bold_way(course):
    finishes = seconds(course.tries("bold", PRACTISED, TRIES, OTHER_SEEDS))
    assert finishes[0] <= times(course)["gold"]


@pytest.mark.slow
def test_the_search_finds_a_way_that_a_newcomer_can_follow():
    rows = [
        "..............................",
        "..............................",
        "..............................",
        "..........................G...",
        "..........................G...",
        ".............C........########",
        ".P...........C........########",
        "#######^^^#######^^###########",
        "##############################",
    ]
    start = World.start(Level.from_rows(rows), Tuning())
    lines = WaySearch(start, "safe", untaught=lambda _: set(LESSONS)).run()
    way = parse_way("\n".join(lines))
    tries = [play(start, way, NEWCOMER, OTHER_SEEDS + seed, lives=5) for seed in range(20)]
    assert way.campfires
    assert all(each.finished for each in tries)
    assert len(seconds(tries, clean=True)) > len(tries) / 2
