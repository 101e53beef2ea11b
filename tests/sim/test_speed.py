"""Slippery slopes and ramps."""

import pytest
from pytest import approx

from game.sim.polygons import cut_polygon
from game.sim.shapes import Kind
from tests.plays import PRESETS, field, play


def hill(friction, *more, spawn=(1020.0, -400.0)):
    """45° down to the right, from x = 1000 to 1400."""
    return field(
        *cut_polygon([(1000, -400), (1400, 0), (1000, 0)], Kind.SOLID, friction), *more, spawn=spawn
    )


def test_ice_pulls_downhill_as_set_and_rock_does_not():
    trace = play(hill(0.1), "30 right")
    assert trace[20].vx - trace[14].vx == approx(1400 / 10)
    assert trace[-1].vx > 600
    assert max(row.vx for row in play(hill(1), "60 right")) == 320
    assert max(row.vx for row in play(hill(0.1), "60 right", slope_pull=0)) == 320


@pytest.mark.parametrize("name", PRESETS)
def test_ice_is_slower_uphill_but_every_preset_climbs_it_from_rest(name):
    trace = play(hill(0.1, spawn=(1405.0, -5.0)), "150 left", **PRESETS[name])
    assert trace[40].vx == approx(-0.75 * PRESETS[name]["max_speed"])
    assert min(row.y for row in trace) == -400


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_a_ramp_throws_only_above_top_speed(share):
    ramp = cut_polygon([(1420, 0), (1484, -32), (1484, 0)], Kind.SOLID, 0.1)
    fast = play(hill(0.1, *ramp), "80 right", ramp_launch=share)
    leaving = fast.first(lambda row: row.x > 1480 and not row.on_ground)
    assert leaving.vy == approx(-leaving.vx / 2 * share)
    assert min(row.vy for row in play(hill(1, *ramp), "120 right", ramp_launch=share)) == 0
