"""Oscillators, filters and a room. A signal is a list of samples between -1 and 1."""

from collections.abc import Iterable
from itertools import accumulate
from math import cos, exp, pi, sin, sqrt, tau
from operator import add
from random import Random

Signal = list[float]

RATE = 24_000  # Half of what most devices run at, which makes their resampling clean.
HIGHEST = 9_000  # Overtones above this are left out, so nothing aliases.
RING_OUT = 6  # Time constants after which a decay is 52 dB down and can end.
ECHO_DELAYS = (701, 853, 997, 1129, 1303, 1493)  # Samples. Primes, so that no two line up.


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def hertz(note: str) -> float:
    """The pitch of a name such as A4 or F#3."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def add_into(track: Signal, start: int, signal: Signal, gain: float) -> None:
    end = start + len(signal)
    track.extend([0.0] * (end - len(track)))
    track[start:end] = [a + gain * b for a, b in zip(track[start:end], signal, strict=True)]


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Each layer is (start in seconds, gain, signal)."""
    track: Signal = []
    for start, gain, signal in layers:
        add_into(track, samples(start), signal, gain)
    return track


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Round off both ends, so that the signal starts and stops at zero."""
    faded = list(signal)
    for i in range(samples(attack)):
        faded[i] *= 0.5 - 0.5 * cos(pi * i / samples(attack))
    for i in range(samples(release)):
        faded[-1 - i] *= 0.5 - 0.5 * cos(pi * i / samples(release))
    return faded


def strike(signal: Signal, attack: float = 0.003) -> Signal:
    """Rise quickly, then die away over the signal's length."""
    rate = 4 / len(signal)
    return fade([x * exp(-rate * i) for i, x in enumerate(signal)], attack, len(signal) / RATE / 4)


def sweep(start: float, end: float, seconds: float) -> list[float]:
    """A frequency for each sample, moving quickly at first, as a released string does."""
    count = samples(seconds)
    return [end * (start / end) ** ((1 - i / count) ** 2) for i in range(count)]


def tone(frequencies: Iterable[float], harmonics: tuple[float, ...] = (1,)) -> Signal:
    phases = list(accumulate(tau * frequency / RATE for frequency in frequencies))
    return mix(*((0, gain, [sin(n * p) for p in phases]) for n, gain in enumerate(harmonics, 1)))


def ring(partials: Iterable[tuple[float, float, float]], attack: float = 0.003) -> Signal:
    """Something struck or plucked: decaying sines, each (hertz, gain, time constant)."""
    track: Signal = []
    for frequency, gain, decay in partials:
        if frequency < HIGHEST:
            turn, loss = tau * frequency / RATE, -1 / (decay * RATE)
            partial = [sin(turn * i) * exp(loss * i) for i in range(samples(RING_OUT * decay))]
            add_into(track, 0, fade(partial, attack, decay), gain)
    return track


def band(signal: Signal, centres: Iterable[float], sharpness: float) -> Signal:
    """A band-pass filter whose centre can move (a trapezoidal state-variable filter)."""
    out, first, second = [], 0.0, 0.0
    for x, centre in zip(signal, centres, strict=True):
        g = sin(pi * centre / RATE) / cos(pi * centre / RATE)
        passed = (first + g * (x - second)) / (1 + g * (g + 1 / sharpness))
        first, second = 2 * passed - first, second + 2 * g * passed
        out.append(passed)
    return out


def low_pass(signal: Signal, cutoff: float) -> Signal:
    pull = 1 - exp(-tau * cutoff / RATE)
    return list(accumulate(signal, lambda held, x: held + pull * (x - held), initial=0.0))[1:]


def high_pass(signal: Signal, cutoff: float) -> Signal:
    return [x - low for x, low in zip(signal, low_pass(signal, cutoff), strict=True)]


def noise(dice: Random, centres: list[float], sharpness: float = 1.0) -> Signal:
    """Air or sand around a moving frequency, about as strong as a full sine wave."""
    white = [dice.random() - 0.5 for _ in centres]
    coloured = band(band(white, centres, sharpness), centres, sharpness)
    gain = 0.5 / sqrt(sum(x * x for x in coloured) / len(coloured))
    return [gain * x for x in coloured]


def echoes(signal: Signal, delay: int, feedback: float) -> Signal:
    out = signal[:delay]
    for start in range(delay, len(signal), delay):
        pairs = zip(signal[start : start + delay], out[-delay:], strict=False)
        out += [x + feedback * earlier for x, earlier in pairs]
    return out


def reverb(signal: Signal, seconds: float, delays: tuple[int, ...] = ECHO_DELAYS) -> Signal:
    """Schroeder's reverberator: parallel echoes, smeared by all-pass filters."""
    dry = low_pass(signal + [0.0] * samples(seconds), 2_500)
    tail = [0.0] * len(dry)
    for delay in delays:
        tail = list(map(add, tail, echoes(dry, delay, 0.001 ** (delay / samples(seconds)))))
    for delay in (307, 113, 41):
        inner = echoes(tail, delay, 0.6)
        tail = [late - 0.6 * x for x, late in zip(inner, [0.0] * delay + inner, strict=False)]
    return mix((0.02, 1 / len(delays), tail))


def room(signal: Signal, seconds: float, wet: float) -> Signal:
    return mix((0, 1, signal), (0, wet, reverb(signal, seconds)))


def wrap(signal: Signal, seconds: float) -> Signal:
    """Fold what rings on past the end back onto the start, which makes a loop seamless."""
    length = samples(seconds)
    loop = [0.0] * length
    for start in range(0, len(signal), length):
        add_into(loop, 0, signal[start : start + length], 1)
    return loop


def at_loudness(signal: Signal, decibels: float) -> Signal:
    """Scale so that the loudest tenth of a second has this level, discounting bass as ears do."""
    window = samples(0.1)
    heard = high_pass(signal + [0.0] * window, 200)
    energy = list(accumulate((x * x for x in heard), initial=0.0))
    loudest = max(after - before for before, after in zip(energy, energy[window:], strict=False))
    gain = 10 ** (decibels / 20) / sqrt(loudest / window)
    return [gain * x for x in signal]
