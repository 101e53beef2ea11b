"""Effects and music. With no audio device, every call does nothing."""

import random
import time
from dataclasses import dataclass

from pygame import error, mixer

from game.paths import ASSETS

SOUNDS = ASSETS / "sounds"
RATE = 24_000  # The files' own rate, so that loading one is a copy and needs no resampling.
BUFFER = 256  # Samples: 11 ms.
CHANNELS = 24
ECHO_SECONDS = 0.03  # Repeats closer than this are heard as one louder sound, so only one plays.
SLIDE_FADE_SECONDS = 0.1
MUSIC_FADE_SECONDS = 1.0
LONGEST_FRAME_SECONDS = 1 / 30  # A stall must not turn a fade into a jump.


@dataclass
class _Loop:
    channel: mixer.Channel
    level: float = 0.0


class Sound:
    def __init__(self) -> None:
        self._sound_volume = 1.0
        self._takes: dict[str, list[mixer.Sound]] = {}
        self._played_at: dict[str, float] = {}
        self._loops: dict[str, _Loop] = {}
        self._sliding = False
        self._tune = ""
        self._faded_at = time.perf_counter()
        self._open = _open_mixer()

    def set_volumes(self, sound: float, music: float) -> None:
        """Call every frame: this also moves the fades on.

        SDL's own fades would fight the volume sliders, and one that has just begun cannot be
        reversed.
        """
        now = time.perf_counter()
        elapsed = min(now - self._faded_at, LONGEST_FRAME_SECONDS)
        self._faded_at = now
        self._sound_volume = sound
        for name in list(self._loops):
            if name == "slide":
                self._fade(name, self._sliding, elapsed / SLIDE_FADE_SECONDS, sound)
            else:
                self._fade(name, name == self._tune, elapsed / MUSIC_FADE_SECONDS, music)

    def play(self, name: str, volume: float = 1.0) -> None:
        """Play one take of an effect, never the same one twice running."""
        now = time.perf_counter()
        if now - self._played_at.get(name, -ECHO_SECONDS) >= ECHO_SECONDS:
            self._played_at[name] = now
            self._start(name, min(volume, 1.0) * self._sound_volume)

    def slide(self, on: bool) -> None:
        self._sliding = on
        if on:
            self._loop("slide")

    def music(self, mood: str) -> None:
        """Cross-fade to the mood's tune, unless it is playing already."""
        self._tune = f"music_{mood}"
        self._loop(self._tune)

    def _loop(self, name: str) -> None:
        if name not in self._loops and (channel := self._start(name, 0.0, repeats=-1)):
            self._loops[name] = _Loop(channel)

    def _fade(self, name: str, wanted: bool, step: float, volume: float) -> None:
        loop = self._loops[name]
        loop.level = min(loop.level + step, 1.0) if wanted else loop.level - step
        if loop.level < 0:
            self._loops.pop(name).channel.stop()
        else:
            loop.channel.set_volume(loop.level * volume)

    def _start(self, name: str, volume: float, repeats: int = 0) -> mixer.Channel | None:
        # With every channel busy the new sound is dropped: cutting an old one short would click.
        channel = mixer.find_channel() if self._open else None
        if channel and (take := self._next_take(name)):
            channel.set_volume(max(volume, 0.0))
            channel.play(take, repeats)
        return channel

    def _next_take(self, name: str) -> mixer.Sound | None:
        """An event with no file is silent."""
        if name not in self._takes:
            self._takes[name] = [mixer.Sound(path) for path in SOUNDS.glob(f"{name}-*.wav")]
        takes = self._takes[name]
        if not takes:
            return None
        # The take last played waits at the end of the list, out of the draw.
        takes.append(takes.pop(random.randrange(max(len(takes) - 1, 1))))
        return takes[-1]


def _open_mixer() -> bool:
    mixer.quit()  # If it is open already, it keeps its old buffer and rate.
    try:
        mixer.init(RATE, size=-16, channels=1, buffer=BUFFER, allowedchanges=0)
    except error:
        return False
    mixer.set_num_channels(CHANNELS)
    return True
