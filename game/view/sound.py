"""Effects and music. With no audio device, every call does nothing."""

import random
import time
from contextlib import suppress

from pygame import error, mixer

from game.paths import ASSETS

SOUNDS = ASSETS / "sounds"
RATE = 24_000  # The files' own rate, so that they need no resampling.
BUFFER = 256  # Samples: 11 ms.
CHANNELS = 24
HEADER_BYTES = 256  # At most. A file with a header and no samples crashes pygame-ce 2.5.7.
ECHO_SECONDS = 0.03  # Repeats closer than this are heard as one louder sound, so only one plays.
SLIDE_FADE_SECONDS = 0.1
MUSIC_FADE_SECONDS = 0.5
CLOSE = "close"  # The one tune that ends.
LONGEST_FRAME_SECONDS = 1 / 30  # A stall must not turn a fade into a jump.


class Sound:
    def __init__(self) -> None:
        self.has_device = _open_mixer()
        self._sound_volume = 1.0
        self._music_volume = 1.0
        self._takes: dict[str, list[mixer.Sound]] = {}
        self._played_at: dict[str, float] = {}
        self._sliding = False
        self._slide_channel: mixer.Channel | None = None
        self._slide_level = 0.0
        self._wanted_tune = ""
        self._playing_tune = ""
        self._music_level = 0.0
        self._faded_at = time.perf_counter()

    def set_volumes(self, sound: float, music: float) -> None:
        """Call every frame: this also moves the fades on.

        SDL's own fades would fight the volume sliders, and one that has just begun cannot be
        reversed.
        """
        now = time.perf_counter()
        elapsed = min(now - self._faded_at, LONGEST_FRAME_SECONDS)
        self._faded_at = now
        self._sound_volume = sound
        self._music_volume = music
        if self.has_device:
            self._fade_slide(elapsed / SLIDE_FADE_SECONDS, sound)
            self._fade_music(elapsed / MUSIC_FADE_SECONDS, music)

    def play(self, name: str, volume: float = 1.0) -> None:
        """Play one of an effect's recordings, or *takes*, but never the same one twice in a row."""
        now = time.perf_counter()
        if now - self._played_at.get(name, -ECHO_SECONDS) >= ECHO_SECONDS:
            self._played_at[name] = now
            self._start(name, min(volume, 1.0) * self._sound_volume)

    def slide(self, on: bool) -> None:
        self._sliding = on
        if on and self._slide_channel is None:
            self._slide_channel = self._start("slide", 0.0, repeats=-1)

    def music(self, tune: str) -> None:
        """Fade the old tune out and this one in, unless it is playing already.

        Some tunes have a lead-in, which fills the dip between the two.
        """
        if tune != self._wanted_tune:
            self._start(f"into_{tune}", self._music_volume)
        self._wanted_tune = tune

    def _fade_slide(self, step: float, volume: float) -> None:
        if self._slide_channel is None:
            return
        self._slide_level = _faded(self._slide_level, self._sliding, step)
        self._slide_channel.set_volume(self._slide_level * volume)
        if self._slide_level == 0 and not self._sliding:
            self._slide_channel.stop()
            self._slide_channel = None

    def _fade_music(self, step: float, volume: float) -> None:
        """Music is streamed, because decoding a whole tune would stall the game for some frames."""
        is_wanted = self._playing_tune == self._wanted_tune
        if self._playing_tune:
            self._music_level = _faded(self._music_level, is_wanted, step)
        mixer.music.set_volume(self._music_level * volume)
        if self._music_level == 0 and not is_wanted:
            self._playing_tune = self._wanted_tune
            _stream(self._playing_tune)

    def _start(self, name: str, volume: float, repeats: int = 0) -> mixer.Channel | None:
        # With every channel busy the new sound is dropped: cutting an old one short would click.
        channel = mixer.find_channel() if self.has_device else None
        if channel and (take := self._next_take(name)):
            channel.set_volume(max(volume, 0.0))
            channel.play(take, repeats)
        return channel

    def _next_take(self, name: str) -> mixer.Sound | None:
        """An event with no file that can be played is silent."""
        if name not in self._takes:
            self._takes[name] = []
            for path in SOUNDS.glob(f"{name}-*.wav"):
                with suppress(error, OSError):
                    if path.stat().st_size > HEADER_BYTES:
                        self._takes[name].append(mixer.Sound(path))
        takes = self._takes[name]
        if not takes:
            return None
        # The take last played is at the end of the list, where it cannot be chosen.
        takes.append(takes.pop(random.randrange(max(len(takes) - 1, 1))))
        return takes[-1]


def _faded(level: float, rising: bool, step: float) -> float:
    return min(level + step, 1.0) if rising else max(level - step, 0.0)


def _stream(tune: str) -> None:
    """A tune with no file that can be played is silent."""
    try:
        mixer.music.load(SOUNDS / f"music_{tune}.ogg")
        mixer.music.play(loops=0 if tune == CLOSE else -1)
    except (error, OSError):
        mixer.music.stop()


def _open_mixer() -> bool:
    mixer.quit()  # If it is open already, it keeps its old buffer and rate.
    try:
        mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
    except error:
        return False
    mixer.set_num_channels(CHANNELS)
    return True
