"""Camera2D: follows the player, looks ahead, shakes, and stays inside the map."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame.math import clamp

from .easing import approach
from .protocols import CameraHint, CameraTuning, Level, Player
from .shake import Shake
from .units import Pixel, Point

# The lengths below suit a view whose shorter side is this long, and are scaled for any other.
_VIEW = 540
# The feet rest this far below the middle, as there is usually more to see above.
_FEET_BELOW_MIDDLE = 50
# However fast the player is, the view keeps it this far from its edges.
_MARGIN = 90
_LEAD_RATE = 2.5
# Holding down or up for this many ticks, while standing, moves the view this far.
_PEER_AFTER = 15
_PEER_DOWN = 220
_PEER_UP = 125
# On a rise past the jump zone, as off a spring, the view aims this far into the future.
_CLIMB_SECONDS = 0.3


class Viewport(NamedTuple):
    """The part of the screen that nothing covers."""

    width: int
    top: int = 0


class Camera2D:
    """`x` and `y` are the view's top left corner in the world."""

    def __init__(
        self,
        level: Level,
        player: Player,
        tuning: CameraTuning,
        view: Pixel,
        hints: Sequence[CameraHint] = (),
    ) -> None:
        """`view` is the size of the screen."""
        self.shake = Shake()
        self.viewport = Viewport(width=view[0])
        self._height = view[1]
        self._scale = min(view) / _VIEW
        self._room = level.width, level.height
        self._hints = hints
        self.cut_to(player, tuning)

    def cut_to(self, player: Player, tuning: CameraTuning) -> None:
        self._focus = player.x
        self._ground = player.y
        self._lead = 0.0
        self._peering = 0
        self._was_dead = player.is_dead
        self.x, self.y = self._before = self._inside(*self._aim(player, tuning))

    def follow(self, player: Player, tuning: CameraTuning) -> None:
        """Call once a tick."""
        self._before = self.x, self.y
        self.shake.tick()
        if player.is_dead:
            self._was_dead = True
        elif self._was_dead:
            self.cut_to(player, tuning)
        else:
            self._chase(player, tuning)

    def _chase(self, player: Player, tuning: CameraTuning) -> None:
        self._focus = clamp(self._focus, player.x - tuning.dead_zone, player.x + tuning.dead_zone)
        # The lead stays where it is after a stop, so the view does not swing back.
        pace = clamp(player.vx / player.tuning.max_speed, -1, 1)
        if pace:
            lead = math.copysign(tuning.look_ahead, pace) * abs(pace)
            self._lead = approach(self._lead, lead, _LEAD_RATE * abs(pace))
        if player.floor or player.state.name == "wall_slide":
            self._ground = player.y
        self._ground = clamp(self._ground, player.y, player.y + tuning.jump_zone)

        looking = player.state.name == "idle" and abs(player.held.y) > 0.5
        self._peering = self._peering + 1 if looking else 0

        aim_x, aim_y = self._inside(*self._aim(player, tuning))
        x = approach(self.x, aim_x, tuning.follow_rate)
        y = approach(self.y, aim_y, tuning.settle_rate)
        margin = _MARGIN * self._scale
        self.x, self.y = self._inside(
            clamp(x, player.x + margin - self.viewport.width, player.x - margin),
            clamp(y, player.y + margin - self._height, player.y - margin - self.viewport.top),
        )

    def _aim(self, player: Player, tuning: CameraTuning) -> Point:
        below_start = player.y >= self._ground
        plunge = clamp(player.vy / player.tuning.max_fall_speed, 0, 1) if below_start else 0.0
        y = self._ground - _FEET_BELOW_MIDDLE * self._scale + tuning.look_down * plunge**2
        if player.vy < 0 and self._ground >= player.y + tuning.jump_zone:
            y += max(player.vy * _CLIMB_SECONDS, -tuning.look_down)
        x = self._focus + self._lead
        if self._peering > _PEER_AFTER:
            y += (_PEER_DOWN if player.held.y > 0 else -_PEER_UP) * self._scale
        for hint in self._hints:
            left, top, right, bottom = hint.box
            if left <= player.x <= right and top <= player.y <= bottom:
                x, y = x + hint.across, y + hint.down
        return x - self.viewport.width / 2, y - self._height / 2

    def _inside(self, x: float, y: float) -> Point:
        """The nearest view within the map. A map smaller than the view is centred."""
        spare_x, spare_y = self._room[0] - self.viewport.width, self._room[1] - self._height
        return (
            clamp(x, 0, spare_x) if spare_x > 0 else spare_x / 2,
            clamp(y, 0, spare_y) if spare_y > 0 else spare_y / 2,
        )

    def corner(self, alpha: float, anchor: tuple[Point, Point]) -> Pixel:
        """The top left pixel, `alpha` of the way through a tick. `anchor` is the hero's move."""
        x, y = (
            _whole(self._before[axis], now, anchor[0][axis], anchor[1][axis], alpha)
            for axis, now in enumerate((self.x, self.y))
        )
        dx, dy = self.shake.offset
        # A jolt that would show the outside goes the other way, so edges shake as hard as middles.
        pushed = self._inside(x + dx, y + dy)
        dx, dy = (dx if pushed[0] == x + dx else -dx), (dy if pushed[1] == y + dy else -dy)
        left, top = self._inside(x + dx, y + dy)
        return round(left), round(top)


def _whole(before: float, now: float, hero_before: float, hero_now: float, alpha: float) -> int:
    """Round one axis of the view.

    While the view keeps pace with the hero, it is the gap between them that is rounded. Rounding
    each by itself would make the hero tremble by a pixel at any fractional speed.
    """
    view = before + (now - before) * alpha
    pace = hero_now - hero_before
    if abs(now - before - pace) < abs(pace) / 4:
        hero = hero_before + pace * alpha
        return round(hero) - round(hero - view)
    return round(view)
