"""The player's own comfort settings. None of them changes where a given input leads."""

from dataclasses import dataclass

from game.sim.setting import setting, settings_of

SOUND = "Sound"
SCREEN = "Screen"
PLAY = "Play"


# fmt: off
@dataclass(frozen=True)
class Options:
    sound_volume: float = setting(1.0, SOUND, "Jumps, landings and menus.")
    music_volume: float = setting(0.8, SOUND, "The tune in the background.")
    fullscreen: bool = setting(False, SCREEN, "Alt+Enter switches this too.")
    screen_shake: float = setting(1.0, SCREEN, "How much of the preset's shake you get.")
    reduced_flashing: bool = setting(False, SCREEN, "No white flash, and no dark wipe on a death.")
    rumble: float = setting(1.0, PLAY, "How much of the preset's rumble you get.")
    dead_zone: float = setting(0.2, PLAY, "How far the stick moves before it counts.", "", (0, 0.6))
    game_speed: float = setting(1.0, PLAY, "Slows everything, the timer too.", "", (0.5, 1))
    ghost: bool = setting(True, PLAY, "Race your best run.")
    timer: bool = setting(True, PLAY, "Show the time, and your lead at each campfire.")
# fmt: on


OPTIONS = settings_of(Options)
