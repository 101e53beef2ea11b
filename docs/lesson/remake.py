"""Remakes the finished file and the lesson's pictures: python -m docs.lesson.remake

Each picture plays the same buttons twice, with the code from before a step and from after it.
"""

import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import pygame
from pygame import Rect, Surface, Vector2

from game.view.palette import APRICOT, AQUA, CREAM, INK, MAUVE, NIGHT

from .steps import load, programs

FOLDER = Path(__file__).parent
PANEL = 380, 170
GAP = 6
CAPTION = 28
GROUND = 152
FLOOR = Rect(-1000, GROUND, 3000, 100)

Scene = Callable[[ModuleType], Surface]


def play(player: Any, script: str, walls: list[Rect]) -> Iterator[bool]:
    """The script "2 right, 1" is right for two ticks, then nothing for one. Yields jump."""
    for stretch in script.split(","):
        count, *buttons = stretch.split()
        for _ in range(int(count)):
            player.step(int("right" in buttons), "jump" in buttons, walls)
            yield "jump" in buttons


def stage(size: tuple[int, int], walls: list[Rect], offset: Vector2) -> Surface:
    surface = Surface(size)
    surface.fill(NIGHT)
    for wall in walls:
        pygame.draw.rect(surface, MAUVE, wall.move(offset))
    return surface


def box(player: Any) -> Rect:
    return Rect(player.x - 10, player.y - 30, 20, 30)


def write(surface: Surface, text: str, colour: str, **place: tuple[float, float]) -> None:
    words = pygame.font.Font(None, 21).render(text, True, colour)
    surface.blit(words, words.get_rect(**place))


def trail(
    code: ModuleType, script: str, walls: tuple[Rect, ...] = (FLOOR,), y: int = GROUND
) -> Surface:
    """A dot for each tick at the player's middle. It is green while jump is held."""
    panel = stage(PANEL, list(walls), Vector2())
    player = code.Player(24, y)
    first = box(player)
    dots = [(box(player).center, is_held) for is_held in play(player, script, list(walls))]
    pygame.draw.rect(panel, APRICOT, first, width=1)
    for place, is_held in dots:
        pygame.draw.aacircle(panel, AQUA if is_held else APRICOT, place, 2)
    pygame.draw.rect(panel, APRICOT, box(player))
    return panel


def speed_chart(code: ModuleType) -> Surface:
    panel = stage(PANEL, [], Vector2())
    player = code.Player(0, 0)
    speeds = [player.vx for _ in play(player, "6, 26 right, 16", [])]
    pygame.draw.line(panel, MAUVE, (20, 140), (360, 140))
    pygame.draw.line(panel, AQUA, (59, 148), (241, 148), width=3)
    for tick, speed in enumerate(speeds):
        height = round(speed / 3)
        pygame.draw.rect(panel, APRICOT, (20 + 7 * tick, 140 - height, 5, height))
    write(panel, "speed on each tick", APRICOT, topleft=(10, 9))
    write(panel, "key held", AQUA, midtop=(150, 153))
    return panel


def height_chart(code: ModuleType) -> Surface:
    """The height on each tick, with the ticks near the top picked out."""
    panel = stage(PANEL, [FLOOR], Vector2())
    player = code.Player(0, GROUND)
    heights = [GROUND - player.y for _ in play(player, "38 jump", [FLOOR])]
    near_top = [height > code.JUMP_HEIGHT - 4 for height in heights]
    for tick, height in enumerate(heights):
        bar = Rect(20 + 9 * tick, GROUND - round(height * 1.2), 6, round(height * 1.2))
        pygame.draw.rect(panel, CREAM if near_top[tick] else MAUVE, bar)
    write(panel, f"{sum(near_top)} ticks within 4 pixels of the top", CREAM, midtop=(190, 9))
    return panel


def whole_screen(code: ModuleType) -> Surface:
    walls = [Rect([n * code.TILE_SIZE for n in tiles]) for tiles in code.ROOM + code.LEDGES]
    player = code.Player(25 * code.TILE_SIZE, 12 * code.TILE_SIZE)
    camera = code.Camera(player) if hasattr(code, "Camera") else None
    for _ in play(player, "34 right", walls):
        if camera:
            camera.follow(player)
    offset = camera.offset() if camera else Vector2()
    screen = stage((960, 544), walls, offset)
    pygame.draw.rect(screen, APRICOT, box(player).move(offset))
    return pygame.transform.smoothscale(screen.subsurface(0, 44, 960, 430), PANEL)


