"""The words of signs. They go at the edge of the screen, and stay long enough to read at a run."""

from pygame import Rect, Surface

from game.sim.objects import Sign
from game.sim.units import HEIGHT, TICK_RATE, TILE, VIEW_HEIGHT
from game.sim.world import World
from game.view.interpolation import Pixel, between
from game.view.ui import text

_ACROSS, _UP = 5 * TILE, 7 * TILE  # how near a sign is read from
_MOST = 2
_LINE = 30


def reading_ticks(sign: Sign) -> int:
    """A second to notice it, and then 16 letters a second."""
    return round((1 + min(len(sign.text), 200) / 16) * TICK_RATE)


class SignReader:
    def __init__(self) -> None:
        self.showing: dict[Sign, int] = {}  # with the ticks that each has left, the oldest first
        self._waiting: dict[Sign, None] = {}
        self._near: Sign | None = None
        self._low = False

    def tick(self, world: World) -> None:
        self.showing = {sign: left - 1 for sign, left in self.showing.items() if left > 0}
        if world.tick % 4 == 0:
            signs = [each for each in world.level.all(Sign) if _can_read(world, each)]
            self._near = min(
                signs, key=lambda s: abs(s.box.centre[0] - world.player.x), default=None
            )
        if self._near in self.showing:
            self.showing[self._near] = max(self.showing[self._near], 20)
        elif self._near:
            self._waiting = dict.fromkeys([*self._waiting, self._near][-_MOST:])
        if self._waiting and len(self.showing) < _MOST:
            del self._waiting[sign := next(iter(self._waiting))]
            self.showing[sign] = reading_ticks(sign)

    def draw(self, canvas: Surface, hero: Pixel, keys: text.Keys) -> None:
        view = canvas.get_clip()
        pages = [
            [text.prompt(line, keys) for line in text.wrap(sign.text, 640, 4)]
            for sign in self.showing
        ]
        height = sum(_LINE * len(lines) + 20 for lines in pages)
        # At the top, unless the hero is there; and then at the bottom, until the hero is there.
        self._low = bool(pages) and hero[1] < (
            VIEW_HEIGHT - 70 - height if self._low else height + 110
        )
        y = VIEW_HEIGHT - 60 - height if self._low else 40
        for lines in pages:
            box = Rect(0, y, max(line.width for line in lines) + 36, _LINE * len(lines) + 20)
            box.centerx, y = view.centerx, box.bottom
            text.panel(canvas, box)
            for row, line in enumerate(lines):
                text.put(canvas, line, box.centerx, box.top + 11 + _LINE * row, "midtop")


def _can_read(world: World, sign: Sign) -> bool:
    player = world.player
    x, y = sign.box.feet
    if abs(x - player.x) > _ACROSS or abs(y - player.y) > _UP or not sign.text.strip():
        return False
    # One in the next tunnel is not for now.
    steps = (between((player.x, player.y - HEIGHT), (x, y - TILE), n / 8) for n in range(1, 8))
    return sum(not player.solids.is_free(*step, world.tick) for step in steps) < 3
