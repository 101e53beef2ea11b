import pytest
from pytest import approx

from game.sim.polygons import cut_polygon
from game.sim.shapes import Kind
from tests.plays import block, field, platform, play


def riding(*things, x=500.0):
    return field(*things, spawn=(x, -300.0))


@pytest.mark.parametrize("to", [(90, 0), (0, 90), (0, -90), (70, -50), (-33, 71)])
@pytest.mark.parametrize("speed", [37.3, 900])
@pytest.mark.parametrize("solid", [Kind.SOLID, Kind.ONE_WAY])
def test_a_rider_never_slips_or_leaves_the_ground(to, speed, solid):
    lift = platform(470, -300, 64, to, speed, solid)
    for row in play(riding(lift), "400"):
        dx, dy = lift.track.offset(row.tick)
        assert (row.x, row.y) == approx((500 + dx, -300 + dy), abs=1e-6)
        assert (row.state, row.on_ground, row.events) == ("idle", True, [])


@pytest.mark.parametrize("to", [(90, 0), (0, 90), (0, -90)])
def test_across_two_platforms_the_player_is_carried_once(to):
    pair = platform(436, -300, 64, to, 80), platform(500, -300, 64, to, 80)
    for row in play(riding(*pair), "300"):
        dx, dy = pair[0].track.offset(row.tick)
        assert (row.x, row.y, row.on_ground) == (approx(500 + dx), approx(-300 + dy), True)


def test_across_platforms_that_part_the_one_under_the_feet_carries():
    pair = platform(436, -300, 64, (-90, 0), 60), platform(500, -300, 64, (90, 0), 60)
    assert play(riding(*pair, x=503.0), "60")[-1].x == approx(563)


@pytest.mark.parametrize("speed", [120, 900])
def test_a_lift_that_reverses_never_loses_the_jump(speed):
    lift = platform(470, -300, 64, (0, speed / 6), speed)
    for wait in range(1, 24):
        trace = play(riding(lift), f"{wait}, 3 jump", coyote_time=0)
        assert trace.jumps == [(wait + 1, "jump")]
        assert not any(row.on_ground for row in trace[wait + 1 :])


def test_a_jump_adds_the_platforms_velocity_but_never_downward():
    def leap(to):
        return play(riding(platform(470, -300, 64, to, 100)), "5, 1 jump", air_decel=0)[-1]

    plain = play(field(), "1 jump")[-1].vy
    assert (leap((200, 0)).vx, leap((200, 0)).vy) == approx((100, plain))
    assert leap((0, -200)).vy == approx(plain - 100)
    assert leap((0, 200)).vy == approx(plain)


@pytest.mark.parametrize("speed", [60, 6000])
def test_a_platform_pushes_and_then_crushes_but_never_through_a_wall(speed):
    ram = platform(300, -40, 64, (400, 0), speed, thickness=40)
    trace = play(field(ram, block(600, -99, 2, 99), spawn=(500.0, 0.0)), "240")
    died = trace.ticks("die")[0]
    assert trace[died].x == 590
    assert max(row.x for row in trace) == 590


def test_a_press_from_above_crushes_and_respawning_waits_for_it_to_leave():
    press = platform(470, -60, 64, (0, 44), 30)
    trace = play(field(press, spawn=(500.0, 0.0)), "200")
    assert max(row.y for row in trace) == 0
    assert len(trace.ticks("die")) == 1
    assert press.track.offset(trace.ticks("respawn")[0])[1] == approx(14)


@pytest.mark.parametrize(("solid", "deaths"), [(Kind.SOLID, 1), (Kind.ONE_WAY, 0)])
def test_only_a_solid_lift_crushes_against_a_ceiling(solid, deaths):
    lift = platform(470, -300, 64, (0, -200), 100, solid)
    assert len(play(riding(lift, block(400, -400, 200, 32)), "40").ticks("die")) == deaths


def test_a_player_pushed_down_a_slope_stays_on_it():
    hill = cut_polygon([(500, -200), (700, 0), (400, 0), (400, -200)])
    ram = platform(420, -260, 64, (300, 0), 240, thickness=260)
    assert all(row.on_ground for row in play(field(*hill, ram, spawn=(500.0, -200.0)), "60"))


def test_a_rising_lift_picks_up_a_standing_player():
    lift = platform(470, 8, 64, (0, -200), 120, Kind.ONE_WAY)
    trace = play(field(lift, spawn=(500.0, 0.0)), "60")
    assert all(row.on_ground for row in trace)
    assert trace[-1].y == approx(-112)


def test_a_descending_lift_sets_its_rider_down_on_the_ground():
    trace = play(riding(platform(470, -300, 64, (0, 400), 300)), "75")
    assert all(row.on_ground for row in trace)
    assert trace[-1].y == 0


def test_dropping_through_a_descending_lift_works():
    lift = platform(470, -300, 64, (0, 280), 200, Kind.ONE_WAY)
    assert play(riding(lift), "5, 30 down jump")[-1].y == 0
