"""What each event looks, sounds and feels like. None of it reaches back into the simulation."""

import math
from dataclasses import dataclass, field

from pygame.math import clamp

from game.sim.events import Event, EventKind
from game.sim.objects import LevelObject
from game.sim.player import Player
from game.sim.player.states import Dash, Idle, Jump, Run, WallSlide, WindUp
from game.sim.preset import Effects
from game.sim.shapes import Point
from game.sim.tuning import Tuning
from game.sim.units import HALF_WIDTH, HEIGHT, ticks
from game.view import art, palette
from game.view.effects.camera import Camera2D
from game.view.effects.dust import Particles, coloured
from game.view.hero import Hero, is_skidding, picture_of
from game.view.interpolation import TickPair

_FAST = 1.2  # times top speed, from which speed is drawn
UP, DOWN, LEFT, RIGHT = -90, 90, 180, 0


@dataclass
class Cues:
    """What one tick asks of the speakers, the pad and the clock."""

    sounds: list[tuple[str, float]] = field(default_factory=list)
    rumble: float = 0.0
    freeze: int = 0


def hardness(impact: float, tuning: Tuning) -> float:
    """From 0 for a small hop to 1 for the longest fall. A full jump is about a half."""
    full_jump = tuning.gravity.launch * tuning.jump_time_up / tuning.jump_time_down
    softest, hardest = 0.7 * full_jump, max(tuning.max_fall_speed, 1.05 * full_jump)
    return clamp((impact - softest) / (hardest - softest), 0, 1)


def _sets_off(pair: TickPair) -> bool:
    """The tick on which a dash begins to move. A dash jump may already have ended it."""
    before, now = pair
    begun = isinstance(before.state, WindUp) or any(e.kind is EventKind.DASH for e in now.events)
    return begun and isinstance(now.state, Dash | Jump)


