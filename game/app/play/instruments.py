"""The lab's instruments on a level: time control, predicted arcs and the overlay."""

from collections.abc import Iterator

from pygame import Surface

from game.app.input.buttons import Action
from game.app.play.level_view import LevelView
from game.lab.attempt import Attempt
from game.lab.take_off import Zone, find_zone, jump_arc
from game.sim.player.states import Free
from game.sim.units import TILE, VIEW_WIDTH
from game.sim.world import World
from game.view import palette
from game.view.interpolation import Pixel
from game.view.ui import overlay, text

_NOTE_TICKS = 180
SLOW_SPEED = 0.25
PANEL_WIDTH = 400


class Instruments:
    def __init__(self) -> None:
        self.panel = self.arcs = self.overlay = self.frozen = self.slow = False
        self._zone: Zone | None = None
        self._zone_is_for: object = None
        self._standing: World | None = None

    def toggle(self, action: Action) -> None:
        """Time is slowed or frozen only while the overlay is there to say so."""
        self.overlay = action is not Action.OVERLAY or not self.overlay
        match action:
            case Action.OVERLAY:
                self.frozen = self.slow = False
            case Action.SLOW:
                self.slow = not self.slow
            case Action.FREEZE:
                self.frozen = not self.frozen
            case Action.STEP:
                self.frozen = True

    @property
    def are_out(self) -> bool:
        return self.panel or self.overlay

    @property
    def free_width(self) -> int:
        return VIEW_WIDTH - PANEL_WIDTH if self.panel else VIEW_WIDTH

    def follow(self, attempt: Attempt) -> None:
        """Note where the player stands, or last stood."""
        world = attempt.world
        stands = world.player.floor and isinstance(world.player.state, Free)
        standing = world if stands else self._standing
        if not (self.are_out and standing and standing.level is world.level):
            self._standing = None
            return
        self._standing = standing.copy()
        self._standing.player.retune(attempt.preset.tuning)

    def update_zone(self) -> Iterator[None]:
        """Slow work: find the take-off zone ahead. The old one stays in sight until then."""
        if self._standing:
            player = self._standing.player
            situation = player.floor, player.x // (4 * TILE), player.facing, player.tuning
            if situation != self._zone_is_for:
                self._zone_is_for = situation
                self._zone = yield from find_zone(self._standing)

    def draw(self, canvas: Surface, view: LevelView, frame_seconds: float) -> None:
        corner = view.scene.corner
        if self._standing and self._zone:
            overlay.draw_take_off(canvas, corner, *self._zone)
        if self.arcs and self._standing:
            _draw_arcs(canvas, self._standing, corner)
        elif self.are_out and not self.arcs:
            overlay.draw_camera(canvas, corner, view.scene.camera)
        if self.overlay:
            self._draw_overlay(canvas, view, frame_seconds)

    def _draw_overlay(self, canvas: Surface, view: LevelView, frame_seconds: float) -> None:
        corner = view.scene.corner
        now = view.scene.world.tick
        overlay.draw_dots(canvas, corner, [(each.x, each.y) for each in view.past], palette.WHITE)
        overlay.draw_shapes(canvas, corner, view.scene.world)
        fresh = [note for note in view.notes if 0 <= now - note.tick < _NOTE_TICKS]
        overlay.draw_readout(canvas, list(view.past), frame_seconds)
        for lift, note in enumerate(reversed(fresh)):
            colour = palette.CORAL if note.missed else palette.AQUA
            overlay.draw_note(canvas, corner, note.at, note.words, colour, lift)
        if self.frozen or self.slow:
            words = "frozen" if self.frozen else "slow motion"
            text.write(
                canvas, words, overlay.READOUT.left + 8, overlay.READOUT.bottom, palette.GOLD
            )

    def prompt(self, keys: text.Keys) -> str:
        controls = {"freeze": "go on" if self.frozen else "freeze", "step": "step"}
        controls |= {"slow": "full speed" if self.slow else "slow", "rewind": "rewind"}
        return "   ".join(f"{{{name}}} {words}" for name, words in controls.items() if name in keys)


def _draw_arcs(canvas: Surface, standing: World, corner: Pixel) -> None:
    anchor = "bottomleft" if standing.player.facing > 0 else "bottomright"
    for name, colour in ("held", palette.WHITE), ("tap", palette.GOLD):
        arc = jump_arc(standing, tapped=name == "tap")
        overlay.draw_dots(canvas, corner, arc, colour)
        x, y = min(arc, key=lambda point: point[1])
        words = f"{name} {arc[0][1] - y:.0f} px"
        text.write(canvas, words, x - corner[0], y - corner[1] - 2, colour, anchor)
