"""Remakes the finished file and the lesson's pictures: python -m docs.lesson.remake

Each picture plays the same buttons twice in the lesson's room, with the code from before a step
and from after it.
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

from .steps import each_tick, hero_in, load, programs, run_main

FOLDER = Path(__file__).parent
PANEL = 380, 216
GAP = 6
CAPTION = 28
FLOOR = 384
STRONG_HANG = {"APEX_ZONE": 0.3, "APEX_GRAVITY": 0.2}

Point = tuple[int, int]
Scene = Callable[[str], Surface]


def room(code: ModuleType) -> list[Rect]:
    walls = code.ROOM + code.LEDGES + getattr(code, "TOWER", [])
    return [Rect([n * code.TILE_SIZE for n in tiles]) for tiles in walls]


def play(player: Any, script: str, walls: list[Rect]) -> Iterator[bool]:
    """Yields whether jump is held, after each tick."""
    for move, jump, dash in each_tick(script):
        if dash and hasattr(player, "dash"):
            player.step(move, jump, walls, dash)
        else:
            player.step(move, jump, walls)
        yield jump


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


def draw_hero(
    surface: Surface, code: ModuleType, player: Any, offset: Vector2, wide: float
) -> None:
    if not hasattr(code, "make_sprite"):
        pygame.draw.rect(surface, APRICOT, box(player).move(offset))
        return
    picture = pygame.transform.flip(code.make_sprite(), player.facing < 0, False)
    if wide != 1:
        picture = code.squashed(picture, wide)
    surface.blit(picture, picture.get_rect(midbottom=Vector2(player.x, player.y) + offset))


def trail(
    program: str, script: str, start: Point, corner: Point, ruler: bool = False, **constants: float
) -> Surface:
    """A dot for each tick at the player's feet. `corner` is the top left of what is shown."""
    code = load(program, **constants)
    offset = -Vector2(corner)
    panel = stage(PANEL, room(code), offset)
    if ruler:
        y = FLOOR - 96 + offset.y
        pygame.draw.line(panel, CREAM, (0, y), (PANEL[0], y))
        write(panel, "96 pixels", CREAM, bottomleft=(6, y - 2))
    player = code.Player(*start)
    pygame.draw.rect(panel, APRICOT, box(player).move(offset), width=1)
    for is_held in play(player, script, room(code)):
        feet = Vector2(player.x, player.y) + offset
        pygame.draw.aacircle(panel, AQUA if is_held else APRICOT, feet, 2)
    draw_hero(panel, code, player, offset, wide=1)
    return panel


def speed_chart(program: str) -> Surface:
    panel = stage(PANEL, [], Vector2())
    code = load(program)
    player = code.Player(*code.START)
    speeds = [player.vx for _ in play(player, "6, 26 right, 16", [])]
    pygame.draw.line(panel, MAUVE, (20, 180), (360, 180))
    pygame.draw.line(panel, AQUA, (59, 188), (241, 188), width=3)
    for tick, speed in enumerate(speeds):
        height = round(speed / 2.4)
        pygame.draw.rect(panel, APRICOT, (20 + 7 * tick, 180 - height, 5, height))
    write(panel, "speed on each tick", APRICOT, topleft=(10, 9))
    write(panel, "key held", AQUA, midtop=(150, 194))
    return panel


def smoothness_chart(program: str) -> Surface:
    """How far the first ledge moves on the screen, from each picture to the next."""
    panel = stage(PANEL, [], Vector2())
    edges = []
    for count in range(80, 97):
        screen = run_main(load(program, START=(800, FLOOR)), f"{count} right", pictures_per_tick=2)
        row = screen.subsurface(0, hero_in(screen).bottom - 112, screen.width, 1)
        edges.append(pygame.mask.from_threshold(row, MAUVE, (1, 1, 1)).get_bounding_rects()[0].x)
    pygame.draw.line(panel, MAUVE, (20, 190), (360, 190))
    for picture in range(len(edges) - 1):
        height = 20 * (edges[picture] - edges[picture + 1])
        pygame.draw.rect(panel, APRICOT, (24 + 21 * picture, 190 - height, 16, height))
    write(panel, "how far the view moves in each picture", APRICOT, topleft=(10, 9))
    return panel


def whole_screen(program: str, script: str, start: Point) -> Surface:
    return pygame.transform.smoothscale(run_main(load(program, START=start), script), PANEL)


