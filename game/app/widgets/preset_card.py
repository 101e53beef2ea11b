"""A card on which the hero runs and jumps with one preset."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.lab.card import in_words
from game.lab.flat_ground import demonstration
from game.sim.preset import Effects, Preset
from game.sim.tuning import Tuning
from game.sim.units import TILE
from game.view import art, palette
from game.view.hero import Hero, Look, picture_of
from game.view.interpolation import TickPair
from game.view.ui import text

_CAPTION_HEIGHT = 64
_MARGIN = 34  # from the card's side to the hero's feet
_HERO_ROOM = 62  # from the top of the stage to the highest that the feet are drawn
_USUAL_RISE = 160  # px. The scale stays the same until a jump is higher than this.


class Extent(NamedTuple):
    """What a card has room for, in px. Cards that share one are drawn to one scale."""

    run: float
    rise: float


class _Frame(NamedTuple):
    x: float
    rise: float
    look: Look


Film = list[_Frame]


class PresetCard(NamedTuple):
    name: str
    remark: str  # such as " (tuned)", which stays whole when a long name is cut
    preset: Preset
    film: Film
    is_playing: bool
    is_stuck: bool


@lru_cache(maxsize=32)
def film_of(tuning: Tuning, effects: Effects) -> Film:
    players = demonstration(tuning)
    hero = Hero(effects.hero)
    frames = [_Frame(0, 0, hero.look(players[0], effects.scarf))]
    for before, now in pairwise(players):
        hero.tick(TickPair(before, now), effects)
        frames.append(_Frame(now.x - players[0].x, -now.y, hero.look(now, effects.scarf)))
    return frames


def extent_of(films: Iterable[Film]) -> Extent:
    frames = list(chain(*films))
    return Extent(
        run=max([1, *(frame.x for frame in frames)]),
        rise=max([_USUAL_RISE, *(frame.rise for frame in frames)]),
    )


def draw_card(
    canvas: Surface, place: Rect, card: PresetCard, extent: Extent, tick: int, selected: bool
) -> None:
    scarf = art.SCARVES[card.preset.effects.scarf]
    edge = palette.GOLD if selected else palette.GRAPE
    pygame.draw.rect(canvas, palette.PLUM if selected else palette.NIGHT, place, border_radius=6)
    stage = Rect(place.left + 4, place.top + 4, place.width - 8, place.height - _CAPTION_HEIGHT)
    if card.is_playing:  # First, so that a high jump passes in front of it.
        text.write(canvas, "✓ playing", stage.left + 6, stage.top + 2, scarf.light)
    _draw_stage(canvas.subsurface(stage), card.film, scarf, extent, tick)
    pygame.draw.rect(canvas, edge, place, width=4 if selected else 2, border_radius=6)

    room = place.width - 16
    name = text.fit(card.name, room - text.width_of(card.remark)) + card.remark
    text.write(canvas, name, place.centerx, stage.bottom + 2, scarf.light, "midtop")
    words = in_words(card.preset.tuning)
    colour = palette.CREAM
    if card.is_stuck:
        words = "No route found"
        colour = palette.CORAL
    text.write(canvas, words, place.centerx, stage.bottom + 26, colour, "midtop")


def _draw_stage(stage: Surface, film: Film, scarf: art.Scarf, extent: Extent, tick: int) -> None:
    """The run is longer than the card, so the ground slides by to make up the difference."""
    now = film[min(tick, len(film) - 1)]
    floor = stage.height - 8
    across = min(1, (stage.width - 2 * _MARGIN) / extent.run)
    upward = (stage.height - _HERO_ROOM) / extent.rise

    def feet(frame: _Frame) -> tuple[float, float]:
        return _MARGIN + frame.x * across, floor - frame.rise * upward

    stage.fill(palette.MAUVE, (0, floor, stage.width, 2))
    scrolled = round(now.x * (1 - across)) % TILE
    for x in range(TILE - scrolled, stage.width, TILE):
        stage.fill(palette.MAUVE, (x, floor, 2, 6))
    for rise in range(TILE, round(extent.rise) + 1, TILE):
        stage.fill(palette.MAUVE, (stage.width - 8, floor - rise * upward, 6, 2))
    for frame in film[::2]:
        if frame.rise > 1:
            stage.fill(scarf.shade, (feet(frame), (2, 2)))
    text.put(stage, picture_of(now.look), *feet(now), "midbottom")
