"""The lab's instruments on a level: time control, predicted arcs and the overlay."""

from pygame import Surface

from game.app.input.buttons import Action
from game.app.play.level_view import LevelView
from game.lab.arcs import jump_arc
from game.lab.attempt import Attempt
from game.lab.take_off import ZoneFinder
from game.sim.player.states import Free
from game.sim.shapes import Point
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.view import palette
from game.view.interpolation import Pixel
from game.view.ui import overlay, text

_NOTE_TICKS = 180
_TRIES_A_FRAME = 3
SLOW_SPEED = 0.25


class Instruments:
    def __init__(self) -> None:
        self.panel = self.overlay = self.frozen = self.slow = False
        self.zones = ZoneFinder()
        self._standing: World | None = None
        self._arcs: tuple[object, list[list[Point]]] = (None, [])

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

    def _last_standing(self, attempt: Attempt) -> World | None:
        """Where the player stands, or last stood, with the tuning of this moment."""
        world = attempt.world
        if world.player.floor and isinstance(world.player.state, Free):
            self._standing = world.copy()
        if self._standing is None or self._standing.level is not world.level:
            return None
        self._standing.player.retune(attempt.preset.tuning)
        return self._standing

    def draw_take_off(self, canvas: Surface, attempt: Attempt, corner: Pixel) -> None:
        standing = self._last_standing(attempt)
        if standing:
            self.zones.follow(standing, _TRIES_A_FRAME)
            zone = self.zones.zone
            if zone:
                overlay.draw_take_off(canvas, corner, *zone)

    def draw_arcs(self, canvas: Surface, attempt: Attempt, corner: Pixel) -> None:
        standing = self._last_standing(attempt)
        if standing is None:
            return
        world = standing
        player = standing.player
        moving = world.level.movers_near(player.x, player.y, VIEW_WIDTH, VIEW_HEIGHT)
        moment = player.tick if moving else None
        key = player.x, player.y, player.vx, player.facing, player.tuning, moment
        if key != self._arcs[0]:
            self._arcs = key, [jump_arc(standing, tapped) for tapped in (False, True)]
        for arc, name, colour in zip(
            self._arcs[1], ("held", "tap"), (palette.WHITE, palette.GOLD), strict=True
        ):
            overlay.draw_dots(canvas, corner, arc, colour)
            x, y = min(arc, key=lambda point: point[1])
            words = f"{name} {arc[0][1] - y:.0f} px"
            anchor = "bottomleft" if player.facing > 0 else "bottomright"
            text.write(canvas, words, x - corner[0], y - corner[1] - 2, colour, anchor)

    def draw_camera(self, canvas: Surface, view: LevelView) -> None:
        overlay.draw_camera(canvas, view.scene.corner, view.scene.camera)

    def draw_overlay(self, canvas: Surface, view: LevelView, frame_seconds: float) -> None:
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
