"""What Hangtime adds to `Feel`: sounds, rumble, freezes, sparks and after-images.

None of it reaches back into the simulation.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from random import Random

from pygame import Surface, Vector2

from game.effects.feel import Feel, is_skidding
from game.effects.landing import jolt_of
from game.effects.units import UP
from game.sim.events import Event, EventKind
from game.sim.objects import Cracked, LevelObject
from game.sim.player import Player
from game.sim.player.states import Dash, WindUp
from game.sim.preset import Effects
from game.sim.shapes import Box, Point
from game.sim.units import HEIGHT, TILE, ticks
from game.view import art, palette
from game.view.hero import Hero, own_name, picture_of
from game.view.interpolation import TickPair

_FAST = 1.2  # times top speed. A faster player leaves streaks and after-images.
_THUD = 0.125  # From half of a full jump's jolt, a landing makes the hard sound.
# Shares of `rumble` and of `hit_freeze`.
_RUMBLES = {"hit": 1.0, "die": 1.0, "break": 1.0, "goal": 0.6, "spring": 0.5, "stomp": 0.5}
_RUMBLES |= {"gate": 0.4, "refill": 0.3}
_FREEZES = {"hit": 1.0, "stomp": 0.5}
_BREAK_FREEZE = 0.75
_MOST_PIECES = 48
_GRAVITY = 900  # on rubble


@dataclass
class Cues:
    """What one tick asks of the speakers, the pad and the clock."""

    sounds: list[tuple[str, float]] = field(default_factory=list)
    rumble: float = 0.0
    freeze: int = 0


class Reactions:
    """Adds the particles for one tick, and collects that tick's `Cues`."""

    def __init__(self, hero: Hero, feel: Feel, effects: Effects, mood: str) -> None:
        self._hero = hero
        self._feel = feel
        self._particles = feel.particles
        self._effects = effects
        self._scarf = art.SCARVES[effects.scarf]
        self._stones = art.frames(f"rubble_{mood}")
        self._cues = Cues()

    def react(self, pair: TickPair) -> Cues:
        for event in pair.now.events:
            self._add_to(event, pair.now)
        if pair.now.starts_dash:
            x, y = pair.now.path[0]
            self._cue("dash", rumble=0.3)
            self._burst((x, y - HEIGHT / 2), self._scarf.light, 0, 0)
        self._continuous_effects(pair)
        return self._cues

    def _cue(self, sound: str, volume: float = 1.0, rumble: float = 0.0) -> None:
        cues = self._cues
        cues.sounds.append((sound, volume))
        cues.rumble = max(cues.rumble, rumble * self._effects.rumble)
        cues.freeze = max(cues.freeze, ticks(_FREEZES.get(sound, 0) * self._effects.hit_freeze))

    def _add_to(self, event: Event, player: Player) -> None:
        if event.kind is EventKind.LAND:
            hardness = self._feel.hardness
            jolt = jolt_of(hardness)
            sound = own_name("land_hard" if jolt > _THUD else "land_soft", self._effects.hero)
            self._cue(sound, 0.45 + 0.55 * hardness, jolt)
        elif event.kind is not EventKind.DASH:
            self._cue(str(event.kind), rumble=_RUMBLES.get(event.kind, 0))
            self._sparks(event)
        elif isinstance(player.state, WindUp):
            self._cue("wind_up")

    def _sparks(self, event: Event) -> None:
        scarf = self._scarf.light
        middle = (event.x, event.y - HEIGHT / 2)
        source = event.source if isinstance(event.source, LevelObject) else None
        place = source.box.centre if source else middle
        match event.kind:
            case EventKind.HIT:
                self._burst(middle, palette.RED, 10, 280)
            case EventKind.DIE:
                at = self._feel.place_of_death(event)
                self._burst(at, scarf, 20, 700)
                self._burst(at, palette.CORAL, 20, 420)
            case EventKind.RESPAWN:
                self._burst(middle, scarf, 6, 160)
            case EventKind.GATE:
                self._burst(middle, scarf, 16, 340)
            case EventKind.REFILL:
                self._burst(place, palette.AQUA, 10, 260)
            case EventKind.STOMP:
                self._burst((event.x, event.y - 2), palette.CREAM, 8, 240)
            case EventKind.CRUMBLE if source:
                self._rubble(source.box, self._stones[-5:], middle, force=0.5)
            case EventKind.BREAK if isinstance(source, Cracked):
                self._smash(source, middle)
            case EventKind.GEM:
                self._burst(place, palette.GOLD, 10, 240)
            case EventKind.CHECKPOINT if source:
                self._burst((place[0], source.box.bottom - 20), palette.APRICOT, 12, 260)
            case EventKind.GOAL:
                for colour in (palette.GOLD, palette.AQUA, palette.CORAL, palette.WHITE):
                    self._burst((middle[0], middle[1] - 30), colour, 18, 900)

    def _continuous_effects(self, pair: TickPair) -> None:
        """Effects that no event starts: the skid's sound, trails and footsteps."""
        before, now = pair
        effects = self._effects
        hero = self._hero
        if is_skidding(now) and not is_skidding(before) and now.held.x:
            self._cue("skid", 0.7)
        dashing = isinstance(now.state, Dash) and (now.tick - now.last_dash.began) % 2 == 0
        fast = abs(now.vx) > _FAST * now.tuning.max_speed
        if effects.dash_trail and fast and now.tick % 2:
            height = 4 + now.tick * 11 % 26  # Scattered over the body, with no pattern to see.
            behind = now.x - math.copysign(30, now.vx), now.y - height
            self._particles.add(art.frames("streak"), behind, effects.dash_trail)
        if effects.dash_trail and (dashing or (fast and now.tick % 4 == 0)):
            picture = picture_of(hero.look(now, effects.scarf, self._feel.squash.scale))
            fading = [art.silhouette(picture, self._scarf.shade, alpha) for alpha in (170, 110, 50)]
            self._particles.add(
                fading, (before.x, before.y - picture.height / 2), effects.dash_trail
            )
        if hero.footfall:
            self._cue(own_name("step", effects.hero), 0.8)
            self._feel.puff((now.x, now.y - 2), 0.5, 50, UP - now.facing * 60, 30)

    def _smash(self, block: Cracked, struck_at: Point) -> None:
        effects = self._effects
        self._feel.shake(effects.land_shake * block.impact, length=block.impact)
        self._cues.freeze = ticks(_BREAK_FREEZE * effects.hit_freeze * block.impact)
        self._rubble(block.box, self._stones, struck_at, force=block.impact)

    def _rubble(self, block: Box, stones: Sequence[Surface], blow: Point, force: float) -> None:
        """Each tile of the block becomes a piece that flies from the blow, with chips and dust."""
        if not self._effects.dust:
            return
        left, top, right, bottom = map(round, block)
        dice = Random(left + top)
        tiles = product(range(left, right, TILE), range(top, bottom, TILE))
        for x, y in islice(tiles, _MOST_PIECES):
            middle = Vector2(x + TILE / 2, y + TILE / 2)
            chips = [(stones[-3:], middle + Vector2(dx, 0)) for dx in (-12, -4, 4, 12)]
            for pictures, at in [(stones, middle), *chips]:
                away = (at - blow - (0, TILE)).rotate(dice.uniform(-25, 25))
                velocity = away * force * dice.uniform(1, 3)
                life = dice.uniform(0.5, 0.8) + 0.25 * force
                self._particles.add(
                    pictures, (at.x, at.y), life, (velocity.x, velocity.y), _GRAVITY
                )
            self._feel.puff((middle.x, middle.y), force, 150 * force, UP, 360)

    def _burst(self, at: Point, colour: str, count: int, speed: float) -> None:
        amount = min(self._effects.dust, 1)
        if amount:
            self._particles.add(art.coloured("ring", colour), at, 0.3)
            self._particles.spray(art.coloured("spark", colour), at, count * amount, speed, UP, 360)
