"""What people stored must open in every later release. Add samples here, and never edit one."""

from pathlib import Path

import pytest

from game.app.input.bindings import Bindings
from game.app.input.buttons import Action, Device
from game.cli import main
from game.sim.intent import Intent
from game.sim.preset import Preset
from game.storage.profile import Profile, Record, record_key
from game.storage.replay import differences, load_replay
from game.storage.script import load_script
from game.storage.settings import load_settings
from game.tiled.stage import load_stage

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
    key = record_key("level", fingerprint, "mine", Preset().changed({"accel": 900}))
    assert profile.record(key) == Record(180, 1, "180 right\n")


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("release-1/replays/*")), ids=lambda p: p.stem)
def test_a_replay_of_a_shipped_level_verifies(path, capsys):
    assert main(["replay", str(path), "--verify"]) == 0
    assert capsys.readouterr().out == "The outcome is the same.\n"
