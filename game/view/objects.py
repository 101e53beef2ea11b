"""Drawing a level's objects: with the map's own tile where it gives one, else with our art."""

import math

import pygame
from pygame import Rect, Surface

from game.sim.objects import (
    Checkpoint,
    Cracked,
    Critter,
    Crumble,
    Deadly,
    Gate,
    Gem,
    Hazard,
    LevelObject,
    Platform,
    Refill,
    Region,
    Spring,
)
from game.sim.objects.blocks import Crumbling
from game.sim.player import Player
from game.sim.world import World
from game.tiled.stage import Stage
from game.view import art, palette, resizable
from game.view.interpolation import Pixel, TickPair, on_screen, rect_of
from game.view.map.tile_sprites import TileSprites
from game.view.ui import text

_SPRING_RATE = 14
_OVERHANG = 280, 200  # px by which art may be larger than its box, as the words on a gate are


class ObjectSprites:
    def __init__(self, stage: Stage, sprites: TileSprites, mood: str, player: Player) -> None:
        self._objects = stage.objects
        self._sprites = sprites
        self._mood = mood
        self._ranges = {
            item: rect_of(item.range).inflate(_OVERHANG)
            for item, (drawn, layer) in stage.objects.items()
            if drawn.opacity * layer.opacity and not isinstance(item, Region)
        }
        self._places = {item: _place_of(item, player) for item in self._ranges}
        self._acted_at: dict[object, float] = {}

    def reset(self) -> None:
        self._acted_at.clear()

    def tick(self, world: World, seconds: float) -> None:
        self._acted_at |= {event.source: seconds for event in world.player.events}

    def draw(
        self,
        canvas: Surface,
        corner: Pixel,
        world: World,
        pair: TickPair,
        alpha: float,
        seconds: float,
    ) -> None:
        near = Rect(corner, canvas.size).collidedictall(self._ranges, True)
        for item, _ in near:
            if item.track:
                resizable.draw_rail(canvas, corner, item)
        for item, _ in near:
            if item in world.gems:
                continue
            offset = pair.offset_of(item.track, alpha) if item.track else (0, 0)
            [shift] = on_screen([offset], corner)
            drawn, layer = self._objects[item]
            if not (drawn.tile and drawn.has_picture) or drawn.outline.properties.flag("stand_in"):
                self._draw_ours(canvas, item, shift, world, seconds)
            elif item not in world.player.solids.gone and not (
                isinstance(item, Refill) and item in world.states
            ):
                sprite, x, y = self._sprites.place(drawn.tile, layer, drawn.opacity)
                canvas.blit(sprite.at(seconds * 1000), (x + shift[0], y + shift[1]))

    def _draw_ours(
        self, canvas: Surface, item: LevelObject, shift: Pixel, world: World, seconds: float
    ) -> None:
        place = self._places[item].move(shift)
        own_time = seconds + item.box.left / 370  # Neighbours should not move in step.
        match item:
            case Platform():
                name = "platform_thin" if item.one_way else "platform"
                canvas.blit(resizable.slab(name, *place.size), place)
            case Hazard() | Deadly():
                resizable.fill(canvas, art.frame(item.name, own_time, 12), place)
            case Gem():
                _bob(canvas, "gem", place, own_time, 3)
            case Spring():
                frames = art.frames("spring")
                step = 1 + (seconds - self._acted_at.get(item, -9)) * _SPRING_RATE
                _stand(canvas, frames[max(int(step), 1) if step < len(frames) else 0], place)
            case Checkpoint():
                name = "checkpoint_on" if item is world.checkpoint else "checkpoint_off"
                _stand(canvas, art.frame(name, seconds), place)
            case Gate():
                effects = world.choice.under(item.setting).effects
                resizable.draw_gate(canvas, place, effects, _gate_words(item), seconds)
            case Refill():
                name = "refill_gone" if item in world.states else "refill"
                _bob(canvas, name, place, own_time, 4)
            case Crumble():
                self._draw_crumble(canvas, place, world.state_of(item), world.tick)
            case Cracked():
                if item not in world.states:
                    canvas.blit(resizable.slab(f"cracked_{self._mood}", *place.size), place)
            case Critter():
                frames = art.frames(f"critter_{self._mood}")
                picture = (
                    frames[-1]
                    if item in world.states
                    else frames[int(own_time * 7) % (len(frames) - 1)]
                )
                _stand(
                    canvas,
                    pygame.transform.flip(picture, item.track.shift(world.tick)[0] > 0, False),
                    place,
                )
            case _:
                _draw_any(canvas, item, place, shift, world, seconds)

    def _draw_crumble(
        self, canvas: Surface, place: Rect, state: Crumbling | None, tick: int
    ) -> None:
        if state and state.gone:
            resizable.draw_dotted(canvas, place)
            return
        # It trembles more as its time runs out.
        worn = (tick - state.since) / max(state.until - state.since, 1) if state else 0
        tremble = 2 * (tick // (2 if worn > 0.6 else 4) % 2) if state else 0
        name = f"crumble_{self._mood}" + "_worn" * (worn > 0.5)
        canvas.blit(resizable.slab(name, *place.size), place.move(0, tremble))


def _place_of(item: LevelObject, player: Player) -> Rect:
    """A checkpoint may be drawn down into the ground. Its campfire still stands on top."""
    place = rect_of(item.box)
    if isinstance(item, Checkpoint) and (ground := item.ground(player)):
        place.bottom = min(place.bottom, round(ground[1]))
    return place


def _gate_words(gate: Gate) -> str:
    name, changes = gate.setting
    return gate.label or name or ("" if changes else "your preset")


def _draw_any(
    canvas: Surface, item: LevelObject, place: Rect, shift: Pixel, world: World, seconds: float
) -> None:
    """A new kind of object can be seen before anyone has drawn art for it."""
    if item not in world.player.solids.gone:
        for shape in item.solid_shapes():
            block = rect_of(shape.box).move(shift)
            canvas.blit(resizable.slab("platform", *block.size), block)
    if art.has_sprite(item.name):
        _stand(canvas, art.frame(item.name, seconds, 8), place)
    else:
        pygame.draw.rect(canvas, palette.GOLD, place, 0 if item in world.states else 2)


def _bob(canvas: Surface, name: str, place: Rect, seconds: float, rate: float) -> None:
    rise = 2 * round(1.5 * math.sin(seconds * rate))
    text.put(canvas, art.frame(name, seconds, 8), *place.move(0, rise).center, "center")


def _stand(canvas: Surface, picture: Surface, place: Rect) -> None:
    canvas.blit(picture, picture.get_rect(midbottom=place.midbottom))