def film(program: str, script: str, ticks: tuple[int, ...], drop: int = 0) -> Surface:
    """Close views of the player on some ticks, side by side."""
    random.seed(3)
    code = load(program)
    panel = Surface(PANEL)
    panel.fill(INK)
    width = PANEL[0] // len(ticks)
    player = code.Player(480, FLOOR - drop)
    effects = code.Effects(player) if hasattr(code, "Effects") else None
    for tick, _ in enumerate(play(player, script, room(code)), start=1):
        if effects:
            effects.update(player)
        if tick in ticks:
            frame = pygame.transform.scale_by(close_view(code, player, effects, width // 2 - 1), 2)
            panel.blit(frame, (ticks.index(tick) * width, 0))
    return panel


def close_view(code: ModuleType, player: Any, effects: Any, width: int) -> Surface:
    offset = Vector2(width // 2 - player.x, 88 - FLOOR)
    offset += effects.shake() if effects else Vector2()
    frame = stage((width, PANEL[1] // 2), room(code), offset)
    for puff in getattr(effects, "puffs", []):
        pygame.draw.circle(frame, CREAM, puff.place + offset, puff.radius)
    draw_hero(frame, code, player, offset, getattr(effects, "wide", 1))
    return frame


def dots(script: str, start: Point, corner: Point, **more: Any) -> Scene:
    return partial(trail, script=script, start=start, corner=corner, **more)


def screen(script: str, start: Point) -> Scene:
    return partial(whole_screen, script=script, start=start)


def on_floor(script: str, **more: Any) -> Scene:
    """Between the two blocks."""
    return dots(script, (310, FLOOR), (274, 190), **more)


RIDE = "20 right jump, 110"  # From the last ledge onto the platform.

# For each step: the scene, and what it shows before and after.
SCENES: list[tuple[Scene, str, str]] = [
    (speed_chart, "all or nothing", "it speeds up, and it brakes"),
    (dots("52 right", (224, 320), (150, 190)), "it runs on air", "it falls"),
    (dots("16 right, 40 right jump", (450, FLOOR), (410, 190)), "no jump", "up onto the block"),
    (on_floor("14 right, 46 right jump", ruler=True), "91 pixels", "96 pixels"),
    (
        on_floor("46 right, 42 left jump"),
        "it turns at once, and flies far back",
        "the same turn takes longer",
    ),
    (on_floor("14 right, 46 right jump"), "an even arc", "down is quicker than up"),
    (on_floor("14 right, 4 right jump, 42 right"), "a tap is a full jump", "a hop"),
    (
        dots("24 right, 33 right jump", (676, 320), (640, 190)),
        "a late press is lost",
        "the same press jumps",
    ),
    (
        dots("19 right, 46 right jump", (262, 320), (240, 190)),
        "an early press is lost",
        "it jumps on landing",
    ),
    (screen("34 right", (800, FLOOR)), "off the edge of the screen", "the view follows"),
    (screen("24 jump", (480, FLOOR)), "a jump moves the floor down", "the floor stays still"),
    (screen("46", (480, FLOOR - 720)), "where is the floor?", "you see it coming"),
    (
        partial(film, script="10 right, 20 left", ticks=(5, 10, 20, 30)),
        "right, then left",
        "the hero looks that way",
    ),
    (
        partial(film, script="50", ticks=(29, 30, 31, 32, 33, 42), drop=288),
        "a long fall ends softly",
        "the whole picture jolts",
    ),
    (
        partial(film, script="50 jump", ticks=(1, 3, 35, 39, 50)),
        "a stiff hero",
        "tall on a jump, wide on landing",
    ),
    (partial(film, script="50 jump", ticks=(36, 43, 48)), "a clean landing", "dust flies out"),
    (smoothness_chart, "a jerk, then nothing", "a little each time"),
    (screen("60", (1100, 192)), "nothing to win or lose", "a pit and a door"),
    (screen(RIDE, (1420, 128)), "the ledges end", "a ride over the pit"),
    (dots("30", (224, 326), (40, 190)), "through the block", "pushed out on top"),
    (
        on_floor("2 right, 60 right jump", **STRONG_HANG),
        "the top is soon over",
        "a strong hang, as in the try",
    ),
    (
        on_floor("2 right, 60 right jump", ruler=True, **STRONG_HANG),
        "too high and too slow",
        "the height that you asked for",
    ),
    (
        on_floor("14 right, 4 right jump, 9 right, 33 right jump"),
        "a second press is lost",
        "it jumps again",
    ),
    (dots("34 left", (42, 230), (0, 196)), "a fall beside the wall", "a slow slide"),
    (dots("16 left, 26 jump", (42, 290), (0, 196)), "only an air jump", "a kick off the wall"),
    (
        dots("16 left, 24 left jump", (42, 290), (0, 196)),
        "pushing left eats the kick",
        "the kick comes first",
    ),
    (
        dots("8 right, 18 right jump, 14 right dash, 14", (640, 320), (620, 180)),
        "too short",
        "a dash gets there",
    ),
    (
        on_floor("16 jump, 13 dash, 1, 14 dash, 8"),
        "two dashes in one jump",
        "only one",
    ),
    (
        dots("2 dash, 14 jump", (400, FLOOR), (274, 180)),
        "X and Space make a rocket",
        "the same keys make a dash",
    ),
]


def main() -> None:
    pygame.font.init()
    *steps, _answer = programs()
    (FOLDER.parent / "porting/player.py").write_text(steps[-1], "utf-8", newline="\n")
    game = run_main(load(steps[20], START=(1420, 128)), RIDE + ", 30")
    pygame.image.save(game, FOLDER / "game.png")
    for number, (scene, before, after) in enumerate(SCENES, start=1):
        picture = Surface((2 * PANEL[0] + 3 * GAP, CAPTION + PANEL[1] + GAP))
        picture.fill(INK)
        for side, caption in enumerate([f"Before: {before}", f"After: {after}"]):
            left = GAP + side * (PANEL[0] + GAP)
            write(picture, caption, CREAM, midleft=(left + 2, CAPTION / 2))
            picture.blit(scene(steps[number - 1 + side]), (left, CAPTION))
        pygame.image.save(picture, FOLDER / f"{number}.png")


if __name__ == "__main__":
    main()
