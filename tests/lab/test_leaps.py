"""Which leaps `check` lists for a given route. These need no search, so they are quick."""

import pytest

from game.sim import Level, Tuning, World
from game.sim.objects import Gate, Goal
from game.sim.shapes import Kind
from game.storage.script import parse_script
from tests.plays import block, box, checked, play

PLAIN = {"air_jumps": 0, "dash_distance": 0, "wall_moves": False}
GOAL = Goal(box(1500, 0, 32, 400))


def leaps_of(where, script, **tuning):
    assert play(where, script, **tuning).ticks("goal")
    route = parse_script(script.replace(",", "\n"))
    return checked(World.start(where, Tuning(**tuning)), route=route).leaps


@pytest.mark.parametrize(
    "floors",
    [[block(0, 400, 1600, 8)], [block(0, 400, 640, 8), block(736, 400, 864, 8)]],
    ids=["and back to the same floor", "and on to the next floor"],
)
@pytest.mark.parametrize("has_gate", [False, True])
def test_a_leap_up_to_a_perch_is_listed_only_if_a_gate_is_there(floors, has_gate):
    perch = block(780, 216, 160, 8, Kind.ONE_WAY)
    gates = [Gate(box(900, 184, 32, 32), set="air_jumps=2")] if has_gate else []
    where = Level(1600, 800, [*floors, perch], (40.0, 400.0), [GOAL, *gates])
    script = "115 right, 18 right jump, 4 right, 40 right jump, 200 right"
    tuning = PLAIN | {"air_jumps": 1}
    assert any(row.on_ground and row.y == 216 for row in play(where, script, **tuning))
    assert any(leap.ends[1][1] == 216 for leap in leaps_of(where, script, **tuning)) == has_gate


def test_a_wait_on_the_last_pixel_of_a_ledge_does_not_make_a_tight_leap_easy():
    floors = [block(0, 400, 640, 8), block(840, 400, 760, 8)]
    where = Level(1600, 800, floors, (600.0, 400.0), [GOAL])
    tuning = PLAIN | {"accel": 100_000, "decel": 100_000, "coyote_time": 0}
    script = "9 right, 60, 50 right jump, 150 right"
    assert 640 < play(where, script, **tuning)[60].x < 650
    [leap] = leaps_of(where, script, **tuning)
    assert leap.window < 8
