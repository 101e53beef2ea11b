"""The coyote: which shape and pose, and how it squashes, stretches and leans."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.math import clamp

from game.effects.feel import is_skidding
from game.effects.units import approach
from game.sim.events import EventKind
from game.sim.player import Player
from game.sim.player.horizontal import FULL_GRIP, run
from game.sim.player.states import Dash, Fall, Idle, Jump, Run, WindUp
from game.sim.preset import Effects
from game.sim.units import DT, HALF_WIDTH
from game.view import art, palette
from game.view.interpolation import Pixel, TickPair

_FLIP_SECONDS = 0.3
# With no dash left, the coat turns to frost and the scarf goes dark: a change of light, not only
# of hue, which leaves the body brighter than before.
_TIRED = {
    palette.TAN: palette.FROST,
    palette.TAUPE: palette.SKY,
    palette.CREAM: palette.WHITE,
    palette.OCHRE: palette.STEEL,
    palette.TEAL: palette.ABYSS,
    palette.AQUA: palette.NAVY,
}
# px of ground for each frame of the run: nimble patters, and heavy plods.
_STRIDE_LENGTHS = {"nimble": 15, "standard": 16, "heavy": 18}
_FRAME_RATES = {"idle": 8, "cheer": 8, "flip": 4 / _FLIP_SECONDS, "dash": 16}


def own_name(name: str, shape: str) -> str:
    """What one shape's picture or sound is called: "step" is "step_heavy" for heavy."""
    return name if shape == "standard" else f"{name}_{shape}"


def frames_of(pose: str, shape: str) -> tuple[Surface, ...]:
    """A shape with no art of its own for a pose uses the standard hero's."""
    shared = f"hero_{pose}"
    own = own_name(shared, shape)
    return art.frames(own if art.has_sprite(own) else shared)


class Look(NamedTuple):
    """One picture of the hero, in steps coarse enough to cache."""

    shape: str  # one of HEROES
    pose: str
    frame: int
    scarf: str
    facing: int
    width: int
    height: int
    lean: int
    tired: bool  # no dash left
    wing: int | None  # its frame, while there is an air jump to use


class Hero:
    def __init__(self, shape: str) -> None:
        self.shape = shape  # Each tick takes it from the effects.
        self.pose = "idle"
        self._seconds = 0.0
        self._paces = 0.0
        self._lean = self._sink = 0.0
        self._flipping = 0.0
        self._press = 0  # px that the paws reach into a wall, past the outlines
        self.footfall = False  # a paw came down on this tick

    def tick(self, pair: TickPair, effects: Effects, finished: bool = False) -> None:
        now = pair.now
        self.shape = effects.hero
        self._flipping = max(0.0, self._flipping - DT) if isinstance(now.state, Jump) else 0.0
        if any(event.kind is EventKind.AIR_JUMP for event in now.events):
            self._flipping = _FLIP_SECONDS
        pose = "cheer" if finished and isinstance(now.state, Idle) else self._pose(now)
        self._seconds = self._seconds + DT if pose == self.pose else 0.0
        self.pose = pose
        self._press = now.wall * art.PIXEL if pose == "wall_slide" else 0

        pace = abs(now.vx) * DT / _STRIDE_LENGTHS[self.shape]
        paces = self._paces + min(pace, 0.5) if pose == "run" else 0.0
        self.footfall = paces // 4 > self._paces // 4
        self._paces = paces

        self._lean_into(pair, effects.lean)
        # The box stands on a slope by its corner. The paws belong on the ground below its middle.
        slope = abs(now.floor.slope_at(now.x)) if now.floor else 0.0
        self._sink = approach(self._sink, min(slope, 1) * HALF_WIDTH, 30)

    def _lean_into(self, pair: TickPair, most: float) -> None:
        """The hero leans at once and straightens slowly, so even a very quick start is seen."""
        before, now = pair
        full_push, _ = run(0.0, 1.0, FULL_GRIP, now.tuning)
        push = (now.vx - before.vx) / full_push if isinstance(now.state, _STEERED) else 0.0
        lean = clamp(push, -1, 1) * most
        self._lean = lean if abs(lean) > abs(self._lean) else approach(self._lean, lean, 18)

    def _pose(self, player: Player) -> str:
        if self._flipping:
            return "flip"
        if is_skidding(player):
            return "skid"
        if isinstance(player.state, WindUp):
            return "wind_up"
        if isinstance(player.state, Dash) and not player.state.vx:
            return "jump" if player.state.vy < 0 else "fall"
        if isinstance(player.state, Jump | Fall) and abs(player.vy) < 110:
            return "apex"
        return player.state.name if art.has_sprite(f"hero_{player.state.name}") else "fall"

    def look(self, player: Player, scarf: str, squash: tuple[float, float] = (1, 1)) -> Look:
        count = len(frames_of(self.pose, self.shape))
        frame = (
            self._paces if self.pose == "run" else self._seconds * _FRAME_RATES.get(self.pose, 10)
        )
        facing = (1 if player.vx > 0 else -1) if self.pose == "skid" else player.facing
        side = art.frames("hero_idle")[0].height
        width, height = (round(side * scale / 2) * 2 for scale in squash)
        tired = player.tuning.dash_distance > 0 and not player.has_dash and self.pose != "dead"
        winged = player.has_air_jump and not player.floor and self.pose not in ("dead", "stunned")
        wing = player.tick // 5 % len(art.frames("wing")) if winged else None
        bend = width, height, round(self._lean)
        return Look(self.shape, self.pose, int(frame) % count, scarf, facing, *bend, tired, wing)

    def draw(self, canvas: Surface, picture: Surface, feet: Pixel) -> None:
        place = feet[0] + self._press, feet[1] + round(self._sink)
        canvas.blit(picture, picture.get_rect(midbottom=place))


_STEERED = (Idle, Run, Jump, Fall)


@lru_cache(maxsize=512)
def picture_of(look: Look, alpha: int = 255) -> Surface:
    """The feet are at the middle of the picture's bottom edge, whatever the squash and lean."""
    dressed = _dressed(look._replace(width=0, height=0, lean=0))
    squashed = pygame.transform.scale(dressed, (look.width, look.height))
    picture = _leaning(squashed, look.lean) if look.lean else squashed
    picture.set_alpha(alpha)
    return picture


@cache
def hologram_of(shape: str, scarf: str) -> Surface:
    """The standing hero in a faint tint, by which a gate shows what it gives."""
    dressed = art.recoloured(frames_of("idle", shape)[0], scarf)
    picture = art.multiplied(dressed, art.SCARVES[scarf].light)
    picture.set_alpha(140)
    return picture


def _leaning(upright: Surface, degrees: int) -> Surface:
    """Sliding rows keeps the pixels square, and rotating the picture would not."""
    width, height = upright.size
    slant = math.tan(math.radians(degrees))
    room = math.ceil(abs(slant) * height)
    picture = Surface((width + 2 * room, height), pygame.SRCALPHA)
    for y in range(0, height, art.PIXEL):
        x = room + round(slant * (height - y - art.PIXEL))
        picture.blit(upright, (x, y), (0, y, width, art.PIXEL))
    return picture


@lru_cache(maxsize=512)
def _dressed(look: Look) -> Surface:
    drawn = frames_of(look.pose, look.shape)[look.frame]
    figure = art.repainted(drawn, _TIRED) if look.tired else art.recoloured(drawn, look.scarf)
    picture = Surface(figure.size, pygame.SRCALPHA)
    if look.wing is not None:
        picture.blit(art.frames("wing")[look.wing])
    picture.blit(figure)
    return pygame.transform.flip(picture, look.facing < 0, False)
