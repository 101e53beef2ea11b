"""The lab's view of the world: shapes, contacts, timers, trails and graphs."""

import math
from collections.abc import Iterable, Sequence

import pygame
from pygame import Rect, Surface

from game.effects import Camera2D
from game.sim.player import Player
from game.sim.shapes import Kind, Point
from game.sim.units import HALF_WIDTH, HEIGHT, TICK_RATE, VIEW_HEIGHT
from game.sim.world import World
from game.view import palette
from game.view.interpolation import Pixel, on_screen
from game.view.map.overview import shapes_near
from game.view.ui import text
from game.view.ui.route_chart import colour_of

_GRAPH_TICKS = 72
_SIDES_BELOW = 36  # The sides of the dead zone reach down to its name, past the take-off's figure.
_OUTLINES = {
    Kind.SOLID: palette.AQUA,
    Kind.ONE_WAY: palette.GOLD,
    Kind.HAZARD: palette.RED,
    Kind.DEADLY: palette.RED,
    None: palette.WHITE,
}
READOUT = Rect(8, 40, 544, 122)


def draw_shapes(canvas: Surface, corner: Pixel, world: World) -> None:
    player = world.player
    view = Rect(corner, canvas.size)
    for shape, kind in shapes_near(view, world.level, player.solids, world.tick):
        pygame.draw.polygon(canvas, _OUTLINES[kind], on_screen(shape.corners, corner), 1)

    box = Rect(0, 0, 2 * HALF_WIDTH, HEIGHT)
    [box.midbottom] = on_screen([(player.x, player.y)], corner)
    pygame.draw.rect(canvas, palette.WHITE, box, 1)
    if player.floor:
        canvas.fill(palette.GOLD, (box.left, box.bottom - 2, box.width, 4))
    if player.wall:
        canvas.fill(palette.GOLD, (box.centerx + player.wall * HALF_WIDTH - 2, box.top, 4, HEIGHT))


def draw_camera(canvas: Surface, corner: Pixel, camera: Camera2D) -> None:
    """The box in which the feet move without moving the view, and where the view is heading."""
    zone = Rect(camera.zone).move(-corner[0], -corner[1]).inflate(2, 2)
    side = Rect(zone.topleft, (2, zone.height + _SIDES_BELOW))
    for bar, colour in (
        (side, palette.FROST),
        (side.move_to(right=zone.right), palette.FROST),
        (zone.move_to(height=2), palette.LEAF),
    ):
        pygame.draw.rect(canvas, palette.INK, bar.inflate(2, 2))
        pygame.draw.rect(canvas, colour, bar)
    _write_in_view(canvas, "jump zone", zone.centerx, zone.top - 28, palette.LEAF)
    _write_in_view(canvas, "dead zone", zone.centerx, zone.bottom + _SIDES_BELOW, palette.FROST)

    middle = camera.viewport.width // 2, VIEW_HEIGHT // 2
    aim = Rect(0, 0, 18, 18)
    [aim.center] = on_screen([camera.aim], corner)
    aim.clamp_ip(canvas.get_clip())
    pygame.draw.line(canvas, palette.GOLD, middle, aim.center)
    pygame.draw.circle(canvas, palette.GOLD, middle, 3)
    pygame.draw.circle(canvas, palette.INK, aim.center, 10, 4)
    pygame.draw.circle(canvas, palette.GOLD, aim.center, 9, 2)
    _write_in_view(canvas, "aim", aim.right + 22, aim.top - 4, palette.GOLD)


def _write_in_view(canvas: Surface, words: str, middle: int, top: int, colour: str) -> Rect:
    label = text.label(words, colour)
    return canvas.blit(label, label.get_rect(midtop=(middle, top)).clamp(canvas.get_clip()))


def draw_dots(canvas: Surface, corner: Pixel, points: Iterable[Point], colour: str) -> None:
    """One dot a tick, so their spacing shows the speed."""
    dot = Surface((5, 5))
    dot.fill(palette.INK)
    dot.fill(colour, (1, 1, 3, 3))
    canvas.fblits([(dot, (x - 2, y - 2)) for x, y in on_screen(points, corner)])


