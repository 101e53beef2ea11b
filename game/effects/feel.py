"""Feel: turns what happened on a tick into camera motion, shake, squash and dust."""

from collections.abc import Sequence

from pygame import Surface
from pygame.math import clamp

from .camera import Camera2D
from .dust import Particles, round_puffs
from .protocols import CameraHint, Event, Level, Player, Preset, Tuning
from .squash import Squash
from .units import DOWN, DT, LEFT, RIGHT, UP, Pixel, Point

# The lengths and speeds in this file suit tiles of this size, and are scaled for any other.
_TILE = 32


class Feel:
    """Call `tick` after each step of the rules. Then draw with `camera`, `squash` and `particles`.

    `view` is the size of the screen. `dust` is the pictures of one puff, from new to nearly gone.
    """

    def __init__(
        self,
        level: Level,
        player: Player,
        preset: Preset,
        view: Pixel,
        tile: float = _TILE,
        dust: Sequence[Surface] = (),
        hints: Sequence[CameraHint] = (),
    ) -> None:
        self._scale = tile / _TILE
        self.camera = Camera2D(level, player, preset.camera, view, hints)
        self.squash = Squash()
        self.particles = Particles(self._scale)
        self.shake_share = 1.0  # Some players want less shake, or none.
        self._level = level
        self._effects = preset.effects
        self._dust = dust or round_puffs(radius=6 * self._scale)

    def tick(self, player: Player, preset: Preset) -> None:
        """A game with a pause, or with effects of its own, can take these steps one by one."""
        self.follow(player, preset)
        self.squash.tick()
        for event in player.events:
            self.react(event, player)
        self.scrape(player)

    def follow(self, player: Player, preset: Preset) -> None:
        """Move the camera and the dust on by a tick. `preset` holds until the next call."""
        self._effects = preset.effects
        self.camera.follow(player, preset.camera)
        self.particles.advance(DT)

    def react(self, event: Event, player: Player) -> None:
        effects = self._effects
        feet = self._above(event, 2)
        match event.kind:
            case "jump":
                self.squash.stretch(effects.stretch)
                self.puff(feet, count=4, speed=110, aim=UP, fan=190)
            case "air_jump":
                self.puff(feet, count=6, speed=150, aim=DOWN, fan=170)
            case "wall_jump":
                self.squash.stretch(effects.stretch)
                wall = self._beside(self._above(event, 8), -player.facing)
                self.puff(wall, count=5, speed=130, aim=UP + 90 * player.facing, fan=160)
            case "land":
                self._land(event, player.tuning)
            case "dash":
                self.shake(effects.dash_shake)
            case "hit":
                self.shake(effects.hit_shake)
            case "die":
                self.shake(effects.hit_shake / 2)
                self.puff(self.place_of_death(event), count=12, speed=300, aim=UP, fan=360)
            case "spring":
                self.squash.stretch(effects.stretch * 1.2)
                self.puff(feet, count=6, speed=170, aim=UP, fan=150)
            case "stomp":
                self.squash.stretch(effects.stretch * 1.2)
            case "respawn" | "gate":
                self.squash.stretch(effects.stretch)
            case "break":
                self.shake(effects.land_shake)

    def _land(self, event: Event, tuning: Tuning) -> None:
        weight = self.weight(event.impact, tuning)
        self.squash.flatten(self._effects.squash * weight)
        # Cubed, so that only a long fall shakes much.
        self.shake(self._effects.land_shake * hardness(event.impact, tuning) ** 3)
        feet = self._above(event, 3)
        for aim in (LEFT + 10, RIGHT - 10):
            self.puff(feet, count=0.5 + 5 * weight, speed=90 + 220 * weight, aim=aim, fan=24)

    def scrape(self, player: Player) -> None:
        """Dust for as long as the player skids, or slides down a wall."""
        if is_skidding(player):
            ahead = UP + (65 if player.vx > 0 else -65)
            self.puff(self._above(player, 2), count=0.7, speed=120, aim=ahead, fan=40)
        elif player.state.name == "wall_slide":
            wall = self._beside(self._above(player, 6), player.wall)
            grit = self._dust[-3:]  # only the smallest pictures
            count = 0.4 * self._effects.dust
            self.particles.spray(grit, wall, count, speed=50, aim=UP - player.wall * 25, fan=30)

    def shake(self, size: float) -> None:
        self.camera.shake.start(size * self.shake_share, self._effects.shake_time)

    def puff(self, at: Point, count: float, speed: float, aim: float, fan: float) -> None:
        self.particles.spray(self._dust, at, count * self._effects.dust, speed, aim, fan)

    def weight(self, impact: float, tuning: Tuning) -> float:
        """A landing's hardness, except that even a small hop counts for a little."""
        little = min(impact / (1500 * self._scale), 0.3)
        return max(hardness(impact, tuning), little)

    def place_of_death(self, event: Event) -> Point:
        """The player's middle. After a fall out of the map it is the edge, which can be seen."""
        middle = event.y - self._level.player_size[1] / 2
        return event.x, min(middle, self._level.height - 8 * self._scale)

    def _above(self, feet: Event | Player, height: float) -> Point:
        return feet.x, feet.y - height * self._scale

    def _beside(self, middle: Point, side: int) -> Point:
        return middle[0] + side * self._level.player_size[0] / 2, middle[1]


def hardness(impact: float, tuning: Tuning) -> float:
    """From 0 for a small hop to 1 for the longest fall. A full jump is about a half."""
    full_jump = tuning.gravity.launch * tuning.jump_time_up / tuning.jump_time_down
    softest = 0.7 * full_jump
    hardest = max(tuning.max_fall_speed, 1.05 * full_jump)
    return clamp((impact - softest) / (hardest - softest), 0, 1)


def is_skidding(player: Player) -> bool:
    braking = player.held.x * player.vx <= 0
    return player.state.name == "run" and braking and abs(player.vx) > player.tuning.max_speed / 4
