"""Feel: turns what happened on a tick into camera motion, shake, squash and dust."""

import math
from collections.abc import Sequence

from pygame import Surface

from .camera import Camera2D
from .dust import Particles, round_puffs
from .landing import FallMeter, jolt_of
from .protocols import CameraHint, CameraRoom, Event, Level, Player, Preset, Tuning
from .squash import Squash
from .units import DOWN, DT, LEFT, RIGHT, UP, Pixel, Point, approach

# The lengths and speeds in this file suit tiles of this size, and are scaled for any other.
_TILE = 32
_LONG_FALL = 6  # tiles more than a jump
# Shares of the hardest landing's squash, for a dead stop from top speed.
_STOP_SQUASH = 0.4
_WALL_SQUASH = 0.6
_PICTURE_WIDTH = 2  # A hero's picture may be this many times as wide as its box.
_SPEED_MEMORY = 15  # 1/s. How fast a speed is forgotten, and so what counts as a sudden stop.


class Feel:
    """Call `tick` after each step of the rules. Then draw with `camera`, `squash` and `particles`.

    `view` is the size of the screen. `dust` is the pictures of one puff, from new to nearly gone.
    """

    def __init__(
        self,
        level: Level,
        player: Player,
        preset: Preset | Tuning,
        view: Pixel,
        tile: float = _TILE,
        dust: Sequence[Surface] = (),
        hints: Sequence[CameraHint] = (),
        rooms: Sequence[CameraRoom] = (),
    ) -> None:
        self._level = level
        self._tile = tile
        self._scale = tile / _TILE
        preset = self._whole(preset)
        self.camera = Camera2D(level, player, preset.camera, view, hints, rooms)
        self.squash = Squash()
        self.particles = Particles(self._scale)
        self.shake_share = 1.0  # Some players want less shake, or none.
        self.hardness = 0.0  # of the last landing, from 0 to 1
        self._effects = preset.effects
        self._dust = dust or round_puffs(radius=6 * self._scale)
        self._fall = FallMeter(player, _LONG_FALL * tile)
        self._recent_speed = 0.0
        self._last_tick = player.tick

    def _whole(self, preset: Preset | Tuning) -> Preset:
        """A tuning is only movement, so it gets the default camera and effects for this tile."""
        if hasattr(preset, "max_speed"):
            return self._level.default_preset(self._tile)
        return preset

    def tick(self, player: Player, preset: Preset | Tuning) -> None:
        """If the rules held still or went back, the camera and dust go on, but nothing reacts."""
        preset = self._whole(preset)
        self._effects = preset.effects
        self.camera.follow(player, preset.camera)
        self.particles.advance(DT)
        if player.tick != self._last_tick:
            self.squash.tick()
        if player.tick > self._last_tick:
            for event in player.events:
                self.react(event, player)
            if player.starts_dash:
                self._dash(player)
            self._stop(player)
            self._scrape(player)
        self._fall.follow(player)
        self._last_tick = player.tick

    def react(self, event: Event, player: Player) -> None:
        effects = self._effects
        feet = self._above(event, 2)
        match event.kind:
            case "jump" | "spring":
                self.squash.stretch(effects.stretch)
                self.puff(feet, count=4, speed=110, aim=UP, fan=190)
            case "air_jump":
                self.squash.stretch(effects.stretch)
                self.puff(feet, count=6, speed=150, aim=DOWN, fan=170)
            case "wall_jump":
                self.squash.stretch(effects.stretch)
                wall = self._beside(self._above(event, 8), -player.facing)
                self.puff(wall, count=5, speed=130, aim=UP + 90 * player.facing, fan=160)
            case "land":
                self._land(event, player)
            case "dash":  # the crouch of its wind-up
                self.squash.flatten(effects.squash * 0.35)
            case "hit":
                self.shake(effects.hit_shake)
            case "die":
                self.shake(effects.hit_shake / 2)
                self.puff(self.place_of_death(event), count=12, speed=300, aim=UP, fan=360)
            case "stomp" | "respawn" | "gate":
                self.squash.stretch(effects.stretch)
            case "break":
                self.shake(effects.land_shake)

    def _land(self, event: Event, player: Player) -> None:
        self.hardness = hardness = self._fall.hardness(player)
        self.squash.flatten(self._effects.squash * hardness)
        self.shake(self._effects.land_shake * jolt_of(hardness))
        # The dust starts beside the flattened body, which would hide it.
        x, y = self._above(event, 4)
        beside = _PICTURE_WIDTH * self._level.player_size[0] * self.squash.scale[0] / 2
        count = (0.5 + 5 * hardness) * self._effects.dust
        speed = 90 + 220 * hardness
        for start, aim in ((x - beside, LEFT + 8), (x + beside, RIGHT - 8)):
            self.particles.spray(self._dust, (start, y), count, speed, aim, fan=20, spacing=7)

    def _dash(self, player: Player) -> None:
        self.shake(self._effects.dash_shake)
        middle = player.x, player.y - self._level.player_size[1] / 2
        behind = math.degrees(math.atan2(-player.vy, -player.vx))
        self.puff(middle, count=5, speed=170, aim=behind, fan=70)

    def _stop(self, player: Player) -> None:
        """A stop squashes by the speed of a moment ago, so a long skid gives little."""
        speed = abs(player.vx)
        if speed:
            self._recent_speed = max(speed, approach(self._recent_speed, speed, _SPEED_MEMORY))
            return
        squash = self._effects.squash * min(self._recent_speed / player.tuning.max_speed, 1)
        if player.blocked:
            self.squash.narrow(squash * _WALL_SQUASH)
        elif player.floor and squash:
            self.squash.flatten(squash * _STOP_SQUASH)
        self._recent_speed = 0.0

    def _scrape(self, player: Player) -> None:
        """Dust for as long as the player skids, or slides down a wall."""
        if is_skidding(player):
            ahead = UP + (65 if player.vx > 0 else -65)
            self.puff(self._above(player, 2), count=0.7, speed=120, aim=ahead, fan=40)
        elif player.state.name == "wall_slide":
            wall = self._beside(self._above(player, 6), player.wall)
            grit = self._dust[-3:]  # only the smallest pictures
            count = 0.4 * self._effects.dust
            self.particles.spray(grit, wall, count, speed=50, aim=UP - player.wall * 25, fan=30)

    def shake(self, size: float, length: float = 1.0) -> None:
        """`length` multiplies `shake_time`."""
        self.camera.shake.start(size * self.shake_share, length * self._effects.shake_time)

    def puff(self, at: Point, count: float, speed: float, aim: float, fan: float) -> None:
        self.particles.spray(self._dust, at, count * self._effects.dust, speed, aim, fan)

    def place_of_death(self, event: Event) -> Point:
        """The player's middle. After a fall out of the map it is the edge, which can be seen."""
        middle = event.y - self._level.player_size[1] / 2
        return event.x, min(middle, self._level.height - 8 * self._scale)

    def _above(self, feet: Event | Player, height: float) -> Point:
        return feet.x, feet.y - height * self._scale

    def _beside(self, middle: Point, side: int) -> Point:
        return middle[0] + side * self._level.player_size[0] / 2, middle[1]


def is_skidding(player: Player) -> bool:
    braking = player.held.x * player.vx <= 0
    return player.state.name == "run" and braking and abs(player.vx) > player.tuning.max_speed / 4
