"""Plays a written tune in stereo, as a loop or once."""

from math import cos, pi, sin, sqrt
from operator import add
from random import Random

from assets.studio.audio.score import Part, Tune
from assets.studio.audio.synth import Signal, add_into, fade, hertz, mix, reverb, samples, wrap

# The right ear hears other echoes than the left, which is what makes a room sound wide.
RIGHT_DELAYS = (733, 827, 1021, 1171, 1277, 1523)

Stereo = tuple[Signal, Signal]


def loop(tune: Tune) -> Stereo:
    left, right = (wrap(side, tune.seconds) for side in perform(tune, tune.seconds))
    return _at_loudness(left, right, tune.loudness)


def once(tune: Tune) -> Stereo:
    """To the end of its last echo."""
    left, right = (fade(side, 0.01, tune.reverb) for side in perform(tune, tune.seconds))
    return _at_loudness(left, right, tune.loudness)


def _at_loudness(left: Signal, right: Signal, decibels: float) -> Stereo:
    power = sum(x * x for x in left + right) / len(left + right)
    gain = 10 ** (decibels / 20) / sqrt(power)
    return mix((0, gain, left)), mix((0, gain, right))


def perform(tune: Tune, seconds: float) -> Stereo:
    """The notes that start in the first so many seconds, with their echoes."""
    left: Signal = []
    right: Signal = []
    start = 0.0
    for section in tune.sections:
        for part in section:
            track = play(part, tune.eighth, seconds - start)
            angle = (part.pan + 1) * pi / 4  # The power is the same wherever the part sits.
            if track:
                add_into(left, samples(start), track, cos(angle))
                add_into(right, samples(start), track, sin(angle))
        start += tune.seconds_of(section)
    middle = list(map(add, left, right))
    add_into(left, 0, reverb(middle, tune.reverb), tune.wet / 2)
    add_into(right, 0, reverb(middle, tune.reverb, RIGHT_DELAYS), tune.wet / 2)
    return left, right


def play(part: Part, eighth: float, seconds: float) -> Signal:
    dice = Random(" ".join(part.words))
    track: Signal = []
    for beat, length, chord in part.chords():
        # Uneven touch and timing, and chords rolled upwards, keep it from sounding sequenced.
        start = beat * eighth + dice.uniform(0, 0.012)
        if start > seconds:
            break
        for i, note in enumerate(chord):
            played = part.voice(hertz(note), length * eighth + part.rings)
            add_into(track, samples(start + i * 0.02), played, part.gain * dice.uniform(0.78, 1))
    return track
