import os
import subprocess
import sys
import wave
from array import array
from itertools import pairwise
from types import SimpleNamespace

import pytest
from pygame import mixer

from game.paths import MOODS, ROOT
from game.view.sound import CHANNELS, RATE, SOUNDS, Sound

FULL_SCALE = 32_768
FREQUENT = ["jump", "air_jump", "wall_jump", "land_soft", "land_hard", "step", "dash", "gem"]
MOMENTS = [
    "gate",
    "refill",
    "crumble",
    "break",
    "stomp",
    "wind_up",
    "skid",
    "hit",
    "die",
    "respawn",
    "spring",
    "checkpoint",
    "goal",
]
EFFECTS = [*FREQUENT, *MOMENTS, "menu_move", "menu_select", "menu_back"]
LOOPS = ["slide", *(f"music_{mood}" for mood in MOODS)]

# More than one tick can hold. It waits on the length of the recording, not on the clock.
PILE_UP = """
import os, random, time
from pathlib import Path
from pygame import mixer
from game.view import sound as module

def record(seconds):
    tape = Path(os.environ["SDL_DISKAUDIOFILE"])
    end = tape.stat().st_size + 2 * module.RATE * seconds
    while tape.stat().st_size < end:
        time.sleep(0.001)

random.seed(0)
module.MUSIC_FADE_SECONDS = module.SLIDE_FADE_SECONDS = 1e-9
sound = module.Sound()
sound.music("canyon")
sound.slide(True)
sound.set_volumes(1, 1)
record(0.2)
for name in ("land_hard", "jump", "dash", "spring", "gem", "hit", "checkpoint", "goal"):
    sound.play(name)
record(1)
mixer.quit()
"""


def takes(name):
    found = []
    for path in SOUNDS.glob(f"{name}-*.wav"):
        with wave.open(str(path)) as file:
            assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
            found.append(array("h", file.readframes(file.getnframes())))
    assert found
    return found


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


def steps(samples):
    return [after - before for before, after in pairwise(samples)]


def playing():
    return [channel for channel in map(mixer.Channel, range(CHANNELS)) if channel.get_busy()]


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, perf_counter=lambda: clock.now)
    monkeypatch.setattr("game.view.sound.time", clock)
    return clock


@pytest.fixture
def sound(clock):
    yield Sound()
    mixer.quit()


@pytest.fixture
def frames(sound, clock):
    def run(count, volumes=(1, 1)):
        for _ in range(count):
            clock.now += 1 / 60
            sound.set_volumes(*volumes)
        return [channel.get_volume() for channel in playing()]

    return run


@pytest.fixture
def heard(monkeypatch):
    """The takes that were started, on a channel that cannot finish before the test looks."""
    heard = []
    channel = SimpleNamespace(set_volume=lambda _: None, play=lambda take, _: heard.append(take))
    monkeypatch.setattr(mixer, "find_channel", lambda: channel)
    return heard


@pytest.mark.parametrize("name", EFFECTS + LOOPS)
def test_every_file_is_audible_with_headroom_and_no_offset(name):
    for take in takes(name):
        assert 0.02 < peak(take) < 0.3
        assert abs(sum(take) / len(take)) / FULL_SCALE < 0.0005


@pytest.mark.parametrize("name", EFFECTS)
def test_effects_start_and_end_on_silence(name):
    for take in takes(name):
        assert peak(take[:2] + take[-10:]) < 0.001


@pytest.mark.parametrize("name", LOOPS)
def test_a_loops_seam_bends_no_more_than_the_sound_around_it(name):
    (loop,) = takes(name)
    seam = steps(steps(loop[-2:] + loop[:2]))
    assert peak(seam) <= peak(steps(steps(loop[-200:])) + steps(steps(loop[:200])))


@pytest.mark.parametrize("name", FREQUENT)
def test_frequent_effects_vary_and_never_repeat_a_take(name, sound, frames, heard):
    for _ in range(100):
        sound.play(name)
        frames(3)
    assert len({take.get_raw() for take in heard}) >= 3
    assert all(before is not after for before, after in pairwise(heard))


def test_gems_taken_together_ring_once(sound, heard):
    for _ in range(5):
        sound.play("gem")
    assert len(heard) == 1


def test_music_cross_fades_and_the_same_mood_plays_on(sound, frames):
    sound.music("canyon")
    assert frames(0) == [0]
    assert frames(70) == [1]
    sound.music("canyon")
    assert frames(1) == [1]
    sound.music("cave")
    assert frames(30) == pytest.approx([0.5, 0.5], abs=0.02)
    assert frames(40, volumes=(1, 0.25)) == [0.25]


def test_the_slide_fades_in_and_out_at_the_effects_volume(sound, frames):
    sound.slide(True)
    assert frames(3) == pytest.approx([0.5], abs=0.02)
    assert frames(10, volumes=(0.25, 1)) == [0.25]
    sound.slide(False)
    assert frames(3) == pytest.approx([0.5], abs=0.02)
    assert frames(10) == []


def test_with_no_audio_device_every_call_does_nothing(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sound = Sound()
    sound.music("canyon")
    sound.slide(True)
    sound.play("jump")
    sound.set_volumes(1, 1)
    assert mixer.get_init() is None


@pytest.mark.slow
def test_a_recorded_pile_up_at_full_volume_does_not_clip(tmp_path):
    tape = tmp_path / "mix.raw"
    disk = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tape)}
    subprocess.run([sys.executable, "-c", PILE_UP], cwd=ROOT, env=os.environ | disk, check=True)
    mix = array("h", tape.read_bytes())
    assert 0.2 < peak(mix) < 0.99
