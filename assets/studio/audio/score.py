"""How a tune is written down.

A part is written in bars between | signs, one word for each eighth note: a note starts, - holds
it and . rests. Notes joined by + sound together.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from assets.studio.audio.synth import Signal


@dataclass(frozen=True)
class Part:
    voice: Callable[[float, float], Signal]
    gain: float
    pan: float  # From -1 on the left to 1 on the right.
    rings: float  # Seconds for which a note sounds beyond its written length.
    score: str

    @property
    def words(self) -> list[str]:
        return re.findall(r"[^\s|]+", self.score)

    def chords(self) -> Iterator[tuple[int, int, list[str]]]:
        """Each chord's start and length in eighths, and its notes."""
        words = [*self.words, "."]
        for beat, word in enumerate(words):
            if word not in ("-", "."):
                end = next(i for i in range(beat + 1, len(words)) if words[i] != "-")
                yield beat, end - beat, word.split("+")


Section = tuple[Part, ...]


@dataclass(frozen=True)
class Tune:
    eighth: float  # Seconds.
    reverb: float  # Seconds.
    wet: float
    sections: tuple[Section, ...]
    loudness: float = -26  # Decibels, as the mean over the whole tune.

    def seconds_of(self, section: Section) -> float:
        (eighths,) = {len(part.words) for part in section}  # Fails if a part is miscounted.
        return eighths * self.eighth

    @property
    def seconds(self) -> float:
        return sum(map(self.seconds_of, self.sections))
