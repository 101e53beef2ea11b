"""What Hangtime adds to `Feel`: sounds, rumble, freezes, sparks and after-images.

None of it reaches back into the simulation.
"""

import math
from dataclasses import dataclass, field

from game.effects.feel import Feel, hardness, is_skidding
from game.effects.units import DOWN, UP
from game.sim.events import Event, EventKind
from game.sim.objects import LevelObject
from game.sim.player import Player
from game.sim.player.states import Dash, Idle, Jump, Run, WindUp
from game.sim.preset import Effects
from game.sim.shapes import Point
from game.sim.tuning import Tuning
from game.sim.units import HEIGHT, ticks
from game.view import art, palette
from game.view.hero import Hero, own_name, picture_of
from game.view.interpolation import TickPair

_FAST = 1.2  # times top speed, from which speed is drawn


@dataclass
class Cues:
    """What one tick asks of the speakers, the pad and the clock."""

    sounds: list[tuple[str, float]] = field(default_factory=list)
    rumble: float = 0.0
    freeze: int = 0


def _sets_off(pair: TickPair) -> bool:
    """The tick on which a dash begins to move. A dash jump may already have ended it."""
    before, now = pair
    begun = isinstance(before.state, WindUp) or any(e.kind is EventKind.DASH for e in now.events)
    return begun and isinstance(now.state, Dash | Jump)


class Reactions:
    def __init__(self, hero: Hero, feel: Feel) -> None:
        self._hero = hero
        self._feel = feel
        self._particles = feel.particles
        self._effects = Effects()
        self._cues = Cues()

    def react(self, pair: TickPair, effects: Effects) -> Cues:
        self._effects = effects
        self._cues = Cues()
        for event in pair.now.events:
            if event.kind is EventKind.DASH:
                self._wind_up(pair.now)  # The dash itself is felt when it sets off.
            else:
                self._add_to(event, pair.now)
                self._feel.react(event, pair.now)
        if _sets_off(pair):
            self._set_off(pair.now)
        self._feel.scrape(pair.now)
        self._continuous_effects(pair)
        self._cues.rumble *= effects.rumble
        return self._cues

    def _land(self, event: Event, tuning: Tuning) -> None:
        hard = hardness(event.impact, tuning)
        weight = self._feel.weight(event.impact, tuning)
        sound = "land_hard" if hard > 0.8 else "land_soft"
        self._cues.sounds.append((own_name(sound, self._effects.hero), 0.45 + 0.55 * weight))
        self._cues.rumble = hard**2

    def _wind_up(self, player: Player) -> None:
        if isinstance(player.state, WindUp):
            self._cues.sounds.append(("wind_up", 1.0))
            self._feel.squash.flatten(self._effects.squash * 0.35)

    def _set_off(self, player: Player) -> None:
        middle = (player.x, player.y - HEIGHT / 2)
        scarf = art.SCARVES[self._effects.scarf]
        self._cues.sounds.append(("dash", 1.0))
        self._feel.react(Event(EventKind.DASH, player.x, player.y), player)
        self._feel.puff(middle, 5, 170, math.degrees(math.atan2(-player.vy, -player.vx)), 70)
        self.burst((player.path[0][0], player.path[0][1] - HEIGHT / 2), scarf.light, 0, 0)
        self._cues.rumble = 0.3

    def _add_to(self, event: Event, player: Player) -> None:
        if event.kind is EventKind.LAND:
            self._land(event, player.tuning)
            return
        self._cues.sounds.append((str(event.kind), 1.0))
        effects = self._effects
        feet = (event.x, event.y - 2)
        middle = (event.x, event.y - HEIGHT / 2)
        source = event.source if isinstance(event.source, LevelObject) else None
        place = source.box.centre if source else middle
        match event.kind:
            case EventKind.SPRING:
                self._cues.rumble = 0.5
            case EventKind.HIT:
                self.burst(middle, palette.RED, 10, 280)
                self._cues.rumble = 1.0
                self._cues.freeze = ticks(effects.hit_freeze)
            case EventKind.DIE:
                at = self._feel.place_of_death(event)
                self.burst(at, art.SCARVES[effects.scarf].light, 20, 700)
                self.burst(at, palette.CORAL, 20, 420)
                self._cues.rumble = 1.0
            case EventKind.RESPAWN:
                self.burst(middle, art.SCARVES[effects.scarf].light, 6, 160)
            case EventKind.GATE:
                self.burst(middle, art.SCARVES[effects.scarf].light, 16, 340)
                self._cues.rumble = 0.4
            case EventKind.REFILL:
                self.burst(place, palette.AQUA, 10, 260)
                self._cues.rumble = 0.3
            case EventKind.STOMP:
                self.burst(feet, palette.CREAM, 8, 240)
                self._cues.rumble = 0.5
                self._cues.freeze = ticks(effects.hit_freeze / 2)
            case EventKind.CRUMBLE if source:
                self._rubble(source, 60)
            case EventKind.BREAK if source:
                self._rubble(source, 260)
                self._cues.rumble = 1.0
                self._cues.freeze = ticks(effects.hit_freeze / 2)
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
        before, now = pair
        effects = self._effects
        hero = self._hero
        squash = self._feel.squash
        if is_skidding(now) and not is_skidding(before) and now.held.x:
            self._cues.sounds.append(("skid", 0.7))
        dashing = isinstance(now.state, Dash)
        fast = abs(now.vx) > _FAST * now.tuning.max_speed
        if effects.dash_trail and fast and now.tick % 2:
            height = 4 + now.tick * 11 % 26  # Scattered over the body, with no pattern to see.
            behind = now.x - math.copysign(30, now.vx), now.y - height
            self._particles.add(art.frames("streak"), behind, effects.dash_trail)
        if effects.dash_trail and ((dashing and now.tick % 2) or (fast and now.tick % 4 == 0)):
            picture = picture_of(hero.look(now, effects.scarf, squash.scale))
            colour = art.SCARVES[effects.scarf].shade
            fading = [art.silhouette(picture, colour, alpha) for alpha in (170, 110, 50)]
            self._particles.add(
                fading, (before.x, before.y - picture.height / 2), effects.dash_trail
            )
        if hero.footfall:
            self._cues.sounds.append((own_name("step", effects.hero), 0.8))
            self._feel.puff((now.x, now.y - 2), 0.5, 50, UP - now.facing * 60, 30)
        if now.floor and not now.vx and abs(before.vx) > 0.6 * now.tuning.max_speed:
            squash.flatten(effects.squash * 0.4)  # A hard stop, as against a wall.
        elif isinstance(now.state, Idle) and isinstance(before.state, Run):
            squash.flatten(effects.squash * 0.15)

    def _rubble(self, block: LevelObject, speed: float) -> None:
        left, _, right, _ = block.box
        count = min(round((right - left) / 16), 40)
        for index in range(count):
            at = left + (right - left) * (index + 0.5) / count, block.box.centre[1]
            self._feel.puff(at, 1.5, speed + 40, DOWN, 300)
            self._particles.spray(
                art.frames("pebble"), at, 2 * self._effects.dust, speed + 220, DOWN, speed
            )

    def burst(self, at: Point, colour: str, count: int, speed: float) -> None:
        amount = min(self._effects.dust, 1)
        if amount:
            self._particles.add(art.coloured("ring", colour), at, 0.3)
            self._particles.spray(art.coloured("spark", colour), at, count * amount, speed, UP, 360)
