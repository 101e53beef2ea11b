"""What was stored before there were three heroes shows the right one."""

import pytest

from game.paths import ROOT
from game.sim.built_in import SHIPPED
from game.sim.preset_text import read_preset, read_settings
from game.storage.places import shipped_levels
from game.storage.profile import Profile
from game.storage.replay import load_replay
from game.storage.settings import load_settings

SAMPLES = ROOT / "tests/formats"
RELEASES = ["release-1", "release-2", "release-3", "release-4"]


@pytest.mark.parametrize("release", RELEASES[1:])
def test_the_settings_are_the_shipped_presets(release):
    assert load_settings(SAMPLES / release / "settings.toml").presets == SHIPPED


@pytest.mark.parametrize("release", RELEASES)
def test_retuned_settings_and_their_offspring(release):
    text = (SAMPLES / release / "settings.toml").read_text("utf-8")
    text = text.replace("max_speed = 240", "max_speed = 500").replace('"gold"', '"red"')
    text += '[presets.tank]\nextends = "heavy"\n[presets.hare]\nextends = "nimble"\n'
    heroes = {name: each.effects.hero for name, each in read_settings(text).presets.items()}
    assert heroes == {name: name for name in SHIPPED} | {"tank": "heavy", "hare": "nimble"}


def test_a_hero_that_is_written_wins_over_the_name():
    assert read_preset('[presets.heavy.effects]\nhero = "standard"').effects.hero == "standard"


@pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("release-[12]/replays/*")), ids=lambda p: p.stem
)
def test_a_replay_and_its_gates(path):
    replay = load_replay(path)
    *_, (choice, _) = replay.recording.steps()  # A replay is named after its last preset.
    for name, preset in [(replay.preset_name, choice.preset), *choice.named.items()]:
        assert preset.effects.hero == (name if name in SHIPPED else "standard")


@pytest.mark.parametrize("release", RELEASES)
def test_ghosts(release):
    profile = Profile(SAMPLES / release / "profile.toml")
    pairs = {
        (key.preset, record.ghost(key, SHIPPED.values()).choice.preset.effects.hero)
        for level in shipped_levels()
        for key, record in profile.records(level).items()
        if key.preset in SHIPPED
    }
    assert pairs == {(name, name) for name in SHIPPED}
