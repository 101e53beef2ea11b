"""Three tunes on the notes of D major, so that the effects are in key with each.

A part is written in bars between | signs, one word for each eighth note: a note starts, - holds
it and . rests. Notes joined by + sound together.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from assets.studio.audio.instruments import bass, bell, guitar, marimba, pad, whistle
from assets.studio.audio.synth import Signal, add_into, at_loudness, hertz, room, samples, wrap

LOUDNESS = -27


@dataclass(frozen=True)
class Part:
    voice: Callable[[float, float], Signal]
    gain: float
    rings: float  # Seconds for which a note sounds beyond its written length.
    score: str


@dataclass(frozen=True)
class Tune:
    eighth: float  # Seconds.
    reverb: float  # Seconds.
    wet: float
    parts: tuple[Part, ...]


# A slow waltz, whistled over a guitar: D, Bm, G, D | G, D, Em, A | Bm, G, A, D.
CANYON = Tune(
    eighth=0.375,
    reverb=1.6,
    wet=0.45,
    parts=(
        Part(
            whistle,
            0.26,
            0.15,
            """A4 -  D5 -  -  E5 | F#5 - -  -  D5 B4 | D5 - -  E5 D5 B4 | A4 - - - . . |
               B4 -  D5 -  -  E5 | F#5 - A5 -  -  F#5 | E5 - -  D5 B4 D5 | E5 - - - . . |
               F#5 - B5 -  -  A5 | F#5 - E5 -  D5 -  | B4 - A4 -  E5 -  | D5 - - - . . """,
        ),
        Part(
            guitar,
            0.55,
            1.8,
            """. A3 D4+F#4 . A3+D4 . | . F#3 B3+D4 . B3+F#4 . | . G3 B3+D4 . B3+G4 . |
               . A3 D4+F#4 . E4 D4   | . G3 B3+D4 . B3+G4 .   | . A3 D4+F#4 . A3+D4 . |
               . G3 B3+E4 . B3+G4 .  | . A3 D4+E4 . C#4 A3    | . F#3 B3+D4 . B3+F#4 . |
               . G3 B3+D4 . B3+F#4 . | . A3 D4+E4 . C#4+E4 .  | . A3 D4+F#4 A4 F#4 E4""",
        ),
        Part(
            bass,
            0.42,
            1.8,
            """D3 - - - - - | B2 - - - A2 - | G2 - - - - - | D3 - - - A2 - |
               G2 - - - - - | F#2 - - - - - | E2 - - - G2 - | A2 - - - - - |
               B2 - - - - - | G2 - - - - - | A2 - - - - - | D3 - - - A2 -""",
        ),
    ),
)

# A marimba walks in threes and twos under drips of water: Bm, Bm, G, G, Em, G, A, F#m.
CAVE = Tune(
    eighth=0.42,
    reverb=3.2,
    wet=0.7,
    parts=(
        Part(
            marimba,
            0.4,
            1.0,
            """B3 . F#4 B3 . D4 F#4 . | B3 . F#4 B3 . E4 D4 . | G3 . D4 G3 . B3 F#4 . |
               G3 . D4 G3 . E4 D4 .   | E3 . B3 E4 . G4 F#4 . | G3 . D4 G3 . B3 D4 .  |
               A3 . E4 A3 . D4 E4 .   | F#3 . C#4 F#3 . E4 C#4 A3""",
        ),
        Part(
            guitar,
            0.7,
            2.4,
            """. . . . F#4 - A4 - | B4 - - - - - . . | . . . . B4 - D5 - | A4 - - F#4 - - . . |
               . . . . E5 - D5 -  | B4 - - D5 - - F#5 - | E5 - - - D5 - B4 - | A4 - - - . . . .""",
        ),
        Part(
            bell,
            0.08,
            0.5,
            """. . . . . . . . | . . . . . F#6 . B5 | . . . . . . . . | . . . . . . D6 . |
               . A5 . . . . . . | . . . . . . . .   | . . . . . . . . | . . . E6 . . A5 .""",
        ),
        Part(
            pad,
            0.11,
            2.0,
            """B2+F#3 - - - - - - - | - - - - - - - - | G2+D3 - - - - - - - | - - - - - - - - |
               E2+B2 - - - - - - -  | G2+D3 - - - - - - - | A2+E3 - - - - - - - |
               F#2+C#3 - - - - - - -""",
        ),
    ),
)

# A music box over slow chords: Gmaj7, A, F#m7, Bm, Gmaj7, A, Em9, D.
PEAK = Tune(
    eighth=0.56,
    reverb=3.8,
    wet=0.6,
    parts=(
        Part(
            bell,
            0.42,
            2.4,
            """F#5 - - A5 B5 - | E5 - - - C#5 D5 | E5 - - F#5 A5 - | D5 - - - . B4 |
               F#5 - - A5 B5 - | C#6 - B5 A5 E5 - | F#5 - - E5 B4 - | D5 - - - . . """,
        ),
        Part(
            guitar,
            0.3,
            2.6,
            """G3 D4 B4 . D4 . | A3 E4 A4 . E4 . | F#3 C#4 A4 . E4 . | B3 F#4 A4 . F#4 . |
               G3 D4 B4 . D4 . | A3 E4 A4 . C#4 . | E3 B3 G4 . D4 . | D3 A3 F#4 . E4 A4""",
        ),
        Part(
            pad,
            0.075,
            1.8,
            """G2+B3+F#4 - - - - - | A2+C#4+E4 - - - - - | F#2+A3+E4 - - - - - |
               B2+B3+D4 - - - - -  | G2+B3+F#4 - - - - - | A2+C#4+E4 - - - - - |
               E2+B3+G4 - - - - -  | D3+A3+F#4 - - - - -""",
        ),
    ),
)


def takes() -> Iterator[tuple[str, list[Signal]]]:
    for mood, tune in {"canyon": CANYON, "cave": CAVE, "peak": PEAK}.items():
        yield f"music_{mood}", [perform(tune, Random(mood))]


def perform(tune: Tune, dice: Random) -> Signal:
    (eighths,) = {len(words(part)) for part in tune.parts}  # Fails if a part is miscounted.
    track: Signal = []
    for part in tune.parts:
        for beat, length, chord in chords(part):
            # Uneven touch and timing, and chords rolled upwards, keep it from sounding sequenced.
            start = beat * tune.eighth + dice.uniform(0, 0.012)
            for i, note in enumerate(chord):
                played = part.voice(hertz(note), length * tune.eighth + part.rings)
                gain = part.gain * dice.uniform(0.78, 1)
                add_into(track, samples(start + i * 0.02), played, gain)
    return at_loudness(wrap(room(track, tune.reverb, tune.wet), eighths * tune.eighth), LOUDNESS)


def words(part: Part) -> list[str]:
    return re.findall(r"[^\s|]+", part.score)


def chords(part: Part) -> Iterator[tuple[int, int, list[str]]]:
    """Each chord's start and length in eighths, and its notes."""
    score = [*words(part), "."]
    for beat, word in enumerate(score):
        if word not in ("-", "."):
            end = next(i for i in range(beat + 1, len(score)) if score[i] != "-")
            yield beat, end - beat, word.split("+")
