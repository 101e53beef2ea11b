import wave
from array import array
from itertools import pairwise
from types import SimpleNamespace

import pytest
from pygame import mixer

from game.paths import MOODS
from game.view.sound import CHANNELS, RATE, SOUNDS, Sound
from tests.view.samples import FULL_SCALE, peak

OGG_ERROR = 0.0005  # 66 dB under full scale. Ogg does not keep exact samples.
PAWS = ["step", "land_soft", "land_hard"]
OTHER_PAWS = [f"{name}_{hero}" for name in PAWS for hero in ("nimble", "heavy")]
FREQUENT = ["jump", "air_jump", "wall_jump", "dash", "gem", "firework", *PAWS, *OTHER_PAWS]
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
EFFECTS = [
    *FREQUENT,
    *MOMENTS,
    "menu_move",
    "menu_select",
    "menu_back",
    "into_climax",
    "into_close",
]
TUNES = sorted({*MOODS, "climax"})


def takes(name):
    found = []
    for path in SOUNDS.glob(f"{name}-*.wav"):
        with wave.open(str(path)) as file:
            assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
            found.append(array("h", file.readframes(file.getnframes())))
    assert found
    return found


def steps(samples):
    return [after - before for before, after in pairwise(samples)]


def assert_seamless(loop, error=0.0):
    """The seam bends no more than the sound around it."""
    seam = steps(steps(loop[-2:] + loop[:2]))
    assert peak(seam) <= peak(steps(steps(loop[-200:])) + steps(steps(loop[:200]))) + error


def crossings_a_second(take):
    """A rough measure of how high a sound is."""
    return sum(before * after < 0 for before, after in pairwise(take)) * RATE / len(take)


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


@pytest.mark.parametrize("name", [*EFFECTS, "slide"])
def test_every_file_is_audible_with_headroom_and_no_offset(name):
    for take in takes(name):
        assert 0.02 < peak(take) < 0.3
        assert abs(sum(take) / len(take)) / FULL_SCALE < 0.0005


@pytest.mark.parametrize("name", EFFECTS)
def test_effects_start_and_end_on_silence(name):
    for take in takes(name):
        assert peak(take[:2] + take[-10:]) < 0.001


def test_the_slide_loops_with_no_click():
    (loop,) = takes("slide")
    assert_seamless(loop)


@pytest.mark.parametrize("tune", TUNES)
@pytest.mark.slow
def test_a_tune_is_a_minute_of_stereo_that_loops_with_no_click(tune, sound):
    both = array("h", mixer.Sound(SOUNDS / f"music_{tune}.ogg").get_raw())
    left = both[0::2]
    right = both[1::2]
    assert len(left) >= 60 * RATE
    assert peak([a - b for a, b in zip(left[:RATE], right[:RATE], strict=True)]) > 0.01
    assert_seamless(left, OGG_ERROR)
    assert_seamless(right, OGG_ERROR)


@pytest.mark.parametrize("name", PAWS)
def test_nimble_paws_are_quicker_and_higher_and_heavy_ones_longer_and_lower(name):
    for lighter, heavier in pairwise(map(takes, [f"{name}_nimble", name, f"{name}_heavy"])):
        assert max(map(len, lighter)) < min(map(len, heavier))
        assert min(map(crossings_a_second, lighter)) > max(map(crossings_a_second, heavier))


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


def test_one_tune_fades_out_before_the_next_fades_in(sound, frames, monkeypatch):
    def volume_after(count, volumes=(1, 1)):
        frames(count, volumes)
        return pytest.approx(mixer.music.get_volume(), abs=0.04)

    loaded = []
    monkeypatch.setattr(mixer.music, "load", lambda path: loaded.append(path.stem))
    monkeypatch.setattr(mixer.music, "play", lambda loops: None)
    sound.music("canyon")
    assert volume_after(1) == 0
    assert volume_after(40) == 1
    sound.music("canyon")
    assert volume_after(5) == 1
    sound.music("cave")
    assert volume_after(15) == 0.5
    assert loaded == ["music_canyon"]
    assert volume_after(30) == 0.5
    assert loaded == ["music_canyon", "music_cave"]
    assert volume_after(40, volumes=(1, 0.25)) == 0.25


def test_a_tune_with_no_file_is_silent(sound, frames):
    sound.music("canyon")
    frames(40)
    assert mixer.music.get_busy()
    sound.music("swamp")
    frames(40)
    assert not mixer.music.get_busy()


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


@pytest.mark.parametrize("length", [0, 3, 20, 44, 100, 3000, 4500, 9000])
def test_a_cut_off_file_does_not_stop_the_game(length, sound, frames, heard, monkeypatch, tmp_path):
    for name in ("music_cave.ogg", "jump-1.wav"):
        (tmp_path / name).write_bytes((SOUNDS / name).read_bytes()[:length])
    (tmp_path / "jump-2.wav").write_bytes((SOUNDS / "jump-2.wav").read_bytes())
    monkeypatch.setattr("game.view.sound.SOUNDS", tmp_path)
    sound.music("cave")
    for _ in range(2):
        frames(3)
        sound.play("jump")
    assert mixer.Sound(tmp_path / "jump-2.wav").get_raw() in [take.get_raw() for take in heard]
    mixer.music.unload()  # Windows cannot delete an open file.
