"""A small picture of a level, with its sky and its objects."""

from itertools import product

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.sim.choice import Choice
from game.sim.units import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.tiled.properties import as_number
from game.tiled.stage import Stage
from game.view.interpolation import TickPair
from game.view.map.layers import MapLayers
from game.view.map.sky import Sky
from game.view.objects import ObjectSprites

_SHRINK = 3  # world pixels to one pixel of the picture


def close_view(stage: Stage, choice: Choice, size: tuple[int, int]) -> Surface:
    """Of the place that the map's `picture_x` and `picture_y` name, or else of the start."""
    level = stage.level
    part = Rect(0, 0, size[0] * _SHRINK, size[1] * _SHRINK)
    part.centerx = _coordinate(stage, "picture_x", level.spawn[0])
    part.centery = _coordinate(stage, "picture_y", level.spawn[1] - 2 * TILE)
    part.clamp_ip(0, 0, level.width, level.height)
    picture = _sky(stage, part)
    _draw_level(picture, stage, choice, part)
    return smoothscale(picture, size)


def _coordinate(stage: Stage, name: str, otherwise: float) -> int:
    value = as_number(stage.map.properties.get(name))
    return round(value if value is not None and abs(value) < 1e7 else otherwise)


def _sky(stage: Stage, part: Rect) -> Surface:
    """One screen of it, cut and scaled to cover `part`."""
    view = Surface((VIEW_WIDTH, VIEW_HEIGHT), 0, 32)
    Sky(stage.map).draw(view, part.topleft, 0)
    middle = part.fit(view.get_rect()).clip(view.get_rect())
    return smoothscale(view.subsurface(middle), part.size)


def _draw_level(picture: Surface, stage: Stage, choice: Choice, part: Rect) -> None:
    layers = MapLayers(stage)
    objects = ObjectSprites(stage, layers.sprites, Sky(stage.map).name)
    world = World.start(stage.level, choice)
    still = TickPair(world.player, world.player)
    # The game draws one screen at a time.
    for x, y in product(range(0, part.width, VIEW_WIDTH), range(0, part.height, VIEW_HEIGHT)):
        canvas = picture.subsurface(Rect(x, y, VIEW_WIDTH, VIEW_HEIGHT).clip(picture.get_rect()))
        corner = part.left + x, part.top + y
        layers.draw_behind(canvas, corner, 0)
        objects.draw(canvas, corner, world, still, 1, 0)
        layers.draw_in_front(canvas, corner, 0)
