"""Gates, refills, crumbling and cracked blocks, and critters."""

from dataclasses import replace

import pytest
from pytest import approx

from game.lab.attempt import Attempt
from game.sim.built_in import CLASSICS, SHIPPED
from game.sim.choice import Choice
from game.sim.intent import each_tick
from game.sim.objects import Checkpoint, Cracked, Critter, Crumble, Gate, Link, Refill
from game.sim.world import World
from game.storage.script import parse_script
from game.storage.trace import trace
from tests.plays import HEAVY, NIMBLE, block, box, field, level, play

STANDARD = SHIPPED["standard"]
DIE_AND_RETURN = "1 retry, 30"


def script(lines):
    return parse_script(lines.replace(",", "\n"))


def run(world, lines):
    """Step `world`, or an attempt, and return the kinds of all that happened."""
    return [str(event.kind) for each in each_tick(script(lines)) for event in world.step(each)]


def plain(*things, y=0.0):
    """The player starts at x = 100, on a floor at y = 0."""
    return field(*things, spawn=(100.0, y))


def gate(x, **holds):
    return Gate(box(x, -300, 32, 300), **holds)


def campfire(x):
    return Checkpoint(box(x, -300, 32, 300))


def top_speed(world):
    return world.player.tuning.max_speed


# Gates


def test_a_gate_changes_the_preset_once_and_it_holds_beyond():
    rows = play(plain(gate(200, preset="heavy")), "120 right")
    [tick] = rows.ticks("gate")
    assert rows[tick - 1].x < 190 <= rows[tick].x
    assert (rows[tick - 1].vx, rows[-1].vx) == (320, 240)


def test_set_goes_on_the_gates_preset_or_else_on_the_chosen_one_and_a_bare_gate_undoes_both():
    gates = gate(200, preset="heavy", set="air_jumps=3"), gate(500, set="accel=900"), gate(800)
    world, met = World.start(plain(*gates), SHIPPED["nimble"]), []
    for _ in range(180):
        if "gate" in run(world, "1 right"):
            met.append(world.player.tuning)
    nimble, heavy = SHIPPED["nimble"].tuning, SHIPPED["heavy"].tuning
    assert met == [replace(heavy, air_jumps=3), replace(nimble, accel=900), nimble]


def test_a_gate_at_the_start_holds_from_the_first_tick_and_after_a_death():
    world = World.start(plain(gate(84, preset="heavy"), gate(200, preset="nimble")), STANDARD)
    assert top_speed(world) == 240
    assert run(world, "60 right") == ["gate"]
    assert run(world, DIE_AND_RETURN) == ["die", "respawn"]
    assert top_speed(world) == 240


def test_a_gate_takes_the_users_preset_before_a_built_in_one_and_overrides_go_on_top():
    def tuning(choice, **holds):
        return World.start(plain(gate(84, **holds)), choice).player.tuning

    mine = Choice(STANDARD, {"heavy": STANDARD.changed({"max_speed": 111})})
    assert tuning(mine, preset="heavy").max_speed == 111
    assert tuning(mine, preset="mario") == CLASSICS["mario"].tuning
    forced = replace(mine, overrides={"accel": 500})
    assert tuning(forced, preset="nimble", set="accel=900").accel == 500


def test_gates_that_overlap_do_not_take_turns():
    rows = play(plain(gate(200, preset="heavy"), gate(216, preset="nimble")), "90 right")
    assert (len(rows.ticks("gate")), rows[-1].vx) == (2, 380)


def test_a_gate_in_mid_jump_keeps_the_height_of_that_jump():
    overhead = Gate(box(84, -80, 32, 20), preset="heavy")
    rows = play(plain(overhead), "60 jump", apex_zone=0)
    assert rows.ticks("gate")
    assert rows.rise == approx(play(plain(), "60 jump", apex_zone=0).rise, abs=1)


@pytest.mark.parametrize(("fire_at", "speed"), [(140, 320), (200, 240), (300, 240)])
def test_a_respawn_brings_back_the_gate_that_held_at_the_campfire(fire_at, speed):
    gates = gate(200, preset="heavy"), gate(400, preset="nimble")
    world = World.start(plain(campfire(fire_at), *gates), STANDARD)
    run(world, "120 right")
    assert top_speed(world) == 380
    run(world, DIE_AND_RETURN)
    assert (world.player.x, top_speed(world)) == (fire_at + 16, speed)
    run(world, "120 right")
    assert top_speed(world) == 380


def swapped(world, name):
    return replace(world.choice, preset=SHIPPED[name], swaps=world.choice.swaps + 1)


