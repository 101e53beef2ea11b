import wave
from array import array
from statistics import correlation

import pygame
import pytest

from assets.studio import audio, land, sprites
from assets.studio.audio import music
from assets.studio.audio.synth import samples
from assets.studio.audio.tunes import CLOSE, TUNES
from game.paths import ASSETS
from game.view.sound import SOUNDS, Sound


def content(path):
    if path.suffix != ".png":
        return path.read_text("utf-8")
    return pygame.image.tobytes(pygame.image.load(path), "RGBA")


@pytest.mark.slow
@pytest.mark.parametrize("workshop", [land, sprites])
def test_the_studio_reproduces_the_art(workshop, tmp_path):
    workshop.make(tmp_path)
    made = [path.relative_to(tmp_path) for path in tmp_path.rglob("*.*")]
    assert len(made) > 10
    assert [name for name in made if content(tmp_path / name) != content(ASSETS / name)] == []


def samples_in(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


@pytest.mark.slow
def test_the_studio_reproduces_the_effects(tmp_path):
    audio.make_effects(tmp_path)
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {path.name for path in SOUNDS.glob("*.wav")}
    for name in names:
        pairs = zip(samples_in(tmp_path / name), samples_in(SOUNDS / name), strict=True)
        # Another system's sine may round the other way.
        assert max(abs(made - shipped) for made, shipped in pairs) <= 1, name


@pytest.mark.slow
@pytest.mark.parametrize("name", TUNES)
def test_the_studio_reproduces_a_tunes_length_and_opening(name):
    """A whole tune takes long to make, and Ogg keeps how it sounds but not its exact samples."""
    assert Sound().has_device
    shipped = array("h", pygame.mixer.Sound(SOUNDS / f"music_{name}.ogg").get_raw())
    assert len(shipped) == 2 * samples(TUNES[name].seconds)
    stretch = slice(samples(4), samples(8))  # Before this, the loop's end still rings.
    for side, made in enumerate(music.perform(TUNES[name], seconds=8)):
        assert correlation(made[stretch], shipped[side::2][stretch]) > 0.995


@pytest.mark.slow
def test_the_studio_reproduces_the_closes_cadence():
    assert Sound().has_device
    shipped = array("h", pygame.mixer.Sound(SOUNDS / "music_close.ogg").get_raw())
    for side, made in enumerate(music.perform(CLOSE, seconds=8)):
        assert correlation(made[: samples(8)], shipped[side::2][: samples(8)]) > 0.995
