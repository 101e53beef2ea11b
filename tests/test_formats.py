"""What people stored must open in every later release. Add samples here, and never edit one."""

import re
import tomllib
from pathlib import Path

import pytest
from pytest import approx

from game.app.input.bindings import Bindings
from game.app.input.buttons import Action, Device
from game.cli import main
from game.paths import ROOT
from game.sim import read_preset
from game.sim.built_in import SHIPPED
from game.sim.intent import Intent
from game.sim.preset import DEFAULTS, Preset
from game.storage.older_presets import OFF, from_release_1
from game.storage.places import shipped_levels
from game.storage.profile import Profile
from game.storage.records import Finish, RecordKey
from game.storage.replay import differences, load_replay
from game.storage.script import load_script
from game.storage.settings import load_settings
from game.tiled.stage import load_stage
from tests.shipped import COURSES, as_it_was

SAMPLES = Path(__file__).parent / "formats"


def test_settings():
    heavy = load_settings(SAMPLES / "settings.toml").presets["heavy"]
    assert (heavy.tuning.accel, heavy.camera.follow_rate, heavy.effects.scarf) == (700, 6, "violet")


def test_script():
    assert load_script(SAMPLES / "script.txt")[2] == (9, Intent(1, -1, dash=True))


def test_level_and_replay_1():
    level, replay = load_stage(SAMPLES / "level.tmx").level, load_replay(SAMPLES / "replay-1.toml")
    assert level.fingerprint == replay.fingerprint
    assert replay.outcome["goal"]
    assert differences(replay.outcome, replay.recording.play(level)) == []


def test_profile_1():
    profile = Profile(SAMPLES / "profile-1.toml")
    assert (profile.problem, profile.options.music_volume) == ("", 0.25)
    assert profile.preset_for(load_settings(SAMPLES / "settings.toml")) == "heavy"
    play = Bindings({device: profile.section(device) for device in Device}).play
    assert (play[Device.KEYS][Action.JUMP], play[Device.PAD][Action.DASH]) == ([6, 29], [10])
    fingerprint = load_stage(SAMPLES / "level.tmx").level.fingerprint
    mine = Preset().changed({"accel": 900})
    [(key, record)] = profile.records("level").items()
    assert key[:3] == ("level", "mine", fingerprint)
    assert record[:3] == (180, 1, "180 right\n")
    assert record.ghost(key, [Preset(), mine]).choice.preset.tuning.accel == 900


def test_replay_2_with_gates_a_swap_a_retry_and_a_retuned_gate(capsys):
    replay = load_replay(SAMPLES / "replay-2.toml")
    choice, (_, swap), (_, retuned) = replay.recording.choice, *replay.recording.changes
    assert (choice.overrides, swap.swaps) == ({"decel": 1500}, 1)
    assert [each.named["heavy"].tuning.max_speed for each in (choice, retuned)] == [220, 260]
    assert main(["replay", str(SAMPLES / "replay-2.toml"), "--verify"]) == 0
    assert capsys.readouterr().out == "The outcome is the same.\n"


def test_profile_2_and_its_ghost_through_gates():
    profile, level = Profile(SAMPLES / "profile-2.toml"), load_stage(SAMPLES / "gates.tmx").level
    assert profile.problem == ""  # It has an option that is gone, all_trials_open.
    assert profile.finish("gates") == Finish(ticks=304, gems=1, deaths=0, saves=0)
    [(key, record)] = profile.records("gates").items()
    ghost = record.ghost(key, [])
    presets = [ghost.choice.preset, *ghost.choice.named.values()]
    assert RecordKey.of("gates", "standard", level.fingerprint, presets) == key
    world = ghost.play(level)
    assert (world.finished, world.clock, len(world.gems)) == (True, 304, 1)


@pytest.mark.parametrize("name", ["nimble", "standard", "heavy"])
@pytest.mark.parametrize("level_name", COURSES)
@pytest.mark.slow
def test_every_ghost_of_release_1_reaches_the_goal_in_its_time(level_name, name):
    profile = Profile(SAMPLES / "release-1/profile.toml")
    preset = SHIPPED[name]
    [(key, record)] = [each for each in profile.records(level_name).items() if name in each[0]]
    world = record.ghost(key, [preset]).play(as_it_was(level_name, key.layout).level)
    assert (world.finished, world.tick, len(world.gems)) == (True, record.ticks, record.gems)


def test_the_settings_of_release_1_get_the_new_defaults():
    assert load_settings(SAMPLES / "release-1/settings.toml").presets["standard"] == Preset()


@pytest.mark.parametrize(("height", "falling"), [(192, 6335.05), (400, 13198.0)])
def test_an_old_recording_keeps_its_gravity_where_the_fall_cap_bit(height, falling):
    assert from_release_1({"jump_height": height}).tuning.gravity.falling == approx(
        falling, abs=0.5
    )


def test_the_changelog_gives_the_old_feel_back():
    block = re.search(r"(?s)```toml\n(.*?)```", (ROOT / "CHANGELOG.md").read_text("utf-8"))[1]
    assert read_preset(block).tuning == from_release_1({}).tuning


# Another system's floats would break old replays first, so a few are among the quick tests.
QUICK_REPLAYS = {
    "release-1": ["canyon-standard", "lifts-standard-wild", "slopes-nimble-wild"],
    "release-2": ["playground-celeste-wild", "ski-jump", "wrecking-ball"],
    "release-3": ["all-together", "long-jump-meatboy-wild", "swoop"],
    "release-4": ["chimney-heavy-wild", "lifts-nimble", "slopes-heavy"],
}


def old_replays():
    for path in sorted(SAMPLES.glob("release-*/replays/*")):
        release = path.parent.parent.name
        marks = [] if path.stem in QUICK_REPLAYS[release] else [pytest.mark.slow]
        yield pytest.param(path, marks=marks, id=f"{release}-{path.stem}")


@pytest.mark.parametrize("path", list(old_replays()))
def test_a_replay_of_a_shipped_level_verifies(path, capsys):
    assert main(["replay", str(path), "--verify"]) == 0
    assert capsys.readouterr().out == "The outcome is the same.\n"


def test_every_movement_setting_since_release_1_has_an_off_value():
    first = load_replay(SAMPLES / "replay-1.toml")
    first_keys = tomllib.loads((SAMPLES / "replay-1.toml").read_text("utf-8"))["tuning"]
    later = {key for key in DEFAULTS if "." not in key and key not in first_keys}
    assert later == OFF.keys(), "give a new setting `off=`: see docs/extending.md"
    assert first.recording.choice.preset.values.items() >= OFF.items()


@pytest.mark.slow
@pytest.mark.parametrize("release", ["release-2", "release-3", "release-4"])
def test_every_later_ghost_reaches_the_goal_in_its_time(release):
    profile = Profile(SAMPLES / release / "profile.toml")
    played = 0
    for name in shipped_levels():
        for key, record in profile.records(name).items():
            world = record.ghost(key, []).play(as_it_was(name, key.layout).level)
            assert (world.finished, world.clock) == (True, record.ticks), key
            played += 1
    assert played == len(profile.section("records"))