def film(code: ModuleType, script: str, ticks: tuple[int, ...], drop: int = 0) -> Surface:
    """Close views of the player on some ticks, side by side."""
    random.seed(3)
    panel = Surface(PANEL)
    panel.fill(INK)
    width = PANEL[0] // len(ticks)
    player = code.Player(0, GROUND - drop)
    effects = code.Effects(player) if hasattr(code, "Effects") else None
    for tick, _ in enumerate(play(player, script, [FLOOR]), start=1):
        if effects:
            effects.update(player)
        if tick in ticks:
            frame = pygame.transform.scale_by(close_view(code, player, effects, width // 2 - 1), 2)
            panel.blit(frame, (ticks.index(tick) * width, 0))
    return panel


def close_view(code: ModuleType, player: Any, effects: Any, width: int) -> Surface:
    offset = Vector2(width // 2, 70 - GROUND) + (effects.shake() if effects else Vector2())
    frame = stage((width, PANEL[1] // 2), [FLOOR], offset)
    for puff in getattr(effects, "puffs", []):
        pygame.draw.circle(frame, CREAM, puff.place + offset, puff.radius)
    if hasattr(code, "squashed"):
        picture = code.squashed(code.make_sprite(), effects.wide)
        frame.blit(picture, picture.get_rect(midbottom=Vector2(player.x, player.y) + offset))
    else:
        pygame.draw.rect(frame, APRICOT, box(player).move(offset))
    return frame


BLOCK = Rect(180, GROUND - 64, 200, 64)
CLIFFS = Rect(0, 136, 100, 40), Rect(290, 136, 100, 40)

# For each step: the scene, and what it shows before and after.
SCENES: list[tuple[Scene, str, str]] = [
    (speed_chart, "all or nothing", "it speeds up, and it brakes"),
    (
        partial(trail, script="16 right, 48 right jump", walls=(FLOOR, BLOCK)),
        "no jump",
        "96 pixels high",
    ),
    (partial(trail, script="14 right, 50 right jump"), "an even arc", "down is quicker than up"),
    (partial(trail, script="14 right, 4 right jump, 42 right"), "a tap is a full jump", "a hop"),
    (height_chart, "the height on each tick", "longer at the top"),
    (
        partial(trail, script="24 right, 39 right jump", walls=CLIFFS, y=136),
        "a late press is lost",
        "the same press jumps",
    ),
    (
        partial(trail, script="14 right, 46 right jump", y=GROUND - 105),
        "an early press is lost",
        "it jumps on landing",
    ),
    (whole_screen, "off the edge of the screen", "the view follows, and looks ahead"),
    (
        partial(film, script="50", ticks=(26, 28, 29, 30, 31, 40), drop=288),
        "a long fall ends softly",
        "the whole picture jolts",
    ),
    (
        partial(film, script="50 jump", ticks=(1, 3, 35, 38, 50)),
        "a stiff box",
        "tall on a jump, wide on landing",
    ),
    (
        partial(film, script="50 jump", ticks=(36, 42, 47)),
        "a clean landing",
        "dust flies out",
    ),
]


def main() -> None:
    pygame.font.init()
    *steps, _answer = programs()
    (FOLDER.parent / "porting/player.py").write_text(steps[-1], "utf-8", newline="\n")
    for number, (scene, before, after) in enumerate(SCENES, start=1):
        picture = Surface((2 * PANEL[0] + 3 * GAP, CAPTION + PANEL[1] + GAP))
        picture.fill(INK)
        for side, caption in enumerate([f"Before: {before}", f"After: {after}"]):
            left = GAP + side * (PANEL[0] + GAP)
            write(picture, caption, CREAM, midleft=(left + 2, CAPTION / 2))
            picture.blit(scene(load(steps[number - 1 + side])), (left, CAPTION))
        pygame.image.save(picture, FOLDER / f"{number}.png")


if __name__ == "__main__":
    main()
