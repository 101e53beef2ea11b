"""The mix as it leaves the game, recorded by SDL's disk driver."""

import math
import os
import random
import re
import shutil
import subprocess
from array import array

import pygame
import pytest
from pygame import mixer

from assets.studio.audio.tunes import TUNES
from game.app import launch
from game.sim.intent import each_tick
from game.storage.places import shipped_levels
from game.storage.script import load_script
from game.view.sound import CLOSE, RATE, SOUNDS, Sound
from tests.app.driver import Driver
from tests.maps import write_settings
from tests.shipped import ROUTES
from tests.view.samples import peak

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="It records through a named pipe."),
]

BYTES_A_SECOND = RATE * 4
# More than one tick can hold.
PILE_UP = ("land_hard_heavy", "jump", "dash", "spring", "gem", "hit", "checkpoint", "goal")


class Tape:
    """SDL writes into a pipe and waits when it is full, so sound keeps step with the test."""

    def __init__(self, path):
        os.mkfifo(path)
        self.pipe = os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb")
        os.set_blocking(self.pipe.fileno(), True)
        self.recorded = bytearray()

    def record_a_tick(self):
        self.recorded += self.pipe.read(BYTES_A_SECOND // 60)

    def perf_counter(self):
        return len(self.recorded) / BYTES_A_SECOND


@pytest.fixture
def tape(tmp_path, monkeypatch):
    tape = Tape(tmp_path / "pipe")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "pipe"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "0")
    monkeypatch.setattr("game.view.sound.time", tape)
    monkeypatch.setattr("game.view.sound.random", random.Random(0))
    pygame.display.init()  # for the events that are cleared below
    yield tape
    tape.pipe.close()
    mixer.quit()
    pygame.event.clear()


def record(tape, sound, seconds):
    for _ in range(round(seconds * 60)):
        sound.set_volumes(1, 1)
        tape.record_a_tick()


def loudness(recorded):
    command = ["ffmpeg", "-f", "s16le", "-ar", str(RATE), "-ac", "2", "-i", "-"]
    command += ["-af", "ebur128", "-f", "null", "-"]
    log = subprocess.run(command, input=recorded, capture_output=True, check=True).stderr
    return float(re.findall(rb"I: +(\S+) LUFS", log)[-1])


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="It measures with ffmpeg.")
@pytest.mark.parametrize(
    ("level", "route"),
    [
        ("canyon", "canyon-standard"),
        ("walls", "walls-standard"),
        ("summit", "summit-standard"),
        ("scarves", "scarves"),
    ],
)
def test_play_at_the_default_volumes_is_as_loud_as_other_games(tape, tmp_path, level, route):
    intents = list(each_tick(load_script(ROUTES / "par" / f"{route}.txt")))
    game = Driver(launch.build(write_settings(tmp_path), "standard", level=shipped_levels()[level]))
    game.app.devices.intent = lambda: intents[game.play.attempt.world.tick]
    while not game.play.attempt.final:
        game.wait(1)
        tape.record_a_tick()
    assert loudness(tape.recorded) == pytest.approx(-23, abs=2)


@pytest.mark.parametrize("tune", TUNES)
def test_a_pile_up_at_full_volume_does_not_clip_anywhere_in_a_tune(tape, tune):
    sound = Sound()
    sound.music(tune)
    sound.slide(True)
    while tape.perf_counter() < TUNES[tune].seconds:
        for name in PILE_UP:
            sound.play(name)
        record(tape, sound, 1.1)
    assert 0.4 < peak(array("h", tape.recorded)) < 0.99


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_comes_round_again_with_no_gap(tape, tune):
    sound = Sound()
    once = mixer.Sound(SOUNDS / f"music_{tune}.ogg").get_raw()
    sound.music(tune)
    record(tape, sound, TUNES[tune].seconds + 3)
    assert once[-BYTES_A_SECOND:] + once[:BYTES_A_SECOND] in tape.recorded


def decibels(recorded):
    samples = array("h", recorded)
    return 10 * math.log10(sum(x * x for x in samples) / len(samples) + 1e-9)


def tenths(recorded):
    """The level of each tenth of a second."""
    size = BYTES_A_SECOND // 10
    return [decibels(recorded[at : at + size]) for at in range(0, len(recorded) - size, size)]


def change_from_dawn(tape, tune, after, seconds):
    """What was heard before the change, and from it on."""
    sound = Sound()
    sound.music("dawn")
    record(tape, sound, after)
    change = len(tape.recorded)
    sound.music(tune)
    record(tape, sound, seconds)
    return tape.recorded[BYTES_A_SECOND:change], tape.recorded[change:]


@pytest.mark.parametrize("after", [5.0, 20.3, 41.7])
def test_the_climax_comes_with_no_gap_and_is_louder(tape, after):
    before, since = change_from_dawn(tape, "climax", after, 10)
    assert min(tenths(since)[:20]) > decibels(before) - 6
    assert decibels(since) > decibels(before) + 1


def test_the_close_comes_with_no_gap_and_dies_away_for_good(tape):
    before, since = change_from_dawn(tape, CLOSE, 5, 35)
    levels = tenths(since)
    assert min(levels[:20]) > decibels(before) - 9
    assert not any(since[-5 * BYTES_A_SECOND :])
    assert [level for level in levels if level > 0][-1] < decibels(before) - 40
