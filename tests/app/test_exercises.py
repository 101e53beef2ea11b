"""With its switch off, a late or an early press fails, and no other move hides that."""

from dataclasses import asdict

import pytest

from game.app import launch
from game.app.tuning.switches import SWITCHES
from game.sim.built_in import SHIPPED
from game.sim.units import ticks
from tests.maps import layer, objects, properties, write_map
from tests.plays import FIELD, PRESETS, level, play

CLIFF = level("\n".join(["P" + "." * 19] + ["#####"] * 12))
each_preset = pytest.mark.parametrize("name", PRESETS)


def without(switch, name):
    return asdict(SHIPPED[name].changed(SWITCHES[switch].changes(SHIPPED[name])).tuning)


@each_preset
@pytest.mark.parametrize("then", ["right jump", "jump", "left jump"])
def test_a_late_press_jumps_only_with_coyote_time(name, then):
    off = without("Coyote time", name)
    leaves = play(CLIFF, "70 right", **off).first(lambda row: row.state == "fall").tick
    for late in range(7):
        script = f"{leaves + late - 1} right, 6 {then}"
        jump = [(leaves + late, "jump")]
        assert play(CLIFF, script, **PRESETS[name]).jumps == jump
        assert play(CLIFF, script, **off).jumps == ([] if late else jump)


@each_preset
@pytest.mark.parametrize("held", [4, 20])
def test_an_early_press_jumps_only_with_the_buffer(name, held):
    off = without("Jump buffer", name)
    [lands] = play(FIELD, "12 jump, 60", **off).ticks("land")
    assert ticks(PRESETS[name]["jump_buffer"]) >= 6
    for early in range(7):
        script = f"12 jump, {lands - 12 - early}, {held} jump, 10"
        jump = [(lands + 1, "jump")]
        assert play(FIELD, script, **PRESETS[name]).jumps[1:] == jump
        assert play(FIELD, script, **off).jumps[1:] == ([] if early else jump)


@pytest.mark.parametrize(
    ("label", "key", "walls"),
    [("Switch: coyote", "coyote_time", False), ("Switch: jump buffer", "jump_buffer", True)],
)
def test_the_panel_turns_off_what_it_says_and_gives_it_back(game, label, key, walls):
    before = game.player.tuning
    game.tap("TAB")
    words = game.select(label).help
    game.tap("RETURN")
    off = game.player.tuning
    assert (getattr(off, key), off.air_jumps, off.wall_moves) == (0, 0, walls)
    assert "Air jumps" in words and ("wall moves" in words) != walls
    game.tap("RETURN")
    assert game.player.tuning == before


def test_a_switch_works_behind_a_gate_that_takes_the_air_jump(start, settings, tmp_path):
    spawn = '<object id="90" type="spawn" x="24" y="48"><point/></object>'
    rule = properties(set="air_jumps=0")
    gate = f'<object id="1" type="gate" x="0" y="0" width="48" height="48">{rule}</object>'
    path = write_map(tmp_path, layer([[0] * 8] * 3 + [[1] * 8]), objects(spawn, gate))
    game = start(launch.build(settings, level=path))
    game.tap("TAB")
    game.choose("Switch: coyote")
    assert game.player.tuning.coyote_time == 0
