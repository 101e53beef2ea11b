"""The tour, the finale and the trials ask for what they are about, and medals can be won."""

from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from game.lab.check.report import Report
from game.lab.check.search import Ending, Search, find_route
from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.intent import Intent, each_tick
from game.sim.objects import Gate
from game.sim.preset_text import parse_overrides
from game.sim.units import TICK_RATE, TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.storage.places import trials
from game.storage.script import load_script
from game.storage.settings import load_settings
from tests.plays import PRESETS
from tests.shipped import COURSES, ROUTES, shipped, stage

STANDARD = SHIPPED["standard"]
OLD = load_settings(Path(__file__).parent / "formats" / "release-1" / "settings.toml").presets
PARS = [(name, each) for name in COURSES for each in PRESETS]
PARS += [(name, "") for name in ["tour", "scarves", *trials()]]


def along_par(name, preset=""):
    """The world after each tick of the route that the level's medals are set from."""
    world = World.start(shipped(name), SHIPPED[preset or "standard"])
    for intent in each_tick(
        load_script(ROUTES / "par" / f"{name}{'-' * bool(preset)}{preset}.txt")
    ):
        world.step(intent)
        yield world


@pytest.mark.parametrize(("name", "preset"), PARS)
def test_par_is_the_time_of_a_route(name, preset):
    *_, world = along_par(name, preset)
    assert world.finished
    par = stage(name).map.properties[f"par_{preset}" if preset else "par"]
    assert par == round(world.clock / TICK_RATE, 2)


def test_there_are_twelve_trials_of_about_two_screens_or_less():
    assert len(trials()) == 12
    for level in map(shipped, trials()):
        assert level.width < 2.2 * VIEW_WIDTH
        assert level.height < 1.1 * VIEW_HEIGHT
        assert World.start(level, STANDARD).gate


@pytest.mark.slow
@pytest.mark.parametrize("name", trials())
def test_a_trial_can_be_finished_with_no_tight_window(name):
    report = Report(World.start(shipped(name), STANDARD), 600_000, lambda *_: None)
    assert report.found
    report.survey()
    assert min(leap.window for leap in report.leaps) >= (8 if name in trials()[:6] else 4)


@pytest.mark.slow
@pytest.mark.parametrize("name", trials())
def test_a_trial_needs_its_technique(name):
    needs = parse_overrides(stage(name).map.properties["needs"].split())
    result = find_route(shipped(name), Choice(STANDARD, overrides=needs), 250_000)
    assert result.ending is not Ending.FOUND


def mash(world, dice, ticks):
    """Mostly to the right, with the buttons down or up at random."""
    while world.tick < ticks and not world.finished:
        x, y = dice.choice([1, 1, 1, 1, 1, 0, -1]), dice.choice([0, 0, 0, -1, 1])
        intent = Intent(x, y, dice.random() < 0.5, dice.random() < 0.15)
        for _ in range(dice.randint(4, 20)):
            world.step(intent)
    return world


@pytest.mark.slow
@pytest.mark.parametrize("name", trials())
def test_half_a_minute_of_mashing_does_not_finish_a_trial(name):
    tries = (mash(World.start(shipped(name), STANDARD), Random(seed), 1800) for seed in range(20))
    assert not any(world.finished for world in tries)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_nobody_gets_stuck_in_the_tour(seed):
    world = mash(World.start(shipped("tour"), STANDARD), Random(seed), 10 * 60 * TICK_RATE)
    assert (world.finished, world.deaths) == (True, 0)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tour", "scarves", *trials()])
def test_the_settings_file_of_release_1_finishes_it(name):
    assert find_route(shipped(name), Choice(OLD["standard"], OLD), 900_000).ending is Ending.FOUND


def rooms():
    """Each of the finale's rooms for nimble or heavy: its gate, and the next one."""
    gates = sorted(shipped("scarves").all(Gate), key=lambda gate: gate.box.left)
    return [pair for pair in pairwise(gates) if pair[0].preset != "standard"]


@pytest.mark.slow
@pytest.mark.parametrize(("gate", "after"), rooms(), ids=lambda g: f"{g.preset} {g.box.left:.0f}")
def test_a_room_of_the_finale_cannot_be_done_with_the_other_scarf(gate, after):
    swapped = {"nimble": SHIPPED["heavy"], "heavy": SHIPPED["nimble"]}
    world = World.start(shipped("scarves"), Choice(STANDARD, swapped))
    world.place(gate.box.feet)
    world.step(Intent())
    assert world.gate is gate
    search = Search(world)
    for _ in search.to_goal(60_000):
        pass
    assert max(x for x, _ in search.result.reached) < after.box.left - TILE
