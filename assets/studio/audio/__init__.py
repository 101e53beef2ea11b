"""Every effect and tune, synthesised into sounds/NAME-TAKE.wav."""

import wave
from array import array
from itertools import chain
from pathlib import Path

from assets.studio.audio import effects, music
from assets.studio.audio.synth import RATE, Signal


def make(out: Path) -> None:
    folder = out / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for name, takes in chain(effects.takes(), music.takes()):
        for number, take in enumerate(takes, 1):
            save(take, folder / f"{name}-{number}.wav")


def save(signal: Signal, path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(array("h", (round(x * 32_767) for x in signal)).tobytes())
