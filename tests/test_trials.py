"""The trials ask for what they are about, get harder in order, and have medals that mean something.

Finishes and times come from the modelled players in tests/hands, which are an assumption.
"""

from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from game.cli import main
from game.lab.check.search import SearchEnd
from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.intent import Intent, each_tick
from game.sim.objects import Gate
from game.sim.preset_text import parse_overrides
from game.sim.units import TICK_RATE
from game.sim.world import World
from game.storage.places import trials
from game.storage.script import load_script
from tests.hands.medals import Course, seconds
from tests.hands.player import FLAWLESS, NEWCOMER, PRACTISED
from tests.plays import checked, find_route
from tests.shipped import ROUTES, shipped, stage

TESTS = Path(__file__).parent
STANDARD = SHIPPED["standard"]
WHOLE_MOVES = {"air_jumps", "air_dashes", "dash_distance", "wall_moves"}
BUDGET = 80_000  # ticks, for a search with the technique
PROOF_BUDGET = 400_000  # for one without it
TRIES = 60
FIRST_SEED = 1000  # The rooms were tuned, and the medals set, with seeds under 200.

each_trial = pytest.mark.parametrize("name", trials())


def start(name):
    return World.start(shipped(name), STANDARD)


@cache
def times(name, style, hands):
    return seconds(Course(name).tries(style, hands, TRIES, FIRST_SEED))


def finishes(name, hands):
    """The share of tries that finish, the safe way."""
    return len(times(name, "safe", hands)) / TRIES


def share_within(medal, name, style, hands):
    """Of the tries that finish."""
    limit = float(stage(name).map.properties[medal])
    finished = times(name, style, hands)
    return sum(each <= limit for each in finished) / len(finished)


def par_route(name):
    return ROUTES / "par" / f"{name}.txt"


def test_there_are_twelve_and_at_least_three_for_each_preset():
    presets = Counter(start(name).gate.preset for name in trials())
    assert presets.total() == 12
    assert all(presets[each] >= 3 for each in SHIPPED)


@each_trial
def test_a_gate_only_takes_whole_moves_away(name):
    for gate in shipped(name).all(Gate):
        changes = parse_overrides(gate.set.split())
        assert gate.preset in SHIPPED
        assert changes.keys() <= WHOLE_MOVES
        assert not any(changes.values())


@each_trial
def test_par_is_the_time_of_its_route(name):
    world = start(name)
    for intent in each_tick(load_script(par_route(name))):
        world.step(intent)
    assert world.finished
    assert float(stage(name).map.properties["par"]) == round(world.clock / TICK_RATE, 2)


@each_trial
@pytest.mark.slow
def test_the_settings_file_of_release_1_plays_it_the_same(name, capsys):
    def trace(settings):
        assert (
            main(["simulate", name, f"--inputs={par_route(name)}", f"--settings={settings}"]) == 0
        )
        return capsys.readouterr().out

    assert trace(TESTS / "formats/release-1/settings.toml") == trace(TESTS.parent / "settings.toml")


@pytest.mark.slow
@each_trial
def test_the_search_finds_a_route_with_no_tight_window(name):
    report = checked(start(name), BUDGET)
    assert report.result.found
    assert min(leap.window for leap in report.leaps) >= (8 if name in trials()[:6] else 5)


@pytest.mark.slow
@each_trial
def test_the_search_finds_a_route_only_with_the_technique(name):
    needs = parse_overrides(stage(name).map.properties["needs"].split())
    without = Choice(STANDARD, overrides=needs)
    assert find_route(shipped(name), STANDARD, BUDGET).ending is SearchEnd.FOUND
    assert find_route(shipped(name), without, PROOF_BUDGET).ending is not SearchEnd.FOUND


def mash(world, dice):
    """Mostly to the right, with the buttons down or up at random."""
    while world.tick < 30 * TICK_RATE and not world.finished:
        x = dice.choice([1, 1, 1, 1, 1, 0, -1])
        y = dice.choice([0, 0, 0, -1, 1])
        intent = Intent(x, y, dice.random() < 0.5, dice.random() < 0.15)
        for _ in range(dice.randint(4, 20)):
            world.step(intent)
    return world


@pytest.mark.slow
@each_trial
def test_half_a_minute_of_mashing_does_not_finish_it(name):
    assert not any(mash(start(name), Random(seed)).finished for seed in range(20))


@pytest.mark.slow
def test_a_newcomer_finishes_the_first_in_nine_tries_of_ten():
    assert trials()[0] == "short-hops"
    assert finishes(trials()[0], NEWCOMER) >= 0.9


@pytest.mark.slow
def test_a_practised_player_finishes_the_last_in_about_one_try_of_five():
    assert 0.1 <= finishes(trials()[-1], PRACTISED) <= 0.35


@pytest.mark.slow
def test_none_is_clearly_easier_than_one_before_it():
    ease = {name: (finishes(name, NEWCOMER) + finishes(name, PRACTISED)) / 2 for name in trials()}
    luck = 0.12  # about twice the standard error of a difference, with this many tries
    assert [(a, b) for a, b in combinations(trials(), 2) if ease[b] > ease[a] + luck] == []


@pytest.mark.slow
@each_trial
def test_a_newcomers_finish_is_bronze_and_a_clean_safe_run_is_silver(name):
    assert share_within("bronze", name, "safe", NEWCOMER) >= 0.9
    assert share_within("silver", name, "safe", PRACTISED) >= 0.9


@pytest.mark.slow
@each_trial
def test_gold_needs_the_bold_way_and_a_practised_player_gets_it_sometimes(name):
    gold = float(stage(name).map.properties["gold"])
    [flawless] = seconds(Course(name).tries("safe", FLAWLESS))
    assert min(flawless, *times(name, "safe", PRACTISED), *times(name, "safe", NEWCOMER)) > gold
    golds = sum(each <= gold for each in times(name, "bold", PRACTISED))
    assert 0 < golds < 0.8 * TRIES
