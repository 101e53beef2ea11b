"""A small picture of a level, with its sky and its objects."""

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.sim.choice import Choice
from game.sim.units import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.tiled.properties import as_number
from game.tiled.stage import Stage
from game.view.scene import Scene

_SHRINK = 3  # world pixels to one pixel of the picture, which shows at most one screen


def close_view(stage: Stage, choice: Choice, size: tuple[int, int]) -> Surface:
    """A picture of the place at the map's `picture_x` and `picture_y`, or else of the start."""
    level = stage.level
    part = Rect(0, 0, size[0] * _SHRINK, size[1] * _SHRINK)
    part.centerx = _coordinate(stage, "picture_x", level.spawn[0])
    part.centery = _coordinate(stage, "picture_y", level.spawn[1] - 2 * TILE)
    part.clamp_ip(0, 0, level.width, level.height)
    world = World.start(level, choice)
    scene = Scene(stage, world, world.preset)
    screen = Surface((VIEW_WIDTH, VIEW_HEIGHT), 0, 32)
    scene.sky.draw(screen, part.topleft, 0)
    picture = smoothscale(screen.subsurface(part.fit(screen.get_rect())), part.size)
    scene.layers.draw_behind(picture, part.topleft, 0)
    scene.objects.draw(picture, part.topleft, world, scene.pair, 1, 0)
    scene.layers.draw_in_front(picture, part.topleft, 0)
    return smoothscale(picture, size)


def _coordinate(stage: Stage, name: str, otherwise: float) -> int:
    value = as_number(stage.map.properties.get(name))
    return round(value if value is not None and abs(value) < 1e7 else otherwise)