def test_a_swap_replaces_a_gates_preset_but_not_its_set_until_the_next_gate():
    gates = gate(84, preset="heavy", set="air_jumps=0"), gate(600, preset="heavy")
    world = World.start(plain(*gates), STANDARD)
    world.choose(swapped(world, "nimble"))
    run(world, "40 right")
    assert (world.player.vx, world.player.tuning.air_jumps) == (380, 0)
    run(world, "120 right")
    assert world.player.tuning == SHIPPED["heavy"].tuning


def test_a_respawn_undoes_a_swap_even_one_made_before_the_campfire():
    world = World.start(plain(gate(84, preset="heavy"), campfire(200)), STANDARD)
    world.choose(swapped(world, "nimble"))
    assert "checkpoint" in run(world, "40 right")
    run(world, DIE_AND_RETURN)
    assert top_speed(world) == 240


def test_retuning_is_no_swap_and_reaches_the_gates_own_preset():
    world = World.start(plain(gate(84, preset="heavy")), STANDARD)
    world.choose(Choice(SHIPPED["nimble"]))
    assert top_speed(world) == 240
    world.choose(Choice(STANDARD, {"heavy": STANDARD.changed({"max_speed": 111})}))
    assert top_speed(world) == 111


def test_a_recording_with_a_swap_that_was_wound_back_over_plays_the_same():
    where = plain(gate(150, preset="heavy"), gate(700, preset="heavy"))
    attempt = Attempt(where, STANDARD)
    run(attempt, "40 right")
    attempt.choice = swapped(attempt.world, "nimble")
    run(attempt, "10 right")
    for _ in range(15):
        attempt.rewind()
    run(attempt, "30 right")
    assert attempt.world.player.vx == 380
    assert attempt.recording.play(where).player.x == attempt.world.player.x


# Refills

AROUND = box(60, -400, 80, 400)  # all the air above the start


def test_a_refill_waits_until_something_is_spent():
    assert not play(plain(Refill(AROUND)), "60 jump").ticks("refill")


def test_a_refill_gives_one_more_air_jump():
    hops = "8 jump, 1, 8 jump, 1, 8 jump, 1, 8 jump"
    assert len(play(plain(), hops).ticks("air_jump")) == 1
    rows = play(plain(Refill(AROUND)), hops)
    assert (len(rows.ticks("air_jump")), len(rows.ticks("refill"))) == (2, 1)


def test_a_refill_gives_one_more_dash():
    high, dashes = -2000.0, "1 dash, 40, 1 dash, 40, 1 dash, 5"
    assert len(play(plain(y=high), dashes).ticks("dash")) == 1
    refill = Refill(box(0, high - 40, 2000, 2000), back=9)
    assert len(play(plain(refill, y=high), dashes).ticks("dash")) == 2


@pytest.mark.parametrize(("back", "gap"), [(0.25, 15), (0.5, 30)])
def test_a_refill_is_gone_for_as_long_as_it_says(back, gap):
    rows = play(plain(Refill(AROUND, back=back)), "8 jump, 1, 8 jump, 1, 40 jump")
    first, second = rows.ticks("refill")
    assert second - first == gap


def test_a_respawn_brings_a_refill_back():
    twice = "8 jump, 1, 8 jump"
    rows = play(plain(Refill(AROUND, back=60)), f"{twice}, {DIE_AND_RETURN}, {twice}")
    assert len(rows.ticks("refill")) == 2


# Crumbling blocks


def on_a_crumble(**its):
    return plain(Crumble(box(68, -200, 64, 32), **its), y=-200.0)


@pytest.mark.parametrize(("weight", "ticks"), [(0.5, 60), (1, 30), (2, 15)])
def test_a_crumble_holds_for_its_delay_divided_by_the_weight(weight, ticks):
    rows = play(on_a_crumble(), "120", weight=weight)
    assert rows.ticks("crumble") == [1 + ticks]
    assert (rows[ticks].y, rows[-1].y) == (-200, 0)


def test_a_crumble_goes_even_if_it_is_left_at_once():
    rows = play(on_a_crumble(), "1, 120 jump")
    assert (rows.ticks("crumble"), rows[-1].y) == ([31], 0)


@pytest.mark.parametrize(
    ("place", "moves"),
    [(box(150, -32, 32, 32), "90 right"), (box(68, -90, 64, 32), "90 jump")],
    ids=["side", "below"],
)
def test_a_crumble_is_solid_and_only_standing_on_it_counts(place, moves):
    rows = play(plain(Crumble(place)), moves)
    assert not rows.ticks("crumble")
    assert rows[-1].x <= 140 and rows.rise < 40


