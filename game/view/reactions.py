"""What each event looks, sounds and feels like. None of it reaches back into the simulation."""

from dataclasses import dataclass, field

from game.sim.events import Event, Happened
from game.sim.preset import Effects
from game.sim.shapes import Point
from game.sim.states import State
from game.sim.tuning import Tuning
from game.sim.units import HALF_WIDTH, HEIGHT, ticks
from game.view import art, palette
from game.view.camera import Camera2D
from game.view.easing import clamp
from game.view.hero import Hero, is_skidding, picture_of
from game.view.motion import Stride
from game.view.particles import Particles, coloured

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


class Reactions:
    def __init__(self, hero: Hero, camera: Camera2D, particles: Particles, dust: str) -> None:
        self._hero, self._camera, self._particles = hero, camera, particles
        self._dust_frames = coloured("dust", dust)
        self._effects, self._cues = Effects(), Cues()

    def react(self, stride: Stride, effects: Effects) -> Cues:
        self._effects, self._cues = effects, Cues()
        for event in stride.now.events:
            if event.kind is Happened.LAND:
                self._land(event, stride.now.tuning)
            else:
                self._cues.sounds.append((event.kind.value, 1.0))
                self._happen(event, stride)
        self._carry_on(stride)
        self._cues.rumble *= effects.rumble
        return self._cues

    def _land(self, event: Event, tuning: Tuning) -> None:
        effects, hard = self._effects, hardness(event.impact, tuning)
        weight = max(hard, min(event.impact / 1500, 0.3))
        self._hero.squash(effects.squash * weight)
        self._camera.shake(effects.land_shake * hard**3, effects.shake_time)
        for aim in (LEFT + 10, RIGHT - 10):
            self._dust((event.x, event.y - 3), 0.5 + 5 * weight, 90 + 220 * weight, aim, 24)
        self._cues.sounds.append(("land_hard" if hard > 0.8 else "land_soft", 0.45 + 0.55 * weight))
        self._cues.rumble = hard**2

    def _happen(self, event: Event, stride: Stride) -> None:
        effects, facing = self._effects, stride.now.facing
        feet, middle = (event.x, event.y - 2), (event.x, event.y - HEIGHT / 2)
        place = event.thing.box.centre if event.thing else middle
        match event.kind:
            case Happened.JUMP:
                self._hero.stretch(effects.stretch)
                self._dust(feet, 4, 110, UP, 190)
            case Happened.AIR_JUMP:
                self._dust(feet, 6, 150, DOWN, 170)
            case Happened.WALL_JUMP:
                self._hero.stretch(effects.stretch)
                self._dust(
                    (event.x - facing * HALF_WIDTH, event.y - 8), 5, 130, UP + 90 * facing, 160
                )
            case Happened.DASH:
                self._dust(middle, 5, 170, UP - 90 * facing, 70)
                self._cues.rumble = 0.3
            case Happened.SPRING:
                self._hero.stretch(effects.stretch * 1.2)
                self._dust(feet, 6, 170, UP, 150)
                self._cues.rumble = 0.5
            case Happened.HIT:
                self._camera.shake(effects.hit_shake, effects.shake_time)
                self._burst(middle, palette.RED, 10, 280)
                self._cues.rumble, self._cues.freeze = 1.0, ticks(effects.hit_freeze)
            case Happened.DIE:
                # A fall out of the map bursts at its edge, where it can be seen.
                at = event.x, min(middle[1], stride.now.level.height - 8)
                self._camera.shake(effects.hit_shake / 2, effects.shake_time)
                self._burst(at, art.SCARVES[effects.scarf].light, 20, 700)
                self._burst(at, palette.CORAL, 20, 420)
                self._dust(at, 12, 300, UP, 360)
                self._cues.rumble = 1.0
            case Happened.RESPAWN:
                self._hero.stretch(effects.stretch)
                self._burst(middle, art.SCARVES[effects.scarf].light, 6, 160)
            case Happened.GEM:
                self._burst(place, palette.GOLD, 10, 240)
            case Happened.CHECKPOINT if event.thing:
                self._burst((place[0], event.thing.box.bottom - 20), palette.APRICOT, 12, 260)
            case Happened.GOAL:
                for colour in (palette.GOLD, palette.AQUA, palette.CORAL, palette.WHITE):
                    self._burst((middle[0], middle[1] - 30), colour, 18, 900)
                self._cues.rumble = 0.6

    def _carry_on(self, stride: Stride) -> None:
        """What goes on for as long as a state does."""
        (before, now), effects, hero = stride, self._effects, self._hero
        if is_skidding(now):
            self._dust((now.x, now.y - 2), 0.7, 120, UP + (65 if now.vx > 0 else -65), 40)
            if not is_skidding(before) and now.held.x:
                self._cues.sounds.append(("skid", 0.7))
        elif now.state is State.WALL_SLIDE:
            paws, grit = (now.x + now.wall * HALF_WIDTH, now.y - 6), self._dust_frames[-3:]
            self._particles.spray(grit, paws, 0.4 * effects.dust, 50, UP - now.wall * 25, 30)
        elif now.state is State.DASH and effects.dash_trail and now.tick % 2:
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
            hero.squash(effects.squash * 0.4)  # A hard stop, as against a wall.
        elif now.state is State.IDLE and before.state is State.RUN:
            hero.squash(effects.squash * 0.15)

    def _dust(self, at: Point, count: float, speed: float, aim: float, fan: float) -> None:
        self._particles.spray(self._dust_frames, at, count * self._effects.dust, speed, aim, fan)

    def _burst(self, at: Point, colour: str, count: int, speed: float) -> None:
        if amount := min(self._effects.dust, 1):
            self._particles.add(coloured("ring", colour), at, 0.3)
            self._particles.spray(coloured("spark", colour), at, count * amount, speed, UP, 360)
