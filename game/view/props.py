"""Drawing a level's things: with the map's own tile where it gives one, else with ours."""

import math

from pygame import Rect, Surface

from game.sim.events import Happened
from game.sim.grid import Grid
from game.sim.shapes import Box, Kind
from game.sim.things import Thing
from game.sim.units import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.tiled.stage import Stage
from game.view import art, sized, text
from game.view.motion import Pixel, Stride
from game.view.stamps import Stamper

_SPRING_RATE = 14


class Props:
    def __init__(self, stage: Stage, stamper: Stamper) -> None:
        self._objects, self._stamper = stage.objects, stamper
        shown = [
            thing for thing, (item, layer) in stage.objects.items() if item.opacity * layer.opacity
        ]
        limits = Box(-VIEW_WIDTH, -VIEW_HEIGHT, stage.level.width, stage.level.height)
        self._order = {thing: index for index, thing in enumerate(shown)}
        self._grid = Grid(((thing.range, thing) for thing in shown), limits)
        self._sprung: dict[Thing, float] = {}

    def reset(self) -> None:
        self._sprung.clear()

    def tick(self, world: World, seconds: float) -> None:
        for event in world.player.events:
            if event.kind is Happened.SPRING and event.thing:
                self._sprung[event.thing] = seconds

    def draw(
        self,
        canvas: Surface,
        corner: Pixel,
        world: World,
        stride: Stride,
        alpha: float,
        seconds: float,
    ) -> None:
        left, top = corner
        view = Box(left - TILE, top, left + VIEW_WIDTH + TILE, top + VIEW_HEIGHT + 2 * TILE)
        near = sorted(self._grid.within(view), key=self._order.__getitem__)
        for thing in near:
            if thing.track:
                sized.draw_rail(canvas, corner, thing)
        for thing in near:
            if thing in world.gems:
                continue
            dx, dy = stride.offset_of(thing, alpha) if thing.track else (0, 0)
            if not view.left < thing.box.right + dx or thing.box.left + dx > view.right:
                continue
            shift = round(dx) - left, round(dy) - top
            item, layer = self._objects[thing]
            if item.stamp and item.outline.properties.get("stand_in") is not True:
                sprite, x, y = self._stamper.place(item.stamp, layer, item.opacity)
                canvas.blit(sprite.at(seconds * 1000), (x + shift[0], y + shift[1]))
            else:
                self._draw_ours(canvas, thing, _rect(thing.box).move(shift), world, seconds)

    def _draw_ours(
        self, canvas: Surface, thing: Thing, place: Rect, world: World, seconds: float
    ) -> None:
        own_time = seconds + thing.box.left / 370  # Neighbours should not move in step.
        match thing.kind:
            case Kind.PLATFORM:
                thin = thing.shapes[0].kind is Kind.ONE_WAY
                canvas.blit(sized.slab("platform_thin" if thin else "platform", *place.size), place)
            case Kind.HAZARD | Kind.DEADLY:
                sized.fill(canvas, art.frame(thing.kind.value, own_time, 12), place)
            case Kind.GEM:
                bob = 2 * round(1.5 * math.sin(own_time * 3))
                text.put(
                    canvas,
                    art.frame("gem", own_time, 8),
                    place.centerx,
                    place.centery + bob,
                    "center",
                )
            case _:
                text.put(
                    canvas, self._standing(thing, world, seconds), *place.midbottom, "midbottom"
                )

    def _standing(self, thing: Thing, world: World, seconds: float) -> Surface:
        if thing.kind is Kind.SPRING:
            frames = art.frames("spring")
            step = 1 + (seconds - self._sprung.get(thing, -9)) * _SPRING_RATE
            return frames[max(int(step), 1) if step < len(frames) else 0]
        if thing.kind is Kind.CHECKPOINT:
            return art.frame(
                "checkpoint_on" if thing is world.checkpoint else "checkpoint_off", seconds
            )
        return art.frame(thing.kind.value, seconds, 8)


def _rect(box: Box) -> Rect:
    left, top, right, bottom = map(round, box)
    return Rect(left, top, right - left, bottom - top)