def test_a_crumble_returns_in_its_time_but_never_around_the_player():
    step = Crumble(box(68, -32, 64, 32), back=0.5)
    world = World.start(plain(step, y=-32.0), STANDARD)
    run(world, "200")
    assert (world.player.y, step in world.player.solids.gone) == (0, True)
    assert "die" not in run(world, "30 right, 60 left")
    assert world.player.x == approx(142)

    world = World.start(on_a_crumble(back=1), STANDARD)
    run(world, "90")
    assert world.player.solids.is_free(100, -190)
    run(world, "1")
    assert not world.player.solids.is_free(100, -190)


def test_a_jump_just_after_a_crumble_has_gone_has_coyote_time():
    assert play(on_a_crumble(), "34, 5 jump").jumps == [(35, "jump")]


def test_a_respawn_brings_a_crumble_back_with_its_whole_delay():
    rows = play(on_a_crumble(back=60), "60, 1 retry, 90")
    [back] = rows.ticks("respawn")
    assert (rows[back].y, rows.ticks("crumble")) == (-200, [31, back + 31])


def test_a_crumble_that_was_trembling_at_the_campfire_does_not_fall_on_every_respawn():
    bridge = Crumble(box(68, -32, 64, 32), delay=1)
    world = World.start(plain(bridge, campfire(150), y=-32.0), STANDARD)
    assert "checkpoint" in run(world, "30 right")
    assert "crumble" in run(world, "60")
    assert run(world, DIE_AND_RETURN) == ["die", "respawn"]
    assert not world.player.solids.gone


# Cracked blocks


def over_a_cracked_floor(*more, **its):
    return plain(Cracked(box(68, -200, 64, 32), **its), *more, y=-200.0)


@pytest.mark.parametrize(
    ("weight", "strength", "breaks"), [(1.49, 1.5, False), (1.5, 1.5, True), (2, 3, False)]
)
def test_a_landing_breaks_a_cracked_block_by_weight_alone(weight, strength, breaks):
    rows = play(over_a_cracked_floor(strength=strength), "5 jump, 120", weight=weight)
    assert (len(rows.ticks("break")), rows[-1].y) == ((1, 0) if breaks else (0, -200))


@pytest.mark.parametrize(
    ("where", "moves"),
    [
        (over_a_cracked_floor(), "60"),
        (plain(Cracked(box(68, -200, 640, 32)), y=-200.0), "1 dash, 40"),
        (plain(Cracked(box(150, -300, 32, 300))), "60 right, 90 right jump"),
        (plain(Cracked(box(68, -90, 64, 32))), "90 jump"),
        (plain(Cracked(box(110, -300, 32, 300))), "1 left dash, 40"),
    ],
    ids=["standing", "a dash along", "a landing beside", "a bump from below", "a dash away"],
)
def test_nothing_else_breaks_it(where, moves):
    assert not play(where, moves, **HEAVY).ticks("break")


def test_a_dash_goes_through_a_cracked_wall_only_with_the_weight():
    where = plain(Cracked(box(150, -300, 32, 300)))
    heavy, nimble = (play(where, "1 dash, 60 right", **each) for each in (HEAVY, NIMBLE))
    assert len(heavy.ticks("break")) == 1 and heavy[-1].x > 200
    assert not nimble.ticks("break") and nimble[-1].x == approx(140)


@pytest.mark.parametrize(
    ("where", "way"),
    [(over_a_cracked_floor(), "down"), (plain(Cracked(box(68, -90, 64, 32))), "up")],
)
def test_a_dash_breaks_a_floor_or_a_ceiling(where, way):
    assert len(play(where, f"10 {way} dash, 30", **HEAVY).ticks("break")) == 1


def test_a_fall_smashes_floor_after_floor_and_both_blocks_of_a_seam():
    halves = [Cracked(box(x, -168, 32, 32)) for x in (68, 100)]
    rows = play(over_a_cracked_floor(*halves), "5 jump, 150", **HEAVY)
    assert (sum(row.events.count("break") for row in rows), rows[-1].y) == (3, 0)


def test_a_respawn_mends_what_was_broken_since_the_campfire_and_nothing_older():
    first, second = (Cracked(box(x, -300, 32, 300)) for x in (150, 400))
    world = World.start(plain(first, campfire(250), second), SHIPPED["heavy"])
    assert run(world, "1 dash, 90 right, 1 dash, 30").count("break") == 2
    run(world, DIE_AND_RETURN)
    assert world.player.solids.gone == {first}