def draw_take_off(
    canvas: Surface,
    corner: Pixel,
    edge: Point,
    feet: Sequence[Point],
    longer: bool,
    release: int | None,
) -> None:
    """A band on the ground, one cell a tick. Past the `edge` it is paler: that is coyote time."""
    colour = colour_of(release or len(feet))
    stride = (feet[0][0] - feet[-1][0]) / (len(feet) - 1) if len(feet) > 1 else 4
    way = 1 if stride > 0 else -1
    width = abs(stride)
    cells = [Rect(x - width / 2, y, max(width - 1, 2), 8) for x, y in on_screen(feet, corner)]
    for cell in cells:
        canvas.fill(palette.INK, cell.inflate(4, 4))
    for cell, (foot, _) in zip(cells, feet, strict=True):
        canvas.fill(palette.WHITE if (foot - edge[0]) * way > HALF_WIDTH else colour, cell)
    words = (
        f"{len(feet) * 1000 / TICK_RATE:.0f}{'+' * longer} ms" if feet else "too far for one jump"
    )
    if release:
        words = f"short jump: {release * 1000 / TICK_RATE:.0f} ms to let go"
    [(x, y)] = on_screen([feet[len(feet) // 2] if feet else edge], corner)
    text.write(canvas, words, x, y + 12, colour, "midtop")


def draw_note(
    canvas: Surface, corner: Pixel, at: Point, words: str, colour: str, lift: int
) -> None:
    [(x, y)] = on_screen([at], corner)
    if canvas.get_clip().collidepoint(x, y):
        place = _write_in_view(canvas, words, x, y - 82 - lift * text.LINE, colour)
        pygame.draw.line(canvas, colour, (x, y), (x, place.bottom))
        pygame.draw.circle(canvas, colour, (x, y), 4)


def draw_readout(canvas: Surface, past: Sequence[Player], frame_seconds: float) -> None:
    """`past` ends with the present."""
    player = past[-1]
    area = text.panel(canvas, READOUT).inflate(-28, -20)
    _draw_state(canvas, area.move_to(width=200), player, frame_seconds)
    columns = (
        ("coyote", player.forgiveness.coyote, "vx", player.tuning.max_speed * 1.2),
        ("buffer", player.forgiveness.jump_buffer, "vy", -player.tuning.max_fall_speed),
    )
    graph = Rect(area.left + 216, area.top + 2, 2 * _GRAPH_TICKS, 70)
    for timer, window, speed, top in columns:
        speeds = [getattr(each, speed) for each in past[-_GRAPH_TICKS:]]
        _draw_graph(canvas, graph, speed, speeds, top)
        text.write(canvas, timer, *graph.bottomleft)
        bar = Rect(graph.left + 68, graph.bottom + 8, 76, 12)
        _draw_timer(canvas, bar, window.length, window.age(player.tick))
        graph.x += 154


def _draw_state(canvas: Surface, area: Rect, player: Player, frame_seconds: float) -> None:
    contact = "floor" if player.floor else {0: "air", 1: "wall →", -1: "← wall"}[player.wall]
    lines = (
        (player.state.name, contact, palette.GOLD),
        (f"x {player.x:.1f}", f"y {player.y:.1f}", palette.CREAM),
        (f"tick {player.tick}", f"{frame_seconds * 1000:.1f} ms", palette.SKY),
    )
    x, y = area.topleft
    for start, end, colour in lines:
        text.write(canvas, start, x, y, colour)
        text.write(canvas, end, area.right, y, colour, "topright")
        y += text.LINE
    held = player.held
    states = (held.x < 0, held.x > 0, held.y < 0, held.y > 0, held.jump, held.dash)
    for name, on in zip(("←", "→", "↑", "↓", "jump", "dash"), states, strict=True):
        x = text.write(canvas, name, x, y, palette.WHITE if on else palette.MAUVE).right + 6


def _draw_timer(canvas: Surface, area: Rect, window: int, age: int) -> None:
    """One cell for each tick of the window, lit while that tick is still to come."""
    canvas.fill(palette.INK, area)
    for tick in range(window - max(age, 0)):
        step = area.width / window
        cell = (area.left + tick * step, area.top, max(step - 2, 1), area.height)
        canvas.fill(palette.AQUA, cell)


def _draw_graph(canvas: Surface, area: Rect, name: str, speeds: list[float], top: float) -> None:
    """`top` is the speed at the upper edge, unless a faster one needs more room."""
    canvas.fill(palette.INK, area)
    pygame.draw.line(canvas, palette.PLUM, area.midleft, (area.right - 1, area.centery))
    scale = math.copysign((area.height / 2 - 3) / max(map(abs, [top, *speeds])), top)
    start = area.right - 2 * len(speeds)
    points = [(start + 2 * tick, area.centery - speed * scale) for tick, speed in enumerate(speeds)]
    pygame.draw.lines(canvas, palette.APRICOT, False, [points[0], *points], 2)
    text.write(
        canvas, f"{name} {speeds[-1]:z.0f}", area.left + 2, area.bottom - 24, palette.APRICOT
    )
