"""How hard a landing is. Shake, squash, dust, sound and rumble all follow this one measure.

It is the height fallen, and not the speed: at the fall cap, a jump and a cliff are equally fast.
"""

import math

from pygame.math import clamp

from .protocols import Player
from .units import DT

FULL_JUMP = 0.5  # the hardness of a full jump on flat ground


class FallMeter:
    """Remembers where the fall began. One that is `long` px higher than a jump is the hardest."""

    def __init__(self, player: Player, long: float) -> None:
        self._long = long
        self._top = player.y
        self._began = player.tick
        self._speed = player.vy

    def follow(self, player: Player) -> None:
        # A wall slide or a glide lets the player down at a slow, steady speed, however far.
        is_gentle = player.vy == self._speed and player.vy < player.tuning.max_fall_speed / 2
        if player.vy <= 0 or is_gentle or player.tick <= self._began:
            self._top = player.y
            self._began = player.tick
        self._speed = player.vy

    def hardness(self, player: Player) -> float:
        """From 0 to 1. Ask on the tick of a landing, before `follow`."""
        seconds = (player.tick - self._began) * DT
        floor_sank = player.floor_velocity[1] * seconds
        height = player.y - self._top - floor_sank
        jump = player.tuning.jump_height
        # The root lets even a small hop count for a little.
        within_jump = math.sqrt(clamp(height / jump, 0, 1))
        beyond_jump = clamp((height - jump) / self._long, 0, 1)
        return FULL_JUMP * within_jump + (1 - FULL_JUMP) * beyond_jump


def jolt_of(hardness: float) -> float:
    """A landing's share of the full shake and rumble: a quarter after a full jump.

    Below that it drops steeply, since a shake on every short hop would tire the player.
    """
    return hardness**2 * min(hardness / FULL_JUMP, 1) ** 8