@pytest.mark.parametrize("kind", [Cracked, Crumble])
def test_a_campfire_over_a_block_never_leaves_the_player_dead_inside_it(kind):
    path = block(0, -32, 150, 32), kind(box(150, -32, 200, 32))
    world = World.start(plain(*path, Checkpoint(box(200, -96, 32, 64)), y=-32.0), STANDARD)
    run(world, "30 right")
    assert "respawn" in run(world, DIE_AND_RETURN)
    assert world.player.y == -32


def test_a_campfire_on_a_cracked_floor_puts_the_player_on_it_and_not_in_the_cellar():
    where = level("P.C..\n##.##\n.....\n.....\n#####", Cracked(box(64, 32, 32, 32)))
    rows = play(where, f"15 right, {DIE_AND_RETURN}")
    assert (rows[-1].x, rows[-1].y) == (80, 32)


# Critters


def beetle(x=84, **its):
    return Critter(box(x, -32, 32, 32), **its)


def test_a_critter_hurts_from_the_side_and_from_below():
    rows = play(plain(beetle(200)), "30 right")
    assert rows[rows.ticks("hit")[0]].vx < 0 and not rows.ticks("stomp")
    rows = play(plain(Critter(box(84, -100, 32, 32))), "12 jump")
    assert rows.ticks("hit") and not rows.ticks("stomp")


@pytest.mark.parametrize("tuning", [{}, NIMBLE, HEAVY], ids=["standard", "nimble", "heavy"])
@pytest.mark.parametrize("start", [-40.0, -900.0])
@pytest.mark.parametrize("height", [64, 128])
def test_a_stomp_throws_to_the_critters_height_from_any_fall(height, start, tuning):
    rows = play(plain(beetle(throw=height), y=start), "150", **tuning)
    tick = rows.ticks("stomp")[0]
    assert min(row.y for row in rows[tick:]) == approx(-32 - height, abs=1)
    assert not any("hit" in row.events for row in rows[: tick + 25])


def test_a_stomp_gives_the_air_jump_back():
    rows = play(plain(beetle(), y=-100.0), "1 jump, 45, 1 jump")
    [stomp], [before, after] = rows.ticks("stomp"), rows.ticks("air_jump")
    assert before < stomp < after


def test_a_stomped_critter_is_harmless_for_a_moment_and_then_hurts_again():
    rows = play(plain(beetle(throw=1), y=-40.0), "60")
    stomp, hit = rows.ticks("stomp")[0], rows.ticks("hit")[0]
    assert (hit - stomp, rows[hit - 1].y) == (30, 0)


def test_a_critter_is_met_where_its_path_has_taken_it():
    walker = beetle(200, path=Link([(0, 0), (-200, 0)]), speed=100)
    assert play(plain(walker), "70").ticks("hit") == [approx(54, abs=1)]
    assert play(plain(walker, y=-900.0), "90").ticks("stomp")


@pytest.mark.parametrize(("start", "drop"), [(-600.0, 0), (-600.0, 8), (-600.0, 20), (-60.0, 0)])
def test_a_landing_between_two_critters_is_no_hit(start, drop):
    pair = Critter(box(66, -64, 32, 32)), Critter(box(100, -64 + drop, 32, 32))
    rows = play(plain(*pair, y=start), "70")
    assert rows.ticks("stomp") and not rows.ticks("hit")


def test_a_respawn_wakes_a_critter():
    world = World.start(plain(beetle(), y=-40.0), STANDARD)
    assert run(world, "6") == ["stomp"]
    run(world, "1 retry, 24")
    assert not world.player.is_dead and not world.states


# All of them


def test_a_copy_from_any_tick_plays_on_as_the_original_did():
    toys = [
        gate(130, preset="heavy"),
        Cracked(box(220, -300, 32, 300)),
        Crumble(box(300, -16, 200, 16), back=0.5),
        Refill(box(500, -400, 200, 380), back=0.5),
        Critter(box(640, -32, 320, 32)),
    ]
    moves = "30 right, 1 dash, 15 right, 20 right jump, 50 right, 10 right jump, 1 right"
    intents = list(each_tick(script(f"{moves}, 90 right jump, {DIE_AND_RETURN}, 40 right")))
    world, copies, rows = World.start(plain(*toys), STANDARD), [], []
    for intent in intents:
        copies.append(world.copy())
        rows.append(list(trace(world, [(1, intent)]))[-1])
    happened = {kind for row in rows for kind in row["events"]}
    assert happened >= {"gate", "break", "crumble", "refill", "stomp", "respawn"}
    for tick in range(0, len(intents), 7):
        assert list(trace(copies[tick], [(1, each) for each in intents[tick:]]))[1:] == rows[tick:]
