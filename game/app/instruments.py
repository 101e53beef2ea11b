"""The lab's instruments on a run: time control, notes on jumps, predicted arcs and the overlay."""

from collections import deque
from typing import NamedTuple

from pygame import Surface

from game.app.buttons import Action
from game.app.run import Run
from game.lab.arcs import jump_arc
from game.lab.explain import explain
from game.sim.shapes import Point
from game.sim.states import TIMED
from game.sim.world import World
from game.view import hud, overlay, palette, text

_NOTE_TICKS = 180
SLOW_SPEED = 0.25


class _Note(NamedTuple):
    tick: int
    at: Point
    words: str


class Instruments:
    def __init__(self) -> None:
        self.overlay = self.frozen = self.slow = False
        self._notes: deque[_Note] = deque(maxlen=3)
        self._standing: World | None = None
        self._arcs: tuple[object, list[list[Point]]] = (None, [])

    def toggle(self, action: Action) -> None:
        """Time is only ever bent while the overlay is there to say so."""
        if action is Action.OVERLAY:
            self.overlay, self.frozen, self.slow = not self.overlay, False, False
            return
        self.overlay = True
        self.slow ^= action is Action.SLOW
        self.frozen = action is Action.STEP or self.frozen ^ (action is Action.FREEZE)

    def observe(self, run: Run) -> None:
        before, now = run.scene.stride
        if self.overlay and (words := explain(before, now)):
            self._notes.append(_Note(now.tick, (before.x, before.y), words))

    def draw_arcs(self, canvas: Surface, run: Run) -> None:
        """From where the player stands, or last stood."""
        world = run.world
        if world.player.floor and world.player.state not in TIMED:
            self._standing = world.copy()
        if self._standing is None or self._standing.level is not world.level:
            return
        player = self._standing.player
        player.retune(world.player.tuning)
        key = player.x, player.y, player.vx, player.facing, player.tuning
        if key != self._arcs[0]:
            self._arcs = key, [jump_arc(self._standing, tapped) for tapped in (False, True)]
        corner = run.scene.corner
        for arc, name, colour in zip(
            self._arcs[1], ("held", "tap"), (palette.WHITE, palette.GOLD), strict=True
        ):
            overlay.draw_dots(canvas, corner, arc, colour)
            x, y = min(arc, key=lambda point: point[1])
            words = f"{name} {arc[0][1] - y:.0f} px"
            anchor = "bottomleft" if player.facing > 0 else "bottomright"
            text.write(canvas, words, x - corner[0], y - corner[1] - 2, colour, anchor)

    def draw_overlay(
        self, canvas: Surface, run: Run, keys: text.Keys, frame_seconds: float
    ) -> None:
        corner, now = run.scene.corner, run.world.tick
        overlay.draw_dots(canvas, corner, [(each.x, each.y) for each in run.past], palette.WHITE)
        overlay.draw_shapes(canvas, corner, run.world.player)
        fresh = [note for note in self._notes if 0 <= now - note.tick < _NOTE_TICKS]
        overlay.draw_readout(canvas, list(run.past), frame_seconds)
        for lift, note in enumerate(reversed(fresh)):
            overlay.draw_note(canvas, corner, note.at, note.words, lift)
        controls = {"freeze": "go on" if self.frozen else "freeze", "step": "step"}
        controls |= {"slow": "full speed" if self.slow else "slow", "rewind": "rewind"}
        line = "   ".join(f"{{{name}}} {words}" for name, words in controls.items() if name in keys)
        hud.draw_strip(canvas, line, keys)
