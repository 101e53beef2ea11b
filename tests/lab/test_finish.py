"""The verdict comes in small pieces. Their size is counted in calls, which no machine changes."""

import gc
import sys
from pathlib import Path

import pytest

from game.lab.check import finish, search
from game.lab.check.finish import FinishCheck
from game.sim.tuning import Tuning
from game.sim.world import World
from game.tiled.stage import load_stage
from tests.plays import level

pytestmark = pytest.mark.slow  # Each of these searches.

PLAIN = Tuning(air_jumps=0, dash_distance=0, wall_moves=False)
WALK = level("P      G\n########")
SHAFT = level("#G  #\n" + "#   #\n" * 12 + "#P  #\n#####")
HALL = level("G" + " " * 99 + "\n" + ".\n" * 30 + "P\n" + "#" * 100)
LIFT = load_stage(Path(__file__).parent.parent / "cases/lift.tmx").level


def pieces(where):
    """Work one piece at a time, and pause after each."""
    check = FinishCheck(World.start(where, PLAIN))
    while check.verdict is None:
        next(check.work, None)
        yield


@pytest.mark.parametrize(("where", "verdict"), [(WALK, True), (SHAFT, False)])
def test_with_time_enough_one_call_gives_the_verdict_and_it_stays(where, verdict):
    check = FinishCheck(World.start(where, PLAIN))
    for _ in range(2):
        list(check.work)
        assert check.verdict is verdict


def test_a_level_with_no_goal_gets_no_verdict():
    check = FinishCheck(World.start(level("P \n##"), PLAIN))
    assert not check.applies


@pytest.mark.parametrize("where", [SHAFT, HALL, LIFT], ids=["closer look", "large", "long wait"])
def test_no_piece_is_long(where, monkeypatch):
    monkeypatch.setattr(finish, "_BUDGET", 30_000 if where is SHAFT else 5_000)
    calls = [0]

    def count(frame, event, argument):
        if event in ("call", "c_call"):
            calls[-1] += 1

    sys.setprofile(count)
    try:
        for _ in pieces(where):
            calls.append(0)
    finally:
        sys.setprofile(None)
    assert max(calls) < 2_500


def test_the_places_are_freed_a_few_at_a_time(monkeypatch):
    freed = [0]

    def count(place):
        freed[-1] += 1

    monkeypatch.setattr(search._Place, "__del__", count, raising=False)
    for _ in pieces(SHAFT):
        freed.append(0)
    assert sum(freed) > 100
    assert max(freed) <= 2


def test_the_garbage_collector_never_has_a_pile_of_new_objects_to_walk():
    gc.collect()
    for _ in pieces(WALK):
        assert len(gc.get_objects(0) + gc.get_objects(1)) < 50


def test_a_closer_look_goes_back_over_the_places_a_few_at_a_time(monkeypatch):
    queued = [0]
    enqueue = search.Search._enqueue

    def count(self, place):
        queued[-1] += 1
        enqueue(self, place)

    monkeypatch.setattr(search.Search, "_enqueue", count)
    for _ in pieces(SHAFT):
        queued.append(0)
    assert 0 < max(queued) <= 3
