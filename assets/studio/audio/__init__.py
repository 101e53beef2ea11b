"""Synthesises the effects into sounds/NAME-TAKE.wav, and the tunes into sounds/music_NAME.ogg."""

import subprocess
import wave
from array import array
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from assets.studio.audio import effects, music
from assets.studio.audio.synth import RATE, Signal
from assets.studio.audio.tunes import CLOSE, TUNES


def make(out: Path) -> None:
    folder = out / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    make_effects(folder)
    for name, tune in TUNES.items():
        save_ogg(music.loop(tune), folder / f"music_{name}.ogg")
    save_ogg(music.once(CLOSE), folder / "music_close.ogg")


def make_effects(folder: Path) -> None:
    for name, takes in effects.takes():
        for number, take in enumerate(takes, 1):
            save_wav(take, folder / f"{name}-{number}.wav")


def save_wav(signal: Signal, path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(_pcm(signal))


def save_ogg(stereo: music.Stereo, path: Path) -> None:
    command = ["ffmpeg", "-loglevel", "error", "-y"]
    command += ["-f", "s16le", "-ar", str(RATE), "-ac", "2", "-i", "-"]
    command += ["-codec:a", "libvorbis", "-q:a", "8"]  # High, to keep the seam clean.
    # Without bitexact, each run would give the file a new random serial number.
    command += ["-fflags", "+bitexact", str(path)]
    interleaved = chain.from_iterable(zip(*stereo, strict=True))
    subprocess.run(command, input=_pcm(interleaved), check=True)


def _pcm(signal: Iterable[float]) -> bytes:
    return array("h", (round(x * 32_767) for x in signal)).tobytes()