class Reactions:
    def __init__(
        self, hero: Hero, camera: Camera2D, particles: Particles, dust: str, bottom: float
    ) -> None:
        """`dust` is its colour here, and `bottom` is the map's lower edge."""
        self._bottom = bottom
        self._hero, self._camera, self._particles = hero, camera, particles
        self._dust_frames = coloured("dust", dust)
        self._effects, self._cues, self._shake_share = Effects(), Cues(), 1.0

    def react(self, pair: TickPair, effects: Effects, shake: float) -> Cues:
        """`shake` is the share of the preset's shake that the player wants."""
        self._effects, self._cues, self._shake_share = effects, Cues(), shake
        for event in pair.now.events:
            if event.kind is EventKind.LAND:
                self._land(event, pair.now.tuning)
            elif event.kind is EventKind.DASH:
                self._wind_up(pair.now)
            else:
                self._cues.sounds.append((str(event.kind), 1.0))
                self._start(event, pair)
        if _sets_off(pair):
            self._set_off(pair.now)
        self._continuous_effects(pair)
        self._cues.rumble *= effects.rumble
        return self._cues

    def _land(self, event: Event, tuning: Tuning) -> None:
        effects, hard = self._effects, hardness(event.impact, tuning)
        weight = max(hard, min(event.impact / 1500, 0.3))
        self._hero.squash.flatten(effects.squash * weight)
        self._shake(effects.land_shake * hard**3)
        for aim in (LEFT + 10, RIGHT - 10):
            self._dust((event.x, event.y - 3), 0.5 + 5 * weight, 90 + 220 * weight, aim, 24)
        self._cues.sounds.append(("land_hard" if hard > 0.8 else "land_soft", 0.45 + 0.55 * weight))
        self._cues.rumble = hard**2

    def _wind_up(self, player: Player) -> None:
        if isinstance(player.state, WindUp):
            self._cues.sounds.append(("wind_up", 1.0))
            self._hero.squash.flatten(self._effects.squash * 0.35)

    def _set_off(self, player: Player) -> None:
        middle, scarf = (player.x, player.y - HEIGHT / 2), art.SCARVES[self._effects.scarf]
        self._cues.sounds.append(("dash", 1.0))
        self._shake(self._effects.dash_shake)
        self._dust(middle, 5, 170, math.degrees(math.atan2(-player.vy, -player.vx)), 70)
        self.burst((player.path[0][0], player.path[0][1] - HEIGHT / 2), scarf.light, 0, 0)
        self._cues.rumble = 0.3

    def _start(self, event: Event, pair: TickPair) -> None:
        effects, facing = self._effects, pair.now.facing
        feet, middle = (event.x, event.y - 2), (event.x, event.y - HEIGHT / 2)
        source = event.source if isinstance(event.source, LevelObject) else None
        place = source.box.centre if source else middle
        match event.kind:
            case EventKind.JUMP:
                self._hero.squash.stretch(effects.stretch)
                self._dust(feet, 4, 110, UP, 190)
            case EventKind.AIR_JUMP:
                self._dust(feet, 6, 150, DOWN, 170)
            case EventKind.WALL_JUMP:
                self._hero.squash.stretch(effects.stretch)
                self._dust(
                    (event.x - facing * HALF_WIDTH, event.y - 8), 5, 130, UP + 90 * facing, 160
                )
            case EventKind.SPRING:
                self._hero.squash.stretch(effects.stretch * 1.2)
                self._dust(feet, 6, 170, UP, 150)
                self._cues.rumble = 0.5
            case EventKind.HIT:
                self._shake(effects.hit_shake)
                self.burst(middle, palette.RED, 10, 280)
                self._cues.rumble, self._cues.freeze = 1.0, ticks(effects.hit_freeze)
            case EventKind.DIE:
                # A fall out of the map bursts at its edge, where it can be seen.
                at = event.x, min(middle[1], self._bottom - 8)
                self._shake(effects.hit_shake / 2)
                self.burst(at, art.SCARVES[effects.scarf].light, 20, 700)
                self.burst(at, palette.CORAL, 20, 420)
                self._dust(at, 12, 300, UP, 360)
                self._cues.rumble = 1.0
            case EventKind.RESPAWN:
                self._hero.squash.stretch(effects.stretch)
                self.burst(middle, art.SCARVES[effects.scarf].light, 6, 160)
            case EventKind.GATE:
                self._hero.squash.stretch(effects.stretch)
                self.burst(middle, art.SCARVES[effects.scarf].light, 16, 340)
                self._cues.rumble = 0.4
            case EventKind.REFILL:
                self.burst(place, palette.AQUA, 10, 260)
                self._cues.rumble = 0.3
            case EventKind.STOMP:
                self._hero.squash.stretch(effects.stretch * 1.2)
                self.burst(feet, palette.CREAM, 8, 240)
                self._cues.rumble, self._cues.freeze = 0.5, ticks(effects.hit_freeze / 2)
            case EventKind.CRUMBLE if source:
                self._rubble(source, 60)
            case EventKind.BREAK if source:
                self._rubble(source, 260)
                self._shake(effects.land_shake)
                self._cues.rumble, self._cues.freeze = 1.0, ticks(effects.hit_freeze / 2)
            case EventKind.GEM:
                self.burst(place, palette.GOLD, 10, 240)
            case EventKind.CHECKPOINT if source:
                self.burst((place[0], source.box.bottom - 20), palette.APRICOT, 12, 260)
            case EventKind.GOAL:
                for colour in (palette.GOLD, palette.AQUA, palette.CORAL, palette.WHITE):
                    self.burst((middle[0], middle[1] - 30), colour, 18, 900)
                self._cues.rumble = 0.6

    def _continuous_effects(self, pair: TickPair) -> None:
        """What goes on for as long as a state does."""
        (before, now), effects, hero = pair, self._effects, self._hero
        if is_skidding(now):
            self._dust((now.x, now.y - 2), 0.7, 120, UP + (65 if now.vx > 0 else -65), 40)
            if not is_skidding(before) and now.held.x:
                self._cues.sounds.append(("skid", 0.7))
        elif isinstance(now.state, WallSlide):
            paws, grit = (now.x + now.wall * HALF_WIDTH, now.y - 6), self._dust_frames[-3:]
            self._particles.spray(grit, paws, 0.4 * effects.dust, 50, UP - now.wall * 25, 30)
        dashing, fast = isinstance(now.state, Dash), abs(now.vx) > _FAST * now.tuning.max_speed
        if effects.dash_trail and fast and now.tick % 2:
            height = 4 + now.tick * 11 % 26  # Scattered over the body, with no pattern to see.
            behind = now.x - math.copysign(30, now.vx), now.y - height
            self._particles.add(art.frames("streak"), behind, effects.dash_trail)
        if effects.dash_trail and ((dashing and now.tick % 2) or (fast and now.tick % 4 == 0)):
            picture = picture_of(hero.look(now, effects.scarf))
            colour = art.SCARVES[effects.scarf].shade
            fading = [art.silhouette(picture, colour, alpha) for alpha in (170, 110, 50)]
            self._particles.add(
                fading, (before.x, before.y - picture.height / 2), effects.dash_trail
            )
        if hero.footfall:
            self._cues.sounds.append(("step", 0.8))
            self._dust((now.x, now.y - 2), 0.5, 50, UP - now.facing * 60, 30)
        if now.floor and not now.vx and abs(before.vx) > 0.6 * now.tuning.max_speed:
            hero.squash.flatten(effects.squash * 0.4)  # A hard stop, as against a wall.
        elif isinstance(now.state, Idle) and isinstance(before.state, Run):
            hero.squash.flatten(effects.squash * 0.15)

    def _rubble(self, block: LevelObject, speed: float) -> None:
        left, _, right, _ = block.box
        count = min(round((right - left) / 16), 40)
        for index in range(count):
            at = left + (right - left) * (index + 0.5) / count, block.box.centre[1]
            self._dust(at, 1.5, speed + 40, DOWN, 300)
            self._particles.spray(
                art.frames("pebble"), at, 2 * self._effects.dust, speed + 220, DOWN, speed
            )

    def _shake(self, size: float) -> None:
        self._camera.shake.start(size * self._shake_share, self._effects.shake_time)

    def _dust(self, at: Point, count: float, speed: float, aim: float, fan: float) -> None:
        self._particles.spray(self._dust_frames, at, count * self._effects.dust, speed, aim, fan)

    def burst(self, at: Point, colour: str, count: int, speed: float) -> None:
        if amount := min(self._effects.dust, 1):
            self._particles.add(coloured("ring", colour), at, 0.3)
            self._particles.spray(coloured("spark", colour), at, count * amount, speed, UP, 360)
