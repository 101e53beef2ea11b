"""Camera2D: chooses where to look. axis.py moves the view there, and rounding.py steadies it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Rect, Vector2
from pygame.math import clamp, lerp

from .axis import Axis, Limits, Span
from .protocols import CameraHint, CameraRoom, CameraTuning, Level, Player
from .shake import Shake
from .units import DT, Pixel, Point, Sides, approach

# The lengths below suit a view whose shorter side is this long, and are scaled for any other.
_VIEW = 540
# The feet rest this far below the middle, as there is usually more to see above.
_FEET_BELOW_MIDDLE = 50
# The view tries to keep the feet this far from its sides and its bottom.
_MARGIN = 90
# On a rise, this much above the head is always in view: three tiles.
_HEADROOM = 96
# On a climb the view tries for this much more, to have time to follow the next jump.
_CLIMB_MARGIN = 48
_LEAD_RATE = 1.8
# A lift at this speed gets all of `look_down`. A slow one gets almost none, or the view would sway.
_FAST_LIFT = 270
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
    """`x` and `y` are the view's top left corner in the world. Its middle heads for `aim`.

    The view stays inside `limits`, a rectangle that is the whole level at first. Set it to any
    other, and the view glides there. While the player is in one of `rooms`, it stays inside that.
    """

    def __init__(
        self,
        level: Level,
        player: Player,
        tuning: CameraTuning,
        view: Pixel,
        hints: Sequence[CameraHint] = (),
        rooms: Sequence[CameraRoom] = (),
    ) -> None:
        """`view` is the size of the screen."""
        self.shake = Shake()
        self.viewport = Viewport(width=view[0])
        self.limits: Rect | FRect = FRect(0, 0, level.width, level.height)
        self._height = view[1]
        self._scale = min(view) / _VIEW
        self._least_depth = _HEADROOM * self._scale + level.player_size[1]  # of the feet
        self._level = level
        self._hints = hints
        # The smallest comes first, so a room inside another one counts.
        self._rooms = sorted((_rect(each.box) for each in rooms), key=lambda r: r.width * r.height)
        self.cut_to(player, tuning)

    @property
    def x(self) -> float:
        return self._across.position

    @property
    def y(self) -> float:
        return self._down.position

    @property
    def zone(self) -> FRect:
        """The dead zone is its width, and the jump zone its height."""
        half_width = self._tuning.dead_zone
        height = self._tuning.jump_zone
        return FRect(self._focus - half_width, self._ground - height, 2 * half_width, height)

    def cut_to(self, player: Player, tuning: CameraTuning) -> None:
        self._tuning = tuning
        self._focus = player.x
        self._ground = player.y
        self._lead = 0.0
        self._lift_lead = 0.0
        self._peering = 0
        self._was_dead = player.is_dead
        self._feet = player.x, player.y
        self._player_step = 0.0, 0.0
        self._room = self._room_of(player)
        self.aim = self._choose_aim(player, tuning)
        left, top = self._aimed_corner()
        self._across = Axis(left, self._limits_across(), self._scale, player.x)
        self._down = Axis(top, self._limits_down(), self._scale, player.y)

    def follow(self, player: Player, tuning: CameraTuning) -> None:
        """Call once a tick. After a death the view comes to rest, and then cuts to the start."""
        self._tuning = tuning
        self.shake.tick()
        if self._was_dead and not player.is_dead:
            self.cut_to(player, tuning)
            return
        self._was_dead = player.is_dead
        focus = self._focus
        ground = self._ground
        speed_across = 0.0  # of the dead zone
        if not player.is_dead:
            self._room = self._room_of(player)
            self._move_zones(player, tuning)
            speed_across = (self._focus - focus) / DT
            self._look_around(player, tuning, speed_across)
            self.aim = self._choose_aim(player, tuning)

        # Measured, since `vx` and `vy` leave out the motion of a platform.
        dx = player.x - self._feet[0]
        dy = player.y - self._feet[1]
        self._player_step = dx, dy
        self._feet = player.x, player.y

        # A still view gets ready only for motion that pushes a zone. Inside one, it stays still.
        pushes_jump_zone = self._ground != ground or self._will_leave_jump_zone(player)
        is_moving = abs(self._down.speed * DT) > 1
        speed_down = dy / DT if pushes_jump_zone or is_moving else 0.0
        left, top = self._aimed_corner()
        self._across.follow(left, tuning.follow_rate, self._limits_across(), speed_across)
        hurry = self._acceleration_for_headroom(player, dy / DT)
        self._down.follow(top, tuning.settle_rate, self._limits_down(), speed_down, hurry)

    # Where to look

    def _move_zones(self, player: Player, tuning: CameraTuning) -> None:
        """The player moves freely inside a zone, and pushes it along at its edge."""
        self._focus = clamp(self._focus, player.x - tuning.dead_zone, player.x + tuning.dead_zone)
        if player.floor or player.state.name == "wall_slide":
            self._ground = player.y
        self._ground = clamp(self._ground, player.y, player.y + tuning.jump_zone)

    def _will_leave_jump_zone(self, player: Player) -> bool:
        rise_left = min(player.vy, 0) ** 2 / (2 * player.tuning.gravity.rising)
        return player.y - rise_left < self._ground - self._tuning.jump_zone

    def _look_around(self, player: Player, tuning: CameraTuning, zone_speed: float) -> None:
        # The lead stays where it is after a stop, so the view does not swing back.
        pace = clamp(zone_speed / player.tuning.max_speed, -1, 1)
        if pace:
            # The lead counts from the player, who is at the zone's edge.
            edge = math.copysign(tuning.dead_zone, pace) if tuning.look_ahead else 0.0
            lead = edge + tuning.look_ahead * pace
            self._lead = approach(self._lead, lead, _LEAD_RATE * abs(pace))
        if player.floor:
            lift_pace = Vector2(player.floor_velocity) / (_FAST_LIFT * self._scale)
            lead = tuning.look_down * clamp(lift_pace.y * lift_pace.length(), -1, 1)
            self._lift_lead = approach(self._lift_lead, lead, _LEAD_RATE)
        looking = player.state.name == "idle" and abs(player.held.y) > 0.5
        self._peering = self._peering + 1 if looking else 0

    def _choose_aim(self, player: Player, tuning: CameraTuning) -> Point:
        x = self._focus + self._lead
        feet_below_middle = self._resting_depth - self._height / 2
        y = self._ground - feet_below_middle + self._lead_down(player, tuning)
        if self._peering > _PEER_AFTER:
            y += (_PEER_DOWN if player.held.y > 0 else -_PEER_UP) * self._scale
        for hint in self._hints:
            left, top, right, bottom = hint.box
            if left <= player.x <= right and top <= player.y <= bottom:
                x += hint.across
                y += hint.down
        return x, y

    @property
    def _resting_depth(self) -> float:
        """How far the feet rest below the view's top. A jump inside the zone keeps its headroom."""
        usual = self._height / 2 + _FEET_BELOW_MIDDLE * self._scale
        return max(usual, self._least_depth + self._tuning.jump_zone)

    def _lead_down(self, player: Player, tuning: CameraTuning) -> float:
        if player.vy > 0 and player.y >= self._ground:
            plunge = min(player.vy / player.tuning.max_fall_speed, 1)
            return lerp(self._lift_lead, tuning.look_down, plunge**2)
        if player.vy < 0 and self._ground >= player.y + tuning.jump_zone:
            return max(player.vy * _CLIMB_SECONDS, -tuning.look_down)
        return self._lift_lead

    def _aimed_corner(self) -> Point:
        return self.aim[0] - self.viewport.width / 2, self.aim[1] - self._height / 2

    # Where the view may be

    def _room_of(self, player: Player) -> Rect | FRect:
        middle = player.x, player.y - self._level.player_size[1] / 2
        return next((room for room in self._rooms if room.collidepoint(middle)), self.limits)

    def _acceleration_for_headroom(self, player: Player, player_speed: float) -> float:
        """The least acceleration that brings the view to the player's speed, with headroom left.

        It follows from v² = 2ad. Gravity does a part of the work, as it slows the player.
        """
        closing_speed = self._down.speed - player_speed
        feet = player.y - player_speed * DT  # as the tick began
        spare = feet - self.y - self._least_depth
        if closing_speed <= 0 or spare <= 0:
            return 0.0
        return closing_speed**2 / (2 * spare) - player.tuning.gravity.rising

    def _limits_across(self) -> Limits:
        x = self._feet[0]
        width = self.viewport.width
        margin = _MARGIN * self._scale
        half_body = self._level.player_size[0] / 2
        outer = _inside(self.limits.left, self.limits.right, width)
        return Limits(
            comfortable=Span(x + margin - width, x - margin),
            visible=Span(x + half_body - width, x - half_body),
            room=_inside(self._room.left, self._room.right, width).within(outer),
            outer=outer,
        )

    def _limits_down(self) -> Limits:
        y = self._feet[1]
        height = self._height
        margin = _MARGIN * self._scale
        body = self._level.player_size[1]
        depth = self._least_depth
        if self._player_step[1] <= 0 or y < self._ground:  # A long fall needs the room below.
            top_of_zone = self._resting_depth - self._tuning.jump_zone
            depth = min(depth + _CLIMB_MARGIN * self._scale, top_of_zone)
        outer = _inside(self.limits.top, self.limits.bottom, height)
        return Limits(
            comfortable=Span(y + margin - height, y - depth - self.viewport.top),
            visible=Span(y + body - height, y - body),
            room=_inside(self._room.top, self._room.bottom, height).within(outer),
            outer=outer,
        )

    # Drawing

    def corner(self, alpha: float, anchor: tuple[Point, Point]) -> Pixel:
        """The view's top left pixel, `alpha` of the way through a tick.

        `anchor` is where the hero's feet were before that tick, and after it.
        """
        x, y = (round(lerp(before, now, alpha)) for before, now in zip(*anchor, strict=True))
        return self.corner_for((x, y), alpha)

    def corner_for(self, feet: Pixel, alpha: float) -> Pixel:
        """Like `corner`, for a game that has already chosen the pixel of the hero's feet."""
        left = self._across.pixel(alpha, feet[0], self._player_step[0], self.shake.offset[0])
        top = self._down.pixel(alpha, feet[1], self._player_step[1], self.shake.offset[1])
        return left, top

    def within_level(self, corner: Pixel) -> Pixel:
        """The nearest corner from which the view shows nothing outside `limits`."""
        left = clamp(corner[0], *self._across.outer)
        top = clamp(corner[1], *self._down.outer)
        return round(left), round(top)


def _rect(box: Sides) -> FRect:
    left, top, right, bottom = box
    return FRect(left, top, right - left, bottom - top)


def _inside(low: float, high: float, view_length: float) -> Span:
    """Where a view shows only what is from `low` to `high`. A shorter stretch is centred."""
    spare = high - low - view_length
    return Span(low, low + spare) if spare > 0 else Span(low + spare / 2, low + spare / 2)
