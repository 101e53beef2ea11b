"""The voices that effects and music share. Each plays a pitch for about so many seconds."""

from functools import cache
from math import pi, sin, tau
from random import Random

from assets.studio.audio.synth import (
    RATE,
    RING_OUT,
    Signal,
    fade,
    mix,
    noise,
    ring,
    samples,
    strike,
    sweep,
    tone,
)


@cache
def guitar(pitch: float, seconds: float) -> Signal:
    """A nylon string, plucked near a fifth of its length. High overtones die first."""
    decay = seconds / RING_OUT
    return ring(
        (pitch * n, sin(pi * n * 0.18) / n**1.3, decay / (1 + 0.3 * (n - 1))) for n in range(1, 13)
    )


@cache
def bass(pitch: float, seconds: float) -> Signal:
    """Rich enough in overtones to be heard on a laptop."""
    decay = seconds / RING_OUT
    return ring(((pitch * n, 1 / n**1.5, decay / n**0.5) for n in range(1, 6)), attack=0.012)


@cache
def marimba(pitch: float, seconds: float) -> Signal:
    decay = seconds / RING_OUT
    return ring([(pitch, 1, decay), (pitch * 4, 0.25, decay / 4), (pitch * 9.2, 0.05, decay / 10)])


@cache
def bell(pitch: float, seconds: float) -> Signal:
    """A small bell. Two partials a hair apart make it shimmer."""
    decay = seconds / RING_OUT
    partials = [(1, 0.75, 1), (1.003, 0.25, 1), (2, 0.22, 0.5), (3, 0.08, 0.3), (5.4, 0.05, 0.1)]
    return ring((pitch * ratio, gain, decay * life) for ratio, gain, life in partials)


@cache
def whistle(pitch: float, seconds: float) -> Signal:
    """Scoops up to the note, then lets the vibrato grow."""
    times = (i / RATE for i in range(samples(seconds)))
    bends = (0.007 * min(t, 1) * sin(tau * 5.2 * t) - 0.04 * max(1 - t / 0.08, 0) for t in times)
    breath = tone((pitch * (1 + bend) for bend in bends), (1, 0.1, 0.04))
    return fade(breath, 0.06, seconds * 0.6)


@cache
def pad(pitch: float, seconds: float) -> Signal:
    """Two soft voices, slightly apart, that swell and sink."""
    low, high = (tone([pitch + off] * samples(seconds), (1, 0.25, 0.1)) for off in (-0.2, 0.4))
    return fade(mix((0, 0.7, low), (0, 0.3, high)), seconds * 0.35, seconds * 0.45)


@cache
def horn(pitch: float, seconds: float) -> Signal:
    """Brass grows brighter as it grows louder, so the overtones come late and leave early."""
    times = (i / RATE for i in range(samples(seconds)))
    pitches = [pitch * (1 + 0.004 * min(t, 1) * sin(tau * 5 * t)) for t in times]
    body = fade(tone(pitches, (1, 0.4)), 0.03, seconds * 0.4)
    shine = fade(tone(pitches, (0, 0.2, 0.35, 0.18, 0.09, 0.04)), 0.09, seconds * 0.7)
    return mix((0, 0.8, body), (0, 0.8, shine))


@cache
def drum(pitch: float, seconds: float) -> Signal:
    """A skin that is tightest when it is hit, and the slap of the stick."""
    skin = strike(tone(sweep(pitch * 2, pitch, seconds / 2), (1, 0.4, 0.15)))
    slap = strike(noise(Random("drum"), sweep(pitch * 20, pitch * 10, 0.09), 0.7))
    return mix((0, 1, skin), (0, 0.35, slap))
